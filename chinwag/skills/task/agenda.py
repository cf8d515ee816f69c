"""The dialogue state: one frame for each task that the conversation has touched."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, Field

from chinwag.skills.task.kinds import Value

Stage = Literal["open", "proposed", "confirming", "done"]
Held = Value | list[Value]

# What a message does besides giving values. GPT-2 writes these, and the reader knows more.
CUES = (
    "yes", "no", "unsure", "book", "cancel", "another", "list", "pick",
    "first", "second", "third", "thanks", "bye", "repeat",
)  # fmt: skip
ORDINALS = ("first", "second", "third")
AGREEING = {"yes", "book"}
GUESSED = "guessed"  # added to a yes that the engine is not sure of
STARTS = "request"  # the message asks for the task, and does not merely concern it
QUEUES = "queue"  # it asks for the task after another
RESTORES = "restore"  # it takes back the dropping of the task
ELSEWHERE = "elsewhere"  # it would change or cancel something from outside this conversation
REPLACES = "replace"  # a list's new items take the place of its old ones
NO_PREFERENCE = "any"
SAME_AS = "@"
BOOKING = "reference"
UNLISTED = "other"


class Verbatim(str):
    """Words that stand for themselves, even if they are "any" or "@home"."""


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
    more: dict[str, list[str]] = field(default_factory=dict)  # a slot's values after its first
    dropped: dict[str, list[str]] = field(default_factory=dict)  # words turned down, by slot
    about: list[str] = field(default_factory=list)  # the slots that the cues concern
    order: tuple[str, bool] | None = None  # a column to sort the rows by, and whether downwards
    unplaced: str | None = None  # a value for one of `about`, but which is unclear
    # Slots to set to another's value, or their own, plus so many units or minutes.
    shifts: dict[str, tuple[str, float]] = field(default_factory=dict)
    superseded: int | None = None  # which of the agenda's it is about, if not the task's latest
    assent: str | None = None  # the words of its yes, where the rest is about something else
    is_inferred: bool = False  # a value is a model's guess, and not the user's words
    is_guess: bool = False  # so is the task, and the reply should name it
    is_spoken: bool = False
    unsure: list[str] = field(default_factory=list)  # slots whose words were not clearly heard
    verdict: bool | None = None  # its answer to the question about such slots

    @property
    def has_values(self) -> bool:
        return bool(self.values or self.dropped or self.unplaced or self.shifts)

    def add(self, slot: str, words: str) -> None:
        if slot in self.values:
            self.more.setdefault(slot, []).append(words)
        else:
            self.values[slot] = words

    def words_for(self, slot: str) -> list[str]:
        return [self.values[slot], *self.more.get(slot, [])] if slot in self.values else []


class Frame(BaseModel):
    task: str
    slots: dict[str, Held] = Field(default_factory=dict)  # the newest last
    stage: Stage = "open"
    question: str | None = None  # what the bot is waiting to hear back on
    asking: str | None = None  # the slot that it is about
    misses: int = 0  # how many answers to it in a row could not be used
    just_asked: bool = False  # the last task reply was about this frame
    turn_to_come: bool = False  # it was asked for along with another, and has not begun
    is_unbidden: bool = False  # the bot has just guessed at it, or come back to it by itself

    skipped: list[str] = Field(default_factory=list)
    assumed: list[str] = Field(default_factory=list)  # defaults and remembered values
    revising: list[str] = Field(default_factory=list)  # asked for again, and kept till then
    undo: dict[str, Held] = Field(default_factory=dict)  # what the last message replaced
    refused: dict[str, Held] = Field(default_factory=dict)  # just now, for "an hour later, then"
    offered: dict[str, list[str]] = Field(default_factory=dict)  # the choices from an action
    shown: list[str] = Field(default_factory=list)  # the choices just read out
    unplaced: str | None = None
    hunches: dict[str, str] = Field(default_factory=dict)  # implied values asked about, by slot
    unsure: dict[str, Held] = Field(default_factory=dict)  # values that may have been misheard
    misheard: list[str] = Field(default_factory=list)  # those that were, until a value is stored
    hunch_question: str | None = None  # the latest question about either

    avoid: dict[str, list[str]] = Field(default_factory=dict)  # values ruled out, by slot
    focus: str | None = None  # the key of the row under discussion
    just_named: bool = False  # the last reply named that row
    seen: list[str] = Field(default_factory=list)
    listed: list[str] = Field(default_factory=list)
    unanswered: list[str] = Field(default_factory=list)  # details asked for before a row was found
    narrowed: bool = False
    order: tuple[str, bool] | None = None

    booking: bool = False
    asks_first: bool = False  # it needs a yes, though its task has nothing to confirm
    attempt: int = 0  # with the arguments, tells this frame's action from any other
    trouble: Literal["refused", "failed", "unknown"] | None = None  # how the action last ended
    result: dict[str, Any] = Field(default_factory=dict)
    receipt: str | None = None  # what the bot said when the action succeeded
    finished_at: int | None = None  # a turn number
    amending: Literal["change", "cancel"] | None = None
    original: "Frame | None" = None  # the finished frame that stands until it is amended
    previous: "Frame | None" = None  # a finished one of this task, which this one will succeed

    @property
    def awaits_hunch(self) -> bool:
        return self.asking in self.hunches | self.unsure and self.question == self.hunch_question


class Agenda(BaseModel):
    """Frames in order of last use. Finished ones stay, for "a taxi from the restaurant"."""

    frames: list[Frame] = Field(default_factory=list)
    superseded: list[Frame] = Field(default_factory=list)  # still stand, beside a later one
    abandoned: Frame | None = None  # kept a few turns, in case the user did not mean it
    receipts: list[str] = Field(default_factory=list)  # of the latest bookings
    doubts: list[str] = Field(default_factory=list)  # on actions that never answered
    remembered: dict[str, Held] = Field(default_factory=dict)
    choosing: list[str] = Field(default_factory=list)  # the intents that the user must pick from
    times_asked: int = 0  # for that choice
    suggested: str | None = None  # the one task that has been offered unasked
    suggested_at: int = 0  # a turn number
    saved_at: int = 0  # a turn number
    expired: bool = False  # a task was dropped as stale, and the user has not been told

    @property
    def active(self) -> Frame | None:
        return next((frame for frame in reversed(self.frames) if frame.stage != "done"), None)

    def find(self, task: str) -> Frame | None:
        return next((frame for frame in self.frames if frame.task == task), None)

    def put_on_top(self, frame: Frame) -> Frame:
        self.frames = [*(other for other in self.frames if other.task != frame.task), frame]
        return frame

    def drop(self, frame: Frame) -> None:
        """Abandons it. Whatever it would have amended still stands."""
        self.frames = [other for other in self.frames if other is not frame]
        self.frames += [earlier] if (earlier := frame.original or frame.previous) else []

    def bring_back(self, at: int) -> None:
        """A superseded frame changes places with its task's latest."""
        frame = self.superseded.pop(at)
        if latest := self.find(frame.task):
            standing = latest if latest.stage == "done" else latest.original or latest.previous
            self.superseded += [standing] if standing and standing.receipt else []
        self.put_on_top(frame)

    def restore(self) -> None:
        if frame := self.abandoned:
            frame.stage, frame.finished_at, self.abandoned = "open", None, None
            self.put_on_top(frame)

    def outcomes(self, frame: Frame | None = None) -> list[str]:
        """What has gone through. A task that needs no yes counts only for want of another."""
        finished = [one.original or one.previous or one for one in self.frames]
        unconfirmed = [one.receipt for one in finished if one.receipt and not self.receipts]
        own = [frame.receipt] if frame and frame.receipt else []
        return list(dict.fromkeys(self.receipts + (own or unconfirmed[-1:])))


def each(held: Held | None) -> list[Value]:
    return [] if held is None else held if isinstance(held, list) else [held]
