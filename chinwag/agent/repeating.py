"""A message that comes again, or a turn that was cut off: each ends in one turn and one action."""

from chinwag.agent.choosing import Offer
from chinwag.agent.plugins import Parts
from chinwag.agent.secrets import Secrets
from chinwag.errors import InputError
from chinwag.masking import MASK
from chinwag.protocols import DurableStore, Store
from chinwag.records import ActionCall, Conversation, Event, Outcome, Proposal, Turn, UnsavedTurn

LOOKED_BACK = 50  # turns, in a plug-in store that cannot look a message up


class ReusedIdError(InputError):
    """An id that belongs to another message."""


def answered(event: Event, conversation: Conversation, store: Store, parts: Parts) -> Turn | None:
    """The turn that this message already has."""
    if isinstance(store, DurableStore):
        turn = store.answer_to(conversation.id, event.id or "")
    else:
        earlier = store.history(conversation.id, LOOKED_BACK)
        turn = next((turn for turn in earlier if turn.id == event.id), None)
    if turn is None:
        return None
    if event.kind == "message" and turn.text != event.text and MASK not in turn.text:
        raise ReusedIdError("That `id` belongs to another message. Give each message its own.")
    question = parts.progress(conversation).question
    is_open = turn.number == conversation.turns and turn.reply.endswith("?")
    if question and is_open and MASK in turn.reply:  # nobody should say yes to masked details
        return turn.model_copy(update={"replies": [*turn.replies[:-1], question]})
    return turn


def is_resent(event: Event, unsaved: UnsavedTurn) -> bool:
    first = unsaved.event
    if event.id or first.id:
        return event.id == first.id
    return event.kind == first.kind and event.text == first.text


def unsaved(event: Event, offer: Offer, call: ActionCall, secrets: Secrets) -> UnsavedTurn:
    proposal = offer.proposal
    return UnsavedTurn(
        event=event.model_copy(update={"text": secrets.mask(event.text)}),
        skill=offer.skill,
        engine=proposal.engine,
        replies=[*proposal.lead, proposal.reply],
        acts=proposal.acts,
        memory=proposal.memory,
        task=call.task,
        name=call.name,
        arguments=secrets.mask(call.arguments),
    )


def resumed(turn: UnsavedTurn) -> tuple[Offer, Outcome]:
    """If no result was recorded, the action may or may not have happened."""
    call = ActionCall(name=turn.name, arguments=turn.arguments, result=turn.result, task=turn.task)
    *lead, reply = turn.replies
    proposal = Proposal(
        reply, acts=turn.acts, memory=turn.memory, action=call, engine=turn.engine, lead=(*lead,)
    )
    return Offer(turn.skill, "task", proposal), Outcome(call, is_unknown=turn.result is None)
