"""One message as the two small models hear it. Each runs only if its opinion is needed."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from chinwag.models.intents import IN_SCOPE, SURE, Guess, Intents
from chinwag.models.reader import Reading, shipped_reader
from chinwag.records import Message
from chinwag.skills.task.agenda import Frame, Update

KINDS_OF_MESSAGE = {"answer", "request", "question", "chat", "urgent"}
SURE_OF_CUE = 0.5
TOO_CLOSE = 0.8  # the runner-up's share of the best intent's chance
MAYBE_URGENT = 0.2
EXAMPLES_READ = 12


@dataclass
class Heard:
    """What the engine makes of a message. With neither updates nor a cue, it is not for a task."""

    updates: list[Update] = field(default_factory=list)
    cue: str | None = None  # for a message that concerns no task in particular
    choosing: list[str] = field(default_factory=list)  # intents too close to call
    is_sure: bool = True  # otherwise the router decides whether it is for the tasks at all
    text: str | None = None  # the words that the updates come from, if not just this message
    answer: str | None = None  # from the FAQ or the docs
    why: dict[str, Any] = field(default_factory=dict)


@dataclass
class Hearing:
    message: Message
    frame: Frame | None  # the active one
    intents: Intents
    examples: dict[str, list[str]]
    why: dict[str, Any] = field(default_factory=dict)  # what each model that ran has said

    @property
    def text(self) -> str:
        return self.message.text

    @cached_property
    def last_reply(self) -> str:
        return "".join(exchange.bot for exchange in self.message.conversation.recent[-1:])

    @cached_property
    def follows_question(self) -> bool:
        """The active task's question was the last thing that the bot said."""
        return bool(
            self.frame and self.frame.question and self.last_reply.endswith(self.frame.question)
        )

    @cached_property
    def reading(self) -> Reading:
        reading = shipped_reader().read(self.last_reply, self.text)
        best = sorted(reading.cues.items(), key=lambda cue: -cue[1])[:2]
        self.why["cues"] = {cue: round(chance, 2) for cue, chance in best}
        return reading

    @cached_property
    def cue(self) -> str:
        """What the message does. It steers the task only if the reader is sure enough."""
        best = max(self.reading.cues, key=self.reading.cues.__getitem__)
        if self.reading.cues[best] >= SURE_OF_CUE:
            return best
        steering = 1 - self.chance(*KINDS_OF_MESSAGE)
        kind = max(sorted(KINDS_OF_MESSAGE), key=self.chance)
        return best if steering >= 0.7 and best not in ("yes", "cancel", "restart") else kind

    @property
    def steers(self) -> bool:
        return self.cue not in KINDS_OF_MESSAGE

    def chance(self, *cues: str) -> float:
        return sum(self.reading.cues[cue] for cue in cues)

    @cached_property
    def guesses(self) -> list[Guess]:
        """The author's intents that the message may be about, the likeliest first."""
        ranked = self.intents.rank(self.text)
        self.why["intents"] = {guess.intent: round(guess.fit, 2) for guess in ranked[:3]}
        if not ranked or ranked[0].fit < IN_SCOPE:
            return []
        best = ranked[0]
        return [
            guess
            for guess in ranked[:3]
            if guess is best
            or (guess.chance >= TOO_CLOSE * best.chance and guess.fit >= IN_SCOPE and best.fit < 1)
        ]

    @property
    def is_paraphrase(self) -> bool:
        return bool(self.guesses) and self.guesses[0].fit >= SURE

    @property
    def is_urgent(self) -> bool:
        """Whether the reader, if it has run, suspects danger that the author did not foresee."""
        is_suspected = "cues" in self.why and self.chance("urgent") >= MAYBE_URGENT
        return is_suspected and not (self.is_paraphrase and self.is_authors("urgent"))

    def is_authors(self, *cues: str) -> bool:
        """Whether the likeliest intent's own examples do what this message does, as "cancel"."""
        examples = self.examples[self.guesses[0].intent] if self.guesses else []
        return any(_cue_of(example) in cues for example in examples[:EXAMPLES_READ])


@cache
def _cue_of(example: str) -> str:
    cues = shipped_reader().read("", example).cues
    return max(cues, key=cues.__getitem__)
