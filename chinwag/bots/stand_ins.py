"""What takes an action's place when it must not run."""

from typing import Any

from chinwag.bots.scripts import Given
from chinwag.config.schema import Bot
from chinwag.config.templates import placeholders
from chinwag.errors import Refusal
from chinwag.records import Request
from chinwag.skills.task.actions.results import ActionError, as_result
from chinwag.skills.task.catalogue import catalogues


class StandIns:
    """For one turn. Each action gets the next outcome that is given for it, or a made-up result."""

    def __init__(self, bot: Bot, given: list[Given]) -> None:
        self._bot, self.unused = bot, [*given]

    async def __call__(self, name: str, request: Request) -> dict[str, Any]:
        if not (given := next((one for one in self.unused if one.action == name), None)):
            return made_up(self._bot, request)
        self.unused.remove(given)
        if given.refusal is not None:
            raise Refusal(given.refusal, given.slot)
        if given.fails:
            raise ActionError("the script says so")
        return _as_rasas(given.result) if self._bot.rasa else as_result(given.result)


def made_up(bot: Bot, request: Request) -> dict[str, Any]:
    """A result with `<name>` for each name that the task's replies need."""
    if bot.rasa:
        return _as_rasas({})
    task, table = bot.tasks[request.task], bot.shared(catalogues)[request.task].table
    replies = [task.reply, *(end.reply for end in (task.change, task.cancel) if end)]
    names = {name for reply in replies for name in placeholders(reply or "")}
    known = {*request.arguments, *task.slots, *(table.columns if table else ())}
    return {name: f"<{name}>" for name in sorted(names - known)}


def _as_rasas(result: dict[str, Any]) -> dict[str, Any]:
    from chinwag.skills.rasa.custom import checked_answer

    return {"rejected": True} if result.get("rejected") else checked_answer(result)
