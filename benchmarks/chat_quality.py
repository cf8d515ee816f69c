"""Sensibleness and specificity of the bot's chat, labelled blind among recorded and random replies.

    python benchmarks/chat_quality.py sheet DATA NAME [--split test] [--bot BOT] [--candidates]
    python benchmarks/chat_quality.py report NAME
    python benchmarks/chat_quality.py fit NAME...

`sheet` prints the shuffled items, and writes benchmarks/chat/NAME.jsonl, which says where each came
from. Whoever labels sees only what was printed, and writes benchmarks/chat/NAME.labels.txt: a line
an item, with its number and 0 (makes no sense), 1 (sensible) or 2 (sensible and specific).
With --candidates the items are each source's best replies, from which `fit` writes the weights of
chat/fitness.py.
"""

import argparse
import json
import random
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from chinwag.agent.choosing import choose
from chinwag.agent.plugins import Parts
from chinwag.agent.stopwatch import Stopwatch
from chinwag.config.loading import load_bot
from chinwag.records import Conversation, Exchange, Message
from chinwag.skills.chat.fitness import WEIGHTS
from chinwag.training import multiwoz
from chinwag.training.corpora import dialogues

FOLDER = Path(__file__).parent / "chat"
CONTROLS = 0.2  # of each kind, for each turn

Item = dict[str, Any]


class Sample(NamedTuple):
    place: str
    context: list[str]
    recorded: str


def samples(data: Path, split: str, count: int, rng: random.Random) -> list[Sample]:
    """One first-speaker turn from each of `count` dialogues, a quarter from each corpus."""
    corpora = {"fusedchat": list(multiwoz.openings(data, split).values())}
    for name in ("empathetic-dialogues", "commonsense-dialogues", "dailydialog"):
        corpora[name] = dialogues(data, f"{name}/{'test' if split == 'test' else 'val'}")
    found = []
    for name, corpus in corpora.items():
        usable = [(number, turns) for number, turns in enumerate(corpus) if len(turns) > 1]
        for number, turns in rng.sample(usable, count // len(corpora)):
            at = rng.randrange(0, len(turns) - 1, 2)
            found.append(
                Sample(f"{name} {number} {at}", turns[max(at - 4, 0) : at + 1], turns[at + 1])
            )
    return found


def message_of(context: list[str]) -> Message:
    earlier = zip(context[:-1:2], context[1::2], strict=True)
    recent = [Exchange(user=user, bot=bot, mode="chat") for user, bot in earlier]
    return Message(context[-1], Conversation(id="x", recent=recent), datetime(2027, 1, 4, 9))


def said(parts: Parts, message: Message) -> Iterator[Item]:
    offer = choose(parts, message, Stopwatch())
    route = "invitation" if "invite" in offer.proposal.acts else offer.skill
    yield {"source": "bot", "route": route, "reply": offer.proposal.reply.text}


def candidates(parts: Parts, message: Message) -> Iterator[Item]:
    by_kind = defaultdict(list)
    for skill in parts.skills:
        for one in skill.candidates(message) if hasattr(skill, "candidates") else ():
            by_kind[one.source].append(one)
    for kind, found in by_kind.items():
        for one in found if kind == "generated" else found[:1]:
            yield {
                "source": kind,
                "reply": one.text,
                "evidence": {n: round(x, 3) for n, x in one.evidence.items()},
            }


def sheet(options: argparse.Namespace) -> None:
    rng, parts = random.Random(options.seed), Parts(load_bot(options.bot))
    drawn, key = samples(options.data, options.split, options.turns, rng), []
    rng.shuffle(drawn)
    for sample in drawn:
        items = [*(candidates if options.candidates else said)(parts, message_of(sample.context))]
        for source, reply in (
            ("true", sample.recorded),
            ("random", rng.choice(drawn).recorded),
        ):
            items += [{"source": source, "reply": reply}] * (rng.random() < CONTROLS)
        print(*(f"{'AB'[at % 2]}: {turn}" for at, turn in enumerate(sample.context)), sep="\n")
        for item in rng.sample(items, len(items)):
            print(f"  [{len(key)}] B: {item['reply']}")
            # The corpora's own words stay out of the key, which is kept with the project.
            is_own = item["source"] in ("written", "generated") or item.get("route") == "generation"
            key.append(item | {"turn": sample.place, "reply": item["reply"] if is_own else None})
        print(flush=True)
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{options.name}.jsonl").write_text("".join(json.dumps(item) + "\n" for item in key))


def labelled(name: str) -> Iterator[Item]:
    lines = (FOLDER / f"{name}.labels.txt").read_text().splitlines()
    labels = dict(map(int, line.split()) for line in lines)
    for number, line in enumerate((FOLDER / f"{name}.jsonl").read_text().splitlines()):
        yield json.loads(line) | {"label": labels[number]}


def report(options: argparse.Namespace) -> None:
    groups = defaultdict(list)
    for item in labelled(options.name):
        groups[item["source"]].append(item)
        for part in (item["route"], item["turn"].split()[0]) if "route" in item else ():
            groups[f"bot: {part}"].append(item)
    print(f"{'':<28}count  sensible  specific  average")
    for name, items in sorted(groups.items()):
        sensible, specific = (statistics.mean(i["label"] >= n for i in items) for n in (1, 2))
        line = f"{name:<28}{len(items):>5}{sensible:>10.2f}{specific:>10.2f}"
        line += f"{(sensible + specific) / 2:>9.3f}"
        print(line)


def fit(options: argparse.Namespace) -> None:
    items = [item for name in options.name for item in labelled(name) if "evidence" in item]
    sources = sorted({item["source"] for item in items})
    weights = {one: fitted([item for item in items if item["source"] == one]) for one in sources}
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n")


def fitted(items: list[Item]) -> dict[str, float]:
    """Being sensible and being specific each count as half a trial."""
    from sklearn.linear_model import LogisticRegression

    seen = Counter(name for item in items for name in item["evidence"])
    turns = Counter(name for name, _ in {(n, i["turn"]) for i in items for n in i["evidence"]})
    scales = {
        name: 10 if seen[name] == len(items) else 1 for name in sorted(seen) if turns[name] >= 10
    }
    evidence = [
        [item["evidence"].get(n, 0) * scale for n, scale in scales.items()] for item in items
    ]
    is_good = [item["label"] >= least for least in (1, 2) for item in items]
    model = LogisticRegression(C=0.25, max_iter=1000).fit(evidence * 2, is_good)
    found = zip(
        ["bias", *scales], [*model.intercept_, *model.coef_[0] * [*scales.values()]], strict=True
    )
    return {name: round(float(weight), 2) for name, weight in found}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    commands = parser.add_subparsers(required=True)
    making, reading, fitting = (commands.add_parser(name) for name in ("sheet", "report", "fit"))
    making.add_argument("data", type=Path)
    for command, run in ((making, sheet), (reading, report), (fitting, fit)):
        command.add_argument("name", nargs="+" if run is fit else None)
        command.set_defaults(run=run)
    making.add_argument("--split", choices=("validation", "test"), default="validation")
    making.add_argument("--bot", default="concierge")
    making.add_argument("--turns", type=int, default=200)
    making.add_argument("--seed", type=int, default=0)
    making.add_argument("--candidates", action="store_true")
    chosen = parser.parse_args()
    chosen.run(chosen)
