"""What one turn must not store or log."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chinwag.agent.plugins import Parts
from chinwag.masking import masked
from chinwag.records import ActionCall, Conversation, Message, Progress, Turn

FREE_FORM = {"text", "replies", "state", "actions", "context", "why"}


class Secrets:
    def __init__(self, parts: Parts, message: Message, offered: Sequence[str] = ()) -> None:
        self._parts, self._message, self._keys = parts, message, parts.secret_slots
        self._words = {*offered, *self._found(message)}

    def mask(self, data: Any, whole: bool = False) -> Any:
        return masked(data, self._words, self._keys, whole) if self._keys else data

    def in_snapshot(self, conversation: Conversation, progress: Progress) -> Conversation:
        """A task's question has no secret in it, and the next turn must recognise it."""
        if not self._keys:
            return conversation
        *earlier, last = conversation.recent
        rest = last.bot.removesuffix(progress.question.text if progress.question else "")
        said = {"user": self.mask(last.user), "bot": self.mask(rest) + last.bot[len(rest) :]}
        return conversation.model_copy(update={"recent": [*earlier, last.model_copy(update=said)]})

    @property
    def are_known(self) -> bool:
        return bool(self._words)

    def may_linger(self, later: Conversation, ran: Sequence[ActionCall]) -> bool:
        """Whether an earlier snapshot, or the note of an action under way, held one."""
        if ran or not self._words:
            return bool(self._words)
        silence = replace(self._message, text="")
        return bool(self._found(silence) - self._found(replace(silence, conversation=later)))

    def without(self, turn: Turn) -> Turn:
        if not self._keys:
            return turn
        dumped = turn.model_dump()
        clean = {part: masked(dumped[part], self._words) for part in FREE_FORM}
        if self._words:  # an assertion or a guess could name one word of a secret
            clean["context"] |= {"assertions": [], "explanations": {}}
            if audio := clean["context"].get("audio"):  # and so could a word as it was spoken
                audio |= {"words": [], "pitch": [], "energy": []}
            for part in ("assertion", "gpt2", "read"):  # or what an engine made of the message
                clean["why"].pop(part, None)
        clean["state"] = {task: self.mask(slots) for task, slots in turn.state.items()}
        clean["actions"] = [
            {
                "name": call.name,
                "arguments": self.mask(call.arguments),
                "result": self.mask(call.result),
            }
            for call in turn.actions
        ]
        return Turn.model_validate(dumped | clean)

    def _found(self, message: Message) -> set[str]:
        skills = self._parts.acting.values() if self._keys else ()
        return {words for skill in skills for words in skill.secrets(message) if words}
