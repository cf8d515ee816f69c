"""Whether a message brings good news or bad."""

from chinwag.models.encoder import shipped_encoder
from chinwag.records import Message

SURE = 0.8


def tone_of(message: Message) -> str:
    tone, certainty = shipped_encoder("router").classify(message.turns, "tone")
    return tone if certainty >= SURE else "neutral"
