"""What a message means to a task that is finished, dropped or put aside."""

import re
from collections.abc import Mapping
from dataclasses import replace

from chinwag.config.schema import Task
from chinwag.skills.task.agenda import BOOKING, ORDINALS, RESTORES, STARTS, Agenda, Frame, Update
from chinwag.skills.task.authored.amendments import asks_to_amend, of_an_older_one, orders_to_cancel
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import ASKS_IF_DONE, LEAVES, Heard, Hearing
from chinwag.skills.task.authored.replies import Replies
from chinwag.skills.task.authored.weighing import other_words
from chinwag.skills.task.words import stems

UNDOING = {"cancel", "change", "back", "status"}
GOING_ON = {"answer", "question", "another", "list", "resume", *ORDINALS}
ANOTHER_ONE = re.compile(r"(and|also|now|plus)\b", re.IGNORECASE)
PROTESTS = re.compile(r"\b(i meant|didn'?t (mean|say|ask)|still (want|need)|don'?t cancel)", re.I)


class Afterthoughts:
    """`own` are those of the `clues`' tasks that the authored engine reads."""

    def __init__(self, clues: Mapping[str, Clues], own: Mapping[str, Clues]) -> None:
        self._clues, self._own = clues, own

    def read(self, hearing: Hearing, agenda: Agenda) -> Update | None:
        """A correction, a cancellation or a question about a task that is finished."""
        latest = self.latest(agenda)
        if not latest:
            return None
        if update := of_an_older_one(hearing, agenda, self._own):
            return update
        frame, cue, guess = self.named(hearing, agenda) or latest, hearing.cue, hearing.guess
        task = (clues := self._clues[frame.task]).catalogue.task
        if frame.receipt and orders_to_cancel(hearing, clues, self._own):
            return Update(frame.task, cues=["cancel"])
        cue = "change" if asks_to_amend(hearing, clues) else cue
        can_amend = cue in ("change", "cancel") and getattr(task, cue) and not hearing.is_paraphrase
        is_about_it = can_amend or ASKS_IF_DONE.fullmatch(hearing.text)
        if cue in UNDOING and hearing.is_authors(cue) and not is_about_it:
            return None
        if cue == "cancel" and not (hearing.is_clear or task.cancel or LEAVES.search(hearing.text)):
            return Update(frame.task, cues=["no"])  # "no worries, I'll collect it"
        if cue == "status":
            return Update(frame.task, asks=[BOOKING])
        if cue == "back":  # "undo that"
            return Update(frame.task, cues=["cancel"])
        goes_on = cue in GOING_ON or (ANOTHER_ONE.match(hearing.text) and not hearing.is_paraphrase)
        if cue not in UNDOING and not (frame is hearing.subject and goes_on):
            return None
        update = Replies(hearing, self._own[frame.task], frame).read()
        if update and update.values and ANOTHER_ONE.match(hearing.text) and not task.offer:
            is_whole = task.confirm and not _is_partial(update, task)
            return replace(update, cues=[STARTS]) if is_whole else update
        if cue in UNDOING or not update:
            return update
        if task.offer:
            return update if update.cues != ["answer"] else None
        is_again = not task.confirm and (not guess or guess.intent == frame.task)
        return update if update.values and is_again else None

    def of_the_look_up(self, hearing: Hearing, agenda: Agenda) -> Update | None:
        """ "And a shirt?", once the bot has told a price and gone back to the open task."""
        for frame in agenda.frames:
            is_fresh = frame.finished_at == hearing.message.conversation.turns
            if is_fresh and frame.task in self._own and "?" in hearing.text:
                clues = self._own[frame.task]
                is_search = not clues.catalogue.can_finish
                update = Replies(hearing, clues, frame).read() if is_search else None
                if update and (update.values or {*update.asks} & {*clues.catalogue.details}):
                    return update
        return None

    def restored(self, hearing: Hearing, agenda: Agenda) -> Heard | None:
        """The user did not mean to drop the task."""
        if not (frame := agenda.abandoned) or agenda.active:
            return None
        is_regret = hearing.cue in ("back", "keep", "resume") or PROTESTS.search(hearing.text)
        is_for_another = hearing.guess and hearing.guess.intent != frame.task
        if not is_regret or (is_for_another and hearing.is_paraphrase):
            return None
        return Heard([Update(frame.task, cues=[RESTORES, "resume"])])

    def is_own_affair(self, hearing: Hearing, update: Update) -> bool:
        """It is about the finished task, in a way that the arbiter has not been taught."""
        task = (clues := self._clues[update.task]).catalogue.task
        can_amend = hearing.cue in ("change", "cancel") and getattr(task, hearing.cue)
        is_about_it = not hearing.guess or hearing.guess.intent == update.task
        is_about_it |= update.has_values and not hearing.is_paraphrase
        asks_if_done = ASKS_IF_DONE.fullmatch(hearing.text)
        return bool(
            asks_if_done
            or update.superseded is not None
            or (update.values and not other_words(hearing.text, update))  # "and T1002?"
            or (update.has_values and asks_to_amend(hearing, clues))
            or (can_amend and (hearing.is_clear or (update.has_values and is_about_it)))
            or (update.cues == ["cancel"] and orders_to_cancel(hearing, clues, self._own))
            or (task.offer and is_about_it)
        )

    def latest(self, agenda: Agenda) -> Frame | None:
        return next((f for f in reversed(agenda.frames) if f.task in self._own), None)

    def named(self, hearing: Hearing, agenda: Agenda) -> Frame | None:
        """Another task that the message speaks of: "back to the cake", "cancel the delivery"."""
        said, active = stems(hearing.text), agenda.active

        def overlap(frame: Frame | None) -> int:
            if not frame:
                return 0
            clues = self._clues[frame.task]
            things = (str(frame.slots.get(slot, "")) for slot in clues.catalogue.lexicons)
            return len(said & (clues.title | stems(" ".join(things))))

        others = [f for f in reversed(agenda.frames) if f is not active and f.task in self._own]
        best = max(others, key=overlap, default=None)
        return best if overlap(best) > overlap(active) else None


def _is_partial(update: Update, task: Task) -> bool:
    """Too little for a request of its own, as "and add olives" is."""
    return len(update.values) < min(2, len(task.slots))
