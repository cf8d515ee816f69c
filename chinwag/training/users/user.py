"""A user with a goal, who wanders off, makes slips and corrects them.

It knows what the bot has asked, but sees the slots only in a confirmation or an offer.
"""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from chinwag.skills.task.agenda import NO_PREFERENCE, Agenda, Frame, Held, Update, each
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.training.noise import careless, misspell
from chinwag.training.users.goals import Goal, Goals, Wish

WANDERS, MOST_WANDERINGS, SLIPS, HURRIES, VOLUNTEERS = 0.15, 2, 0.12, 0.25, 0.3
NEVER_UNASKED = ("text", "bool")
CUES = ("yes", "no", "book", "cancel")
SAYS_NO = re.compile(r"(no|nope|nah)\b")


@dataclass(frozen=True)
class Utterance:
    """`update` is what it means for the task. A question or a remark means nothing."""

    text: str
    update: Update | None = None
    is_chat: bool = False


def is_same(held: Held | None, wanted: Held | None) -> bool:
    def plain(values: Held | None) -> set[str]:
        return {str(one).casefold().removeprefix("the ").removesuffix(".0") for one in each(values)}

    return plain(held) == plain(wanted)


class SimulatedUser:
    """`told` is what it has said of its goal so far. `questions` are some of the bot's FAQ."""

    def __init__(
        self,
        catalogue: Catalogue,
        goals: Goals,
        lines: Mapping[str, Any],
        questions: Sequence[str],
        rng: random.Random,
    ) -> None:
        self._catalogue, self._goals, self._lines, self._questions, self._rng = (
            catalogue,
            goals,
            lines,
            questions,
            rng,
        )
        self.goal: Goal = goals.draw()
        self.told: dict[str, Held] = {}
        self._slip: str | None = None  # the slot that it has just given a wrong value
        self._wanderings = 0
        self._meant = Update(catalogue.name)

    def speak(self, agenda: Agenda) -> Utterance:
        self._meant, frame = Update(self.goal.task), agenda.active
        is_free = frame and frame.task == self.goal.task and not (self._slip or agenda.choosing)
        may_wander = frame and is_free and frame.question and not frame.unplaced
        if may_wander and self._wanderings < MOST_WANDERINGS and self._rng.random() < WANDERS:
            self._wanderings += 1
            questions = self._rng.sample(self._questions, min(len(self._questions), 1))
            ways = [Utterance(self._say("aside")), Utterance(self._say("chat"), is_chat=True)]
            return self._rng.choice([*ways, *map(Utterance, questions)])
        return Utterance(self._going_on(agenda), self._meant)

    def _going_on(self, agenda: Agenda) -> str:
        frame, task = agenda.active, self.goal.task
        if slot := self._slip:
            self._slip = None
            return self._say("correct", value=self._telling(slot))
        if agenda.choosing == [task]:
            return self._say("yes")
        if task in agenda.choosing:
            return self._catalogue.bot.describe(task)
        if not frame:
            return self._opening()
        if frame.task != task:
            return self._say("cancel")
        if frame.unplaced and (meant := [s for s in self.faults(frame) if s in frame.shown]):
            return self._catalogue.labels[meant[0]]
        if frame.awaits_hunch and frame.asking:
            return self._say(
                "yes"
                if is_same(frame.hunches.get(frame.asking), self.goal.values.get(frame.asking))
                else "no"
            )
        is_shown = frame.stage in ("proposed", "confirming") or frame.just_named
        if (is_shown or not frame.asking) and (objection := self._objection(frame)):
            return objection
        if frame.asking:
            return self._answer(frame.asking)
        return self._say("yes" if frame.stage in ("proposed", "confirming") else "book")

    def faults(self, frame: Frame) -> list[str]:
        """The slots that are not as the goal has them. A search is right if its row fits."""
        catalogue, wanted = self._catalogue, self.goal.values
        wrong = [
            slot
            for slot in catalogue.extras
            if not is_same(frame.slots.get(slot), wanted.get(slot))
            and (slot in wanted or slot not in frame.assumed)
        ]
        wishes = {slot: wanted[slot] for slot in catalogue.filters if slot in wanted}
        if catalogue.table and not (frame.focus and catalogue.search(wishes).with_key(frame.focus)):
            off = [
                s
                for s in catalogue.filters
                if not is_same(frame.slots.get(s, ANY), wanted.get(s, ANY))
            ]
            wrong = (sorted(off, key=lambda slot: slot not in wanted) or [*wishes]) + wrong
        return wrong

    def _opening(self) -> str:
        catalogue, rng, self.told = self._catalogue, self._rng, {}
        request = self._say(
            "open", task=catalogue.bot.describe(self.goal.task).replace("your ", "my ")
        )
        sayable = [s for s in self.goal.wishes if catalogue.slots[s].type not in NEVER_UNASKED]
        details = [self._detail(slot) for slot in sayable if rng.random() < VOLUNTEERS]
        return ", ".join([request.rstrip("?.!"), *details]) if details else request

    def _objection(self, frame: Frame) -> str | None:
        """A slot that is yet to be asked about is no fault."""
        for slot in self.faults(frame):
            label = self._catalogue.labels[slot]
            if slot not in self.goal.wishes:
                self._meant.values[slot] = NO_PREFERENCE
                return self._say(
                    "any_label" if slot in self._catalogue.filters else "remove", label=label
                )
            if (
                slot in frame.slots
                or slot in self._catalogue.filters
                or frame.stage == "confirming"
            ):
                is_new = slot not in self.told and frame.stage != "confirming"
                return self._say("more" if is_new else "object", detail=self._detail(slot))
        return None

    def _answer(self, slot: str) -> str:
        spec, rng = self._catalogue.slots[slot], self._rng
        if slot not in self.goal.wishes:
            if spec.unless and spec.unless in self.goal.wishes:
                return self._detail(spec.unless)
            self._meant.values[slot] = NO_PREFERENCE
            return self._say("any" if slot in self._catalogue.filters else "skip")
        if spec.type == "bool":
            return self._typed(rng.choice(self._lines[self._telling(slot)]))
        if (
            self._may_slip(slot)
            and rng.random() < SLIPS
            and (decoy := self._goals.decoy(self.goal, slot))
        ):
            self._slip, self.told[slot] = slot, decoy.value
            self._meant.values[slot] = decoy.words
            return decoy.words
        if spec.type == "text":
            return self._telling(slot)
        return self._say("answer", value=self._telling(slot))

    def _may_slip(self, slot: str) -> bool:
        """Not where the bot would act on the slip at once, as it should."""
        catalogue, spec = self._catalogue, self._catalogue.slots[slot]
        return (
            bool(catalogue.task.confirm)
            and slot in catalogue.extras
            and slot not in self.told
            and spec.type != "text"
            and not spec.many
        )

    def _detail(self, slot: str) -> str:
        catalogue, spec, value = self._catalogue, self._catalogue.slots[slot], self._telling(slot)
        kind: str = "at_most" if (spec.type, spec.match) == ("money", "at_most") else spec.type
        is_clear = kind in ("number", "choice") or not catalogue.has_rival(slot)
        if (
            kind not in self._lines["detail"]
            or not is_clear
            or (kind == "choice" and catalogue.holds_names(slot))
        ):
            kind = "labelled"
        label = catalogue.labels[slot].removeprefix("your ")
        return self._typed(self._rng.choice(self._lines["detail"][kind]), value=value, label=label)

    def _telling(self, slot: str) -> str:
        wish: Wish = self.goal.wishes[slot]
        self.told[slot] = wish.value
        is_careless = self._catalogue.slots[slot].type == "choice" and self._rng.random() < SLIPS
        words = wish.words
        words = (
            " ".join(misspell(one, self._rng) for one in words.split()) if is_careless else words
        )
        meant = str(wish.value) if wish.value in ("yes", "no") else words
        for one in meant.split(" and ") if self._catalogue.slots[slot].many else [meant]:
            self._meant.add(slot, one)
        return words

    def _say(self, kind: str, **parts: str) -> str:
        line = self._rng.choice(self._lines[kind])
        if kind in CUES or (kind == "object" and SAYS_NO.match(line.lower())):
            self._meant.cues.append(kind if kind in CUES else "no")
        return self._typed(line, **parts)

    def _typed(self, line: str, **parts: str) -> str:
        """Its typos fall around the values, since nobody could know what a mistyped name was."""
        marks = {name: chr(0xE000 + at) for at, name in enumerate(parts)}
        line = line.format_map(marks)
        line = careless(line, self._rng) if self._rng.random() < HURRIES else line
        return line.translate({ord(mark): parts[name] for name, mark in marks.items()})
