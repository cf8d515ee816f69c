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


def chinwag(folder: Path) -> Respond:
    from chinwag import Agent

    async def respond(text: str, conversation: str) -> str:
        return (await agent.respond(text, conversation)).reply

    agent = Agent.load(folder, now=datetime.fromisoformat(NOW))
    return respond


def rasa(folder: Path) -> Respond:
    from rasa.core.agent import Agent

    async def respond(text: str, conversation: str) -> str:
        replies = await agent.handle_text(text, sender_id=conversation)
        return " ".join(reply["text"] for reply in replies)

    agent = Agent.load(str(folder / "models"))
    return respond


async def play(respond: Respond, dialogues: dict[str, list[str]]) -> list[tuple[float, str]]:
    turns = []
    for conversation, lines in dialogues.items():
        for line in lines:
            started = time.perf_counter()
            reply = await respond(line, conversation)
            turns.append((time.perf_counter() - started, reply))
    return turns


def main(framework: str, folder: Path) -> None:
    respond = {"chinwag": chinwag, "rasa": rasa}[framework](folder)
    print(json.dumps(asyncio.run(play(respond, json.load(sys.stdin)))))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
