"""Running a confirmed action at most once: record the intent, run it, record the outcome."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from chinwag.agent.secrets import Secrets
from chinwag.errors import Refusal, StoreError
from chinwag.protocols import Store
from chinwag.records import ActionCall, Message, Outcome, Request
from chinwag.skills.task.actions import Actions
from chinwag.skills.task.actions.results import log_failure

RETRY_PAUSES = (0.5, 1, 2, 4, 8, 15, 30)  # seconds

Instead = Callable[[str, Request], Awaitable[dict[str, Any]]]  # given the action's name

log = logging.getLogger(__name__)


async def perform(
    call: ActionCall,
    message: Message,
    actions: Actions,
    store: Store,
    secrets: Secrets,
    instead: Instead | None = None,
) -> Outcome:
    """The key belongs to the confirmation, so saying yes again after a turn that could not be
    saved finds the first result and runs nothing. No secret goes into it, or into the record.
    """
    conversation, timeout = message.conversation, actions.timeout(call.name)
    record = call.model_copy(update={"arguments": secrets.mask(call.arguments)})
    confirmation = [conversation.token, conversation.actions, call.name, record.arguments]
    key = hashlib.sha256(json.dumps([*confirmation, call.attempt]).encode()).hexdigest()[:32]
    if known := await asyncio.to_thread(store.begin_action, key, conversation.id, record):
        is_unknown = known.result is None
        return Outcome(call.model_copy(update={"result": known.result}), is_unknown, not is_unknown)
    try:
        request = Request(call.arguments, call.task, message, key, call.body)
        running = instead(call.name, request) if instead else actions.find(call.name)(request)
        result = await asyncio.wait_for(running, timeout)
    except TimeoutError:  # it may still have happened, so its record stays and it is not run again
        log.error("The action %s gave no answer in %g s.", call.name, timeout)
        return Outcome(call, is_unknown=True)
    except Exception as error:  # an action is someone else's code, and its text is not for the user
        await _record(store, key, None)
        if isinstance(error, Refusal):
            return Outcome(call, refusal=str(error), refused_slot=error.slot)
        log_failure(call.name, error, has_secrets=secrets.are_known)
        return Outcome(call)
    await _record(store, key, secrets.mask(result, whole=True))
    return Outcome(call.model_copy(update={"result": result}))


async def _record(store: Store, key: str, result: dict[str, Any] | None) -> None:
    """Only this process knows how the action ended, so that is worth waiting for the store."""
    for pause in RETRY_PAUSES:
        with suppress(StoreError):
            return await asyncio.to_thread(store.end_action, key, result)
        await asyncio.sleep(pause)
    return await asyncio.to_thread(store.end_action, key, result)
