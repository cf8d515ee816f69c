"""A reply's `custom` and `attachment`, which its author writes in a channel's own terms."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from chinwag.records import Reply

Json = dict[str, Any]

SENT_BACK = ("value", "callback_data")  # by a button or a menu, in Slack and in Telegram
MAY_BE_ENCODED = ("blocks", "attachments", "reply_markup")


@dataclass(frozen=True)
class Payload:
    keys: Mapping[str, str]  # what to send in place of each of its choices
    quotes: Sequence[str]  # what may be the user's own words
    content: Any = None
    is_attachment: bool = False

    def escaped(self, text: str, escape: Callable[[str], str]) -> str:
        """The author's markup stays, and the user's words in it become plain."""
        risky = sorted((one for one in self.quotes if escape(one) != one), key=len, reverse=True)
        if not (risky := [re.escape(one) for one in risky if one.lower() in text.lower()]):
            return text
        return re.sub("|".join(risky), lambda found: escape(found[0]), text, flags=re.IGNORECASE)


def customs_of(reply: Reply) -> list[Json]:
    """A list stands for several messages."""
    written = reply.custom if isinstance(reply.custom, list) else [reply.custom]
    return [_decoded(one) for one in written if one and isinstance(one, dict)]


def choices_of(reply: Reply) -> list[str]:
    """Whatever its payloads' buttons and menus could send back."""
    leaves = _leaves([customs_of(reply), reply.attachment])
    return [str(value) for name, value in leaves if name in SENT_BACK]


def quotes_in(said: Any) -> list[str]:
    """Each text in this JSON, whole and by words. A lone `*` would match the author's own."""
    texts = [value.strip() for _, value in _leaves(said) if isinstance(value, str)]
    pieces = {piece for text in texts for piece in (text, *text.split())}
    return [piece for piece in pieces if any(map(str.isalnum, piece))]


def _decoded(custom: Json) -> Json:
    """Both services take these as JSON in a string too."""
    decoded = dict(custom)
    for name in (name for name in MAY_BE_ENCODED if isinstance(custom.get(name), str)):
        with suppress(ValueError, RecursionError):
            decoded[name] = json.loads(custom[name])
    return decoded


def _leaves(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for key in sorted(value):  # a store need not keep their order
            yield from _leaves(value[key], key)
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, name)
    elif value is not None:
        yield name, value
