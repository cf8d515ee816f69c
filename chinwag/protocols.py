"""The plug-in points. Each built-in part is found by name, as another package's would be."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from chinwag.records import (
    ActionCall,
    Conversation,
    Message,
    Mode,
    Outcome,
    Progress,
    Proposal,
    Request,
    Route,
    Turn,
)


class Enricher(Protocol):
    def enrich(self, message: Message) -> Any:
        """JSON to add to the turn's context. Called only if something reads it."""


class Router(Protocol):
    def route(self, message: Message) -> Route: ...


class Skill(Protocol):
    name: str  # shown in the turn, and the key of its memory
    mode: Mode

    def propose(self, message: Message) -> Sequence[Proposal]:
        """Candidate replies, without side effects. May run in any thread."""


@runtime_checkable
class ClaimingSkill(Skill, Protocol):
    """A skill that can know a message for its own, whatever the router would say."""

    def claim(self, message: Message) -> Proposal | None: ...


@runtime_checkable
class ActingSkill(Skill, Protocol):
    """A skill whose work spans turns and ends in an action."""

    def progress(self, conversation: Conversation) -> Progress: ...

    def conclude(self, message: Message, proposal: Proposal, outcome: Outcome) -> Proposal:
        """The reply once `proposal.action` has run."""

    def expire(self, conversation: Conversation) -> Any:
        """Its memory without the work that a long silence has left unfinished."""

    def secrets(self, message: Message) -> Sequence[str]:
        """Words that must stay out of this turn's record, whichever skill answers."""


@runtime_checkable
class SignalledSkill(Skill, Protocol):
    """A skill that can take a turn without a message."""

    def signal(self, message: Message, signal: dict[str, Any]) -> Proposal:
        """`signal` is empty if the `due` of its progress has come."""


@runtime_checkable
class AsideSkill(Skill, Protocol):
    """A chat skill that can nod to a remark made along with a request."""

    def aside(self, message: Message) -> Proposal | None:
        """Words to put before the task's reply or, if they are `final`, in its place."""

    def alarm(self, message: Message) -> Proposal | None:
        """The answer to a message that is too urgent for any task's reply."""


@runtime_checkable
class SuggestingSkill(Skill, Protocol):
    """A skill that may offer its services after a chat reply."""

    def suggest(self, message: Message) -> Proposal | None:
        """A question, to take the place of the chat reply's own."""


@runtime_checkable
class CostlySkill(Skill, Protocol):
    """A skill that is asked last, with any secrets in its message masked."""

    asked_below: float  # it is not asked if another proposal scores this much


class Ranker(Protocol):
    def pick(self, message: Message, proposals: Sequence[Proposal]) -> int:
        """The index of the one to say."""


class Action(Protocol):
    async def __call__(self, request: Request) -> dict[str, Any]:
        """Do the thing, and return its results as JSON. May raise `Refusal`."""


class Store(Protocol):
    """Calls may block, and raise `StoreError`."""

    def load(self, conversation: str) -> Conversation:
        """The snapshot, or an empty one."""

    def save(self, conversation: Conversation, turn: Turn) -> None:
        """Append `turn` as number `conversation.turns` and replace the snapshot, all or nothing."""

    def history(self, conversation: str, last: int | None = None) -> list[Turn]: ...

    def begin_action(self, key: str, conversation: str, call: ActionCall) -> ActionCall | None:
        """Record the intent to run `call`, or return the record that `key` already has."""

    def end_action(self, key: str, result: dict[str, Any] | None) -> None:
        """Record the result. None means that it failed and may be tried again."""

    def close(self) -> None: ...


@runtime_checkable
class DurableStore(Store, Protocol):
    """What the built-in store adds. It also keeps a call's `turn` until that turn is saved, and
    gives it back as the conversation's `unsaved`."""

    def answer_to(self, conversation: str, message_id: str) -> Turn | None: ...

    def scrub(self) -> None:
        """Called after a save that has erased a secret, which may linger in the store's files."""
