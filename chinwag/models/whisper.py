"""Whisper on onnxruntime. One greedy pass gives the tokens, their odds and where each was heard."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from chinwag.models.adapter import Adapter, Array
from chinwag.models.attention import KeyValueCache
from chinwag.models.cache import cached
from chinwag.models.runtime import Runtime, softmax

MOST_FRAMES, FRAMES_A_MOMENT = 3000, 2  # a frame is 10 ms of the spectrogram
MOST_PROMPT_TOKENS = 60
RIVALS = 8
QUIET = -0.6  # the spectrogram of silence, after speech at an everyday level
SILENCE = "silence.safetensors"

# What to add to the scores of tokens, by the tokens just before them.
Bias = Mapping[tuple[int, ...], Mapping[int, float]]
LONGEST_BIASED = 8


class Token(NamedTuple):
    id: int
    rivals: dict[int, float]  # the likeliest tokens in its place, with their probabilities


class Decoded(NamedTuple):
    tokens: list[Token]
    attention: Array  # (heads, tokens + 1, moments): scores before the softmax
    silence: float  # the probability that nobody spoke
    has_ended: bool  # it was not cut off


class Whisper:
    def __init__(self, source: Adapter) -> None:
        self._model = model = Runtime(source)
        self._decoder, self._config = model.open_session("decoder"), model.config
        self._moments = model.table("moments").astype(np.float32)
        self._ports = [port.name for port in model.session.get_outputs()]
        self.tokenizer, self.mels = model.tokenizer, int(model.config["num_mel_bins"])
        special = model.tokenizer.token_to_id
        self._end, self._start = special("<|endoftext|>"), special("<|startoftranscript|>")
        self._previous = special("<|startofprev|>")
        self._no_speech = special("<|nospeech|>") or special("<|nocaptions|>")
        task = ["<|en|>", "<|transcribe|>"] * bool(model.config.get("is_multilingual"))
        self._task = [special(token) for token in [*task, "<|notimestamps|>"]]
        folder = cached(f"{model.fingerprint}-silence", self._encode_silence)
        self._silence = load_file(folder / SILENCE)

    def tokens_of(self, text: str) -> list[int]:
        """As they would follow a space. Only ordinary tokens, whatever the text spells."""
        ids = self.tokenizer.encode(f" {text}", add_special_tokens=False).ids
        return [id for id in ids if id < self._end]

    def encode(self, spectrogram: Array) -> dict[str, Array]:
        """From (mels, frames), whose floor is `QUIET`.

        Whisper expects 30 seconds, and repeats itself if it is given fewer. So a clip is encoded
        beside the keys and values of a silence that fills the rest, which are worked out once.
        """
        moments = spectrogram.shape[1] // FRAMES_A_MOMENT
        rest = {name: states[:, :, moments:] for name, states in self._silence.items()}
        heard = self._encoded(spectrogram, rest, "heard")
        return {name: np.concatenate([heard[name], rest[name]], axis=2) for name in heard}

    def decode(self, heard: dict[str, Array], prompt: str, bias: Bias, most: int) -> Decoded:
        before = [self._previous, *self.tokens_of(prompt)[-MOST_PROMPT_TOKENS:]] if prompt else []
        most = min(most, len(self._model.positions) - len(before) - len(self._task) - 1)
        cache = KeyValueCache(self._decoder, len(before) + 1 + len(self._task) + most)
        cache.give(heard)
        silence = softmax(self._step(cache, [*before, self._start], 0)[0])[self._no_speech]
        newest, at = self._task, len(before) + 1
        tokens: list[Token] = []
        queries, has_ended = [], False
        while not has_ended and len(tokens) <= most:
            scores, query = self._step(cache, newest, at)
            queries.append(query)
            tokens.append(self._chosen(scores, [token.id for token in tokens], bias))
            newest, at, has_ended = [tokens[-1].id], at + len(newest), tokens[-1].id == self._end
        attention = self._attention(np.stack(queries, axis=1), heard)
        return Decoded(tokens[:-1], attention, float(silence), has_ended)

    def _encoded(self, spectrogram: Array, rest: dict[str, Array], *kinds: str) -> dict[str, Array]:
        moments = self._moments[: spectrogram.shape[1] // FRAMES_A_MOMENT]
        inputs = {"embedded": spectrogram[None], "moments": moments}
        inputs |= {name.replace("whole", "rest"): rest[name] for name in rest if "whole" in name}
        wanted = [port for port in self._ports if port.startswith(kinds)]
        return dict(zip(wanted, self._model.session.run(wanted, inputs), strict=True))

    def _encode_silence(self, folder: Path) -> None:
        """After a second of noise, since a silence is always what follows a sound."""
        window = np.full((self.mels, MOST_FRAMES), QUIET, np.float32)
        window[:, :100] += np.random.default_rng(0).uniform(0.5, 1.5, (self.mels, 100))
        heads = self._config["encoder_attention_heads"]
        nothing = np.zeros((1, heads, 0, self._config["d_model"] // heads), np.float32)
        rest = {port: nothing for port in self._ports if "whole" in port}
        save_file(self._encoded(window, rest, "whole", "heard"), folder / SILENCE)

    def _step(self, cache: KeyValueCache, ids: Sequence[int], at: int) -> tuple[Array, Array]:
        """The next token's scores, and the last one's queries (layers, C)."""
        embedded = self._model.embed([ids], at)
        scores = np.empty((1, 1, len(self._model.tokens)), np.float32)
        queries = np.empty((self._config["decoder_layers"], *embedded.shape[1:]), np.float32)
        cache.run(embedded, at, scores, queries=queries)
        return scores[0, 0], queries[:, -1]

    def _chosen(self, scores: Array, written: list[int], bias: Bias) -> Token:
        scores = scores[: self._end + 1]  # after the end come only special tokens
        banned = self._config.get("suppress_tokens") or []
        scores[[id for id in banned if id < self._end]] = -np.inf
        bonuses: dict[int, float] = {}
        for length in range(min(len(written), LONGEST_BIASED) + 1):
            bonuses |= bias.get(tuple(written[len(written) - length :]), {})
        scores[list(bonuses)] += list(bonuses.values())
        chances = softmax(scores)
        best = np.argpartition(chances, -RIVALS)[-RIVALS:]
        return Token(int(chances.argmax()), {int(id): float(chances[id]) for id in best})

    def _attention(self, queries: Array, heard: dict[str, Array]) -> Array:
        layers, count = self._config["decoder_layers"], self._config["decoder_attention_heads"]
        later = [(layer, head) for layer in range(layers // 2, layers) for head in range(count)]
        by_head = queries.reshape(*queries.shape[:2], count, -1)  # (layers, tokens, heads, width)
        scores = [
            by_head[layer, :, head] @ heard[f"heard_key{layer}"][0, head].T
            for layer, head in self._config.get("alignment_heads") or later
        ]
        return np.asarray(np.stack(scores) / np.sqrt(by_head.shape[-1]))
