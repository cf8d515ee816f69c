"""What the bot can say in a task: each act with the facts that back it and its plain wording."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from chinwag.config.templates import fill, listed, placeholders
from chinwag.knowledge.tables import Row, squashed
from chinwag.skills.task.agenda import Frame
from chinwag.skills.task.catalogue import ANY, Catalogue, Value
from chinwag.skills.task.values import worded

MOST_SUGGESTED = 8


@dataclass(frozen=True)
class Move:
    """An engine may reword `plain`, using only `facts` and leaving out none of `essential`."""

    act: str
    plain: str
    facts: dict[str, str] = field(default_factory=dict)
    about: tuple[str, ...] = ()  # the slots or details that the act concerns
    essential: frozenset[str] = frozenset()
    task: str | None = None  # set where it may not be the active one

    @property
    def text(self) -> str:
        return fill(self.plain, self.facts)

    @property
    def mentions(self) -> set[str]:
        """The slots and columns whose values the move is sure to state."""
        return set(self.essential) or placeholders(self.plain) & self.facts.keys() - {"text"}


def remark(act: str, text: str) -> Move:
    """Finished text, which may quote the user and so must not be read as a template."""
    return Move(act, "{text}", {"text": text})


def wishes(catalogue: Catalogue, frame: Frame) -> dict[str, str]:
    """The search slots that narrow the table, as the bot says them."""
    return {
        slot: worded(catalogue.slots[slot], frame.slots[slot])
        for slot in catalogue.filters
        if frame.slots.get(slot, ANY) != ANY
    }


def facts(catalogue: Catalogue, frame: Frame, row: Row | None) -> dict[str, str]:
    """`particulars` as the bot says them."""
    known = particulars(catalogue, frame, row)
    return {name: worded(catalogue.slots.get(name), value) for name, value in known.items()}


def particulars(catalogue: Catalogue, frame: Frame, row: Row | None) -> dict[str, Value]:
    """The row's cells, with the user's own dates and booking details."""
    task = catalogue.task
    templates = (task.offer, task.confirm, task.reply, *task.details.values())
    names = {
        task.key,
        *task.slots,
        *(name for text in templates for name in placeholders(text or "")),
    }
    cells = {name: row[squashed(name)] for name in names if row and squashed(name) in row}
    own = {
        slot: value
        for slot, value in frame.slots.items()
        if value != ANY and (slot in catalogue.extras or catalogue.slots[slot].type == "date")
    }
    return {**cells, **own}


def request(catalogue: Catalogue, slot: str) -> Move:
    return Move("request", catalogue.slots[slot].ask or "", about=(slot,))


def narrow(catalogue: Catalogue, frame: Frame, slot: str, count: int) -> Move:
    wished, ask = wishes(catalogue, frame), catalogue.slots[slot].ask or ""
    plain = f"I found {{count}} that fit. {ask}" if wished else ask
    return Move("narrow", plain, wished | {"count": str(count)}, (slot,))


def offer(catalogue: Catalogue, frame: Frame, row: Row) -> Move:
    task, essential = catalogue.task, frozenset({catalogue.task.key})
    return Move("offer", task.offer or "", facts(catalogue, frame, row), essential=essential)


def inform(catalogue: Catalogue, frame: Frame, row: Row, asks: Sequence[str]) -> list[Move]:
    known, details = facts(catalogue, frame, row), catalogue.task.details
    told = [ask for ask in asks if ask in details and placeholders(details[ask]) <= known.keys()]
    plain = " ".join(details[ask] for ask in told)
    moves = (
        [Move("inform", plain, known, tuple(told), frozenset(placeholders(plain)), frame.task)]
        if told
        else []
    )
    if len(told) < len(asks):
        ring = (
            f" You could ring them on {known['phone']}."
            if "phone" in known and "phone" not in told
            else ""
        )
        moves.append(
            remark("unknown", f"I don't have that detail for {catalogue.key_of(row)}.{ring}")
        )
    return moves


def options(catalogue: Catalogue, frame: Frame, rows: Sequence[Row], count: int) -> Move:
    """A few rows, each with what sets it apart from the others."""
    described = [facts(catalogue, frame, row) for row in rows]
    key = catalogue.task.key
    differing = [
        slot
        for slot in catalogue.filters
        if slot != key
        and slot in placeholders(catalogue.task.offer or "")
        and catalogue.slots[slot].type != "number"
        and len({known.get(slot) for known in described}) > 1
    ]
    entries = []
    for row, known in zip(rows, described, strict=True):
        timed = all(catalogue.slots[slot].type == "time" for slot in differing)
        traits = (" to " if timed else ", ").join(
            known[slot] for slot in differing if slot in known
        )
        entries.append(catalogue.key_of(row) + (f" ({traits})" if traits else ""))
    lead = f"Here are {len(rows)} of the {count}:" if count > len(rows) else "There's"
    return remark("list", f"{lead} {listed(entries)}. Which would you like?")


def unknown_value(catalogue: Catalogue, slot: str, value: str) -> Move:
    if slot == catalogue.task.key or not catalogue.table:
        return remark("no_match", f"I don't have “{value}” on my {catalogue.name} list.")
    column, spec = squashed(slot), catalogue.slots[slot]
    counts = Counter(row[column] for row in catalogue.table.rows if column in row)
    common = [cell for cell, _ in counts.most_common(MOST_SUGGESTED)]
    known = listed(common + ["more"] * (len(counts) > len(common)))
    return remark(
        "no_match",
        f"Sorry, I have nothing for “{value}”. I do have {known}. {spec.ask or ''}".strip(),
    )


def no_match(catalogue: Catalogue, frame: Frame) -> Move:
    """Says what was searched for, and which single wish stands in the way."""
    wished = wishes(catalogue, frame)
    asked = ", ".join(
        f"{catalogue.labels[slot]} {words}"
        if words[:1].isdigit() or not catalogue.slots[slot].optional
        else words
        for slot, words in wished.items()
    )
    asked = ", ".join(
        filter(
            None, [asked, *(f"not {value}" for values in frame.avoid.values() for value in values)]
        )
    )
    blockers = [
        catalogue.labels[slot]
        for slot in wished
        if catalogue.search({other: frame.slots[other] for other in wished if other != slot})
    ]
    hint = (
        f"Could you try a different {listed(blockers, 'or')}?"
        if blockers
        else "What could you do without?"
    )
    return remark("no_match", f"Sorry, no {catalogue.name} fits all of that ({asked}). {hint}")
