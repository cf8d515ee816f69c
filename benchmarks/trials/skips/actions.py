from datetime import date

from chinwag import Refusal


def book_skip(size, day: date, postcode, on_road, phone):
    if day.weekday() == 6:
        raise Refusal("We don't deliver on Sundays.", slot="day")
    return {"job": "SK7001"}


def book_collection(job, day):
    return {}


def extend_hire(job, extra_days):
    return {"cost": 4 * extra_days}


def order_bags(material, bags, day, address):
    return {}
