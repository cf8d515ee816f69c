"""Which of the author's intents a request is for, and the values that come with it."""

import re
from collections.abc import Mapping
from dataclasses import replace

from chinwag.models.reader import shipped_reader
from chinwag.skills.answers import Answers
from chinwag.skills.task.agenda import ELSEWHERE, ORDINALS, STARTS, Agenda, Update
from chinwag.skills.task.authored.browsing import add_unknown_row
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.details import asked_details, wanted_order
from chinwag.skills.task.authored.free_text import with_its_story
from chinwag.skills.task.authored.hearing import CLOSE, OPENS_WITH_NO, Heard, Hearing
from chinwag.skills.task.authored.placing import Placer
from chinwag.skills.task.authored.spotting import typed_spots
from chinwag.skills.task.authored.steering import APPROVES
from chinwag.skills.task.authored.weighing import Verdict, other_words
from chinwag.skills.task.words import stems

# Of the chance that the message is for any intent: to take it up, and to ask whether it is.
LIKELY, POSSIBLE = 0.5, 0.2
NOT_JUST_CHAT = 0.33  # and to ask after what sounds like a remark
BEYOND_DOUBT = 0.8  # below it, the reply says which task it has taken up
FAR = 0.35  # a fit too poor to run an action on
RIVAL = 0.5  # a runner-up with this share of the best one's chance is too close to call
MAY_BE_URGENT, SURELY_URGENT = 0.47, 0.7
PLAINLY_ANOTHER = 0.25  # how much better another answer must fit, to be given without it
UNDOES = re.compile(r"cancel|withdraw|stop|\bend\b|clos|notice|leav|return|refund", re.I)
MOVING = r"\b(move|resched\w+|rearrange|postpone|change|rebook)\b"
SIGNS_OFF = re.compile(
    r"(\w+,? )?(thanks|thank you|cheers|ta)\W+(i'?ll |see you |be )[^.?]*\W*$", re.I
)
TAKES_IT = re.compile(
    r"(\S+ ){0,4}((book|order|reserve|take|have) (it|that|one|that one)( then| please)*\W*"
    r"|book (me|us) in\b.*)",
    re.IGNORECASE,
)
UNRIVALLED = 0.04  # how much further from its examples an emergency may be, if nothing else fits
MOST_ASKINGS = 3
BRIEF = 4  # words


class Openings:
    def __init__(self, tasks: Mapping[str, Clues], answers: Answers) -> None:
        self._tasks, self._answers = tasks, answers

    def requested(self, hearing: Hearing, agenda: Agenda, verdict: Verdict) -> Heard | None:
        """None if the message is unlikely to be for any of them."""
        most, total = max(verdict.intents.values(), default=0), sum(verdict.intents.values())
        close = [name for name, chance in verdict.intents.items() if chance >= RIVAL * most][:3]
        is_for_a_task = total >= LIKELY and close[0] in self._tasks
        is_for_a_task = is_for_a_task and (hearing.fit(close[0]) >= CLOSE or not hearing.is_clear)
        is_question = "question" in (verdict.kind, hearing.cue) and not is_for_a_task
        if (
            is_question
            and not hearing.is_paraphrase
            and (quote := self._answers.quote(hearing.text))
        ):
            return Heard(answer=quote)
        if close == agenda.choosing and OPENS_WITH_NO.match(hearing.text):
            return None  # the user has just turned these down
        if not agenda.frames and any(self._would_cancel_a_move(name, hearing) for name in close):
            return Heard(cue=ELSEWHERE)
        if hearing.cue == "person" and hearing.is_clear and not hearing.is_paraphrase:
            return None
        if SIGNS_OFF.match(hearing.text) and not any(hearing.fit(name) >= FAR for name in close):
            return None
        if hearing.is_cancelling:
            close = [name for name in close if self._may_cancel(name, hearing)]
            total, most = (total, most) if close else (0, 0)
        if total >= LIKELY:
            is_one = len(close) == 1 and most >= verdict.kinds[verdict.kind]
            is_one &= not (self._runs_at_once(close[0]) and hearing.fit(close[0]) < FAR)
            heard = self.begun(close[0], hearing, agenda) if is_one else Heard(choosing=close)
            for update in heard.updates:
                update.is_guess = self._is_guess(update.task, most, hearing)
            return heard
        if (
            most < (NOT_JUST_CHAT if verdict.kind == "chat" else POSSIBLE)
            or verdict.kind == "reply"
        ):
            return None
        close = [name for name in close if name in self._tasks or hearing.fit(name) >= FAR]
        return Heard(choosing=close, is_doubtful=verdict.kind != "chat") if close else None

    def referred_to(self, hearing: Hearing) -> Heard | None:
        """ "Book it then", after a question that named the thing."""
        recent = hearing.message.conversation.recent
        if not (recent and TAKES_IT.fullmatch(hearing.text)):
            return None
        ranked = hearing.intents.rank(" ".join([hearing.text, *(one.user for one in recent[-2:])]))
        tasks = [guess for guess in ranked if guess.intent in self._tasks and guess.fit >= FAR]
        return Heard(choosing=[tasks[0].intent]) if tasks else None

    def begun(self, intent: str, hearing: Hearing, agenda: Agenda, *earlier: str) -> Heard:
        """`earlier` begins with the request, if this message only says which intent it was for."""
        if entry := self._answers.questions.get(intent):
            return Heard(answer=entry.answer, is_final=entry.urgent)
        texts = [*earlier, hearing.text]
        update, *later = (self._opening(intent, text, hearing, agenda) for text in texts)
        for addition in later:
            update.values |= addition.values
        return Heard([update], text=" ".join(texts) if later else None)

    def with_urgent(self, hearing: Hearing, heard: Heard) -> Heard:
        """The author's answer to an emergency comes first. A sore paw sounds much like one, so a
        task that the message may also be for goes on after it.
        """
        is_worth_ranking = self._answers.has_urgent and len(hearing.text.split()) > 2
        for update in heard.updates[-1:]:  # an email address is no emergency
            is_typed = update.values and not any(" " in words for words in update.values.values())
            is_worth_ranking &= not is_typed or len(other_words(hearing.text, update)) > 1
        leeway = UNRIVALLED * (not heard.answer)
        for guess in hearing.ranked if is_worth_ranking else ():
            entry = self._answers.questions.get(guess.intent)
            if entry and entry.urgent and guess.fit >= MAY_BE_URGENT - leeway * guess.chance:
                is_best = guess is hearing.ranked[0] and hearing.frame is None
                if heard.updates and guess.fit < SURELY_URGENT and not is_best:
                    return replace(heard, answer=entry.answer, is_sure=True)
                if heard.answer and heard.answer != entry.answer and not is_best:
                    is_clear = hearing.ranked[0].fit - guess.fit >= PLAINLY_ANOTHER
                    both = f"{entry.answer} {heard.answer}"
                    return heard if is_clear else Heard(answer=both, is_final=True)
                return Heard(answer=entry.answer, is_final=True)
        return heard

    def chosen(self, hearing: Hearing, agenda: Agenda) -> Heard | None:
        """The answer to "did you want to do this or that?", if this is one."""
        if not (intents := agenda.choosing):
            return None
        if agenda.receipts and re.search(rf"{MOVING} (my|our|it|the)\b", hearing.text.lower()):
            return None  # of what is booked already, whichever task it names
        if len(named := _named(hearing, intents)) != 1 and len(intents) > 1:
            named = [intent for intent in intents if self._has_its_choice(intent, hearing.text)]
        is_a_value = hearing.cue in ("answer", "change") and not (agenda.active or hearing.guess)
        is_a_value &= not OPENS_WITH_NO.match(hearing.text)
        if len(named) != 1 and is_a_value:
            tasks = [intent for intent in intents if intent in self._tasks]
            named = [t for t in tasks if self._opening(t, hearing.text, hearing, agenda).values]
        if len(named) != 1 and APPROVES.fullmatch(hearing.text):
            return Heard(cue="thanks")
        if len(named) != 1:
            is_unhelpful = hearing.cue in ("yes", "repeat") and len(hearing.text.split()) <= BRIEF
            is_unhelpful |= is_a_value and agenda.times_asked < MOST_ASKINGS
            return Heard(choosing=intents) if is_unhelpful else None
        said = [exchange.user for exchange in hearing.message.conversation.recent]
        return self.begun(named[0], hearing, agenda, *said[-agenda.times_asked :])

    def _is_guess(self, task: str, chance: float, hearing: Hearing) -> bool:
        """ "Move my lesson" is near to "cancel my lesson", and both ask for its reference."""
        if self._tasks[task].catalogue.is_for_cancelling:
            return not UNDOES.search(hearing.text)
        return not hearing.is_paraphrase and (chance < BEYOND_DOUBT or hearing.fit(task) < FAR)

    def _runs_at_once(self, intent: str) -> bool:
        task = self._tasks[intent].catalogue.task if intent in self._tasks else None
        return bool(task and not (task.slots or task.confirm))

    def _may_cancel(self, intent: str, hearing: Hearing) -> bool:
        """ "Cancel my pizza" is near to "order a pizza", and must never start one."""
        if entry := self._answers.questions.get(intent):
            return bool(UNDOES.search(" ".join([*entry.ask, entry.answer])))
        is_named = UNDOES.search(hearing.examples[intent][-1])
        return bool(is_named) or hearing.is_authors("cancel", intent)

    def _would_cancel_a_move(self, intent: str, hearing: Hearing) -> bool:
        """Where no task moves a booking, the one that cancels it is the nearest."""
        text = hearing.text.lower()
        is_to_cancel = intent in self._tasks and self._tasks[intent].catalogue.is_for_cancelling
        is_to_move = re.search(rf"{MOVING} (my|our)\b", text) and not UNDOES.search(text)
        known = " ".join(example for task in self._tasks for example in hearing.examples[task])
        return bool(is_to_cancel and is_to_move and not re.search(MOVING, known, re.IGNORECASE))

    def _has_its_choice(self, intent: str, text: str) -> bool:
        clues = self._tasks.get(intent)
        spots = typed_spots(text, clues, None, None) if clues else []
        return any(clues and spot.slot in clues.catalogue.lexicons for spot in spots)

    def _opening(self, task: str, text: str, hearing: Hearing, agenda: Agenda) -> Update:
        clues, known = self._tasks[task], agenda.find(task)
        catalogue = clues.catalogue
        if not (catalogue.slots and text):
            return Update(task, cues=[STARTS])
        frame = known if known and known.stage != "done" else None
        reading = hearing.reading if text == hearing.text else shipped_reader().read("", text)
        update = Placer(text, clues, frame, None, hearing.message.now).read(reading, False, True)
        update = with_its_story(text, clues, update)
        update.cues.append(STARTS)
        if catalogue.task.offer:
            update.order = wanted_order(text, catalogue)
            add_unknown_row(text, clues, reading, update)
            if catalogue.key_slot in update.values and reading.cues["question"] >= 0.3:
                update.asks = asked_details(text, catalogue)
        return update


def _named(hearing: Hearing, intents: list[str]) -> list[str]:
    """Those that the reply picks: by a word of their own, by their place, or by its meaning."""
    if len(intents) == 1:
        is_meant = hearing.guess and hearing.guess.intent == intents[0] and not hearing.steers
        return intents if hearing.cue == "yes" or is_meant else []
    titles = [stems(f"{intent} {hearing.examples[intent][-1]}") for intent in intents]
    said = stems(hearing.text) - set.intersection(*titles)
    named = [intent for intent, title in zip(intents, titles, strict=True) if said & title]
    if len(named) != 1 and hearing.cue in ORDINALS:
        return [intents[min(ORDINALS.index(hearing.cue), len(intents) - 1)]]
    if len(named) != 1 and hearing.guess and not hearing.steers:
        return [intent for intent in intents if intent == hearing.guess.intent]
    return named
