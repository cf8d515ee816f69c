"""The model-written small bots, each with what its customers say and what that is for."""

from dataclasses import dataclass

from chinwag.config.schema import Bot
from chinwag.skills.examples import QUESTION_PREFIX
from chinwag.training.corpora import WRITTEN, Row, written

CONFIRM = "confirm"  # stands for the slot when the bot has asked "Shall I go ahead?"
DONE = "done"  # and when the task has just finished
BOTH = " + "  # joins the labels of a message that does two things
MEANS = "= "  # begins the label of a reply that describes a choice
HELD_OUT = 3  # one bot in this many


@dataclass(frozen=True)
class Said:
    line: str  # an answer or a correction has its values marked
    label: str  # an intent, one of the reader's cues, or `MEANS` and a choice
    task: str | None = None  # the one that is open
    asked: str | None = None
    earlier: tuple[str, str] | None = None  # the exchange before it, if no task is open
    also: str | None = None  # a second label
    is_marked: bool = False  # an opening, with its values marked too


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
    for task, lines in row["openings"].items():
        said += [Said(line, task, is_marked=True) for line in lines]
    for task, lines in row["during"].items():
        for asked, line, both in lines:
            label, *also = (labels.get(one, one) for one in both.split(BOTH))
            said.append(Said(line, label, task, asked, also=next(iter(also), None)))
    for question, entry, line, label in row["following"]:
        earlier = question, row["answers"][entry]
        said.append(Said(line, labels.get(label, label), earlier=earlier, is_marked=True))
    return SmallBot(Bot(name=row["name"], tasks=row["tasks"], faq=faq), said)  # type: ignore[arg-type]
