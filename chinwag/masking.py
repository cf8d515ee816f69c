"""Keeping secrets out of what is stored and logged."""

import re
from collections.abc import Collection
from typing import Any

MASK = "••••"


def masked(data: Any, words: Collection[str], keys: Collection[str] = ()) -> Any:
    """A copy of JSON `data` without these words, and without the values of these keys."""
    if isinstance(data, dict):
        return {
            key: MASK if key in keys else masked(value, words, keys) for key, value in data.items()
        }
    if isinstance(data, list | tuple):
        return [masked(item, words, keys) for item in data]
    if not isinstance(data, str):
        return MASK if isinstance(data, int) and str(data) in words else data
    for secret in sorted(words, key=len, reverse=True):
        data = re.sub(rf"(?<!\d){re.escape(secret)}(?!\d)", MASK, data, flags=re.IGNORECASE)
    return data
