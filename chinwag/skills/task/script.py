"""The text that GPT-2 reads and writes. Training and inference both build it here.

restaurant (find a restaurant): food, area, people      the schema, a line a task
hotel, restaurant ? area                                tasks so far, and the slot asked for
~ we ate our way round naples                           chat since the last task turn
> what did you like best?                               the bot's last words
somewhere like that in the centre #? =>                 the message, its known values marked
restaurant: centre = area, italian = food,              state: what the message changes
few food area                                           the table's result and the wishes used
narrow price: There are $count $food places ...         act and delexicalised response

A value comes before its slot, so that finding one takes no knowledge of the task, and only the
slots that could hold it compete. In place of a state it may write `none`, or `<ODD>` and a reply.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

from chinwag.config.templates import PLACEHOLDER
from chinwag.skills.task.agenda import NO_PREFERENCE, SAME_AS, Agenda, Update
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.moves import Move
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.wording import wishes

END = "\n"
ASK = "?"
NEXT_TASK = "|"
WHOLE_MESSAGE = "*"
TURNED_DOWN = "not"
OUT_OF_SCOPE = "none"
CHAT = "<ODD>"
TASKS_SHOWN = 3
CHAT_LINES = 2
CHAT_TOKENS = 28
BOT_TOKENS, QUESTION_TOKENS = 18, 10
MESSAGE_TOKENS = 200
CODE = re.compile(r"\b(?=\w*\d)\w{6,}\b")  # references and phone numbers: long, and of no use
EDGE = r"""\s.,;:!?"“”()=*|#"""
WORD = re.compile(rf"[^{EDGE}](?:\S*[^{EDGE}])?")


@dataclass(frozen=True)
class Scene:
    """All that GPT-2 is told of one turn. `tasks` has the latest last, and `asked` is its slot."""

    message: str
    bot: str = ""
    tasks: Sequence[str] = ()
    asked: str | None = None
    chat: Sequence[str] = ()


class Script:
    """For one set of tasks."""

    def __init__(self, catalogues: Mapping[str, Catalogue]) -> None:
        self.catalogues = catalogues
        self.names = _distinct({name: name for name in catalogues})
        self.labels = {name: _distinct(task.labels) for name, task in catalogues.items()}
        self.lines = {name: self._line(name) for name in catalogues}
        self.schema = "Tasks\n" + "".join(self.lines.values())

    def prompt(self, tokenizer: Tokenizer, scene: Scene) -> list[int]:
        def line(mark: str, text: str, most: int, end: str = END) -> list[int]:
            start, ids, stop = (tokenizer.encode(part).ids for part in (mark, f" {text}", end))
            return start + ids[-most:] + stop if text else []

        tasks = ", ".join(self.names[task] for task in scene.tasks[-TASKS_SHOWN:])
        tasks += f" {ASK} {self._slot(scene.tasks[-1], scene.asked)}" if scene.asked else ""
        chat = [line(" ~", plain(said), CHAT_TOKENS) for said in scene.chat[-CHAT_LINES:]]
        bot = CODE.sub("#", plain(scene.bot))
        return [
            *line("", tasks, CHAT_TOKENS),
            *(token for said in chat for token in said),
            *line(" >", bot, QUESTION_TOKENS if scene.asked else BOT_TOKENS),
            *line("", self._marked(plain(scene.message)), MESSAGE_TOKENS, " =>"),
        ]

    def state(self, updates: Sequence[Update], message: str) -> str:
        parts = [self._state_of(update, spelt(message)) for update in updates]
        return f" {f' {NEXT_TASK} '.join(parts) or OUT_OF_SCOPE}{END}"

    def _state_of(self, update: Update, message: str) -> str:
        """Values in the order that they are said. An implied one follows the one before it."""
        labels, catalogue = self.labels[update.task], self.catalogues[update.task]
        given = [(slot, words, "") for slot in update.values for words in update.words_for(slot)]
        given += [(s, w, f"{TURNED_DOWN} ") for s, some in update.dropped.items() for w in some]
        values, place = [], 0
        for slot, meant, way in given:
            words = _as_written(meant, message, catalogue, slot)
            said = re.search(rf"(?<!\w){re.escape(words)}(?![a-z]{{3}}|\d)", message)
            place = said.start() if said and words not in ("yes", "no") else place
            values.append((place, f"{words} = {way}{labels[slot]}"))
        items = [item for _, item in sorted(values, key=lambda value: value[0])]
        items += [f"{ASK} {spoken(detail)}" for detail in update.asks] + update.cues
        return f"{self.names[update.task]}:" + "".join(f" {item}," for item in items)

    def _line(self, task: str) -> str:
        name, description = self.names[task], plain(self.catalogues[task].bot.describe(task))
        title = name if description == name else f"{name} ({description})"
        return f" {title}: {', '.join(self._slot(task, slot) for slot in self.labels[task])}\n"

    def _slot(self, task: str, slot: str) -> str:
        is_text = self.catalogues[task].slots[slot].type == "text"
        return self.labels[task][slot] + f" {WHOLE_MESSAGE}" * is_text

    def _marked(self, message: str) -> str:
        """Follows each choice with "#", and a row's name with its task too, so that neither need
        be known in advance."""
        marks: dict[int, str] = {}
        for task, catalogue in self.catalogues.items():
            for slot, lexicon in catalogue.lexicons.items():
                for mention, value in lexicon.find(message):
                    if slot == catalogue.key_slot:
                        marks[mention.end] = f" # {self.names[task]}"
                    elif value not in ("yes", "no"):
                        marks.setdefault(mention.end, " #")
        for end in sorted(marks, reverse=True):
            message = message[:end] + marks[end] + message[end:]
        return message


def scene_of(agenda: Agenda, text: Script, message: str, bot: str, chat: Sequence[str]) -> Scene:
    frames = [frame for frame in agenda.frames if frame.task in text.names]
    is_open = frames and frames[-1].stage != "done" and bot.endswith(frames[-1].question or "\0")
    asked = frames[-1].asking if is_open else None
    return Scene(message, bot, [frame.task for frame in frames], asked, chat)


def plain(text: str) -> str:
    return " ".join(text.lower().replace("\u2019", "'").split())


def spelt(words: str) -> str:
    """A value as GPT-2 writes it."""
    return " ".join(WORD.findall(plain(words)))


def spoken(name: str) -> str:
    return spelt(re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name))


def chat(reply: str) -> str:
    return f" {CHAT} {' '.join(reply.split())}{END}"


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


def _distinct(labels: Mapping[str, str]) -> dict[str, str]:
    said = [spoken(label) for label in labels.values()]
    return {
        name: words if words and said.count(words) == 1 else f"{words} {number}".strip()
        for number, (name, words) in enumerate(zip(labels, said, strict=True), 1)
    }


def _as_written(meant: str, message: str, catalogue: Catalogue, slot: str) -> str:
    """A choice in the user's own words, if they have any that its slot knows."""
    if meant == NO_PREFERENCE or meant.startswith(SAME_AS):
        return spelt(meant)
    if catalogue.slots[slot].type == "text" and spelt(meant) == message:
        return WHOLE_MESSAGE
    is_unsaid = slot in catalogue.lexicons and f" {spelt(meant)} " not in f" {message} "
    found = catalogue.lexicons[slot].find(message) if is_unsaid else ()
    return spelt(next((at.words for at, value in found if spelt(value) == spelt(meant)), meant))
