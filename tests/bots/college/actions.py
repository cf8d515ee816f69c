import json
from datetime import date

from chinwag import Refusal


def _load(folder):
    f = folder / "records.json"
    return (
        json.loads(f.read_text())
        if f.exists()
        else {"IT1001": {"state": "waiting for a part"}, "IT1002": {"state": "fixed"}}
    )


def _put(folder, ref, **values):
    rows = _load(folder)
    rows.setdefault(ref, {}).update(values)
    (folder / "records.json").write_text(json.dumps(rows))


def _new(folder, prefix, key, **values):
    rows = _load(folder)
    ref = next((r for r, v in rows.items() if v.get("key") == key), f"{prefix}{1001 + len(rows)}")
    _put(folder, ref, key=key, state="in the queue", **values)
    return ref


def validate_pickup(pickup: date):
    if pickup.weekday() > 4:
        raise Refusal("The desk is closed at weekends.")


def log_fault(device, room, problem, urgent, email, key, data_folder):
    ref = _new(
        data_folder,
        "IT",
        key,
        device=device,
        room=room,
        problem=problem,
        urgent=urgent,
        email=email,
    )
    return {"ticket": ref, "eta": "within 15 minutes" if urgent else "within 2 working days"}


def close_ticket(ticket, data_folder):
    _put(data_folder, ticket, state="withdrawn")


def reserve(item, pickup, days, borrower, email, key, data_folder):
    return {
        "loan": _new(
            data_folder,
            "LN",
            key,
            item=item,
            pickup=pickup,
            days=days,
            borrower=borrower,
            email=email,
        )
    }


def change_loan(loan, item, pickup, days, borrower, email, data_folder):
    _put(data_folder, loan, item=item, pickup=pickup, days=days, borrower=borrower, email=email)


def cancel_loan(loan, data_folder):
    _put(data_folder, loan, state="cancelled")


def request_software(package, asset, email, key, data_folder):
    return {"ticket": _new(data_folder, "IT", key, package=package, asset=asset, email=email)}


def status(reference, data_folder):
    row = _load(data_folder).get(reference.upper().replace("-", ""))
    if not row:
        raise Refusal("I can't find that ticket.", slot="reference")
    return {"progress": row["state"]}
