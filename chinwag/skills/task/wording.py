"""A frame's values as the bot says them."""

from collections.abc import Container
from datetime import date

from chinwag.config.templates import listed, placeholders
from chinwag.knowledge.tables import Row, squashed
from chinwag.masking import MASK
from chinwag.skills.task.agenda import Frame, Held, each
from chinwag.skills.task.catalogue import ANY, Catalogue


def worded(catalogue: Catalogue, slot: str, held: Held, today: date | None = None) -> str:
    spec = catalogue.slots[slot]
    if spec.secret:
        return MASK
    says = {squashed(name): words for name, words in spec.say.items()}
    said = []
    for value in each(held):
        words = catalogue.kinds[slot].worded(value, today)
        form = says.get(squashed(str(value))) or says.get(squashed(words)) or says.get("other")
        said.append(form.replace("{}", words) if form else words)
    return listed(said, "or" if slot in catalogue.filters else "and")


def row_name(catalogue: Catalogue, row: Row) -> str:
    return MASK if catalogue.has_secret_key else catalogue.key_of(row)


def wishes(catalogue: Catalogue, frame: Frame) -> dict[str, str]:
    """The search slots that narrow the table."""
    return {
        slot: worded(catalogue, slot, frame.slots[slot])
        for slot in catalogue.filters
        if frame.slots.get(slot, ANY) != ANY
    }


def facts(
    catalogue: Catalogue, frame: Frame, row: Row | None, today: date | None = None
) -> dict[str, str]:
    """`particulars` in words. A cell is said as the table has it, unless `say` rewords it."""
    own = _own(catalogue, frame, row)
    said = {name: str(value) for name, value in frame.result.items() if value is not None}
    for name, held in particulars(catalogue, frame, row).items():
        spec = catalogue.slots.get(name)
        is_own = spec and (name in own or spec.secret)
        reworded = is_own or (spec and spec.say and spec.type in ("choice", "number"))
        said[name] = worded(catalogue, name, held, today) if reworded else str(held)
    return said


def particulars(catalogue: Catalogue, frame: Frame, row: Row | None) -> dict[str, Held]:
    """The row's cells that the task speaks of, with the user's own dates and details."""
    task = catalogue.task
    templates = [task.offer, task.propose, task.confirm, task.reply, *catalogue.details.values()]
    templates += [spec.ask for spec in task.slots.values()]
    for amendment in filter(None, (task.change, task.cancel)):
        templates += [amendment.confirm, amendment.reply]
    names = {task.key, *catalogue.slots}.union(*(placeholders(text or "") for text in templates))
    cells = {name: row[squashed(name)] for name in names if row and squashed(name) in row}
    if row and catalogue.key_slot:
        cells[catalogue.key_slot] = catalogue.key_of(row)
    return {**cells, **_own(catalogue, frame, row)}


def summary(
    catalogue: Catalogue,
    frame: Frame,
    today: date | None = None,
    only: Container[str] | None = None,
) -> str:
    return "; ".join(
        f"{catalogue.labels[slot]}: {worded(catalogue, slot, frame.slots[slot], today)}"
        for slot in catalogue.slots
        if frame.slots.get(slot, ANY) != ANY and (only is None or slot in only)
    )


def _own(catalogue: Catalogue, frame: Frame, row: Row | None) -> dict[str, Held]:
    return {
        slot: held
        for slot, held in frame.slots.items()
        if held != ANY
        and (
            not row
            or squashed(slot) != catalogue.columns.get(slot)
            or (catalogue.slots[slot].type, catalogue.slots[slot].match) == ("date", "equal")
        )
    }
