"""What a message is for: one of the author's intents, the task in hand, or none of them.

This gathers the evidence. The arbiter, which learnt from many other bots, weighs it.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from chinwag.knowledge.spelling import is_common
from chinwag.models.adapter import Array
from chinwag.models.arbiter import odds_of, shipped_arbiter
from chinwag.models.encoder import shipped_encoder
from chinwag.models.intents import IN_SCOPE, Guess
from chinwag.models.runtime import softmax
from chinwag.skills.task.agenda import Update
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.details import wanted_order
from chinwag.skills.task.authored.hearing import Hearing
from chinwag.skills.task.authored.spotting import typed_spots
from chinwag.skills.task.kinds.base import CERTAIN, LIKELY
from chinwag.skills.task.words import content_words, stems, words_in

# `reply` goes on with the task or steers it. The next two ask for what the bot does not have.
KINDS = ("reply", "request", "question", "chat")
WEIGHED = 5  # intents, and any search whose rows the message names
A_ROW, AN_EXAMPLE = 4, 2  # what each adds to an intent's odds, when the message holds it
UNRELATED, WORDY = 0.15, 8  # a fit, and the words that make it trustworthy
NOTHING_TO_STEER = 2  # what `reply` loses when there is nothing that it could be a reply to
SIZES = (150, 600)  # examples: the most that the arbiter has met, and enough to do without it
LEAST_TRUST, STEEPNESS = 0.3, 30
TELLING = (("choice", "bool"), ("pattern",), ("date", "time"), ("money",))
ASKED_FOR = re.compile(
    r"(\b(where'?s|where (is|are)|(you|we|u) (have|stock|sell|got))|^and)( the| any| some)? $", re.I
)
ASKED = ("text", "name", "choice", "bool")


@dataclass(frozen=True)
class Verdict:
    """The chances add up to 1. The likeliest intent comes first."""

    intents: dict[str, float]
    kinds: dict[str, float]

    @property
    def kind(self) -> str:
        return max(self.kinds, key=self.kinds.__getitem__)


class Weighing:
    def __init__(
        self,
        tasks: Mapping[str, Clues],
        examples: Mapping[str, list[str]],
        hints: Mapping[str, list[str]],
    ) -> None:
        self._tasks = tasks
        self._words = {intent: stems(" ".join(texts)) for intent, texts in examples.items()}
        self._each = {intent: [*map(stems, texts)] for intent, texts in examples.items()}
        self._hinted = {
            intent: stems(" ".join(hints[intent]))
            | (tasks[intent].vocabulary if intent in tasks else set())
            for intent in examples
        }
        self._users = Counter(
            word for intent, words in self._words.items() for word in words | self._hinted[intent]
        )

    def verdict(self, hearing: Hearing, update: Update | None) -> Verdict:
        """`update` is what the message would mean to the task in hand."""
        intents, evidence = self.evidence(hearing, update)
        odds = odds_of(shipped_arbiter(), evidence)
        if not (hearing.subject or hearing.is_clear) and hearing.cue in ("cancel", "change"):
            odds[len(intents)] -= NOTHING_TO_STEER
        if not (hearing.frame or update) and hearing.cue == "request":
            odds[len(intents)] -= NOTHING_TO_STEER
        odds = np.log(_for_its_size(softmax(odds), intents, hearing) + 1e-9)
        odds[: len(intents)] += [self._if_it_is_plain(intent, hearing) for intent in intents]
        chances = softmax(odds).tolist()
        ranked = sorted(zip(intents, chances, strict=False), key=lambda pair: -pair[1])
        if len(ranked) > 1 and self._are_twins(ranked[0][0], ranked[1][0], hearing):
            ranked[:2] = [(intent, (ranked[0][1] + ranked[1][1]) / 2) for intent, _ in ranked[:2]]
        kinds = dict(zip(KINDS, chances[len(intents) :], strict=True))
        likeliest = sorted([*ranked, *kinds.items()], key=lambda pair: -pair[1])[:3]
        hearing.why["purpose"] = {name: round(chance, 2) for name, chance in likeliest}
        return Verdict(dict(ranked), kinds)

    def evidence(self, hearing: Hearing, update: Update | None) -> tuple[list[str], Array]:
        """A row for each intent that is worth weighing, and then one for each of `KINDS`."""
        guesses = [g for g in hearing.ranked if not hearing.frame or g.intent != hearing.frame.task]
        sought = [guess for guess in guesses[WEIGHED:] if self._names_a_row(guess.intent, hearing)]
        guesses = guesses[:WEIGHED] + sought
        said = stems(hearing.intents.respelt(hearing.text))
        rows = [self._of_intent(guess, hearing, said) for guess in guesses]
        own = np.array(rows or [self._of_intent(Guess("", 0, 0), hearing, said)], np.float32)
        others = [np.delete(own, at, 0).max(0, initial=0) for at in range(len(rows))]
        leads = [row - rival for row, rival in zip(own, others, strict=False)]
        # A kind competes with the best that can be said for any intent.
        options = [(row, lead, None) for row, lead in zip(own, leads, strict=False)]
        options += [(own.max(0), 0 * own[0], kind) for kind in KINDS]  # type: ignore[misc]
        shared = self._of_message(hearing, update)
        evidence = [
            [*row, *lead, *(kind == one for one in (None, *KINDS)), *shared]
            for row, lead, kind in options
        ]
        return [guess.intent for guess in guesses], np.array(evidence, np.float32)

    def _if_it_is_plain(self, intent: str, hearing: Hearing) -> float:
        """What the arbiter has seldom met: a row, a whole example, or a code in unrelated talk."""
        said = f" {' '.join(words_in(hearing.text))} "
        quoted = (words_in(example) for example in hearing.examples[intent])
        quotes = hearing.cue == "request" and any(
            len(words) > 2 and f" {' '.join(words)} " in said for words in quoted
        )
        is_unrelated = hearing.fit(intent) < UNRELATED and len(said.split()) > WORDY
        is_sought = self._names_a_row(intent, hearing) or self._wants_the_best(intent, hearing)
        return A_ROW * is_sought + AN_EXAMPLE * (quotes - 2 * is_unrelated)

    def _wants_the_best(self, intent: str, hearing: Hearing) -> bool:
        """As in "what's your cheapest unit?"."""
        clues = self._tasks.get(intent)
        is_named = clues and clues.catalogue.task.offer and clues.title & stems(hearing.text)
        return bool(clues and is_named and wanted_order(hearing.text, clues.catalogue))

    def _are_twins(self, first: str, second: str, hearing: Hearing) -> bool:
        """Violin lessons and cello lessons, to a message that has the words of neither alone."""
        telling = self._words[first] ^ self._words[second]
        shared = len(self._words[first] & self._words[second])
        return shared >= len(telling) and not telling & stems(hearing.text)

    def _names_a_row(self, intent: str, hearing: Hearing) -> bool:
        names = self._tasks[intent].catalogue.row_names if intent in self._tasks else None
        text = hearing.text
        return any(
            not (is_common(said.words.lower()) or said.words.isdigit())
            or hearing.reading.is_value((said.start, said.end)) >= 0.5
            or (hearing.cue in ("question", "request") and ASKED_FOR.search(text[: said.start]))
            for said, _ in (names.find(text) if names else ())
        )

    def _of_intent(self, guess: Guess, hearing: Hearing, said: set[str]) -> list[float]:
        clues = self._tasks.get(guess.intent)
        words, hinted = (known.get(guess.intent, set()) for known in (self._words, self._hinted))
        shares = [
            sum(1 / self._users[word] for word in said & known)
            for known in (words, hinted - words, clues.title & words if clues else set())
        ]
        subject = hearing.subject.task if hearing.subject and words else None
        return [
            guess.score,
            guess.chance,
            *guess.cosines,
            guess.fit * bool(clues),
            bool(clues),
            subject == guess.intent,
            # "What does it cost?" asks about the task in hand.
            *(hearing.intents.kinship(guess.intent, subject) if subject else (0, 0)),
            math.log1p(
                sum(1 / self._users[w] for w in words & self._words.get(subject or "", set()))
            ),
            *map(math.log1p, shares),
            len(said & (words | hinted)) / max(len(said), 1),
            max(
                (len(said & one) / max(len(one), 2) for one in self._each.get(guess.intent, ())),
                default=0,
            ),
            *(self._values(clues, hearing) if clues else [0] * len(TELLING)),
        ]

    def _values(self, clues: Clues, hearing: Hearing) -> list[float]:
        """How many of each `TELLING` kind of the task's values the message has."""
        catalogue, counts = clues.catalogue, [0.0] * len(TELLING)
        for spot in typed_spots(hearing.text, clues, None, None):
            kind = catalogue.slots[spot.slot].type
            is_sure = spot.strength >= (LIKELY if kind == "pattern" else CERTAIN)
            for at, kinds in enumerate(TELLING):
                counts[at] += is_sure and kind in kinds and spot.slot != catalogue.key_slot
        return [min(count, 2) for count in counts]

    def _of_message(self, hearing: Hearing, update: Update | None) -> list[float]:
        frame, subject, text = hearing.frame, hearing.subject, hearing.text
        asked = frame and self._tasks[frame.task].catalogue.slots.get(frame.asking or "")
        said, update = stems(text), update or Update("")
        return [
            *map(math.sqrt, hearing.reading.cues.values()),
            math.log1p(len(text.split())),
            *_as_chat(hearing),
            "?" in text,
            sum(word not in self._users for word in said) / max(len(said), 1),
            bool(frame),
            bool(subject),
            bool(frame and frame.stage == "confirming"),
            *(bool(asked and asked.type == kind) for kind in ASKED),
            hearing.fit(subject.task) if subject else 0,
            update.has_values,
            bool(frame and frame.asking in update.values),
            1 - len(other_words(text, update)) / max(len(content_words(text)), 1),
        ]


def _as_chat(hearing: Hearing) -> tuple[float, float]:
    """The mode classifier's view, and its odds. Within a task it is not worth a pass."""
    if hearing.frame:
        return 0, 0
    chance = shipped_encoder("router").chances(hearing.message.turns, "mode")["chat"]
    return chance, math.log((chance + 1e-4) / (1 - chance + 1e-4))


def _for_its_size(chances: Array, intents: list[str], hearing: Hearing) -> Array:
    """The more examples a bot has, the more they count against the arbiter, for all but `reply`."""
    trust = float(np.interp(hearing.intents.size, SIZES, (0, 1)))
    trust = trust if hearing.intents.is_english else 1  # the arbiter knows no other language
    if not intents:
        return chances
    guesses = {guess.intent: guess for guess in hearing.ranked}
    inside = np.array([guesses[intent].chance for intent in intents]) + 1e-9
    (reply,), outside = np.split(chances[len(intents) :] + 1e-9, [1])
    is_inside = softmax(STEEPNESS * np.array([guesses[intents[0]].fit, IN_SCOPE])) * (1 - reply)
    weighed = chances[: len(intents)]
    weighed += LEAST_TRUST * (weighed.sum() * inside / inside.sum() - weighed)
    if is_inside[0] > weighed.sum():  # a close fit counts in a bot of any size
        trust = max(trust, LEAST_TRUST)
    own = [*is_inside[0] * inside / inside.sum(), reply, *is_inside[1] * outside / outside.sum()]
    return np.asarray((1 - trust) * chances + trust * np.array(own))


def other_words(text: str, update: Update) -> set[str]:
    """Those that carry meaning, and are no part of a value."""
    given = [*update.values.values(), *(old for olds in update.dropped.values() for old in olds)]
    return set(content_words(text)).difference(*map(content_words, given))
