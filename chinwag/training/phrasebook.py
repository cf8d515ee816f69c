"""Fills the model-written phrasings with values, giving a message and what it means."""

import random
import re
from dataclasses import dataclass, field

from chinwag.config.schema import Bot
from chinwag.knowledge.tables import Table
from chinwag.training.corpora import written
from chinwag.training.noise import careless, misspell

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
SYLLABLES = re.findall("...", "barkelmonvistorzanlupfengriosadulmarpikwentholcasribnoa")


@dataclass
class Phrase:
    """`values` are as the model should write them: the user's words, `any`, or `@task`."""

    text: str
    values: dict[str, str] = field(default_factory=dict)
    asks: list[str] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)
    dropped: dict[str, list[str]] = field(default_factory=dict)


class Phrasebook:
    def __init__(self, bot: Bot, rng: random.Random) -> None:
        self.bot, self.rng = bot, rng
        self.phrases, self.cues = written("task_phrases"), written("cue_phrases")
        self.hints, self.extras = written("hints"), written("stray_values")
        self.tables = {
            name: Table(task.table, task.key) for name, task in bot.tasks.items() if task.table
        }

    def say(self, task: str, line: str, hurried: bool = False) -> Phrase:
        """`line` is "text with {slot} or a rejected {~slot} | slot=value ?detail !cue"."""
        template, _, labels = line.partition(" | ")
        phrase = Phrase("")

        def insert(found: re.Match[str]) -> str:
            if not found[2]:  # a label may quote these words, and then they must stay as they are
                return (
                    careless(found[0], self.rng) if hurried and "=the" not in labels else found[0]
                )
            words, meaning = self.value(task, found[2])
            if found[1]:
                phrase.dropped.setdefault(found[2], []).append(meaning)
            else:
                phrase.values[found[2]] = meaning
            return words

        phrase.text = re.sub(r"\{(~?)(\w+)\}|[^{]+", insert, template)
        for label in labels.split():
            if label[0] in "?!":
                (phrase.asks if label[0] == "?" else phrase.cues).append(label[1:])
            else:
                slot, value = label.split("=")
                phrase.values[slot] = value.replace("_", " ")
        return phrase

    def value(self, task: str, name: str) -> tuple[str, str]:
        """Words for a random value of the slot, and what the model should write for them."""
        slot, rng = self.bot.tasks[task].slots[name], self.rng
        if slot.type == "choice" and name != "name":
            return self._choice(task, name)
        if slot.type == "number":
            number = (
                rng.randint(2, 5)
                if name == "stars"
                else rng.choice([*range(1, 9)] * 6 + [*range(9, 45, 3), 10, 11])
            )
            words = NUMBER_WORDS[number] if number < 13 and rng.random() < 0.35 else str(number)
        elif slot.type == "date":
            words = self._date()
        elif slot.type == "time":
            words = self._time()
        else:
            words = self._place(task)
        return words, words

    def _choice(self, task: str, name: str) -> tuple[str, str]:
        slot, rng = self.bot.tasks[task].slots[name], self.rng
        if not slot.values and rng.random() < 0.1:  # something the table lacks
            stray = rng.choice(self.extras.get(name) or [*self.extras["towns"], self._made_up()])
            return stray, stray
        value = rng.choice(self.tables[task].rows)[name]
        others = (slot.values or slot.synonyms).get(value)
        words = rng.choice(others) if others and rng.random() < 0.2 else value.lower()
        return (misspell(words, rng) if rng.random() < 0.08 else words), value.lower()

    def _place(self, task: str) -> str:
        rng = self.rng
        if task == "taxi" and rng.random() < 0.4:
            return str(rng.choice(self.extras["places"]))
        if rng.random() < 0.15:
            return rng.choice(["the {}", "{} house", "{}", "casa {}"]).format(self._made_up())
        table = self.tables[
            rng.choice(["restaurant", "hotel", "attraction"]) if task == "taxi" else task
        ]
        name = rng.choice(table.rows)["name"].lower()
        name = name.removeprefix("the ") if rng.random() < 0.4 else name
        return " ".join(
            misspell(word, rng) if rng.random() < 0.05 else word for word in name.split()
        )

    def _made_up(self) -> str:
        return "".join(self.rng.sample(SYLLABLES, self.rng.randint(2, 3)))

    def _date(self) -> str:
        rng = self.rng
        day, number = rng.choice(DAYS), rng.randint(4, 20)
        month = rng.choice(["jan", "february", "march", "may", "june", "aug", "october", "dec"])
        common = [day, day, day, "tomorrow", "tomorrow", "today", "tonight", f"next {day}"]
        rare = [
            *(f"this {day}", day[:3], misspell(day, rng), "tmrw", "tomorow", "this evening"),
            *(
                f"{number} {month}",
                f"{month} {number}",
                f"the {number}th",
                f"{number}th of {month}",
            ),
            *("day after tomorrow", f"in {number} days", f"{number + 9}/{number % 12 + 1}"),
            *("yesterday", f"2027-03-{number + 6}", f"{day} {number}th {month}"),
        ]
        return rng.choice(common if rng.random() < 0.7 else rare)

    def _time(self) -> str:
        rng = self.rng
        hour, minute = (
            rng.choice([*range(1, 13), 6, 7, 7, 8, 8]),
            rng.choice(["00", "15", "30", "30", "45"]),
        )
        word, half = NUMBER_WORDS[hour], rng.choice(["am", "pm", "pm", "pm"])
        common = [
            f"{hour}{half}",
            f"{hour}{half}",
            f"{hour}:{minute}",
            f"{hour % 12 + 12}:{minute}",
            f"{hour}",
        ]
        rare = [
            *(f"{hour} {half}", f"{hour}.{minute}", f"{hour}:{minute}{half}", word, "noon"),
            *(f"half {word}", f"half past {word}", f"half {hour}", f"quarter to {word}", "midday"),
            *(f"quarter past {hour}", f"{word} thirty", f"{word} o'clock", f"{hour}{minute}{half}"),
            f"{hour} in the {rng.choice(['morning', 'evening'])}",
        ]
        return rng.choice(common if rng.random() < 0.6 else rare)
