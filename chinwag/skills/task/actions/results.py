"""Whatever an action returns, as a result in JSON.

By now the action has had its effect, so an odd value is mended or dropped: an error would invite
a second run.
"""

import logging
import math
import traceback
from collections.abc import Collection, Mapping
from dataclasses import is_dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from chinwag.errors import ChinwagError
from chinwag.records import Reply

REPLIES = "replies"
MAX_DEPTH = 50

log = logging.getLogger(__name__)


class ActionError(ChinwagError):
    """An action failed and may be tried again. The message is for the log, and holds no values."""


class UnsentError(ActionError):
    """Its request never left this machine, or never reached the server."""


def as_result(returned: Any) -> dict[str, Any]:
    if returned is False:
        raise ActionError("it returned False")
    if returned is None or returned is True:
        return {}
    value = json_safe({REPLIES: returned} if isinstance(returned, str | Reply) else returned)
    if not isinstance(value, dict):
        return {"items" if isinstance(value, list) else "value": value}
    messages = value.pop(REPLIES, None)
    replies = [_reply(one) for one in (messages if isinstance(messages, list) else [messages])]
    return value | {REPLIES: list(filter(None, replies))} if any(replies) else value


def _reply(message: Any) -> dict[str, Any] | None:
    if not message:
        return None
    fields = message if isinstance(message, dict) else {"text": message}
    given = {name: value for name, value in fields.items() if name in Reply.model_fields and value}
    if isinstance(given.get("buttons"), list):
        given["buttons"] = [_button(button) for button in given["buttons"]]
    try:
        return Reply.model_validate({"text": ""} | given).model_dump() if given else None
    except ValidationError as error:
        log.warning("An action's reply was dropped: bad `%s`.", error.errors()[0]["loc"][0])
        return None


def _button(button: Any) -> dict[str, str]:
    fields = button if isinstance(button, dict) else {"title": button}
    title = str(fields.get("title", ""))
    return {"title": title, "payload": str(fields.get("payload") or title)}


def json_safe(value: Any, parents: tuple[int, ...] = ()) -> Any:
    """Dates, times, durations and amounts take the form that they have in slots."""
    path = (*parents, id(value))
    match value:
        case _ if id(value) in parents or len(path) > MAX_DEPTH:
            return None
        case Enum():
            return json_safe(value.value, path)
        case None | int():
            return value
        case str():
            return value.encode(errors="replace").decode()  # no store takes half a surrogate pair
        case bytes():
            return value.decode(errors="replace")
        case float():
            return value if math.isfinite(value) else None
        case Decimal():
            return _number(value) if value.is_finite() else None
        case timedelta():
            return _number(value / timedelta(minutes=1))
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case date():
            return value.isoformat()
        case BaseModel():
            return json_safe(value.model_dump(), path)
        case _ if hasattr(value, "tolist"):  # numpy's arrays and numbers
            return json_safe(value.tolist(), path)
        case _ if isinstance(value, Mapping) or hasattr(value, "keys"):  # or a database's row
            return {str(json_safe(k)): json_safe(v, path) for k, v in dict(value).items()}
        case Collection():
            return [json_safe(item, path) for item in value]
        case _ if is_dataclass(value) and hasattr(value, "__dict__"):
            return json_safe(vars(value), path)
    return json_safe(to_jsonable_python(value, fallback=str), path)


def _number(number: Decimal | float) -> int | float:
    return int(number) if number == int(number) else float(number)


def as_choices(result: Mapping[str, Any]) -> list[str]:
    """The one list in a result or, if it has none, the titles of its buttons."""
    lists = [value for key, value in result.items() if key != REPLIES and isinstance(value, list)]
    titles = [button["title"] for reply in result.get(REPLIES, []) for button in reply["buttons"]]
    lists = lists or ([titles] if titles else [])
    if len(lists) != 1 or not all(isinstance(value, str | int | float) for value in lists[0]):
        raise ActionError("it must return one list of texts or numbers")
    return list(dict.fromkeys(map(str, lists[0])))


def log_failure(action: str, error: Exception, has_secrets: bool) -> None:
    """An exception's text can quote the user, and spell a secret in any way."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}:{place.lineno}"
    full, brief = (
        f"The action {action} failed: {cause} at {where}"
        for cause in (repr(error), type(error).__name__)
    )
    said = brief if has_secrets else full
    log.error("%s", said, extra={"without_text": said if isinstance(error, ActionError) else brief})
