"""The GPT-2 engine. It writes the state, reads the table's result, then writes act and response."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

from chinwag.config.templates import fill
from chinwag.models.decoder import Decoder, Tokens, Writer
from chinwag.records import Message
from chinwag.skills.task import script
from chinwag.skills.task.agenda import (
    AGREEING,
    BOOKING,
    CUES,
    GUESSED,
    NO_PREFERENCE,
    UNLISTED,
    Agenda,
    Update,
)
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.constraints import Constraints
from chinwag.skills.task.grounding import foreign_words, is_backed
from chinwag.skills.task.moves import VERBATIM, Move
from chinwag.skills.task.negation import ruled_out
from chinwag.skills.task.plan import Plan

WORDED_ACTS = {"request", "narrow", "offer", "inform"}
MOST_ITEMS = 14
LONGEST_RESPONSE = 64
STAY = 1.0  # an answer is more often about the task that asked than the model thinks
WORTH_READING = 0.12  # it skips a number or a time more often than it misplaces one
WORTH_READING_A_NAME = 0.005
NARROW = 3  # most offers that it learnt from were made where narrowing was not allowed
SURE_OF_INFERENCE = 0.5
SURE_OF_YES = 0.8
FLUENT = 0.4


class NeuralEngine:
    name = "neural"

    def __init__(self, catalogues: Mapping[str, Catalogue], decoder: Decoder) -> None:
        self.catalogues, self.decoder = catalogues, decoder
        self._schema = script.schema({name: task.labels for name, task in catalogues.items()})

    @contextmanager
    def turn(self, message: Message, agenda: Agenda) -> Iterator["NeuralTurn"]:
        with self.decoder.writing(self._schema) as writer:
            yield NeuralTurn(self.catalogues, writer, message, agenda)


class NeuralTurn:
    def __init__(
        self, catalogues: Mapping[str, Catalogue], writer: Writer, message: Message, agenda: Agenda
    ) -> None:
        self.catalogues, self.writer = catalogues, writer
        self.text = script.plain(message.text)
        self.tasks = [frame.task for frame in agenda.frames if frame.task in catalogues]
        recent = message.conversation.recent
        chat = [*takewhile(lambda exchange: exchange.mode == "chat", reversed(recent))][::-1]
        said = [script.plain(exchange.user) for exchange in chat[-script.CHAT_LINES :]]
        bot, tagged = recent[-1].bot if recent else "", script.tagged(self.text, catalogues)
        writer.give(script.prompt(writer.decoder.tokenizer, self.tasks, said, bot, tagged))
        self.prompt_length = len(writer.tokens)
        self._constraints = Constraints(self.text, said, self.tasks)
        self._stay = STAY if agenda.frames and agenda.frames[-1].question else 0
        self._replaced = False

    def read(self) -> list[Update]:
        """The state. No updates means that the message is about none of the tasks."""
        task = self._choose(
            [*self.catalogues, script.OUT_OF_SCOPE], "", self.tasks[-1:], self._stay
        )
        updates: list[Update] = []
        while task in self.catalogues:
            updates.append(Update(task))
            others = [name for name in self.catalogues if all(name != u.task for u in updates)]
            task = self._read_task(updates[-1], others)
            updates[-1].dropped = ruled_out(self.text, self.catalogues[updates[-1].task])
        return updates

    def word(self, plan: Plan) -> tuple[Move, str]:
        """The act, from those that the rows allow, and its text."""
        catalogue, writer, tokens_of = plan.catalogue, self.writer, self.writer.decoder.tokens_of
        if plan.choices[0].act not in WORDED_ACTS or plan.choices[0].plain == VERBATIM:
            return plan.choices[0], plan.choices[0].text
        writer.give(tokens_of(script.result(plan)))
        acts = [tokens_of(script.act(move, catalogue)) for move in plan.choices]
        move = plan.choices[writer.choose(acts, acts[0], NARROW)]
        written, weakest = writer.line(LONGEST_RESPONSE)
        template = script.template(written)
        foreign = foreign_words(catalogue, self.catalogues.values())
        self._replaced = weakest < FLUENT or not is_backed(template, move, catalogue, foreign)
        return move, move.text if self._replaced else fill(template, move.facts)

    def why(self) -> dict[str, Any]:
        wrote = self.writer.decoder.tokenizer.decode(self.writer.tokens[self.prompt_length :])
        return {
            "gpt2": [line.strip() for line in wrote.splitlines()],
            "response_replaced": self._replaced,
        }

    def _read_task(self, update: Update, others: list[str]) -> str:
        """Fills `update`. Returns what ended it: the end of the line, or another task's name."""
        catalogue = self.catalogues[update.task]
        slots, cues = {label: slot for slot, label in catalogue.labels.items()}, list(CUES)
        for _ in range(MOST_ITEMS):
            items = [script.END, script.ASK, *slots, *cues, *others]
            chance = self._chances(items)
            unread = [
                label
                for label, slot in slots.items()
                if chance[label] >= _worth_reading(catalogue, slot, update)
                and self._constraints.has_unread(catalogue, slot, update.values.values())
            ]
            item = self._choose([max(unread, key=chance.__getitem__)] if unread else items)
            if item == script.ASK:
                update.asks.append(self._choose([*catalogue.task.details, BOOKING, UNLISTED], ","))
            elif item in slots:
                update.values |= self._read_value(catalogue, slots.pop(item))
            elif item in cues:
                cues.remove(item)
                agreement = sum(chance.get(cue, 0) for cue in AGREEING)
                doubtful = item in AGREEING and not update.cues and agreement < SURE_OF_YES
                update.cues += [item, GUESSED] if doubtful else [item]
            else:
                return item
        return script.END

    def _read_value(self, catalogue: Catalogue, slot: str) -> dict[str, str]:
        options = self._constraints.values(catalogue, slot)
        chance, value = self._chances(options), self._choose(options, ",")
        # A choice that the user never said is an inference, and a weak one is worse than none.
        inferred = slot in catalogue.lexicons and value not in self.text and value != NO_PREFERENCE
        return {} if inferred and chance[value] < SURE_OF_INFERENCE else {slot: value}

    def _chances(self, options: list[str]) -> dict[str, float]:
        starts = [self._tokens(option.partition(" ")[0], "") for option in options]
        return dict(zip(options, self.writer.chances(starts), strict=True))

    def _choose(
        self, options: list[str], end: str = "", favourite: Sequence[str] = (), bonus: float = 0
    ) -> str:
        spelt = [self._tokens(option, end) for option in options]
        liked = self._tokens(favourite[0], end) if favourite else ()
        return options[self.writer.choose(spelt, liked, bonus)]

    def _tokens(self, option: str, end: str) -> Tokens:
        """Word by word, since the same words recur in many options."""
        tokens_of = self.writer.decoder.tokens_of
        pieces = [f" {word}" for word in option.split()] or [option]
        return sum(map(tokens_of, pieces), ()) + tokens_of(end)


def _worth_reading(catalogue: Catalogue, slot: str, update: Update) -> float:
    """How likely the model must find a slot before a value left over in the message goes there."""
    if slot == catalogue.date_slot and "book" in update.cues:
        return 0  # in a request to book, a date has nowhere else to go
    return WORTH_READING_A_NAME if catalogue.holds_names(slot) else WORTH_READING
