"""Trains the audio representation by telling a clip's true reply from random ones."""

import random
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from sklearn.linear_model import Ridge
from torch import Tensor, nn

from chinwag.audio.features import PROSODY, TIMBRE
from chinwag.audio.manner import REMEMBERED, Manner, normalised
from chinwag.audio.responses import response_encoder
from chinwag.models.adapter import Adapter, Array
from chinwag.training.loop import Run, fit
from chinwag.training.tuning import DEVICE
from chinwag.training.voice.examples import Example, baselines

HIDDEN, WIDTH = 128, 32
BATCH, STEPS, RATE = 64, 2000, 4e-3
EARLIER = (0, 0, 1, 2, 4, 8, REMEMBERED - 1, REMEMBERED - 1)  # clips that a speaker is known by
VIEWS = 4  # of each clip, each with other earlier ones
CHOICES = 8
# The known signs of it. Given the others too, it learns the quirks of synthetic speech.
AROUSAL_CUES = ("pitch", "clip's pitch spread", "energy", "top energy", "brightness", "body")


class Matcher(nn.Module):
    def __init__(self, features: int, reply_width: int) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(features, HIDDEN), nn.Linear(HIDDEN, WIDTH)
        self.match = nn.Parameter(torch.randn(WIDTH, reply_width) * 0.1)

    def forward(self, words: Sequence[Tensor], replies: Tensor) -> Tensor:
        """(clips, replies)."""
        lengths = torch.tensor([len(one) for one in words], device=DEVICE)
        raw = torch.cat(list(words))  # (all words, F)
        inner = nn.functional.dropout(self.first(raw + 0.3 * torch.randn_like(raw)).relu(), 0.2)
        x = torch.segment_reduce(self.second(inner).tanh().float(), "mean", lengths=lengths)
        return torch.sigmoid(x @ self.match @ replies.T)


def train_perceptron(
    examples: Sequence[Example], kind: str, encoder: str, run: Run, used: Array | None = None
) -> Adapter:
    """`used` marks the features that it may read, if not all."""
    rng, norms = random.Random(run.seed), _norms(examples)
    mask = np.ones(len(norms["scale"])) if used is None else used
    views = [
        (example, (normalised(example.features, speaker, norms) * mask).astype(np.float32))
        for _ in range(VIEWS)
        for example, speaker in zip(examples, baselines(examples, rng, *EARLIER), strict=True)
    ]
    texts = sorted({reply for example in examples for reply in example.replies})
    vectors = torch.tensor(response_encoder(encoder)(texts), device=DEVICE)
    rows = {text: row for row, text in enumerate(texts)}
    words = [torch.tensor(features, device=DEVICE) for _, features in views]
    torch.manual_seed(run.seed)
    model = Matcher(len(mask), vectors.shape[1])

    def loss_of(batch: list[tuple[int, int]]) -> Tensor:
        """The other clips' replies are the random ones, and weigh as much as the true one."""
        clips, replies = zip(*batch, strict=True)
        scores = model([words[at] for at in clips], vectors[list(replies)])
        is_true = torch.eye(len(batch), dtype=torch.bool, device=DEVICE)
        return torch.as_tensor((1 - scores[is_true]).pow(2).mean() + scores[~is_true].pow(2).mean())

    steps = max(int(run.share * min(STEPS, 10 * len(examples))), 1)
    drawn = [rng.choices(range(len(views)), k=BATCH) for _ in range(steps)]
    batches = [[(at, rows[rng.choice(views[at][0].replies)]) for at in some] for some in drawn]
    fit(model, batches, loss_of, RATE, run)
    tensors = {name: value.cpu().numpy() for name, value in model.state_dict().items()}
    tensors["first.weight"] *= mask
    # Stored in half precision, which some of openSMILE's features would overflow.
    tensors |= {"usual": norms["usual"] / norms["scale"], "log_scale": np.log(norms["scale"])}
    tensors |= {"trust": norms["trust"], **_arousal_head(views)}
    return Adapter(encoder, tensors, {"features": kind})


def picking(manner: Manner, examples: Sequence[Example], seed: int = 0) -> float:
    """How often a clip's reply is put above seven that belong to other clips."""
    rng, found = random.Random(seed), []
    texts = sorted({reply for example in examples for reply in example.replies})
    for example, speaker in zip(examples, baselines(examples, rng), strict=True):
        others = [text for text in texts if text not in example.replies]
        shown = [*rng.sample(others, min(CHOICES - 1, len(others))), rng.choice(example.replies)]
        scores = manner.fit(manner.represent(example.features, speaker), shown)
        found.append(scores.argmax() == len(shown) - 1)
    return float(np.mean(found))


def _norms(examples: Sequence[Example]) -> dict[str, Array]:
    """A feature's `trust` is its variance within a speaker over that between speakers."""
    by_speaker = defaultdict(list)
    for example in examples:
        by_speaker[example.speaker].append(example.features.mean(axis=0, dtype=np.float64))
    known = [np.array(means) for means in by_speaker.values() if len(means) > 1]
    words = np.concatenate([example.features for example in examples], dtype=np.float64)
    usual = np.mean([mean for means in by_speaker.values() for mean in means], axis=0)
    trust = np.full(len(usual), 100.0)
    if len(known) > 1:
        within = np.mean([means.var(axis=0, ddof=1) for means in known], axis=0)
        between = np.var([means.mean(axis=0) for means in known], axis=0, ddof=1)
        trust = (within / (between + 1e-12)).clip(0.1, 100)
    return {
        "usual": usual,
        "scale": words.std(axis=0) + 1e-3 * np.abs(usual) + 1e-9,
        "trust": trust,
    }


def _arousal_head(views: Sequence[tuple[Example, Array]]) -> dict[str, Array]:
    rated = [(words.mean(axis=0), one.arousal) for one, words in views if one.arousal is not None]
    if not rated:
        return {}
    means, arousals = map(np.array, zip(*rated, strict=True))
    means *= np.isin(PROSODY + TIMBRE, AROUSAL_CUES)
    line = Ridge(0.05 * len(rated)).fit(means, np.log(arousals / (1 - arousals)))
    return {"arousal": np.append(line.coef_, line.intercept_)}
