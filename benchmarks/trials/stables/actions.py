def book_lesson(level, day, time, rider, hat):
    return {}


def book_hack(route, riders, day, phone):
    return {}


def cancel_ride(reference, customer):
    return {}


def request_trial(name, customer):
    return {}
