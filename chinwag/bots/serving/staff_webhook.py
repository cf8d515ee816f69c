"""Tells the staff that they are wanted, and what the user says while they have the chat."""

import html
from collections.abc import Iterator
from typing import Any

from chinwag.agent import handoff
from chinwag.agent.turn import Finished
from chinwag.bots.channels import LaterError, UndeliverableError
from chinwag.bots.serving.posting import letter
from chinwag.config.schema import Bot, Handoff
from chinwag.records import Address
from chinwag.skills.task.actions import web

NAME = "staff_webhook"
TIMEOUT = 20
MOST_UNDELIVERED = 50  # in one conversation. The transcript has the rest.
HEADLINES = {
    handoff.ASKED: ("handoff", "A person is wanted in {}."),
    handoff.PASSED_ON: ("message", "There is a new message in {}."),
    handoff.HANDED_BACK: ("hand_back", "The bot has {} again."),
}


class StaffWebhook:
    def __init__(self, bot: Bot, settings: Handoff) -> None:
        where = f"{bot.file}: handoff"
        self._bot, self._url = bot, web.checked_url(settings.webhook or "", f"{where}.webhook")
        self._headers = {
            name: web.expanded(text, f"{where}.headers") for name, text in settings.headers.items()
        }

    def letters(self, finished: Finished, undelivered: int) -> Iterator[dict[str, Any]]:
        turn, conversation = finished.stored, finished.conversation
        for event, headline in (HEADLINES[act] for act in turn.acts if act in HEADLINES):
            if event == "message" and undelivered >= MOST_UNDELIVERED:
                continue
            body = {
                "event": event,
                # All that a chat service's incoming webhook shows, so it has no user's words.
                "text": headline.format(html.escape(conversation.id, quote=False)),
                "bot": self._bot.name,
                "conversation": conversation.id,
                "number": turn.number,
                "message": turn.text,
                "state": turn.state,
                "recent": [said.model_dump(exclude={"mode"}) for said in conversation.recent],
            }
            yield letter({"channel": NAME, "key": f"{conversation.token}-{turn.number}"}, body)

    async def send(self, address: Address, part: Any) -> None:
        headers = {"idempotency-key": address["key"], **self._headers}
        status = (await web.exchange("POST", self._url, TIMEOUT, headers, part)).status
        if status in (408, 429):
            raise LaterError(TIMEOUT)
        if 300 <= status < 500:
            raise UndeliverableError(f"the staff's webhook answered {status}")
        if status >= 500:
            raise ConnectionError
