"""Weighs what the reader heard against the author's intents."""

import re

from chinwag.models.intents import Guess
from chinwag.skills.examples import QUESTION_PREFIX
from chinwag.skills.task.agenda import ORDINALS, Update
from chinwag.skills.task.authored.browsing import ABOUT_IT
from chinwag.skills.task.authored.hearing import CLOSE, SURE_OF_CUE, Hearing
from chinwag.skills.task.authored.replies import Replies
from chinwag.skills.task.words import content_words

CLEAR_LEAD = 0.15  # of another intent's fit over the open task's
FAR_CLOSER = 0.6  # with twice that lead, a fit at which even a sure cue gives way
NOT_MERE_CHAT = 0.68
ASKS_FOR_ANY = re.compile(r"(\w+,? )?((have you )?got |do you have )?any ", re.IGNORECASE)
SHORT = 4  # words. So short an answer is not weighed against the author's intents.
# The author may have their own answer to these.
VAGUE = {"list", "status", "why", "change", "another", "help", "person"}
# With no task open these mean nothing, so a message that sounds like one may well be a request.
NEED_A_TASK = {"list", "another", "pick", "why", "resume", "keep", "skip", "change", *ORDINALS}


def turns_elsewhere(hearing: Hearing, replies: Replies, update: Update | None) -> bool:
    """Whether the message is for another of the author's intents, and not for the open task."""
    cue, asking = hearing.cue, hearing.chance("request", "question")
    is_short = len(hearing.text.split()) <= SHORT
    if (
        replies.wants_text
        and update
        and not hearing.steers
        and hearing.chance("answer") >= SURE_OF_CUE
    ):
        return False
    if update and _is_mostly_values(hearing, update):
        return False
    if update and update.cues != ["answer"] and is_short and asking < 0.15 and cue not in VAGUE:
        return False
    if not (guess := hearing.guess) or guess.intent == replies.frame.task:
        return False
    lead = guess.fit - hearing.fit(replies.frame.task)
    is_far_closer = guess.fit >= FAR_CLOSER and lead >= 2 * CLEAR_LEAD
    if update and (update.asks and update.asks[0] in replies.catalogue.details):
        return is_far_closer and not (update.values or ABOUT_IT.search(hearing.text))
    if (
        update
        and update.has_values
        and (cue == "change" or (cue == "answer" and replies.asked in update.values))
    ):
        is_a_name = cue == "answer" and replies.kind in ("name", "text")
        return is_far_closer and _is_a_task(guess) and not is_a_name and not replies.is_own(update)
    if replies.wants_text and update and update.values:
        return asking >= SURE_OF_CUE or (asking >= 0.4 and is_far_closer)
    if update and update.cues == ["ambiguous"]:
        return guess.fit >= CLOSE
    if hearing.steers and hearing.is_clear:
        return _is_authors_way(hearing, replies, update)
    if guess.fit >= CLOSE and lead >= CLEAR_LEAD:
        return cue != "chat" or not hearing.is_clear or hearing.is_paraphrase
    is_asking = asking >= 0.4 or (cue == "answer" and not update)
    return is_asking and (_is_a_task(guess) or cue == "question" or not (update and update.values))


def is_foreign(hearing: Hearing, replies: Replies, update: Update) -> bool:
    """A request for something that the bot does not do may still mention a day or a number."""
    if hearing.chance("request") < 0.5 or replies.wants_text or not update.values:
        return False
    is_in_scope = hearing.fit(replies.frame.task) >= hearing.intents.in_scope
    is_long = len(hearing.text.split()) > SHORT + 2
    return is_long and not (is_in_scope or replies.is_own(update))


def may_be_a_request(hearing: Hearing) -> bool:
    """With no task open: is it neither small talk nor a repair, or else one of the author's?"""
    cue, guess, length = hearing.cue, hearing.guess, len(hearing.text.split())
    if not (hearing.steers or cue == "chat") or hearing.is_authors(cue):
        return True
    if cue == "cancel" or (cue == "bye" and length == 1):
        return False
    if length <= SHORT and hearing.intents.respelt(hearing.text) != hearing.text:
        return True  # one of the author's words, which the reader took for noise
    if not guess:
        # "Also 10 boxes of gloves" and "any scifi?" are known by their values.
        return cue in ("change", "another") or bool(ASKS_FOR_ANY.match(hearing.text))
    if cue == "chat":
        # "I love chocolate cake" orders nothing, but a ready answer does no harm.
        return guess.fit >= (NOT_MERE_CHAT if _is_a_task(guess) and hearing.is_clear else CLOSE)
    is_open_to_doubt = not hearing.is_clear or (cue in NEED_A_TASK and length > SHORT)
    return hearing.is_paraphrase or (is_open_to_doubt and (length > SHORT or guess.fit >= CLOSE))


def _is_mostly_values(hearing: Hearing, update: Update) -> bool:
    """Then too few words are left to ask for anything else, and ranking the intents is spared."""
    given = [*update.values.values(), *(old for olds in update.dropped.values() for old in olds)]
    rest = set(content_words(hearing.text)).difference(*map(content_words, given))
    return bool(given) and len(rest) <= 2 and hearing.chance("answer", "change") >= 0.9


def _is_authors_way(hearing: Hearing, replies: Replies, update: Update | None) -> bool:
    """A sure repair gives way only to the author's own words for the same thing."""
    cue = hearing.cue
    if cue == "person":
        return hearing.is_authors(cue)
    is_empty = not (update and (update.about or update.has_values))
    # "Great, please reserve it" may be another task, but never in answer to a confirmation.
    is_more_than_yes = cue == "yes" and replies.frame.stage != "confirming"
    is_vague = is_empty and cue in VAGUE
    return hearing.is_paraphrase and (is_vague or is_more_than_yes)


def _is_a_task(guess: Guess) -> bool:
    return not guess.intent.startswith(QUESTION_PREFIX)
