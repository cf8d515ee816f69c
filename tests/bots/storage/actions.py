import json
from datetime import date

from chinwag import Refusal

VANS = {"small": 40, "medium": 55, "Luton": 80}
BOXES = {"small": 2, "large": 3, "wardrobe": 9}


def save(folder, kind, ref, **details):
    with (folder / "ledger.jsonl").open("a") as f:
        print(json.dumps({"kind": kind, "ref": ref, **details}), file=f)
    return {"ref": ref, **details}


def validate_day(day: date):
    if day.weekday() == 6:
        raise Refusal("We don't hand out vans on Sundays.")


def reserve_unit(name, move_in, customer, phone, key, data_folder):
    return save(data_folder, "unit", key[:6].upper(), details=[name, move_in, customer, phone])


def book_van(van, day, time, days, waiver, customer, phone, key, data_folder):
    total = days * (VANS[van] + 12 * waiver)
    return save(
        data_folder,
        "van",
        key[:6].upper(),
        total=total,
        details=[van, day, time, days, customer, phone],
    )


def change_van(ref, van, day, time, days, waiver, data_folder):
    total = days * (VANS[van] + 12 * waiver)
    return save(data_folder, "change", ref, total=total, details=[van, day, time, days])


def cancel_booking(ref, data_folder):
    save(data_folder, "cancel", ref)


def order_boxes(box, quantity, extras, method, address, customer, key, data_folder):
    total = quantity * BOXES[box] + 5 * len(extras or []) + 6 * (method == "delivery")
    return save(
        data_folder,
        "boxes",
        key[:6].upper(),
        total=total,
        details=[box, quantity, extras, address, customer],
    )


def give_notice(unit, leaving, email, key, data_folder):
    return save(data_folder, "notice", key[:6].upper(), details=[unit, leaving, email])
