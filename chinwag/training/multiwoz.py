"""MultiWOZ, and the concierge pointed at its databases."""

from datetime import datetime
from pathlib import Path

from chinwag.config.loading import load_bot
from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.training.corpora import Row, rows

MONDAY = datetime(2027, 1, 4)  # the corpus has only weekdays, and at this hour none has passed
VALIDATION_DIALOGUES = 100
SEARCHED = ("restaurant", "hotel", "attraction", "train")


def cambridge(data: Path) -> Bot:
    """The concierge with four other table paths, and nothing else changed."""
    bot = load_bot()
    tables = {name: data / "multiwoz" / "db" / f"{name}_db.json" for name in SEARCHED}
    if missing := [str(path) for path in tables.values() if not path.exists()]:
        raise InputError(f"{missing[0]} is missing. docs/training.md lists the data needed.")
    moved = {name: bot.tasks[name].model_copy(update={"table": tables[name]}) for name in tables}
    # Recorded users cannot answer a question that commonsense would raise.
    return bot.model_copy(update={"tasks": bot.tasks | moved, "commonsense": False})


def split(data: Path, name: str) -> list[Row]:
    """Most of train has no states, so training also takes all of dev but its last dialogues."""
    if name == "test":
        return rows(data, "multiwoz/test")
    dev = [dialogue for dialogue in rows(data, "multiwoz/dev") if "goal" in dialogue]
    if name == "validation":
        return dev[-VALIDATION_DIALOGUES:]
    return dev[:-VALIDATION_DIALOGUES] + rows(data, "multiwoz/train")


def openings(data: Path, name: str) -> dict[str, list[str]]:
    """FusedChat's chat before each MultiWOZ dialogue that has some, by id."""
    parts = {"test": ["test"], "validation": ["dev"], "train": ["train", "dev"]}[name]
    return {
        row["id"]: [turn["text"] for turn in row["turns"]]
        for part in parts
        for row in rows(data, f"fusedchat/prepended_{part}")
        if row["complete"]
    }
