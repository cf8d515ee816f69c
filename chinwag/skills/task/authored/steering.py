"""What a cue means where the task now stands: "no" skips, declines or keeps, by the question."""

import re

from chinwag.skills.task.agenda import BOOKING, ORDINALS, Frame, Update, Verbatim
from chinwag.skills.task.assent import has_assent
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.hearing import LEAVES, OPENS_WITH_NO, Hearing
from chinwag.skills.task.authored.periods import PARTS_OF_DAY
from chinwag.skills.task.authored.spotting import typed_spots
from chinwag.skills.task.moves import choices_of
from chinwag.skills.task.words import stems

SURE_OF_YES = 0.85
YES_OR_NO = re.compile(r"\W*(?:(yes|yeah|yep|yup|sure)|no|nope|nah)\b(?!\W*(wait|sorry))", re.I)
APPROVES = re.compile(
    r"(that'?s )?(lovely|great|perfect|brill(iant)?|fab|super|ideal|excellent|awesome|spot on"
    r"|nice one)[,.!]* (thanks|thank you|cheers|ta|thx)( a lot| (very|so) much)?[.!]*"
    r"|all good( now)?[.!]*",
    re.IGNORECASE,
)
LEAVES_IT = re.compile(
    r"([\w']+[,.!]? ){0,3}(i'?ll )?leave (it|the \w+) for (today|now)\b"
    r"|(\w+,? ){0,2}i'?ll (do|sort|book|get) (it|that|them|the \w+) (another|some other) time\b"
    r"|(\w+,? ){0,3}i'?ll (come back|get back to you|be in touch) (in|next|after|when|nearer)\b"
    r"|(\w+,? ){0,2}i('?m| am| was) (only|just) (asking|wondering|curious)\W*($|thanks|for now)",
    re.IGNORECASE,
)
YES_CANCEL = re.compile(
    r"(?:^|[,.!] |\b(?:ok(?:ay)?|fine|well) )(yes|yeah|yep),? (?:please |do )?cancel\b", re.I
)
REMOVES = re.compile(r"\b(remove|delete|lose|drop|clear|without|no)\b|take .* off", re.IGNORECASE)
NEEDS_TIME = re.compile(r"\b(hang|hold|wait|moment|min|sec|think|check|ask|look|let me)", re.I)
MEANS_ZERO = re.compile(r"\W*(no|none|nope|nil|not any|(we |i )?(don'?t|haven'?t))\b", re.I)
GIVES_UP = re.compile(
    r"(?<!n't )(?<!nt )(?<!not )\b(?:forget|scrap|drop)(?: about)? (?:the|my|that) (\w+)", re.I
)
EITHER_END = re.compile(r"\b(?:earliest|soonest|first available|(latest))\b", re.IGNORECASE)
NO_NEED = re.compile(r"\b(no need|don'?t (need|want)|neither)\b", re.IGNORECASE)
SEVERAL = re.compile(r"\b(options|choices|ones|all|list)\b", re.IGNORECASE)
BEYOND_GPT2 = {"restart", "keep", "change", "back", "why", "help", "person", "resume", "skip"}
SURE_OVER_GPT2 = 0.9
LONGEST_REPAIR = 12  # words


def is_sure_yes(hearing: Hearing) -> bool:
    return hearing.cue == "yes" and hearing.chance("yes", "thanks", "bye", "resume") >= SURE_OF_YES


def repair_only(hearing: Hearing, clues: Clues, frame: Frame) -> Update | None:
    """For one of GPT-2's tasks: a repair that it does not know, with no value in it."""
    text = hearing.text
    if len(text.split()) > LONGEST_REPAIR or typed_spots(text, clues, frame, None):
        return None
    cue = hearing.cue
    if cue not in BEYOND_GPT2 or hearing.chance(cue) < SURE_OVER_GPT2 or hearing.reading.spans():
        return None
    if cue == "skip" and frame.asking not in clues.catalogue.extras:
        return None
    about = clues.named_in(text)[:1] if cue in ("change", "why") else []
    return Update(frame.task, cues=[cue], about=about)


class Steering:
    """For a message with no value in it."""

    def __init__(self, hearing: Hearing, clues: Clues, frame: Frame, asked: str | None) -> None:
        self.hearing, self.frame, self.asked, self.text = hearing, frame, asked, hearing.text
        self.catalogue, self.named = clues.catalogue, clues.named_in(hearing.text)
        self.spec, self._title = self.catalogue.slots.get(asked or ""), clues.title

    def update(self, cue: str) -> Update:
        opening = YES_OR_NO.match(self.text) or YES_CANCEL.search(self.text)
        is_torn = cue == "yes" and "cancel" in self.text.lower() and opening
        if (cue == "cancel" or is_torn) and self._asks_to_cancel():
            if opening:  # "yes, cancel it"
                return self._cued("yes" if opening[1] else "no")
            # "Never mind" keeps the booking. "Cancel" could mean it, or this question.
            return self._cued("answer" if "cancel" in self.text.lower() else "no")
        if cue == "cancel" and self._may_only_decline():
            cue = "no"  # as in "no need", which answers the question and drops nothing
        if (gone := GIVES_UP.search(self.text)) and stems(gone[1]) & self._title and not self.named:
            return self._cued("cancel")  # "forget the cottage"
        is_spare = self.frame.amending or self.named or (self.spec and self.spec.optional)
        if LEAVES_IT.match(self.text) and not is_spare:
            return self._cued("cancel")
        if cue in ("no", "keep", "skip") and self._is_unwanted():
            return self._cued("cancel")
        if self.frame.stage == "confirming" and APPROVES.fullmatch(self.text):
            return self._cued("yes")
        if cue in ("no", "skip") and self._is_zero():
            return self.giving(self.asked or "", "0")
        if by_the_clock := self._part_of_day():
            return by_the_clock
        removes = cue in ("no", "cancel", "skip") or (cue == "change" and REMOVES.search(self.text))
        if removes and self.named and all(map(self._is_spare, self.named)):
            return self._cued("skip", self.named)  # "no message after all"
        if cue in (*ORDINALS, "pick") and (shown := self._shown()):
            return self._picked(cue, shown)
        match cue:
            case "yes" | "no":
                return self._yes_or_no(cue)
            case "status":
                return Update(self.frame.task, asks=[BOOKING])
            case "list" | "another":
                return self._listing(cue)
            case "bye" if self.spec and self.spec.optional and "bye" not in self.text.lower():
                return self._cued("skip")  # "that's all"
            case "unsure" if self.spec and self.spec.optional and not NEEDS_TIME.search(self.text):
                return self._cued("skip")
            case "why":
                return self._cued(cue, [] if self.asked in self.named else self.named[:1])
            case "change":
                return self._cued(cue, self.named[:2])
        return self._cued(cue)

    def giving(self, slot: str, words: str) -> Update:
        return Update(self.frame.task, {slot: Verbatim(words)})

    def _is_unwanted(self) -> bool:
        """A no to a task that the bot came back to, or to a cancellation, is the end of it."""
        frame = self.frame
        is_whole = frame.is_unbidden or (self.catalogue.is_for_cancelling and not frame.undo)
        is_needed = self.spec and not self.spec.optional and self.spec.type in ("choice", "pattern")
        is_refused = frame.stage == "confirming" and OPENS_WITH_NO.match(self.text)
        is_waved_off = frame.is_unbidden and is_needed and NO_NEED.search(self.text)
        return bool(
            is_whole and (is_refused or is_waved_off) and not (self.named or frame.amending)
        )

    def _may_only_decline(self) -> bool:
        is_declinable = self.spec and (self.spec.optional or self.spec.type == "bool")
        is_answer = OPENS_WITH_NO.match(self.text) and self.hearing.follows_question
        is_about_the_task = LEAVES.search(self.text) or stems(self.text) & self._title
        return bool(is_declinable and is_answer and not is_about_the_task)

    def _asks_to_cancel(self) -> bool:
        """The open question is whether to cancel something, so the word may be a yes."""
        frame = self.frame
        is_said = frame.stage == "confirming" and "cancel" in self.text.lower()
        is_its_job = is_said and self.catalogue.is_for_cancelling
        return (frame.amending == "cancel" or is_its_job) and frame.trouble != "unknown"

    def _yes_or_no(self, cue: str) -> Update:
        if self.frame.stage == "confirming":
            if cue == "no" or (
                self.named and not has_assent(self.text.lower(), self.frame.question or "")
            ):
                return self._cued("change", self.named[:2]) if self.named else self._cued(cue)
            return self._cued(cue if is_sure_yes(self.hearing) else "answer")
        if not (self.spec and self.asked) or self.frame.question is None:
            return self._cued(cue)
        if cue == "no" and not self.spec.optional and self.frame.is_unbidden:
            return self._cued("cancel")
        if cue == "no" and self.asked in self.frame.slots:
            return self._cued("keep")
        if cue == "no":
            return self._cued("skip" if self.spec.optional else "unwilling")
        offered = self.frame.offered.get(self.asked, [])
        if len(offered) == 1:
            return self.giving(self.asked, offered[0])
        return self._listing("list") if self.spec.type == "choice" else self._cued("answer")

    def _listing(self, cue: str) -> Update:
        """The rows of a search, or a slot's choices."""
        narrows = self.asked in self.catalogue.filters and self.spec and self.spec.optional
        has_none = self.spec and self.spec.type in ("name", "text", "phone", "email")
        is_for_rows = self.catalogue.task.offer and (not self.asked or narrows or has_none)
        if is_for_rows and (cue == "another" or not self.named):
            return self._cued("list" if SEVERAL.search(self.text) else cue)
        if about := self.named[:1] or ([self.asked] if self.asked else []):
            return self._cued("list", about)
        return self._cued("help" if cue == "list" else "change")

    def _shown(self) -> list[str]:
        if self.frame.shown or not self.asked or self.asked in self.catalogue.filters:
            return self.frame.shown
        return choices_of(self.catalogue, self.frame, self.asked)

    def _picked(self, cue: str, shown: list[str]) -> Update:
        place = min(ORDINALS.index(cue) if cue in ORDINALS else 0, len(shown) - 1)
        chosen = shown[-1 if re.search(r"\blast", self.text.lower()) else place]
        if self.frame.unplaced:
            return self.giving(chosen, self.frame.unplaced)
        return self.giving(self.asked, chosen) if self.asked else self._cued("answer")

    def _part_of_day(self) -> Update | None:
        """ "The earliest", or "the morning one", where only one of the times on offer is."""
        end, on_offer = EITHER_END.search(self.text), self.frame.offered.get(self.asked or "")
        if end and on_offer and self.spec and self.spec.type in ("date", "time"):
            return self.giving(self.asked or "", on_offer[-1 if end[1] else 0])
        hours = [span for part, span in PARTS_OF_DAY.items() if part in self.text.lower()]
        for slot, offered in self.frame.offered.items() if hours else ():
            fitting = [
                at for at in offered if ":" in at and hours[0][0] <= at.zfill(5) < hours[0][1]
            ]
            if len(fitting) == 1:
                return self.giving(slot, fitting[0])
        return None

    def _is_zero(self) -> bool:
        spec = self.spec
        can_be = spec and spec.type == "number" and not spec.optional and spec.min in (None, 0, "0")
        is_open = self.asked not in self.frame.slots and self.hearing.follows_question
        return bool(can_be and is_open and MEANS_ZERO.match(self.text))

    def _is_spare(self, slot: str) -> bool:
        return self.catalogue.slots[slot].optional and slot in self.frame.slots

    def _cued(self, cue: str, about: list[str] | None = None) -> Update:
        return Update(self.frame.task, cues=[cue], about=about or [])
