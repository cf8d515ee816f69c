"""Where assertions come from: the starter set, an author's file, and what the user installed."""

import hashlib
import re
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from filelock import FileLock

from chinwag.config.data import data_home
from chinwag.errors import InputError, StoreError
from chinwag.knowledge.commonsense.index import FORMAT, Index
from chinwag.knowledge.commonsense.reading import Triple, is_conceptnet, read_triples
from chinwag.models.cache import cached

STARTER = Path(__file__).with_name("starter.tsv")
STARTER_NAME = "model-written starter set"
LONGEST_NAME = 40


def install(path: Path, name: str | None = None) -> int:
    """Imports `path` for every bot, in place of any source of the same name.

    Returns how many assertions were kept.
    """
    name = (name or _name_of(path))[:LONGEST_NAME]
    folder = _folder()
    partial = folder / "partial"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            shutil.rmtree(partial, ignore_errors=True)  # left by an import that was killed
            partial.mkdir()
            try:
                if not (count := _build(path, name, partial / "index", is_trusted=False)):
                    raise InputError(f"{path} holds no English assertions.")
                (partial / "index").replace(folder / (re.sub(r"\W", "-", name.lower()) + ".index"))
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise StoreError(
            f"Cannot write to {folder} ({error.strerror}). Set CHINWAG_DATA to another folder."
        ) from None
    return count


def installed() -> list[tuple[str, int]]:
    """Each installed source's name and number of assertions."""
    return [(index.name, index.count) for index in installed_indexes()]


def remove() -> None:
    """Removes every installed source."""
    for file in _folder().glob("*.index"):
        try:
            file.unlink()
        except OSError as error:
            raise StoreError(f"Cannot remove {file}: {error.strerror}.") from None


def installed_indexes() -> list[Index]:
    return [Index(file) for file in sorted(_folder().glob("*.index"))]


def cached_index(path: Path, is_trusted: bool) -> Index:
    """Nothing is dropped from a trusted file: a vet may well write "bitch, IsA, dog"."""
    name = _name_of(path)[:LONGEST_NAME]
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(f"{FORMAT} {name} {is_trusted}".encode())

    def build(folder: Path) -> None:
        _build(path, name, folder / "index", is_trusted)

    return Index(cached(f"commonsense-{digest.hexdigest()[:16]}", build) / "index", is_trusted)


def _folder() -> Path:
    return data_home() / "commonsense"


def _name_of(path: Path) -> str:
    if path == STARTER:
        return STARTER_NAME
    return "ConceptNet" if is_conceptnet(path) else re.sub(r"\.(gz|xz)$", "", path.name)


def _build(source: Path, name: str, index: Path, is_trusted: bool) -> int:
    from chinwag.knowledge.commonsense.building import write_index

    triples = read_triples(source)
    try:
        return write_index(triples if is_trusted else _inoffensive(triples), name, index)
    except sqlite3.OperationalError as error:
        raise StoreError(
            f"Cannot index {source} ({error}). Make room in {index.parent.parent} and in the "
            "temporary folder."
        ) from None


def _inoffensive(triples: Iterable[Triple]) -> Iterator[Triple]:
    from chinwag.knowledge.abuse import is_abusive

    @lru_cache(50_000)
    def is_touchy(concept: str) -> bool:
        """What the crowd says of a group of people is too often a stereotype, so all of it goes."""
        plural = re.sub("person$", "people", re.sub("man$", "men", concept))
        return is_abusive(f"{plural} are") or is_abusive(f"{concept}s are")

    for triple in triples:
        head, _, tail, _ = triple
        if not (is_touchy(head) or is_touchy(tail) or is_abusive(f"{head} are {tail}")):
            yield triple
