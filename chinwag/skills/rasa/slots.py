"""Which slots a message fills, by the domain's mappings."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from chinwag.config.rasa.domain import REQUESTED_SLOT, SESSION_METADATA, Domain, SlotMapping
from chinwag.config.rasa.stories import Event
from chinwag.skills.rasa.tracker import Position, Tracker, slot_event, slots_in

VALIDATOR = "action_validate_slot_mappings"
LIKELY_INTENT = 0.5
WILD_GUESS = 0.3  # what a FallbackClassifier turns away by default
BY_INTENT = ("from_intent", "from_trigger_intent")
# Words around a value that say nothing of its role.
PADDING = re.compile(r"(?i)(?:\W|\b(?:it'?s|it is|that'?s|an?|the|just|u[hm]+|please|thanks)\b)*+")

Ask = Callable[[str, Tracker], list[Event]]  # runs a custom action that changes nothing


def as_answer(parsed: Event, now: Position) -> Event:
    """A value that is sent alone has the role and group of the slot that was asked for."""
    slot, text = now.domain.slots.get(now.asked or "") if now.form else None, parsed["text"]
    mappings = [one for one in (slot and slot.mappings) or () if one.type == "from_entity"]
    entities = parsed["entities"]
    if any(mapping.takes(entity) for mapping in mappings for entity in entities):
        return parsed
    for mapping, entity in product(mappings, entities):
        rest = f"{text[: entity['start']]} {text[entity['end'] :]}"
        if mapping.entity == entity["entity"] and PADDING.fullmatch(rest):
            meant = {key: value for key, value in entity.items() if key not in ("role", "group")}
            meant |= mapping.model_dump(include={"role", "group"}, exclude_none=True)
            return parsed | {"entities": [meant if one is entity else one for one in entities]}
    return parsed


def extracted(tracker: Tracker, ask: Ask, corrections: Sequence[Event] = ()) -> list[Event]:
    """The events for the latest message, as any validator of slot mappings leaves them.

    One that makes `corrections` is no slot's text, and a mere guess at its intent fills nothing.
    """
    events, asked = [], set()
    is_guess = corrections and tracker.now.message["intent"]["confidence"] < LIKELY_INTENT
    for name, mapping, value in mapped(tracker.now, heeds_text=not corrections):
        if mapping.type == "from_intent" and is_guess:
            continue
        if mapping.type != "custom":
            events += [slot_event(name, value)]
        elif mapping.action and mapping.action not in asked:
            asked.add(mapping.action)
            events += [event for event in ask(mapping.action, tracker) if event["event"] == "slot"]
    events += corrections
    if VALIDATOR not in tracker.domain.actions:
        return events
    verdict = [e for e in ask(VALIDATOR, tracker.after(events)) if e["event"] in ("slot", "bot")]
    return verdict + [event for event in events if event["name"] not in slots_in(verdict)]


def mapped(now: Position, heeds_text: bool = True) -> Iterator[tuple[str, SlotMapping, Any]]:
    """For each slot, any custom mappings that apply, and then the first that gives a value."""
    for name, slot in now.domain.slots.items():
        for mapping in (
            slot.mappings or () if name not in (REQUESTED_SLOT, SESSION_METADATA) else ()
        ):
            if not (_suits_intent(mapping, now) and _suits_moment(name, mapping, now)):
                continue
            if mapping.type in BY_INTENT and _is_wild_guess(now):
                continue
            if mapping.type == "custom":
                yield name, mapping, None
            elif (heeds_text or mapping.type != "from_text") and (
                values := _values(name, mapping, now)
            ):
                if values[-1] is not None or now.slots[name] is not None:
                    yield name, mapping, values if slot.type == "list" else values[-1]
                break


def _values(name: str, mapping: SlotMapping, now: Position) -> list[Any]:
    if mapping.type == "from_entity":
        is_wanted = mapping.entity in now.domain.entities and not _is_shared(name, mapping, now)
        return [one.get("value") for one in now.entities if is_wanted and mapping.takes(one)]
    return [now.message.get("text") if mapping.type == "from_text" else mapping.value]


def _is_wild_guess(now: Position) -> bool:
    """An intent that an action or the HTTP API has supplied may have no confidence."""
    confidence = (now.message.get("intent") or {}).get("confidence")
    return isinstance(confidence, int | float) and confidence < WILD_GUESS


def _suits_intent(mapping: SlotMapping, now: Position) -> bool:
    if mapping.intent:
        return now.intent in mapping.intent
    form, loops = (
        now.domain.forms.get(now.form or ""),
        [c.active_loop for c in mapping.conditions or ()],
    )
    ignored = form.ignored_intents if form and (not loops or now.form in loops) else []
    return now.intent not in (*mapping.not_intent, *ignored)


def _suits_moment(name: str, mapping: SlotMapping, now: Position) -> bool:
    conditions = mapping.conditions or []
    if mapping.type == "from_trigger_intent":
        return bool(now.form) and (
            not conditions or any(c.active_loop == now.form for c in conditions)
        )
    if conditions and now.loop.get("rejected") and now.asked == name:
        return False
    return not conditions or any(
        one.active_loop == now.form and (not now.form or one.requested_slot in (None, now.asked))
        for one in conditions
    )


def _is_shared(name: str, mapping: SlotMapping, now: Position) -> bool:
    """Where two of a form's slots take the same entity, only the one that is asked for gets it."""
    slots = required(now.domain, now.form)
    mappings = [one for slot in slots for one in now.domain.slots[slot].mappings or ()]
    return name in slots and name != now.asked and mappings.count(mapping) > 1


def required(domain: Domain, form: str | None) -> list[str]:
    return domain.forms[form].required_slots if form in domain.forms else []
