"""Finds the retrieval score below which a reply is more likely wrong than right.

    python benchmarks/calibrate_chat.py sheet DATA > sheet.jsonl
    python benchmarks/calibrate_chat.py report DATA benchmarks/chat_labels.json

The sheet shuffles the bot's best replies among recorded and random ones, as controls. Whoever
labels it sees only the sheet, and lists the numbers of the replies that make sense.
"""

import json
import random
import sys
from itertools import pairwise
from pathlib import Path

from chinwag.config.loading import load_bot
from chinwag.models.encoder import shipped_encoder
from chinwag.skills.chat.repository import Repository, read_entries
from chinwag.training import multiwoz
from chinwag.training.corpora import dialogues

BANDS = (0, 0.6, 0.64, 0.68, 0.72, 0.76, 1)


def items(data: Path) -> list[tuple[list[str], str, str, float]]:
    """(context, reply, where the reply came from, its score), from validation splits."""
    rng, replies = random.Random(0), load_bot().chat.replies
    assert replies
    entries = read_entries(replies)
    repository, found = Repository(entries, shipped_encoder("ranker")), []
    corpora = [
        list(multiwoz.openings(data, "validation").values()),
        dialogues(data, "empathetic-dialogues/val"),
    ]
    for corpus in corpora:
        for number, turns in enumerate(rng.sample(corpus, 200)):
            at = rng.randrange(0, len(turns) - 1, 2)
            context = turns[max(at - 1, 0) : at + 1]
            entry, score = repository.search(context, 1)[0]
            controls = {
                0: (turns[at + 1], "recorded", 0.0),
                1: (rng.choice(entries).text, "random", 0.0),
            }
            found.append((context, *controls.get(number % 10, (entry.text, "bot", score))))
    rng.shuffle(found)
    return found


def report(found: list[tuple[list[str], str, str, float]], sensible: set[int]) -> None:
    groups = {
        source: [at for at, item in enumerate(found) if item[2] == source]
        for source in ("recorded", "random", "bot")
    }
    for low, high in pairwise(BANDS):
        groups[f"bot, {low} to {high}"] = [at for at in groups["bot"] if low <= found[at][3] < high]
    for name, numbers in groups.items():
        print(f"{name:<20}{len(sensible & {*numbers}):>4} of {len(numbers)} make sense")


if __name__ == "__main__":
    sheet = items(Path(sys.argv[2]))
    if sys.argv[1] == "report":
        report(sheet, set(json.loads(Path(sys.argv[3]).read_text())["sensible"]))
    else:
        for at, (context, reply, *_) in enumerate(sheet):
            print(json.dumps({"number": at, "context": context, "reply": reply}))
