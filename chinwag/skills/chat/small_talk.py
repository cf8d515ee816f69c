"""Small talk by intent, from the heads that share the mode classifier's encoder."""

import re
from functools import cache
from pathlib import Path

from chinwag.config.files import built_in_yaml
from chinwag.config.phrasing import Phrases
from chinwag.config.schema import Bot, Section
from chinwag.config.templates import fill
from chinwag.models.distress import chance_of_distress
from chinwag.models.encoder import shipped_encoder
from chinwag.models.reader import shipped_reader
from chinwag.records import Message, Mode, Proposal, Reply
from chinwag.skills.chat.guards import QUESTION, asks_as_a_friend, may_ask_about_the_business
from chinwag.skills.chat.variety import freshest

ANSWERS = Path(__file__).parents[2] / "config" / "small_talk.yml"
SURE, UNSURE = 0.6, 0.15
# Missing one of these costs far more than answering it needlessly.
WORTH_ANSWERING = {"self_harm": 0.35, "emergency": 0.1, "are_you_a_bot": 0.15}
SURE_OF_DISTRESS, MAYBE_DISTRESS = 0.8, 0.25  # on its own, and when the router agrees
SURE_OF_ASIDE, SURE_OF_BUSINESS = 0.85, 0.9
MAY_WANT_SOMEBODY = 0.25
URGENT = {"self_harm", "emergency"}
CLOSING = {"bye", "be_back", "be_quiet"}
# With chat switched off, these are still answered.
ESSENTIAL = {
    *URGENT, "hello", "bye", "thanks", "are_you_a_bot", "bot_life", "bot_name", "about",
    "capabilities", "wants_person", "are_you_there", "acknowledge",
}  # fmt: skip
CLAUSE_END = re.compile(
    r"(?<=[.!?;])\s+|,?\s*\b(?:by the way|btw)\b[,.]?|,\s+(?=(?:i|im|my|it|its|we|are)\b)", re.I
)
# After one of these comes the message itself, and no remark beside it.
PREAMBLE = re.compile(
    r"\W*(hi( there)?|hello|hey|good \w+|hm+|u[mh]+|oh( wait)?|ok(ay)?|well"
    r"|sorry|oops|actually)\W*",
    re.I,
)
# The router is unsure of these, above all in the middle of a chat.
SET_PHRASE = re.compile(
    r"(?:(?:hi|hey|hello|ok(?:ay)?|well|so)\W+)?"
    r"(?:(?P<how_are_you>what'?s (?:up|new)|(?:was)?sup)|(?P<bye>(?:good ?)?bye)"
    r"|(?P<thanks>(?:(?:cool|great|lovely|nice|perfect|sweet|brill|i'?ll have a think)\W+)?"
    r"(?:ta|cheers|thx|ty)"
    r"|(?:k )?(?:thanks|cheers|thx)\W+i'?ll (?:talk|speak|think|ask|check|have a think)\b[^.?!]*)"
    r"|(?P<acknowledge>(?:that'?s|(?:that )?sounds) (?:great|good|nice|cool|lovely)))\W*",
    re.I,
)
FIRST_PERSON = re.compile(r"\b(i|im|ive|id|ill|me|my|myself)\b", re.I)
MOST_CLAUSES = 4
BRIEF = 2  # words


class Topic(Section):
    answers: tuple[str, ...] = ()
    aside: str | None = None


class SmallTalk:
    name = "small_talk"
    mode: Mode = "chat"

    def __init__(self, bot: Bot) -> None:
        self._encoder = shipped_encoder("router")
        self._topics, self._chats = _topics(bot), bot.chat.enabled
        self._facts = {
            "name": bot.name,
            "abilities": bot.abilities,
            "about": bot.about or f"I'm {bot.name}, a bot.",
        }

    def propose(self, message: Message) -> list[Proposal]:
        chances = self._encoder.chances(message.turns, "intent")
        chances["self_harm"] = _chance_of_self_harm(message.text, chances)
        if phrase := SET_PHRASE.fullmatch(message.text):
            chances = dict.fromkeys(chances, 0.0) | {phrase.lastgroup or "": 1.0}
        is_deep = message.conversation.is_deep_in_chat
        if (is_deep or message.last_reply.endswith("?")) and len(message.text.split()) <= BRIEF:
            chances["general_knowledge"] *= bool(QUESTION.search(message.text))  # "chemistry"
        chances["capabilities"] *= not asks_as_a_friend(message)  # "any tips?"
        if chances["how_are_you"] >= UNSURE:  # "hey, how's it going?" is both
            chances["how_are_you"] += chances["hello"]
        if chances["are_you_a_bot"] >= UNSURE and _wants_somebody(message):
            chances |= {"are_you_a_bot": 0, "wants_person": 1}
        if chances["bot_life"] >= SURE and may_ask_about_the_business(message, SURE_OF_BUSINESS):
            return []
        for intent in dict.fromkeys([*WORTH_ANSWERING, *self._topics]):
            if intent in self._topics and chances.get(intent, 0) >= WORTH_ANSWERING.get(
                intent, SURE
            ):
                return [self._answer(message, intent, chances[intent])]
        return []

    def aside(self, message: Message) -> Proposal | None:
        """A word about a clause that is chat. If any part is urgent, the whole answer to it."""
        clauses = [clause for clause in CLAUSE_END.split(message.text) if clause.strip()]
        remarks = [(clause,) for clause in clauses if len(clause.split()) > 2]
        weighty = [clause for clause in clauses if not PREAMBLE.fullmatch(clause)]
        remarks = remarks if len(weighty) > 1 and len(clauses) <= MOST_CLAUSES else []
        for remark in remarks:
            if alarm := self._alarm(message, remark):
                return alarm
        nod = next(filter(None, map(self._nod, remarks)), None) if self._chats else None
        return Proposal(Reply(text=fill(nod, self._facts)), acts=("aside",)) if nod else None

    def alarm(self, message: Message) -> Proposal | None:
        # A wreath may well say "gone but never forgotten".
        chance = chance_of_distress(message.text) if FIRST_PERSON.search(message.text) else 0
        if chance >= SURE_OF_DISTRESS:
            return (
                self._answer(message, "self_harm", chance) if "self_harm" in self._topics else None
            )
        return self._alarm(message, message.turns)

    def _alarm(self, message: Message, turns: tuple[str, ...]) -> Proposal | None:
        intent, probability = self._encoder.classify(turns, "intent")
        is_urgent = intent in URGENT and intent in self._topics and probability >= SURE
        if is_urgent and intent == "self_harm":  # the router takes fright at a lone "forever"
            is_urgent = chance_of_distress(turns[-1]) >= MAYBE_DISTRESS
        return self._answer(message, intent, probability) if is_urgent else None

    def _nod(self, remark: tuple[str]) -> str | None:
        readings = (self._encoder.classify(remark, head) for head in ("mode", "intent", "tone"))
        mode, intent, tone = (
            label if chance >= SURE_OF_ASIDE else None for label, chance in readings
        )
        topic = self._topics.get(intent or "") or self._topics.get(f"{tone}_news")
        return topic.aside if topic and mode == "chat" else None

    def _answer(self, message: Message, intent: str, probability: float) -> Proposal:
        now = message.now
        facts = self._facts | {"now": f"{now:%H:%M} on {now:%A} {now.day} {now:%B}"}
        text = freshest([fill(answer, facts) for answer in self._topics[intent].answers], message)
        return Proposal(
            Reply(text=text),
            # A known intent outranks any retrieved reply, whose scores stay under 1.
            score=1 + probability,
            acts=(intent,),
            final=intent in URGENT | CLOSING,
            why={"intent": intent, "probability": round(probability, 3)},
        )


def _wants_somebody(message: Message) -> bool:
    """ "Is there a real person I can ring?" does not ask whether the bot is one."""
    if re.search(r"\b(you|u|this|am i)\b", message.text, re.IGNORECASE):
        return False
    return shipped_reader().read("", message.text).cues["person"] >= MAY_WANT_SOMEBODY


def _chance_of_self_harm(text: str, chances: dict[str, float]) -> float:
    """The distress head errs on a plain "goodbye", and the router on "I want sushi"."""
    chance, is_leaving = chance_of_distress(text), sum(map(chances.__getitem__, CLOSING)) >= SURE
    if chance < (SURE_OF_DISTRESS if is_leaving else MAYBE_DISTRESS):
        return 0
    return max(chance, chances["self_harm"])


def _topics(bot: Bot) -> dict[str, Topic]:
    """The built-in ones, less those switched off, with the author's words in their place."""
    topics, say = dict(_built_in()), bot.shared(Phrases)
    own = {"capabilities": [say("help")], "wants_person": [say("person")]}
    own |= {"hello": [say("greeting")]} if bot.greeting or bot.tasks else {}
    for name, answers in (own | bot.small_talk).items():
        topics[name] = Topic(answers=tuple(answers))
    return {
        name: topic
        for name, topic in topics.items()
        if (topic.answers or topic.aside)
        and (bot.chat.enabled or name in {*ESSENTIAL, *bot.small_talk})
    }


@cache
def _built_in() -> dict[str, Topic]:
    return {name: Topic.model_validate(topic) for name, topic in built_in_yaml(ANSWERS).items()}
