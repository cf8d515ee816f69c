"""Which skill answers: one that claims the message, or the best of those that the router asks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from chinwag.agent.blending import first_sentence, with_aside, with_question, with_suggestion
from chinwag.agent.plugins import Parts
from chinwag.agent.secrets import Secrets
from chinwag.agent.stopwatch import Stopwatch
from chinwag.records import Conversation, Message, Mode, Proposal, Reply, Route
from chinwag.skills.chat.fitness import GOOD_ENOUGH
from chinwag.skills.chat.guards import may_be_a_request
from chinwag.skills.chat.manner import voice_terms
from chinwag.skills.chat.small_talk import FIRST_PERSON

SURE_OF_ROUTE = 0.85
# The acts of replies that may be cut short or end in an offer, unless the author has worded them.
IDLE_CHAT = {"chat", "generate", "invite", "user_hungry", "user_bored", "special_day"}


@dataclass(frozen=True)
class Offer:
    skill: str
    mode: Mode
    proposal: Proposal
    memories: Mapping[str, Any] = field(default_factory=dict)  # of other skills, by name


def choose(parts: Parts, message: Message, watch: Stopwatch) -> Offer:
    """What the author taught comes first. Most such turns need neither router nor ranker."""
    for skill in parts.claimers:
        if claimed := skill.claim(message):
            watch.lap("propose")
            offer = Offer(skill.name, claimed.mode or skill.mode, claimed)
            # Free text and questions could be about anything, but a second look takes two models.
            is_open = claimed.takes_all or skill.name not in parts.acting
            if is_open and FIRST_PERSON.search(message.text):
                offer = _unless_alarmed(parts, offer, message, by_any_danger=False)
            return _blended(parts, offer, message)
    watch.lap("claim")
    route = parts.router.route(message)
    watch.lap("route")
    modes = _modes_to_ask(route, message.conversation)
    offers = _offers(parts, message, modes)
    if "chat" not in modes and _is_still_chat(offers, message):
        offers += _offers(parts, message, {"chat"})
    offers = _with_the_voice(offers, message) or [
        Offer("agent", route.mode, _no_answer(parts, message))
    ]
    watch.lap("propose")
    best = offers[parts.ranker.pick(message, [offer.proposal for offer in offers])]
    if best.mode == "task":
        best = _unless_alarmed(parts, best, message, by_any_danger=not best.proposal.final)
    is_idle = best.mode == "chat" and (IDLE_CHAT - {*parts.bot.small_talk}) & {*best.proposal.acts}
    if is_idle and message.is_agitated:
        best = replace(best, proposal=first_sentence(best.proposal))
    best = _blended(parts, best, message)
    if is_idle and not message.is_agitated:
        best = _with_any_suggestion(parts, best, message)
    watch.lap("rank")
    why = {**_reasons(route, offers), **best.proposal.why}
    return replace(best, proposal=replace(best.proposal, why=why))


def _offers(parts: Parts, message: Message, modes: set[Mode]) -> list[Offer]:
    offers = [
        Offer(skill.name, skill.mode, proposal)
        for skill in parts.skills
        if skill.mode in modes and skill not in parts.costly
        for proposal in skill.propose(message)
    ]
    for skill in parts.costly:
        if skill.mode in modes and all(one.proposal.score < skill.asked_below for one in offers):
            secrets = Secrets(parts, message, [s for one in offers for s in one.proposal.secrets])
            masked = replace(message, text=secrets.mask(message.text))
            offers += [Offer(skill.name, skill.mode, one) for one in skill.propose(masked)]
    return offers


def _with_the_voice(offers: list[Offer], message: Message) -> list[Offer]:
    if not message.speech:
        return offers
    chats = [offer for offer in offers if offer.mode == "chat"]
    terms = voice_terms(message.speech, [offer.proposal.reply.text for offer in chats])
    return [offer for offer in offers if offer.mode != "chat"] + [
        replace(offer, proposal=replace(offer.proposal, score=offer.proposal.score + term))
        for offer, term in zip(chats, terms, strict=True)
    ]


def _unless_alarmed(parts: Parts, offer: Offer, message: Message, by_any_danger: bool) -> Offer:
    """Talk of self-harm comes before everything. For other danger the author knows best."""
    for listener in parts.listeners:
        if (alarm := listener.alarm(message)) and (by_any_danger or alarm.acts == ("self_harm",)):
            return Offer(listener.name, listener.mode, alarm)
    return offer


def _blended(parts: Parts, offer: Offer, message: Message) -> Offer:
    """Other skills return to an open task, and a task's reply nods to any chat that came too."""
    if offer.skill not in parts.acting:
        progress, is_chat = parts.progress(message.conversation), offer.mode == "chat"
        proposal = with_question(offer.proposal, is_chat, progress, message.conversation, parts.say)
        return replace(offer, proposal=proposal)
    for skill in parts.listeners:
        if aside := skill.aside(message):
            if aside.final:
                return Offer(skill.name, skill.mode, aside)
            if not (offer.proposal.takes_all or message.is_agitated):
                return replace(offer, proposal=with_aside(offer.proposal, aside))
    return offer


def _with_any_suggestion(parts: Parts, offer: Offer, message: Message) -> Offer:
    for skill in parts.suggesters:
        if suggestion := skill.suggest(message):
            proposal = with_suggestion(offer.proposal, suggestion)
            return replace(offer, proposal=proposal, memories={skill.name: suggestion.memory})
    return offer


def _no_answer(parts: Parts, message: Message) -> Proposal:
    text = parts.say("out_of_scope")
    if not parts.progress(message.conversation).question:
        text += " " + parts.say("what_i_can_do")
    return Proposal(Reply(text=text), acts=("out_of_scope",))


def _modes_to_ask(route: Route, conversation: Conversation) -> set[Mode]:
    """When the router is in doubt, chat gets its say too, and so does a task that just spoke."""
    if route.probability >= SURE_OF_ROUTE:
        return {route.mode}
    return {route.mode, "chat", *(exchange.mode for exchange in conversation.recent[-1:])}


def _is_still_chat(offers: list[Offer], message: Message) -> bool:
    """In the middle of a chat, it sounded like business, but no task could make anything of it."""
    was_chat = [exchange.mode for exchange in message.conversation.recent[-1:]] == ["chat"]
    is_lost = all(offer.proposal.score < GOOD_ENOUGH for offer in offers)
    return was_chat and is_lost and not may_be_a_request(message)


def _reasons(route: Route, offers: list[Offer]) -> dict[str, Any]:
    return {
        "route": {"mode": route.mode, "probability": round(route.probability, 3)},
        "candidates": [
            {
                "skill": offer.skill,
                "text": offer.proposal.reply.text,
                "score": round(offer.proposal.score, 3),
            }
            for offer in offers
        ],
    }
