"""A simulated visitor talks to the real policy, so that training sees the bot's own turns."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from chinwag.agent.blending import resuming
from chinwag.config.schema import Bot
from chinwag.config.templates import fill, trimmed
from chinwag.skills.task import moves, policy, script
from chinwag.skills.task.agenda import BOOKING, NO_PREFERENCE, SAME_AS, UNLISTED, Agenda, Update
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.moves import Move
from chinwag.skills.task.plan import Plan
from chinwag.skills.task.values import Resolver
from chinwag.training.corpora import repository_entries, written
from chinwag.training.noise import careless
from chinwag.training.phrasebook import Phrase, Phrasebook

ASKING = {"reference": BOOKING, "unknown_detail": UNLISTED}
# How often the visitor does each thing, after each of the bot's acts.
ANYTIME = {"open": 5, "cancel": 2.5, "refine": 4, "repeat": 1, "stray": 2, "bye": 1}
HABITS: dict[str, dict[str, float]] = {
    "request": {"answer": 70, "change": 8, "ask": 4, "unsure": 2, "book": 2},
    "narrow": {"answer": 50, "any": 14, "list": 10, "pick": 7, "refine": 6, "book": 3},
    "offer": {"yes": 16, "no": 6, "book": 24, "ask": 22, "another": 10, "list": 5, "refine": 10,
              "unknown_detail": 6, "thanks": 3, "unsure": 2, "answer": 4},
    "confirm": {"yes": 40, "no": 16, "unsure": 14, "change": 30, "ask": 5, "unknown_detail": 3,
                "cancel": 3, "thanks": 2, "another": 2},
    "list": {"first": 15, "second": 15, "third": 15, "name": 35, "pick": 4, "another": 4},
    "no_match": {"refine": 45, "answer": 25, "list": 4},
    "booked": {"open": 45, "thanks": 14, "bye": 10, "reference": 14, "ask": 10, "change": 6,
               "cancel": 5, "stray": 4},
}  # fmt: skip
LIKE = {
    "propose": "offer",
    "inform": "offer",
    "unknown": "offer",
    "decline": "confirm",
    "wait": "confirm",
    "no_more": "no_match",
}
LEAD_INS = {
    "yes but ": ["yes"],
    "yeah but ": ["yes"],
    "no ": ["no"],
    "no, ": ["no"],
    "ok but ": [],
    "wait ": [],
}


@dataclass(frozen=True)
class Lesson:
    """One turn as GPT-2 should read and write it. `reply` is (result, act, response)."""

    tasks: list[str]
    chat: list[str]
    bot: str
    message: str
    state: str
    reply: tuple[str, str, str] | None = None


class Simulator:
    def __init__(self, bot: Bot, rng: random.Random) -> None:
        self.rng = rng
        self.book, self.catalogues = Phrasebook(bot, rng), catalogues(bot)
        self.labels = {name: catalogue.labels for name, catalogue in self.catalogues.items()}
        self.entries, self.responses = repository_entries(), written("responses")
        self.strays = [line for domain in written("requests") for line in domain["requests"]]

    def dialogue(self) -> Iterator[Lesson]:
        rng, agenda = self.rng, Agenda()
        now = datetime(2027, 1, 4, 9) + timedelta(days=rng.randrange(7))
        reply, last = "", Move("start", "")
        for _ in range(12):
            tasks, chat = [frame.task for frame in agenda.frames], list[str]()
            task, phrase = self._next(agenda, last, chat)
            if not chat and rng.random() < (0.06 if reply else 0.2):
                chat = [
                    rng.choice(entry.after) for entry in rng.sample(self.entries, rng.randint(1, 2))
                ]
            if chat:
                reply = self._chat_reply(agenda)
            message = script.plain(self._with_aside(phrase.text))
            updates = [Update(task, phrase.values, phrase.asks, phrase.cues)] if task else []
            heard = (
                tasks,
                chat,
                reply,
                script.tagged(message, self.catalogues),
                script.state(updates, self.labels),
            )
            if not updates:
                yield Lesson(*heard)
                waiting = agenda.active and agenda.active.question
                reply = f"Sorry, I can't help with that. {waiting or ''}"
                continue
            plan = policy.decide(updates, Resolver(self.catalogues, agenda, message, now), reply)
            if plan.confirmed:
                yield Lesson(*heard)
                known = moves.facts(
                    plan.catalogue, plan.frame, plan.catalogue.row(plan.frame.focus)
                )
                reply = fill(plan.catalogue.task.reply or "", known | {"reference": "K7M2QX4B"})
                plan.frame.stage, plan.frame.receipt, last = "done", reply, Move("booked", "")
                continue
            chosen, template = self._teach(plan)
            if chosen and template:
                wishes = [
                    plan.catalogue.labels[slot] for slot in moves.wishes(plan.catalogue, plan.frame)
                ]
                result = script.result(len(plan.rows), wishes)
                yield Lesson(
                    *heard, (result, script.act(chosen, plan.catalogue), script.response(template))
                )
            else:
                yield Lesson(*heard)
            said = policy.say(
                plan, chosen, fill(template, chosen.facts) if chosen and template else None
            )
            reply, last = " ".join(text for _, text in said), said[-1][0]
            if last.act == "bye":
                return

    def _chat_reply(self, agenda: Agenda) -> str:
        text, waiting = self.rng.choice(self.entries).text, agenda.active
        return (
            resuming(text, waiting.task, waiting.question) if waiting and waiting.question else text
        )

    def _next(self, agenda: Agenda, last: Move, chat: list[str]) -> tuple[str | None, Phrase]:
        """A message that suits the moment. Adds to `chat` if the message points back to some."""
        rng = self.rng
        habits = HABITS.get(LIKE.get(last.act, last.act), HABITS["booked"])
        weights = ANYTIME | habits if agenda.frames else {"open": 92, "stray": 8}
        while True:
            (kind,) = rng.choices(list(weights), list(weights.values()))
            if kind == "stray":
                return None, Phrase(rng.choice(self.strays))
            task = rng.choice(list(self.catalogues)) if kind == "open" else agenda.frames[-1].task
            phrase = self._phrase(kind, task, agenda, last, chat)
            sources = (
                {value[1:] for value in phrase.values.values() if value[0] == SAME_AS}
                if phrase
                else set()
            )
            if phrase and all(agenda.find(source) for source in sources):
                return task, phrase

    def _phrase(
        self, kind: str, task: str, agenda: Agenda, last: Move, chat: list[str]
    ) -> Phrase | None:
        rng, phrases = self.rng, self.book.phrases[task]
        if kind in self.book.cues:
            text = rng.choice(self.book.cues[kind])
            text = careless(text, rng) if rng.random() < 0.2 else text
            if kind == "any":
                return Phrase(text, {last.about[0]: NO_PREFERENCE})
            return (
                Phrase(text, asks=[ASKING[kind]]) if kind in ASKING else Phrase(text, cues=[kind])
            )
        if kind == "name":
            return self._from_list(task, agenda)
        if kind == "open" and task in self.book.hints and rng.random() < 0.35:
            return self._hinted(task, chat)
        lines = phrases.get(kind)
        if kind == "answer":
            slot = last.about[0] if last.act in ("request", "narrow") else rng.choice(list(lines))
            lines = lines[slot] + lines[slot][:1] * (4 if last.about else 0)
        if not lines:
            return None
        phrase = self.book.say(task, rng.choice(lines), hurried=rng.random() < 0.25)
        if kind == "change" and last.act == "confirm" and rng.random() < 0.35:
            lead = rng.choice(list(LEAD_INS))
            phrase.text, phrase.cues = lead + phrase.text, LEAD_INS[lead] + phrase.cues
        return phrase

    def _from_list(self, task: str, agenda: Agenda) -> Phrase | None:
        name = self.rng.choice(agenda.frames[-1].listed).lower()
        words = name if self.rng.random() < 0.6 else max(name.split(), key=len)
        form = self.rng.choice(
            ["{}", "{}", "{} please", "let's go with {}", "i'll take {}", "{} sounds good"]
        )
        return Phrase(form.format(words), {"name": words}) if task != "train" else None

    def _hinted(self, task: str, chat: list[str]) -> Phrase:
        """A value implied by earlier chat, by a remark in the same message, or by a dish."""
        rng, hints = self.rng, self.book.hints[task]
        slot = "food" if task == "restaurant" else "type"
        value = rng.choice(list(hints[slot]))
        phrase = self.book.say(task, rng.choice(hints["refer"]))
        first, second = rng.sample(hints[slot][value], 2)
        way = rng.random()
        if way < 0.25 and "dishes" in hints:
            line = rng.choice(
                [
                    line
                    for line in self.book.phrases[task]["open"]
                    if "{food}" in line and "@" not in line
                ]
            )
            phrase = self.book.say(
                task,
                line.replace("{food} food", "{food}").replace(
                    "{food}", rng.choice(hints["dishes"][value])
                ),
            )
        elif way < 0.55:
            chat += [first] * (rng.random() < 0.6)
            phrase.text = f"{second}{rng.choice('.,')} {phrase.text}"
        else:
            chat += rng.choice(
                [
                    [first],
                    [first, second],
                    [first, rng.choice(self.entries).after[1]],
                    [rng.choice(self.entries).after[0], first],
                ]
            )
        phrase.values = {slot: value.replace("_", " ")} | phrase.values
        return phrase

    def _with_aside(self, text: str) -> str:
        if self.rng.random() > 0.08:
            return text
        aside = self.rng.choice(
            [entry for entry in self.rng.sample(self.entries, 30) if entry.tone != "neutral"]
        ).after[1]
        return self.rng.choice([f"{text}. {aside}", f"{text}, {aside}", f"{aside}. {text}"])

    def _teach(self, plan: Plan) -> tuple[Move | None, str | None]:
        """The act that a good concierge would pick, and the response to learn for it."""
        if not plan.choices:
            return None, None
        wished, lines = moves.wishes(plan.catalogue, plan.frame), self.responses[plan.frame.task]
        fussy = len(wished) > 2 and plan.frame.task != "train"
        move = plan.choices[-1 if fussy else 0]
        if move.act == "inform":
            sentences = [self.responses["inform"][ask][at > 0] for at, ask in enumerate(move.about)]
            return move, " ".join(sentences).replace("{name}", f"{{{plan.catalogue.task.key}}}")
        if move.act == "request":
            return move, lines["questions"][move.about[0]]
        if move.act not in ("narrow", "offer"):
            return move, None
        needs_and_texts = (line.rpartition(" | ")[::2] for line in lines[move.act])
        text = next(text for needs, text in needs_and_texts if {*needs.split()} <= wished.keys())
        if move.act == "offer":
            return move, text
        lead = trimmed(text, move.facts) if wished else lines["opener"]
        return move, f"{lead} {lines['questions'][move.about[0]]}"
