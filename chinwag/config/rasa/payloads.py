"""A message that names its own meaning, as buttons do: /inform{"city": "Leeds"}."""

import json
import re
from contextlib import suppress
from typing import Any

from chinwag.config.rasa.domain import Domain

PAYLOAD = re.compile(r"/(?P<intent>[^{@]+)(?:@(?P<confidence>[\d.]+))?\s*(?P<entities>\{.+\})?")
MOST_BRACKETS = 60


def payload_of(text: str, domain: Domain) -> dict[str, Any] | None:
    """Its parse, if it names one of the domain's intents."""
    if (
        not (found := PAYLOAD.match(text))
        or (name := found["intent"].strip()) not in domain.intents
    ):
        return None
    confidence, written = 0.0, {}
    with suppress(ValueError):
        confidence = min(float(found["confidence"] or 1), 1.0)
    with suppress(ValueError, RecursionError):
        written = _storable(found["entities"] or "{}")
    start, end = found.span("entities")
    entities = [
        {
            "entity": key,
            "value": one,
            "start": start,
            "end": end,
            "extractor": "RegexMessageHandler",
        }
        for key, value in written.items()
        for one in (value if isinstance(value, list) else [value])
        if key in domain.entities
    ]
    intent = {"name": name, "confidence": confidence}
    return {"text": text, "intent": intent, "intent_ranking": [intent], "entities": entities}


def _storable(text: str) -> dict[str, Any]:
    """Raises `ValueError` for JSON that no store would take."""
    written: dict[str, Any] = json.loads(text)
    json.dumps(written, ensure_ascii=False, allow_nan=False).encode()
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise ValueError(text)
    return written
