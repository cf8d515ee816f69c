"""GPT-2 that writes under constraints.

The model runs only where there is a choice to make. Forced tokens wait and go through with the
next pass, along with a draft of what may follow; scores are computed for allowed tokens alone.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from chinwag.errors import ModelError
from chinwag.models.adapter import SHIPPED, Array
from chinwag.models.attention import KeyValueCache
from chinwag.models.drafts import Drafter
from chinwag.models.runtime import Runtime, softmax

TURN_ROOM = 768  # positions kept free for a turn's prompt and output

Tokens = tuple[int, ...]


class Decoder:
    def __init__(self, path: Path) -> None:
        self._model = model = Runtime(path)
        self.tokenizer = model.tokenizer
        self.tokens_of = lru_cache(8192)(lambda text: tuple(self.tokenizer.encode(text).ids))
        (self.newline,) = self.tokens_of("\n")
        self.drafter = Drafter(model.adapter.tensors["drafts"], self.newline)
        self.vocabulary: Array = model.adapter.tensors["vocabulary"]
        self.head = model.tokens[self.vocabulary].astype(np.float32)
        self._lock = threading.Lock()
        self._prefix: Tokens = ()
        self._cache = KeyValueCache(model.session, len(model.positions))

    @contextmanager
    def writing(self, prefix: str) -> Iterator["Writer"]:
        """A writer that starts after `prefix`, which is only read again when it changes."""
        tokens = self.tokens_of(prefix)
        if len(tokens) > (most := len(self._model.positions) - TURN_ROOM):
            raise ModelError(
                f"The tasks' names and slots take {len(tokens)} tokens; GPT-2 has room for {most}."
            )
        with self._lock:
            if tokens != self._prefix:
                self.run(tokens, 0)
                self._prefix = tokens
            yield Writer(self, tokens)

    def run(self, tokens: Sequence[int], start: int) -> Array:
        """Hidden states for `tokens`, which replace whatever stood from position `start` on."""
        embedded = self._model.embed([tokens], start)
        return np.asarray(self._cache.run(embedded, start, np.empty_like(embedded))[0])

    def scores(self, state: Array, tokens: list[int]) -> Array:
        return np.asarray(self._model.tokens[tokens].astype(np.float32) @ state)


class Writer:
    """One text in the making."""

    def __init__(self, decoder: Decoder, prefix: Tokens) -> None:
        self.decoder = decoder
        self.tokens = list(prefix)
        self.written = 0  # tokens that the model chose or was forced to write, not given
        self._seen = list(prefix)  # what the model has read, drafts included
        self._states: dict[int, Array] = {}

    def give(self, tokens: Sequence[int]) -> None:
        self.tokens += tokens

    def choose(self, options: Sequence[Tokens], favourite: Tokens = (), bonus: float = 0) -> int:
        """Writes one of `options`, greedily, and returns its index.

        `favourite` is checked in the same pass as the choice, and its start scores `bonus` more.
        """
        alive, depth = list(range(len(options))), 0
        while not (whole := [at for at in alive if len(options[at]) == depth]):
            allowed = sorted({options[at][depth] for at in alive})
            token = allowed[0]
            if len(allowed) > 1:
                scores = self.decoder.scores(self._state(favourite), allowed)
                token = allowed[(scores + bonus * np.isin(allowed, favourite[:1])).argmax()]
            alive = [at for at in alive if options[at][depth] == token]
            self._write(token)
            depth, favourite = depth + 1, favourite[1:] if favourite[:1] == (token,) else ()
        return whole[0]

    def chances(self, options: Sequence[Tokens]) -> list[float]:
        """How likely each option's first token is to come next, were they the only ones."""
        firsts = sorted({option[0] for option in options})
        chance = dict(
            zip(firsts, softmax(self.decoder.scores(self._state(), firsts)).tolist(), strict=True)
        )
        return [chance[option[0]] for option in options]

    def line(self, most: int) -> tuple[str, float]:
        """Writes freely to a line's end. Returns it and its least likely token's probability."""
        decoder, start, weakest = self.decoder, len(self.tokens), 1.0
        for _ in range(most):
            chances = softmax(decoder.head @ self._state())
            weakest = min(weakest, float(chances.max()))
            self._write(int(decoder.vocabulary[chances.argmax()]))
            if self.tokens[-1] == decoder.newline:
                return decoder.tokenizer.decode(self.tokens[start:-1]), weakest
        return decoder.tokenizer.decode(self.tokens[start:]), 0.0

    def _write(self, token: int) -> None:
        self.tokens.append(token)
        self.written += 1

    def _state(self, hunch: Tokens = ()) -> Array:
        """The hidden state after all tokens so far. A right draft has already computed it."""
        length = len(self.tokens)
        if self._seen[:length] != self.tokens:
            pairs = enumerate(zip(self._seen, self.tokens, strict=False))
            start = next((at for at, (seen, token) in pairs if seen != token), len(self._seen))
            known = [*self.tokens, *hunch]
            self._seen = known + self.decoder.drafter.extend(known)
            self._states = dict(enumerate(self.decoder.run(self._seen[start:], start), start + 1))
        return self._states[length]


@cache
def shipped_decoder(name: str) -> Decoder:
    return Decoder(SHIPPED / f"{name}.safetensors")
