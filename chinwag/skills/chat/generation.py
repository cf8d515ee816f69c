"""Chat by generation, when no stored reply fits: a model drafts, guards drop, the ranker scores."""

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.knowledge.explanations.live import Explanations
from chinwag.models.generator import Draft
from chinwag.records import Message, Mode, Proposal, Reply
from chinwag.skills.chat.claims import fault_of
from chinwag.skills.chat.drafting import Drafter, drafter_of
from chinwag.skills.chat.explained import fittest_first
from chinwag.skills.chat.fitness import GOOD_ENOUGH, Candidate, traits
from chinwag.skills.chat.guards import (
    QUESTION,
    SENTENCE_END,
    asks_as_a_friend,
    is_cheerful,
    may_ask_about_the_business,
    misfit_of,
    repeats,
)
from chinwag.skills.chat.history import CONTEXT_TURNS, chat_turns, is_in_a_task
from chinwag.skills.chat.ranking import Ranking
from chinwag.skills.chat.tone import MAY_BE_BAD, SURELY_BAD, gloom_of, tones_of

DISCLAIMER = "I don't know"  # how every reply to a question on the business must begin
SYMPATHY = "I'm sorry"
LIVELY, LIVELY_AFTER_A_REMARK = 0.2, 0.7  # of the way to a full score
TWO_IN_ONE = 0.98  # its reply beats any stored one, but not the fixed answers
LONGEST = 400  # characters
TRUSTED_FLUENCY = 0.0  # for a model that the author chose, whose own fluency has no known scale


class Generation:
    name = "generation"
    mode: Mode = "chat"
    asked_below = 0.8

    def __init__(self, bot: Bot) -> None:
        self._drafter, self._say, self._bot = drafter_of(bot), bot.shared(Phrases), bot
        self._ranking, self._explanations = bot.shared(Ranking), bot.shared(Explanations)
        self._least = TWO_IN_ONE if bot.is_two_in_one else 0
        self.asked_below = max(self.asked_below, self._least)

    def propose(self, message: Message) -> list[Proposal]:
        return [
            Proposal(
                Reply(text=one.text),
                max(_score(one, message), self._least),
                acts=("generate",),
                why=one.why,
            )
            for one in self.candidates(message)
        ]

    def candidates(self, message: Message) -> list[Candidate]:
        # What goes astray in a task may be a name or an address, and the task should not wait.
        if not (drafter := self._drafter) or is_in_a_task(message, self._bot):
            return []
        is_business = may_ask_about_the_business(message) and not asks_as_a_friend(message)
        opening = DISCLAIMER if is_business else ""
        is_news = not (opening or QUESTION.search(message.text))
        gloom = gloom_of(message.turns, self._explanations) if is_news else 0
        if gloom >= SURELY_BAD and not drafter.is_remote:
            opening = SYMPATHY
        turns = chat_turns(message, self._say, with_tasks=not drafter.is_remote)
        drafts = drafter.draft(turns, self._instructions(turns, drafter), opening)
        tidied = [_tidied(one, message) for one in drafts]
        drafts = [
            one for at, one in enumerate(tidied) if all(one.text != o.text for o in tidied[:at])
        ]
        faults = {draft: self._fault_of(draft.text, turns, message) for draft in drafts}
        if gloom >= MAY_BE_BAD:
            faults |= {draft: "cheerful" for draft in drafts if is_cheerful(draft.text)}
        if not (kept := [draft for draft, fault in faults.items() if not fault]):
            return []
        dropped = [{"text": d.text, "fault": fault} for d, fault in faults.items() if fault]
        vectors = self._ranking.encoder.replies([draft.text for draft in kept])
        matches, found = self._ranking.matches(turns[-CONTEXT_TURNS:], vectors), []
        tones = tones_of(message)
        for draft, match in zip(kept, matches, strict=True):
            evidence = {
                "match": match.score,
                "fluency": draft.fluency if drafter.is_shipped else TRUSTED_FLUENCY,
                "weakest": draft.weakest / 5 if drafter.is_shipped else TRUSTED_FLUENCY,
                "brief": draft.is_brief,
                "likeliest": draft is drafts[0],
                **traits(draft.text, turns, tones),
            }
            found.append(
                Candidate(draft.text, "generated", evidence, match.why | {"dropped": dropped})
            )
        return fittest_first(found, turns, self._explanations)

    def _instructions(self, turns: tuple[str, ...], drafter: Drafter) -> str:
        """Only a server gets the guesses. A local model reads its instructions once."""
        asked = ("motivation", "reaction")
        guesses = (
            self._explanations.about(turns[-CONTEXT_TURNS:], asked) if drafter.is_remote else {}
        )
        hints = [self._say("chat_guesses", **guesses)] if guesses else []
        return "\n\n".join([self._say("chat_instructions"), *hints])

    def _fault_of(self, text: str, turns: tuple[str, ...], message: Message) -> str | None:
        if not 0 < len(text) <= LONGEST:
            return "length"
        return misfit_of(text, [self._bot.name, *turns], message) or fault_of(text)


def _score(candidate: Candidate, message: Message) -> float:
    """A remark alone is safer than one with a question, but two in a row let the chat die."""
    is_stalling = message.last_reply and "?" not in message.last_reply
    liveliness = LIVELY_AFTER_A_REMARK if is_stalling else LIVELY
    is_lively = candidate.text.endswith("?") and candidate.fitness >= GOOD_ENOUGH
    return candidate.fitness + is_lively * liveliness * (1 - candidate.fitness)


def _tidied(draft: Draft, message: Message) -> Draft:
    """On one line, and without a last sentence that was cut off or has been said before."""
    text = "".join(c for c in draft.text[: 2 * LONGEST] if c.isprintable() or c.isspace())
    *start, last = SENTENCE_END.split(" ".join(text.split()))
    is_spare = not draft.is_whole or (start and repeats(last, message))
    return draft._replace(text=" ".join(start if is_spare else [*start, last]))
