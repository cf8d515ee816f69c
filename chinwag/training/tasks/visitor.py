"""A simulated visitor, who says something that suits the moment and knows what it meant."""

import random
from dataclasses import dataclass, field

from chinwag.skills.task.agenda import BOOKING, NO_PREFERENCE, SAME_AS, UNLISTED, Agenda
from chinwag.skills.task.moves import Move
from chinwag.training.corpora import repository_entries, written
from chinwag.training.noise import careless
from chinwag.training.phrasebook import Phrase, Phrasebook

# How often the visitor does each thing, after each of the bot's acts.
ANYTIME = {"open": 6, "revisit": 5, "cancel": 2.5, "refine": 4, "repeat": 1, "stray": 2, "bye": 1}
HABITS: dict[str, dict[str, float]] = {
    "request": {"answer": 60, "change": 8, "ask": 4, "unsure": 2, "book": 6},
    "narrow": {"answer": 50, "any": 12, "list": 10, "pick": 6, "refine": 8, "book": 3},
    "offer": {"yes": 12, "no": 6, "book": 26, "ask": 22, "another": 9, "list": 5, "refine": 12,
              "unknown_detail": 6, "thanks": 3, "unsure": 2, "answer": 4, "open": 10},
    "confirm": {"yes": 36, "no": 16, "unsure": 12, "change": 30, "ask": 5, "unknown_detail": 3,
                "cancel": 3, "thanks": 2, "another": 2},
    "list": {"first": 15, "second": 15, "third": 15, "name": 35, "pick": 4, "another": 4},
    "no_match": {"refine": 45, "answer": 25, "list": 4},
    "booked": {"open": 55, "thanks": 10, "bye": 8, "reference": 12, "ask": 10, "change": 6,
               "cancel": 5, "stray": 4},
}  # fmt: skip
LIKE = {
    "propose": "offer", "inform": "offer", "unknown": "offer",
    "decline": "confirm", "wait": "confirm", "no_more": "no_match",
}  # fmt: skip
ASKING = {"reference": BOOKING, "unknown_detail": UNLISTED}
BEFORE_A_CHANGE = {"yes but": ["yes"], "yeah,": ["yes"], "no": ["no"], "ok but": [], "wait": []}
BEFORE_A_REQUEST = ("ok", "hi,", "thanks.", "also", "and", "anyway", "great, now", "oh and", "no.")
PICKING = ("{}", "{}", "{} please", "let's go with {}", "i'll take {}", "{} sounds good")
PLACES = ("restaurant", "hotel", "attraction")


@dataclass
class Utterance:
    task: str | None  # None if the bot has no such task
    phrase: Phrase
    chat: list[str] = field(default_factory=list)  # said just before


class Visitor:
    def __init__(self, book: Phrasebook, rng: random.Random) -> None:
        self.book, self.rng, self.entries = book, rng, repository_entries()
        self._strays = [line for domain in written("requests") for line in domain["requests"]]
        self._asides = [entry.after[1] for entry in self.entries if entry.tone != "neutral"]

    def speak(self, agenda: Agenda, last: Move) -> Utterance:
        rng, habits = self.rng, HABITS.get(LIKE.get(last.act, last.act), HABITS["booked"])
        weights = ANYTIME | habits if agenda.frames else {"open": 92, "stray": 8}
        said = None
        while not (said and _point_back(said.phrase, agenda)):
            (kind,) = rng.choices(list(weights), list(weights.values()))
            said = self._utter(kind, agenda, last)
        if not said.chat and rng.random() < (0.12 if agenda.frames else 0.2):
            said.chat = [self._remark() for _ in range(rng.randint(1, 2))]
        if rng.random() < 0.08:
            text, aside = said.phrase.text, rng.choice(self._asides)
            forms = ("{0}. {1}", "{0}, {1}", "{1}. {0}", "{0}. {1}, by the way")
            said.phrase.text = rng.choice(forms).format(text, aside)
        return said

    def _utter(self, kind: str, agenda: Agenda, last: Move) -> Utterance | None:
        rng = self.rng
        if kind == "stray":
            return Utterance(None, Phrase(rng.choice(self._strays)))
        if kind == "open":
            return self._opening(rng.choice(list(self.book.phrases)))
        frame = rng.choice(agenda.frames) if kind == "revisit" else agenda.frames[-1]
        if kind in self.book.cues:
            phrase: Phrase | None = self._cue(kind, last)
        elif kind == "name":
            phrase = self._pick(frame.listed) if frame.task in PLACES else None
        else:
            phrase = self._from_the_book(kind, frame.task, last)
        return Utterance(frame.task, phrase) if phrase else None

    def _opening(self, task: str) -> Utterance:
        rng = self.rng
        if task in self.book.hints and rng.random() < 0.35:
            return self._hinted(task)
        phrase = self._say(task, self.book.phrases[task]["open"])
        if rng.random() < 0.2:
            phrase.text = f"{rng.choice(BEFORE_A_REQUEST)} {phrase.text}"
        return Utterance(task, phrase)

    def _hinted(self, task: str) -> Utterance:
        """A value implied by a dish, by a remark in the same message, or by earlier chat."""
        rng, hints = self.rng, self.book.hints[task]
        slot = "food" if task == "restaurant" else "type"
        value = rng.choice(list(hints[slot]))
        first, second = rng.sample(hints[slot][value], 2)
        said, way = Utterance(task, self._say(task, hints["refer"])), rng.random()
        if way < 0.25 and "dishes" in hints:
            lines = [line for line in self.book.phrases[task]["open"] if "{food}" in line]
            line = rng.choice(lines).replace("{food} food", "{food}")
            said.phrase = self._say(
                task, [line.replace("{food}", rng.choice(hints["dishes"][value]))]
            )
        elif way < 0.55:
            said.chat = [first] * (rng.random() < 0.6)
            said.phrase.text = f"{second}{rng.choice('.,')} {said.phrase.text}"
        else:
            other = self._remark()
            said.chat = rng.choice([[first], [first, second], [first, other], [other, first]])
        said.phrase.values = {slot: value.replace("_", " ")} | said.phrase.values
        return said

    def _cue(self, kind: str, last: Move) -> Phrase:
        text = self.rng.choice(self.book.cues[kind])
        text = careless(text, self.rng) if self.rng.random() < 0.2 else text
        if kind == "any":
            return Phrase(text, {last.about[0]: NO_PREFERENCE})
        return Phrase(text, asks=[ASKING[kind]]) if kind in ASKING else Phrase(text, cues=[kind])

    def _pick(self, listed: list[str]) -> Phrase:
        name = self.rng.choice(listed).lower()
        words = name if self.rng.random() < 0.6 else max(name.split(), key=len)
        return Phrase(self.rng.choice(PICKING).format(words), {"name": words})

    def _from_the_book(self, kind: str, task: str, last: Move) -> Phrase | None:
        rng, lines = self.rng, self.book.phrases[task].get(kind)
        if kind == "answer":
            asked = last.act in ("request", "narrow")
            # People also answer a question that was not asked. A bare number cannot show that.
            specs = self.book.bot.tasks[task].slots
            unasked = [slot for slot in lines if specs[slot].type in ("date", "choice")]
            asked = asked and not (unasked and rng.random() < 0.08)
            lines = lines[last.about[0] if asked else rng.choice(unasked or list(lines))]
            lines = lines + lines[:1] * (5 if asked else 0)  # the first is the bare value
        phrase = self._say(task, lines) if lines else None
        if phrase and kind == "change" and last.act == "confirm" and rng.random() < 0.35:
            lead, cues = rng.choice(list(BEFORE_A_CHANGE.items()))
            phrase.text, phrase.cues = (
                f"{lead} {phrase.text}",
                list(dict.fromkeys(cues + phrase.cues)),
            )
        return phrase

    def _say(self, task: str, lines: list[str]) -> Phrase:
        return self.book.say(task, self.rng.choice(lines), hurried=self.rng.random() < 0.25)

    def _remark(self) -> str:
        return self.rng.choice(self.rng.choice(self.entries).after)


def _point_back(phrase: Phrase, agenda: Agenda) -> bool:
    """Settles which task "there" means. Returns whether all that is pointed back to exists."""
    tasks = [frame.task for frame in agenda.frames]
    last = next((task for task in reversed(tasks) if task in PLACES), "nothing")
    phrase.values = {
        slot: words.replace("@last", SAME_AS + last) for slot, words in phrase.values.items()
    }
    return all(words[1:] in tasks for words in phrase.values.values() if words[0] == SAME_AS)
