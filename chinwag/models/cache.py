"""Folders of derived files: made once, made whole or not at all, and checked before each use."""

import atexit
import json
import logging
import os
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from chinwag.errors import ModelError

MANIFEST = "checksums.json"
QUIET_SECONDS = 2

log = logging.getLogger(__name__)


def cached(name: str, build: Callable[[Path], None], check: bool = True) -> Path:
    """The folder `name`, which `build` fills if it is missing or damaged.

    `name` must change whenever anything that the folder is made from changes. Without
    `check`, a folder that exists is taken to be whole.
    """
    root = Path(os.environ.get("CHINWAG_CACHE") or user_cache_path("chinwag"))
    folder = root / name
    if (not check and os.access(folder, os.R_OK)) or _is_whole(folder):
        return folder
    try:
        if root.is_dir() and not os.access(root, os.W_OK):
            root = _stand_in_for(root)
        folder, partial = root / name, root / f"{name}.partial"
        root.mkdir(parents=True, exist_ok=True)
        with _turn_at(root / f"{name}.lock"):
            if _is_whole(folder):  # another process made it while this one waited
                return folder
            if folder.exists():
                log.warning("The cached files in %s are damaged. Making them again.", folder)
                shutil.rmtree(folder)
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            try:
                build(partial)
                sums = {file.name: _checksum(file) for file in partial.iterdir()}
                (partial / MANIFEST).write_text(json.dumps(sums))
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)  # or a full disk would stay full
    except OSError as error:
        raise ModelError(
            f"Cannot write to the cache in {root} ({error.strerror or error}). "
            "Set CHINWAG_CACHE to a writable folder with 1.5 GB free."
        ) from None
    return folder


@cache
def _stand_in_for(root: Path) -> Path:
    """A read-only cache holds the models, but perhaps not this bot's examples."""
    log.warning("The cache in %s is read-only, so what it lacks is made at each start.", root)
    folder = tempfile.mkdtemp(prefix="chinwag-cache-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


@contextmanager
def _turn_at(file: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # most starts need no lock

    lock = FileLock(file)
    try:
        lock.acquire(QUIET_SECONDS)
    except Timeout:
        log.info("Waiting for another chinwag, which is preparing %s.", file.stem.split("-")[0])
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _is_whole(folder: Path) -> bool:
    try:
        sums = json.loads((folder / MANIFEST).read_bytes())
        return bool(sums) and all(_checksum(folder / name) == sums[name] for name in sums)
    except (OSError, ValueError, TypeError):
        return False


def _checksum(file: Path) -> int:
    checksum = 0
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum
