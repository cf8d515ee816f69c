"""Lets the way that a message was said count in the choice of a chat reply."""

from collections.abc import Sequence

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.models.encoder import shipped_encoder
from chinwag.records import Message, Mode, Proposal, Reply, Speech
from chinwag.skills.chat.guards import QUESTION
from chinwag.skills.chat.variety import was_just_said

WEIGHT = 0.15  # enough to settle a close call
CONTENTED = ("acknowledge", "doing_fine", "compliment", "good_news", "user_happy")
BRIEF = 8  # words
PLAIN = ("Okay, understood. What would you like to talk about next?", "All right, go ahead.")
MARKED = 0.1  # how much better than a plain reply one must fit
ABOVE_SMALL_TALK = 2.0


def voice_terms(speech: Speech, replies: Sequence[str]) -> list[float]:
    """What to add to each reply's score. They average zero, so chat gains nothing on a task."""
    fits = speech.fit(replies) if replies else []
    return [WEIGHT * (float(fit) - sum(map(float, fits)) / len(fits)) for fit in fits]


class MannerOfSpeaking:
    """Words such as "that's great" say little but for their tone, so it answers the tone."""

    name = "manner"
    mode: Mode = "chat"

    def __init__(self, bot: Bot) -> None:
        self._chats, self._say = bot.chat.enabled, bot.shared(Phrases)

    def propose(self, message: Message) -> list[Proposal]:
        if not (message.speech and self._chats and _is_contented(message)):
            return []
        lines = [*self._say("sounds_flat").splitlines(), *self._say("sounds_glad").splitlines()]
        fits = [float(fit) for fit in message.speech.fit([*lines, *PLAIN])]
        least = max(fits[len(lines) :]) + MARKED
        return [
            Proposal(Reply(text=line), ABOVE_SMALL_TALK + fit, acts=("manner",))
            for line, fit in zip(lines, fits, strict=False)
            if fit > least and not was_just_said(line, message)
        ]


def _is_contented(message: Message) -> bool:
    if len(message.text.split()) > BRIEF or QUESTION.search(message.text):
        return False
    chances = shipped_encoder("router").chances(message.turns, "intent")
    return sum(chances.get(intent, 0) for intent in CONTENTED) >= 0.5
