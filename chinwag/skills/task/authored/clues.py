"""What the author's own wording says about how each slot is spoken of."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from chinwag.models.adapter import Array
from chinwag.models.reader import slot_text
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.examples import MARK
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.words import STOP_WORDS, stem, stems, words_in

LEADS = {"from", "to", "at", "for", "on", "in", "by", "under", "until", "with", "about"}
ARTICLES = {"the", "a", "an", "my", "our"}
LINKS = {"should", "would", "will", "be", "been"}  # in "the first day should be Friday"
SOURCE = r"\b(from|origin|depart\w*|source|start\w*|pick ?(\w+ )?up|leav\w+|sender)\b"
GOAL = r"^to\b|\bto ?\?|\b(destination|arriv\w+|drop ?(\w+ )?off|going|recipient|target|into)\b"
ONWARDS = ("to", "into", "until", "till", "til")
HEADINGS = dict.fromkeys(("from", "leaving", "between"), -1) | dict.fromkeys(ONWARDS, 1)
ENDS = {-1: "start begin", 1: "end finish"}
OPENS_RANGE = re.compile(r" ?(-|\u2013| until | till? ) ?\d")
CLOSES_RANGE = re.compile(r"\d([ap]m|st|nd|rd|th)? ?(-|\u2013| until | till? ) ?$")
CHANGING = re.compile(r"\b(change|switch|set|correct|move (it|that))\b")
USUAL_LEADS = {
    "time": {"at", "by", "around", "about", "after", "before", "from", "between", *ONWARDS[2:]},
    "money": {"under", "over", "below", "max", "budget", "pay", "send"},
}
BOUND_LEADS = {
    "at_most": {"under", "below", "less", "max", "most", "before", "by", "up", "within"},
    "at_least": {"over", "above", "more", "min", "least", "after", "from"},
}
# People name these by what they are, whatever the slot is called.
TYPE_WORDS = {
    "date": "date day", "time": "time", "money": "amount price cost", "phone": "phone number",
    "email": "email address", "name": "name", "duration": "length duration long",
    "number": "number quantity amount",
}  # fmt: skip


@dataclass(frozen=True)
class SlotClues:
    names: set[str]  # stems that only this slot goes by
    type_names: set[str]
    leads: set[str]  # words that come just before its value
    heading: int  # -1 for where or when something starts, 1 for where or when it ends
    is_moment: bool
    marked: list[str]  # its values in the author's examples


class Clues:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, task = catalogue, catalogue.task
        sentences = [task.confirm, task.reply, task.offer]
        sentences += [MARK.sub(r"{\2}", example) for example in task.examples]
        self._sentences = " . ".join(filter(None, sentences)).lower()
        self._marks = [mark for example in task.examples for mark in MARK.finditer(example)]
        self.title = stems(f"{catalogue.name} {catalogue.bot.describe(catalogue.name)}")
        self.trade = stems(f"{catalogue.bot.name} {catalogue.bot.abilities}")
        asks = [spec.ask or "" for spec in catalogue.slots.values()]
        self.vocabulary = self.title | stems(" ".join([self._sentences, *asks, *catalogue.details]))
        self.slots = {slot: self._slot(slot) for slot in catalogue.slots}

    @cached_property
    def vectors(self) -> Array:
        """One for each slot, in order."""
        catalogue = self.catalogue
        texts = [slot_text(catalogue.labels[s], spec.ask) for s, spec in catalogue.slots.items()]
        return sentence_encoder().vectors(texts)

    def named_in(self, text: str) -> list[str]:
        """The slots that the text speaks of, by their own words or else by their type's."""
        said = stems(text)
        counts = {
            slot: 2 * len(said & clues.names) + min(len(said & clues.type_names), 2)
            for slot, clues in self.slots.items()
        }
        return [slot for slot, count in counts.items() if count and count == max(counts.values())]

    def _slot(self, slot: str) -> SlotClues:
        catalogue, spec = self.catalogue, self.catalogue.slots[slot]
        others = [other for other in catalogue.slots if other != slot]
        own, asked = self._label(slot), stems(re.sub(r"\{\w+\}", "", spec.ask or ""))
        asked -= self.title | stems(TYPE_WORDS.get(spec.type, ""))
        for other in others:
            asked -= self._label(other) | stems(catalogue.slots[other].ask or "")
        own = own.difference(*map(self._label, others))
        place = re.escape(f"{{{slot.lower()}}}")
        if spec.type == "number":
            own |= stems(" ".join(re.findall(rf"{place} ([a-z]+)", self._sentences)))
        leads = set(re.findall(rf"([a-z]+) (?:the |an? )?{place}", self._sentences)) & LEADS
        leads |= USUAL_LEADS.get(spec.type, set())
        own |= {"number"} if catalogue.kinds[slot].is_about(r"(house|door|flat) number") else set()
        own |= stems("im hes shes aged") if catalogue.kinds[slot].is_about("age|how old") else set()
        heading = self._heading(slot, leads)
        own |= stems(ENDS.get(heading, "")) if spec.type in ("date", "time") else set()
        return SlotClues(
            own | asked,
            stems(TYPE_WORDS.get(spec.type, "")) | self._label(slot),
            BOUND_LEADS.get(spec.match, leads),
            heading,
            spec.type in ("date", "time"),
            [mark[1] for mark in self._marks if mark[2] == slot],
        )

    def _label(self, slot: str) -> set[str]:
        return stems(f"{slot} {self.catalogue.labels[slot]}")

    def _heading(self, slot: str, leads: set[str]) -> int:
        catalogue, spec = self.catalogue, self.catalogue.slots[slot]
        if spec.type in ("date", "time", "number", "money", "duration"):
            is_start = slot in map(catalogue.follows, catalogue.slots)
            return 1 if catalogue.follows(slot) else -1 if is_start else 0
        for words in (catalogue.labels[slot].lower(), (spec.ask or "").lower()):
            if heading := bool(re.search(GOAL, words)) - bool(re.search(SOURCE, words)):
                return heading
        return ("to" in leads) - ("from" in leads)


def evidence(clues: SlotClues, before: str, after: str) -> float:
    """How strongly the words around a value tie it to the slot."""
    earlier = [word for word in words_in(before[-60:]) if word not in ARTICLES]
    after = re.sub(r"^ (for|as) (the|my)\b", "", after)  # "put Tango for the pet's name"
    following = words_in(re.split(r"[,.;!?]|\band\b|\d", after[:40])[0])[:2]
    last = earlier[-1] if earlier and not re.search(r"[,.;!?]\s*$", before) else ""
    # In "2 adults 3 kids" the word before the 3 belongs to the 2.
    is_taken = re.search(r"\d\s*[a-z]+\W*(and\s)?$", before.lower())
    is_apart = re.search(r"\w \w+, $", before)  # "contents only, 1 bed"
    close = (
        set()
        if is_taken or is_apart
        else set(map(stem, [w for w in earlier if w not in LINKS][-3:]))
    )
    close |= {stem(a + b) for a, b in pairwise(earlier[-3:]) if close}  # "pick up" for `pickup`
    next_up = [stem(word) for word in following[:1] if word not in STOP_WORDS and len(word) > 2]
    score = 4.0 * any(name.startswith(word) for name in clues.names for word in next_up)
    score = score or 3.0 * bool(clues.names & (close | set(map(stem, following))))
    score += 1.5 * bool(clues.leads & {last, *earlier[-2:-1] * (last in ("than", "to"))})
    opens, closes = OPENS_RANGE.match(after), CLOSES_RANGE.search(before)
    if clues.is_moment and (opens or closes):  # "2-4". A slot with no other end wants the start.
        return score + (3.0 if bool(closes) == (clues.heading > 0) else -3.0)
    if last in ("to", "from") and CHANGING.search(before.lower()):
        return score  # "to" and "from" then mark the new and the old value
    heading: float = -1 if earlier[-2:] == ["out", "of"] else HEADINGS.get(last, 0)
    heading = heading or -0.7 * any(word in ONWARDS for word in following[:1])
    return score + 3.0 * heading * clues.heading
