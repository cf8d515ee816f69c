"""Not saying the same thing twice in a row."""

from collections.abc import Sequence

from chinwag.records import Message


def was_just_said(text: str, message: Message) -> bool:
    # A reply may have lost its closing question to an open task's, so look for how it starts.
    return any(text[:24] in exchange.bot for exchange in message.conversation.recent)


def freshest(texts: Sequence[str], message: Message) -> str:
    """One of `texts`, taking them in turn as the conversation goes on."""
    start = message.conversation.turns % len(texts)
    rotated = [*texts[start:], *texts[:start]]
    return next((text for text in rotated if not was_just_said(text, message)), rotated[0])
