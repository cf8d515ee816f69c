"""One turn, top to bottom: listen, load, choose a reply, act, save."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from chinwag.agent import handoff, repeating, voicing
from chinwag.agent.acting import Instead, perform
from chinwag.agent.choosing import choose
from chinwag.agent.context import LazyContext
from chinwag.agent.plugins import Parts
from chinwag.agent.secrets import Secrets
from chinwag.agent.stopwatch import Stopwatch
from chinwag.protocols import DurableStore, Store
from chinwag.records import (
    COLLECTED,
    PUBLIC,
    RESET,
    VOICE,
    ActionCall,
    Conversation,
    Event,
    Exchange,
    Message,
    Outcome,
    Reply,
    Speech,
    Turn,
    UnsavedTurn,
)

if TYPE_CHECKING:
    from chinwag.agent.listening import Ears


@dataclass(frozen=True)
class Finished:
    """A turn that is ready to be saved."""

    event: Event
    conversation: Conversation
    stored: Turn  # without its secrets
    told: Turn
    is_due_anew: bool = False  # somebody must wait for the conversation's `due`


Save = Callable[[Finished], None]


class TurnUnderWay:
    """One with no action is over in `begin`: a single visit to a worker thread."""

    record: Turn
    action: ActionCall | None = None

    def __init__(self, parts: Parts, store: Store, event: Event, now: datetime, save: Save) -> None:
        self._parts, self._store, self._event, self._now = parts, store, event, now
        self._save, self._watch = save, Stopwatch()
        self._ran: list[ActionCall] = []
        self._overdue: list[Reply] = []  # of an earlier turn that was cut off
        self._marks = [COLLECTED] * bool(
            event.signal.get("is_collected")
        )  # beside the skill's acts
        self._follows_staff = False
        self._speech: Speech | None = None

    def listen(self, ears: "Ears") -> bool:
        """For a spoken message. If nothing is heard in it, the turn is over."""
        assert self._event.clip is not None
        conversation = self._store.load(self._event.conversation)
        if self._is_answered(conversation):
            return False
        self._speech = speech = ears.hear(self._event.clip, conversation)
        self._event = self._event.model_copy(update={"text": speech.text})
        self._watch.lap("hear")
        if not speech.text:
            about = {"id": self._event.id, "at": self._now, "timings_ms": self._watch.timings()}
            self.record = voicing.unheard(speech, conversation, self._parts).model_copy(
                update=about
            )
        return bool(speech.text)

    def begin(self, has_staff: bool) -> None:
        event, stored = self._event, self._store.load(self._event.conversation)
        if self._is_answered(stored):
            return
        self._follows_staff = any(not said.user for said in stored.recent[-1:])
        if unsaved := stored.unsaved:
            if repeating.is_resent(event, unsaved):
                self.recover(stored, unsaved)
                return
            stored = self._after_recovering(stored, unsaved)
        # What the user has not heard yet, they cannot be answering.
        is_behind = unsaved or (self._follows_staff and not event.is_up_to_date)
        heard = stored.model_copy(update={"recent": []}) if is_behind else stored
        message = self._prepare(self._unless_stale(heard))
        self._watch.lap("load")
        offer = handoff.offer(
            event,
            message,
            self._parts,
            has_staff,
            lambda: choose(self._parts, message, self._watch),
        )
        self._offer = voicing.with_a_person_on_offer(offer, message, self._parts, has_staff)
        # A late answer to the question for a secret is a secret still.
        late = replace(message, conversation=stored)
        self._secrets = Secrets(self._parts, late, self._offer.proposal.secrets)
        self.action = self._offer.proposal.action
        if not self.action:
            self._finish()

    async def act(self, call: ActionCall, instead: Instead | None) -> Outcome:
        unsaved = repeating.unsaved(self._event, self._offer, call, self._secrets)
        call = call.model_copy(update={"turn": unsaved})
        message, actions = self._context.message, self._parts.actions
        return await perform(call, message, actions, self._store, self._secrets, instead)

    def conclude(self, outcome: Outcome) -> None:
        self._ran += [outcome.call] if outcome.has_run else []
        if skill := self._parts.acting.get(self._offer.skill):
            proposal = skill.conclude(self._context.message, self._offer.proposal, outcome)
            self._offer = replace(self._offer, proposal=proposal)
        self._watch.lap("act")
        following = self._offer.proposal.action
        self.action = following if following and following.attempt != outcome.call.attempt else None
        if not self.action:
            self._finish()

    def recover(self, stored: Conversation, unsaved: UnsavedTurn) -> None:
        """Ends a turn that was cut off at its action, which is not run again."""
        self._secrets = Secrets(self._parts, self._prepare(stored))
        self._offer, outcome = repeating.resumed(unsaved)
        self.conclude(outcome)
        if self.action:  # nor is any that was to follow it
            self.conclude(Outcome(self.action, has_run=False))

    def _is_answered(self, stored: Conversation) -> bool:
        event = self._event
        if event.id and (answered := repeating.answered(event, stored, self._store, self._parts)):
            self.record = answered
            return True
        return False

    def _after_recovering(self, stored: Conversation, unsaved: UnsavedTurn) -> Conversation:
        earlier = TurnUnderWay(self._parts, self._store, unsaved.event, self._now, self._save)
        earlier._marks.append(repeating.OVERDUE)
        earlier.recover(stored, unsaved)
        self._overdue = earlier.record.replies if self._event.kind == "message" else []
        return self._store.load(stored.id)

    def _prepare(self, conversation: Conversation) -> Message:
        text = self._event.text if self._event.kind == "message" else ""
        channel = {"channel": self._event.address["channel"]} if self._event.address else {}
        origin = channel | self._event.origin
        is_public = bool((self._event.address or {}).get(PUBLIC))
        message = Message(
            text, conversation, self._now, speech=self._speech, origin=origin, is_public=is_public
        )
        self._context = LazyContext(self._parts.enrichers, message)
        return self._context.message

    def _finish(self) -> None:
        message, offer, event = self._context.message, self._offer, self._event
        proposal, secrets = offer.proposal, self._secrets
        replies = [reply for reply in (*proposal.lead, proposal.reply) if not reply.is_empty]
        said = " ".join(reply.text for reply in replies)
        own = {} if proposal.memory is None else {offer.skill: proposal.memory}
        own |= {VOICE: self._speech.memory} if self._speech else {}
        conversation = message.conversation.after(
            Exchange(user=message.text, bot=said, mode=offer.mode),
            memory={**offer.memories, **own},
            actions=sum(call.result is not None for call in self._ran),
            at=message.now,
        )
        conversation = handoff.after(conversation, event, proposal.acts)
        progress = self._parts.progress(conversation)
        due = progress.due
        is_due_anew = bool(due and (due != conversation.due or due <= self._now))
        if progress.due != conversation.due:
            conversation = conversation.model_copy(update={"due": progress.due})
        turn = Turn(
            text=RESET if event.kind == "reset" else message.text,
            mode=offer.mode,
            skill=offer.skill,
            engine=proposal.engine,
            replies=replies,
            task=progress.task,
            state=progress.state,
            acts=[*proposal.acts, *self._marks],
            actions=self._ran,
            context=self._context.computed,
            why=dict(proposal.why),
            timings_ms=self._watch.timings(),
            number=conversation.turns,
            at=message.now,
            id=event.id,
            speaker=event.speaker,
            staff=conversation.staff,
            follows_staff=self._follows_staff,
        )
        snapshot = secrets.in_snapshot(conversation, progress)
        self._save(Finished(event, snapshot, secrets.without(turn), turn, is_due_anew))
        if isinstance(self._store, DurableStore) and secrets.may_linger(conversation, self._ran):
            self._store.scrub()
        self._watch.lap("save")
        late = {"replies": self._overdue + replies, "timings_ms": self._watch.timings()}
        self.record = turn.model_copy(update=late)

    def _unless_stale(self, conversation: Conversation) -> Conversation:
        if self._event.kind == "reset":
            return conversation.model_copy(update={"memory": {}, "recent": []})
        patience = timedelta(minutes=self._parts.bot.expire_after_minutes)
        if not conversation.at or self._now - conversation.at <= patience:
            return conversation
        memory = {name: skill.expire(conversation) for name, skill in self._parts.acting.items()}
        return conversation.model_copy(
            update={"memory": conversation.memory | memory, "recent": []}
        )
