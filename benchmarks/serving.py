"""`chinwag serve` beside Rasa's server.

Both serve the bot in form_bot/ over POST /webhooks/rest/webhook, one after the other, with their
default settings and the same dialogues. So chinwag runs the checks and the booking in its own
process and stores each turn durably, while Rasa calls an action server and keeps its conversations
in memory. Memory is the resident size of all of a framework's processes, action server included.
"""

import statistics
import time
from argparse import Namespace
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import diners
import hosting
from hosting import Server, Setup
from load import SENDERS, Client, NoReplyError, Played, apart, warmed
from reporting import NO_RASA, attempted, duration, table

ALONE, TOGETHER = 20, 128  # dialogues
LABELS = (
    "start to first reply",
    "median turn, one client",
    f"turns a second, {SENDERS} senders",
    "resident memory after the load",
    f"95th percentile, {SENDERS} senders",
    f"dialogues, {SENDERS} senders",
)


class Figures(NamedTuple):
    start: float
    alone: Played
    together: Played
    megabytes: float

    @property
    def costs(self) -> list[float]:
        together = self.together
        return [self.start, self.alone.median(), 1 / together.rate, self.megabytes, together.slow]

    @property
    def cells(self) -> list[str]:
        start, turn, spacing, megabytes, slow = self.costs
        times = [duration(start), duration(turn), f"{1 / spacing:.1f}"]
        return [*times, f"{megabytes:,.0f} MB", duration(slow), self.together.outcomes]


def measure(options: Namespace, folder: Path) -> None:
    counts = (ALONE // 10, TOGETHER // 10) if options.quick else (ALONE, TOGETHER)
    ours = _served(hosting.chinwag(folder, options), 1 if options.quick else 3, *counts)
    theirs = attempted(_rasa, folder, options.rasa, *counts) if options.rasa else NO_RASA
    if isinstance(theirs, str):
        cells, ratios = [theirs], []
    else:
        pairs = zip(theirs.costs, ours.costs, strict=True)
        cells, ratios = theirs.cells, [f"{other / own:.1f}x" for other, own in pairs]
    texts = [line.text for line, _ in ours.together.turns]
    table(
        f"A form over REST: {counts[0]} dialogues from one client, then {counts[1]} from {SENDERS} "
        f"senders, with {len(texts):,} messages of which {len({*texts}):,} differ.",
        ["", "chinwag", "Rasa 3.6.21", "Ratio"],
        zip_longest(LABELS, ours.cells, cells, ratios, fillvalue=""),
    )


def _rasa(folder: Path, python: Path, alone: int, together: int) -> Figures:
    return _served(hosting.rasa(folder, python), 1, alone, together)


def _served(setup: Setup, starts: int, alone: int, together: int) -> Figures:
    times = []
    for _ in range(starts - 1):
        with setup.running() as server:
            times.append(_first_reply(server, setup.api))
    with setup.running() as server:
        start = statistics.median([*times, _first_reply(server, setup.api)])
        client = warmed(Client(server.port, setup.api))
        one = client.play(apart(diners.dialogues("alone", alone)))
        many = client.play(apart([*diners.dialogues("together", together)]), SENDERS)
        return Figures(start, one, many, server.megabytes())


def _first_reply(server: Server, api: str) -> float:
    [dialogue] = diners.dialogues("start", 1)
    opening = dialogue._replace(lines=dialogue.lines[:1])
    if Client(server.port, api).play(apart([opening])).silences:
        raise NoReplyError("The bot's first reply was empty.")
    return time.perf_counter() - server.started
