"""The GPT-2 engine. It writes the state, reads the table's result, then writes act and response."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

from chinwag.config.templates import fill
from chinwag.models.decoder import Decoder, Tokens, Writer
from chinwag.records import Message
from chinwag.skills.task import script, spoken
from chinwag.skills.task.agenda import (
    AGREEING,
    BOOKING,
    CUES,
    GUESSED,
    NO_PREFERENCE,
    SAME_AS,
    UNLISTED,
    Agenda,
    Update,
)
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.grounding import foreign_words, is_backed
from chinwag.skills.task.moves import Move
from chinwag.skills.task.plan import Plan

WORDED_ACTS = {"request", "narrow", "offer", "inform"}
MOST_ITEMS = 14
MOST_CHOICES = 30  # a longer list is reached through the user's own words
LONGEST_VALUE = 8
LONGEST_RESPONSE = 64
IMPLIED_NUMBERS = [*"12345678", "14"]  # "just me", "us and the kids", "a fortnight"
SURE_OF_YES = 0.8
STAY = 1.5
WORTH_READING = 0.12  # the model stops early more often than it invents
FLUENT = 0.4
WORD = re.compile(r"[^\W_]+(?:['&:./-][^\W_]+)*|&|[,.;!?]")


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
        self.tasks = [frame.task for frame in agenda.frames]
        recent = message.conversation.recent
        chat = [*takewhile(lambda exchange: exchange.mode == "chat", reversed(recent))][::-1]
        self.chat = [exchange.user for exchange in chat]
        bot, tagged = recent[-1].bot if recent else "", script.tagged(self.text, catalogues)
        writer.give(script.prompt(writer.decoder.tokenizer, self.tasks, self.chat, bot, tagged))
        self.prompt_length = len(writer.tokens)
        self._replaced = False
        self._awaited = bool(agenda.frames and agenda.frames[-1].question)
        self._found = {
            kind: [mention.words for mention in spoken.mentions(pattern, self.text)]
            for kind, pattern in spoken.PATTERNS.items()
        }

    def read(self) -> list[Update]:
        """The state. No updates means that the message is about none of the tasks."""
        # An answer is more likely about the task that asked than the model alone would think.
        task = self._choose(
            [*self.catalogues, script.OUT_OF_SCOPE],
            favourite=self.tasks[-1:],
            bonus=STAY * self._awaited,
        )
        if task not in self.catalogues:
            return []
        updates = [Update(task)]
        for _ in range(MOST_ITEMS):
            update, catalogue = updates[-1], self.catalogues[updates[-1].task]
            slots = {
                label: slot for slot, label in catalogue.labels.items() if slot not in update.values
            }
            others = [task for task in self.catalogues if all(task != u.task for u in updates)]
            cues = [cue for cue in CUES if cue not in update.cues]
            items = [script.END, script.ASK, *slots, *cues, *others]
            chance = dict(
                zip(
                    items,
                    self.writer.chances([self._tokens(item, "") for item in items]),
                    strict=True,
                )
            )
            unread = [
                label for label, slot in slots.items() if self._is_unread(catalogue, slot, update)
            ]
            likeliest = sorted(unread, key=chance.__getitem__)[-1:]
            item = self._choose(
                items,
                favourite=likeliest if likeliest and chance[likeliest[0]] > WORTH_READING else [],
                bonus=99,
            )
            if item == script.END:
                break
            if item == script.ASK:
                update.asks.append(self._choose([*catalogue.task.details, BOOKING, UNLISTED], ","))
            elif item in slots:
                update.values[slots[item]] = self._value(catalogue, slots[item])
            elif item in cues:
                agreement = sum(chance.get(cue, 0) for cue in AGREEING)
                doubtful = item in AGREEING and not update.cues and agreement < SURE_OF_YES
                update.cues += [item, GUESSED] if doubtful else [item]
            else:
                updates.append(Update(item))
        return updates

    def word(self, plan: Plan) -> tuple[Move, str]:
        """The act, from those that the rows allow, and its text."""
        catalogue, writer, tokens_of = plan.catalogue, self.writer, self.writer.decoder.tokens_of
        if plan.choices[0].act not in WORDED_ACTS:
            return plan.choices[0], plan.choices[0].text
        writer.give(tokens_of(script.result(plan)))
        acts = [tokens_of(script.act(move, catalogue)) for move in plan.choices]
        move = plan.choices[writer.choose(acts, acts[0])]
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

    def _choose(
        self, options: list[str], end: str = "", favourite: Sequence[str] = (), bonus: float = 0
    ) -> str:
        spelt = [self._tokens(option, end) for option in options]
        liked = self._tokens(favourite[0], end) if favourite else ()
        return options[self.writer.choose(spelt, liked, bonus)]

    def _is_unread(self, catalogue: Catalogue, slot: str, update: Update) -> bool:
        """Whether the message has a number, date or time for this slot that nothing has taken."""
        taken = " ".join(update.values.values()).split()
        return any(
            words.split()[0] not in taken
            for words in self._found.get(catalogue.slots[slot].type, [])
        )

    def _tokens(self, option: str, end: str) -> Tokens:
        """Word by word, since the same words recur in many options."""
        tokens_of = self.writer.decoder.tokens_of
        pieces = [f" {word}" for word in option.split()] or [option]
        return sum(map(tokens_of, pieces), ()) + tokens_of(end)

    def _value(self, catalogue: Catalogue, slot: str) -> str:
        """One of the schema's or the table's values, another task's, or the user's own words."""
        spec = catalogue.slots[slot]
        options = [NO_PREFERENCE]
        if slot != catalogue.task.key:
            options += [SAME_AS + task for task in self.tasks if task != catalogue.name]
        if spec.type in spoken.PATTERNS:
            options += self._found[spec.type] or _spans([self.text])
            options += IMPLIED_NUMBERS if spec.type == "number" else []
        else:
            options += self._named(catalogue, slot)
        return self._choose(options, ",")

    def _named(self, catalogue: Catalogue, slot: str) -> list[str]:
        lexicon = catalogue.lexicons.get(slot)
        found = list(lexicon.find(self.text)) if lexicon else []
        if found and slot == catalogue.task.key:
            return [mention.words for mention, _ in found]
        few = lexicon and len(lexicon.values) <= MOST_CHOICES
        known = lexicon.values if lexicon and few else [value for _, value in found]
        texts = [self.text, *map(script.plain, self.chat[-script.CHAT_LINES :])]
        return [value.lower() for value in known] + (
            [] if catalogue.slots[slot].values else _spans(texts)
        )


def _spans(texts: list[str]) -> list[str]:
    """Every short run of words that crosses no punctuation."""
    spans = []
    for text in texts:
        words = WORD.findall(text)
        for start in range(len(words)):
            run = [
                *takewhile(lambda word: word not in ",.;!?", words[start : start + LONGEST_VALUE])
            ]
            spans += [" ".join(run[:length]) for length in range(1, len(run) + 1)]
    return [span for span in spans if len(span) <= 80]
