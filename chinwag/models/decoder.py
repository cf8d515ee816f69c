"""GPT-2 that writes under constraints.

The model runs only where there is a choice to make. Forced tokens wait and go through with the
next pass, along with a draft of what may follow; scores are computed for allowed tokens alone.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import numpy as np

from chinwag.errors import ModelError
from chinwag.models.adapter import Array
from chinwag.models.attention import KeyValueCache
from chinwag.models.drafts import LONGEST_DRAFT, Drafter
from chinwag.models.runtime import Runtime, softmax

TURN_ROOM = 448  # positions kept free for a turn's prompt and output

Tokens = tuple[int, ...]


class Decoder:
    def __init__(self, path: Path) -> None:
        self._model = model = Runtime(path)
        self.tokenizer = model.tokenizer
        self.tokens_of = lru_cache(8192)(lambda text: tuple(self.tokenizer.encode(text).ids))
        if "worded" not in model.adapter.settings:
            raise ModelError(f"{path} is not a task model. Make one with: chinwag train --neural")
        (self.newline,) = self.tokens_of("\n")
        self.drafter = Drafter(model.adapter.tensors["drafts"], self.newline)
        self.worded: list[str] = model.adapter.settings["worded"]  # the tasks that it can word
        self.head = lru_cache(self._head)
        self._lock = threading.Lock()
        self._prefix: Tokens = ()
        self.positions = len(model.positions)
        self._cache = KeyValueCache(model.session, self.positions)

    @contextmanager
    def writing(self, prefix: str) -> Iterator["Writer"]:
        """A writer that starts after `prefix`, which is only read again when it changes."""
        tokens = self.tokens_of(prefix)
        with self._lock:
            if tokens != self._prefix:
                self.run(tokens, 0)
                self._prefix = tokens
            yield Writer(self, tokens)

    def read_ahead(self, prefix: str) -> None:
        """While the rest of the bot loads, and not in somebody's first turn."""

        def read() -> None:
            with self.writing(prefix):
                pass

        threading.Thread(target=read, name="reading ahead").start()

    def check_room(self, prefix: str) -> None:
        taken, most = len(self.tokens_of(prefix)), self.positions - TURN_ROOM
        if taken > most:
            raise ModelError(
                f"The neural tasks' names, descriptions and slots take {taken} tokens, and GPT-2 "
                f"has room for {most}. Shorten them, or leave some to the authored engine."
            )

    def run(self, tokens: Sequence[int], start: int) -> Array:
        """Hidden states for `tokens`, which replace whatever stood from position `start` on."""
        embedded = self._model.embed([tokens], start)
        return np.asarray(self._cache.run(embedded, start, np.empty_like(embedded))[0])

    def scores(self, state: Array, tokens: list[int]) -> Array:
        return np.asarray(self._model.tokens[tokens].astype(np.float32) @ state)

    def log_chances(self, states: Array, tokens: Sequence[int]) -> Array:
        """Of each token after its state, among all that GPT-2 has."""
        chances = softmax(states @ self.head(None)[1].T)
        return np.asarray(np.log(chances[np.arange(len(tokens)), list(tokens)]))

    def _head(self, vocabulary: str | None) -> tuple[Array, Array]:
        """The tokens that one of the adapter's vocabularies has, and their vectors."""
        model = self._model
        tokens = model.adapter.tensors[vocabulary] if vocabulary else np.arange(len(model.tokens))
        return tokens, model.tokens[tokens].astype(np.float32)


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

    def choose(
        self, options: Sequence[Tokens], leanings: Sequence[float] = (), hunch: Tokens = ()
    ) -> tuple[int, float]:
        """Writes one of `options`, greedily. Returns its index and how likely it was.

        An option's leaning is added to its score wherever it parts from those that lean less.
        `hunch` is checked in the same pass as the choice.
        """
        alive, depth, chance = list(range(len(options))), 0, 1.0
        while not (whole := [at for at in alive if len(options[at]) == depth]):
            allowed: dict[int, float] = {}
            for at in alive:
                token, leaning = options[at][depth], leanings[at] if leanings else 0
                allowed[token] = max(allowed.get(token, leaning), leaning)
            if len(allowed) > 1:
                scores = self.decoder.scores(self._state(hunch), [*allowed])
                chances = softmax(scores + np.array([*allowed.values()]))
                token, chance = [*allowed][chances.argmax()], chance * float(chances.max())
            alive = [at for at in alive if options[at][depth] == token]
            self._write(token)
            depth, hunch = depth + 1, hunch[1:] if hunch[:1] == (token,) else ()
        return whole[0], chance

    def chances(self, options: Sequence[Tokens]) -> list[float]:
        """How likely each option's first token is to come next, were they the only ones."""
        firsts = sorted({option[0] for option in options})
        chance = dict(
            zip(firsts, softmax(self.decoder.scores(self._state(), firsts)).tolist(), strict=True)
        )
        return [chance[option[0]] for option in options]

    def line(self, most: int, vocabulary: str, may_repeat: bool = True) -> tuple[str, float]:
        """Writes freely to a line's end. Returns it and its least likely token's probability."""
        decoder, start, weakest = self.decoder, len(self.tokens), 1.0
        tokens, head = decoder.head(vocabulary)
        for _ in range(min(most, self.room())):
            chances, own = softmax(head @ self._state()), self.tokens[start:]
            if not may_repeat:
                pairs = range(len(own) - 2)
                chances[
                    np.isin(tokens, [own[i + 2] for i in pairs if own[i : i + 2] == own[-2:]])
                ] = 0
            weakest = min(weakest, float(chances.max()))
            self._write(int(tokens[chances.argmax()]))
            if self.tokens[-1] == decoder.newline:
                return decoder.tokenizer.decode(self.tokens[start:-1]), weakest
        return decoder.tokenizer.decode(self.tokens[start:]), 0.0

    def likelihood(self, tokens: Sequence[int]) -> list[float]:
        """The log-probability of each of `tokens`, were they to come next."""
        self._state()
        start = len(self.tokens) - 1
        states = self.decoder.run([self.tokens[-1], *tokens[:-1]], start)
        self._seen = self._seen[:start]
        return [*map(float, self.decoder.log_chances(states, tokens))]

    def room(self) -> int:
        return self.decoder.positions - len(self.tokens) - LONGEST_DRAFT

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


def decoder_at(path: Path) -> Decoder:
    """Loaded once, or again if the file has changed."""
    return _loaded(path, path.stat().st_mtime_ns)


@lru_cache(2)
def _loaded(path: Path, changed_at: int) -> Decoder:
    return Decoder(path)
