"""How often the reader knows what a message does."""

from collections import Counter
from pathlib import Path

from chinwag.config.files import read_json_lines
from chinwag.errors import InputError
from chinwag.models.reader import Reader


def score_repair(file: Path, adapter: Path) -> dict[str, float]:
    """`file` has a line of {"question", "text", "cue"} for each case."""
    reader, cases, right = Reader(adapter), Counter[str](), Counter[str]()
    for number, row in read_json_lines(file):
        match row:
            case {"question": str(question), "text": str(text), "cue": str(cue)}:
                chances = reader.read(question, text).cues
                cases.update(["all", cue])
                right.update(["all", cue] * (max(chances, key=chances.__getitem__) == cue))
            case _:
                raise InputError(f"{file}:{number}: a line needs `question`, `text` and `cue`.")
    return {f"{cue} ({count})": right[cue] / count for cue, count in cases.items()}
