"""A bot with one task, for calling actions outside a conversation."""

import asyncio
from datetime import datetime
from textwrap import dedent

from chinwag.config.schema import Bot
from chinwag.records import Conversation, Exchange, Message, Request
from chinwag.skills.task.actions import Actions

SLOTS = {
    "flavour": {"type": "choice", "values": ["lemon", "carrot"]},
    "servings": {"type": "number"},
    "pickup": {"type": "date"},
    "boxed": {"type": "bool"},
    "note": {"type": "text", "optional": True},
}
ORDER = {"flavour": "lemon", "servings": 12, "pickup": "2027-01-08"}


def request(**slots):
    earlier = Exchange(user="a cake please", bot="Shall I order it?", mode="task")
    message = Message("yes", Conversation(id="ann", recent=[earlier]), datetime(2027, 1, 4, 9))
    return Request(ORDER | slots, "cake", message, "key-1")


def bakery(folder, code=None, slots=SLOTS, **keys):
    for name, text in ({"actions.py": code} if isinstance(code, str) else code or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"))
    bot = {"name": "Bakery", "tasks": {"cake": {"slots": slots, "action": "order"}}, **keys}
    return Bot.model_validate(bot, context={"file": folder / "bot.yml"}).shared(Actions)


def run(actions, name="order", **slots):
    call = actions.find(name)(request(**slots))
    return asyncio.run(asyncio.wait_for(call, actions.timeout(name)))


def said(text, **others):
    return {"text": text, "buttons": []} | others
