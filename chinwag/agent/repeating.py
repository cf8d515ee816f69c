"""A message that comes again, or a turn that was cut off: each ends in one turn and one action."""

from chinwag.agent.choosing import Offer
from chinwag.agent.plugins import Parts
from chinwag.agent.secrets import Secrets
from chinwag.errors import InputError
from chinwag.masking import MASK
from chinwag.protocols import DurableStore, Store
from chinwag.records import ActionCall, Conversation, Event, Outcome, Proposal, Turn, UnsavedTurn

OVERDUE = "overdue"  # the act of a turn that was finished only when another began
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
    if not _is_for(event, turn):
        raise ReusedIdError("That `id` belongs to another message. Give each message its own.")
    if event.kind == "message" and turn.number == conversation.turns:
        overdue = [one for one in store.history(conversation.id, 2)[:-1] if OVERDUE in one.acts]
        replies = [reply for one in [*overdue, turn] for reply in one.replies]
        turn = turn.model_copy(update={"replies": replies})
    question = parts.progress(conversation).question
    is_open = turn.number == conversation.turns and turn.reply.endswith("?")
    if question and is_open and MASK in turn.reply:  # nobody should say yes to masked details
        return turn.model_copy(update={"replies": [*turn.replies[:-1], question]})
    return turn


def _is_for(event: Event, turn: Turn) -> bool:
    if event.clip is not None:  # the recording is not kept, so it cannot be compared
        return turn.context.get("audio") is not None
    if event.kind not in ("message", "staff"):
        return True
    stored = turn.reply if turn.skill == "staff" else turn.text
    # Its first and last parts, since a pattern with many gaps could take for ever.
    start, is_masked, rest = stored.partition(MASK)
    is_like = event.text.startswith(start) and event.text.endswith(rest.rpartition(MASK)[2])
    is_same = is_like if is_masked else event.text == stored
    return is_same and (event.kind == "staff") == (turn.skill == "staff")


def is_resent(event: Event, unsaved: UnsavedTurn) -> bool:
    first = unsaved.event
    if event.id or first.id:
        return event.id == first.id
    return (event.kind, event.text, event.signal) == (first.kind, first.text, first.signal)


def unsaved(event: Event, offer: Offer, call: ActionCall, secrets: Secrets) -> UnsavedTurn:
    proposal = offer.proposal
    return UnsavedTurn(
        event=event.model_copy(update={"text": secrets.mask(event.text), "clip": None}),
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
