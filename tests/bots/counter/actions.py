import time

LONG_PAYLOAD = (
    "when are you open on weekdays, and what are your hours on the other days of the week, please?"
)


def place_order(servings, note, conversation, data_folder):
    """Leaves a line in a file each time that it runs."""
    with (data_folder / "orders").open("a") as orders:
        orders.write(f"{conversation}\n")
    time.sleep({"slow": 4, "forever": 600, "brief": 0.05}.get(note.lower(), 0))
    return {"order": f"N{servings}"}


def validate_servings(servings):
    time.sleep(3 * (servings == 777))


def show_menu():
    """An image, then 5,000 characters with a button whose payload is over 90 bytes."""
    lines = "\n".join(f"{number:03} <b>Cake & cream</b> 🍰 for *you*, too" for number in range(125))
    return {
        "replies": [
            {"text": "Today's cakes:", "image": "https://example.com/cakes.png"},
            {"text": lines, "buttons": [{"title": "Opening hours", "payload": LONG_PAYLOAD}]},
        ]
    }
