"""Plays dialogues over HTTP. It shares the servers' cores, so it is little more than a socket."""

import asyncio
import json
import re
import statistics
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from diners import Dialogue, Line, dialogues
from measuring import HOST, NotMeasuredError

LENGTH = re.compile(rb"(?i)\r\ncontent-length: *(\d+)")
TURN_SECONDS = 120
SENDERS = 16
WARM_UP = 10  # dialogues

Replies = list[dict[str, Any]]
Visit = tuple[str, Dialogue]  # with its conversation's id


class NoReplyError(NotMeasuredError):
    """A refusal is quick, and must not be counted as a turn."""


@dataclass
class Played:
    turns: list[tuple[Line, float]] = field(default_factory=list)
    silences: int = 0  # Rasa says nothing when it is lost, or an action fails
    dialogues: int = 0
    finished: int = 0
    right: int = 0
    seconds: float = 0

    def median(self) -> float:
        return statistics.median(taken for _, taken in self.turns)

    @property
    def slow(self) -> float:
        return statistics.quantiles((taken for _, taken in self.turns), n=20)[-1]

    @property
    def rate(self) -> float:
        return len(self.turns) / self.seconds

    @property
    def outcomes(self) -> str:
        told = f"{self.finished} of {self.dialogues} finished, {self.right} with the right details"
        return told + f", {self.silences} empty replies" * bool(self.silences)


def apart(dialogues: Iterable[Dialogue]) -> Iterator[Visit]:
    """Each in a new conversation."""
    return ((uuid4().hex, dialogue) for dialogue in dialogues)


@dataclass(frozen=True)
class Client:
    port: int
    api: str = "rest"

    def play(self, visits: Iterable[Visit], senders: int = 1) -> Played:
        """Each sender keeps one connection, and sends as soon as it has its last reply."""
        played, waiting = Played(), iter(visits)

        async def send_all() -> None:
            await asyncio.gather(*(self._sender(waiting, played) for _ in range(senders)))

        started = time.perf_counter()
        asyncio.run(send_all())
        played.seconds = time.perf_counter() - started
        return played

    async def _sender(self, waiting: Iterator[Visit], played: Played) -> None:
        reader, writer = await asyncio.open_connection(HOST, self.port)
        with closing(writer):
            for conversation, dialogue in waiting:
                replies: Replies = []
                for line in dialogue.lines:
                    request = self._request(conversation, _message(line, replies))
                    started = time.perf_counter()
                    writer.write(request)
                    body = await _response(reader)
                    played.turns.append((line, time.perf_counter() - started))
                    replies = body["replies"] if self.api == "v1" else body
                    played.silences += not replies
                said = " ".join(reply.get("text", "") for reply in replies)
                played.dialogues += 1
                played.finished += dialogue.outcome.partition(" ")[0] in said
                played.right += dialogue.outcome in said

    def _request(self, conversation: str, text: str) -> bytes:
        path, body = "/webhooks/rest/webhook", {"sender": conversation, "message": text}
        if self.api == "v1":
            path, body = f"/v1/conversations/{conversation}/messages", {"text": text}
        content = json.dumps(body)  # in ASCII, so its length is in bytes
        return (
            f"POST {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}"
        ).encode()


def warmed(client: Client) -> Client:
    client.play(apart(dialogues("warm-up", WARM_UP)), senders=4)  # to reach each worker
    return client


def _message(line: Line, replies: Replies) -> str:
    """A button sends whatever payload its framework gave it."""
    buttons = (button for reply in replies for button in reply.get("buttons", ()))
    pressed = (b["payload"] for b in buttons if b["title"].lower() == line.text.lower())
    return next(pressed, line.text) if line.kind == "button" else line.text


async def _response(reader: asyncio.StreamReader) -> Any:
    try:
        async with asyncio.timeout(TURN_SECONDS):
            head = await reader.readuntil(b"\r\n\r\n")
            length = LENGTH.search(head)
            body = await reader.readexactly(int(length[1])) if length else b""
    except (OSError, EOFError) as error:
        raise NoReplyError(f"The server gave no answer: {type(error).__name__}.") from None
    if not head.startswith(b"HTTP/1.1 200"):
        raise NoReplyError(f"The server answered {head.splitlines()[0].decode()}: {body.decode()}")
    return json.loads(body)
