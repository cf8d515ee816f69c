"""Reading a large file, packed or not, a line at a time."""

import gzip
import io
import lzma
import re
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import IO, Any

from chinwag.config.files import not_utf8
from chinwag.errors import InputError

UNPACKERS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".xz": lzma.open}
NOT_UTF8 = re.compile("[\0\udc80-\udcff]")  # NUL gives away UTF-16

Lines = Iterator[tuple[int, str]]


def numbered_lines(stream: IO[bytes], place: str) -> Generator[tuple[int, str], None, None]:
    with io.TextIOWrapper(stream, "utf-8-sig", "surrogateescape") as text:
        for number, line in enumerate(text, 1):
            if ("\0" in line or not line.isascii()) and NOT_UTF8.search(line):
                raise not_utf8(place, number)
            yield number, line


@contextmanager
def explained(place: str, *damage: type[Exception]) -> Iterator[None]:
    """`damage` is what an archive's reader raises."""
    faults: tuple[type[Exception], ...] = (OSError, EOFError, lzma.LZMAError, zlib.error, *damage)
    try:
        yield
    except faults as error:
        if isinstance(error, OSError) and error.strerror:
            raise InputError(f"{error.filename or place}: {error.strerror}.") from None
        reason = str(error).partition("\n")[0].rstrip(":")
        raise InputError(f"{place}: cannot be unpacked ({reason}). Get a whole copy.") from None
