def book_berth(arrival, nights, length, boat, power):
    return {"berth": "A3" if length > 12 else "D8"}


def book_lift(boat, day, time, wash):
    return {}


def report_fault(berth, details):
    return {}


def join_list(kind, length, owner, phone):
    return {"place": 17}
