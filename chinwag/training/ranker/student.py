"""The dual encoder in training: each context must pick its own reply out of the batch."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, mse_loss

from chinwag.knowledge.commonsense import RELATIONS, Commonsense
from chinwag.models.adapter import Adapter
from chinwag.models.dual import assertion_vectors, contexts_of, turn_parts
from chinwag.models.ranker import assertion_input
from chinwag.training.loop import Run, fit
from chinwag.training.ranker.turns import Batch, Pairs, Turns
from chinwag.training.tuning import DEVICE

HIDDEN = 384
ASSERTION_WIDTH = 64
DROPOUT = 0.35
SHARPNESS = 22
BETA = 1.0
COMMONSENSE_RIVALS = 15
COMMONSENSE_TRUST = 0.5  # it learns on dialogues that the rest has seen, and helps less on others
# The first two begin as the sentence encoder's own similarity, which is worth keeping.
PACES = {"weights.topic": 0.3, "weights.wording": 0.3, "weights.gates": 4}

Verdict = tuple[Tensor, Tensor]  # for each context, some replies and the teacher's logits for them


class Student(nn.Module):
    def __init__(self, turns: Turns, start: Adapter | None = None) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.turns, self.weights = turns, nn.ParameterDict(_untrained(turns.layers[::7].float()))
        if start:
            self.weights.update({name: torch.tensor(start.tensor(name)) for name in start.tensors})
            self.weights["assertion_match"].data /= COMMONSENSE_TRUST
        self.weights["centre"].requires_grad = False

    def forward(self, pairs: Pairs) -> tuple[Tensor, Tensor]:
        """The logits (context, reply), and the replies' vectors."""
        layers = self.turns.layers[pairs.rows].to(DEVICE, torch.float32)
        drop = partial(dropout, p=DROPOUT, training=self.training)
        replies, shares = turn_parts(dict(self.weights), layers, drop)
        contexts = contexts_of(shares, pairs.places)[pairs.replies - 1]
        logits = SHARPNESS * contexts @ replies[pairs.replies].T
        return logits.masked_fill(pairs.is_barred, -1e4), replies[pairs.replies]

    def learn(self, batches: Sequence[Batch], verdicts: Mapping[int, Verdict], run: Run) -> None:
        """`verdicts` are the teacher's, on the batches with those numbers."""

        def loss_of(numbered: tuple[int, Batch]) -> Tensor:
            logits, _ = self(self.turns.pairs(numbered[1]))
            right = torch.arange(len(logits), device=DEVICE)
            loss = (cross_entropy(logits, right) + cross_entropy(logits.T, right)) / 2
            if verdict := verdicts.get(numbered[0]):
                own, taught = logits.gather(1, verdict[0]).softmax(1), verdict[1].softmax(1)
                loss = loss + BETA * mse_loss(own, taught, reduction="sum") / len(own)
            return loss

        fit(self, list(enumerate(batches)), loss_of, 1.5e-3, run, PACES)

    def learn_commonsense(self, batches: Sequence[Batch], known: Commonsense, run: Run) -> None:
        """The assertions' term learns what the rest, which stays as it is, gets wrong."""

        def loss_of(batch: Batch) -> Tensor:
            pairs = self.turns.pairs(batch)
            with torch.no_grad():
                logits, replies = self(pairs)
            candidates = hardest(logits, COMMONSENSE_RIVALS)  # (B, K)
            messages = [self.turns.texts[row - 1] for row in pairs.rows[pairs.replies.cpu()]]
            recalls = [known.recall(message) for message in messages]
            arrays = (torch.from_numpy(array).to(DEVICE) for array in assertion_input(recalls))
            assertions = assertion_vectors(dict(self.weights), *arrays)
            matched = (replies @ self.weights["assertion_match"])[candidates]  # (B, K, W)
            terms = [
                (own @ theirs.T).amax(0) if len(own) else theirs.sum(1) * 0
                for own, theirs in zip(assertions.split([*map(len, recalls)]), matched, strict=True)
            ]
            scores = logits.gather(1, candidates) + SHARPNESS * torch.stack(terms)
            return cross_entropy(scores, candidates.new_zeros(len(scores)))

        fit(self, batches, loss_of, 2e-3, run)
        self.weights["assertion_match"].data *= COMMONSENSE_TRUST

    def adapter(self, base: str) -> Adapter:
        return Adapter(base, {n: w.detach().cpu().numpy() for n, w in self.weights.items()}, {})


def hardest(logits: Tensor, rivals: int) -> Tensor:
    """For each context, its own reply and then the rivals that score best."""
    best: Tensor = logits.clone().fill_diagonal_(math.inf).topk(min(rivals + 1, len(logits)))[1]
    return best


def _untrained(layers: Tensor) -> dict[str, Tensor]:
    _, depth, width = layers.shape

    def drawn(inputs: int, outputs: int, scale: float = 1) -> Tensor:
        return torch.randn(inputs, outputs) * scale / math.sqrt(3 * inputs)

    pieces = drawn(width, ASSERTION_WIDTH)
    return {
        "centre": layers.mean(0),
        "topic": torch.eye(width),
        "wording": torch.zeros(width, width),
        "hidden": drawn(depth * width, HIDDEN),
        "hidden_bias": torch.zeros(HIDDEN),
        "moves": drawn(HIDDEN, 4 * width, 0.1),
        "moves_bias": torch.zeros(4 * width),
        "gates": torch.tensor([1, 0.5, 0.35, 0.25, 0.2, 0.15, 1])[:, None].repeat(1, width),
        "assertion_pieces": pieces,
        "assertion_match": pieces.clone(),
        "assertion_found": torch.zeros(ASSERTION_WIDTH, ASSERTION_WIDTH),
        "assertion_other": torch.zeros(ASSERTION_WIDTH, ASSERTION_WIDTH),
        "assertion_kinds": torch.zeros(2 * len(RELATIONS), ASSERTION_WIDTH),
    }
