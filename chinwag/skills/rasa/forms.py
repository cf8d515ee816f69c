"""One run of a form: start it, have its values validated, and ask for the next or end."""

from collections.abc import Callable

from chinwag.config.rasa.domain import REQUESTED_SLOT
from chinwag.config.rasa.stories import LISTEN, Event, action
from chinwag.skills.rasa.slots import Ask, extracted, required
from chinwag.skills.rasa.tracker import REJECTED, Tracker, loop_event, slot_event, slots_in
from chinwag.skills.task.actions.rasa import RejectedError

QUESTIONS = (
    "action_ask_{form}_{slot}",
    "utter_ask_{form}_{slot}",
    "action_ask_{slot}",
    "utter_ask_{slot}",
)


class FormRun:
    """`run` does any action that changes nothing, and `can_run` says which there are."""

    def __init__(
        self, name: str, tracker: Tracker, run: Ask, can_run: Callable[[str], bool]
    ) -> None:
        self._name, self._tracker, self._run, self._can_run = name, tracker, run, can_run
        self._required = required(tracker.domain, name)

    def events(self) -> list[Event]:
        """Raises `RejectedError` if the message gives it nothing."""
        events = [] if self._tracker.now.form == self._name else self._started()
        if not _is_done(events):
            events += self._answer() if len(events) <= 1 else []
            if not any(event["event"] == REJECTED for event in events):
                events += self._next(events)
        return events + [loop_event(None)] * _is_done(events)

    def question(self, slot: str, tracker: Tracker | None = None) -> list[Event]:
        tracker = tracker or self._tracker
        names = (name.format(form=self._name, slot=slot) for name in QUESTIONS)
        return self._run(name, tracker) if (name := next(filter(self._can_run, names), "")) else []

    def _started(self) -> list[Event]:
        """The message that began it is read again, now that the form's mappings apply."""
        tracker = self._tracker.after(start := [loop_event(self._name)])
        found = [event for event in extracted(tracker, self._run) if event["event"] == "slot"]
        tracker = tracker.after(found)
        held = {name: tracker.now.slots[name] for name in self._required}
        verdict = self._validated(tracker, {k: v for k, v in held.items() if v is not None})
        return start + verdict + [e for e in found if e["name"] not in slots_in(verdict)]

    def _answer(self) -> list[Event]:
        now = self._tracker.now
        if now.form and (now.action != LISTEN or now.loop["is_interrupted"]):
            return self._validated(self._tracker, {})
        said = slots_in(self._tracker.since_the_message())
        candidates = {k: v for k, v in said.items() if k in (*self._required, now.asked)}
        candidates = {k: v for k, v in candidates.items() if v is not None or now.form}
        verdict = self._validated(self._tracker, candidates)
        has_news = candidates or slots_in(verdict).keys() - {REQUESTED_SLOT}
        is_refused = any(event["event"] == REJECTED for event in verdict)
        if now.asked and now.form == self._name and not (has_news or is_refused):
            raise RejectedError
        return verdict

    def _validated(self, tracker: Tracker, candidates: dict[str, object]) -> list[Event]:
        if not self._can_run(validator := f"validate_{self._name}"):
            return []
        asked = self._tracker.now.asked if self._tracker.now.form == self._name else None
        # The SDK validates the unbroken run of slot events at the end, and no others.
        ending = [slot_event(REQUESTED_SLOT, asked), action(self._name)]
        return self._run(
            validator, tracker.after(ending + [slot_event(*one) for one in candidates.items()])
        )

    def _next(self, events: list[Event]) -> list[Event]:
        if _is_done(events):
            return [slot_event(REQUESTED_SLOT, None)]
        tracker = self._tracker.after(events)
        if chosen := next(
            (e.get("value") for e in events if slots_in([e]).keys() == {REQUESTED_SLOT}), None
        ):
            return self.question(chosen, tracker)
        slot = next((name for name in self._required if tracker.now.slots[name] is None), None)
        return [slot_event(REQUESTED_SLOT, slot), *(self.question(slot, tracker) if slot else [])]


def _is_done(events: list[Event]) -> bool:
    loops = [event.get("name") for event in events if event["event"] in ("active_loop", "form")]
    has_ended = slots_in(events).get(REQUESTED_SLOT, True) is None or loops[-1:] == [None]
    return has_ended and not any(event["event"] == REJECTED for event in events)
