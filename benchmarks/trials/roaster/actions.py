def place_order(name, grind, bags, email):
    return {"order": "PL20931"}


def subscribe(frequency, decaf, start, email):
    return {}


def track_order(order):
    return {"status": "with the courier and due tomorrow"}


def report_problem(order, remedy, note):
    return {}
