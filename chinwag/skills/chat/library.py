"""The corpora that `chinwag data` has installed: their dialogues, and which turns may be said."""

import hashlib
import json
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from chinwag.config.data import data_home
from chinwag.errors import StoreError
from chinwag.skills.chat.claims import fault_of

FORMAT = 1
LONGEST_REPLY = 160  # characters
FEWEST_WORDS = 2


class Added(BaseModel):
    format: int = FORMAT
    turns: int = 0
    replies: int = 0
    dropped: Counter[str] = Counter()
    digest: str = ""


class Stored(NamedTuple):
    turns: list[str]
    replies: list[int]  # the turns that a bot may say


class Library:
    """A corpus is two files: its dialogues, a line each, and the `Added` that names them."""

    def __init__(self) -> None:
        self.folder = data_home() / "corpora"

    def corpora(self) -> dict[str, Added]:
        found = {}
        for file in sorted(self.folder.glob("*.json")):
            try:
                found[file.stem] = added = Added.model_validate_json(file.read_bytes())
            except (OSError, ValidationError):
                raise StoreError(f"{file} is damaged. Delete it, and install it again.") from None
            if added.format > FORMAT:
                raise StoreError(f"{file} is from a newer chinwag. Upgrade this one.")
        return found

    def dialogues(self, name: str, added: Added) -> Iterator[Stored]:
        with (self.folder / f"{name}.{added.digest}.jsonl").open("rb") as lines:
            yield from (Stored(*json.loads(line)) for line in lines)

    def add(self, name: str, dialogues: Iterable[list[str]], has_replies: bool) -> Added:
        """In place of any corpus of that name, once the whole of this one has been read."""
        from tqdm import tqdm

        added, digest, seen = Added(), hashlib.sha256(), set[int]()
        partial = self.folder / "partial"
        with self.writing():
            with partial.open("wb") as file:
                for turns in tqdm(dialogues, name, unit=" dialogues", leave=False, disable=None):
                    faults = [_fault(turn, seen) for turn in turns[1:]] if has_replies else []
                    replies = [at for at, fault in enumerate(faults, 1) if not fault]
                    added.turns += len(turns)
                    added.replies += len(replies)
                    added.dropped.update(filter(None, faults))
                    file.write(line := json.dumps([turns, replies]).encode() + b"\n")
                    digest.update(line)
            added.digest = digest.hexdigest()[:16]
            kept = partial.replace(self.folder / f"{name}.{added.digest}.jsonl")
            partial.write_text(added.model_dump_json())
            partial.replace(self.folder / f"{name}.json")
            for earlier in set(self.folder.glob(f"{name}.*.jsonl")) - {kept}:
                earlier.unlink()
        return added

    def remove(self, name: str) -> None:
        digest = self.corpora()[name].digest
        with self.writing():
            for file in sorted(self.folder.glob(f"{name}.*"), key=lambda file: file.suffix):
                file.unlink()
            for part in ("index-*", "partial", digest):  # what was made from it
                for made in self.folder.glob(f"ranker-*/{part}"):
                    shutil.rmtree(made)

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise StoreError(
                f"Cannot write to {self.folder} ({error.strerror or error}). Make room, or set "
                "CHINWAG_DATA to another folder."
            ) from None


def _fault(reply: str, seen: set[int]) -> str | None:
    if len(reply) > LONGEST_REPLY or len(reply.split()) < FEWEST_WORDS:
        return "length"
    if (key := hash(reply.casefold().rstrip(".! "))) in seen:
        return "repeated"
    seen.add(key)
    return fault_of(reply)
