"""Free-text explanations, labelled blind among CICERO's own answers and answers to other turns.

    python benchmarks/explanation_quality.py sheet DATA NAME [--split test]
    python benchmarks/explanation_quality.py report NAME

`sheet` prints the shuffled items, and writes benchmarks/explanations/NAME.jsonl, which says where
each came from. Whoever labels sees only what was printed, and writes NAME.labels.txt beside it: a
line an item, with its number and 0 (implausible, or a copy of the utterance), 1 (plausible) or 2
(plausible and specific).
"""

import argparse
import json
import random
import statistics
from collections import defaultdict
from pathlib import Path

from chat_quality import samples

from chinwag import Explainer
from chinwag.knowledge.explanations.prompts import QUESTIONS, Scene
from chinwag.training.dialect.cicero import read_cicero

FOLDER = Path(__file__).parent / "explanations"
TURNS, CONTROLS = 100, 20


def sheet(options: argparse.Namespace) -> None:
    rng, explainer, items = random.Random(options.seed), Explainer(), []
    for at, sample in enumerate(samples(options.data, options.split, TURNS, rng)):
        question = [*QUESTIONS][at % len(QUESTIONS)]
        (answer,) = explainer.explain(sample.context, -1, question).values()
        key = {"source": "chinwag", "turn": sample.place, "question": question, "answer": answer}
        items.append((Scene.of(sample.context, -1), question, answer, key))
    for scene, question, *_ in rng.sample(items, CONTROLS):
        others = [item[2] for item in items if item[1] == question and item[0] != scene]
        items.append((scene, question, rng.choice(others), {"source": "random"}))
    rows = read_cicero(next(options.data.glob("cicero/v2-val.jsonl*")))
    for row in rng.sample(rows, CONTROLS):
        items.append((row.scene, row.question, row.answer, {"source": "true"}))
    rng.shuffle(items)
    for number, (scene, question, answer, _) in enumerate(items):
        print(
            *(f"{'*' if at == scene.at else ' '} {t}" for at, t in enumerate(scene.turns)), sep="\n"
        )
        print(f"[{number}] {QUESTIONS[question]}\n    {answer}\n")
    FOLDER.mkdir(exist_ok=True)
    lines = (json.dumps(item[3]) + "\n" for item in items)
    (FOLDER / f"{options.name}.jsonl").write_text("".join(lines))


def report(options: argparse.Namespace) -> None:
    lines = (FOLDER / f"{options.name}.labels.txt").read_text().splitlines()
    labels, groups = dict(map(int, line.split()) for line in lines), defaultdict(list)
    for number, line in enumerate((FOLDER / f"{options.name}.jsonl").read_text().splitlines()):
        item = json.loads(line)
        groups[item["source"]].append(labels[number])
        for part in (item["question"], item["turn"].split()[0]) if "turn" in item else ():
            groups[f"chinwag: {part}"].append(labels[number])
    print(f"{'':<34}count  plausible  and specific")
    for name, some in sorted(groups.items()):
        plausible, specific = (statistics.mean(one >= least for one in some) for least in (1, 2))
        print(f"{name:<34}{len(some):>5}{plausible:>11.2f}{specific:>14.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    commands = parser.add_subparsers(required=True)
    making, reading = (commands.add_parser(name) for name in ("sheet", "report"))
    making.add_argument("data", type=Path)
    for command, run in ((making, sheet), (reading, report)):
        command.add_argument("name")
        command.set_defaults(run=run)
    making.add_argument("--split", choices=("validation", "test"), default="validation")
    making.add_argument("--seed", type=int, default=0)
    chosen = parser.parse_args()
    chosen.run(chosen)
