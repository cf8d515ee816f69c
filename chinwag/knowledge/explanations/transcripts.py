"""A dialogue from a file or a store, as the turns that an explainer takes."""

from collections.abc import Iterable
from pathlib import Path

from chinwag.knowledge.corpora.reading import dialogues_as_written
from chinwag.records import RESET, Turn


def read_transcript(path: Path) -> list[list[str]]:
    """A blank line ends a dialogue, unless there is one after every turn."""
    dialogues = list(dialogues_as_written(path))
    is_spaced = all(len(turns) == 1 for turns in dialogues)
    return [[turns[0] for turns in dialogues]] if is_spaced else dialogues


def spoken(turns: Iterable[Turn]) -> list[str]:
    """Each message behind the name of its speaker, since these need not take turns."""
    said = []
    for turn in turns:
        said += [f"user: {turn.text}"] if turn.text and turn.text != RESET else []
        said += (
            [f"{'staff' if turn.skill == 'staff' else 'bot'}: {turn.reply}"] if turn.reply else []
        )
    return said
