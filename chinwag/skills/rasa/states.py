"""What rules and stories see of a conversation: a state before each action, and one at its end."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from chinwag.config.rasa.domain import Domain, Slot
from chinwag.config.rasa.stories import LISTEN, Event
from chinwag.skills.rasa.tracker import Position

Feature = tuple[float, ...]


class State(NamedTuple):
    action: str | None  # the one before
    intent: str | None
    entities: frozenset[str]
    loop: str | None
    slots: frozenset[tuple[str, Feature]]

    @property
    def moment(self) -> tuple[str | None, str | None]:
        """What has just happened."""
        return self.action, self.intent if self.action == LISTEN else None


class Step(NamedTuple):
    """A state, and the event of the action that followed it. The last has none."""

    state: State
    event: Event
    is_chosen: bool  # by a policy, and not as a follow-up or by a form that goes on


def steps_of(events: Iterable[Event], domain: Domain) -> list[Step]:
    now, steps, entities = Position(domain), [], frozenset[str]()
    steering = {name: slot for name, slot in domain.slots.items() if slot.steers}
    slots, message, features = None, None, frozenset[tuple[str, Feature]]()
    for event in [*events, {"event": "action"}]:
        if event["event"] == "action":
            if now.slots is not slots:
                found = (
                    (name, feature_of(slot, now.slots[name])) for name, slot in steering.items()
                )
                slots, features = now.slots, frozenset(pair for pair in found if pair[1])
            if now.message is not message:
                message, entities = now.message, _entities_of(now, domain)
            state = State(now.action, now.intent, entities, now.form, features)
            steps.append(
                Step(state, event, not (now.followup or (now.form and now.action == now.form)))
            )
        now.apply(event)
    return steps


def without_rule_turns(steps: Sequence[Step], slots: set[str], loops: set[str]) -> Iterator[State]:
    """As stories see it: as if the turns, `slots` and `loops` that only rules know had not been."""
    is_hidden, before, kept = False, None, None
    for state, event, is_chosen in steps:
        before = before if is_hidden else state.action
        is_hidden = bool(event.get("hide_rule_turn")) if is_chosen else is_hidden
        if is_hidden:
            continue
        if kept and state.action != LISTEN:
            state = state._replace(intent=kept.intent, entities=kept.entities)
        known = (
            frozenset(pair for pair in state.slots if pair[0] not in slots)
            if slots
            else state.slots
        )
        loop = None if state.loop in loops else state.loop
        yield (kept := state._replace(action=before or state.action, loop=loop, slots=known))


def feature_of(slot: Slot, value: Any) -> Feature:
    """As much of the value as steers. Empty if it counts as unset."""
    if value is None or (slot.type == "list" and not value):
        return ()
    if slot.type == "categorical":
        listed = [str(one).lower() for one in slot.values]
        at = listed.index(str(value).lower()) if str(value).lower() in listed else len(listed)
        return tuple(float(at == place) for place in range(len(listed) + 1))
    if slot.type not in ("bool", "float"):
        return (1.0,)
    with suppress(ValueError, TypeError, OverflowError):
        if slot.type == "bool":
            words = str(value).strip().lower()
            return 1.0, float(words == "true" or (words != "false" and float(words) == 1))
        clamped = max(slot.min_value, min(slot.max_value, float(value)))
        return 1.0, (clamped - slot.min_value) / (slot.max_value - slot.min_value)
    return ()


def _entities_of(now: Position, domain: Domain) -> frozenset[str]:
    """Those that the message's intent heeds, by name, role and group."""
    intent, found = domain.intents.get(now.intent or ""), set()
    for entity in now.entities:
        name, known = entity.get("entity", ""), domain.entities.get(entity.get("entity", ""))
        labels = [entity.get("role"), entity.get("group")]
        if intent:
            is_used = intent.use_entities is True and known and known.influence_conversation
            is_used = is_used or (
                isinstance(intent.use_entities, list) and name in intent.use_entities
            )
            if not is_used or name in intent.ignore_entities:
                continue
            labels = [one for one in labels if known and one in (*known.roles, *known.groups)]
        found |= {name, *(f"{name}#{label}" for label in labels if label)}
    return frozenset(found)
