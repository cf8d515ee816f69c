"""The checks and the booking that both frameworks run. Rasa's Python 3.10 imports this too."""

import hashlib

LARGEST_TABLE = 12
FULLY_BOOKED = {"korean"}


def cuisine_problem(cuisine: str) -> str | None:
    return "That kitchen is fully booked." if cuisine.lower() in FULLY_BOOKED else None


def people_problem(people: object) -> str | None:
    fits = str(people).isdecimal() and 1 <= int(str(people)) <= LARGEST_TABLE
    return None if fits else f"Our tables seat from 1 to {LARGEST_TABLE}."


def reserve(*details: object) -> str:
    """The reference. It keeps nothing, so that only the frameworks' own work is timed."""
    return hashlib.sha256(repr(details).encode()).hexdigest()[:6].upper()
