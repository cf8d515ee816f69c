"""The dialogue state: one frame for each task that the conversation has touched."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, Field

from chinwag.skills.task.catalogue import Value

Stage = Literal["open", "proposed", "confirming", "done"]

# What a message does besides giving values. Either engine reports these.
CUES = (
    "yes", "no", "unsure", "book", "cancel", "another", "list", "pick",
    "first", "second", "third", "thanks", "bye", "repeat",
)  # fmt: skip
AGREEING = {"yes", "book"}
GUESSED = "guessed"  # added to a yes that the engine is not sure of
NO_PREFERENCE = "any"
SAME_AS = "@"
BOOKING = "reference"
UNLISTED = "other"


@dataclass
class Update:
    """What an engine read in a message about one task.

    A value is the user's words, a choice, `NO_PREFERENCE`, or `SAME_AS` and a task's name.
    `asks` holds the task's details, `BOOKING` or `UNLISTED`.
    """

    task: str
    values: dict[str, str] = field(default_factory=dict)
    asks: list[str] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)


class Frame(BaseModel):
    task: str
    slots: dict[str, Value] = Field(default_factory=dict)
    avoid: dict[str, list[str]] = Field(default_factory=dict)  # values ruled out, by slot
    stage: Stage = "open"
    focus: str | None = None  # the key of the row under discussion
    just_named: bool = False  # the last reply named that row
    just_asked: bool = False  # the last task reply was about this frame
    seen: list[str] = Field(default_factory=list)
    listed: list[str] = Field(default_factory=list)
    unanswered: list[str] = Field(default_factory=list)  # details asked for before a row was found
    narrowed: bool = False
    booking: bool = False
    question: str | None = None  # what the bot is waiting to hear back on
    receipt: str | None = None  # what the bot said when the action succeeded
    finished_at: int | None = None  # a turn number


class Agenda(BaseModel):
    """Frames in order of last use. Finished ones stay, for "a taxi from the restaurant"."""

    frames: list[Frame] = Field(default_factory=list)
    receipts: list[str] = Field(default_factory=list)  # of the latest bookings

    @property
    def active(self) -> Frame | None:
        return next((frame for frame in reversed(self.frames) if frame.stage != "done"), None)

    def find(self, task: str) -> Frame | None:
        return next((frame for frame in self.frames if frame.task == task), None)

    def put_on_top(self, frame: Frame) -> Frame:
        self.frames = [*(other for other in self.frames if other.task != frame.task), frame]
        return frame
