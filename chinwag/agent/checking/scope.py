"""One task under check: its slots, its table, and the names that it may use."""

from collections.abc import Collection

from chinwag.config.mistakes import Mistakes, Place
from chinwag.config.schema import Bot
from chinwag.knowledge.tables import Table, squashed
from chinwag.skills.task.catalogue import table_of


class Scope:
    """Its places start at the task."""

    def __init__(self, bot: Bot, name: str, mistakes: Mistakes) -> None:
        self.bot, self.name, self.task, self.mistakes = bot, name, bot.tasks[name], mistakes
        self.place: Place = ("tasks", name)
        self.table: Table | None = None
        if self.task.table and (self.is_lost("key") or self.is_lost("table_name")):
            mistakes.lose((*self.place, "table"))
        elif self.task.table:
            with mistakes.catching((*self.place, "table")):
                self.table = table_of(bot, name)

    def add(self, place: Place, text: str) -> None:
        self.mistakes.add((*self.place, *place), text)

    def is_lost(self, *place: str) -> bool:
        return self.mistakes.is_lost((*self.place, *place))

    @property
    def is_authors(self) -> bool:
        """The concierge's keep every detail that GPT-2 has learnt, whichever a table has."""
        return not self.bot.is_concierges(self.name)

    def lacks(self, key: str) -> bool:
        """Whether the author left this key of the task out."""
        return not (getattr(self.task, key) or self.is_lost(key))

    @property
    def columns(self) -> list[str]:
        return list(self.table.headers) if self.table else []

    @property
    def names(self) -> list[str]:
        return [*self.task.slots, *self.columns]

    def may_be_column(self, name: str) -> bool:
        return squashed(name) in self.columns or self.is_lost("table")

    def may_be_slot(self, name: str) -> bool:
        return name in self.task.slots or self.is_lost("slots", name)

    def not_slots(self, names: Collection[str]) -> list[str]:
        return sorted(name for name in names if not self.may_be_slot(name))

    def unknown(self, names: Collection[str]) -> list[str]:
        return [name for name in self.not_slots(names) if not self.may_be_column(name)]

    def column_of(self, slot: str) -> str:
        return squashed(self.task.slots[slot].column or slot)
