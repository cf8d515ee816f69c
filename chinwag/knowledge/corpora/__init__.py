"""Corpora of dialogues: reading them, and getting the known ones from their makers."""

from chinwag.knowledge.corpora.reading import read_dialogues

__all__ = ["read_dialogues"]
