"""The reminders that a conversation is waiting for, which are stored with it."""

import logging
from collections.abc import Sequence
from datetime import datetime, tzinfo
from typing import Any

from chinwag.config.rasa.stories import Event

log = logging.getLogger(__name__)


def pending_after(
    pending: list[Event], events: Sequence[Event], zone: tzinfo | None
) -> list[Event]:
    """Each has its `due` on the bot's own clock. The soonest comes first."""
    for event in events:
        match event["event"]:
            case "reminder":
                others = [
                    one
                    for one in pending
                    if not one.get("name") or one["name"] != event.get("name")
                ]
                pending = others + _scheduled(event, zone)
            case "cancel_reminder":
                wanted = {
                    key: event[key] for key in ("name", "intent", "entities") if event.get(key)
                }
                pending = [
                    one for one in pending if any(one.get(k) != v for k, v in wanted.items())
                ]
            case "user" if not (event.get("metadata") or {}).get("is_external"):
                pending = [one for one in pending if not one.get("kill_on_user_msg", True)]
            case "restart":
                pending = []
    return sorted(pending, key=lambda one: str(one["due"]))


def external(intent: str, entities: Any) -> dict[str, Any]:
    """The parse of a message that nobody has sent."""
    if isinstance(entities, dict):
        entities = [{"entity": name, "value": value} for name, value in entities.items()]
    listed = (
        [one for one in entities if isinstance(one, dict)] if isinstance(entities, list) else []
    )
    listed = [one for one in listed if isinstance(one.get("entity"), str)]
    meant = {"name": intent, "confidence": 1.0}
    parsed = {"text": f"EXTERNAL: {intent}", "intent": meant, "intent_ranking": [meant]}
    return parsed | {"entities": listed, "metadata": {"is_external": True}}


def _scheduled(event: Event, zone: tzinfo | None) -> list[Event]:
    try:
        due = datetime.fromisoformat(event["date_time"]).astimezone(zone).replace(tzinfo=None)
    except (ValueError, OverflowError):
        log.error("A reminder was dropped: its date_time is not in ISO form.")
        return []
    return [event | {"due": due.isoformat()}]
