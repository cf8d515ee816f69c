"""Learned screening beside FAISS's own indexes, on the vectors of the installed corpora.

    chinwag data get
    python benchmarks/screening.py DATA [--replies 200000] [--split test]

The installed corpora have too few fit replies for a million. With --every-turn WORK, every distinct
turn in DATA counts as one, and their vectors are kept in the folder WORK.

The queries are contexts that nothing here has learnt from: a held-out part of the installed chat,
and EmpatheticDialogues, whose subjects are quite different. Each rival gets the cheapest setting
that finds the exact best for 98.7% of the held-out ones. One query at a time, on one thread.
"""

import argparse
import itertools
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import faiss
import numpy as np
from tqdm import tqdm

from chinwag.models.bulk import kept
from chinwag.models.ranker import DualEncoder, places_of
from chinwag.models.screening import learn_screen
from chinwag.models.search import ScreenedSearch, write_screen
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.chat.history import CONTEXT_TURNS
from chinwag.skills.chat.library import Library
from chinwag.skills.chat.library_index import encoded
from chinwag.training.corpora import dialogues

MOST_LOSS = 0.013
QUERIES = 3000
TIMED = 500
RUN = 16  # neighbouring contexts share turns, so they are held out together
EVERY_CORPUS = (
    "self-dialogue/*", "personachat/*", "topical-chat/*", "dailydialog/*", "meld/*",
    "commonsense-dialogues/*", "empathetic-dialogues/train", "fusedchat/prepended_*", "multiwoz/*",
    "sgd/train", "sgd/dev", "sgd/test",
)  # fmt: skip

Search = Callable[[np.ndarray], int]


def every_turn(data: Path, ranker: DualEncoder, work: Path, most: int) -> tuple[np.ndarray, ...]:
    """Replies, their places among the contexts, and the contexts."""

    def encode(some: list[list[str]]) -> np.ndarray:
        layers = sentence_encoder().layers_of_all([turn for turns in some for turn in turns])
        return np.array(ranker.encode(layers, places_of(some), CONTEXT_TURNS), np.float16)

    files = [file for pattern in EVERY_CORPUS for file in sorted(data.glob(f"{pattern}.jsonl*"))]
    corpus = dialogues(data, *(str(file.relative_to(data)).split(".jsonl")[0] for file in files))
    corpus, parts, places, count = [turns for turns in corpus if turns], [], {}, itertools.count()
    for start in tqdm(range(0, len(corpus), 300), "encoding"):
        parts.append(kept(work, some := corpus[start : start + 300], encode))
        places |= {turn.lower(): next(count) for turns in some for turn in turns}
        if len(places) >= most + QUERIES * 2:  # some are held out
            break
    contexts, replies = np.concatenate(parts, axis=1)
    origins = np.array(sorted(places.values()))
    return replies[origins].astype(np.float32), origins, contexts


def rivals(vectors: np.ndarray, with_graph: bool) -> Iterator[Iterator[tuple[str, Search]]]:
    """Each kind of index, with its settings from the cheapest up."""
    lists = 2 ** round(np.log2(len(vectors) ** 0.5))
    probes = [f"nprobe={n}" for n in sorted({int(1.15**step) for step in range(20, 46)})]
    kinds = {
        "Flat": [""],
        "PQ96x4fs,RFlat": [f"k_factor_rf={k}" for k in (16, 32, 48, 64, 96, 128)],
        f"IVF{lists},PQ96x4fs,RFlat": [f"{probe},k_factor_rf=128" for probe in probes],
        f"IVF{2 * lists},PQ96x4fsr,RFlat": [f"{probe},k_factor_rf=48" for probe in probes],
        "HNSW32": [f"efSearch={int(1.4**step)}" for step in range(12, 23)] * with_graph,
    }
    for kind, settings in kinds.items():
        if settings:
            index = faiss.index_factory(vectors.shape[1], kind, faiss.METRIC_INNER_PRODUCT)
            index.train(vectors[:: len(vectors) // 50_000 + 1].copy())
            index.add(vectors)
            yield tuned(index, kind, settings)


def tuned(index: faiss.Index, kind: str, settings: list[str]) -> Iterator[tuple[str, Search]]:
    for setting in settings:
        faiss.ParameterSpace().set_index_parameters(index, setting)
        yield f"{kind} {setting}", lambda query: index.search(query[None], 1)[1][0, 0]


def loss(search: Search, queries: np.ndarray, best: np.ndarray, give_up: float = 1) -> float:
    missed = 0
    for query, row in zip(queries, best, strict=True):
        if (missed := missed + (search(query) != row)) > give_up * len(queries):
            return 1
    return missed / len(queries)


def milliseconds(searches: list[Search], queries: np.ndarray) -> list[float]:
    """Medians. They take turns, so that a busy moment falls on all alike."""
    spent = [[] for _ in searches]
    for block in np.array_split(queries[:TIMED], 10):
        for search, times in zip(searches, spent, strict=True):
            for query in block:
                started = time.perf_counter()
                search(query)
                times.append(time.perf_counter() - started)
    return [1000 * float(np.median(times)) for times in spent]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--replies", type=int, default=200_000)
    parser.add_argument("--split", choices=("val", "test"), default="val")
    parser.add_argument("--no-graph", action="store_true", help="skip HNSW, which is slow to build")
    parser.add_argument("--every-turn", type=Path, metavar="WORK")
    options = parser.parse_args()
    rng, ranker = np.random.default_rng(options.split == "test"), DualEncoder()
    if options.every_turn:
        work, others = options.every_turn, []
        vectors, origins, chat = every_turn(options.data, ranker, work, options.replies)
    else:
        _, vectors, origins, chat, others = encoded(Library(), ranker)
    places = np.arange(len(chat))
    is_held = np.isin(places // RUN, rng.choice(len(chat) // RUN, QUERIES // (RUN - 4)))
    rows = rng.permutation(np.flatnonzero(~is_held[origins]))[: options.replies]
    vectors, origins = vectors[rows], np.cumsum(~is_held)[origins[rows]] - 1
    strangers = dialogues(options.data, f"empathetic-dialogues/{options.split}")[:250]
    layers = sentence_encoder().layers_of_all([turn for turns in strangers for turn in turns])
    held = rng.permutation(chat[is_held & (places % RUN >= 4)]).astype(np.float32)
    sets = [held, ranker.encode(layers, places_of(strangers), CONTEXT_TURNS)[0]]
    truths = [faiss.knn(one, vectors, 1, faiss.METRIC_INNER_PRODUCT)[1][:, 0] for one in sets]

    screen, homes, _, _ = learn_screen(vectors, origins, chat[~is_held], others)
    sizes = np.bincount(homes, minlength=len(screen.prices))
    print(f"{len(vectors):,} replies, {len(chat) + sum(map(len, others)):,} contexts")
    for name, queries, best in zip(("held-out", "empathetic"), sets, truths, strict=True):
        chosen = [screen.subsets(query) for query in queries @ screen.for_queries]
        found = np.mean([home in some for home, some in zip(homes[best], chosen, strict=True)])
        shrinkage = len(vectors) / np.mean([sizes[some].sum() for some in chosen])
        print(f"{name}: subsets {shrinkage:.1f}x smaller, {1 - found:.2%} lost")

    with tempfile.TemporaryDirectory() as folder:
        write_screen(Path(folder), vectors, screen, homes)
        screened = ScreenedSearch(vectors, Path(folder))
        found = {"chinwag": lambda query: screened.search(query, 1)[0]}
        for settings in [*rivals(vectors, not options.no_graph)]:
            faiss.omp_set_num_threads(1)
            for name, search in settings:
                if name == "Flat " or loss(search, held, truths[0], MOST_LOSS) <= MOST_LOSS:
                    found[name] = search
                    break
        losses = [
            [
                0.0 if name == "Flat " else loss(search, *pair)
                for pair in zip(sets, truths, strict=True)
            ]
            for name, search in found.items()
        ]
        times = milliseconds([*found.values()], held)
    print(f"{'':<48}{'ms':>7}{'ratio':>8}{'lost':>8}{'empathetic':>12}")
    for name, ms, (near, far) in zip(found, times, losses, strict=True):
        print(f"{name:<48}{ms:>7.3f}{ms / times[0]:>7.1f}x{near:>8.2%}{far:>12.2%}")


if __name__ == "__main__":
    main()
