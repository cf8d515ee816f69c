"""Reading the text files that people write, with errors that name the file and the line."""

import json
import lzma
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chinwag.errors import InputError


def read_text(path: Path) -> str:
    """The file as UTF-8, without a byte order mark. An `.xz` file is unpacked."""
    try:
        raw = path.read_bytes()
        return (lzma.decompress(raw) if path.suffix == ".xz" else raw).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: this is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except lzma.LZMAError as error:
        raise InputError(f"{path}: cannot be unpacked ({error}).") from None


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each non-blank line's number and value."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            try:
                yield number, json.loads(line)
            except (ValueError, RecursionError) as error:
                reason = getattr(error, "msg", "nested too deeply")
                raise InputError(f"{path}:{number}: this is not JSON ({reason}).") from None
