"""Keeping secrets out of what is stored and logged."""

import re
from collections.abc import Collection
from typing import Any

MASK = "••••"


def masked(
    data: Any, words: Collection[str], keys: Collection[str] = (), whole: bool = False
) -> Any:
    """A copy of JSON `data` without these words, and without the values of these keys.

    People type "pin4821". A program's "AB123C" is no leak of 123, so `whole` leaves it alone.
    """
    if isinstance(data, dict):
        return {
            key: MASK if key in keys else masked(value, words, keys, whole)
            for key, value in data.items()
        }
    if isinstance(data, list | tuple):
        return [masked(item, words, keys, whole) for item in data]
    if not isinstance(data, str):
        return MASK if isinstance(data, int | float) and str(data) in words else data
    for secret in sorted(filter(None, words), key=len, reverse=True):
        joined = r"[\w-]" if whole else r"[^\W\d]" if secret.isalpha() else r"\d"
        alone = rf"(?<!{joined}){re.escape(secret)}(?!{joined})"
        data = re.sub(alone, MASK, data, flags=re.IGNORECASE)
    return data
