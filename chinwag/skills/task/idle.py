"""Replies to a message that is for the tasks, but for none of them in particular."""

from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot
from chinwag.config.templates import listed
from chinwag.records import Button, Reply
from chinwag.skills.examples import questions_of
from chinwag.skills.task.agenda import ELSEWHERE, Agenda

# Each cue's act and phrase.
ANSWERS = {
    "cancel": ("cancel", "nothing_to_cancel"),
    "change": ("out_of_scope", "nothing_to_change"),
    "restart": ("restart", "help"),
    "status": ("status", "nothing_done"),
    "thanks": ("welcome", "welcome"),
    **{cue: (cue, cue) for cue in ("help", "person", "bye")},
    **dict.fromkeys(("list", "resume"), ("help", "help")),
    **dict.fromkeys(("yes", "no", "unsure", "skip", "keep"), ("idle", "idle")),
}


def answer(bot: Bot, agenda: Agenda, cue: str | None, last_reply: str) -> tuple[str, str]:
    """The act and its text."""
    say = bot.shared(Phrases)
    receipts = [say("receipt", receipt=receipt) for receipt in agenda.outcomes()]
    if agenda.expired:
        return "expired", " ".join([*agenda.doubts, say("expired")])
    if cue == "status" and not agenda.active and (receipts or agenda.doubts):
        return "status", " ".join(receipts + agenda.doubts)
    if cue == "cancel" and not agenda.active and (agenda.receipts or agenda.doubts):
        return "stands", " ".join([*receipts, *agenda.doubts, say("nothing_more_to_cancel")])
    if cue == ELSEWHERE:
        return "stands", say("not_from_here", contact=bot.contact)
    if cue == "repeat" and last_reply:
        return "repeat", last_reply
    if cue in ANSWERS and not agenda.active:
        return ANSWERS[cue][0], say(ANSWERS[cue][1])
    return "out_of_scope", out_of_scope(
        bot, agenda, "no_answer" if cue == "question" else "out_of_scope"
    )


def out_of_scope(bot: Bot, agenda: Agenda, phrase: str = "out_of_scope") -> str:
    say, question = bot.shared(Phrases), agenda.active and agenda.active.question
    return f"{say(phrase)} {question or say('what_i_can_do')}"


def which(bot: Bot, intents: list[str], is_doubtful: bool) -> Reply:
    say, questions = bot.shared(Phrases), bot.shared(questions_of)
    titles = [questions[i].ask[0] if i in questions else bot.describe(i) for i in intents]
    options = [
        say.part("which_question", question=title) if intent in questions else title
        for intent, title in zip(intents, titles, strict=True)
    ]
    buttons = [Button(title=title, payload=title) for title in titles]
    return Reply(
        text=say("maybe_task" if is_doubtful else "which_task", options=listed(options, "or")),
        buttons=buttons,
    )
