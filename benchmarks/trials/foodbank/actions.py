from datetime import date

from chinwag import Refusal


def validate_day(day: date):
    if day.weekday() > 4:
        raise Refusal("We're closed at weekends.")


def book_parcel(adults, children, diet, day, client, idempotency_key):
    return {"reference": idempotency_key[:5].upper()}


def book_dropoff(bags, day, time):
    return {}


def add_volunteer(role, first_aid, volunteer_name, email):
    return {}


def send_link(amount, gift_aid, email):
    return {}
