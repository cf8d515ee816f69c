"""Running a confirmed action at most once: record the intent, run it, record the outcome."""

import asyncio
import hashlib
import json
import logging

from chinwag.protocols import Action, Store
from chinwag.records import ActionCall, Conversation

TIMEOUT_SECONDS = 30

log = logging.getLogger(__name__)


async def perform(
    action: Action, call: ActionCall, conversation: Conversation, store: Store
) -> ActionCall:
    """`call` with its result, or with none if it failed or its outcome is unknown.

    The key belongs to the confirmation, so saying yes again after a turn that could not be saved
    finds the first result and runs nothing.
    """
    confirmation = [conversation.token, conversation.actions, call.name, call.arguments]
    key = hashlib.sha256(json.dumps(confirmation).encode()).hexdigest()[:32]
    if known := await asyncio.to_thread(store.begin_action, key, conversation.id, call):
        return known
    try:
        result = dict(await asyncio.wait_for(action(call.arguments, key), TIMEOUT_SECONDS) or {})
    except TimeoutError:  # it may still have happened, so its record stays and it is not run again
        log.error("The action %s gave no answer in %d s.", call.name, TIMEOUT_SECONDS)
        return call
    except Exception as error:  # an action is someone else's code, and its text is not for the user
        log.error("The action %s failed: %r", call.name, error)
        await asyncio.to_thread(store.end_action, key, None)
        return call
    await asyncio.to_thread(store.end_action, key, result)
    return call.model_copy(update={"result": result})
