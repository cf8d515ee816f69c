"""What explanations do for live chat:  python benchmarks/explained_chat.py [validation|test]

Each model-written remark opens a conversation. For those of offers/, it counts the tasks that are
offered. For those of news/, it counts the cheerful replies, with explanations and without.
"""

import asyncio
import json
import statistics
import sys
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from chinwag import Agent, Turn
from chinwag.agent.store import SqlStore
from chinwag.config.loading import load_bot
from chinwag.config.schema import Chat, Explaining
from chinwag.skills.chat.guards import SORRY, is_cheerful

HERE = Path(__file__).parent


@cache
def agent_of(bot: str, explains: bool, generates: bool = True) -> Agent:
    settings = {"explanations": Explaining(enabled=explains), "chat": Chat(generator=generates)}
    config = load_bot(bot).model_copy(update=settings)
    config._shared = {}
    return Agent(config, SqlStore("sqlite://", config.name))


def rows(name: str, split: str) -> list[dict[str, str]]:
    return [json.loads(line) for line in (HERE / name / f"{split}.jsonl").read_text().splitlines()]


def answered(agent: Agent, text: str) -> Turn:
    return asyncio.run(agent.respond(text, conversation=text[:200]))


def main(split: str) -> None:
    counts, times = Counter(), defaultdict(list)
    for row in rows("offers", split):
        turn = answered(agent := agent_of(row["bot"], True, generates=False), row["text"])
        offered = agent.store.load(row["text"][:200]).memory.get("tasks", {}).get("suggested")
        outcome = "no offer" if turn.mode == "chat" else "taken for a request"
        if offered:
            outcome = "right offer" if offered == row["task"] else "wrong offer"
        counts[f"{'a task fits' if row['task'] else 'none fits'}: {outcome}"] += 1
    for explains in (False, True):
        for row in rows("news", split):
            reply = (turn := answered(agent_of("concierge", explains), row["text"])).reply
            times[f"{turn.skill}, {'with' if explains else 'without'}"].append(
                turn.timings_ms["total"]
            )
            mood = "cheerful" if is_cheerful(reply) else "sorry" if SORRY.search(reply) else "other"
            counts[f"{row['news']} news, {'with' if explains else 'without'}: {mood}"] += 1
            print(row["text"], "->", reply, file=sys.stderr)
    for name, count in sorted(counts.items()):
        print(f"{name:<44}{count:>4}")
    for name, taken in sorted(times.items()):
        print(f"{name:<44}{statistics.median(taken):>4.0f} ms, the median of {len(taken)} turns")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "validation")
