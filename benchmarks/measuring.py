"""Times and weighs work in new processes, which remember nothing from another measurement."""

import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

from platformdirs import user_cache_path

CHINWAG = [sys.executable, "-m", "chinwag"]
HOST = "127.0.0.1"
KEPT = user_cache_path("chinwag-benchmarks")
LEARNT = ("examples-", "entities-", "docs-")  # what `chinwag train` leaves in the cache
# These would change a default, slow a start, or connect a server to something else.
NOT_INHERITED = re.compile(
    r"(?i)SLACK_|TELEGRAM_|CHINWAG_(TOKEN|STORE)|MALLOC_|GOMP_|PYTHONDONTWRITEBYTECODE"
)

T = TypeVar("T")


class NotMeasuredError(Exception):
    """A program failed, or did not do the work that was to be timed."""


class Figure(NamedTuple):
    seconds: float
    megabytes: float | None = None
    note: str = ""


def apart(function: Callable[..., T], *arguments: Any) -> T:
    """A new process's peak starts at its parent's, so callers import nothing large themselves."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak() -> float:
    """Resident megabytes so far, of this process or of the largest that it has waited for."""
    sizes = [
        resource.getrusage(who).ru_maxrss
        for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    ]
    return max(sizes) * (1 if sys.platform == "darwin" else 1024) / 1e6


def timed(work: Callable[..., object], *arguments: Any) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def medians(work: Callable[[T], object], sizes: list[list[T]]) -> list[Figure]:
    """The median time of `work` on the inputs of each size, once it has warmed up."""
    work(sizes[0][0])
    return [Figure(statistics.median(timed(work, one) for one in some), peak()) for some in sizes]


def run(command: list[Any], folder: Path | None = None, given: str = "") -> str:
    words = [*map(str, command)]
    ended = subprocess.run(words, cwd=folder, input=given, capture_output=True, text=True)
    if ended.returncode:
        raise NotMeasuredError(f"{' '.join(words)} failed:\n{ended.stdout}{ended.stderr}")
    return ended.stdout


def of_command(command: list[Any], repeats: int = 1, folder: Path | None = None) -> Figure:
    return median_of([apart(_once, command, folder) for _ in range(repeats)])


def median_of(figures: list[Figure]) -> Figure:
    return sorted(figures)[(len(figures) - 1) // 2]


def training(bot: Path, repeats: int) -> Figure:
    """From nothing learnt, as after an edit."""

    def afresh() -> Figure:
        for prefix in LEARNT:
            for manifest in Path(os.environ["CHINWAG_CACHE"]).glob(f"{prefix}*/checksums.json"):
                shutil.rmtree(manifest.parent)
        return of_command([*CHINWAG, "train", bot])

    return median_of([afresh() for _ in range(repeats)])


def first_reply(bot: Path | str, text: str, repeats: int) -> Figure:
    return median_of([apart(_first_reply, bot, text) for _ in range(repeats)])


def use_defaults() -> None:
    for name in [*filter(NOT_INHERITED.match, os.environ)]:
        del os.environ[name]
    os.environ["no_proxy"] = os.environ["SANIC_HOST"] = HOST  # rasa-sdk has no flag for its host
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
    os.environ["TRANSFORMERS_VERBOSITY"] = "error"


@contextmanager
def isolated() -> Iterator[Path]:
    """A folder with a cache and a store of its own, which borrows the models that are prepared."""
    usual = Path(os.environ.get("CHINWAG_CACHE") or user_cache_path("chinwag"))
    KEPT.mkdir(parents=True, exist_ok=True)
    # Not in the usual temporary folder, which may be in memory and make a commit free.
    with TemporaryDirectory(dir=KEPT) as name:
        (cache := Path(name, "cache")).mkdir()
        for manifest in usual.glob("*/checksums.json"):
            if not manifest.parent.name.startswith(LEARNT):
                (cache / manifest.parent.name).symlink_to(manifest.parent.resolve())
        os.environ["CHINWAG_CACHE"], os.environ["CHINWAG_DATA"] = str(cache), f"{name}/data"
        yield Path(name)


def _once(command: list[Any], folder: Path | None) -> Figure:
    return Figure(timed(run, command, folder), peak())


def _first_reply(bot: Path | str, text: str) -> Figure:
    command, pipe = [*CHINWAG, "chat", bot, "--json"], subprocess.PIPE
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as chat:
        print(json.dumps({"text": text}), file=chat.stdin, flush=True)
        if "replies" not in (answer := chat.stdout.readline()):
            raise NotMeasuredError(f"{bot} gave no reply. {answer}")
        seconds = time.perf_counter() - started
    return Figure(seconds, peak())
