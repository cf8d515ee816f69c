"""A task's schema joined to its table: what its slots may hold, and which rows they select."""

import re
from collections.abc import Mapping
from datetime import date, time
from functools import cached_property

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot, Slot
from chinwag.config.templates import PLACEHOLDER, trimmed
from chinwag.knowledge.tables import Bound, Row, Rows, Table, squashed
from chinwag.skills.task.agenda import Frame, Held, each
from chinwag.skills.task.kinds import KINDS, WEEKDAYS, Kind, Value, kind_of
from chinwag.skills.task.worded_kinds import TRUTH, Choice, FreeText, Name, YesOrNo

ANY = "dontcare"
GENERIC_WORDS = ("place", "station", "food", "guest house")
PERSONAL = ("name", "email", "phone")  # the user's own, whatever the table's columns are called
ENDS = r"\b(end|until|till|to|finish|(check ?)?out|return|back|drop ?off)\b"
# What "at 7" most likely means, by what the task is about.
DAY_BEGINS = {
    r"\b(alarm|wake)": time(4),
    r"\b(table|dinner|supper|restaurant|pizza|takeaway)": time(11),
    "": time(8),
}

Slots = Mapping[str, Held]


class Catalogue:
    """`filters` are the slots that the table has a column for. The rest are for the booking."""

    def __init__(self, bot: Bot, name: str) -> None:
        self.bot, self.name, self.task = bot, name, bot.tasks[name]
        self.say, self.table = bot.shared(Phrases), table_of(bot, name)
        self.is_neural = self.task.engine == "neural"
        self.is_gpt2s_alone = self.task.is_gpt2s_alone
        # Its tasks share the built-in action, and search as MultiWOZ's recorded assistants do.
        self.is_concierges = bot.is_concierges(name)
        self.about = {"task": name, "description": bot.describe(name)}  # for any phrase to name
        self.slots = {slot: self._with_defaults(spec) for slot, spec in self.task.slots.items()}
        self.columns = {
            slot: column
            for slot, spec in self.slots.items()
            if (column := squashed(spec.column or ("" if spec.type in PERSONAL else slot)))
            and self.table
            and column in self.table.columns
        }
        self.key_slot = self._key_slot()
        self.filters = [slot for slot in self.slots if slot in self.columns]
        self.extras = [slot for slot in self.slots if slot not in self.columns]
        self.labels = {
            slot: spec.label or re.sub("[_-]", " ", slot) for slot, spec in self.slots.items()
        }
        self.date_slot = next(
            (slot for slot, spec in self.slots.items() if spec.type == "date" and not spec.many),
            None,
        )
        self.kinds = {slot: self._kind(slot, spec) for slot, spec in self.slots.items()}
        for kind in self.kinds.values():
            kind.is_american = bot.is_american
        self.lexicons = {
            slot: kind.lexicon for slot, kind in self.kinds.items() if isinstance(kind, Choice)
        }
        self.row_names = self.lexicons.get(self.key_slot or "")  # None where the key is a code

    @property
    def can_finish(self) -> bool:
        """Whether it ends in something, and is not only a search."""
        task = self.task
        return bool(task.confirm or task.action or task.reply or not task.offer)

    @cached_property
    def details(self) -> dict[str, str]:
        """What users may ask about a row. Other columns are never told: they may be private."""
        task = self.task
        if not task.offer:
            return task.details
        row, told = f"{{{task.key}}}", PLACEHOLDER.findall(task.offer)
        searched = {
            slot: self.say("detail", row=row, label=self.labels[slot], value=f"{{{slot}}}")
            for slot in self.filters
            if squashed(slot) == self.columns[slot]
        }
        known = searched | dict.fromkeys(told, trimmed(task.offer, dict.fromkeys(told, "")))
        hidden = {task.key, self.key_slot, *self.extras}
        return {name: text for name, text in known.items() if name not in hidden} | task.details

    @cached_property
    def traits(self) -> list[str]:
        """What tells rows apart in a list."""
        told = dict.fromkeys(PLACEHOLDER.findall(self.task.offer or ""))
        return [name for name in told if name != self.task.key]

    @cached_property
    def has_secret_key(self) -> bool:
        return self.key_slot in self.secrets

    @property
    def secrets(self) -> list[str]:
        return [slot for slot, spec in self.slots.items() if spec.secret]

    def kind(self, slot: str, frame: Frame | None) -> Kind:
        """The slot's kind, with the choices that an action has offered this frame."""
        if frame and slot in frame.offered and self.slots[slot].type == "choice":
            return Choice(slot, self.slots[slot], dict.fromkeys(frame.offered[slot], ()))
        return self.kinds[slot]

    def row(self, key: Held | None, slots: Slots | None = None) -> Row | None:
        """Where rows share a key, as a chain's branches do, `slots` tells them apart."""
        if not self.table or key in (None, ANY):
            return None
        named = {self.table.key: [str(key)]}
        rows = self.table.select(named)
        if len(rows) > 1 and (exact := self.search({**(slots or {})}, within=named)):
            return exact[0]
        return min(rows[:50], key=lambda row: len(self.clashes(row, slots or {})), default=None)

    def key_of(self, row: Row) -> str:
        return row[squashed(self.task.key)]

    def search(
        self,
        slots: Slots,
        avoid: Mapping[str, list[str]] | None = None,
        within: Mapping[str, list[str]] | None = None,
    ) -> Rows:
        """The rows that fit, best first. A name outranks every other wish."""
        assert self.table
        wishes = {slot: slots[slot] for slot in self.filters if slots.get(slot, ANY) != ANY}
        if self.key_slot in wishes and within is None:
            named = {self.table.key: [str(wishes[self.key_slot])]}
            return self.search(slots, within=named) or self.table.select(named)
        equal, bounds = dict(within or {}), list[Bound]()
        for slot, held in wishes.items():
            cells, match = [self._cell(slot, value) for value in each(held)], self.slots[slot].match
            if match == "equal":
                equal[self.columns[slot]] = cells
            else:
                bounds.append((self.columns[slot], match, cells[0]))
        # With both bounds, the lower one comes last and so decides the order.
        bounds.sort(key=lambda bound: bound[1], reverse=True)
        without = {self.columns[slot]: values for slot, values in (avoid or {}).items()}
        return self.table.select(equal, without, bounds)

    def clashes(self, row: Row, slots: Slots) -> list[str]:
        """The wishes, other than a name, that the row does not meet."""
        named = {squashed(self.task.key): [self.key_of(row)]}
        return [
            slot
            for slot in self.filters
            if slot != self.key_slot
            and slots.get(slot, ANY) != ANY
            and not self.search({slot: slots[slot]}, within=named)
        ]

    def holds_names(self, slot: str) -> bool:
        """The key, or a choice from the table that no search can do without, such as a station."""
        spec = self.slots[slot]
        return slot in self.lexicons and (
            slot == self.key_slot or not (spec.optional or spec.values)
        )

    def is_plain_wish(self, slot: str) -> bool:
        """A choice whose values, unlike "yes" or "hotel", mean nothing else in a request."""
        values = self.slots[slot].values
        return bool(values) and values.keys().isdisjoint({"yes", self.name})

    def applies(self, slots: Slots, slot: str) -> bool | None:
        """Whether the slot's `when` holds. None while that depends on an empty slot."""
        verdicts = [
            any(_is_among(value, wanted) for value in each(slots[other]))
            if other in slots
            else self.applies(slots, other) and None
            for other, wanted in self.slots[slot].when.items()
        ]
        return False if False in verdicts else None if None in verdicts else True

    def has_rival(self, slot: str) -> bool:
        """Whether another slot takes the same kind of value, so that one must be named."""
        spec = self.slots[slot]
        alike = (
            other
            for other in self.slots.values()
            if (other.type, other.values) == (spec.type, spec.values)
        )
        return len(list(alike)) > 1

    def follows(self, slot: str) -> str | None:
        """The slot that this one may not precede: its `after`, or the start to its end."""
        spec = self.slots[slot]
        if spec.after or spec.type not in ("date", "time"):
            return spec.after
        alike = [other for other in self.slots if self.slots[other].type == spec.type]
        starts = [other for other in alike if not re.search(ENDS, self.labels[other])]
        return starts[0] if len(alike) == 2 and len(starts) == 1 and slot not in starts else None

    def is_settled(self, frame: Frame, slot: str) -> bool:
        known = (
            slot in frame.slots or slot in frame.skipped or self.slots[slot].unless in frame.slots
        )
        return known or not self.applies(frame.slots, slot)

    @property
    def is_for_cancelling(self) -> bool:
        """Then "yes, cancel it" agrees to its confirmation."""
        title = f"{self.name} {self.bot.describe(self.name)}"
        return all("cancel" in words.lower() for words in (title, self.task.confirm or ""))

    def first_missing(self, frame: Frame, among: list[str]) -> str | None:
        """An optional slot is asked for once if it has a question, unless it narrows a search."""
        due = (
            slot
            for slot in among
            if not (spec := self.slots[slot]).optional or (spec.ask and slot in self.extras)
        )
        return next((slot for slot in due if not self.is_settled(frame, slot)), None)

    def _with_defaults(self, spec: Slot) -> Slot:
        if spec.usually_after:
            return spec
        topic = f"{self.name.replace('_', ' ')} {self.task.description}"
        begins = next(hour for words, hour in DAY_BEGINS.items() if re.search(words, topic))
        return spec.model_copy(update={"usually_after": begins})

    def _key_slot(self) -> str | None:
        """The slot for a row's name. An authored search gets one even if it declares none."""
        key = squashed(self.task.key)
        slot = next((slot for slot, column in self.columns.items() if column == key), None)
        if slot or self.is_concierges or not self.task.offer:
            return slot
        slot = self.task.key if self.task.key not in self.slots else f"{self.name}_{self.task.key}"
        self.slots[slot], self.columns[slot] = Slot(type="choice", optional=True), key
        return slot

    def _cell(self, slot: str, value: Value) -> str:
        """A date selects a timetable's weekday, unless the column holds dates."""
        if self.slots[slot].type == "date" and self.table:
            sample = self.table.values(self.columns[slot])[:1]
            if sample and sample[0].lower() in WEEKDAYS:
                return WEEKDAYS[date.fromisoformat(str(value)).weekday()]
        return self.kinds[slot].worded(value) if isinstance(value, bool) else str(value)

    def _kind(self, slot: str, spec: Slot) -> Kind:
        if spec.type in KINDS:
            return kind_of(slot, spec)
        if spec.type == "bool":
            return YesOrNo(slot, spec, self.name)
        if spec.type != "choice":
            return Name(slot, spec) if spec.type == "name" else FreeText(slot, spec)
        if spec.values or slot not in self.columns or not self.table:
            others = {
                value: [*spec.values[value], *spec.synonyms.get(value, [])] for value in spec.values
            }
            return Choice(slot, spec, others)
        synonyms = {squashed(value): others for value, others in spec.synonyms.items()}
        cells = self.table.values(self.columns[slot])
        values = {cell: synonyms.get(squashed(cell), []) if synonyms else [] for cell in cells}
        kinds = self.table.values("type")[:100] if slot == self.key_slot else []
        generic = [self.name, *kinds, *GENERIC_WORDS] if self.is_concierges else kinds
        return Choice(slot, spec, values, generic)


def catalogues(bot: Bot) -> dict[str, Catalogue]:
    return {name: Catalogue(bot, name) for name in bot.tasks}


def table_of(bot: Bot, name: str) -> Table | None:
    """Read once for each bot."""
    task, tables = bot.tasks[name], bot.shared(_tables)
    dates = tuple(spec.column or slot for slot, spec in task.slots.items() if spec.type == "date")
    source = (task.table, task.key, task.table_name, dates)
    if task.table and source not in tables:
        tables[source] = Table(task.table, task.key, task.table_name, dates)
    return tables.get(source)


def _tables(bot: Bot) -> dict[object, Table]:
    return {}


def _is_among(value: Value, wanted: list[Value]) -> bool:
    if isinstance(value, bool):
        return any(TRUTH.get(str(other).lower()) is value for other in wanted)
    return any(str(value).casefold() == str(other).casefold() for other in wanted)
