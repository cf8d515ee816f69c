from datetime import date

from chinwag import Refusal


def reserve(costume, size, pickup: date, customer):
    if pickup.weekday() == 6:
        raise Refusal("We're shut on Sundays.", slot="pickup")
    return {"ticket": "MS4801"}


def book_fitting(day: date, time, people, customer):
    if day.weekday() == 6:
        raise Refusal("We're shut on Sundays.", slot="day")


def extend(ticket, extra_days):
    return {}


def log_damage(ticket, damage, phone):
    return {}
