"""Audio-Seq2Seq: an attention LSTM that reads [word ; P(a)]. Its twin reads the words alone."""

import math
import random
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from chinwag.audio.manner import Baseline, Manner
from chinwag.errors import ModelError
from chinwag.models.adapter import Adapter
from chinwag.training.loop import Run, batches_by_length, fit, padded
from chinwag.training.tuning import DEVICE
from chinwag.training.voice.examples import Example, baselines
from chinwag.training.voice.perceptron import EARLIER, WIDTH

PAD, START, END, UNKNOWN = range(4)
MARKS = ("<pad>", "<start>", "<end>", "<unknown>")
TOKEN = re.compile(r"[\w']+|[.,!?]")
EMBEDDING, HIDDEN, MOST_WORDS, LONGEST = 100, 128, 8000, 30
BATCH, RATE = 32, 5e-3


class Pair(NamedTuple):
    words: list[int]
    audio: Tensor  # (words, WIDTH)
    reply: list[int]


class Seq2Seq(nn.Module):
    def __init__(self, vocabulary: Sequence[str], hears: bool) -> None:
        super().__init__()
        self.vocabulary, self.hears = list(vocabulary), hears
        self._ids = {token: id for id, token in enumerate(vocabulary)}
        self.embed, self.drop = nn.Embedding(len(vocabulary), EMBEDDING), nn.Dropout(0.2)
        self.encoder = nn.LSTM(EMBEDDING + WIDTH * hears, HIDDEN, batch_first=True)
        self.decoder = nn.LSTM(EMBEDDING, HIDDEN, batch_first=True)
        self.query, self.mix = nn.Linear(HIDDEN, HIDDEN), nn.Linear(2 * HIDDEN, HIDDEN)
        self.head = nn.Linear(HIDDEN, len(vocabulary))

    def forward(self, pairs: Sequence[Pair]) -> Tensor:
        """(B, reply + 1, vocabulary): the scores of each of the reply's tokens, and of the next."""
        words = padded([pair.words for pair in pairs])
        x = self.drop(self.embed(words))  # (B, T, EMBEDDING)
        if self.hears:
            audio = nn.utils.rnn.pad_sequence([pair.audio for pair in pairs], batch_first=True)
            x = torch.cat([x, audio], dim=2)
        lengths = torch.tensor([len(pair.words) for pair in pairs])
        packed = nn.utils.rnn.pack_padded_sequence(x, lengths, True, enforce_sorted=False)
        memory, state = self.encoder(packed)
        memory = nn.utils.rnn.pad_packed_sequence(memory, batch_first=True)[0]
        written = self.drop(self.embed(padded([[START, *pair.reply] for pair in pairs])))
        states = self.decoder(written, state)[0]  # (B, U, HIDDEN)
        seen = (words != PAD)[:, None]
        read = nn.functional.scaled_dot_product_attention(self.query(states), memory, memory, seen)
        return torch.as_tensor(self.head(self.drop(self.mix(torch.cat([states, read], 2)).tanh())))

    def loss(self, pairs: Sequence[Pair], reduction: str = "mean") -> Tensor:
        targets = padded([[*pair.reply, END] for pair in pairs]).flatten()
        scores = self(pairs).flatten(0, 1)
        return nn.functional.cross_entropy(scores, targets, ignore_index=PAD, reduction=reduction)

    def pair(self, example: Example, manner: Manner, speaker: Baseline, reply: str = "") -> Pair:
        words = [self._ids.get([*_tokens(word), ""][0], UNKNOWN) for word in example.words]
        audio = torch.tensor(manner.represent(example.features, speaker), device=DEVICE).float()
        return Pair(words, audio, [self._ids.get(token, UNKNOWN) for token in _tokens(reply)])

    @torch.no_grad()
    def answer(self, pair: Pair) -> str:
        self.eval()
        while len(pair.reply) < LONGEST:
            scores = self([pair])[0, -1]
            scores[[PAD, START, UNKNOWN]] = -math.inf
            if (token := int(scores.argmax())) == END:
                break
            pair.reply.append(token)
        return re.sub(r" (?=[.,!?])", "", " ".join(self.vocabulary[id] for id in pair.reply))

    def write(self, path: Path) -> None:
        tensors = {name: value.cpu().numpy() for name, value in self.state_dict().items()}
        Adapter("seq2seq", tensors, {"vocabulary": self.vocabulary, "hears": self.hears}).write(
            path
        )

    @classmethod
    def read(cls, path: Path) -> "Seq2Seq":
        if (adapter := Adapter.read(path)).base != "seq2seq":
            raise ModelError(f"{path} is not from `chinwag train-voice --seq2seq`.")
        model = cls(**adapter.settings)
        model.load_state_dict(
            {name: torch.tensor(adapter.tensor(name)) for name in adapter.tensors}
        )
        return model.to(DEVICE)


def train_seq2seq(
    examples: Sequence[Example], manner: Manner, hears: bool, epochs: int, run: Run
) -> Seq2Seq:
    """With one seed, the model and its twin get the same batches."""
    rng = random.Random(run.seed)
    texts = [text for example in examples for text in (*example.words, *example.replies)]
    counts = Counter(token for text in texts for token in _tokens(text))
    torch.manual_seed(run.seed)
    model = Seq2Seq([*MARKS, *(t for t, n in counts.most_common(MOST_WORDS) if n > 1)], hears)
    pairs: list[Pair] = []
    batches: list[list[int]] = []
    for _ in range(epochs):
        first = len(pairs)
        for example, speaker in zip(examples, baselines(examples, rng, *EARLIER), strict=True):
            pairs.append(model.pair(example, manner, speaker, rng.choice(example.replies)))
        batches += batches_by_length(
            range(first, len(pairs)), lambda at: pairs[at].words, BATCH, rng
        )
    fit(model, batches, lambda batch: model.loss([pairs[at] for at in batch]), RATE, run)
    return model


@torch.no_grad()
def perplexity(model: Seq2Seq, examples: Sequence[Example], manner: Manner) -> float:
    rng = random.Random(0)
    model.eval()
    pairs = [
        model.pair(example, manner, speaker, rng.choice(example.replies))
        for example, speaker in zip(examples, baselines(examples, rng), strict=True)
    ]
    total = sum(model.loss(pairs[at : at + BATCH], "sum") for at in range(0, len(pairs), BATCH))
    return math.exp(total / sum(len(pair.reply) + 1 for pair in pairs))


def _tokens(text: str) -> list[str]:
    return TOKEN.findall(text.lower().replace("\u2019", "'"))[:LONGEST]
