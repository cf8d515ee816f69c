from datetime import date

from chinwag import Refusal


def book_repair(job, pairs, drop_off: date, express, customer):
    if drop_off.weekday() == 6:
        raise Refusal("We are shut on Sundays.", slot="drop_off")
    return {"ticket": "T5082"}


def repair_status(ticket, customer):
    return {"state": "ready to collect" if int(ticket[-1]) % 2 else "still on the bench"}


def book_collection(address, day, window, phone):
    return {}


def sell_voucher(amount, recipient, email):
    return {}
