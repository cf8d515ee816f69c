"""The GPT-2 engine. It writes the state, reads the table's result, then writes act and response."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

from chinwag.config.schema import Bot
from chinwag.config.templates import fill
from chinwag.knowledge.spelling import Speller
from chinwag.models.adapter import SHIPPED
from chinwag.models.decoder import Tokens, Writer, decoder_at
from chinwag.records import Message
from chinwag.skills.task import script
from chinwag.skills.task.agenda import (
    AGREEING,
    BOOKING,
    CUES,
    GUESSED,
    NO_PREFERENCE,
    SAME_AS,
    STARTS,
    UNLISTED,
    Agenda,
    Update,
    Verbatim,
)
from chinwag.skills.task.authored.hearing import SECOND_THOUGHTS
from chinwag.skills.task.catalogue import Catalogue, catalogues
from chinwag.skills.task.constraints import NAMED, Constraints, Option
from chinwag.skills.task.grounding import foreign_words, is_backed
from chinwag.skills.task.moves import VERBATIM, Move
from chinwag.skills.task.negation import negated_places, ruled_out
from chinwag.skills.task.overruling import is_about_a_task, speller_of
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.script import Scene, Script
from chinwag.skills.task.words import stems

OWN_ADAPTER = "neural.safetensors"
WORDED_ACTS = {"request", "narrow", "offer", "inform"}
MOST_ITEMS = 14
ITEM_ROOM = 120  # tokens, for the longest value and what must follow it
LONGEST_RESPONSE = 64
STAY = 1.0  # an answer is more often about the task that asked than the model thinks
AGAINST_THE_ROUTER, AGAINST_REFUSING = 1.0, 3.0
NARROW = 3  # most offers that it learnt from were made where narrowing was not allowed
SURE_OF_INFERENCE = 0.5
SURE_OF_YES = 0.8
FLUENT = 0.4
TELLING = 3.5  # what a slot gains if the words by a value point to it, or loses if it is full
BESIDE = re.compile(r"\W*or\W*", re.IGNORECASE)
CORRECTING = re.compile(
    r"\b(no|sorry|actually|wait|i mean|rather|correction|(make|scratch) (it|that))\b", re.IGNORECASE
)


def neural_script(bot: Bot) -> Script:
    """For a bot's neural tasks or, if it has none, for all of them."""
    tasks = bot.shared(catalogues)
    return Script({name: task for name, task in tasks.items() if task.is_neural} or tasks)


def _speller(bot: Bot) -> Speller:
    return speller_of(neural_script(bot).catalogues.values())


def is_named(message: str, catalogue: Catalogue) -> bool:
    """Whether the message has the task's name, or two words of it and its description."""
    said, description = stems(message), stems(catalogue.bot.describe(catalogue.name))
    name = stems(script.spoken(catalogue.name))
    return bool(name and name <= said) or len(said & (name | description)) >= 2


class NeuralEngine:
    name = "neural"

    def __init__(self, bot: Bot) -> None:
        self.script, own = neural_script(bot), bot.folder / OWN_ADAPTER
        default = own if own.exists() else SHIPPED / "tasks.safetensors"
        self.decoder = decoder_at(bot.neural or default)
        self.decoder.check_room(self.script.schema)
        self.decoder.read_ahead(self.script.schema)

    @contextmanager
    def writing(self, scene: Scene) -> Iterator[Writer]:
        with self.decoder.writing(self.script.schema) as writer:
            writer.give(self.script.prompt(self.decoder.tokenizer, scene))
            yield writer

    @contextmanager
    def chatting(self, turns: Sequence[str]) -> Iterator[Writer]:
        """A writer at the start of a reply to the last of `turns`, which is the user's."""
        with self.writing(Scene(turns[-1], "".join(turns[-2:-1]), chat=turns[-3:-2])) as writer:
            writer.give(self.decoder.tokens_of(f" {script.CHAT}"))
            yield writer

    @contextmanager
    def turn(self, message: Message, agenda: Agenda) -> Iterator["NeuralTurn"]:
        recent = reversed(message.conversation.recent)
        chat = [said.user for said in takewhile(lambda said: said.mode == "chat", recent)][::-1]
        scene = script.scene_of(agenda, self.script, message.text, message.last_reply, chat)
        with self.writing(scene) as writer:
            yield NeuralTurn(self.script, writer, scene, agenda)


class NeuralTurn:
    """`sureness` has, for each slot that it has filled, how sure of it GPT-2 was."""

    def __init__(self, text: Script, writer: Writer, scene: Scene, agenda: Agenda) -> None:
        self.writer, self.prompt_length = writer, len(writer.tokens)
        self.sureness: dict[str, float] = {}
        self._script, self._scene, self._agenda, self._replaced = text, scene, agenda, False

    def chance_of_chat(self) -> float:
        openings = [script.CHAT, script.OUT_OF_SCOPE, *self._script.names.values()]
        return self.writer.chances([self._tokens(one) for one in openings])[0]

    def read(self, task: str | None = None) -> list[Update]:
        """The state, for `task` alone if that is known. No updates means that it is about none."""
        may_go_on, updates = task is None, list[Update]()
        task = self._choose_task([task] if task else [*self._script.names, None])
        while task:
            is_new = not any(frame.task == task for frame in self._agenda.frames)
            is_guess = is_new and not is_named(self._scene.message, self._script.catalogues[task])
            updates.append(update := Update(task, is_inferred=is_guess))
            others = [one for one in self._script.names if all(one != u.task for u in updates)]
            has_more = self._read_task(update, may_go_on and bool(others))
            for slot, values in ruled_out(self._scene.message, self._catalogue(update)).items():
                update.dropped.setdefault(slot, []).extend(values)
            self._settle(update)
            task = self._choose_task(others) if has_more else None
        return updates

    @property
    def may_word(self) -> bool:
        """Where GPT-2 has not been taught the responses, the author's own words are better."""
        return not {*self._script.lines.values()}.isdisjoint(self.writer.decoder.worded)

    def word(self, plan: Plan) -> tuple[Move, str]:
        """The act, from those that the rows allow, and its text."""
        catalogue, writer, decoder = plan.catalogue, self.writer, self.writer.decoder
        first, is_taught = plan.choices[0], self._script.lines.get(catalogue.name) in decoder.worded
        if not is_taught or first.act not in WORDED_ACTS or first.plain == VERBATIM:
            return first, first.text
        writer.give(decoder.tokens_of(script.result(plan)))
        acts = [decoder.tokens_of(script.act(move, catalogue)) for move in plan.choices]
        leanings = [NARROW * (move.act == first.act) for move in plan.choices]
        move = plan.choices[writer.choose(acts, leanings, hunch=acts[0])[0]]
        written, weakest = writer.line(LONGEST_RESPONSE, "vocabulary")
        template = script.template(written)
        foreign = foreign_words(catalogue, self._script.catalogues.values())
        self._replaced = weakest < FLUENT or not is_backed(template, move, catalogue, foreign)
        return move, move.text if self._replaced else fill(template, move.facts)

    def why(self) -> dict[str, Any]:
        wrote = self.writer.decoder.tokenizer.decode(self.writer.tokens[self.prompt_length :])
        return {
            "gpt2": [line.strip() for line in wrote.splitlines()],
            "response_replaced": self._replaced,
        }

    def _choose_task(self, tasks: Sequence[str | None]) -> str | None:
        names, frames = self._script.names, self._agenda.frames
        spelt = [
            self._tokens(names[task], ":") if task else self._tokens(script.OUT_OF_SCOPE)
            for task in tasks
        ]
        latest = frames[-1].task if frames and frames[-1].task in tasks else None
        leanings = [STAY * bool(task and task == latest and frames[-1].question) for task in tasks]
        hunch = spelt[tasks.index(latest)] if latest else ()
        if None in tasks:  # chat is for no task either, though the router has said otherwise
            tasks, spelt = [*tasks, None], [*spelt, self._tokens(script.CHAT)[:1]]
            own = [*self._script.catalogues.values()]
            is_ours = is_about_a_task(self._scene.message, own, own[0].bot.shared(_speller))
            leanings[-1:] = [-by - NAMED * is_ours for by in (AGAINST_REFUSING, AGAINST_THE_ROUTER)]
        return tasks[self.writer.choose(spelt, leanings, hunch)[0]]

    def _read_task(self, update: Update, may_go_on: bool) -> bool:
        """Fills `update`. Returns whether another task follows."""
        scene, task = self._scene, update.task
        earlier = {self._script.names[one]: one for one in scene.tasks if one != task}
        asked = scene.asked if scene.tasks[-1:] == [task] else None
        frame = self._agenda.find(task)
        constraints = Constraints(scene.message, self._catalogue(update), frame, asked, earlier)
        taken: list[Option] = []
        has_more = False
        while len(taken) + len(update.asks) < MOST_ITEMS and self.writer.room() > ITEM_ROOM:
            values, cues = constraints.options(taken), [c for c in CUES if c not in update.cues]
            marks = [script.END, script.ASK, *[script.NEXT_TASK] * may_go_on]
            spelt = [self._tokens(words, " =") for words in values]
            spelt += [self._tokens(cue, ",") for cue in cues] + [*map(self._tokens, marks)]
            leanings = [value.leaning for value in values.values()]
            agreeing = [len(values) + cues.index(cue) for cue in cues if cue in AGREEING]
            agreement = sum(map(self.writer.chances(spelt).__getitem__, agreeing))
            at, chance = self.writer.choose(spelt, leanings + [0] * len(cues + marks))
            item = [*values.values(), *cues, *marks][at]
            if isinstance(item, Option):
                self._place(item, chance, update, constraints, taken)
            elif item == script.ASK:
                update.asks.append(self._read_question(update))
            elif item in cues:
                is_doubtful = item in AGREEING and not update.cues and agreement < SURE_OF_YES
                update.cues += [item, GUESSED] if is_doubtful else [item]
            else:
                has_more = item == script.NEXT_TASK
                break
        for slot, words in constraints.overlooked(taken) if not has_more else ():
            update.values.setdefault(slot, words)
        return has_more

    def _place(
        self,
        value: Option,
        chance: float,
        update: Update,
        constraints: Constraints,
        taken: list[Option],
    ) -> None:
        """Gives the value to one of the slots that could hold it, or else to none."""
        labels, specs = self._script.labels[update.task], self._catalogue(update).slots
        fits, message = constraints.fits(value), self._scene.message
        between = message[max((one.end for one in taken), default=0) : value.start]
        is_implied = not value.end or value.words.lower() in ("yes", "no", NO_PREFERENCE)
        fits = {s: fit for s, fit in fits.items() if not (is_implied and s in update.values)}
        if value.words.startswith(SAME_AS) and value in taken:  # not from the hotel to the hotel
            fits = {slot: fit for slot, fit in fits.items() if specs[slot].type != "text"}
        taken.append(value)
        named = constraints.pointed_to(value) & fits.keys()
        # A second value for a slot is a correction, one of several, or else meant for another.
        is_second = BESIDE.fullmatch(between) or CORRECTING.search(between)
        full = {slot for slot in update.values if not (is_second or specs[slot].many)} - named
        is_new = re.search(rf"{CORRECTING.pattern}[,:] ", between, re.IGNORECASE)
        is_meant = is_new and value.start not in negated_places(message.lower())
        ways = [""] if is_meant else ["", script.TURNED_DOWN]
        slots = [(slot, way) for slot in fits or labels for way in ways]
        if not slots:
            return
        spelt = [self._tokens(f"{way} {labels[slot]}", ",") for slot, way in slots]
        leanings = [
            math.log(fits[slot][1]) + TELLING * ((slot in named) - (slot in full)) if fits else 0
            for slot, _ in slots
        ]
        at, sureness = self.writer.choose(spelt, leanings)
        slot, is_turned_down = slots[at]
        words = fits[slot][0] if fits else ""
        # A choice that the user never said is an inference, and a weak one is worse than none.
        is_inferred = not value.end and words != NO_PREFERENCE and not words.startswith(SAME_AS)
        if not words or (is_inferred and chance * sureness < SURE_OF_INFERENCE):
            return
        update.is_inferred |= not value.end and words != NO_PREFERENCE
        if is_turned_down and specs[slot].type == "bool":
            update.values[slot] = "no"
        elif is_turned_down:
            update.dropped.setdefault(slot, []).append(words)
        elif specs[slot].many or BESIDE.fullmatch(between):
            update.add(slot, words)
        elif slot not in full:
            update.values[slot], self.sureness[slot] = words, chance * sureness

    def _settle(self, update: Update) -> None:
        """Free text is kept whole, and a task that is named again with details is a new request."""
        catalogue, scene = self._catalogue(update), self._scene
        asked = catalogue.slots.get(scene.asked or "")
        is_text = asked and asked.type == "text" and update.values.keys() == {scene.asked}
        if is_text and update.values[scene.asked or ""] != NO_PREFERENCE:
            update.values[scene.asked or ""] = Verbatim(scene.message)
        frame = self._agenda.find(update.task)
        is_over = not frame or frame.stage == "done"
        if (
            is_over
            and is_named(scene.message, catalogue)
            and not (update.asks or "cancel" in update.cues)
        ):
            update.cues += [STARTS] * (not SECOND_THOUGHTS.search(scene.message))

    def _read_question(self, update: Update) -> str:
        details = [*self._catalogue(update).details, BOOKING, UNLISTED]
        spelt = [self._tokens(script.spoken(detail), ",") for detail in details]
        return details[self.writer.choose(spelt)[0]]

    def _catalogue(self, update: Update) -> Catalogue:
        return self._script.catalogues[update.task]

    def _tokens(self, option: str, end: str = "") -> Tokens:
        """Word by word, since the same words recur in many options."""
        tokens_of = self.writer.decoder.tokens_of
        pieces = [f" {word}" for word in option.split()] or [option]
        return sum(map(tokens_of, pieces), ()) + tokens_of(end)
