"""The known corpora: where each is published, on what terms, and how to tell a true copy."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ruamel.yaml import YAML

from chinwag.errors import InputError
from chinwag.knowledge.corpora.sources import DAMAGED, sources
from chinwag.knowledge.streams import explained

CATALOGUE = Path(__file__).with_name("catalogue.yml")


@dataclass(frozen=True)
class Corpus:
    """An entry of catalogue.yml, which explains the fields."""

    name: str
    use: Literal["replies", "contexts", "assertions"]
    credit: str
    licence: str
    allows_commercial_use: bool
    address: str
    files: dict[str, str]
    megabytes: int | None = None
    read: Sequence[str] = ()

    @property
    def terms(self) -> str:
        return self.licence + ", non-commercial" * (not self.allows_commercial_use)

    @property
    def size(self) -> str:
        return f"{self.megabytes} MB" if self.megabytes else "size unknown"

    def is_true_copy(self, name: str, file: Path) -> bool:
        kind, _, checksum = self.files[name].partition(":")
        if kind == "contents":
            return _contents(file, self.read) == checksum
        if kind == "git":
            return _git_id(file.read_bytes()) == checksum
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == checksum

    def patterns_for(self, copy: Path) -> Sequence[str]:
        """A copy in another form than the makers' is read whole."""
        return self.read if any(file.matches(self.read) for file in sources(copy)) else ()


def catalogue() -> dict[str, Corpus]:
    entries = YAML(typ="safe").load(CATALOGUE)
    return {name: Corpus(name, **entry) for name, entry in entries.items()}


def chosen(names: Sequence[str]) -> list[Corpus]:
    """With no names, all that allow commercial use."""
    known = catalogue()
    for name in names:
        if name not in known:
            raise InputError(
                f"There is no known corpus {name!r}. Choose from {', '.join(known)}, "
                "or add your own with `chinwag data import`."
            )
    usual = [name for name, corpus in known.items() if corpus.allows_commercial_use]
    return [known[name] for name in dict.fromkeys(names or usual)]


def _git_id(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def _contents(archive: Path, patterns: Sequence[str]) -> str | None:
    lines = []
    try:
        for source in sources(archive):
            if source.matches(patterns):
                with explained(source.place, *DAMAGED), source.open() as stream:
                    path = "/".join(source.path.parts[1:])  # less the folder that GitHub adds
                    lines.append(f"{path} {_git_id(stream.read())}\n")
    except InputError:
        return None
    return hashlib.sha256("".join(sorted(lines)).encode()).hexdigest()
