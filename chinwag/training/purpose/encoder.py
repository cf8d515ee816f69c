"""Tunes the encoder of intents on many small bots, so that a new bot's few examples go further.

Each step is one bot. A message must be nearest to its own intent's examples, or else far from all.
A reply that describes a choice must be nearest to that choice in the same way.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize, pad

from chinwag.models.adapter import Adapter
from chinwag.models.inputs import encoder_input
from chinwag.models.intents import in_full
from chinwag.skills.examples import examples_of, hints_of
from chinwag.training.encoder import BASE, TunedEncoder
from chinwag.training.loop import Run, fit
from chinwag.training.noise import careless
from chinwag.training.reader.example import unmarked
from chinwag.training.small_bots import MEANS, Said, SmallBot, small_bots
from chinwag.training.tuning import DEVICE

ROUNDS = 3
SCALE, THRESHOLD = 14, 0.4
AT_ONCE = 24  # texts of like length
ELSEWHERE = ("request", "question", "chat")

Turns = tuple[str, ...]  # a text, perhaps after its topic


@dataclass
class Episode:
    options: dict[str, list[Turns]]  # each intent's examples, or a choice
    messages: list[Turns] = field(default_factory=list)
    rivals: list[list[str]] = field(default_factory=list)  # the options that each message has
    rights: list[str] = field(default_factory=list)  # none of them, if it is no option's name

    def add(self, turns: Turns, rivals: list[str], right: str) -> None:
        self.messages.append(turns)
        self.rivals.append(rivals)
        self.rights.append(right)


def train_intents(run: Run) -> None:
    rng, model = random.Random(run.seed), TunedEncoder()
    bots = run.sample(small_bots(), rng)
    episodes = [_episode(one, rng) for _ in range(ROUNDS) for one in rng.sample(bots, len(bots))]

    def loss_of(episode: Episode) -> Tensor:
        groups, names = [episode.messages, *episode.options.values()], list(episode.options)
        vectors = _vectors(model, [turns for group in groups for turns in group])
        messages, *examples = torch.split(vectors, [len(group) for group in groups])
        fits = torch.stack([_fit(messages, own) for own in examples], 1)  # (messages, options)
        is_out = torch.tensor([[name not in some for name in names] for some in episode.rivals])
        odds = SCALE * (fits - THRESHOLD).masked_fill(is_out.to(DEVICE), -9)
        rights = [names.index(name) if name in names else len(names) for name in episode.rights]
        return cross_entropy(pad(odds, (0, 1)), torch.tensor(rights, device=DEVICE))

    fit(model, episodes, loss_of, 1e-3, run)
    Adapter(BASE, model.tensors(), {}).write(run.out)


def _episode(small: SmallBot, rng: random.Random) -> Episode:
    bot, hints, intents = small.bot, hints_of(small.bot), examples_of(small.bot)
    episode = Episode(
        {name: [(t,) for t in texts + hints[name]] for name, texts in intents.items()}
    )
    for said in (said for said in small.said if not (said.also or said.earlier)):
        if said.label.startswith(MEANS):
            _add_description(episode, small, said)
        elif (said.label in intents or said.label in ELSEWHERE) and said.label != said.task:
            line = unmarked(said.line)[0]
            text = careless(line, rng) if rng.random() < 0.15 else line
            # Trading places with an example makes a new bot of it, and adds a plain message.
            if said.label in intents and not said.task and rng.random() < 0.15:
                own, at = episode.options[said.label], rng.randrange(len(intents[said.label]))
                (text,), own[at] = own[at], (line,)
            # An opening also comes after another task, whose subject it must not take on.
            others = [task for task in bot.tasks if task != said.label and rng.random() < 0.08]
            topic = [bot.describe(task) for task in ([said.task] if said.task else others[:1])]
            episode.add((*topic, text), [name for name in intents if name != said.task], said.label)
    return episode


def _add_description(episode: Episode, small: SmallBot, said: Said) -> None:
    slot = small.bot.tasks[said.task or ""].slots.get(said.asked or "")
    if slot and slot.ask and slot.values:
        choices = {f"{slot.ask} {MEANS}{value}": [(slot.ask, value)] for value in slot.values}
        episode.options |= choices  # type: ignore[arg-type]
        episode.add((slot.ask, said.line), list(choices), f"{slot.ask} {said.label}")


def _vectors(model: TunedEncoder, texts: Sequence[Turns]) -> Tensor:
    inputs = [encoder_input(model.tokenizer, [*topic, in_full(text)]) for *topic, text in texts]
    order = torch.tensor([len(ids) for ids, _ in inputs]).argsort(stable=True)
    parts = [model([inputs[at] for at in rows.tolist()]) for rows in torch.split(order, AT_ONCE)]
    return normalize(torch.cat(parts)[order.argsort()])


def _fit(messages: Tensor, examples: Tensor) -> Tensor:
    nearest = (messages @ examples.T).amax(1)
    return (messages @ normalize(examples.mean(0), dim=0) + nearest) / 2
