"""A channel sends a short key for each button. The payload stays in the stored turn."""

import hashlib
import re

from chinwag.agent.store import SqlStore
from chinwag.bots.channels.payloads import choices_of
from chinwag.config.phrasing import Phrases
from chinwag.records import Conversation, Event, Turn

KEY = re.compile(r"(\d{1,9})\.(\d{1,4})\.(\w{12})\.\w{8}")


def keys_of(conversation: Conversation, turn: Turn) -> tuple[list[list[str]], dict[str, str]]:
    """Those of each reply's buttons, and the key for each choice in a payload."""
    meanings = _meanings(turn)
    keys = [_key(conversation, turn, at) for at in range(len(meanings))]
    in_order = iter(keys)
    of_buttons = [[next(in_order) for _ in reply.buttons] for reply in turn.replies]
    return of_buttons, dict(zip(meanings, keys, strict=True))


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
    if turn and is_its_own and is_current and at < len(_meanings(turn)):
        return press.model_copy(update={"kind": "message", "text": _meanings(turn)[at]})
    return press.model_copy(update={"kind": "notice", "text": say("old_button")})


def _stand(turn: Turn) -> object:
    return turn.task, turn.state


def _meanings(turn: Turn) -> list[str]:
    pressed = [button.payload for reply in turn.replies for button in reply.buttons]
    return pressed + [choice for reply in turn.replies for choice in choices_of(reply)]


def _key(conversation: Conversation, turn: Turn, at: int) -> str:
    """With the token, since an erased conversation's id and numbers are used again."""
    return f"{turn.number}.{at}.{_digest(conversation.id)}.{_digest(conversation.token)[:8]}"


def _digest(conversation: str) -> str:
    return hashlib.sha256(conversation.encode()).hexdigest()[:12]
