"""Checks that a retrieved reply's score is the chance that it makes sense, and refits it.

    python benchmarks/calibrate_chat.py sheet DATA > sheet.jsonl
    python benchmarks/calibrate_chat.py report DATA benchmarks/chat_labels.json

The sheet shuffles the bot's best replies among recorded and random ones, as controls. Whoever
labels it sees only the sheet, and lists the numbers of the replies that make sense. Labels hold
for one sheet: new models, replies or weights need new ones.
"""

import json
import random
import sys
from pathlib import Path
from typing import NamedTuple

from sklearn.linear_model import LogisticRegression

from chinwag.config.loading import load_bot
from chinwag.skills.chat.retrieval import GOOD_ENOUGH, Retrieval
from chinwag.training import multiwoz
from chinwag.training.corpora import dialogues, repository_entries


class Item(NamedTuple):
    context: list[str]
    reply: str
    source: str
    evidence: tuple[float, ...] = ()


def items(data: Path) -> list[Item]:
    """From validation splits: eight replies of the bot's to each pair of controls."""
    rng, skill, entries, found = random.Random(0), Retrieval(load_bot()), repository_entries(), []
    openings = list(multiwoz.openings(data, "validation").values())
    for corpus in (openings, dialogues(data, "empathetic-dialogues/val")):
        for number, turns in enumerate(rng.sample(corpus, 200)):
            at = rng.randrange(0, len(turns) - 1, 2)
            context = turns[max(at - 2, 0) : at + 1]
            entry, evidence = skill.candidates(context)[0]
            side = "above" if skill.fitness.chance(evidence) >= GOOD_ENOUGH else "below"
            own = Item(context, entry.text, f"bot, {side} the threshold", evidence)
            controls = [
                Item(context, turns[at + 1], "recorded"),
                Item(context, rng.choice(entries).text, "random"),
            ]
            found.append([*controls, *[own] * 8][number % 10])
    rng.shuffle(found)
    return found


def report(sheet: list[Item], sensible: set[int]) -> None:
    for source in sorted({item.source for item in sheet}):
        numbers = {at for at, item in enumerate(sheet) if item.source == source}
        print(f"{source:<26}{len(sensible & numbers):>4} of {len(numbers)} make sense")
    own = {at: item.evidence for at, item in enumerate(sheet) if item.evidence}
    model = LogisticRegression(C=1000).fit(list(own.values()), [at in sensible for at in own])
    print("refitted weights", model.coef_[0].round(1), "and bias", model.intercept_[0].round(1))


if __name__ == "__main__":
    sheet = items(Path(sys.argv[2]))
    if sys.argv[1] == "report":
        report(sheet, set(json.loads(Path(sys.argv[3]).read_text())["sensible"]))
    else:
        for at, item in enumerate(sheet):
            print(json.dumps({"number": at, "context": item.context, "reply": item.reply}))
