"""One message as the two small models hear it. Each runs only if its opinion is needed."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from chinwag.models.intents import IN_SCOPE, SURE, Guess, Intents
from chinwag.models.reader import PLAIN_QUESTION, Reading, shipped_reader
from chinwag.records import Message
from chinwag.skills.task.agenda import Frame, Update
from chinwag.skills.task.authored.once import once

KINDS_OF_MESSAGE = ("answer", "request", "question", "chat", "urgent")
LIKELY_CUE = 0.55  # that the message steers the task in one way or another
SURE_OF_CUE = 0.8
SURE_OF_LOSS = 0.55  # for the cues that throw the user's answers away
CLOSE = 0.5  # a fit at which an intent outweighs a cue that the reader is not sure of
MAYBE_URGENT = UNLIKELY = 0.2
EXAMPLES_READ = 12
QUESTION = re.compile(r"(?:^|(?<=[.!?] ))(?:[^.!?]|\.(?! ))*\?")
A_REFERENCE = re.compile(r"(?=[\w-]*\d)[\w-]{4,}|\b[A-Z]{5,}\b")
SECOND_THOUGHTS = re.compile(
    r"\b(actually|inste?a?d|i meant|oops|make (it|that)|i'?d rather have)\b|^(wait|not \w+),"
    r"|^oh,? (hang on|hold on|wait)\b",
    re.I,
)
# The reader hears "cancel my gym membership" as a request, which must never start a new one.
CANCELS = re.compile(
    r"\W*(?:(?:please|pls|just|can you|can i|i (?:want|need|would like) to|i'?d like to) )*"
    r"cancel\b",
    re.I,
)
OPENS_WITH_NO = re.compile(
    r"\W*(no|nope|nah)\b(?!\W*(prob|worr|doubt|rush|change|that|it'?s|all|wait|go|i mean))", re.I
)
LEAVES = re.compile(
    r"cancel|forget|never ?mind|leave it|bother|stop|scrap|start|instead|actually|after all"
    r"|make it",
    re.IGNORECASE,
)
GIVES_IT_UP = re.compile(
    r"\b(don'?t bother|forget it)\b(?! with| about)|\. never ?mind\W*$", re.IGNORECASE
)
INSISTS = re.compile(r"^(?!.*\bnot?\b).*\b(like|as) i (just )?(said|say)\b", re.IGNORECASE)
GOES_ON_TO_ASK = re.compile(r"[.,!] (and |so )?(wh(at|en|ere\w*|ich)|how) \w+ \w", re.IGNORECASE)
WHAT_IS_IT = re.compile(r"\bwhat(?:'?s| is| does) (it|that)(?: mean)?\W*$", re.IGNORECASE)
THE_CHOICES = re.compile(r"\b(?:are|do) (they|those|these)\b", re.IGNORECASE)
ASKS_IF_DONE = re.compile(
    r"(?:(?:so|ok|and|wait|sorry|right),? )*"
    r"(?:(?:(?:is|was|has) (?:it|that|this)|am i|are we) (?:been |all |now |still |definitely )*"
    r"(?:cancell?ed|changed|moved|booked|confirmed|paid|sent|done|sorted)(?: in)?"
    r"|(?:have|did) (?:you|u) (?:book|order|cancell?|change|move)e?d? (?:it|that)"
    r"|(?:did|has) (?:it|that) (?:go|gone) through)"
    r"(?: (?:for|on) \w+(?: \w+)?)?(?: then| now| or not| yet)?\W*",
    re.I,
)


@dataclass
class Heard:
    """What the engine makes of a message."""

    updates: list[Update] = field(default_factory=list)
    sequel: Update | None = None  # another of the same task, to take up once this one is done
    cue: str | None = None  # for a message that concerns no task in particular
    choosing: list[str] = field(default_factory=list)  # intents that the user must confirm or pick
    is_doubtful: bool = False  # it may well be none of them, but something that the bot lacks
    answer: str | None = None  # from the FAQ or the docs
    is_request: bool = False  # plainly, though perhaps for nothing that the bot knows
    is_remark: bool = False  # it has the form of small talk, whatever it was taken for
    is_final: bool = False  # nothing may follow the answer
    is_sure: bool = True  # otherwise the router decides whether it is for the tasks at all
    text: str | None = None  # the words that the updates come from, if not just this message
    fits: dict[str, float] = field(default_factory=dict)  # of the intents, if they were ranked
    why: dict[str, Any] = field(default_factory=dict)


@dataclass
class Hearing:
    message: Message
    frame: Frame | None  # the active one
    subject: Frame | None  # that, or else one that has only just finished
    topic: str | None  # its description
    intents: Intents
    examples: dict[str, list[str]]
    asked_about: str | None = None  # the label of the choice, or yes or no, that is asked for
    fits: dict[str, float] = field(default_factory=dict)  # empty until the intents are ranked
    why: dict[str, Any] = field(default_factory=dict)  # what each model that ran has said

    @property
    def text(self) -> str:
        return self.message.text

    @property
    def is_repeated(self) -> bool:
        return [said.user for said in self.message.conversation.recent[-1:]] == [self.text]

    @property
    def follows_question(self) -> bool:
        """The active task's question was the last thing that the bot said."""
        question = self.frame and self.frame.question
        return bool(question and self.message.last_reply.endswith(question))

    @property
    def _before(self) -> str:
        """Between tasks, "Your reference is A52" would sound to the reader like a question."""
        said = self.message.last_reply
        told = (one for one in re.split(r"(?<=[.!?]) ", said) if not A_REFERENCE.search(one))
        return said if self.frame or "?" in said else " ".join(told)

    @once
    def reading(self) -> Reading:
        reading = shipped_reader().read(_last_question(self._before), self.text)
        is_unsure = max(reading.cues.values()) < SURE_OF_CUE
        if is_unsure and self.frame and reading.cues["yes"] + reading.cues["no"] < 0.5:
            cues = {cue: (chance + self.alone[cue]) / 2 for cue, chance in reading.cues.items()}
            reading = replace(reading, cues=cues)
        best = sorted(reading.cues.items(), key=lambda cue: -cue[1])[:2]
        self.why["cues"] = {cue: round(chance, 2) for cue, chance in best}
        return reading

    @once
    def alone(self) -> dict[str, float]:
        """The cues as they would be after a question that colours nothing."""
        return shipped_reader().read(PLAIN_QUESTION, self.text).cues

    @once
    def cue(self) -> str:
        """What the message does, or else what kind of message it is."""
        rivals = ("answer", "question", "change") if self.frame else ("question",)
        if CANCELS.match(self.text) and self.chance(*rivals) < 0.5:
            return "cancel"
        if ASKS_IF_DONE.fullmatch(self.text):
            return "status"
        if self.asked_about and WHAT_IS_IT.match(self.text):
            return "question"
        if 1 - self.chance(*KINDS_OF_MESSAGE) < LIKELY_CUE:
            return max(KINDS_OF_MESSAGE, key=self.chance)
        best = max((c for c in self.reading.cues if c not in KINDS_OF_MESSAGE), key=self.chance)
        if best == "yes" and OPENS_WITH_NO.match(self.text):
            best = max(("no", "cancel", "keep"), key=self.chance)
        if best == "no" and GIVES_IT_UP.search(self.text) and self.chance("cancel") >= UNLIKELY:
            return "cancel"
        if best == "bye" and GOES_ON_TO_ASK.search(self.text):
            return "question"
        if (
            best == "repeat"
            and self.chance(best) < SURE_OF_CUE
            and SECOND_THOUGHTS.search(self.text)
        ):
            return "change"
        has_a_value = self.frame and self.reading.spans() and not GIVES_IT_UP.search(self.text)
        if best == "cancel" and has_a_value and self.chance(best) < SURE_OF_CUE:
            return "change"  # "ignore the necklace, it's the bracelet"
        if best in ("cancel", "restart", "bye") and self.chance(best) < SURE_OF_LOSS:
            is_proposed = self.frame and self.frame.stage != "open"
            return "thanks" if best == "bye" else "no" if is_proposed else "unsure"
        is_confirming = self.frame and self.frame.stage == "confirming"
        return "cancel" if best == "no" and is_confirming and self.alone["cancel"] >= 0.9 else best

    @property
    def steers(self) -> bool:
        return self.cue not in KINDS_OF_MESSAGE

    @property
    def is_clear(self) -> bool:
        return self.chance(self.cue) >= SURE_OF_CUE or bool(CANCELS.match(self.text))

    @property
    def is_remark(self) -> bool:
        """If the reader has run."""
        return "cues" in self.why and self.cue == "chat"

    @property
    def is_cancelling(self) -> bool:
        return self.cue == "cancel" and self.is_clear

    @property
    def is_correcting(self) -> bool:
        is_marked = SECOND_THOUGHTS.search(self.text) and self.chance("question", "chat") < 0.5
        is_insisting = self.frame and self.frame.asking and INSISTS.search(self.text)
        return bool(is_marked or (self.chance("change") >= 0.5 and not is_insisting))

    @property
    def begins_by_giving_up(self) -> bool:
        """As in "never mind, I need to ask my manager"."""
        first, *rest = re.split(r"[,.;!] ", self.text, maxsplit=1)
        is_in_doubt = rest and self.cue in ("request", "person", "chat", "question", "unsure")
        return (
            bool(is_in_doubt) and shipped_reader().read(PLAIN_QUESTION, first).cues["cancel"] >= 0.9
        )

    def chance(self, *cues: str) -> float:
        return sum(self.reading.cues[cue] for cue in cues)

    @once
    def ranked(self) -> list[Guess]:
        text = self.text
        if self.asked_about and (found := WHAT_IS_IT.search(text) or THE_CHOICES.search(text)):
            text = f"{text[: found.start(1)]}the {self.asked_about}{text[found.end(1) :]}"
        ranked = self.intents.rank(text, self.topic)
        self.fits |= {guess.intent: guess.fit for guess in ranked}
        self.why["intents"] = {guess.intent: round(guess.fit, 2) for guess in ranked[:3]}
        return ranked

    @property
    def guess(self) -> Guess | None:
        """The likeliest of the author's intents, if the message is about any."""
        return next((best for best in self.ranked[:1] if best.fit >= IN_SCOPE), None)

    def fit(self, intent: str) -> float:
        return next((guess.fit for guess in self.ranked if guess.intent == intent), 0.0)

    @property
    def is_paraphrase(self) -> bool:
        return bool(self.guess and self.guess.fit >= SURE)

    @property
    def is_urgent(self) -> bool:
        """Whether the reader, if it has run, suspects danger that the author did not foresee."""
        is_suspected = "cues" in self.why and self.chance("urgent") >= MAYBE_URGENT
        return is_suspected and not (self.is_paraphrase and self.is_authors("urgent"))

    def is_authors(self, cue: str, intent: str | None = None) -> bool:
        """Whether the intent's own examples do this too. It is by default the likeliest."""
        examples = self.examples.get(intent or (self.guess.intent if self.guess else ""), [])
        return any(_cue_of(example) == cue for example in examples[:EXAMPLES_READ])


def _last_question(reply: str) -> str:
    """Without the details before it, a common exchange is read once for all conversations."""
    questions = QUESTION.findall(reply)
    return str(questions[-1]).strip() if questions and len(questions[-1]) > 6 else reply


@cache
def _cue_of(example: str) -> str:
    cues = shipped_reader().read("", example).cues
    return "cancel" if CANCELS.match(example) else max(cues, key=cues.__getitem__)
