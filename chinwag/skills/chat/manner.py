"""Lets the way that a message was said count in the choice of a chat reply."""

import re
from collections.abc import Sequence
from statistics import fmean

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.records import Message, Mode, Proposal, Reply, Speech
from chinwag.skills.chat.variety import freshest

WEIGHT = 0.15  # enough to settle a close call
APPRAISAL = re.compile(
    r"(?i)((oh|ah|well|yeah|wow)\W+)*"
    r"((that|it|this|i|everything)('s|'m| is| am| was| sounds) |sounds |how )?"
    r"((just|really|so|very|all|absolutely) )*(great|good|fine|wonderful|lovely|fantastic|brilliant"
    r"|perfect|awesome|amazing|excellent|terrific|marvell?ous|happy)( news)?[.!]*"
)
# Wrongly telling somebody that they sound low costs more than missing it.
HANDICAPS = {"sounds_flat": 0.08, "sounds_calm": 0.0, "sounds_plain": 0.0, "sounds_glad": 0.0}
ABOVE_SMALL_TALK = 2.2  # and, with half the fit, below any reply that a task is sure of


def voice_terms(speech: Speech, replies: Sequence[str]) -> list[float]:
    """What to add to each reply's score. They average zero, so chat gains nothing on a task."""
    fits = [float(fit) for fit in speech.fit(replies)] if replies else []
    return [WEIGHT * (fit - fmean(fits)) for fit in fits]


class MannerOfSpeaking:
    """Words such as "that's great" say little but for their tone, so it answers the tone."""

    name = "manner"
    mode: Mode = "chat"

    def __init__(self, bot: Bot) -> None:
        self._chats, self._say = bot.chat.enabled, bot.shared(Phrases)

    def propose(self, message: Message) -> list[Proposal]:
        if not (message.speech and self._chats and APPRAISAL.fullmatch(message.text)):
            return []
        return [
            Proposal(
                Reply(text=freshest(lines, message)),
                ABOVE_SMALL_TALK + (fmean(message.speech.fit(lines)) - handicap) / 2,
                acts=("manner",),
            )
            for phrase, handicap in HANDICAPS.items()
            if (lines := self._say(phrase).splitlines())
        ]
