"""Joining chat and task in one reply."""

import re
from dataclasses import replace

from chinwag.records import Conversation, Progress, Proposal, Reply

REMINDERS = 2  # after this many chat turns in a row, the task waits until the user returns to it
CLOSING_QUESTION = re.compile(r"(?:^|(?<=[.!?]) )[^.!?]*\?$")


def with_aside(task: Proposal, aside: Proposal) -> Proposal:
    reply = task.reply.model_copy(update={"text": f"{aside.reply.text} {task.reply.text}"})
    return replace(task, reply=reply, acts=aside.acts + task.acts)


def with_question(chat: Proposal, progress: Progress, conversation: Conversation) -> Proposal:
    """The chat reply, with the open task's question in place of its own."""
    chatting = all(exchange.mode == "chat" for exchange in conversation.recent[-REMINDERS:])
    if chat.final or chatting or not progress.question:
        return chat
    text = resuming(chat.reply.text, progress.task or "", progress.question.text)
    return replace(
        chat, reply=Reply(text=text, buttons=progress.question.buttons), acts=(*chat.acts, "resume")
    )


def resuming(chat: str, task: str, question: str) -> str:
    return f"{CLOSING_QUESTION.sub('', chat) or 'Noted.'} Back to the {task}: {question}"
