"""What a message and a conversation's id must be, checked before any model sees them."""

import re

from chinwag.errors import InputError
from chinwag.records import Event

LONGEST_MESSAGE = 4096  # characters, as many as one Telegram message holds
LONGEST_ID = 256
UNDECODED = "\ufffd"  # stands for any bytes that were not UTF-8, so two such ids would be one
SURROGATE = re.compile("[\ud800-\udfff]")  # how Python carries bytes that are not UTF-8
UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff]")  # terminal escapes among them


def checked_event(event: Event) -> Event:
    checked_id(event.conversation)
    if event.id is not None:
        checked_id(event.id, "A message's id")
    if event.speaker is not None:
        checked_id(event.speaker, "A name")
    if event.clip is not None:
        return event
    if event.kind not in ("message", "staff") or (text := checked_text(event.text)) == event.text:
        return event
    return event.model_copy(update={"text": text})


def checked_text(text: str) -> str:
    """The message without control characters or surrounding space."""
    if len(text) > LONGEST_MESSAGE:
        raise InputError(
            f"That message has {len(text):,} characters, and the limit is {LONGEST_MESSAGE:,}."
        )
    if SURROGATE.search(text):
        raise InputError("That message is not valid UTF-8 text.")
    if not (cleaned := UNSEEN.sub("", text).strip()):
        raise InputError("That message is empty.")
    return cleaned


def checked_id(name: str, what: str = "A conversation's id") -> str:
    if not (0 < len(name) <= LONGEST_ID and name.isprintable()) or UNDECODED in name:
        raise InputError(f"{what} must be 1 to {LONGEST_ID} printable characters.")
    return name
