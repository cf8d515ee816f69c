"""What the shipped explainer learns from: model-written inferences and ConceptNet's causes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from chinwag.config.files import read_text
from chinwag.errors import InputError
from chinwag.knowledge.commonsense import RELATIONS
from chinwag.knowledge.commonsense.reading import read_triples
from chinwag.knowledge.explanations.prompts import QUESTIONS, needing
from chinwag.training.corpora import WRITTEN, written
from chinwag.training.dialect.cicero import Row
from chinwag.training.dialect.trainer import train
from chinwag.training.loop import Run

BASE = "google/flan-t5-base"
EPOCHS = 1
LETTERS = {name[0].upper(): name for name in QUESTIONS}
REWORDED = 0.06  # of the rows, which are asked again in other words
CAUSAL = {
    "Causes": ("subsequent_event", "It leads to {}."),
    "HasSubevent": ("subsequent_event", "The speaker will {}."),
    "HasPrerequisite": ("prerequisite", "The speaker has to {}."),
    "MotivatedByGoal": ("motivation", "The speaker's reason is: {}."),
}
CAUSAL_ROWS, LEAST_WEIGHT = 300, 2.0


def train_explainer(run: Run) -> None:
    rng, wordings = Random(run.seed), written("inference_questions")
    rows = [row for file in sorted(WRITTEN.glob("inferences/*.txt")) for row in inferences(file)]
    rows += [
        replace(row, question=rng.choice(wordings[row.question]), choices=(row.answer,), right=(0,))
        for row in rng.sample(rows, int(len(rows) * REWORDED))
    ]
    rows += [*needs(), *causal_rows(run.data, rng)]
    train(BASE, run.sample(rows, rng), [], EPOCHS, run)


def inferences(file: Path) -> Iterator[Row]:
    """An item is a dialogue with a star at the target, then lines such as "C+ ..." or "R- ..."."""
    for item in read_text(file).strip().split("\n\n"):
        turns, choices = [], defaultdict(list)
        for line in item.splitlines():
            if line[1] in "+-":
                choices[LETTERS[line[0]]].append((line[3:], line[1] == "+"))
            else:
                turns.append(line)
        (target,) = (at for at, turn in enumerate(turns) if turn.startswith("*"))
        dialogue = tuple(turn.removeprefix("*") for turn in turns)
        for question, some in choices.items():
            right = tuple(at for at, (_, is_right) in enumerate(some) if is_right)
            yield Row(dialogue, target, question, tuple(text for text, _ in some), right)


def needs() -> Iterator[Row]:
    """Under a line of tasks, each remark has the number of the one that it calls for, or 0."""
    for file in sorted(WRITTEN.glob("needs/*.txt")):
        for item in read_text(file).strip().split("\n\n"):
            tasks, *lines = item.splitlines()
            choices = tuple(map(needing, tasks.removeprefix("# ").split(" | ")))
            for number, remark in (line.split(" ", 1) for line in lines):
                right = (int(number) - 1,) * (number != "0")
                yield Row((remark,), 0, "subsequent_event", choices, right, is_well_worded=False)


def causal_rows(data: Path, rng: Random) -> list[Row]:
    """Each sets an assertion's tail against another's. They are too terse to learn wording from."""
    if not (path := next(data.glob("conceptnet/triples.tsv*"), None)):
        raise InputError(f"{data / 'conceptnet/triples.tsv'} is missing. See docs/training.md.")
    tails = defaultdict(list)
    for head, relation, tail, weight in read_triples(path):
        if RELATIONS[relation] in CAUSAL and weight >= LEAST_WEIGHT:
            tails[head, RELATIONS[relation]].append(tail)
    rows = []
    for head, name in rng.sample(list(tails), min(CAUSAL_ROWS, len(tails))):
        rivals = [tail for key, some in tails.items() if key[1] == name for tail in some]
        right, wrong = rng.choice(tails[head, name]), rng.choice(rivals)
        if wrong not in tails[head, name]:
            question, form = CAUSAL[name]
            turn = f"I am {head}." if head.split()[0].endswith("ing") else f"I will {head}."
            choices = (form.format(right), form.format(wrong))
            rows.append(Row((turn,), 0, question, choices, (0,), is_well_worded=False))
    return rows
