"""Fetches a known corpus. A download that is cut short goes on from where it stopped."""

from collections.abc import Callable, Iterator
from pathlib import Path

import httpx
from tqdm import tqdm

from chinwag.errors import InputError
from chinwag.knowledge.corpora.catalogue import Corpus

TIMEOUT_SECONDS = 60  # of silence; GitHub makes an archive only when asked
ATTEMPTS = 3
CUT_SHORT = (httpx.ReadError, httpx.ReadTimeout, httpx.RemoteProtocolError)


def download(corpus: Corpus, folder: Path, mirror: str | None = None) -> None:
    """Fills `folder` with the corpus's files, each checked. A mirror has them under NAME/."""
    address = f"{mirror.rstrip('/')}/{corpus.name}" if mirror else corpus.address
    for name in corpus.files:
        file, url = folder / name, f"{address}/{name}"
        try:
            if not (file.exists() and corpus.is_true_copy(name, file)):
                _fetch_true_copy(corpus, name, url, file)
        except httpx.HTTPStatusError as error:
            answer = f"{error.response.status_code} {error.response.reason_phrase}"
            raise _failure(url, f"the server answered {answer}") from None
        except (httpx.HTTPError, ImportError, ValueError) as error:  # the last two: a bad proxy
            raise _failure(url, str(error).rstrip(".") or "the server fell silent") from None


def _fetch_true_copy(corpus: Corpus, name: str, url: str, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    for attempts_left in reversed(range(ATTEMPTS)):
        try:
            was_resumed = _fetch(url, file)
        except CUT_SHORT:
            if not attempts_left:
                raise
            continue
        if corpus.is_true_copy(name, file):
            return
        file.unlink(missing_ok=True)
        if not was_resumed:  # or else the earlier part may have been the fault
            break
    raise _failure(url, "its checksum is wrong, so it was deleted")


def _fetch(url: str, file: Path) -> bool:
    """Returns whether what `file` already held was kept."""
    held = file.stat().st_size if file.exists() else 0
    # A range counts the bytes as sent, so only a whole text may be packed on its way.
    is_packable = not held and file.suffix == ".json"
    headers = {"Accept-Encoding": "gzip" if is_packable else "identity"}
    headers |= {"Range": f"bytes={held}-"} if held else {}
    with httpx.stream(
        "GET", url, headers=headers, follow_redirects=True, timeout=TIMEOUT_SECONDS
    ) as response:
        if held and response.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
            return True
        response.raise_for_status()
        if response.status_code != httpx.codes.PARTIAL_CONTENT:
            held = 0
        _save(response, file, held, response.iter_bytes if is_packable else response.iter_raw)
    return held > 0


def _save(
    response: httpx.Response, file: Path, held: int, blocks: Callable[[], Iterator[bytes]]
) -> None:
    length = int(response.headers.get("Content-Length", 0))
    total = held + length if length else None
    with (
        file.open("ab" if held else "wb") as stream,
        tqdm(
            desc=file.name[-40:], total=total, initial=held, unit="B", unit_scale=True,
            leave=False, disable=None,
        ) as bar,
    ):  # fmt: skip
        for block in blocks():
            stream.write(block)
            bar.update(held + response.num_bytes_downloaded - bar.n)


def _failure(url: str, cause: str) -> InputError:
    return InputError(
        f"Cannot download {httpx.URL(url).copy_with(userinfo=b'')}: {cause}. "
        "Try again, or give a copy with --from or --mirror."
    )
