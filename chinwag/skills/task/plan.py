"""What the policy works out for one message, before an engine words it."""

from dataclasses import dataclass, field

from chinwag.knowledge.tables import Row, Rows
from chinwag.skills.task import wording
from chinwag.skills.task.agenda import Agenda, Frame, Held
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.kinds import UnclearError
from chinwag.skills.task.moves import Move, remark
from chinwag.skills.task.values import Resolver


@dataclass
class Plan:
    """The bot says `before`, then the one of `choices` that the engine picks, and what follows."""

    frame: Frame
    resolver: Resolver
    cues: set[str] = field(default_factory=set)
    about: list[str] = field(default_factory=list)  # the slots that the cues concern
    asked: bool = False  # this message asks for a detail of a row
    is_new: bool = False  # the task had no frame until this message
    changed: set[str] = field(default_factory=set)  # the slots that this message changed
    heard: bool = False  # it gave a value, if only an old one
    before: list[Move] = field(default_factory=list)
    choices: list[Move] = field(default_factory=list)
    rows: Rows | None = None
    confirmed: bool = False
    is_complete: bool = False  # `before` is all that there is to say

    @property
    def catalogue(self) -> Catalogue:
        return self.resolver.catalogues[self.frame.task]

    @property
    def agenda(self) -> Agenda:
        return self.resolver.agenda

    @property
    def row(self) -> Row | None:
        """The one under discussion."""
        return self.catalogue.row(self.frame.focus, self.frame.slots)

    def worded(self, slot: str, held: Held) -> str:
        return wording.worded(self.catalogue, slot, held, self.resolver.now.date())

    def facts(self, row: Row | None) -> dict[str, str]:
        return wording.facts(self.catalogue, self.frame, row, self.resolver.now.date())

    def tell(self, act: str, phrase: str, /, **facts: object) -> None:
        """Adds a built-in phrase to the reply, unless it is there already."""
        move = remark(act, self.catalogue.say(phrase, **self.catalogue.about | facts))
        if move.text and move not in self.before:
            self.before.append(move)

    def recall_doubts(self) -> None:
        """Whatever happens to the task, an action that never answered may still have run."""
        doubts = [remark("status", doubt) for doubt in self.agenda.doubts]
        self.before += [doubt for doubt in doubts if doubt not in self.before]

    def refuse(self, error: UnclearError) -> None:
        self.tell("refuse", error.phrase, **error.facts)
