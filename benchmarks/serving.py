"""`chinwag serve` beside Rasa's server, in one run:  python benchmarks/serving.py [--rasa PYTHON]

Both serve the bot in form_bot/ over POST /webhooks/rest/webhook, one after the other, with their
default settings and the same dialogues. So chinwag runs the checks and the booking in its own
process and stores each turn durably, while Rasa calls an action server and keeps its conversations
in memory. Memory is the resident size of all of a framework's processes, action server included.
"""

import argparse
import os
import shutil
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import diners
import growth
import hosting
from authored import isolate, show
from growth import SENDERS, warmed
from hosting import Server, Setup
from load import Client, NoReplyError, Played, apart

from chinwag.agent.store import default_url
from chinwag.errors import StoreError

RECENT = 1024  # messages, as in the larger of chinwag's caches


class Sizes(NamedTuple):
    starts: int  # the median leaves out one that has to compile the Python files
    alone: int  # dialogues
    together: int
    turns: int
    stored: int
    minute_seconds: float


FULL = Sizes(starts=3, alone=60, together=480, turns=5000, stored=100_000, minute_seconds=60)
QUICK = Sizes(starts=1, alone=10, together=32, turns=200, stored=2000, minute_seconds=3)


@dataclass(frozen=True)
class Figures:
    start: float
    alone: Played
    together: Played
    megabytes: float


def first_reply(server: Server, api: str) -> float:
    [dialogue] = diners.dialogues("start", 1)
    opening = dialogue._replace(lines=dialogue.lines[:1])
    if Client(server.port, api).play(apart([opening])).silences:
        raise NoReplyError("The bot's first reply was empty.")
    return time.perf_counter() - server.started


def measure(title: str, setup: Setup, sizes: Sizes) -> Figures:
    print(title, flush=True)
    starts = []
    for _ in range(sizes.starts - 1):
        with setup.running() as server:
            starts.append(first_reply(server, setup.api))
    with setup.running() as server:
        start = statistics.median([*starts, first_reply(server, setup.api)])
        show("start to first reply", start)
        client = warmed(Client(server.port, setup.api))
        alone = client.play(apart(diners.dialogues("alone", sizes.alone)))
        show_alone(alone)
        together = client.play(apart([*diners.dialogues("together", sizes.together)]), SENDERS)
        show_together(together)
        megabytes, processes = server.memory()
    print(f"  {'memory':<26}{megabytes:7.0f} MB  resident after the load; processes: {processes}")
    return Figures(start, alone, together, megabytes)


def show_alone(played: Played) -> None:
    show("median turn, one client", played.median(), played.outcomes)
    for kind, count in Counter(line.kind for line, _ in played.turns).most_common():
        show(f"  {kind}", played.median(kind), f"{count} turns")
    show("  95th percentile", played.slow)


def show_together(played: Played) -> None:
    print(f"  {f'turns a second, {SENDERS} senders':<26}{played.rate:7.1f}     {played.outcomes}")
    show("  median turn", played.median())
    show("  95th percentile", played.slow)
    show("  the senders' own CPU", played.own_seconds / len(played.turns), "a turn")


def show_variety(figures: Figures) -> None:
    print("Messages")
    for label, played in (("one client", figures.alone), (f"{SENDERS} senders", figures.together)):
        texts = [line.text for line, _ in played.turns]
        new = sum(text not in texts[max(0, at - RECENT) : at] for at, text in enumerate(texts))
        distinct, fresh = len({*texts}) / len(texts), new / len(texts)
        variety = f"{distinct:.0%} distinct, {fresh:.0%} not among the {RECENT:,} before"
        print(f"  {label:<26}{len(texts):7}     {variety}")


def compare(ours: Figures, theirs: Figures) -> None:
    ratios = {
        "start to first reply": (theirs.start / ours.start, "faster", 15),
        "median turn, one client": (theirs.alone.median() / ours.alone.median(), "faster", 4),
        f"turns a second, {SENDERS} senders": (ours.together.rate / theirs.together.rate, "", 10),
        "memory": (theirs.megabytes / ours.megabytes, "smaller", 4),
    }
    print("chinwag against Rasa")
    for label, (ratio, word, target) in ratios.items():
        verdict = "met" if ratio >= target else "MISSED"
        print(f"  {label:<26}{ratio:7.1f}x {word:<8} target {target}x: {verdict}")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Times chinwag's server, and Rasa's beside it.")
    add, one_of = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    one_of("--rasa", metavar="PYTHON", type=os.path.abspath, help="a Python with rasa==3.6.21")
    one_of("--long", action="store_true", help="turn 10 against turn 5,000 of a conversation")
    one_of("--stored", action="store_true", help="100 against 100,000 stored conversations")
    one_of("--soak", metavar="MINUTES", type=int, nargs="?", const=15, help="15 by default")
    add("--api", choices=("rest", "v1"), default="rest", help="Rasa's REST channel, or /v1")
    add("--workers", type=int, default=1, help="as for chinwag serve")
    add("--store", metavar="URL", help="a scratch database: the conversations are left in it")
    add("--quick", action="store_true", help="small sizes, only to see that it works")
    options = parser.parse_args()
    if options.rasa and not shutil.which(options.rasa):
        parser.error(f"{options.rasa} is not a program")
    if options.rasa and (options.api, options.workers, options.store) != ("rest", 1, None):
        parser.error("--rasa compares default settings. Leave out --api, --workers and --store")
    if options.soak is not None and options.soak < 1:
        parser.error("--soak needs at least 1 minute")
    return options


def main(options: argparse.Namespace, folder: Path) -> None:
    isolate(folder)
    hosting.use_defaults()
    limits = [f"{name}={value}" for name, value in os.environ.items() if name.endswith("_THREADS")]
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}", *limits, sep=", ")
    sizes, url = QUICK if options.quick else FULL, options.store or default_url()
    setup = hosting.chinwag(folder, options.api, url, options.workers)
    if options.long:
        growth.long_conversation(setup, sizes.turns, sizes.alone)
    elif options.stored:
        growth.full_store(setup, url, sizes.stored, sizes.alone)
    elif options.soak:
        growth.soak(setup, options.soak, sizes.minute_seconds)
    else:
        rasa = options.rasa and hosting.rasa(folder, options.rasa)
        title = f"chinwag, {options.api}, {url.partition(':')[0]}, workers: {options.workers}"
        ours = measure(title, setup, sizes)
        show_variety(ours)
        if rasa:
            compare(ours, measure("Rasa, with its action server", rasa, sizes))


if __name__ == "__main__":
    chosen = arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    hosting.CACHE.mkdir(parents=True, exist_ok=True)
    try:
        # Not in the usual temporary folder, which may be in memory and make a commit free.
        with tempfile.TemporaryDirectory(dir=hosting.CACHE) as name:
            main(chosen, Path(name))
    except (NoReplyError, StoreError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
