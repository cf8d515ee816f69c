"""What chat knows of the conversation so far."""

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.records import Message
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.memory import recalled

EXCHANGES = 3
CONTEXT_TURNS = 3  # for ranking. More would drag a new subject back to the old one.
CUT = "\0"


def chat_turns(message: Message, say: Phrases, with_tasks: bool = True) -> tuple[str, ...]:
    """The chat since a task last spoke, and `with_tasks` that exchange too."""
    resuming = say("resume", task=CUT, question=CUT).partition(CUT)[0] or CUT
    turns: list[str] = []
    for said in message.conversation.recent[-EXCHANGES:]:
        if said.mode != "chat":
            turns = []
        if said.user and said.bot and (with_tasks or said.mode == "chat"):
            turns += [said.user, said.bot.partition(resuming)[0].strip() or said.bot]
    return (*turns, message.text)


def is_in_a_task(message: Message, bot: Bot) -> bool:
    agenda = recalled(message.conversation, bot.shared(catalogues))
    return bool(agenda.active or agenda.expired)
