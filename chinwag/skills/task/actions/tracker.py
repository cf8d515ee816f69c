"""A request as Rasa would send it to an action: the body of `POST /webhook`."""

from typing import Any

from chinwag.config.schema import Bot, Slot
from chinwag.records import Request
from chinwag.skills.task.actions.functions import slots_of

PROTOCOL_VERSION = "3.6.21"
REQUESTED_SLOT = "requested_slot"
SLOT_TYPES = {
    "choice": "categorical",
    "bool": "bool",
    "number": "float",
    "money": "float",
    "duration": "float",
}


def webhook_body(action: str, request: Request, bot: Bot, candidate: str | None) -> dict[str, Any]:
    """`candidate` is the slot to validate, if this is a validation."""
    sender, domain = request.message.conversation.id, _domain(bot)
    slots = dict.fromkeys(domain["slots"]) | slots_of(request, bot) | {REQUESTED_SLOT: candidate}
    latest = _parsed(request.message.text, request.task)
    latest["metadata"] = {"idempotency_key": request.key}
    events = _events(request, latest, slots, candidate)
    tracker = {
        "sender_id": sender,
        "slots": slots,
        "latest_message": latest,
        "latest_event_time": events[-1]["timestamp"],
        "followup_action": None,
        "paused": False,
        "events": events,
        "latest_input_channel": None,
        "active_loop": {"name": request.task} if candidate else {},
        "latest_action": {"action_name": request.task},
        "latest_action_name": request.task,
    }
    return {
        "next_action": action,
        "sender_id": sender,
        "tracker": tracker,
        "domain": domain,
        "version": PROTOCOL_VERSION,
    }


def _parsed(text: str, intent: str | None = None) -> dict[str, Any]:
    best = {"name": intent, "confidence": 1.0 if intent else 0.0}
    ranking = [best] if intent else []
    return {"text": text, "intent": best, "intent_ranking": ranking, "entities": []}


def _events(
    request: Request, latest: dict[str, Any], slots: dict[str, Any], candidate: str | None
) -> list[dict[str, Any]]:
    def event(kind: str, **fields: Any) -> dict[str, Any]:
        return {"event": kind, "timestamp": request.message.now.timestamp(), **fields}

    def heard(parsed: dict[str, Any]) -> list[dict[str, Any]]:
        user = event("user", text=parsed["text"], parse_data=parsed)
        return [
            event("action", name="action_listen"),
            user | {"metadata": parsed.get("metadata", {})},
        ]

    def filled(name: str) -> dict[str, Any]:
        return event("slot", name=name, value=slots[name])

    events = []
    for exchange in request.message.conversation.recent:
        events += [*heard(_parsed(exchange.user)), event("bot", text=exchange.bot, data={})]
    events += heard(latest)
    events += [filled(name) for name in slots if name != candidate and slots[name] is not None]
    # The SDK validates the unbroken run of slot events at the end, and no others.
    return [
        *events,
        event("action", name=request.task),
        *([filled(candidate)] if candidate else []),
    ]


def _domain(bot: Bot) -> dict[str, Any]:
    tasks = bot.tasks.values()
    return {
        "version": "3.1",
        "intents": list(bot.tasks),
        "entities": [],
        "slots": {name: _slot(slot) for task in tasks for name, slot in task.slots.items()},
        "forms": {name: {"required_slots": list(task.slots)} for name, task in bot.tasks.items()},
        "responses": {name: [{"text": text}] for name, text in bot.phrases.items()},
        "actions": [task.action for task in tasks if task.action],
    }


def _slot(slot: Slot) -> dict[str, Any]:
    kind = "list" if slot.many else SLOT_TYPES.get(slot.type, "text")
    return {"type": kind, "mappings": []} | ({"values": list(slot.values)} if slot.values else {})
