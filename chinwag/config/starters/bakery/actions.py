"""What the bot does. A function gets the slots that its parameters name."""

import secrets


def place_order(flavour: str, servings: int, pickup: str, message: str | None) -> dict[str, int]:
    # Save the order here. `reply` in bot.yml can use whatever this returns.
    return {"order_id": 1000 + secrets.randbelow(9000)}
