"""What one turn must not store or log."""

from typing import Any

from chinwag.agent.plugins import Parts
from chinwag.masking import masked
from chinwag.records import Message, Proposal, Turn

FREE_FORM = {"text", "replies", "state", "actions", "context", "why"}


class Secrets:
    def __init__(self, parts: Parts, message: Message, proposal: Proposal) -> None:
        self._keys = parts.secret_slots
        self._words = {*proposal.secrets}
        for skill in parts.acting.values() if self._keys else ():
            self._words.update(skill.secrets(message))

    def mask(self, data: Any) -> Any:
        return masked(data, self._words, self._keys) if self._keys else data

    def without(self, turn: Turn) -> Turn:
        if not self._keys:
            return turn
        dumped = turn.model_dump()
        clean = {part: masked(dumped[part], self._words) for part in FREE_FORM}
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
