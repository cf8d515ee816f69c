"""Chat by retrieval. When nothing fits well enough, it says so and invites more."""

import re
from collections.abc import Sequence

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.models.encoder import shipped_encoder
from chinwag.records import Message, Mode, Proposal, Reply
from chinwag.skills.chat.fitness import Fitness
from chinwag.skills.chat.repository import Entry, Repository, entries_of
from chinwag.skills.chat.variety import freshest, was_just_said

GOOD_ENOUGH = 0.6
SURE_OF_TONE = 0.8
SEARCHED = 12
PROPOSED = 5
QUESTION = re.compile(r"\?\s*$|^(who|why|whats|what's|which|do you|have you|can you)\b", re.I)


class Retrieval:
    name = "retrieval"
    mode: Mode = "chat"

    def __init__(self, bot: Bot) -> None:
        self._tones = shipped_encoder("router")
        entries, self._chats, self._say = entries_of(bot), bot.chat.enabled, bot.shared(Phrases)
        self._repository = Repository(entries, shipped_encoder("ranker")) if entries else None
        self.fitness = Fitness(entries)

    def propose(self, message: Message) -> list[Proposal]:
        if not self._chats:
            return []
        tone, certainty = self._tones.classify(message.turns, "tone")
        tone = tone if certainty >= SURE_OF_TONE else "neutral"
        proposals = [
            Proposal(Reply(text=entry.text), self.fitness.chance(evidence), acts=("chat",))
            for entry, evidence in self.candidates(message.turns)
            if {tone, entry.tone} != {"bad", "good"} and not was_just_said(entry.text, message)
        ]
        kind = "question" if QUESTION.search(message.text) else tone
        invitation = Reply(text=freshest(self._say(f"invite_{kind}").splitlines(), message))
        return [*proposals[:PROPOSED], Proposal(invitation, GOOD_ENOUGH, acts=("invite",))]

    def candidates(self, turns: Sequence[str]) -> list[tuple[Entry, tuple[float, ...]]]:
        """The nearest replies with the evidence for each, the fittest first."""
        tone, _ = self._tones.classify(turns, "tone")
        nearest = self._repository.search(turns[-2:], SEARCHED) if self._repository else []
        found = [
            (entry, self.fitness.evidence(turns[-1], tone, entry, near)) for entry, near in nearest
        ]
        return sorted(found, key=lambda candidate: -self.fitness.chance(candidate[1]))
