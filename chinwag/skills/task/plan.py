"""What the policy works out for one message, before an engine words it."""

from dataclasses import dataclass, field

from chinwag.knowledge.tables import Row
from chinwag.skills.task.agenda import Agenda, Frame
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.moves import Move
from chinwag.skills.task.values import Resolver


@dataclass
class Plan:
    """The bot says `before`, then the one of `choices` that the engine picks, and what follows."""

    frame: Frame
    resolver: Resolver
    cues: set[str]
    changed: set[str]  # the slots that this message gave a new value
    asked: bool  # this message asks for a detail of a row
    is_new: bool  # the task had no frame until this message
    before: list[Move] = field(default_factory=list)
    choices: list[Move] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    confirmed: bool = False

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
