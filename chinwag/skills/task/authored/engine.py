"""The authored engine: works out which task a message is for, from a few examples of each."""

import re
import threading
from dataclasses import replace

from chinwag.config.schema import Bot
from chinwag.models.intents import IN_SCOPE, SURE
from chinwag.models.reader import shipped_reader
from chinwag.records import Message
from chinwag.skills.answers import Answers
from chinwag.skills.examples import examples_of, intents_of
from chinwag.skills.task.agenda import BOOKING, ORDINALS, STARTS, Agenda, Frame, Update
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.details import asked_details, wanted_order
from chinwag.skills.task.authored.hearing import Heard, Hearing
from chinwag.skills.task.authored.placing import Placer
from chinwag.skills.task.authored.replies import Replies
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.kinds.base import CERTAIN
from chinwag.skills.task.memory import recalled
from chinwag.skills.task.words import stems

# GPT-2 knows the other cues itself.
BEYOND_GPT2 = {"restart", "keep", "change", "back", "why", "help", "person", "resume", "skip"}
SURE_OVER_GPT2 = 0.9
LONGEST_REPAIR = 12  # words
PLAINLY = 0.8
FOR_SMALL_TALK = {"help", "person", "thanks", "bye"}
LAST_QUESTION = re.compile(
    r"(?<=[.!?])\s+(?=\S)|(?:,|,? (?:and|also|btw|oh and))\s+"
    r"(?=(?:do|does|is|are|what|whats|when|where|how|can i|can you)\b)",
    re.IGNORECASE,
)
NOT_FOR_TASKS = Heard(is_sure=False)


class AuthoredEngine:
    name = "authored"

    def __init__(self, bot: Bot) -> None:
        self.catalogues, self._answers = bot.shared(catalogues), bot.shared(Answers)
        self._intents, self._examples = intents_of(bot), examples_of(bot)
        self._clues = {name: Clues(catalogue) for name, catalogue in self.catalogues.items()}
        self._tasks = [name for name, task in self.catalogues.items() if not task.is_neural]
        self._last = threading.local()  # several skills ask about one message
        shipped_reader()

    def hear(self, message: Message) -> Heard:
        if getattr(self._last, "message", None) is not message:
            agenda = recalled(message.conversation, self.catalogues)
            self._last.heard = self._with_a_question(message, agenda) or self._hear(message, agenda)
            self._last.message = message
        heard: Heard = self._last.heard
        return heard

    def _hear(self, message: Message, agenda: Agenda) -> Heard:
        hearing = Hearing(message, agenda.active, self._intents, self._examples)
        heard = self._decide(hearing, agenda)
        is_unmet = not (heard.is_sure or heard.updates) and heard.cue != "chat"
        if is_unmet and (quote := self._answers.quote(message.text)):
            heard = Heard(answer=quote)
        return replace(heard, is_sure=heard.is_sure and not hearing.is_urgent, why=hearing.why)

    def _with_a_question(self, message: Message, agenda: Agenda) -> Heard | None:
        """As in "12 please. Do you deliver?": both parts are dealt with."""
        parts = LAST_QUESTION.split(message.text, maxsplit=1) if self._answers else []
        frame = agenda.active
        spec = frame and self.catalogues[frame.task].slots.get(frame.asking or "")
        if len(parts) < 2 or (spec and spec.type == "text"):
            return None
        for question, rest in (parts[::-1], parts):
            if answer := self._hear(replace(message, text=question), agenda).answer:
                heard = self._hear(replace(message, text=rest), agenda)
                is_meant = any(update.values or STARTS in update.cues for update in heard.updates)
                return replace(heard, answer=answer) if is_meant and heard.is_sure else None
        return None

    def _decide(self, hearing: Hearing, agenda: Agenda) -> Heard:
        frame = agenda.active
        if agenda.choosing and (chosen := self._chosen(hearing, agenda.choosing)):
            return chosen
        if not frame:
            return self._between_tasks(hearing, agenda) if self._examples else NOT_FOR_TASKS
        if frame.task not in self._tasks:
            return self._beside_gpt2(hearing, frame)
        return self._within(hearing, frame, agenda)

    def _within(self, hearing: Hearing, frame: Frame, agenda: Agenda) -> Heard:
        replies = Replies(hearing, self._clues[frame.task], frame)
        if update := replies.plain():
            return Heard([update])
        update = replies.read()
        if self._turns_elsewhere(hearing, frame, update, replies.wants_text()):
            return self._requested(hearing, agenda)
        if hearing.cue in ("resume", "cancel", "change") and (
            other := self._named(hearing, agenda, frame)
        ):
            update = Replies(hearing, self._clues[other.task], other).read()
        if update:
            return Heard([update], is_sure=hearing.cue != "chat" or bool(update.values))
        if hearing.cue == "request" and frame.task in [guess.intent for guess in hearing.guesses]:
            return Heard([Update(frame.task, cues=["resume"])])
        return Heard(cue=hearing.cue, is_sure=False)

    def _turns_elsewhere(
        self, hearing: Hearing, frame: Frame, update: Update | None, wants_text: bool
    ) -> bool:
        """Whether the message is for another of the author's intents, and not the open task."""
        cue, asking = hearing.cue, hearing.chance("request", "question")
        is_own = update is not None and cue in ("answer", "change") and asking < 0.15
        if is_own and (wants_text or not update or update.cues != ["answer"]):
            return False
        if hearing.steers and cue not in (
            "person",
            "list",
            "status",
            "why",
            "help",
            "change",
            "resume",
        ):
            return False
        if not hearing.guesses or hearing.guesses[0].intent == frame.task:
            return False
        is_task = hearing.guesses[0].intent in self._tasks
        if wants_text and not hearing.steers:
            return hearing.chance("request" if is_task else "question") >= PLAINLY
        if update and update.asks and update.asks[0] in self.catalogues[frame.task].details:
            return hearing.guesses[0].fit > SURE + 0.1
        if hearing.steers:
            is_vague = cue in ("person", "status") or not (
                update and (update.about or update.values)
            )
            return (
                hearing.is_authors(cue)
                if cue == "person"
                else hearing.is_paraphrase and is_vague and cue != "help"
            )
        if update and update.values and cue != "question":
            return asking >= 0.5 and (is_task or hearing.is_paraphrase)
        return hearing.is_paraphrase or asking >= 0.4

    def _between_tasks(self, hearing: Hearing, agenda: Agenda) -> Heard:
        """The author's examples come first here, before repair and small talk."""
        last = next((f for f in reversed(agenda.frames) if f.task in self._tasks), None)
        if hearing.guesses and hearing.guesses[0].fit >= 1:
            return self._requested(hearing, agenda)
        is_other = hearing.steers or hearing.cue == "chat"
        is_undoing = hearing.cue in ("cancel", "change", "status")
        if last and not (is_undoing and hearing.is_authors(hearing.cue)):
            last = self._named(hearing, agenda, None) or last
            if update := self._afterthought(hearing, last):
                return Heard([update])
        if hearing.guesses and (
            not is_other
            or hearing.is_authors(hearing.cue)
            or (hearing.is_paraphrase and hearing.cue != "cancel" and hearing.chance("chat") < 0.97)
            or hearing.cue in ("list", "another", "pick", "why", "help", "resume")
            and len(hearing.text.split()) > 3
            and hearing.guesses[0].fit > 0.5
        ):
            return self._requested(hearing, agenda)
        if not is_other and (task := self._told_by_values(hearing)):
            return Heard([self._opening(task, hearing.text, hearing, agenda)])
        is_sure = hearing.steers and hearing.cue in ("cancel", "restart", "repeat", "status")
        is_sure = (is_sure and hearing.chance(hearing.cue) >= PLAINLY) or (
            agenda.expired and hearing.cue != "chat" and hearing.cue not in FOR_SMALL_TALK
        )
        return Heard(cue=hearing.cue, is_sure=bool(is_sure and self._tasks))

    def _afterthought(self, hearing: Hearing, frame: Frame) -> Update | None:
        """A correction, a cancellation or a question about a task that is finished."""
        is_fresh = (
            frame.finished_at is not None
            and hearing.message.conversation.turns - frame.finished_at < 3
        )
        is_elsewhere = hearing.is_paraphrase and hearing.guesses[0].intent != frame.task
        cues = {"cancel", "change"} | (
            {"answer", "question", "another", "list", "resume", *ORDINALS} if is_fresh else set()
        )
        if hearing.cue == "status" and not is_elsewhere:
            return Update(frame.task, asks=[BOOKING])
        if hearing.cue not in cues or (is_elsewhere and hearing.cue != "cancel"):
            return None
        update = Replies(hearing, self._clues[frame.task], frame).read()
        if hearing.cue in ("cancel", "change") or not update:
            return update
        if self.catalogues[frame.task].task.offer:
            return update if update.cues != ["answer"] else None
        return update if update.values and not hearing.guesses and hearing.cue == "answer" else None

    def _requested(self, hearing: Hearing, agenda: Agenda) -> Heard:
        intents = [guess.intent for guess in hearing.guesses]
        may_be_in_docs = not hearing.is_paraphrase and hearing.cue == "question"
        if may_be_in_docs and (quote := self._answers.quote(hearing.text)):
            return Heard(answer=quote)
        if len(intents) > 1 and (task := self._told_by_values(hearing, intents)):
            intents = [task]
        if len(intents) > 1:
            return Heard(choosing=intents)
        if intents[0] not in self._tasks:
            return Heard(answer=self._answers.questions[intents[0]].answer)
        return Heard([self._opening(intents[0], hearing.text, hearing, agenda)])

    def _opening(self, task: str, text: str, hearing: Hearing, agenda: Agenda) -> Update:
        catalogue, known = self.catalogues[task], agenda.find(task)
        if not catalogue.slots:
            return Update(task, cues=[STARTS])
        frame = known if known and known.stage != "done" else None
        reading = hearing.reading if text == hearing.text else shipped_reader().read("", text)
        placer = Placer(text, self._clues[task], frame, None, hearing.message.now)
        update = placer.read(reading, correcting=False, strays=True)
        update.cues.append(STARTS)
        if catalogue.task.offer:
            update.order = wanted_order(text, catalogue)
            if catalogue.key_slot in update.values and reading.cues["question"] >= 0.3:
                update.asks = asked_details(text, catalogue)
        return update

    def _chosen(self, hearing: Hearing, intents: list[str]) -> Heard | None:
        """The answer to "did you want to do this or that?"."""
        fits = {guess.intent: guess.fit for guess in self._intents.rank(hearing.text)}
        said = stems(hearing.text)
        words = {
            intent: stems(f"{intent} {self._examples[intent][-1]}")
            for intent in intents
            if intent in self._examples
        }
        named = [
            intent
            for intent, own in words.items()
            if said & own.difference(*(other for other in words.values() if other is not own))
        ]
        if len(named) != 1 and hearing.cue in ORDINALS:
            named = [intents[min(ORDINALS.index(hearing.cue), len(intents) - 1)]]
        if len(named) != 1 and not hearing.steers:
            named = [
                intent
                for intent in intents
                if fits.get(intent, 0) == max(fits.values()) >= IN_SCOPE
            ]
        if len(named) != 1:
            return Heard(choosing=intents) if hearing.cue in ("yes", "repeat") else None
        if named[0] not in self._tasks:
            return Heard(answer=self._answers.questions[named[0]].answer)
        asked = hearing.message.conversation.recent
        text = next((e.user for e in reversed(asked) if len(e.user.split()) > 2), asked[-1].user)
        update = self._opening(named[0], text, hearing, Agenda())
        update.values |= self._opening(named[0], hearing.text, hearing, Agenda()).values
        return Heard([update], text=f"{text} {hearing.text}")

    def _told_by_values(self, hearing: Hearing, among: list[str] | None = None) -> str | None:
        """The only task that has the most of the message's values among its choices."""
        counts = {}
        for task in self._tasks if among is None else [t for t in among if t in self._tasks]:
            catalogue = self.catalogues[task]
            if catalogue.lexicons or any(s.type == "pattern" for s in catalogue.slots.values()):
                spots = Placer(
                    hearing.text, self._clues[task], None, None, hearing.message.now
                ).typed
                counts[task] = sum(
                    catalogue.slots[spot.slot].type in ("choice", "pattern")
                    and spot.strength >= CERTAIN
                    and hearing.reading.is_value(spot.span) >= 0.5
                    for spot in spots
                )
        best = [task for task, count in counts.items() if count == max(counts.values()) > 0]
        if (
            among is None
            and len(best) == 1
            and counts[best[0]] == 1
            and len(hearing.text.split()) > 4
        ):
            fits = {guess.intent: guess.fit for guess in self._intents.rank(hearing.text)}
            return best[0] if fits.get(best[0], 0) >= IN_SCOPE * 0.6 else None
        return best[0] if len(best) == 1 else None

    def _named(self, hearing: Hearing, agenda: Agenda, active: Frame | None) -> Frame | None:
        """Another task that the message speaks of: "back to the cake", "cancel the delivery"."""
        said = stems(hearing.text)

        def overlap(frame: Frame | None) -> int:
            return (
                len(said & stems(f"{frame.task} {self._examples[frame.task][-1]}")) if frame else 0
            )

        others = [f for f in reversed(agenda.frames) if f is not active and f.task in self._tasks]
        best = max(others, key=overlap, default=None)
        return best if overlap(best) > overlap(active) else None

    def _beside_gpt2(self, hearing: Hearing, frame: Frame) -> Heard:
        """Repairs, and the author's own intents, in the middle of one of GPT-2's tasks."""
        text, clues = hearing.text, self._clues[frame.task]
        if hearing.is_paraphrase and hearing.chance("request", "question") >= 0.5:
            return self._requested(hearing, Agenda())
        if len(text.split()) > LONGEST_REPAIR or re.search(r"\d", text):
            return NOT_FOR_TASKS
        cue = hearing.cue
        is_repair = cue in BEYOND_GPT2 and hearing.chance(cue) >= SURE_OVER_GPT2
        if (
            not is_repair
            or hearing.reading.spans()
            or (cue == "skip" and frame.asking not in clues.catalogue.extras)
        ):
            return NOT_FOR_TASKS
        if Placer(text, clues, frame, None, hearing.message.now).typed:
            return NOT_FOR_TASKS
        about = clues.named_in(text)[:1] if cue in ("change", "why") else []
        return Heard([Update(frame.task, cues=[cue], about=about)])
