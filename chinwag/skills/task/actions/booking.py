"""The built-in action."""

import hashlib
from typing import Any

REFERENCE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is mistaken for another
REFERENCE_LENGTH = 8


async def book(arguments: dict[str, Any], key: str) -> dict[str, Any]:
    """Issues a reference. The booking is the store's record of this call and its result."""
    digest = hashlib.sha256(key.encode()).digest()[:REFERENCE_LENGTH]
    return {
        "reference": "".join(REFERENCE_LETTERS[byte % len(REFERENCE_LETTERS)] for byte in digest)
    }
