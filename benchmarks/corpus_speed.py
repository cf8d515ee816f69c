"""Importing a corpus, and searching its replies beside FAISS's own indexes.

screening.py makes the same comparison at the sizes that `chinwag data get` installs.
"""

import itertools
import json
import os
from argparse import Namespace
from pathlib import Path

import generated
from measuring import CHINWAG, Figure, apart, of_command
from reporting import Row, by_size

TURNS = (2_500, 25_000)  # the larger has enough replies to be screened
HELD_OUT = 200  # dialogues
RIVALS = ("FAISS Flat", "FAISS PQ fast scan", "FAISS IVF with PQ fast scan")


def measure(options: Namespace, folder: Path) -> None:
    talk, imports, searches = generated.talk(), [], []
    sizes = TURNS[:1] if options.quick else TURNS
    for turns in sizes:
        os.environ["CHINWAG_DATA"] = f"{folder}/data-{turns}"
        lines = (json.dumps({"turns": one}) for one in generated.up_to(turns, talk[HELD_OUT:]))
        (file := folder / "talk.jsonl").write_text("\n".join(lines))
        imports.append(of_command([*CHINWAG, "data", "import", file, "--replies"]))
        searches.append(apart(search, talk[:HELD_OUT]))
    ours, *theirs = zip(*searches, strict=True)
    by_size(
        "A corpus of model-written talk. Each search is for a held-out context, on one thread, and "
        "FAISS gets the cheapest setting that misses the exact best for 1.3% at most.",
        [f"{turns:,} turns" for turns in sizes],
        [
            Row("`chinwag data import`", imports),
            Row("a search of its replies", ours),
            *(Row(name, figures, ours) for name, figures in zip(RIVALS, theirs, strict=True)),
        ],
    )


def search(held: list[list[str]]) -> list[Figure]:
    """Chinwag's, and then each rival's."""
    import faiss
    import numpy as np
    from screening import MOST_LOSS, loss, milliseconds, rivals

    from chinwag.models.ranker import DualEncoder, places_of
    from chinwag.models.sentences import sentence_encoder
    from chinwag.skills.chat.history import CONTEXT_TURNS
    from chinwag.skills.chat.library_index import open_index

    index = open_index(ranker := DualEncoder(), None)
    layers = sentence_encoder().layers_of_all([turn for turns in held for turn in turns])
    queries = ranker.encode(layers, places_of(held), CONTEXT_TURNS)[0].astype(np.float32)
    best = faiss.knn(queries, index.vectors, 1, faiss.METRIC_INNER_PRODUCT)[1][:, 0]
    searches = [lambda query: index.search(query, 1)[0]]
    for settings in [*itertools.islice(rivals(index.vectors, with_graph=False), len(RIVALS))]:
        faiss.omp_set_num_threads(1)
        for _, rival in settings:
            if loss(rival, queries, best, MOST_LOSS) <= MOST_LOSS:
                break
        searches.append(rival)
    notes = [f"misses {loss(one, queries, best):.1%}" for one in searches]
    notes[0] = f"{len(index.vectors):,} replies; {notes[0]}"
    times = milliseconds(searches, queries)
    return [Figure(ms / 1000, note=note) for ms, note in zip(times, notes, strict=True)]
