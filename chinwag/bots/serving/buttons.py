"""A channel sends a short key for each button. The payload stays in the stored turn."""

import hashlib
import re

from chinwag.agent.store import SqlStore
from chinwag.config.phrasing import Phrases
from chinwag.records import Button, Conversation, Event, Turn

KEY = re.compile(r"(\d{1,9})\.(\d{1,4})\.(\w{12})\.\w{8}")


def keys_of(conversation: Conversation, turn: Turn) -> list[list[str]]:
    """For each reply."""
    keys = iter(_key(conversation, turn, at) for at in range(len(_buttons(turn))))
    return [[next(keys) for _ in reply.buttons] for reply in turn.replies]


def is_for(conversation: str, key: str) -> bool:
    """In a group, everybody sees everybody's buttons."""
    return bool((found := KEY.fullmatch(key)) and found[3] == _digest(conversation))


def meaning_of(press: Event, store: SqlStore, say: Phrases) -> Event | None:
    """The message that a press stands for once its turn has come. None for a double click.

    Its text is the key. If the task has moved on it gets a notice: an old Yes must not confirm
    new details.
    """
    number, at = map(int, press.text.split(".")[:2])
    turn = store.turn(press.conversation, number)
    latest = next(iter(store.history(press.conversation, last=1)), None)
    if latest and (latest.id or "").startswith(f"{press.text} "):
        return None
    is_current = turn and latest and (not turn.task or _stand(latest) == _stand(turn))
    is_its_own = turn and press.text == _key(store.load(press.conversation), turn, at)
    if turn and is_its_own and is_current and at < len(_buttons(turn)):
        return press.model_copy(update={"kind": "message", "text": _buttons(turn)[at].payload})
    return press.model_copy(update={"kind": "notice", "text": say("old_button")})


def _stand(turn: Turn) -> object:
    return turn.task, turn.state


def _buttons(turn: Turn) -> list[Button]:
    return [button for reply in turn.replies for button in reply.buttons]


def _key(conversation: Conversation, turn: Turn, at: int) -> str:
    """With the token, since an erased conversation's id and numbers are used again."""
    return f"{turn.number}.{at}.{_digest(conversation.id)}.{_digest(conversation.token)[:8]}"


def _digest(conversation: str) -> str:
    return hashlib.sha256(conversation.encode()).hexdigest()[:12]
