from datetime import date

from chinwag import Refusal


def record(arguments, idempotency_key):
    return {"number": "N" + idempotency_key[:4]}


def withdraw(number):
    return {}


def pay(amount, pin):
    if pin == "000000":
        raise RuntimeError(f"the bank turned down {pin}")
    if pin == "111111":
        raise Refusal("That code is wrong.", slot="pin")
    return {"echo": f"code {pin}"}


def free_times(day: date):
    return {4: ["10:00", "14:30"], 5: ["09:00"]}.get(day.weekday(), [])


def validate_children(children, adults):
    if adults and children > 3 * adults:
        raise Refusal("Each adult may bring three children.")
