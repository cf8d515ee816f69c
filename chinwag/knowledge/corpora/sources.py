"""The files in a folder or an archive, each read where it lies. Nothing is ever extracted."""

import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from chinwag.errors import InputError

UNPACKERS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".xz": lzma.open}
TAR_SUFFIXES = (".tar", ".tgz", ".tar.gz", ".tar.xz")
DAMAGED = (EOFError, lzma.LZMAError, zlib.error, tarfile.TarError, zipfile.BadZipFile)
NOT_UTF8 = re.compile("[\0\udc80-\udcff]")  # NUL gives away UTF-16

Lines = Iterator[tuple[int, str]]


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
        with (
            explained(self.place),
            self.open() as stream,
            io.TextIOWrapper(
                unpack(stream) if unpack else stream, "utf-8-sig", "surrogateescape"
            ) as text,
        ):
            for number, line in enumerate(text, 1):
                if ("\0" in line or not line.isascii()) and NOT_UTF8.search(line):
                    raise InputError(
                        f"{self.place}:{number}: this is not UTF-8 text. Save it as UTF-8."
                    )
                yield number, line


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
    with explained(str(file)):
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


@contextmanager
def explained(place: str) -> Iterator[None]:
    try:
        yield
    except (OSError, *DAMAGED) as error:
        if isinstance(error, OSError) and error.strerror:
            raise InputError(f"{error.filename or place}: {error.strerror}.") from None
        reason = str(error).partition("\n")[0].rstrip(":")
        raise InputError(f"{place}: cannot be unpacked ({reason}).") from None
