"""The model-written small bots, each with what its customers say and what that is for."""

from dataclasses import dataclass

from chinwag.config.schema import Bot
from chinwag.skills.examples import QUESTION_PREFIX
from chinwag.training.corpora import WRITTEN, Row, written

CONFIRM = "confirm"  # stands for the slot when the bot has asked "Shall I go ahead?"
MEANS = "= "  # begins the label of a reply that describes a choice
HELD_OUT = 3  # one bot in this many


@dataclass(frozen=True)
class Said:
    line: str  # an answer or a correction has its values marked
    label: str  # an intent, one of the reader's cues, or `MEANS` and a choice
    task: str | None = None  # the one that is open
    asked: str | None = None
    earlier: tuple[str, str] | None = None  # the exchange before a turn of chat


@dataclass(frozen=True)
class SmallBot:
    bot: Bot
    said: list[Said]


def small_bots(held_out: bool = False) -> list[SmallBot]:
    """Some are kept for the arbiter, which must see how the other models fare on a new bot."""
    names = sorted(file.stem for file in WRITTEN.glob("bots/*.yml"))
    wanted = [name for name in names if (int(name[-2:]) % HELD_OUT == 0) == held_out]
    return [_read(written(f"bots/{name}")) for name in wanted]


def _read(row: Row) -> SmallBot:
    entries = row.get("faq") or []
    faq = [{"ask": one["ask"], "answer": row["answers"][one["answer"]]} for one in entries]
    labels = {one["answer"]: QUESTION_PREFIX + one["ask"][0] for one in entries}
    labels |= {"other_request": "request", "other_question": "question"}
    said = [
        Said(line, labels.get(label, label))
        for label, lines in row["messages"].items()
        for line in lines
    ]
    said += [
        Said(line, labels.get(label, label), task, asked)
        for task, lines in row["during"].items()
        for asked, line, label in lines
    ]
    return SmallBot(Bot(name=row["name"], tasks=row["tasks"], faq=faq), said)  # type: ignore[arg-type]
