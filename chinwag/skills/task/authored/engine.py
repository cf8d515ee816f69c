"""The authored engine: is this message for the open task, for another, or for none?"""

import re
import threading
from dataclasses import replace
from typing import cast

from chinwag.config.schema import Bot
from chinwag.models.reader import shipped_reader
from chinwag.records import Message
from chinwag.skills.answers import Answers
from chinwag.skills.examples import examples_of, hints_of, intents_of
from chinwag.skills.task.agenda import ELSEWHERE, ORDINALS, Agenda, Frame, Update
from chinwag.skills.task.authored.afterthoughts import Afterthoughts
from chinwag.skills.task.authored.amendments import meant_for_the_last, of_an_older_one
from chinwag.skills.task.authored.browsing import ABOUT_IT
from chinwag.skills.task.authored.carrying import ALL_AGAIN, Carrying
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import (
    ASKS_IF_DONE,
    CLOSE,
    SURE_OF_CUE,
    Heard,
    Hearing,
)
from chinwag.skills.task.authored.openings import Openings
from chinwag.skills.task.authored.parts import Parts
from chinwag.skills.task.authored.replies import Replies
from chinwag.skills.task.authored.riders import Riders
from chinwag.skills.task.authored.steering import YES_OR_NO, repair_only
from chinwag.skills.task.authored.switching import (
    OLDER,
    means_the_open_one,
    named_instead,
    takes_its_place,
    was_mistaken,
)
from chinwag.skills.task.authored.weighing import Verdict, Weighing, other_words
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.memory import recalled
from chinwag.skills.task.words import content_words

SAMPLE = "2 of them on 3 March at 7pm, for an hour"
TASKS_WARMED = 20
FRESH_TURNS = 3
PLAIN_REPAIRS = {"yes", "no", "cancel", "restart", "skip", "back", "keep", "repeat", *ORDINALS}
ANSWERED_IDLY = {"cancel", "restart", "repeat", "status", "person"}
NEITHER = re.compile(r"(neither|none of (those|them))[,.!]? (?=\S+ \S)", re.IGNORECASE)
AS_WELL = re.compile(r"\b(again|as well|too)\b", re.IGNORECASE)
CLOSING = {"thanks", "bye", "yes", "no", "unsure"}
NOT_FOR_TASKS = Heard(is_sure=False)
SURELY_A_REPLY = Verdict({}, {"reply": 1})
UNLIKELY, MAY_ASK = 0.15, 0.3
SURE_OF_BUSINESS = 0.7
RIVALS_A_DETAIL = 0.65  # the fit of another intent, to a question that may be about a row
SHORT = 4  # words


class AuthoredEngine:
    name = "authored"

    def __init__(self, bot: Bot) -> None:
        self._describe = bot.describe
        self._catalogues, self._answers = bot.shared(catalogues), bot.shared(Answers)
        self._intents, self._examples = intents_of(bot), examples_of(bot)
        self._clues = {name: Clues(catalogue) for name, catalogue in self._catalogues.items()}
        self._own = {name: clues for name, clues in self._clues.items() if name in self._examples}
        self._afterthoughts = Afterthoughts(self._clues, self._own)
        self._openings = Openings(self._own, self._answers)
        self.weighing = Weighing(self._clues, self._examples, hints_of(bot))
        has_details = any(clues.catalogue.task.offer for clues in self._own.values())
        self._parts = Parts(self._hear, self._clues, bool(self._answers) or has_details)
        self._riders = Riders(self._hear, self._again, self._own, self._answers.questions)
        self._last = threading.local()  # several skills ask about one message
        if self._examples:
            self._warm_up()

    def _warm_up(self) -> None:
        """Loads, compiles and indexes now, and not in somebody's first turn."""
        shipped_reader().read("", SAMPLE)
        self._intents.rank(SAMPLE)
        for clues in list(self._own.values())[:TASKS_WARMED]:
            for kind in clues.catalogue.kinds.values():
                kind.find(SAMPLE, asked=True)
            clues.vectors  # noqa: B018

    def hear(self, message: Message) -> Heard:
        if getattr(self._last, "message", None) is not message:
            agenda = recalled(message.conversation, self._catalogues)
            whole = self._hear(message, agenda)
            self._last.heard = (
                whole
                if whole.is_final
                else self._riders.heard(message, agenda)
                or self._parts.heard(message, agenda, whole)
            )
            self._last.message = message
        return cast(Heard, self._last.heard)

    def hearing(self, message: Message, agenda: Agenda) -> Hearing:
        latest = self._afterthoughts.latest(agenda)
        age = message.conversation.turns - (latest.finished_at or 0) if latest else 0
        subject = agenda.active or (latest if age < FRESH_TURNS else None)
        topic = self._describe(subject.task) if subject else None
        if not agenda.active and self._answers.has_given(message.last_reply):
            topic = message.conversation.recent[-1].user  # for "and on Sundays?"
        frame, about = agenda.active, None
        if frame and frame.asking:
            catalogue = self._catalogues[frame.task]
            is_a_thing = catalogue.slots[frame.asking].type in ("choice", "bool")
            about = catalogue.labels[frame.asking] if is_a_thing else None
        return Hearing(message, frame, subject, topic, self._intents, self._examples, about)

    def reading(self, hearing: Hearing, agenda: Agenda) -> Update | None:
        """What the message would mean to the open task, or else to a finished one."""
        if frame := hearing.frame:
            return Replies(hearing, self._own[frame.task], frame).read()
        return self._afterthoughts.read(hearing, agenda)

    def _again(self, message: Message, source: Frame | None) -> Update | None:
        """ "The same on Friday". Only for a task that reads its details back."""
        if not (source and source.task in self._own and ALL_AGAIN.search(message.text)):
            return None
        hearing = self.hearing(message, Agenda())
        task = self._catalogues[source.task].task
        is_for_another = hearing.is_paraphrase and hearing.ranked[0].intent != source.task
        if task.offer or not task.confirm or is_for_another or hearing.is_cancelling:
            return None
        afresh = self.hearing(_alone(hearing.message, hearing.text), Agenda())
        (update,) = self._openings.begun(source.task, afresh, Agenda()).updates
        Carrying(self._own, Agenda(), hearing.text).everything(update, source)
        return update

    def _hear(self, message: Message, agenda: Agenda) -> Heard:
        if agenda.choosing and (neither := NEITHER.match(message.text)):
            rest = message.text[neither.end() :]
            rest = f"no, {rest}" if agenda.active and agenda.active.is_unbidden else rest
            return self._hear(_alone(message, rest), agenda.model_copy(update={"choosing": []}))
        hearing = self.hearing(message, agenda)
        heard = (
            self._openings.chosen(hearing, agenda)
            or self._afterthoughts.restored(hearing, agenda)
            or self._decide(hearing, agenda)
        )
        for update in heard.updates[-1:]:
            self._add_what_it_points_at(update, hearing, agenda)
        is_remark = heard.cue == "chat" and hearing.chance("question") < MAY_ASK
        is_unmet = not (heard.is_sure or heard.updates or is_remark)
        if is_unmet and (quote := self._answers.quote(message.text)):
            heard = Heard(answer=quote)
        heard = self._openings.with_urgent(hearing, heard)
        is_request = heard.is_request or heard.is_final
        # To "Is anyone in danger?", the author expects an alarming answer.
        is_yes_or_no = any({"yes", "no"} & {*one.values.values()} for one in heard.updates)
        # And one who has had the alarm's answer and says the same again means it as their text.
        was_answered = [said.mode for said in message.conversation.recent[-1:]] == ["chat"]
        is_insisted_on = was_answered and hearing.is_repeated and bool(heard.updates)
        is_sure = heard.is_sure and (is_yes_or_no or is_insisted_on or not hearing.is_urgent)
        heard = replace(heard, is_sure=is_sure, is_request=is_request, is_remark=hearing.is_remark)
        return replace(heard, fits=hearing.fits, why=hearing.why)

    def _add_what_it_points_at(self, update: Update, hearing: Hearing, agenda: Agenda) -> None:
        message, subject = hearing.message, hearing.subject
        slots = self._catalogues[update.task].slots
        texts = [words for slot, words in update.values.items() if slots[slot].type == "text"]
        if update.task in self._own and message.text not in texts:
            carrying = Carrying(self._own, agenda, message.text)
            carrying.named(update)
            carrying.issued(update)
            if subject and subject.task in self._own and subject.task != update.task:
                carrying.just_spoken_of(update, subject)
            if not agenda.active and self._answers.has_given(message.last_reply):
                carrying.asked_about(update, message.conversation.recent[-1].user)

    def _decide(self, hearing: Hearing, agenda: Agenda) -> Heard:
        if not (frame := agenda.active):
            has_work = self._examples or agenda.expired
            return self._between_tasks(hearing, agenda) if has_work else NOT_FOR_TASKS
        if frame.task in self._own:
            return self._within(hearing, frame, agenda)
        if hearing.guess and hearing.is_paraphrase and hearing.chance("request", "question") >= 0.5:
            return self._openings.begun(hearing.guess.intent, hearing, agenda)
        update = repair_only(hearing, self._clues[frame.task], frame)  # GPT-2 reads the rest
        return Heard([update]) if update else NOT_FOR_TASKS

    def _within(self, hearing: Hearing, frame: Frame, agenda: Agenda) -> Heard:
        replies = Replies(hearing, self._own[frame.task], frame)
        if update := meant_for_the_last(hearing, frame, replies.clues):
            return Heard([Update(frame.task, cues=["cancel"]), update])
        if update := Carrying(self._own, agenda, hearing.text).answer(frame) or replies.plain():
            return Heard([replies.in_context(update)])
        is_its_task = frame.amending or frame.previous
        if is_its_task and (older := of_an_older_one(hearing, agenda, self._own)):
            return Heard([older])
        update = replies.read()
        if not (update and update.has_values) and (
            more := self._afterthoughts.of_the_look_up(hearing, agenda)
        ):
            return Heard([more])
        leaving = [Update(frame.task, cues=["cancel"])] * hearing.begins_by_giving_up
        verdict = SURELY_A_REPLY
        if not _is_surely_a_reply(hearing, replies, update):
            verdict = self.weighing.verdict(hearing, update)
        is_text = replies.wants_text and hearing.chance("answer") >= 0.3
        heard = self._openings.requested(hearing, agenda, verdict)
        if switched := self._in_place_of(replies, heard, agenda):
            return switched
        # Free text outweighs a guess, and `with_urgent` adds any emergency's answer to it.
        if heard and not (is_text and (heard.is_final or heard.choosing)):
            return replace(heard, updates=leaving + heard.updates) if heard.updates else heard
        if leaving and not (update and update.has_values):
            return Heard(leaving)
        if hearing.cue in ("resume", "cancel", "change") and (
            other := self._afterthoughts.named(hearing, agenda)
        ):
            update = Replies(hearing, self._own[other.task], other).read()
        if hearing.cue == "request" and not update and hearing.fit(frame.task) >= CLOSE:
            return Heard([Update(frame.task, cues=["resume"])])
        is_a_wish = update and (update.values or update.order) and replies.catalogue.task.offer
        is_own = is_text or (update and update.asks) or (is_a_wish and hearing.cue != "chat")
        is_astray = verdict.kinds["reply"] < UNLIKELY and not is_own
        if update and not is_astray:
            is_sure = verdict.kind == "reply" or bool(update.values)
            return Heard([replies.in_context(update)], is_sure=is_sure)
        return _unmet(hearing, verdict)

    def _in_place_of(self, replies: Replies, heard: Heard | None, agenda: Agenda) -> Heard | None:
        """For a message that drops the open task. `heard` is whatever else it asks for."""
        hearing, frame = replies.hearing, replies.frame
        leaving = Update(frame.task, cues=["cancel"])
        request = heard.updates[-1] if heard and heard.updates else None
        is_mistaken = was_mistaken(hearing, replies)
        if is_mistaken and not request and (task := named_instead(hearing, frame, self._own)):
            request = Update(task)
        if request and means_the_open_one(hearing, frame, request, self._clues[request.task]):
            return Heard([leaving])
        if is_mistaken and request and request.task != frame.task:
            return self._as_was_meant(request.task, hearing, frame, agenda)
        if is_mistaken and frame.is_unbidden and heard and heard.answer and not request:
            return replace(heard, updates=[leaving])  # "no, I only asked whether..."
        if is_mistaken and hearing.cue == "person":
            return Heard([replace(leaving, cues=["cancel", "person"])])
        if heard and request and request.task != frame.task:
            Carrying(self._own, agenda, hearing.text).reference(request, frame)
            if takes_its_place(hearing.text, self._clues[frame.task], self._clues[request.task]):
                request.is_guess = True
                return replace(heard, updates=[leaving, *heard.updates])
        return None

    def _as_was_meant(self, task: str, hearing: Hearing, wrong: Frame, agenda: Agenda) -> Heard:
        """Begins `task` with what the user gave for the wrong one."""
        leaving, conversation = Update(wrong.task, cues=["cancel"]), hearing.message.conversation
        if (done := agenda.find(task)) and done.finished_at == conversation.turns:
            return Heard([leaving])  # "no, just the cabin"
        asked_for = [said.user for said in conversation.recent[-1:]]
        heard = self._openings.begun(task, hearing, agenda, *asked_for)
        Carrying(self._own, agenda, hearing.text).codes(heard.updates[-1], wrong)
        return replace(heard, updates=[leaving, *heard.updates])

    def _between_tasks(self, hearing: Hearing, agenda: Agenda) -> Heard:
        """The author's examples come first here, before repair and small talk."""
        if (guess := hearing.guess) and guess.fit >= 1:
            return self._openings.begun(guess.intent, hearing, agenda)
        is_new = not hearing.is_correcting or AS_WELL.search(hearing.text)
        if is_new and (update := self._again(hearing.message, self._afterthoughts.latest(agenda))):
            return Heard([update])
        update = self._afterthoughts.read(hearing, agenda)
        if not update and ASKS_IF_DONE.fullmatch(hearing.text) and agenda.outcomes():
            return Heard(cue="status")
        is_closing = hearing.cue in CLOSING and hearing.chance("request", "question") < UNLIKELY
        is_closing &= not any(best.fit >= CLOSE for best in hearing.ranked[:1])
        may_ask = self._examples and not is_closing
        verdict = self.weighing.verdict(hearing, update) if may_ask else SURELY_A_REPLY
        if update and (
            verdict.kinds["reply"] >= 0.3 or self._afterthoughts.is_own_affair(hearing, update)
        ):
            return Heard([update])
        heard = self._openings.requested(hearing, agenda, verdict)
        if not (heard and heard.updates):
            heard = self._openings.referred_to(hearing) or heard
        if heard:
            return heard
        heard = _unmet(hearing, verdict)
        is_of_the_past = self._own and OLDER.search(hearing.text) and not agenda.outcomes()
        if is_of_the_past and hearing.is_cancelling and "cancel" in hearing.text.lower():
            return Heard(cue=ELSEWHERE)
        is_idle = heard.cue in ANSWERED_IDLY and hearing.is_clear and bool(self._own)
        is_late = agenda.expired and heard.cue not in ("chat", "help", "person", "thanks", "bye")
        is_for_gpt2 = heard.cue in ("request", "question") and not self._own
        return replace(heard, is_sure=is_idle or (is_late and not is_for_gpt2))


def _alone(message: Message, text: str) -> Message:
    """`text`, to be read without the bot's last words."""
    afresh = message.conversation.model_copy(update={"recent": []})
    return replace(message, text=text, conversation=afresh)


def _is_surely_a_reply(hearing: Hearing, replies: Replies, update: Update | None) -> bool:
    """Then it is not weighed against the author's intents, which spares a model's pass."""
    if not update:
        return False
    if (replies.may_be_a_name() and update.values) or ASKS_IF_DONE.fullmatch(hearing.text):
        return True
    is_short = len(hearing.text.split()) <= SHORT
    if replies.kind == "bool" and is_short and YES_OR_NO.match(hearing.text) and update.values:
        return True
    if update.order and (ABOUT_IT.search(hearing.text) or len(content_words(hearing.text)) <= 2):
        return True
    if replies.wants_text and not (hearing.steers or hearing.is_correcting):
        is_any_subject = replies.catalogue.kinds[replies.asked or ""].is_about(r"about(?=\?)")
        if is_any_subject:  # "What is it about?" may well be answered with another task's words
            return True
    if replies.wants_text and not hearing.steers and hearing.chance("answer") >= SURE_OF_CUE:
        return True
    if update.asks and update.asks[0] in replies.catalogue.details:
        is_its_subject = ABOUT_IT.search(" ".join(hearing.text.split()[: 2 * SHORT]))
        rivals = (one.fit for one in hearing.ranked if one.intent != update.task)
        return bool(update.values or is_its_subject) or max(rivals, default=0) < RIVALS_A_DETAIL
    if update.has_values:
        is_bare = len(other_words(hearing.text, update)) <= 2
        is_a_wish = not update.values.keys().isdisjoint(replies.catalogue.filters)
        return is_bare and (is_a_wish or hearing.chance("answer", "change") >= 0.9)
    return hearing.cue in PLAIN_REPAIRS and hearing.is_clear and is_short


def _unmet(hearing: Hearing, verdict: Verdict) -> Heard:
    """For a message that no task and no answer of the author's takes."""
    is_business = verdict.kinds.get("request", 0) + verdict.kinds.get("question", 0)
    is_business += sum(verdict.intents.values())
    cue = hearing.cue if verdict.kind == "reply" or hearing.is_cancelling else verdict.kind
    cue = "question" if cue == "answer" and hearing.frame else cue
    return Heard(cue=cue, is_sure=False, is_request=is_business >= SURE_OF_BUSINESS)
