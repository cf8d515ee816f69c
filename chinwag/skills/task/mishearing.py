"""A value whose words were not clearly heard is asked about, and kept out of its slot till then."""

import re
from dataclasses import replace
from statistics import fmean

from text_to_num import alpha2digit

from chinwag.config.templates import listed
from chinwag.masking import MASK
from chinwag.records import Message
from chinwag.skills.task import moves
from chinwag.skills.task.agenda import AGREEING, GUESSED, Frame, Held, Update, Verbatim, each
from chinwag.skills.task.assent import RESERVATION
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.skills.task.kinds import UnclearError, Value
from chinwag.skills.task.plan import Plan

SURE = 0.5  # of Whisper's confidence
REMEMBERED = 4
PIECE = re.compile(r"[^\W\d_]+|\d+")
DICTATED = re.compile(r"\w|\d+|oh|double|triple|treble")
SMALL_WORDS = {"a", "an", "the", "of", "on", "at", "in", "for", "to", "and", "my", "it", "is", "s"}
ANY_WORDS = ("name", "text")  # types that an engine may read into "that's right"
MOVING_ON = {"skip", "keep", "back", "bye", "restart"}


def is_faint(message: Message) -> bool:
    """A cough can come out as "All right.", and must not confirm anything."""
    words = message.speech.audio.words if message.speech else []
    return bool(words) and fmean(one.confidence for one in words) < SURE


def marked(update: Update, catalogue: Catalogue, message: Message) -> Update:
    """With the slots whose values hold an uncertain word."""
    if not message.speech:
        return update
    words = message.speech.audio.words
    unclear = _pieces(" ".join(one.word for one in words if one.confidence < SURE))
    # What was dictated has been joined up, and is no longer among the words that were heard.
    if any(map(DICTATED.fullmatch, unclear)):
        unclear |= _pieces(message.text) - _pieces(" ".join(one.word for one in words))
    unsure = [
        slot
        for slot in {**update.values, **update.shifts}
        if _pieces(_said_for(slot, update, catalogue, message.text)) & unclear - SMALL_WORDS
    ]
    cues = update.cues + [GUESSED] * bool(AGREEING & {*update.cues} and is_faint(message))
    return replace(update, unsure=unsure, cues=cues, is_spoken=True)


def said_again(frame: Frame, catalogue: Catalogue, text: str) -> Update | None:
    """After "Did you say no unions?", "no onions" is the value again, and no verdict."""
    if not (frame.awaits_hunch and (opening := re.match(r"\w+ (?=\w)", text.lower()))):
        return None
    for slot, held in frame.unsure.items():
        if catalogue.slots[slot].type == "text" and str(held).lower().startswith(opening[0]):
            return Update(frame.task, {slot: Verbatim(text.rstrip(".!"))})
    return None


def answered(
    frame: Frame, catalogue: Catalogue, update: Update, verdict: bool, text: str
) -> Update:
    has_reservation = bool(RESERVATION.search(text.lower()))
    frame.asks_first |= has_reservation
    settled = frame.unsure if verdict and not has_reservation else {}
    values = {
        slot: words
        for slot, words in update.values.items()
        if not (slot in settled and catalogue.slots[slot].type in ANY_WORDS)
    }
    cues = [cue for cue in update.cues if cue != "unwilling"]  # as "that's wrong" is read
    return replace(update, values=values, cues=cues, verdict=verdict)


def without_doubted_secrets(plan: Plan, update: Update) -> Update:
    """One cannot be read back, so it is asked for once more, before a validator counts it wrong."""
    frame, values = plan.frame, dict(update.values)
    doubted = [slot for slot in update.unsure if slot in plan.catalogue.secrets]
    for slot in doubted if MASK not in frame.misheard else ():
        values.pop(slot, None)
        frame.revising[:] = dict.fromkeys([slot, *frame.revising])
        frame.misheard.append(MASK)
        plan.tell("pardon", "unsure_secret")
    return replace(update, values=values, unsure=[s for s in update.unsure if s not in doubted])


def sifted(plan: Plan, update: Update, values: dict[str, Held]) -> dict[str, Held]:
    """The values that may be stored. One that is said a second time is taken to be right."""
    frame = plan.frame
    waiting = {} if plan.cues & MOVING_ON else frame.unsure
    waiting = {slot: held for slot, held in waiting.items() if slot not in update.dropped}
    if update.verdict is False:
        values = {slot: held for slot, held in values.items() if waiting.get(slot) != held}
        _turn_down(frame, {slot: held for slot, held in waiting.items() if slot not in values})
        waiting = {}
    unsure = {
        slot
        for slot, held in values.items()
        if slot in update.unsure or (update.is_spoken and str(held) in frame.misheard)
        if held not in (ANY, waiting.get(slot), frame.slots.get(slot))
    }
    for slot in waiting.keys() & values.keys():  # "and olives" adds to the items in question
        if isinstance(held := waiting[slot], list) and held != values[slot]:
            values = values | {slot: [*dict.fromkeys(held + _new_in(frame, slot, values[slot]))]}
            unsure |= set() if update.verdict else {slot}
    if update.verdict:
        values, waiting = _checked_again(plan, waiting, values), {}
    kept = {slot: held for slot, held in values.items() if slot not in unsure}
    frame.unsure = {slot: held for slot, held in waiting.items() if slot not in kept}
    frame.unsure |= {slot: held for slot, held in values.items() if slot in unsure}
    if kept and not {*frame.revising}.intersection(plan.catalogue.secrets) - kept.keys():
        frame.misheard = []
    return kept


def ask(plan: Plan) -> bool:
    """Makes any such values the plan's question, unless a secret must be asked for first."""
    frame = plan.frame
    if not frame.unsure or {*frame.revising}.intersection(plan.catalogue.secrets):
        return False
    words = [
        plan.worded(slot, (isinstance(held, list) and _new_in(frame, slot, held)) or held)
        for slot, held in frame.unsure.items()
    ]
    frame.hunch_question = plan.catalogue.say("unsure_heard", words=listed(words).rstrip("."))
    plan.choices = [moves.remark("request", frame.hunch_question, next(iter(frame.unsure)))]
    return True


def _turn_down(frame: Frame, misheard: dict[str, Held]) -> None:
    """Each is asked for again. A list would then begin afresh, so one that has items is not."""
    again = [slot for slot in misheard if not isinstance(frame.slots.get(slot), list)]
    frame.revising[:] = dict.fromkeys(frame.revising + again)
    frame.misheard = [*frame.misheard, *map(str, misheard.values())][-REMEMBERED:]


def _checked_again(plan: Plan, waiting: dict[str, Held], given: dict[str, Held]) -> dict[str, Held]:
    """Other slots may have changed since they were heard."""
    values = dict(given)
    with_all = plan.frame.model_copy(update={"slots": plan.frame.slots | waiting | given})
    for slot in (slot for slot in waiting if slot not in given):
        try:
            values[slot] = plan.resolver.validated(with_all, slot, waiting[slot])
        except UnclearError as error:
            plan.refuse(error)
    return values


def _new_in(frame: Frame, slot: str, held: Held) -> list[Value]:
    return [value for value in each(held) if value not in each(frame.slots.get(slot))]


def _said_for(slot: str, update: Update, catalogue: Catalogue, text: str) -> str:
    """An engine gives the user's own words, or a value that the slot's type must find in them."""
    given = update.words_for(slot)
    if given and all(words.lower() in text.lower() for words in given):
        return " ".join(given)
    found = catalogue.kinds[slot].find(text, asked=True)
    return " ".join(mention.words for mention in found) if found and given else text


def _pieces(text: str) -> set[str]:
    return {alpha2digit(piece, "en", threshold=0) for piece in PIECE.findall(text.lower())}
