"""A value whose words were not clearly heard is asked about, and kept out of its slot till then."""

import re
from dataclasses import replace
from statistics import fmean

from text_to_num import alpha2digit

from chinwag.config.templates import listed
from chinwag.records import Message
from chinwag.skills.task import moves
from chinwag.skills.task.agenda import AGREEING, GUESSED, Frame, Held, Update
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.skills.task.plan import Plan

SURE = 0.5  # of Whisper's confidence
REMEMBERED = 4
PIECE = re.compile(r"[^\W\d_]+|\d+")
SMALL_WORDS = {"a", "an", "the", "of", "on", "at", "in", "for", "to", "and", "my", "it", "is", "s"}


def marked(update: Update, catalogue: Catalogue, message: Message) -> Update:
    """With the slots whose values hold an uncertain word."""
    if not message.speech:
        return update
    words = message.speech.audio.words
    unclear = _pieces(" ".join(one.word for one in words if one.confidence < SURE)) - SMALL_WORDS
    said = {slot: _said_for(slot, update, catalogue, message.text) for slot in update.values}
    # What was dictated has been joined up, and is no longer among the words that were heard.
    if any(len(piece) == 1 or piece.isdigit() for piece in unclear):
        unclear |= _pieces(message.text) - _pieces(" ".join(one.word for one in words))
    unsure = [slot for slot in said if _pieces(said[slot]) & unclear]
    # A cough can come out as "All right.", and must not confirm anything.
    is_faint = AGREEING & {*update.cues} and fmean(one.confidence for one in words) < SURE
    cues = [*update.cues, GUESSED] if is_faint else update.cues
    return replace(update, unsure=unsure, cues=cues, is_spoken=True)


def answered(frame: Frame, update: Update, verdict: bool) -> Update:
    """An engine may take "that's right" for a name, or copy the value out of the question."""
    values = {
        slot: w for slot, w in update.values.items() if not (verdict and slot in frame.unsure)
    }
    return replace(update, values=values, verdict=verdict)


def sifted(plan: Plan, update: Update, values: dict[str, Held]) -> dict[str, Held]:
    """The values that may be stored. One that is said a second time is taken to be right."""
    frame, waiting = plan.frame, plan.frame.unsure
    if update.verdict:
        values, waiting = waiting | values, {}
    elif update.verdict is False:
        values = {slot: held for slot, held in values.items() if waiting.get(slot) != held}
        frame.revising += [slot for slot in waiting if slot not in {*values, *frame.revising}]
        frame.misheard = [*frame.misheard, *map(str, waiting.values())][-REMEMBERED:]
        waiting = {}
    unsure = {
        slot: held
        for slot, held in values.items()
        if (slot in update.unsure or (update.is_spoken and str(held) in frame.misheard))
        and held not in (ANY, waiting.get(slot), frame.slots.get(slot))
    }
    kept = {slot: held for slot, held in values.items() if slot not in unsure}
    for slot in unsure.keys() & plan.catalogue.secrets:  # it cannot be read back
        del unsure[slot]
        frame.revising += [slot] * (slot not in frame.revising)
        plan.tell("pardon", "unsure_secret")
    frame.unsure = {slot: held for slot, held in waiting.items() if slot not in kept} | unsure
    frame.misheard *= not kept
    return kept


def ask(plan: Plan) -> bool:
    """Makes any such values the plan's question."""
    if not (frame := plan.frame).unsure:
        return False
    words = listed([plan.worded(slot, held).rstrip(".") for slot, held in frame.unsure.items()])
    frame.hunch_question = plan.catalogue.say("unsure_heard", words=words)
    plan.choices = [moves.remark("request", frame.hunch_question, next(iter(frame.unsure)))]
    return True


def _said_for(slot: str, update: Update, catalogue: Catalogue, text: str) -> str:
    """An engine gives the user's own words, or a value that the slot's type must find in them."""
    given = update.words_for(slot)
    if all(words.lower() in text.lower() for words in given):
        return " ".join(given)
    return " ".join(mention.words for mention in catalogue.kinds[slot].find(text, asked=True))


def _pieces(text: str) -> set[str]:
    return {alpha2digit(piece, "en", threshold=0) for piece in PIECE.findall(text.lower())}
