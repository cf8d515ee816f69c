"""Who answers: the bot, or the staff. While they have a conversation, the bot only records it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta

from chinwag.agent.blending import with_question
from chinwag.agent.choosing import Offer
from chinwag.agent.plugins import Parts
from chinwag.config.schema import Handoff
from chinwag.records import Conversation, Event, Message, Proposal, Reply

ASKED, JOINED, PASSED_ON, HANDED_BACK = "handoff", "staff", "for_staff", "hand_back"
WANTS_A_PERSON = {"person", "wants_person"}
WANTS_THE_BOT = re.compile(r"\W*(go )?back to (the )?bot\W*", re.IGNORECASE)
STOPS_WAITING = re.compile(r"\W*(never ?mind|cancel|forget it)\W*", re.IGNORECASE)


def offer(
    event: Event, message: Message, parts: Parts, has_staff: bool, choose: Callable[[], Offer]
) -> Offer:
    """`has_staff` is whether anything will tell them that they are wanted."""
    staff = message.conversation.staff
    match event.kind:
        case "reset":
            return _said("agent", "", "reset")
        case "notice":
            return _then_the_question(event.text, "notice", message, parts, is_due=not staff)
        case "signal":
            for skill in parts.signalled:
                proposal = skill.signal(message, event.signal)
                return Offer(skill.name, skill.mode, proposal)
            return _said("agent", "", "idle")
        case "staff":
            return _said("staff", event.text, JOINED)
        case "take_over":
            return _said("agent", "" if staff == "joined" else parts.say("staff_joined"), JOINED)
        case "hand_back":
            return _back_with_the_bot(message, parts) if staff else _said("agent", "", "idle")
    if staff and not _has_lapsed(message, parts):
        return _while_paused(message, parts)
    chosen = choose()
    proposal = chosen.proposal
    if has_staff and WANTS_A_PERSON & {*proposal.acts} and not proposal.action:
        passing = Proposal(Reply(text=parts.say("handoff")), acts=(ASKED,), why=proposal.why)
        return Offer("agent", "chat", passing)
    if staff:
        lead = (Reply(text=parts.say("staff_away")), *proposal.lead)
        proposal = replace(proposal, lead=lead, acts=(HANDED_BACK, *proposal.acts))
    return replace(chosen, proposal=proposal)


def after(conversation: Conversation, event: Event, acts: Sequence[str]) -> Conversation:
    """With who has it now, and where their words are to be sent."""
    changes: dict[str, object] = {"address": event.address} if event.address else {}
    if ASKED in acts or JOINED in acts:
        changes |= {"staff": "asked" if ASKED in acts else "joined", "staff_at": conversation.at}
    elif HANDED_BACK in acts:
        changes |= {"staff": None, "staff_at": None}
    return conversation.model_copy(update=changes) if changes else conversation


def _while_paused(message: Message, parts: Parts) -> Offer:
    gives_up = message.conversation.staff == "asked" and STOPS_WAITING.fullmatch(message.text)
    if gives_up or WANTS_THE_BOT.fullmatch(message.text):
        return _back_with_the_bot(message, parts)
    for listener in parts.listeners if message.conversation.staff == "asked" else ():
        if alarm := listener.alarm(message):  # danger cannot wait for somebody to come
            return Offer(listener.name, "chat", replace(alarm, acts=(*alarm.acts, PASSED_ON)))
    return _said("agent", "", PASSED_ON)


def _back_with_the_bot(message: Message, parts: Parts) -> Offer:
    return _then_the_question(parts.say("hand_back"), HANDED_BACK, message, parts, is_due=True)


def _then_the_question(text: str, act: str, message: Message, parts: Parts, is_due: bool) -> Offer:
    said, progress = _said("agent", text, act), parts.progress(message.conversation)
    if not is_due:
        return said
    asking = with_question(said.proposal, False, progress, message.conversation, parts.say)
    return replace(said, proposal=asking)


def _has_lapsed(message: Message, parts: Parts) -> bool:
    patience = timedelta(minutes=(parts.bot.handoff or Handoff()).wait_minutes)
    return message.now - (message.conversation.staff_at or message.now) > patience


def _said(skill: str, text: str, act: str) -> Offer:
    return Offer(skill, "chat", Proposal(Reply(text=text), acts=(act,)))
