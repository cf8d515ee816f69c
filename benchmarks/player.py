"""Plays dialogues in a process of its own, so that nothing is remembered from another run.

Rasa's Python runs this too, so it keeps to Python 3.10 and imports each framework only on demand.
"""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable
from datetime import datetime
from pathlib import Path

NOW = "2027-01-04T09:00"

Respond = Callable[[str, str], Awaitable[str]]


def chinwag(folder: Path) -> Callable[[], Respond]:
    from chinwag import Agent

    def load() -> Respond:
        agent = Agent.load(folder, now=datetime.fromisoformat(NOW))

        async def respond(text: str, conversation: str) -> str:
            return (await agent.respond(text, conversation)).reply

        return respond

    return load


def rasa(folder: Path) -> Callable[[], Respond]:
    from rasa.core.agent import Agent

    def load() -> Respond:
        agent = Agent.load(str(folder / "models"))

        async def respond(text: str, conversation: str) -> str:
            replies = await agent.handle_text(text, sender_id=conversation)
            return " ".join(reply["text"] for reply in replies)

        return respond

    return load


async def play(respond: Respond, dialogues: dict[str, list[str]]) -> list[tuple[float, str]]:
    turns = []
    for conversation, lines in dialogues.items():
        for line in lines:
            started = time.perf_counter()
            reply = await respond(line, conversation)
            turns.append((time.perf_counter() - started, reply))
    return turns


def main(framework: str, folder: Path) -> None:
    load = {"chinwag": chinwag, "rasa": rasa}[framework](folder)
    started = time.perf_counter()
    respond = load()
    loading = time.perf_counter() - started
    turns = asyncio.run(play(respond, json.load(sys.stdin)))
    print(json.dumps({"load": loading, "turns": turns}))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
