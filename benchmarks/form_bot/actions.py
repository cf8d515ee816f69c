"""desk.py, for chinwag."""

import desk

from chinwag import Refusal


def validate_cuisine(cuisine: str) -> None:
    if problem := desk.cuisine_problem(cuisine):
        raise Refusal(problem)


def validate_people(people: int) -> None:
    if problem := desk.people_problem(people):
        raise Refusal(problem)


def book_table(cuisine: str, people: int, seating: str, guest: str, notes: str) -> dict[str, str]:
    return {"reference": desk.reserve(cuisine, people, seating, guest, notes)}
