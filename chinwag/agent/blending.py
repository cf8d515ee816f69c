"""Joining chat and task in one reply."""

from dataclasses import replace

from chinwag.config.phrasing import Phrases
from chinwag.config.templates import CLOSING_QUESTION
from chinwag.records import Conversation, Progress, Proposal
from chinwag.skills.chat.guards import SENTENCE_END

REMINDERS = 2  # after this many chat turns in a row, the task waits until the user returns to it


def with_aside(task: Proposal, aside: Proposal) -> Proposal:
    reply = task.reply.model_copy(update={"text": f"{aside.reply.text} {task.reply.text}"})
    return replace(task, reply=reply, acts=aside.acts + task.acts)


def first_sentence(chat: Proposal) -> Proposal:
    text = SENTENCE_END.split(chat.reply.text)[0]
    return replace(chat, reply=chat.reply.model_copy(update={"text": text}))


def with_suggestion(chat: Proposal, suggestion: Proposal) -> Proposal:
    text = f"{CLOSING_QUESTION.sub('', chat.reply.text).strip()} {suggestion.reply.text}".strip()
    reply = suggestion.reply.model_copy(update={"text": text})
    return replace(
        chat, reply=reply, acts=chat.acts + suggestion.acts, why={**chat.why, **suggestion.why}
    )


def with_question(
    other: Proposal, is_chat: bool, progress: Progress, conversation: Conversation, say: Phrases
) -> Proposal:
    """Another skill's reply, then the open task's question. Chat gives up its own question."""
    chatting = all(exchange.mode == "chat" for exchange in conversation.recent[-REMINDERS:])
    if other.final or (is_chat and chatting) or not progress.question:
        return other
    task, question = progress.task or "", progress.question.text
    if is_chat:
        text = resuming(other.reply.text, task, question, say)
    else:
        gap = "\n" if "\n" in other.reply.text else " "
        text = other.reply.text + gap + say("resume", task=task, question=question)
    reply = other.reply.model_copy(update={"text": text, "buttons": progress.question.buttons})
    return replace(other, reply=reply, acts=(*other.acts, "resume"))


def resuming(chat: str, task: str, question: str, say: Phrases) -> str:
    remark = CLOSING_QUESTION.sub("", chat) or say("noted_chat")
    return f"{remark} {say('resume', task=task, question=question)}"
