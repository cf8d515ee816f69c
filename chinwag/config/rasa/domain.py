"""A Rasa domain: its intents, entities, slots, forms, responses and actions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import Field

from chinwag.config.rasa.documents import Findings, Part, items, key_in, mapping, mistake
from chinwag.config.schema import Texts

KEYS = ("intents", "entities", "slots", "forms", "actions", "responses", "session_config")
OTHER_KEYS = ("version", "config", "e2e_actions", "templates")
REQUESTED_SLOT, SESSION_METADATA = "requested_slot", "session_started_metadata"
BUILT_IN_INTENTS = ("restart", "back", "session_start", "out_of_scope", "nlu_fallback")
KNOWLEDGE_BASE_SLOTS = ("listed_objects", "last_object", "last_object_type")
SLOT_TYPES = ("text", "bool", "categorical", "float", "list", "any")
SENT = ("text", "buttons", "quick_replies", "image", "custom", "attachment", "elements")


class Condition(Part):
    active_loop: str | None = None
    requested_slot: str | None = None


class SlotMapping(Part):
    type: Literal["from_entity", "from_text", "from_intent", "from_trigger_intent", "custom"]
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    intent: Texts = Field(default_factory=list)
    not_intent: Texts = Field(default_factory=list)
    value: Any = None
    action: str | None = None
    conditions: list[Condition] | None = None

    def takes(self, entity: dict[str, Any]) -> bool:
        wanted = (self.entity, self.role, self.group)
        found = (entity.get("entity"), entity.get("role"), entity.get("group"))
        return self.type == "from_entity" and wanted == found


class Slot(Part):
    type: str = "any"
    initial_value: Any = None
    influence_conversation: bool | None = None
    values: list[Any] = Field(default_factory=list)
    min_value: float = 0
    max_value: float = 1
    mappings: list[SlotMapping] | None = None
    auto_fill: bool = True
    value_reset_delay: Any = None

    @property
    def steers(self) -> bool:
        return self.type != "any" and self.influence_conversation is not False


class Form(Part):
    required_slots: list[str] = Field(default_factory=list)
    ignored_intents: Texts = Field(default_factory=list)


class Intent(Part):
    use_entities: bool | list[str] | None = True
    ignore_entities: Texts = Field(default_factory=list)
    is_retrieval_intent: bool = False
    used_entities: list[str] | None = None


class Entity(Part):
    roles: Texts = Field(default_factory=list)
    groups: Texts = Field(default_factory=list)
    influence_conversation: bool = True


class SlotIs(Part):
    type: str = "slot"
    name: str
    value: Any = None


class Variation(Part):
    text: str | None = None
    buttons: list[dict[str, Any]] | None = None
    quick_replies: list[dict[str, Any]] | None = None
    image: str | None = None
    custom: Any = None
    attachment: Any = None
    elements: list[dict[str, Any]] | None = None
    channel: str | None = None
    condition: list[SlotIs] | None = None
    id: str | None = None
    metadata: Any = None


class Session(Part):
    session_expiration_time: float = 60  # minutes, or 0 for never
    carry_over_slots_to_new_session: bool = True


@dataclass
class Domain:
    """Of two files that define one name, the first holds."""

    intents: dict[str, Intent] = field(default_factory=dict)
    entities: dict[str, Entity] = field(default_factory=dict)
    slots: dict[str, Slot] = field(default_factory=dict)
    forms: dict[str, Form] = field(default_factory=dict)
    responses: dict[str, list[Variation]] = field(default_factory=dict)
    actions: dict[str, None] = field(default_factory=dict)
    session: Session | None = None

    def add(self, document: dict[str, Any], findings: Findings) -> None:
        findings.note_unknown(document, [*KEYS, *OTHER_KEYS])

        def define(known: dict[str, Any], name: str, value: Any) -> None:
            if known.setdefault(name, value) != value:
                findings.note(name, f"`{name}` is defined twice, and this one is ignored.")

        for key, model, known in (
            ("intents", Intent, self.intents),
            ("entities", Entity, self.entities),
        ):
            for name, raw in _named(document, key):
                with findings.catching():
                    define(known, name, findings.parsed(model, raw, name))
        for name, raw in mapping(document, "slots").items():
            with findings.catching():
                define(self.slots, name, _slot(name, raw, findings))
        for name, raw in _named(document, "forms"):
            with findings.catching():
                define(self.forms, name, self._form(name, raw, findings))
        for name, variations in responses_in(document, findings).items():
            define(self.responses, name, variations)
        self.actions |= dict.fromkeys(name for name, _ in _named(document, "actions"))
        if raw := document.get("session_config"):
            session = findings.parsed(Session, raw, raw)
            if self.session and session != self.session:
                findings.note(raw, "`session_config` is defined twice, and this one is ignored.")
            self.session = self.session or session

    def complete(self) -> None:
        """Adds what every domain has. A slot without mappings fills as it did in Rasa 2."""
        for name in BUILT_IN_INTENTS:
            self.intents.setdefault(name, Intent())
        for name, slot in self.slots.items():
            if slot.mappings is None:
                own = [SlotMapping(type="from_entity", entity=name)]
                own *= slot.auto_fill and name in self.entities
                self.slots[name] = slot.model_copy(update={"mappings": [*self._old(name), *own]})
        self.actions |= dict.fromkeys(self.extractors)
        hidden = [REQUESTED_SLOT] * bool(self.forms) + [SESSION_METADATA]
        if "action_query_knowledge_base" in self.actions:
            hidden += [f"knowledge_base_{name}" for name in KNOWLEDGE_BASE_SLOTS]
        self.slots |= {name: Slot(mappings=[]) for name in hidden if name not in self.slots}

    @property
    def extractors(self) -> list[str]:
        """The actions of custom mappings."""
        mappings = (one for slot in self.slots.values() for one in slot.mappings or ())
        return [one.action for one in mappings if one.type == "custom" and one.action]

    def as_json(self) -> dict[str, Any]:
        """As an action server gets it."""

        def plain(part: Part) -> dict[str, Any]:
            return part.model_dump(exclude_unset=True)

        def listed(parts: dict[str, Any]) -> list[Any]:
            return [{name: plain(one)} if plain(one) else name for name, one in parts.items()]

        return {
            "version": "3.1",
            "intents": listed(dict(sorted(self.intents.items()))),
            "entities": listed(self.entities),
            "slots": {name: {"type": one.type} | plain(one) for name, one in self.slots.items()},
            "forms": {
                name: one.model_dump(include={*Form.model_fields})
                for name, one in self.forms.items()
            },
            "responses": {name: [*map(plain, some)] for name, some in self.responses.items()},
            "actions": [*self.actions],
            "session_config": (self.session or Session()).model_dump(),
        }

    def _form(self, name: str, raw: Any, findings: Findings) -> Form:
        """Rasa 2 listed each slot's mappings under the form."""
        if isinstance(raw, dict) and raw and not raw.keys() & Form.model_fields.keys():
            raw = {"required_slots": raw}
        if not (isinstance(raw, dict) and isinstance(slots := raw.get("required_slots"), dict)):
            return findings.parsed(Form, raw, name)
        old = {
            slot: [findings.parsed(SlotMapping, one, slot) for one in items(slots, slot)]
            for slot in slots
        }
        form = findings.parsed(Form, raw | {"required_slots": [*slots]}, name)
        return form.model_copy(update={"old_mappings": old})

    def _old(self, slot: str) -> Iterator[SlotMapping]:
        for name, form in self.forms.items():
            for old in getattr(form, "old_mappings", {}).get(slot, []):
                is_asked = old.type not in ("from_entity", "from_trigger_intent")
                when = Condition(active_loop=name, requested_slot=slot if is_asked else None)
                yield old.model_copy(update={"conditions": [when]})


def responses_in(document: dict[str, Any], findings: Findings) -> dict[str, list[Variation]]:
    raw, found = mapping(document, "templates") | mapping(document, "responses"), {}
    for name in raw:
        with findings.catching():
            written = [{"text": one} if isinstance(one, str) else one for one in items(raw, name)]
            found[name] = [findings.parsed(Variation, one, name) for one in written]
    return found


def _named(document: dict[str, Any], key: str) -> Iterator[tuple[str, Any]]:
    """The items of a list of names, any of which may have settings."""
    is_mapping = isinstance(document.get(key), dict)
    for item in [document[key]] if is_mapping else items(document, key):
        if isinstance(item, dict):
            yield from item.items()
        elif isinstance(item, list) or item is None:
            raise mistake([item, key_in(document, key)], f"each item of `{key}` should be a name.")
        else:
            yield (item if isinstance(item, str) else str(item)), None


def _slot(name: str, raw: Any, findings: Findings) -> Slot:
    slot = findings.parsed(Slot, raw, name)
    for one in items(raw or {}, "mappings"):
        findings.note_unknown(one, [*SlotMapping.model_fields])
        for condition in items(one, "conditions"):
            findings.note_unknown(condition, [*Condition.model_fields])
    if built_in := re.fullmatch(r"rasa\.[\w.]+\.(\w+?)(?:ean)?Slot", slot.type):
        slot = slot.model_copy(update={"type": built_in[1].lower()})
    if slot.type == "float" and slot.min_value >= slot.max_value:
        raise mistake(name, f"`{name}` needs a min_value below its max_value.")
    if slot.type not in (*SLOT_TYPES, "unfeaturized"):
        findings.note(name, f"the slot type {slot.type} is your own, so `{name}` steers nothing.")
    return slot if slot.type in SLOT_TYPES else slot.model_copy(update={"type": "any"})
