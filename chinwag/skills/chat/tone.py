"""Whether a message brings good news or bad."""

from chinwag.models.encoder import shipped_encoder
from chinwag.records import Message

SURE = 0.8


def tones_of(message: Message) -> dict[str, float]:
    return shipped_encoder("router").chances(message.turns, "tone")


def tone_of(message: Message) -> str:
    return next((tone for tone, chance in tones_of(message).items() if chance >= SURE), "neutral")
