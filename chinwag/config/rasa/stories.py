"""Stories and rules as the events that they stand for, with `or` and checkpoints spelt out."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import prod
from typing import Any

from chinwag.config.rasa.documents import Findings, items, mistake
from chinwag.config.rasa.domain import Domain
from chinwag.config.rasa.examples import unannotated
from chinwag.config.rasa.payloads import payload_of

LISTEN, ANYTHING = "action_listen", "..."
SAID = "said: "  # begins the intent of a story's own words
MOST_BRANCHES = 500  # of one story's `or` steps
MOST_WAYS_IN = 100  # to a story that begins at a checkpoint
MOST_VISITS = 2
FILLED = {"text": "filled", "list": ["filled"]}
ITS_OWN = ("steps", "metadata", "condition", "conversation_start", "wait_for_user_input")

Event = dict[str, Any]


@dataclass(frozen=True)
class Story:
    name: str
    events: list[Event]

    def __post_init__(self) -> None:
        """One may say that the bot listens, where that is understood anyway."""
        pairs = pairwise([None, *self.events])
        self.events[:] = [
            event for last, event in pairs if event and not last == event == action(LISTEN)
        ]


@dataclass
class _Block:
    """The steps between checkpoints. A step has alternatives, each of which has events."""

    name: str
    starts: dict[str, dict[str, Any]] = field(default_factory=dict)  # with the slots they ask for
    steps: list[list[list[Event]]] = field(default_factory=list)
    ends: list[str] = field(default_factory=list)

    def branches(self) -> Iterator[list[Event]]:
        """Where there are too many, enough of them to take every alternative."""
        ways: Any = product(*self.steps)
        if prod(map(len, self.steps)) > MOST_BRANCHES:
            widest = max(map(len, self.steps))
            ways = ([step[at % len(step)] for step in self.steps] for at in range(widest))
        return ([event for events in way for event in events] for way in ways)


def action(name: str) -> Event:
    return {"event": "action", "name": name}


class Stories:
    """Gathers them from any number of files."""

    def __init__(self, domain: Domain, findings: Findings) -> None:
        self._domain, self._findings = domain, findings
        self._blocks: list[_Block] = []
        self.rules: list[Story] = []
        self.said: list[tuple[str, str]] = []  # the users' texts that have no intent, annotated
        self.named: dict[str, list[str]] = {"action": [], "intent": [], "slot": [], "bot": []}

    def add(self, document: dict[str, Any]) -> None:
        for kind, key in (("story", "stories"), ("rule", "rules")):
            for raw in items(document, key):
                with self._findings.catching():
                    self._add_one(kind, raw, [raw, document])

    def stories(self) -> list[Story]:
        """Every way from a conversation's start, through the checkpoints."""
        found, ways_in = [], Counter[int]()
        waiting = deque[tuple[Story, int, tuple[int, ...]]](
            (Story("", []), at, (at,)) for at, one in enumerate(self._blocks) if not one.starts
        )
        while waiting:
            before, at, path = waiting.popleft()
            block = self._blocks[at]
            for branch in block.branches():
                name = before.name if before.name.endswith(block.name) else block.name
                story = Story(name, before.events + branch)
                onwards = [
                    other
                    for other, later in enumerate(self._blocks if block.ends else ())
                    if _leads_to(block, story, later)
                    and path.count(other) < MOST_VISITS
                    and ways_in[other] < MOST_WAYS_IN
                ]
                ways_in.update(onwards)
                waiting.extend((story, other, (*path, other)) for other in onwards)
                if not onwards:
                    found.append(
                        Story(story.name, story.events + [action(LISTEN)] * (not block.ends))
                    )
        for at, block in enumerate(self._blocks):
            if ways_in[at] >= MOST_WAYS_IN or prod(map(len, block.steps)) > MOST_BRANCHES:
                self._findings.note(block.name, "this has so many paths that only some are learnt.")
            if block.starts and not ways_in[at] and block.steps:
                self._findings.note([*block.starts], "no story leads to this checkpoint.")
        return found

    def _add_one(self, kind: str, raw: Any, place: Any) -> None:
        if not isinstance(raw, dict):
            raise mistake(place, f"this should be a {kind}, with `{kind}` and `steps`.")
        self._findings.note_unknown(raw, [kind, *ITS_OWN])
        name = raw[kind] if isinstance(raw.get(kind), str) else next(iter(raw), kind)
        if not (steps := items(raw, "steps")):
            self._findings.note(place, f"this {kind} has no steps.")
        elif kind == "story":
            self._blocks += self._blocks_of(name, steps)
        else:
            self._add_rule(name, raw, steps)

    def _add_rule(self, name: str, raw: dict[str, Any], steps: list[Any]) -> None:
        start = [[[action(ANYTHING)]]] * (not raw.get("conversation_start"))
        end = [[[action(ANYTHING)]]] * (raw.get("wait_for_user_input") is False)
        conditions, own = (
            [self._step(one, name) for one in some] for some in (items(raw, "condition"), steps)
        )
        whole = _Block(name, steps=[*conditions, *start, *own, *end, [[action(LISTEN)]]])
        self.rules += [Story(name, events) for events in whole.branches()]

    def _blocks_of(self, name: str, steps: list[Any]) -> list[_Block]:
        blocks = [_Block(name)]
        for step in steps:
            block = blocks[-1]
            if isinstance(step, dict) and (checkpoint := step.get("checkpoint")) is not None:
                if block.steps:
                    block.ends.append(checkpoint)
                else:
                    block.starts[checkpoint] = {e["name"]: e["value"] for e in self._slots(step)}
                continue
            if block.ends:
                blocks.append(block := _Block(name, {end: {} for end in block.ends}))
            block.steps.append(self._step(step, name))
        return blocks

    def _step(self, step: Any, story: str) -> list[list[Event]]:
        if not isinstance(step, dict):
            raise mistake([step, story], "a step should be like `intent: greet` or `action: NAME`.")
        if "intent" in step or "user" in step:
            return [self._message(step)]
        if "or" in step:
            ways = [way for one in items(step, "or") for way in self._step(one, story)]
            return [part for way in ways for part in _apart(way)] or [[]]
        for kind in ("action", "bot"):
            if kind in step:
                self.named[kind].append(name := _name(step, kind))
                return [[action(name)]]
        if "slot_was_set" in step:
            return [self._slots(step)]
        if "active_loop" in step:
            name = step["active_loop"] and _name(step, "active_loop")
            return [[{"event": "active_loop", "name": name}]]
        self._findings.note_unknown(step, ["metadata"])
        return [[]]

    def _message(self, step: dict[str, Any]) -> list[Event]:
        line = _name(step, "user") if step.get("user") else ""
        text, entities = unannotated(line.strip()) if line else (None, _entities(step))
        payload = payload_of(text or "", self._domain)
        intent = _name(step, "intent") if step.get("intent") is not None else None
        self.named["intent"] += [intent] if intent else []
        if payload:
            intent, entities = intent or payload["intent"]["name"], payload["entities"]
        elif not intent and not text:
            raise mistake(step, "this step needs an `intent`, or the user's words.")
        elif not intent:
            self.said.append((line.strip(), intent := f"{SAID}{text}".replace("/", " ")))
        name, _, answer = intent.strip().removeprefix("/").partition("/")
        meant = {"name": name, "confidence": 1.0}
        meant |= {"full_retrieval_intent_name": f"{name}/{answer}"} if answer else {}
        parsed = {"text": text, "intent": meant, "entities": entities}
        said = {"event": "user", "text": text, "parse_data": parsed}
        return [action(LISTEN), said, *self._filled_by(entities)]

    def _filled_by(self, entities: Sequence[Event]) -> Iterator[Event]:
        """A story need not say that an entity fills its slot, unless that happens in a form."""
        for name, slot in self._domain.slots.items() if entities else ():
            for one in slot.mappings or ():
                values = [entity["value"] for entity in entities if one.takes(entity)]
                if values and not (one.conditions and one.conditions[0].active_loop):
                    value = values if slot.type == "list" else values[-1]
                    yield {"event": "slot", "name": name, "value": value}

    def _slots(self, step: dict[str, Any]) -> list[Event]:
        pairs: list[tuple[str, Any]] = []
        for item in items(step, "slot_was_set"):
            slot = self._domain.slots.get(item) if isinstance(item, str) else None
            bare = {
                item if isinstance(item, str) else str(item): FILLED.get(slot.type if slot else "")
            }
            pairs += (item if isinstance(item, dict) else bare).items()
        self.named["slot"] += [name for name, _ in pairs]
        return [{"event": "slot", "name": name, "value": value} for name, value in pairs]


def _name(step: dict[str, Any], key: str) -> str:
    if isinstance(name := step[key], dict | list) or name is None:
        raise mistake(step, f"`{key}` should be followed by a name or by words.")
    return name if isinstance(name, str) else str(name)


def _entities(step: dict[str, Any]) -> list[Event]:
    found = []
    for item in items(step, "entities"):
        written = dict(item) if isinstance(item, dict) else {str(item): ""}
        labels = {key: written.pop(key) for key in ("role", "group") if key in written}
        if written.keys() == {"entity", "value"}:
            written = {written["entity"]: written["value"]}
        found += [{"entity": name, "value": value, **labels} for name, value in written.items()]
    return found


def _apart(way: list[Event]) -> list[list[Event]]:
    """In an `or`, each slot is an alternative of its own."""
    return [[event] for event in way] if all(e["event"] == "slot" for e in way) else [way]


def _leads_to(block: _Block, story: Story, later: _Block) -> bool:
    if not (wanted := [later.starts[end] for end in block.ends if end in later.starts]):
        return False
    slots = {event["name"]: event["value"] for event in story.events if event["event"] == "slot"}
    return any(all(slots.get(name) == value for name, value in one.items()) for one in wanted)
