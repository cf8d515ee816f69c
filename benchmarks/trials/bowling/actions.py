def book_lane(day, time, players, bumpers, customer):
    return {"reference": "PL5001"}


def book_party(name, day, guests, phone):
    return {}


def cancel_booking(reference, customer):
    return {}


def report_lost(item, day, email):
    return {}
