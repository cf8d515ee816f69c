"""Where a known corpus is read from: a folder of the user's, or a download that is then deleted."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from chinwag.config.data import data_home
from chinwag.errors import InputError, StoreError
from chinwag.knowledge.corpora.catalogue import Corpus

ASSERTION_SUFFIXES = {".csv", ".tsv", ".db"}

log = logging.getLogger(__name__)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Held by every command that changes the data, since they share downloads and one index."""
    lock = FileLock(data_home() / "data.lock")
    try:
        data_home().mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            log.info("Waiting for another `chinwag data` command to finish.")
            lock.acquire()
        yield
    except BrokenPipeError:
        raise  # as under `head`: typer leaves quietly
    except OSError as error:
        raise StoreError(
            f"Cannot write to {error.filename or data_home()} ({error.strerror}). "
            "Set CHINWAG_DATA to a writable folder with room."
        ) from None
    finally:
        lock.release()


@contextmanager
def downloaded(corpus: Corpus, mirror: str | None) -> Iterator[Path]:
    """The files outlast a failure, for the next run to use."""
    from chinwag.knowledge.corpora.downloading import download

    download(corpus, _downloads(corpus.name), mirror)
    yield _downloads(corpus.name)
    discard_download(corpus.name)


def discard_download(name: str) -> bool:
    """Returns whether there was one."""
    if is_there := _downloads(name).is_dir():
        shutil.rmtree(_downloads(name))
    return is_there


def local_copy(corpus: Corpus, folder: Path) -> Path | None:
    """The folder NAME, or a file such as NAME.zip or NAME.jsonl.xz."""
    places = [folder / corpus.name, *sorted(folder.glob(f"{corpus.name}.*"))]
    return next((place for place in places if place.exists()), None)


def assertions_in(path: Path) -> Path:
    """In a folder, the largest table: a sample or a licence may lie beside it."""
    if not path.is_dir():
        return path
    tables = [f for f in path.iterdir() if f.is_file() and ASSERTION_SUFFIXES & set(f.suffixes)]
    if not tables:
        raise InputError(f"{path} holds no .csv, .tsv or .db file of assertions.")
    return max(tables, key=lambda table: table.stat().st_size)


def _downloads(name: str) -> Path:
    return data_home() / "downloads" / name
