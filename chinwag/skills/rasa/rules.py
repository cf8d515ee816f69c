"""A project's rules, and what they and its stories say of forms that are interrupted."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from chinwag.config.rasa.domain import Domain
from chinwag.config.rasa.stories import ANYTHING, LISTEN, Story
from chinwag.skills.rasa.states import Feature, State, Step, feature_of, steps_of
from chinwag.skills.rasa.tracker import Tracker

NO_LOOP = ""
INTERRUPTED, DOES_NOT_RESUME = "interrupted", "does not resume"


@dataclass(frozen=True)
class Pattern:
    """What a rule asks of one state. An empty feature, or `NO_LOOP`, asks that there be none."""

    action: str | None
    intent: str | None = None
    entities: frozenset[str] = frozenset()
    loop: str | None = None
    slots: frozenset[tuple[str, Feature]] = frozenset()

    def fits(self, state: State) -> bool:
        if self.action != state.action or self.intent not in (None, state.intent):
            return False
        held = dict(state.slots)
        return self.action is None or (
            self.entities in (frozenset(), state.entities)
            and self.loop in (None, state.loop or NO_LOOP)
            and all(held.get(name, ()) == feature for name, feature in self.slots)
        )

    @cached_property
    def weight(self) -> int:
        """Of two rules that fit, Rasa takes the one that is longer in this JSON."""
        absent = "should_not_be_set"
        user = {"intent": self.intent, "entities": sorted(self.entities)}
        parts: dict[str, Any] = {
            "prev_action": self.action and {"action_name": self.action},
            "user": {key: value for key, value in user.items() if value},
            "active_loop": self.loop is not None and {"name": self.loop or absent},
            "slots": {name: feature or absent for name, feature in self.slots},
        }
        return len(json.dumps({key: part for key, part in parts.items() if part})) + 2


Key = tuple[Pattern, ...]


class Lookup:
    def __init__(self) -> None:
        self.entries: dict[Key, str] = {}
        self._by_moment: dict[tuple[str | None, str | None], dict[Key, None]] = defaultdict(dict)

    def add(self, key: Key, value: str) -> None:
        self.entries[key] = value
        self._by_moment[key[-1].action, key[-1].intent][key] = None

    def fitting(self, states: Sequence[State]) -> Iterator[Key]:
        last = states[-1]
        for intent in dict.fromkeys((last.intent, None)):
            for key in self._by_moment.get((last.action, intent), ()):
                pairs = zip(reversed(key), reversed(states), strict=False)
                if key in self.entries and all(pattern.fits(state) for pattern, state in pairs):
                    yield key


class Rules:
    """`stories` are each story's steps."""

    def __init__(self, rules: list[Story], stories: list[list[Step]], domain: Domain) -> None:
        self.actions, self._detours = Lookup(), Lookup()
        self.names: dict[Key, str] = {}
        self.contradictions: list[tuple[str, str]] = []
        ruled = [(rule.name, _patterns(rule, domain)) for rule in rules]
        for name, steps in ruled:
            for key, action in _keys(steps):
                if self.actions.entries.get(key, action) == action:
                    self.actions.add(key, action)
                    self.names.setdefault(key, name)
                elif ANYTHING not in (action, self.actions.entries[key]):
                    self.contradictions.append((name, self.names[key]))
        for key in [key for key, action in self.actions.entries.items() if action == ANYTHING]:
            del self.actions.entries[key]
        told = [[(Pattern(*step.state), step.event.get("name")) for step in one] for one in stories]
        for key, action in (
            one for steps in [*(steps for _, steps in ruled), *told] for one in _keys(steps, 2)
        ):
            self._add_detour(key, action)
        self.own_slots, self.own_loops = (
            {name for _, steps in ruled for one, _ in steps for name in of(one)}
            - {name for steps in told for one, _ in steps for name in of(one)}
            for of in (lambda one: dict(one.slots), lambda one: filter(None, [one.loop]))
        )

    def best(self, states: Sequence[State]) -> Key | None:
        fitting = self.actions.fitting(states)
        return max(fitting, key=lambda key: sum(one.weight for one in key), default=None)

    def detours(self, states: Sequence[State]) -> set[str]:
        return {self._detours.entries[key] for key in self._detours.fitting(states)}

    def _add_detour(self, key: Key, action: str) -> None:
        *before, last = key
        if last.loop and (last.action == LISTEN) == (action == last.loop):
            earlier = [Pattern(one.action) for one in before if one.action]
            self._detours.add(
                (*earlier, last), INTERRUPTED if action == last.loop else DOES_NOT_RESUME
            )


def _patterns(rule: Story, domain: Domain) -> list[tuple[Pattern, str | None]]:
    """Each state with the action after it. It names only what the rule itself has set."""
    slots: dict[str, Feature] = {}
    loop, found, events = None, [], Tracker(domain, rule.events).applied
    states = (step.state for step in steps_of(events, domain))
    for event in events:
        name = event.get("name")
        if event["event"] == "action":
            state = next(states)
            found.append((Pattern(*state[:3], loop, frozenset(slots.items())), name))
        elif event["event"] == "active_loop":
            loop = name or NO_LOOP
        elif event["event"] == "slot" and name in domain.slots and domain.slots[name].steers:
            slots[name] = feature_of(domain.slots[name], event["value"])
    return found


def _keys(
    steps: Sequence[tuple[Pattern, str | None]], longest: int = 1000
) -> Iterator[tuple[Key, str]]:
    key: Key = ()
    for pattern, action in steps:
        key = () if pattern.action == ANYTHING else (*key, pattern)[-longest:]
        if key and action and key[-1].action:
            yield key, action
