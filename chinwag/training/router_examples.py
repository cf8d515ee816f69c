"""What the router learns from.

Every kind of message is seen after every kind of context, and typed carelessly at the same rate,
so that neither the previous turn's mode nor a corpus's spelling habits can stand in for meaning.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from chinwag.agent.blending import resuming
from chinwag.config.loading import load_bot
from chinwag.config.phrasing import Phrases
from chinwag.training.corpora import dialogues, repository_entries, rows, user_turns, written
from chinwag.training.noise import careless
from chinwag.training.phrasebook import Phrasebook
from chinwag.training.tasks.simulated import Rehearsal, script_of, some_day, visit
from chinwag.training.tasks.visitor import Visitor

NO_INTENT = "none"
RECORDED_TASKS = {"multiwoz/train": 8_000, "sgd/train": 10_000}
RECORDED_CHAT = {
    "fusedchat/prepended_train": 5_500,
    "self-dialogue/dialogues": 600,
    "personachat/val": 500,
    "topical-chat/val-freq": 150,
}
SIMULATED = 9_500
PER_INTENT = 60
# Public intents that retrieval answers better than a fixed line could.
OPEN_CHAT = (
    "user_statement",
    "user_loves",
    "user_i_am",
    "bot_favorites",
    "bot_opinion_generic",
    "bot_can_you",
)
# Said to a bot in the middle of a task, these belong to the task.
ONLY_IN_CHAT = {"thanks", "bye", "acknowledge", "confused", "be_back", "advice"}
TONE_OF_INTENT = {
    **dict.fromkeys(("bad_news", "user_tired", "user_sad", "user_angry", "self_harm"), "bad"),
    **dict.fromkeys(("good_news", "user_happy"), "good"),
}
TONE_ONLY = {"bad_news", "good_news"}
# "Yes, that sounds good" is chat only where it stood. A remark of its own is chat anywhere.
ANSWERS = re.compile(
    r"\W*(ye|no|ok|oh|sure|thank|that|it|sounds|great|cool|me too"
    r"|i (think|guess|do|would|will|like|want))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Example:
    turns: list[str]
    mode: str
    intent: str | None = None
    tone: str | None = None


class Examples:
    def __init__(self, data: Path, rng: random.Random, most_simulated: int) -> None:
        self.data, self.rng = data, rng
        self.bot, self.responses = load_bot(), written("responses")
        self.script, self.visitor = script_of(self.bot), Visitor(Phrasebook(self.bot, rng), rng)
        self.domains, self.entries = written("requests"), repository_entries()
        self.recorded = {
            name: user_turns(dialogues(data, name)) for name in RECORDED_TASKS | RECORDED_CHAT
        }
        self.simulated = list(islice(self._simulated(), min(SIMULATED, max(most_simulated, 1))))
        self.questions = [pair for domain in self.domains for pair in domain["exchanges"]]

    def __iter__(self) -> Iterator[Example]:
        # An urgent intent overrides the mode, so the intent head must also learn from requests.
        tasks = (
            Example(turns, "task", NO_INTENT if len(turns[-1].split()) > 6 else None)
            for turns in self._tasks()
        )
        for example in chain(
            tasks, self._recorded_chat(), self._written_chat(), self._small_talk()
        ):
            *earlier, message = example.turns
            typed = careless(message, self.rng) if self.rng.random() < 0.3 else message
            yield replace(example, turns=[*earlier, typed])

    def _tasks(self) -> Iterator[list[str]]:
        rng = self.rng
        for name, count in RECORDED_TASKS.items():
            yield from self._some(name, count)
            for (opening,) in rng.choices(
                [turns for turns in self.recorded[name] if len(turns) == 1], k=count // 12
            ):
                yield [*self._chat_context(), opening]
        for domain in self.domains:
            yield from ([*self._any_context(), request] for request in domain["requests"] * 2)
            yield from (
                [*self._asking(question), answer] for question, answer in domain["exchanges"] * 2
            )
        toned = [entry for entry in self.entries if entry.tone != "neutral"]
        for *earlier, message in self.simulated:
            aside = rng.choice(rng.choice(toned).after)
            both = rng.choice(
                [f"{message}. {aside}", f"{message}. {aside}, by the way", f"{aside}. {message}"]
            )
            yield [*earlier, both if rng.random() < 0.15 and len(aside) < 50 else message]

    def _simulated(self) -> Iterator[list[str]]:
        while True:
            previous = ""
            stage = Rehearsal(self.script, some_day(self.rng), self.responses)
            for lesson in visit(stage, self.visitor):
                scene, message = lesson.scene, lesson.scene.message
                # A bare "yes" to a remark of the bot's would be chat.
                if (
                    not (scene.chat and scene.tasks)
                    or "Back to" in scene.bot
                    or "," in lesson.state
                ):
                    earlier = [(scene.chat or [previous])[-1], scene.bot] if scene.bot else []
                    yield [*earlier, message]
                previous = message

    def _recorded_chat(self) -> Iterator[Example]:
        for name, count in RECORDED_CHAT.items():
            for turns in self._some(name, count):
                intent = NO_INTENT if len(turns[-1].split()) > 7 else None
                yield Example(turns, "chat", intent)
                if self.rng.random() < (0.8 if len(turns) == 1 else 0.1) and _stands_alone(
                    turns[-1]
                ):
                    yield Example([*self._task_context(), turns[-1]], "chat", intent)

    def _written_chat(self) -> Iterator[Example]:
        rng, book = self.rng, self.visitor.book
        remarks: list[tuple[str, str | None]] = [
            (cue, entry.tone) for entry in self.entries for cue in entry.after if rng.random() < 0.7
        ]
        others = written("idioms") * 2 + [
            remark for domain in self.domains for remark in domain["chat"]
        ]
        for remark, tone in remarks + [(remark, None) for remark in others]:
            context = self._any_context() if _stands_alone(remark) else self._chat_context()
            # "Thanks" is among the cues too, and its intent is not for them to deny.
            yield Example(
                [*context, remark], "chat", NO_INTENT if len(remark.split()) > 3 else None, tone
            )
        hints = [
            *book.hints["restaurant"]["food"].values(),
            *book.hints["attraction"]["type"].values(),
        ]
        answers = [hint for group in hints for hint in group]
        answers += [
            said
            for cue in ("yes", "no", "unsure", "any")
            for said in book.cues[cue][:45]
            if "book" not in said
        ]
        answers += [answer for _, answer in self.questions if len(answer.split()) < 3]
        asking = [entry for entry in self.entries if entry.text.endswith("?")]
        answers = rng.sample(answers, len(answers) // 2)
        for answer, entry in zip(answers, rng.choices(asking, k=len(answers)), strict=True):
            yield Example([entry.after[0], entry.text, answer], "chat")

    def _small_talk(self) -> Iterator[Example]:
        rng = self.rng
        public = {
            row["intent"]: row["phrasings"] for row in rows(self.data, "personality-chat/intents")
        }
        open_chat = [phrase for name in OPEN_CHAT for phrase in public.get(name, [])]
        for phrase in rng.sample(open_chat, min(len(open_chat), 5 * PER_INTENT)):
            yield Example([*self._any_context(), phrase], "chat", NO_INTENT)
        for intent, group in written("small_talk_phrases").items():
            pool = [phrase for name in group["public"] for phrase in public.get(name, [])]
            count = PER_INTENT * (2 if intent in ("self_harm", "bot_life") else 1)
            for phrase in group["phrases"] * (2 if len(group["phrases"]) > 40 else 3) + rng.sample(
                pool, min(len(pool), count)
            ):
                context = self._chat_context() if intent in ONLY_IN_CHAT else self._any_context()
                label = NO_INTENT if intent in TONE_ONLY else intent
                yield Example([*context, phrase], "chat", label, TONE_OF_INTENT.get(intent))

    def _some(self, name: str, count: int) -> list[list[str]]:
        return self.rng.sample(self.recorded[name], min(count, len(self.recorded[name])))

    def _any_context(self) -> list[str]:
        return self._task_context() if self.rng.random() < 0.45 else self._chat_context()

    def _chat_context(self) -> list[str]:
        rng, entry = self.rng, self.rng.choice(self.entries)
        recorded = rng.choice(self.recorded["fusedchat/prepended_train"])[:-1]
        return rng.choice([[], recorded, [entry.after[0], entry.text]])

    def _task_context(self) -> list[str]:
        rng = self.rng
        if rng.random() < 0.15:
            return self._asking(rng.choice(self.questions)[0])
        return rng.choice(
            rng.choice([self.simulated, *map(self.recorded.__getitem__, RECORDED_TASKS)])
        )[:-1]

    def _asking(self, question: str) -> list[str]:
        """The bot's question, sometimes taken up again after a reply to chat."""
        rng, entry, domain = self.rng, self.rng.choice(self.entries), self.rng.choice(self.domains)
        if rng.random() < 0.25:
            return [
                entry.after[0],
                resuming(entry.text, domain["domain"], question, self.bot.shared(Phrases)),
            ]
        return [rng.choice(domain["requests"]), question]


def _stands_alone(remark: str) -> bool:
    return len(remark.split()) > 3 and not ANSWERS.match(remark)
