"""Tunes the encoder of intents on many small bots, so that a new bot's few examples go further.

Each step is one bot. A message must be nearest to its own intent's examples, or else far from all.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize, pad

from chinwag.models.adapter import Adapter
from chinwag.models.inputs import Tokens, encoder_input
from chinwag.models.sentences import LAYERS
from chinwag.skills.examples import examples_of, hints_of
from chinwag.training.encoder import BASE, TunedEncoder
from chinwag.training.loop import Run, fit
from chinwag.training.noise import careless
from chinwag.training.small_bots import SmallBot, small_bots
from chinwag.training.tuning import DEVICE

ROUNDS = 2
SCALE, THRESHOLD = 14, 0.4
AT_ONCE = 32  # texts of like length
ELSEWHERE = ("request", "question", "chat")


@dataclass(frozen=True)
class Episode:
    examples: list[list[Tokens]]  # by intent
    messages: list[Tokens]
    rights: list[int]  # each one's intent, or one past the last for none
    open_tasks: list[int]  # which any message may be near to, or -1


def train_intents(run: Run) -> None:
    rng, model = random.Random(run.seed), TunedEncoder()
    bots = run.sample(small_bots(), rng)
    episodes = [
        _episode(model, one, rng) for _ in range(ROUNDS) for one in rng.sample(bots, len(bots))
    ]

    def loss_of(episode: Episode) -> Tensor:
        groups = [episode.messages, *episode.examples]
        vectors = _vectors(model, [text for group in groups for text in group])
        messages, *examples = vectors.split([len(group) for group in groups])
        fits = torch.stack([_fit(messages, own) for own in examples], 1)  # (messages, intents)
        is_open = torch.tensor(episode.open_tasks)[:, None] == torch.arange(len(examples))
        odds = SCALE * (fits - THRESHOLD).masked_fill(is_open.to(DEVICE), -9)
        return cross_entropy(pad(odds, (0, 1)), torch.tensor(episode.rights, device=DEVICE))

    fit(model, episodes, loss_of, 1e-3, run)
    Adapter(BASE, model.tensors(), {"layers": list(LAYERS)}).write(run.out)


def _episode(model: TunedEncoder, small: SmallBot, rng: random.Random) -> Episode:
    bot, hints, intents = small.bot, hints_of(small.bot), examples_of(small.bot)
    places = {intent: at for at, intent in enumerate(intents)}
    examples = [
        [encoder_input(model.tokenizer, [text]) for text in [*texts, *hints[intent]]]
        for intent, texts in intents.items()
    ]
    episode = Episode(examples, [], [], [])
    for said in small.said:
        if (said.label in intents or said.label in ELSEWHERE) and said.label != said.task:
            text = careless(said.line, rng) if rng.random() < 0.15 else said.line
            # An opening also comes after another task, whose subject it must not take on.
            others = [task for task in bot.tasks if task != said.label and rng.random() < 0.08]
            topic = [bot.describe(task) for task in ([said.task] if said.task else others[:1])]
            episode.messages.append(encoder_input(model.tokenizer, [*topic, text]))
            episode.rights.append(places.get(said.label, len(places)))
            episode.open_tasks.append(places.get(said.task or "", -1))
    return episode


def _vectors(model: TunedEncoder, texts: Sequence[Tokens]) -> Tensor:
    order = torch.tensor([len(ids) for ids, _ in texts]).argsort(stable=True)
    parts = [model([texts[at] for at in rows.tolist()]) for rows in order.split(AT_ONCE)]
    return normalize(torch.cat(parts)[order.argsort()])


def _fit(messages: Tensor, examples: Tensor) -> Tensor:
    nearest = (messages @ examples.T).amax(1)
    return (messages @ normalize(examples.mean(0), dim=0) + nearest) / 2
