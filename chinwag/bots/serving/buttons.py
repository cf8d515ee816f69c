"""A channel sends a short key for each button. The payload stays in the stored turn."""

import hashlib
import re

from chinwag.agent.store import SqlStore
from chinwag.records import Button, Turn

KEY = re.compile(r"(\d{1,9})\.(\d{1,4})\.(\w{12})")


def keys_of(conversation: str, turn: Turn) -> list[list[str]]:
    """For each reply."""
    keys = iter(_key(conversation, turn, at) for at in range(len(_buttons(turn))))
    return [[next(keys) for _ in reply.buttons] for reply in turn.replies]


def is_for(conversation: str, key: str) -> bool:
    """In a group, everybody sees everybody's buttons."""
    return bool((found := KEY.fullmatch(key)) and found[3] == _digest(conversation))


def payload_of(store: SqlStore, conversation: str, key: str) -> str | None:
    """None if the task has moved on: an old Yes must not confirm new details."""
    number, at, _ = key.split(".")
    turn = store.turn(conversation, int(number))
    if not turn or int(at) >= len(_buttons(turn)):
        return None
    later = store.history(conversation, last=1, after=turn.number)
    if turn.task and later and (later[0].task, later[0].state) != (turn.task, turn.state):
        return None
    return _buttons(turn)[int(at)].payload


def _buttons(turn: Turn) -> list[Button]:
    return [button for reply in turn.replies for button in reply.buttons]


def _key(conversation: str, turn: Turn, at: int) -> str:
    return f"{turn.number}.{at}.{_digest(conversation)}"


def _digest(conversation: str) -> str:
    return hashlib.sha256(conversation.encode()).hexdigest()[:12]
