"""The files in a folder or an archive, each read where it lies. Nothing is ever extracted."""

import tarfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from chinwag.errors import InputError
from chinwag.knowledge.streams import UNPACKERS, Lines, explained, numbered_lines

TAR_SUFFIXES = (".tar", ".tgz", ".tar.gz", ".tar.xz")
DAMAGED = (tarfile.TarError, zipfile.BadZipFile)


class NotDialogues(InputError):
    """A file of another kind. In a folder it is passed over."""


@dataclass(frozen=True)
class Source:
    """A file, or an archive's member, which can be read only until the next one is asked for."""

    place: str  # as errors name it
    path: PurePosixPath  # within the folder or the archive
    open: Callable[[], Any]

    @property
    def suffix(self) -> str:
        """That of the unpacked file."""
        path = self.path.with_suffix("") if self.path.suffix.lower() in UNPACKERS else self.path
        return path.suffix.lower()

    def matches(self, patterns: Sequence[str]) -> bool:
        return any(map(self.path.match, patterns))

    def lines(self) -> Lines:
        unpack = UNPACKERS.get(self.path.suffix.lower())
        with explained(self.place, *DAMAGED), self.open() as stream:
            yield from numbered_lines(unpack(stream) if unpack else stream, self.place)


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith((".zip", *TAR_SUFFIXES))


def sources(path: Path) -> Iterator[Source]:
    """A folder's files come in order of name, less the hidden ones."""
    with explained(str(path)):
        if path.is_dir():
            for file in _files_under(path):
                yield from _in_file(file, file.relative_to(path))
        else:
            path.stat()
            yield from _in_file(path, Path(path.name))


def _files_under(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if not path.is_dir():
            yield path
        elif not path.is_symlink():  # a link may lead in a circle
            yield from _files_under(path)


def _in_file(file: Path, name: Path) -> Iterator[Source]:
    if not is_archive(file):
        yield Source(str(file), PurePosixPath(name.as_posix()), partial(file.open, "rb"))
        return
    with explained(str(file), *DAMAGED):
        for member, opener in _members(file):
            path = PurePosixPath(member)
            if not any(part.startswith(".") for part in path.parts):
                yield Source(f"{file}/{member}", path, opener)


def _members(archive: Path) -> Iterator[tuple[str, Callable[[], Any]]]:
    if archive.suffix.lower() == ".zip":
        with zipfile.ZipFile(archive) as zipped:
            for entry in sorted(zipped.infolist(), key=lambda entry: entry.filename):
                if not entry.is_dir():
                    yield entry.filename, partial(_unzipped, zipped, entry)
    else:
        with tarfile.open(archive) as tarred:
            for member in tarred:
                if member.isfile():
                    yield member.name, partial(tarred.extractfile, member)


def _unzipped(zipped: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return zipped.open(entry)
    except RuntimeError:
        raise zipfile.BadZipFile("it needs a password, or is packed in a rare way") from None
