from datetime import date

from chinwag import Refusal


def book_session(session, day: date, time, customer):
    if day.weekday() == 6:
        raise Refusal("The studio is closed on Sundays.", slot="day")


def order_prints(gallery, size, copies, framed):
    return {}


def request_quote(day, venue, hours, email):
    return {}


def make_voucher(amount, recipient, message):
    return {}
