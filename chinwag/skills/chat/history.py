"""What chat knows of the conversation so far."""

from chinwag.config.phrasing import Phrases
from chinwag.records import Message

EXCHANGES = 3
CONTEXT_TURNS = 3  # for ranking. More would drag a new subject back to the old one.
CUT = "\0"


def chat_turns(message: Message, say: Phrases, after_task: bool = True) -> tuple[str, ...]:
    """The latest chat, and with `after_task` a task's exchange if that came just before."""
    recent = message.conversation.recent[-EXCHANGES:]
    resuming = say("resume", task=CUT, question=CUT).partition(CUT)[0] or CUT
    turns: list[str] = []
    for said in recent:
        if said.user and said.bot and (said.mode == "chat" or (after_task and said is recent[-1])):
            turns += [said.user, said.bot.partition(resuming)[0].strip() or said.bot]
    return (*turns, message.text)
