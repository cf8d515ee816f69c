"""The time to recall a message's assertions and score twelve replies with them, in CPU time.

python benchmarks/commonsense_speed.py DATA
"""

import sys
import time
from pathlib import Path

import numpy as np

from chinwag.models.ranker import DualEncoder
from chinwag.skills.chat.retrieval import SEARCHED
from chinwag.training.corpora import dialogues
from chinwag.training.evaluation.retrieval import assertions_in

data, ranker = Path(sys.argv[1]), DualEncoder()
known, turns = (
    assertions_in(data),
    [t for d in dialogues(data, "dailydialog/test") for t in d][:2000],
)
context, replies = ranker.context(turns[:1]), ranker.replies(turns[:SEARCHED])
times, counts = [], []
for text in turns:
    started = time.thread_time()
    ranker.score(context, replies, recalled := known.recall(text))
    if count := len(recalled.relations):
        times.append(1000 * (time.thread_time() - started))
        counts.append(count)
print(f"{len(times):,} messages recall a median of {np.median(counts):.0f} assertions")
print(f"median {np.median(times):.2f} ms, 95th percentile {np.percentile(times, 95):.2f} ms")
