"""Trains the mode classifier, and the small-talk and tone heads that share its encoder.

Every kind of message is seen after every kind of context, and typed carelessly at the same rate,
so that neither the previous turn's mode nor a corpus's spelling habits can stand in for meaning.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from chinwag.config.loading import load_bot
from chinwag.models.adapter import Adapter
from chinwag.models.inputs import Tokens, encoder_input
from chinwag.training.corpora import dialogues, rows, user_turns, written
from chinwag.training.encoder import BASE, TunedEncoder
from chinwag.training.loop import Run, batches_by_length, fit
from chinwag.training.noise import careless
from chinwag.training.phrasebook import Phrasebook
from chinwag.training.ranker import repository_entries

MODES = ["chat", "task"]
NO_INTENT = "none"
UNLABELLED = -100
OPEN_CHAT = {
    "user_statement",
    "user_loves",
    "user_i_am",
    "bot_favorites",
    "bot_opinion_generic",
    "bot_can_you",
}
# Said to a bot in the middle of a task, these belong to the task.
ONLY_IN_CHAT = {"thanks", "bye", "acknowledge", "confused", "be_back", "wrong_answer", "advice"}
PER_INTENT = 110
TONES = ["neutral", "bad", "good"]
TONE_OF_INTENT = {
    **dict.fromkeys(("bad_news", "user_tired", "user_sad", "user_angry", "self_harm"), "bad"),
    **dict.fromkeys(("good_news", "user_happy"), "good"),
}
TONE_ONLY = {"bad_news", "good_news"}


@dataclass(frozen=True)
class Example:
    turns: list[str]
    mode: str
    intent: str | None = None
    tone: str | None = None


def train_router(run: Run) -> None:
    rng = random.Random(run.seed)
    model = TunedEncoder()
    intents = [name for name in written("small_talk_phrases") if name not in TONE_ONLY]
    heads = {"mode": MODES, "intent": [NO_INTENT, *intents], "tone": TONES}
    for head, labels in heads.items():
        model.heads[head] = nn.Linear(model.base.config.hidden_size, len(labels))
    examples = list(_Examples(run.data, rng))
    encoded = []
    for example in run.sample(examples, rng):
        *earlier, message = example.turns
        typed = careless(message, rng) if rng.random() < 0.35 else message
        targets = [
            labels.index(label) if (label := getattr(example, head)) else UNLABELLED
            for head, labels in heads.items()
        ]
        encoded.append((encoder_input(model.tokenizer, [*earlier, typed]), targets))

    def loss_of(batch: list[tuple[Tokens, list[int]]]) -> Tensor:
        vectors = model([tokens for tokens, _ in batch])
        targets = torch.tensor(
            [targets for _, targets in batch], device=vectors.device
        )  # (B, heads)
        losses = [
            cross_entropy(model.heads[head](vectors), column, reduction="sum")
            for head, column in zip(heads, targets.T, strict=True)
        ]
        return torch.stack(losses).sum() / len(batch)

    batches = batches_by_length(encoded, lambda item: item[0][0], 32, rng)
    fit(model, batches, loss_of, 2.5e-3, run)
    Adapter(BASE, model.tensors(), heads).write(run.out)


class _Examples:
    def __init__(self, data: Path, rng: random.Random) -> None:
        self.data, self.rng = data, rng
        self.book = Phrasebook(load_bot(), rng)
        self.domains, self.entries = written("requests"), repository_entries()
        self.multiwoz = user_turns(dialogues(data, "multiwoz/train"))
        self.sgd = user_turns(dialogues(data, "sgd/train"))
        self.fused = user_turns(dialogues(data, "fusedchat/prepended_train"))
        self.questions = [pair for domain in self.domains for pair in domain["exchanges"]]

    def __iter__(self) -> Iterator[Example]:
        for turns in self._tasks():
            # An urgent intent overrides the mode, so the head must know requests are not that.
            yield Example(turns, "task", NO_INTENT if len(turns[-1].split()) > 6 else None)
        yield from self._chat()
        yield from self._small_talk()

    def _tasks(self) -> Iterator[list[str]]:
        rng = self.rng
        for corpus, count in ((self.multiwoz, 6000), (self.sgd, 5000)):
            yield from rng.sample(corpus, count)
            for (opening,) in rng.sample([turns for turns in corpus if len(turns) == 1], 1100):
                yield [*self._chat_context(), opening]
        for domain in self.domains:
            for request in domain["requests"] * 3:
                yield [*self._any_context(), request]
            for question, answer in domain["exchanges"] * 3:
                yield [*self._asking(question), answer]
        for task in self.book.phrases:
            yield from self._concierge(task)
        for cue, phrases in self.book.cues.items():
            for phrase in phrases * 2:
                question = rng.choice(self.questions)[0] if cue in ("any", "pick") else None
                yield [*(self._asking(question) if question else self._own_context()), phrase]

    def _concierge(self, task: str) -> Iterator[list[str]]:
        rng, phrases = self.rng, self.book.phrases[task]
        pointing_back = self.book.hints.get(task, {}).get("refer", [])
        for line in phrases["open"] * 4 + pointing_back * 3:
            yield [*self._any_context(), self._with_aside(self.book.say(task, line).text)]
        for kind in ("refine", "book", "change", "ask"):
            for line in (phrases.get(kind) or []) * 2:
                context = self._own_context(task) if rng.random() < 0.85 else self._chat_context()
                yield [*context, self._with_aside(self.book.say(task, line).text)]
        for name, lines in phrases["answer"].items():
            question = self.book.bot.tasks[task].slots[name].ask
            for line in (lines + lines[:1] * 4) * 2:
                context = self._asking(question) if question else self._own_context(task)
                yield [*context, self._with_aside(self.book.say(task, line).text)]

    def _chat(self) -> Iterator[Example]:
        rng = self.rng
        recorded = rng.sample(self.fused, 6000)
        for name, count in (
            ("self-dialogue/dialogues", 2000),
            ("personachat/val", 1500),
            ("topical-chat/val-freq", 600),
        ):
            recorded += rng.sample(user_turns(dialogues(self.data, name)), count)
        for turns in recorded:
            # "Yes, I think so" is chat only where it stood; a fuller remark is chat anywhere.
            moved = len(turns[-1].split()) > 5 and rng.random() < 0.4
            intent = NO_INTENT if len(turns[-1].split()) > 7 else None
            yield Example([*self._task_context(), turns[-1]] if moved else turns, "chat", intent)
        remarks = [(cue, entry.tone) for entry in self.entries for cue in entry.after]
        remarks += [(remark, None) for domain in self.domains for remark in domain["chat"] * 2]
        for remark, tone in remarks:
            context = self._any_context() if len(remark.split()) > 3 else self._chat_context()
            yield Example([*context, remark], "chat", NO_INTENT, tone)
        asked = [entry for entry in self.entries if entry.text.endswith("?")]
        hints = [self.book.hints["restaurant"]["food"], self.book.hints["attraction"]["type"]]
        answers = [hint for by_value in hints for group in by_value.values() for hint in group]
        answers += [
            phrase
            for cue in ("yes", "no", "unsure", "any")
            for phrase in self.book.cues[cue][:45]
            if "book" not in phrase
        ]
        answers += [answer for _, answer in self.questions if len(answer.split()) < 3]
        for answer in answers:
            entry = rng.choice(asked)
            yield Example([entry.after[0], entry.text, answer], "chat")

    def _small_talk(self) -> Iterator[Example]:
        rng = self.rng
        public = {
            row["intent"]: row["phrasings"] for row in rows(self.data, "personality-chat/intents")
        }
        for name in sorted(OPEN_CHAT):
            for phrase in rng.sample(public[name], min(len(public[name]), 80)):
                yield Example([*self._any_context(), phrase], "chat", NO_INTENT)
        for intent, group in written("small_talk_phrases").items():
            pool = [phrase for name in group["public"] for phrase in public[name]]
            count = PER_INTENT * (2 if intent in ("self_harm", "bot_life") else 1)
            for phrase in group["phrases"] * 3 + rng.sample(pool, min(len(pool), count)):
                context = self._chat_context() if intent in ONLY_IN_CHAT else self._any_context()
                label = NO_INTENT if intent in TONE_ONLY else intent
                yield Example([*context, phrase], "chat", label, TONE_OF_INTENT.get(intent))

    def _with_aside(self, message: str) -> str:
        if self.rng.random() > 0.15:
            return message
        return ". ".join(self.rng.sample([message, self.rng.choice(self.entries).after[1]], 2))

    def _any_context(self) -> list[str]:
        return self._task_context() if self.rng.random() < 0.45 else self._chat_context()

    def _chat_context(self) -> list[str]:
        entry = self.rng.choice(self.entries)
        return self.rng.choice([[], self.rng.choice(self.fused)[:-1], [entry.after[0], entry.text]])

    def _task_context(self) -> list[str]:
        rng = self.rng
        recorded = rng.choice(rng.choice([self.multiwoz, self.sgd]))[:-1]
        return rng.choice(
            [recorded, recorded, self._own_context(), self._asking(rng.choice(self.questions)[0])]
        )

    def _asking(self, question: str) -> list[str]:
        """The bot's question, sometimes taken up again after a reply to chat."""
        if self.rng.random() < 0.25:
            entry = self.rng.choice(self.entries)
            return [entry.after[0], f"{entry.text.split('.')[0]}. {question}"]
        return [
            self.rng.choice(
                self.rng.choice(self.domains)["requests"] + self.rng.choice(self.multiwoz)[-1:] * 10
            ),
            question,
        ]

    def _own_context(self, name: str | None = None) -> list[str]:
        """A turn in the concierge's own words."""
        rng = self.rng
        name = name or rng.choice(list(self.book.phrases))
        task = self.book.bot.tasks[name]
        values = {slot: self.book.value(name, slot)[0] for slot in task.slots}
        values |= rng.choice(self.book.tables[name].rows) | {"reference": "K7M2QX4B"}
        offer = f"{task.offer} {task.propose or ''}" if task.offer else None
        lines = [
            offer,
            offer,
            task.confirm,
            task.confirm,
            task.reply,
            rng.choice([*task.details.values()]),
        ]
        return self._asking(rng.choice([line for line in lines if line]).format_map(values))
