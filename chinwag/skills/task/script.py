"""The text that GPT-2 reads and writes. Training and inference both build it here.

restaurant: food area price name people day time     the schema, a line a task
hotel restaurant                                     tasks so far, the latest last
~ we ate our way round naples                        chat since the last task turn
> what did you like best?                            the bot's last words
somewhere like that in the centre? =>                the message
restaurant food italian, area centre,                state: what the message changes
few food area                                        the table's result and the wishes used
narrow price: There are $count $food places ...      act and delexicalised response
"""

import re
from collections.abc import Mapping, Sequence

from tokenizers import Tokenizer

from chinwag.config.templates import PLACEHOLDER
from chinwag.skills.task.agenda import Update
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.moves import Move
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.wording import wishes

END = "\n"
ASK = "ask"
OUT_OF_SCOPE = "none"
TASKS_SHOWN = 3
CHAT_LINES = 2
CHAT_TOKENS = 28
BOT_TOKENS = 18
MESSAGE_TOKENS = 400
CODE = re.compile(r"\b(?=\w*\d)\w{6,}\b")  # references and phone numbers: long, and of no use


def plain(text: str) -> str:
    return " ".join(text.lower().replace("\u2019", "'").split())


def schema(labels: Mapping[str, Mapping[str, str]]) -> str:
    return "Tasks\n" + "".join(
        f" {task}: {' '.join(slots.values())}\n" for task, slots in labels.items()
    )


def tagged(message: str, catalogues: Mapping[str, Catalogue]) -> str:
    """Follows each name from a table with its task, so that no name need be known in advance."""
    tags = {
        mention.end: task
        for task, catalogue in catalogues.items()
        if (names := catalogue.lexicons.get(catalogue.task.key))
        for mention, _ in names.find(message)
    }
    for end in sorted(tags, reverse=True):
        message = f"{message[:end]} # {tags[end]}{message[end:]}"
    return message


def prompt(
    tokenizer: Tokenizer, tasks: Sequence[str], chat: Sequence[str], bot: str, message: str
) -> list[int]:
    """`message` is already `plain` and `tagged`."""

    def line(mark: str, text: str, most: int, end: str) -> list[int]:
        mark_ids, ids, end_ids = (tokenizer.encode(part).ids for part in (mark, f" {text}", end))
        return mark_ids + ids[-most:] + end_ids if text else []

    return [
        *line("", " ".join(tasks[-TASKS_SHOWN:]), CHAT_TOKENS, END),
        *(
            token
            for said in chat[-CHAT_LINES:]
            for token in line(" ~", plain(said), CHAT_TOKENS, END)
        ),
        *line(" >", CODE.sub("#", plain(bot)), BOT_TOKENS, END),
        *line("", message, MESSAGE_TOKENS, " =>"),
    ]


def state(updates: Sequence[Update], labels: Mapping[str, Mapping[str, str]]) -> str:
    parts = []
    for update in updates:
        parts.append(update.task)
        parts += [f"{labels[update.task][slot]} {value}," for slot, value in update.values.items()]
        parts += [f"{ASK} {detail}," for detail in update.asks]
        parts += update.cues
    return f" {' '.join(parts) or OUT_OF_SCOPE}{END}"


def result(plan: Plan) -> str:
    count, labels = len(plan.rows or ()), plan.catalogue.labels
    found = ("zero", "one", "few", "few")[count] if count < 4 else "many"
    return (
        f" {' '.join([found, *(labels[slot] for slot in wishes(plan.catalogue, plan.frame))])}{END}"
    )


def act(move: Move, catalogue: Catalogue) -> str:
    about = move.about if move.act == "inform" else [catalogue.labels[slot] for slot in move.about]
    return f" {' '.join([move.act, *about])}:"


def response(template: str) -> str:
    return " " + PLACEHOLDER.sub(r"$\1", template) + END


def template(written: str) -> str:
    """The inverse of `response`."""
    return re.sub(r"\$(\w+)", r"{\1}", re.sub(r"[][{}]", "?", written)).strip()
