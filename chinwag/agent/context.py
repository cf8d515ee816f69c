"""Enrichers' results for one message, each computed when it is first read."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from chinwag.protocols import Enricher
from chinwag.records import Message, Speech


def unenriched(speech: Speech | None) -> dict[str, Any]:
    """What every turn's context holds."""
    audio = speech.audio.model_dump() if speech else None
    return {"assertions": [], "explanations": {}, "audio": audio}


class LazyContext(Mapping[str, Any]):
    def __init__(self, enrichers: Mapping[str, Enricher], message: Message) -> None:
        self._enrichers = enrichers
        self.message = replace(message, context=self)
        self.computed = unenriched(message.speech)
        self._read: set[str] = set()

    def __getitem__(self, name: str) -> Any:
        if name in self._enrichers and name not in self._read:
            self.computed[name] = self._enrichers[name].enrich(self.message)
            self._read.add(name)
        return self.computed[name]

    def __iter__(self) -> Iterator[str]:
        return iter({**self.computed, **self._enrichers})

    def __len__(self) -> int:
        return len(self.computed.keys() | self._enrichers.keys())
