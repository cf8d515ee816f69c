"""What a message's being spoken does to its turn. A typed one passes through untouched."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeVar

from chinwag.agent.choosing import Offer
from chinwag.agent.context import unenriched
from chinwag.agent.handoff import WANTS_A_PERSON
from chinwag.agent.plugins import Parts
from chinwag.config.schema import Bot
from chinwag.errors import InputError
from chinwag.records import Conversation, Message, Reply, Speech, Turn

if TYPE_CHECKING:
    from chinwag.agent.listening import Ears

Result = TypeVar("Result")

UNHEARD, OFFERS_A_PERSON = "unheard", "offer_person"
PACKAGES = ("av", "librosa")
# Clips wait for each other here, and leave the other threads to typed messages.
LISTENER = ThreadPoolExecutor(1, "chinwag-ears")


def hears(bot: Bot) -> bool:
    return bot.voice.enabled is not False and all(map(find_spec, PACKAGES))


def ears_of(bot: Bot) -> "Ears":
    if bot.voice.enabled is False:
        raise InputError("This bot takes no recordings: its `voice` is off.")
    if not hears(bot):
        raise InputError(
            'Voice needs more packages. In chinwag\'s folder, run: pip install ".[voice]"'
        )
    from chinwag.agent.listening import Ears

    return bot.shared(Ears)


async def with_ears(bot: Bot, work: Callable[["Ears"], Result]) -> Result:
    return await asyncio.wrap_future(LISTENER.submit(lambda: work(ears_of(bot))))


def unheard(speech: Speech, conversation: Conversation, parts: Parts) -> Turn:
    """It has no number, since it is not stored: the conversation stays just as it was."""
    progress = parts.progress(conversation)
    return Turn(
        text="",
        mode="task" if progress.task else "chat",
        skill="agent",
        replies=[Reply(text=parts.say(UNHEARD))],
        task=progress.task,
        state=progress.state,
        acts=[UNHEARD],
        context=unenriched(speech),
    )


def with_a_person_on_offer(offer: Offer, message: Message, parts: Parts, has_staff: bool) -> Offer:
    """Once in a conversation. It comes first, so that any question is still the last thing said."""
    proposal, is_made = offer.proposal, message.conversation.memory.get(OFFERS_A_PERSON)
    is_answered = offer.skill == "agent" or WANTS_A_PERSON & {*proposal.acts}
    if not message.is_agitated or is_made or is_answered or proposal.final or proposal.action:
        return offer
    phrase = "offer_staff" if has_staff else "offer_contact" if parts.bot.contact else "offer_none"
    lead = (Reply(text=parts.say(phrase, contact=parts.bot.contact)), *proposal.lead)
    proposal = replace(proposal, lead=lead, acts=(OFFERS_A_PERSON, *proposal.acts))
    return replace(offer, proposal=proposal, memories={**offer.memories, OFFERS_A_PERSON: True})
