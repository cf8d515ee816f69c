from datetime import date

from chinwag import Refusal


def _working(day):
    if day.weekday() == 6:
        raise Refusal("We don't work on Sundays.", slot="day")


def book_sweep(appliance, chimneys, day: date, postcode, customer):
    _working(day)
    return {"job": "TS4107"}


def send_quote(fitting, storeys, email):
    return {}


def move_visit(job, day: date):
    _working(day)


def send_certificate(postcode, email):
    return {}
