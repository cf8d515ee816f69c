"""The buttons that go with a task's question."""

from chinwag.records import Button
from chinwag.skills.task.agenda import Frame
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.moves import MOST_SUGGESTED


def buttons(catalogue: Catalogue, frame: Frame) -> list[Button]:
    def fixed(*payloads: str) -> list[Button]:
        return [Button(title=catalogue.say(f"{word}_button"), payload=word) for word in payloads]

    spec = catalogue.slots.get(frame.asking or "")
    if frame.awaits_hunch or (frame.question and frame.stage in ("proposed", "confirming")):
        return fixed("yes", "no")
    if not spec:
        return []
    choices = frame.shown or frame.offered.get(frame.asking or "") or list(spec.values)
    shown = [Button(title=c, payload=c) for c in choices if len(choices) <= MOST_SUGGESTED]
    return (fixed("yes", "no") if spec.type == "bool" else shown) + fixed("skip") * spec.optional
