"""Five-fold intent accuracy and entity F1 on a Rasa project, beside Rasa on the same folds:

    python benchmarks/rasa_understanding.py PROJECT FOLDS.jsonl

FOLDS.jsonl comes from rasa_folds.py. As in `rasa test`, entities are scored word by word, without
Duckling's and spaCy's, and each fold has all the project's synonyms, regexes and lookup tables.
"""

import json
import sys
from collections import Counter
from datetime import datetime
from pathlib import Path

from sklearn.metrics import f1_score

from chinwag.config.loading import load_bot
from chinwag.config.rasa.examples import Example
from chinwag.models.tagger import WORD
from chinwag.skills.rasa.understanding import Understanding


def labels(text, entities):
    def label(word):
        own = [one for one in entities if one["start"] < word.end() and word.start() < one["end"]]
        return ".".join(own[0].get(key) or "" for key in ("entity", "group", "role")) if own else ""

    return [label(word) for word in WORD.finditer(text)]


def main(project, folds):
    rows = [json.loads(line) for line in Path(folds).read_text().splitlines()]
    for fold in {row["fold"] for row in rows}:
        bot = load_bot(project)
        settings = bot.rasa.settings
        settings.fallback, settings.dimensions, settings.names = None, [], []
        bot.rasa.nlu.examples = [
            Example(row["text"], row["intent"], row["entities"])
            for row in rows
            if row["fold"] != fold
        ]
        understanding = Understanding(bot)
        for row in (row for row in rows if row["fold"] == fold):
            row["chinwag"] = understanding.parse(row["text"], datetime.now())
    true = [one for row in rows for one in labels(row["text"], row["entities"])]
    kinds = [kind for kind in Counter(true) if kind]
    for name in ("rasa", "chinwag"):
        right = sum(row[name]["intent"]["name"] == row["intent"] for row in rows) / len(rows)
        found = [one for row in rows for one in labels(row["text"], row[name]["entities"])]
        f1 = f"{f1_score(true, found, labels=kinds, average='weighted'):.3f}" if kinds else "none"
        print(f"{name:<8} intent accuracy {right:.3f}  entity F1 {f1}  ({len(rows)} examples)")


if __name__ == "__main__":
    main(*sys.argv[1:])
