"""Everyday assertions, such as "sushi IsA japanese food", recalled by the words of a message."""

from chinwag.knowledge.commonsense.concepts import RELATIONS, Assertion
from chinwag.knowledge.commonsense.recall import Commonsense, Recall
from chinwag.knowledge.commonsense.sources import STARTER, install, installed, remove

__all__ = [
    "RELATIONS",
    "STARTER",
    "Assertion",
    "Commonsense",
    "Recall",
    "install",
    "installed",
    "remove",
]
