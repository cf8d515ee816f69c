"""Where training and scoring find their text. docs/training.md describes the data folder."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from chinwag.config.files import read_json_lines, read_text
from chinwag.config.loading import load_bot
from chinwag.errors import InputError
from chinwag.skills.chat.repository import Entry, entries_of

WRITTEN = Path(__file__).parent / "written"

Row = dict[str, Any]


def rows(data: Path, name: str) -> list[Row]:
    """The rows of `name.jsonl` or `name.jsonl.xz` under the data folder."""
    for suffix in (".jsonl", ".jsonl.xz"):
        if (path := data / (name + suffix)).exists():
            return [row for _, row in read_json_lines(path)]
    raise InputError(f"{data / name}.jsonl is missing. docs/training.md lists the data needed.")


def texts(dialogue: Row) -> list[str]:
    """The turns' words, whether a turn is a string, ours or SGD's."""
    return [
        turn if isinstance(turn, str) else turn.get("text", turn.get("utterance"))
        for turn in dialogue["turns"]
    ]


def dialogues(data: Path, *names: str) -> list[list[str]]:
    return [texts(row) for name in names for row in rows(data, name)]


def user_turns(corpus: list[list[str]]) -> list[list[str]]:
    """Each first-speaker turn, behind the exchange before it."""
    return [turns[max(at - 2, 0) : at + 1] for turns in corpus for at in range(0, len(turns), 2)]


def written(name: str) -> Any:
    """One of the model-written training files that ship with the package."""
    return YAML(typ="safe").load(read_text(WRITTEN / f"{name}.yml"))


def written_dialogues(name: str) -> list[Row]:
    """`talk` is between people. `chats` and `plain` are in the bot's voice."""
    files = sorted((WRITTEN / name).glob("*.jsonl"))
    return [row for file in files for _, row in read_json_lines(file)]


def repository_entries() -> list[Entry]:
    return entries_of(load_bot())
