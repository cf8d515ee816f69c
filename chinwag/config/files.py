"""Reading the text files that people write, with errors that name the file and the line."""

import json
import lzma
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from chinwag.errors import InputError

AT_YAMLS_MARKS = re.compile(r"(?:^|(?<=[-:,]))[ \xa0\u200b]+|(?<![ \xa0])[ \xa0]+(?=#)", re.M)

FAST_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # it reads every value as text


def built_in_yaml(file: Path) -> Any:
    """One of the package's own files, which every start reads and nobody mistypes."""
    return yaml.load(read_text(file), FAST_LOADER)


def read_text(path: Path) -> str:
    """The file as UTF-8, without a byte order mark and with plain line ends. `.xz` is unpacked."""
    opener: Any = lzma.open if path.suffix == ".xz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            return str(file.read())
    except UnicodeDecodeError as error:
        raise not_utf8(path, error.object.count(b"\n", 0, error.start) + 1) from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except (lzma.LZMAError, EOFError) as error:
        raise InputError(f"{path}: cannot be unpacked ({error}).") from None


def read_yaml_text(path: Path) -> str:
    """Text that was copied from a web page has no-break spaces, which YAML takes for letters."""
    text = read_text(path)
    if "\xa0" not in text and "\u200b" not in text:
        return text
    return AT_YAMLS_MARKS.sub(lambda gap: " " * len(gap[0].replace("\u200b", "")), text)


def not_utf8(place: Path | str, line: int) -> InputError:
    return InputError(f"{place}:{line}: this is not UTF-8 text. Save it as UTF-8.")


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    return json_lines(path, enumerate(read_text(path).split("\n"), 1))


def json_lines(place: Path | str, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, Any]]:
    """Each non-blank line's number and value."""
    for number, line in lines:
        if text := line.lstrip("\ufeff").strip():  # files that were joined keep their marks
            yield number, parsed_json(place, text, number, "Write one whole object on each line.")


def parsed_json(
    place: Path | str, text: str, first_line: int = 1, fix: str = "Check its quotes and commas."
) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        reason = getattr(error, "msg", "a value is too long or nested too deeply")
        raise InputError(f"{place}:{line}: this is not JSON ({reason}). {fix}") from None
