"""Running a confirmed action at most once: record the intent, run it, record the outcome."""

import asyncio
import hashlib
import json
import logging

from chinwag.agent.secrets import Secrets
from chinwag.errors import Refusal
from chinwag.protocols import Store
from chinwag.records import ActionCall, Message, Outcome, Request
from chinwag.skills.task.actions import Actions

log = logging.getLogger(__name__)


async def perform(
    call: ActionCall, message: Message, actions: Actions, store: Store, secrets: Secrets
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
        running = actions.find(call.name)(Request(call.arguments, call.task, message, key))
        result = await asyncio.wait_for(running, timeout)
    except TimeoutError:  # it may still have happened, so its record stays and it is not run again
        log.error("The action %s gave no answer in %g s.", call.name, timeout)
        return Outcome(call, is_unknown=True)
    except Exception as error:  # an action is someone else's code, and its text is not for the user
        await asyncio.to_thread(store.end_action, key, None)
        if isinstance(error, Refusal):
            return Outcome(call, refusal=str(error), refused_slot=error.slot)
        log.error("The action %s failed: %s", call.name, secrets.cause(error))
        return Outcome(call)
    await asyncio.to_thread(store.end_action, key, secrets.mask(result, whole=True))
    return Outcome(call.model_copy(update={"result": result}))
