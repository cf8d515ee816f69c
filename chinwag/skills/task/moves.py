"""What the bot can say in a task: each act with the facts that back it and its plain wording."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from chinwag.config.templates import fill, listed, placeholders, trimmed
from chinwag.knowledge.tables import Row
from chinwag.skills.task.agenda import Frame
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.wording import facts, row_name, wishes, worded

MOST_SUGGESTED = 8
VERBATIM = "{ text }"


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
        return self.facts["text"] if self.plain == VERBATIM else fill(self.plain, self.facts)

    @property
    def names(self) -> set[str]:
        return set() if self.plain == VERBATIM else placeholders(self.plain)

    def asking(self, slot: str) -> "Move":
        return replace(self, act="request", about=(slot,))

    @property
    def mentions(self) -> set[str]:
        """The slots and columns whose values the move is sure to state."""
        return set(self.essential) or self.names & self.facts.keys()


def remark(act: str, text: str, *about: str) -> Move:
    """Finished text, which may quote the user and so must not be read as a template."""
    return Move(act, VERBATIM, {"text": text}, about)


def sentence(act: str, template: str, catalogue: Catalogue, known: dict[str, str]) -> Move:
    """One of the author's. A slot that was left empty reads "none", unless its part is optional."""
    empty = dict.fromkeys(catalogue.slots, catalogue.say("nothing").lower())
    return Move(act, trimmed(template, known), empty | known)


def choices_of(catalogue: Catalogue, frame: Frame, slot: str) -> list[str]:
    """The values that the slot could take, if they can be listed."""
    if slot in frame.offered:
        return frame.offered[slot]
    if catalogue.table and slot in catalogue.filters and slot in catalogue.lexicons:
        others = {name: held for name, held in frame.slots.items() if name != slot}
        return catalogue.search(others, frame.avoid).commonest(catalogue.columns[slot], 100)
    return list(catalogue.slots[slot].values)


def question_for(catalogue: Catalogue, slot: str) -> str:
    generic = "ask_bool" if catalogue.slots[slot].type == "bool" else "ask"
    return catalogue.slots[slot].ask or catalogue.say(generic, label=catalogue.labels[slot])


def request(catalogue: Catalogue, frame: Frame, slot: str, row: Row | None = None) -> Move:
    """The slot's question. Choices that come from an action are read out before it."""
    template = question_for(catalogue, slot)
    if not ("{" in template or frame.offered.get(slot)):
        return Move("request", template, about=(slot,))
    text = sentence("request", template, catalogue, facts(catalogue, frame, row)).text
    if frame.offered.get(slot):
        text = f"{options_for(catalogue, frame, slot).text} {text}"
    return remark("request", text, slot)


def options_for(catalogue: Catalogue, frame: Frame, slot: str) -> Move:
    choices = choices_of(catalogue, frame, slot)
    is_plain = catalogue.slots[slot].type != "date"
    said = [
        str(c) if is_plain else worded(catalogue, slot, c) for c in choices[: 2 * MOST_SUGGESTED]
    ]
    phrase = "choices" if len(said) == len(choices) else "some_choices"
    return remark("list", catalogue.say(phrase, choices=listed(said, "or")))


def narrow(catalogue: Catalogue, frame: Frame, slot: str, count: int) -> Move:
    wished, ask = wishes(catalogue, frame), catalogue.slots[slot].ask or ""
    plain = f"{catalogue.say('found', count='{count}')} {ask}" if wished else ask
    known = facts(catalogue, frame, None) if "{" in ask else {}
    waived = dict.fromkeys(placeholders(trimmed(ask, known)), catalogue.say("anything").lower())
    return Move("narrow", plain, waived | known | wished | {"count": f"{count:,}"}, (slot,))


def offer(catalogue: Catalogue, frame: Frame, row: Row) -> Move:
    task, essential = catalogue.task, frozenset({catalogue.task.key})
    return Move("offer", task.offer or "", facts(catalogue, frame, row), essential=essential)


def inform(catalogue: Catalogue, frame: Frame, row: Row, asks: Sequence[str]) -> list[Move]:
    known, details = facts(catalogue, frame, row), catalogue.details
    told = [ask for ask in asks if ask in details and placeholders(details[ask]) <= known.keys()]
    plain = " ".join(dict.fromkeys(details[ask] for ask in told))
    essential = frozenset(placeholders(plain))
    moves = [Move("inform", plain, known, tuple(told), essential, frame.task)] if told else []
    if len(told) < len(asks):
        phone = known.get("phone") if "phone" in details and "phone" not in told else None
        text = catalogue.say("no_detail", row=row_name(catalogue, row), phone=phone)
        moves.append(remark("unknown", text))
    return moves


def options(catalogue: Catalogue, frame: Frame, rows: Sequence[Row], count: int) -> Move:
    """A few rows, each with what sets it apart from the others."""
    described = [facts(catalogue, frame, row) for row in rows]
    differing = [
        name for name in catalogue.traits if len({known.get(name) for known in described}) > 1
    ]
    timed = all(
        name in catalogue.slots and catalogue.slots[name].type == "time" for name in differing
    )
    entries = []
    for row, known in zip(rows, described, strict=True):
        traits = (" to " if timed else ", ").join(
            _trait(n, known[n]) for n in differing[:3] if n in known
        )
        entries.append(row_name(catalogue, row) + (f" ({traits})" if traits else ""))
    phrase = "some_rows" if count > len(rows) else "all_rows"
    text = catalogue.say(phrase, shown=len(rows), count=f"{count:,}", rows=listed(entries))
    return remark("list", text)


def _trait(name: str, value: str) -> str:
    return f"{name.replace('_', ' ')} {value}" if value.replace(".", "", 1).isdigit() else value


def unknown_value(catalogue: Catalogue, slot: str, value: str) -> Move:
    if slot == catalogue.key_slot or not catalogue.table:
        return remark("no_match", catalogue.say("no_row", words=value, task=catalogue.name))
    common = catalogue.table.rows.commonest(catalogue.columns[slot], MOST_SUGGESTED + 1)
    known = listed(common[:MOST_SUGGESTED] + ["more"] * (len(common) > MOST_SUGGESTED))
    text = catalogue.say("no_value", words=value, choices=known)
    return remark("no_match", f"{text} {catalogue.slots[slot].ask or ''}".strip())


def no_match(catalogue: Catalogue, frame: Frame) -> Move:
    """Says what was searched for, and which single wish stands in the way."""
    wished = wishes(catalogue, frame)
    asked = [_wish(catalogue, slot, words) for slot, words in wished.items()]
    asked += [f"not {value}" for values in frame.avoid.values() for value in values]
    blockers = [
        slot
        for slot in {**wished, **frame.avoid}
        if catalogue.search(
            {other: frame.slots[other] for other in wished if other != slot},
            {other: values for other, values in frame.avoid.items() if other != slot},
        )
    ]
    labels = listed([catalogue.labels[slot] for slot in blockers], "or")
    hint = catalogue.say("relax" if blockers else "relax_any", labels=labels)
    text = catalogue.say("no_match", task=catalogue.name, wishes=", ".join(asked))
    about = blockers if len(blockers) == 1 else []
    return remark("no_match", f"{text} {hint}", *about)


def _wish(catalogue: Catalogue, slot: str, words: str) -> str:
    spec, label = catalogue.slots[slot], catalogue.labels[slot]
    if spec.match != "equal":
        return catalogue.say.part(spec.match, label=label, value=words)
    is_plain = words[:1].isalpha() and spec.optional and spec.type != "bool"
    return words if is_plain else f"{label} {words}"
