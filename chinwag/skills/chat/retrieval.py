"""Chat by retrieval. When nothing fits well enough, it says so and invites more."""

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.knowledge.explanations.live import Explanations
from chinwag.records import Message, Mode, Proposal, Reply
from chinwag.skills.chat.explained import fittest_first
from chinwag.skills.chat.fitness import GOOD_ENOUGH, Candidate
from chinwag.skills.chat.guards import QUESTION, is_cheerful, may_ask_about_the_business, misfit_of
from chinwag.skills.chat.history import CONTEXT_TURNS, chat_turns, is_in_a_task
from chinwag.skills.chat.library_index import open_index
from chinwag.skills.chat.ranking import Ranking
from chinwag.skills.chat.repository import Repository, entries_of
from chinwag.skills.chat.tact import forgets_a_death
from chinwag.skills.chat.tone import MAY_BE_BAD, SURELY_BAD, gloom_of, tone_of
from chinwag.skills.chat.variety import freshest, was_just_said

SEARCHED = 12
PROPOSED = 4
BROAD = 3  # cues. A reply written for this many different messages assumes less about each.


class Retrieval:
    name = "retrieval"
    mode: Mode = "chat"

    def __init__(self, bot: Bot) -> None:
        self._bot, self._chats, self._say = bot, bot.chat.enabled, bot.shared(Phrases)
        self._explanations = bot.shared(Explanations)
        self._ranking, entries = bot.shared(Ranking), entries_of(bot)
        self._written = Repository(entries, self._ranking.encoder) if entries else None
        self._library = (
            open_index(self._ranking.encoder, bot.chat.ranker) if bot.chat.corpora else None
        )

    def propose(self, message: Message) -> list[Proposal]:
        if not self._chats:
            return []
        message.context.get("assertions")  # so that the turn shows them
        found = self.candidates(message)
        kind = "question" if QUESTION.search(message.text) else tone_of(message)
        is_fit = found and found[0].fitness >= GOOD_ENOUGH
        would_cheer = _cheers(found[0]) if is_fit else kind == "good"
        gloom = 0.0
        if would_cheer and kind != "question":
            gloom = self._gloom_of(message)
        if gloom >= MAY_BE_BAD:
            found = [one for one in found if not _cheers(one)]
            kind = "bad" if gloom >= SURELY_BAD else "neutral"
        proposals = [
            Proposal(Reply(text=one.text), one.fitness, acts=("chat",), why=one.why)
            for one in found[:PROPOSED]
        ]
        if lines := [line for line in self._say(f"invite_{kind}").splitlines() if line.strip()]:
            invitation = Reply(text=freshest(lines, message))
            proposals.append(Proposal(invitation, GOOD_ENOUGH, acts=("invite",)))
        return proposals

    def candidates(self, message: Message) -> list[Candidate]:
        """The fittest first."""
        turns = (so_far := chat_turns(message, self._say))[-CONTEXT_TURNS:]
        found = self._from_written(turns, tone_of(message)) + self._from_library(turns, message)
        fresh = [one for one in found if not was_just_said(one.text, message)]
        fresh = [one for one in fresh if not forgets_a_death(one.text, so_far)]
        if is_in_a_task(message, self._bot):
            return sorted(fresh, key=lambda one: -one.fitness)
        return fittest_first(fresh, turns, self._explanations)

    def _gloom_of(self, message: Message) -> float:
        """A task does not wait for the explainer, so there only plainly good news is cheered."""
        if is_in_a_task(message, self._bot):
            return 0 if tone_of(message) == "good" else MAY_BE_BAD
        return gloom_of(message.turns, self._explanations)

    def _from_written(self, turns: tuple[str, ...], tone: str) -> list[Candidate]:
        if not (written := self._written):
            return []
        rows, found = written.search(self._ranking.encoder.context(turns[-1:]), SEARCHED), []
        for row, match in zip(
            rows, self._ranking.matches(turns, written.vectors[rows]), strict=True
        ):
            entry = written.entries[row]
            cue = written.nearest_cue(row, turns[-1]) if entry.after else match.score
            evidence = {
                "match": match.score,
                "nearest cue": cue,
                "broad": len(entry.after) >= BROAD,
            }
            if {tone, entry.tone} != {"bad", "good"}:
                is_glad = entry.tone == "good"
                found.append(Candidate(entry.text, "written", evidence, match.why, is_glad))
        return found

    def _from_library(self, turns: tuple[str, ...], message: Message) -> list[Candidate]:
        if not (library := self._library):
            return []
        rows = library.search(context := self._ranking.encoder.context(turns), 2 * SEARCHED)
        matches, found = self._ranking.matches(turns, library.vectors[rows]), []
        for row, match in zip(rows, matches, strict=True):
            evidence = {"match": match.score, "like context": library.likeness(row, context)}
            found.append(Candidate(library.text(row), "recorded", evidence, match.why))
        found = sorted(found, key=lambda one: -one.fitness)[:PROPOSED]
        found = [one for one in found if not misfit_of(one.text, turns, message)]
        may_be_said = any(one.fitness >= GOOD_ENOUGH for one in found)
        return [] if may_be_said and may_ask_about_the_business(message) else found


def _cheers(candidate: Candidate) -> bool:
    return candidate.is_for_good_news or is_cheerful(candidate.text)
