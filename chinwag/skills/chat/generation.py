"""Chat by generation, when no stored reply fits: a model drafts, guards drop, the ranker scores."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.models.generator import Draft
from chinwag.models.reader import shipped_reader
from chinwag.records import Message, Mode, Proposal, Reply
from chinwag.skills.chat.claims import fault_of, invents
from chinwag.skills.chat.drafting import drafter_of
from chinwag.skills.chat.fitness import Generated, fitness
from chinwag.skills.chat.history import CONTEXT_TURNS, chat_turns
from chinwag.skills.chat.ranking import Ranking
from chinwag.skills.chat.retrieval import Candidate
from chinwag.skills.chat.tone import tone_of

LONGEST = 400  # characters
ALIKE = 80  # out of 100
MAY_BE_BUSINESS = 0.5
TRUSTED_FLUENCY = 0.0  # for a server's model, which gives none
SENTENCE = re.compile(r".*?[.!?]+[\"')]?(?: |$)")
CHEER = re.compile(
    r"(?i)^(?:\w+\W+){0,4}?(great|wonderful|lovely|exciting|fantastic|awesome|congrat\w+|fun|nice)\b"
)


class Generation:
    name = "generation"
    mode: Mode = "chat"
    asked_below = 0.8

    def __init__(self, bot: Bot) -> None:
        self._drafter, self._say, self._name = drafter_of(bot), bot.shared(Phrases), bot.name
        self._ranking = bot.shared(Ranking)

    def propose(self, message: Message) -> list[Proposal]:
        return [
            Proposal(Reply(text=one.text), fitness(one.evidence), acts=("generate",), why=one.why)
            for one in self.candidates(message)
        ]

    def candidates(self, message: Message) -> list[Candidate]:
        if not self._drafter or _may_ask_about_the_business(message):
            return []
        # What was said to a task, such as a name or an address, stays on this machine.
        turns = chat_turns(message, self._say, after_task=not self._drafter.is_remote)
        drafts = map(_tidied, self._drafter.draft(turns, self._say("chat_instructions")))
        faults = {draft: self._fault_of(draft.text, turns, message) for draft in drafts}
        if not (kept := [draft for draft, fault in faults.items() if not fault]):
            return []
        dropped = [{"text": d.text, "fault": fault} for d, fault in faults.items() if fault]
        vectors = self._ranking.encoder.replies([draft.text for draft in kept])
        return [
            Candidate(
                draft.text,
                Generated(match.score, draft.fluency or TRUSTED_FLUENCY, len(draft.text.split())),
                match.why | {"dropped": dropped},
            )
            for draft, match in zip(
                kept, self._ranking.matches(turns[-CONTEXT_TURNS:], vectors), strict=True
            )
        ]

    def _fault_of(self, text: str, turns: Sequence[str], message: Message) -> str | None:
        if not 0 < len(text) <= LONGEST:
            return "length"
        if _repeats(text, message):
            return "repeated"
        if invents(text, " ".join([self._name, *turns])):
            return "invented"
        if CHEER.match(text) and tone_of(message) == "bad":
            return "cheerful"
        return fault_of(text)


def _may_ask_about_the_business(message: Message) -> bool:
    """Only the author's own answers may speak for it."""
    return shipped_reader().read("", message.text).cues["question"] >= MAY_BE_BUSINESS


def _tidied(draft: Draft) -> Draft:
    text = " ".join("".join(c for c in draft.text if c.isprintable() or c.isspace()).split())
    return draft._replace(text=text if draft.is_whole else "".join(SENTENCE.findall(text)).strip())


def _repeats(text: str, message: Message) -> bool:
    """A sentence of it has been said, by the bot, by the user or in the reply itself."""
    said = [
        one for exchange in message.conversation.recent for one in SENTENCE.findall(exchange.bot)
    ]
    said.append(message.text)
    for sentence in SENTENCE.findall(text) or [text]:
        if any(fuzz.ratio(sentence.strip().lower(), one.strip().lower()) >= ALIKE for one in said):
            return True
        said.append(sentence)
    return False
