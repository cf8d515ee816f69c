"""Rasa's own five-fold predictions, for rasa_understanding.py. Run it with Rasa's Python:

    python benchmarks/rasa_folds.py PROJECT OUT.jsonl

The pipeline is the project's, less Duckling and spaCy, which need servers and downloads, and the
fallback, which hides the intent. One that is published with a single epoch gets a hundred.
"""

import asyncio
import json
import random
import sys
import tempfile
import time
from pathlib import Path

from rasa.core.agent import Agent
from rasa.model_training import train_nlu
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.io import read_yaml_file, write_yaml

FOLDS = 5
LEFT_OUT = ("Duckling", "Spacy", "Fallback")


def config_of(project):
    config = read_yaml_file(project / "config.yml")
    if not config.get("pipeline"):
        import rasa.engine.recipes

        folder = Path(rasa.engine.recipes.__file__).parent
        config = read_yaml_file(folder / "config_files" / "default_config.yml")
    steps = [step for step in config["pipeline"] if not step["name"].startswith(LEFT_OUT)]
    steps = [step | {"epochs": 100} if step.get("epochs") == 1 else step for step in steps]
    return {"recipe": "default.v1", "language": "en", "assistant_id": "folds", "pipeline": steps}


def main(project, out):
    data, rows = RasaFileImporter(training_data_paths=str(project / "data")).get_nlu_data(), []
    examples = list(data.intent_examples)
    random.Random(0).shuffle(examples)
    examples.sort(key=lambda one: one.get("intent"))
    folds = [(at % FOLDS, example) for at, example in enumerate(examples)]
    for fold in range(FOLDS):
        kept = [example for own, example in folds if own != fold]
        with tempfile.TemporaryDirectory() as scratch:
            TrainingData(
                kept, data.entity_synonyms, data.regex_features, data.lookup_tables
            ).persist_nlu(f"{scratch}/nlu.yml")
            write_yaml(config_of(project), f"{scratch}/config.yml")
            started = time.perf_counter()
            model = train_nlu(f"{scratch}/config.yml", f"{scratch}/nlu.yml", scratch)
            seconds, agent = time.perf_counter() - started, Agent.load(model)
            for example in (example for own, example in folds if own == fold):
                parsed = asyncio.run(agent.parse_message(example.get("text")))
                rows.append(
                    {
                        "fold": fold,
                        "seconds": seconds,
                        "text": example.get("text"),
                        "intent": example.get("intent"),
                        "entities": example.get("entities", []),
                        "rasa": {key: parsed[key] for key in ("intent", "entities")},
                    }
                )
    out.write_text("".join(json.dumps(row, default=float) + "\n" for row in rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
