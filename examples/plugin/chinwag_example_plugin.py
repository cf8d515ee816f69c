"""One of each part. Each is made from the `Bot`, and fits a protocol that `chinwag` exports."""

import hashlib
import re
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from chinwag import (
    ActionCall,
    Bot,
    Conversation,
    Message,
    Mode,
    ModeClassifier,
    Proposal,
    Reply,
    Route,
    StoreError,
    Turn,
    data_folder,
)

DISTANCE = re.compile(r"(?<![\d.,])(\d+(?:\.\d+)?) ?(miles?|km)\b", re.IGNORECASE)
KM_IN_A_MILE = 1.609344


class Distances:
    """An enricher. It runs once in a turn, when something first reads its key of the context."""

    def __init__(self, bot: Bot) -> None:
        pass

    def enrich(self, message: Message) -> list[dict[str, Any]]:
        return [
            {"amount": float(amount), "unit": "km" if unit.lower() == "km" else "miles"}
            for amount, unit in DISTANCE.findall(message.text)
        ]


class DistancesFirst:
    """A router. It leaves to the built-in one any message without a distance."""

    def __init__(self, bot: Bot) -> None:
        self._usual = ModeClassifier(bot)

    def route(self, message: Message) -> Route:
        return Route("task", 1.0) if message.context["distances"] else self._usual.route(message)


class Converter:
    """A skill. It only proposes a reply: the best score among the skills asked is said."""

    name = "converter"
    mode: Mode = "task"

    def __init__(self, bot: Bot) -> None:
        pass

    def propose(self, message: Message) -> list[Proposal]:
        said = [_converted(**distance) for distance in message.context["distances"]]
        return [Proposal(Reply(text=" ".join(said)), score=5, acts=("convert",))] if said else []


def _converted(amount: float, unit: str) -> str:
    if unit == "km":
        return f"{amount:g} km is {amount / KM_IN_A_MILE:.1f} miles."
    return f"{amount:g} miles is {amount * KM_IN_A_MILE:.1f} km."


class Saved(BaseModel):
    snapshot: Conversation
    turns: list[Turn] = []


class JsonFiles:
    """A store for one process, with a file for each conversation and each action."""

    def __init__(self, bot: Bot) -> None:
        self._folder = data_folder(bot)

    def load(self, conversation: str) -> Conversation:
        return self._saved(conversation).snapshot

    def save(self, conversation: Conversation, turn: Turn) -> None:
        turns = [*self.history(conversation.id), turn]
        self._write(self._file("chat", conversation.id), Saved(snapshot=conversation, turns=turns))

    def history(self, conversation: str, last: int | None = None) -> list[Turn]:
        turns = self._saved(conversation).turns
        return turns if last is None else turns[max(len(turns) - last, 0) :]

    def begin_action(self, key: str, conversation: str, call: ActionCall) -> ActionCall | None:
        if (file := self._file("action", key)).exists():
            return ActionCall.model_validate_json(file.read_bytes())
        self._write(file, call)
        return None

    def end_action(self, key: str, result: dict[str, Any] | None) -> None:
        file = self._file("action", key)
        if result is None:
            file.unlink()  # it failed, so it may be tried again
        else:
            call = ActionCall.model_validate_json(file.read_bytes())
            self._write(file, call.model_copy(update={"result": result}))

    def close(self) -> None:
        pass

    def _file(self, kind: str, name: str) -> Path:
        """An id comes from outside, so it is never used as a path."""
        return self._folder / f"{kind}-{hashlib.sha256(name.encode()).hexdigest()[:32]}.json"

    def _saved(self, conversation: str) -> Saved:
        file = self._file("chat", conversation)
        try:
            return Saved.model_validate_json(file.read_bytes())
        except FileNotFoundError:
            return Saved(snapshot=Conversation(id=conversation))
        except (OSError, ValueError) as error:
            raise StoreError(f"Cannot read {file}. Repair or remove it.") from error

    def _write(self, file: Path, record: BaseModel) -> None:
        draft = file.with_suffix(".tmp")
        try:
            draft.write_text(record.model_dump_json(indent=1), "utf-8")
            draft.replace(file)  # all or nothing
        except OSError as error:
            raise StoreError(f"Cannot write {file}: {error.strerror}.") from error
