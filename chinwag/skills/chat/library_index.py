"""The installed corpora's replies in one memory-mapped index, made by one dual encoder."""

import logging
import shlex
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from chinwag.models.adapter import Array
from chinwag.models.bulk import CHUNK, digest_of, kept
from chinwag.models.ranker import DualEncoder, places_of
from chinwag.models.search import ExactSearch, ScreenedSearch, can_screen, write_screen
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.chat.history import CONTEXT_TURNS
from chinwag.skills.chat.library import Library, Stored

VERSION = 1
MOST_FOR_EXACT = 10_000  # replies

log = logging.getLogger(__name__)


class Encoded(NamedTuple):
    """Replies, and the context that ends on each turn of the dialogues that they came from."""

    texts: list[str]
    replies: Array
    origins: Array  # the place in `chat` of each reply's own turn
    chat: Array
    others: list[Array]  # from the corpora that give no replies


class LibraryIndex:
    def __init__(self, folder: Path) -> None:
        self.vectors, self._cues, self._text, self._ends = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
            for name in ("vectors", "cues", "text", "ends")
        )
        wants_screen = len(self.vectors) > MOST_FOR_EXACT and can_screen()
        is_screened = wants_screen and (folder / "centroids.npy").exists()
        self.lacks_screen = wants_screen and not is_screened
        searcher = (
            ScreenedSearch(self.vectors, folder) if is_screened else ExactSearch(self.vectors)
        )
        self.search = searcher.search

    def likeness(self, row: int, context: Array) -> float:
        """Of `context` to the one that this reply was said in."""
        return float(self._cues[row] @ context)

    def text(self, row: int) -> str:
        return bytes(self._text[self._ends[row] : self._ends[row + 1]]).decode()


def open_index(ranker: DualEncoder, own: Path | None) -> LibraryIndex | None:
    """`own` is the ranker's file, unless it is the shipped one."""
    if not (folder := index_folder(Library(), ranker)):
        return None
    if not (index := _opened(folder)):
        option = f" --ranker {shlex.quote(str(own))}" if own else ""
        log.warning("The installed corpora are unused until you run: chinwag data index%s", option)
    return index


def _opened(folder: Path) -> LibraryIndex | None:
    try:
        return LibraryIndex(folder)
    except (OSError, ValueError, EOFError):
        return None


def index_folder(library: Library, ranker: DualEncoder) -> Path | None:
    """None if there are no replies."""
    corpora = library.corpora()
    key = digest_of([VERSION, [added.digest for added in corpora.values()]])
    has_replies = any(added.replies for added in corpora.values())
    return _home(library, ranker) / f"index-{key}" if has_replies else None


def build_index(library: Library, ranker: DualEncoder) -> str:
    """Encodes what has not been encoded yet. Returns a sentence about the result."""
    if not (folder := index_folder(library, ranker)):
        return "No corpus of replies is installed."
    with library.writing():
        if not (index := _opened(folder)) or index.lacks_screen:
            shutil.rmtree(folder, ignore_errors=True)
            shutil.rmtree(partial := folder.with_name("partial"), ignore_errors=True)
            partial.mkdir(parents=True)
            (partial / "about.txt").write_text(_write(partial, library, ranker))
            partial.rename(folder)
        wanted = {folder.name, *(added.digest for added in library.corpora().values())}
        for stale in [old for old in folder.parent.iterdir() if old.name not in wanted]:
            shutil.rmtree(stale)
        return (folder / "about.txt").read_text()


def encoded(library: Library, ranker: DualEncoder) -> Encoded:
    from tqdm import tqdm

    def encode(chunk: Sequence[Stored]) -> Array:
        dialogues = [stored.turns for stored in chunk]
        layers = sentence_encoder().layers_of_all([turn for turns in dialogues for turn in turns])
        contexts, replies = ranker.encode(layers, places_of(dialogues), CONTEXT_TURNS)
        return np.concatenate([replies[_are_replies(chunk)], contexts]).astype(np.float16)

    corpora, texts, is_reply, replies, chat, others = library.corpora(), [], [], [], [], []
    total = sum(added.turns for added in corpora.values())
    with tqdm(desc="encoding", total=total, unit=" turns", leave=False, disable=None) as progress:
        for name, added in corpora.items():
            for chunk in _chunks(library.dialogues(name, added)):
                said = [stored.turns[at] for stored in chunk for at in stored.replies]
                vectors = kept(_home(library, ranker) / added.digest, chunk, encode)
                progress.update(len(vectors) - len(said))
                if not added.replies:
                    others.append(vectors)
                    continue
                texts += said
                is_reply += _are_replies(chunk)
                replies.append(vectors[: len(said)])
                chat.append(vectors[len(said) :])
    whole = np.concatenate(replies, dtype=np.float32)
    return Encoded(texts, whole, np.flatnonzero(is_reply), np.concatenate(chat), others)


def _are_replies(chunk: Sequence[Stored]) -> list[bool]:
    return [at in stored.replies for stored in chunk for at in range(len(stored.turns))]


def _write(folder: Path, library: Library, ranker: DualEncoder) -> str:
    texts, vectors, origins, chat, others = encoded(library, ranker)
    said = [text.encode(errors="replace") for text in texts]
    np.save(folder / "text.npy", np.frombuffer(b"".join(said), np.uint8))
    np.save(folder / "ends.npy", np.cumsum([0, *map(len, said)]))
    np.save(folder / "vectors.npy", vectors)
    np.save(folder / "cues.npy", chat[origins - 1])
    if len(vectors) <= MOST_FOR_EXACT:
        return f"Indexed {len(vectors):,} replies, which are few enough to search exactly."
    if not can_screen():
        return (
            f"Indexed {len(vectors):,} replies. A search reads them all. For a faster one, in "
            'chinwag\'s folder, run: pip install ".[corpora]" && chinwag data index'
        )
    from chinwag.models.screening import learn_screen

    learnt = learn_screen(vectors, origins, chat, others)
    write_screen(folder, vectors, learnt.screen, learnt.homes)
    return (
        f"Indexed {len(vectors):,} replies. A search reads {1 / learnt.shrinkage:.1%} of them, and "
        f"misses the best for {learnt.loss:.1%} of held-out contexts."
    )


def _home(library: Library, ranker: DualEncoder) -> Path:
    return library.folder / f"ranker-{ranker.fingerprint}"


def _chunks(dialogues: Iterator[Stored]) -> Iterator[list[Stored]]:
    chunk, turns = [], 0
    for stored in dialogues:
        chunk.append(stored)
        if (turns := turns + len(stored.turns)) >= CHUNK:
            yield chunk
            chunk, turns = [], 0
    if chunk:
        yield chunk
