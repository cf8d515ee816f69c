"""MultiWOZ, and the concierge pointed at its databases."""

from datetime import datetime
from functools import lru_cache
from pathlib import Path

from chinwag.config.loading import load_bot
from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.training.corpora import Row, rows
from chinwag.training.releases import release_split

MONDAY = datetime(2027, 1, 4)  # the corpus has only weekdays, and at this hour none has passed
VALIDATION_DIALOGUES = 100
SEARCHED = ("restaurant", "hotel", "attraction", "train")


def cambridge(data: Path) -> Bot:
    """The concierge with four other table paths, and nothing else changed."""
    bot = load_bot()
    folder = data / "multiwoz" / "db"
    folder = folder if folder.is_dir() else next(data.rglob("train_db.json"), folder / "x").parent
    tables = {name: folder / f"{name}_db.json" for name in SEARCHED}
    if missing := [str(path) for path in tables.values() if not path.exists()]:
        raise InputError(f"{missing[0]} is missing. docs/training.md lists the data needed.")
    moved = {name: bot.tasks[name].model_copy(update={"table": tables[name]}) for name in tables}
    # Recorded users cannot answer a question that commonsense would raise.
    return bot.but(tasks=bot.tasks | moved, commonsense=False)


def split(data: Path, name: str) -> list[Row]:
    """Most of train has no states, so training also takes all of dev but its last dialogues."""
    if name == "test":
        return rows(data, "multiwoz/test")
    dev = [dialogue for dialogue in rows(data, "multiwoz/dev") if "goal" in dialogue]
    if name == "validation":
        return dev[-VALIDATION_DIALOGUES:]
    return dev[:-VALIDATION_DIALOGUES] + rows(data, "multiwoz/train")


@lru_cache(1)
def fused(data: Path, name: str) -> list[Row]:
    """Dialogues whose turns each have a `mode`. `data` may be a release as it is published."""
    is_ours = any(data.glob("multiwoz/test.jsonl*"))
    if not is_ours and (published := release_split(data, name)):
        return published[-VALIDATION_DIALOGUES:] if name == "validation" else published
    chats = openings(data, name)
    return [
        row
        | {
            "turns": [{"text": text, "mode": "chat"} for text in chats.get(row["id"], [])]
            + [turn | {"mode": "task"} for turn in row["turns"]]
        }
        for row in split(data, name)
    ]


def openings(data: Path, name: str) -> dict[str, list[str]]:
    """FusedChat's chat before each MultiWOZ dialogue that has some, by id."""
    parts = {"test": ["test"], "validation": ["dev"], "train": ["train", "dev"]}[name]
    held_out = {row["id"] for row in split(data, "validation")} if name == "train" else set()
    return {
        row["id"]: [turn["text"] for turn in row["turns"]]
        for part in parts
        for row in rows(data, f"fusedchat/prepended_{part}")
        if row["complete"] and row["id"] not in held_out
    }
