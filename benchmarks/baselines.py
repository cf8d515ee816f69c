"""The thesis's baselines for ranking.py. Those that learn use chinwag's own training loop."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize

from chinwag.knowledge.commonsense import RELATIONS, Commonsense
from chinwag.models.inputs import encoder_input
from chinwag.models.sentences import sentence_encoder
from chinwag.training.encoder import BASE, TunedEncoder
from chinwag.training.evaluation.retrieval import Corpus, wins, with_rivals
from chinwag.training.loop import Run, batches_by_length, fit, padded
from chinwag.training.tuning import DEVICE

CONTEXT_TURNS = 3
BATCH = 64
WIDTH = 128
ASSERTIONS = 24  # of a message's, evenly spread
CODES = 16
REPLY_MARK = "> "
POLY_PAIRS = 72_000 if DEVICE == "cuda" else 12_000  # it alone trains a transformer


class Pair(NamedTuple):
    context: Sequence[str]
    reply: str


class DualLstm(nn.Module):
    """x' W y. Its embeddings start from MiniLM's, as the thesis's start from GloVe's."""

    def __init__(self) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.tokenizer = Tokenizer.from_pretrained(BASE)
        self.tokenizer.no_padding()
        pieces = torch.tensor(sentence_encoder().word_pieces(np.arange(30522)))
        pieces = normalize(torch.pca_lowrank(pieces, WIDTH)[0]) * 6
        self.embed = nn.Embedding.from_pretrained(pieces)
        self.lstm, self.match = nn.LSTM(WIDTH, WIDTH, batch_first=True), nn.Linear(WIDTH, WIDTH)

    def read(self, embedded: Tensor, is_text: Tensor) -> Tensor:
        """The greatest of its states, which learns far sooner than the last one does."""
        return self.lstm(embedded)[0].masked_fill(~is_text[..., None], -1).amax(1) * 2

    def texts(self, texts: Sequence[Sequence[str]]) -> Tensor:
        ids = padded([encoder_input(self.tokenizer, turns)[0] for turns in texts])
        return self.read(self.embed(ids), ids != 0)

    def replies(self, pairs: Sequence[Pair]) -> Tensor:
        return self.texts([[pair.reply] for pair in pairs])

    def scores(self, pairs: Sequence[Pair], replies: Tensor) -> Tensor:
        """Each context against its own row of `replies` (B, K, C)."""
        contexts = self.match(self.texts([pair.context for pair in pairs]))
        return (replies @ contexts[..., None])[..., 0]


class TriLstm(DualLstm):
    """Adds the greatest a' W y over the assertions that the message recalls."""

    def __init__(self, known: Commonsense) -> None:
        super().__init__()
        self.known, self.relation = known, nn.Embedding(len(RELATIONS), WIDTH)
        self.assertion_lstm = nn.LSTM(WIDTH, WIDTH // 4, batch_first=True)
        self.assertion_match = nn.Linear(WIDTH // 4, WIDTH)

    def scores(self, pairs: Sequence[Pair], replies: Tensor) -> Tensor:
        recalls = [self.known.recall(pair.context[-1]) for pair in pairs]
        steps = [slice(None, None, len(recall) // ASSERTIONS + 1) for recall in recalls]
        found, relations, other = (
            torch.tensor(
                np.concatenate([getattr(r, part)[s] for r, s in zip(recalls, steps, strict=True)]),
                device=DEVICE,
            )
            for part in ("found", "relations", "other")
        )
        tokens = (
            self.embed(found[:, :2]),
            self.relation(relations)[:, None],
            self.embed(other[:, :2]),
        )
        assertions = self.assertion_match(self.assertion_lstm(torch.cat(tokens, 1))[0][:, -1])
        counts = [len(r.relations[s]) for r, s in zip(recalls, steps, strict=True)]
        terms = [
            (own @ theirs.T).amax(0) if len(own) else theirs.new_zeros(len(theirs))
            for own, theirs in zip(assertions.split(counts), replies, strict=True)
        ]
        return super().scores(pairs, replies) + torch.stack(terms)


class PolyEncoder(TunedEncoder):
    """Learnt codes each sum up the context, and the reply attends to them (Humeau et al. 2020)."""

    def __init__(self) -> None:
        super().__init__()
        self.heads["codes"] = nn.Linear(self.base.config.hidden_size, CODES, bias=False)

    def replies(self, pairs: Sequence[Pair]) -> Tensor:
        return normalize(
            self([encoder_input(self.tokenizer, [REPLY_MARK + p.reply]) for p in pairs])
        )

    def scores(self, pairs: Sequence[Pair], replies: Tensor) -> Tensor:
        inputs = [encoder_input(self.tokenizer, pair.context) for pair in pairs]
        states, _ = self.states(inputs)  # (B, T, C)
        is_padding = padded([ids for ids, _ in inputs])[..., None] == 0
        codes = self.heads["codes"](states).masked_fill(is_padding, -1e4).softmax(1).mT @ states
        contexts = (replies @ codes.mT).softmax(-1) @ codes  # (B, K, C)
        return 20 * (normalize(contexts, dim=-1) * replies).sum(-1)


def baseline_hits(
    name: str, training: Corpus, corpus: Corpus, known: Commonsense, run: Run
) -> np.ndarray:
    lessons, pairs, rng = pairs_of(training), pairs_of(corpus), random.Random(0)
    candidates = with_rivals(len(pairs))
    if name == "tf-idf":
        weigh = TfidfVectorizer().fit([pair.reply for pair in lessons]).transform
        contexts, replies = (
            weigh([" ".join(p.context) for p in pairs]),
            weigh([p.reply for p in pairs]),
        )
        scores = np.take_along_axis((contexts @ replies.T).toarray(), candidates, axis=1)
        return np.array([*map(wins, scores)])
    if name == "poly-encoder":
        model, lessons = PolyEncoder(), rng.sample(lessons, min(POLY_PAIRS, len(lessons)))
    else:
        model = {"dual-lstm": DualLstm, "tri-lstm": lambda: TriLstm(known)}[name]()

    def loss_of(batch: list[Pair]) -> Tensor:
        scores = model.scores(batch, model.replies(batch).expand(len(batch), -1, -1))
        return cross_entropy(scores, torch.arange(len(batch), device=DEVICE))

    batches = batches_by_length(lessons, lambda pair: pair.context[-1].split(), BATCH, rng)
    fit(model, batches, loss_of, 1.5e-3 if name == "poly-encoder" else 5e-3, run)
    scores = np.empty(candidates.shape)
    with torch.no_grad():
        by_reply = batches_by_length(range(len(pairs)), lambda at: pairs[at].reply, BATCH, rng)
        replies = torch.cat([model.eval().replies([pairs[at] for at in some]) for some in by_reply])
        replies = replies[np.concatenate(by_reply).argsort()]
        for some in batches_by_length(
            range(len(pairs)), lambda at: pairs[at].context[-1], BATCH, rng
        ):
            scores[some] = model.scores([pairs[at] for at in some], replies[candidates[some]]).cpu()
    return np.array([*map(wins, scores)])


def pairs_of(corpus: Corpus) -> list[Pair]:
    return [
        Pair(turns[max(at - CONTEXT_TURNS, 0) : at], turns[at])
        for turns in corpus
        for at in range(1, len(turns))
    ]
