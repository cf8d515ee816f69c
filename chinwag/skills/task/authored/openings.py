"""Which of the author's intents a request is for, and the values that come with it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from chinwag.knowledge.spelling import is_common
from chinwag.models.intents import Guess
from chinwag.models.reader import shipped_reader
from chinwag.skills.answers import Answers
from chinwag.skills.task.agenda import ORDINALS, STARTS, Agenda, Update
from chinwag.skills.task.authored.browsing import add_unknown_row
from chinwag.skills.task.authored.clues import Clues
from chinwag.skills.task.authored.details import asked_details, wanted_order
from chinwag.skills.task.authored.hearing import CLOSE, SURE_OF_CUE, Heard, Hearing
from chinwag.skills.task.authored.placing import Placer
from chinwag.skills.task.authored.weighing import ASKS_FOR_ANY
from chinwag.skills.task.kinds.base import CERTAIN, LIKELY
from chinwag.skills.task.words import stems

TOO_CLOSE = 0.8  # the runner-up's share of the best intent's chance
# Learnt from a handful of examples, the chances are too sure, and like fits must count as well.
FEW_EXAMPLES = 300
TOO_CLOSE_WITH_FEW, LIKE_FITS = 0.25, 0.05
MAY_BE_URGENT, SURELY_URGENT = 0.47, 0.7
NEARLY = 0.08  # so far under the threshold, the bot still asks whether that was meant
# What each of a task's own values in the message adds to the task's fit.
WORTH = {
    "choice": 0.1,
    "bool": 0.1,
    "pattern": 0.15,
    "row": 0.25,
    "date": 0.04,
    "time": 0.04,
    "money": 0.04,
}
MOST_WORTH = 0.3
FOR_ANYTHING = stems("order book buy find check make send request reserve arrange report set new")
OWN_WORD = 0.1  # a word of the task's name or choices that no other intent uses


class Openings:
    def __init__(
        self, tasks: Mapping[str, Clues], answers: Answers, examples: Mapping[str, list[str]]
    ) -> None:
        self._tasks, self._answers = tasks, answers
        used = {intent: stems(" ".join(texts)) for intent, texts in examples.items()}
        users = Counter(word for words in used.values() for word in words)
        self._own_words = {
            task: {word for word in clues.title - FOR_ANYTHING if users[word] == 1}
            | {word for word in _choices(clues) if not users[word]}
            for task, clues in tasks.items()
            if sum(map(len, examples.values())) < FEW_EXAMPLES
        }

    def requested(self, hearing: Hearing, agenda: Agenda) -> Heard | None:
        is_for_a_task = hearing.guess and hearing.guess.intent in self._tasks
        may_be_in_docs = not hearing.is_paraphrase and (
            hearing.cue == "question" or not is_for_a_task
        )
        if may_be_in_docs and (quote := self._answers.quote(hearing.text)):
            return Heard(answer=quote)
        intents, fit = self._candidates(hearing)
        if fit >= hearing.intents.in_scope:
            is_one = len(intents) == 1
            return (
                self._begun(intents[0], hearing, agenda, hearing.text)
                if is_one
                else Heard(choosing=intents)
            )
        is_near = fit >= hearing.intents.in_scope - NEARLY and intents[0] in self._tasks
        return (
            Heard(choosing=intents, cue="request", is_sure=False)
            if is_near and hearing.cue == "request"
            else None
        )

    def with_urgent(self, hearing: Hearing, heard: Heard) -> Heard:
        """The author's answer to an emergency comes first. A sore paw sounds much like one, so a
        task that the message may also be for goes on after it.
        """
        is_worth_ranking = self._answers.has_urgent and len(hearing.text.split()) > 2
        for guess in hearing.ranked if is_worth_ranking else ():
            entry = self._answers.questions.get(guess.intent)
            if entry and entry.urgent and guess.fit >= MAY_BE_URGENT:
                is_best = guess is hearing.ranked[0] and hearing.frame is None
                if heard.updates and guess.fit < SURELY_URGENT and not is_best:
                    return replace(heard, answer=entry.answer, is_sure=True)
                return Heard(answer=entry.answer, is_final=True)
        return heard

    def chosen(self, hearing: Hearing, agenda: Agenda) -> Heard | None:
        """The answer to "did you want to do this or that?", if this is one."""
        if not (intents := agenda.choosing):
            return None
        if len(named := _named(hearing, intents)) != 1 and len(intents) > 1:
            worth = {intent: self._worth(intent, hearing) for intent in intents}
            named = [intent for intent in intents if worth[intent] == max(worth.values()) > 0]
        if len(named) != 1:
            return Heard(choosing=intents) if hearing.cue in ("yes", "repeat") else None
        said = [exchange.user for exchange in hearing.message.conversation.recent]
        request = said[-min(agenda.times_asked, len(said))] if said else ""
        return self._begun(named[0], hearing, agenda, request, hearing.text)

    def _candidates(self, hearing: Hearing) -> tuple[list[str], float]:
        """The likeliest intent and any that are too close to call, with how well the first fits."""
        if not (ranked := hearing.ranked[:3]):
            return [], 0
        best, rivals = ranked[0], _rivals(hearing)
        if best.fit >= 1 or (hearing.is_paraphrase and not rivals):
            return [best.intent], best.fit
        tasks = [guess.intent for guess in ranked] + list(self._tasks) * (best.fit < CLOSE)
        worth = {task: self._worth(task, hearing) for task in dict.fromkeys(tasks)}
        fits = {task: hearing.fit(task) + more for task, more in worth.items()}
        leader = max(fits, key=fits.__getitem__)
        is_question = best.intent not in self._tasks and hearing.guess and not rivals
        if worth[leader] - worth[best.intent] >= WORTH["row" if is_question else "choice"] - 0.001:
            is_contested = worth[best.intent] > WORTH["date"] * 2 and hearing.fit(leader) < CLOSE
            return [leader, *[best.intent] * is_contested], fits[leader]
        close = [best.intent, *(rival for rival in rivals if worth[rival] >= worth[best.intent])]
        return self._by_its_form(hearing, close, fits), fits[best.intent]

    def _by_its_form(self, hearing: Hearing, close: list[str], fits: dict[str, float]) -> list[str]:
        """Between a task and a question that fit about as well, how it was put decides."""
        near = [g.intent for g in hearing.ranked[:3] if g.fit >= hearing.intents.in_scope - 0.02]
        questions = [intent for intent in near if intent not in self._tasks]
        is_loose = close[0] in self._tasks and fits[close[0]] < CLOSE
        if is_loose and questions and hearing.chance("question") >= SURE_OF_CUE:
            return questions[:1]
        return close

    def _worth(self, task: str, hearing: Hearing) -> float:
        if not (clues := self._tasks.get(task)) or not clues.catalogue.slots:
            return 0
        catalogue, found = clues.catalogue, {}
        for spot in Placer(hearing.text, clues, None, None, hearing.message.now).typed:
            kind = "row" if spot.slot == catalogue.key_slot else catalogue.slots[spot.slot].type
            is_sought = spot.slot in catalogue.filters and ASKS_FOR_ANY.match(hearing.text)
            kind = "row" if is_sought else kind
            is_telling = spot.strength >= (LIKELY if kind == "pattern" else CERTAIN)
            is_any_number = spot.words.isdigit() and len(spot.words) < 6
            is_meant = hearing.cue == "request" or hearing.reading.is_value(spot.span) >= 0.5
            is_value = is_meant or not is_common(spot.words.lower())
            if kind in WORTH and is_telling and is_value and not is_any_number:
                found[spot.span] = WORTH[kind]
        has_own_word = stems(hearing.text) & self._own_words.get(task, set())
        return min(sum(found.values()) + OWN_WORD * bool(has_own_word), MOST_WORTH)

    def _begun(self, intent: str, hearing: Hearing, agenda: Agenda, *texts: str) -> Heard:
        if entry := self._answers.questions.get(intent):
            return Heard(answer=entry.answer, is_final=entry.urgent)
        update, *later = (self._opening(intent, text, hearing, agenda) for text in texts)
        for addition in later:
            update.values |= addition.values
        return Heard([update], text=" ".join(texts) if later else None)

    def _opening(self, task: str, text: str, hearing: Hearing, agenda: Agenda) -> Update:
        clues, known = self._tasks[task], agenda.find(task)
        catalogue = clues.catalogue
        if not (catalogue.slots and text):
            return Update(task, cues=[STARTS])
        frame = known if known and known.stage != "done" else None
        reading = hearing.reading if text == hearing.text else shipped_reader().read("", text)
        update = Placer(text, clues, frame, None, hearing.message.now).read(reading, False, True)
        update.cues.append(STARTS)
        if catalogue.task.offer:
            update.order = wanted_order(text, catalogue)
            add_unknown_row(text, clues, reading, update)
            if catalogue.key_slot in update.values and reading.cues["question"] >= 0.3:
                update.asks = asked_details(text, catalogue)
        return update


def _choices(clues: Clues) -> set[str]:
    """Those that name an activity, which people ask for by its verb: "whitened"."""
    values = [value for slot in clues.catalogue.task.slots.values() for value in slot.values]
    return stems(" ".join(value for value in values if value.isalpha() and value.endswith("ing")))


def _rivals(hearing: Hearing) -> list[str]:
    """The intents that are too close to the best one to call."""
    best, *others = hearing.ranked[:3]
    has_few = hearing.intents.size < FEW_EXAMPLES

    def is_close(rival: Guess) -> bool:
        is_like = has_few and rival.fit >= best.fit - LIKE_FITS
        return rival.chance >= best.chance * (TOO_CLOSE_WITH_FEW if is_like else TOO_CLOSE)

    return [g.intent for g in others if g.fit >= hearing.intents.in_scope - NEARLY and is_close(g)]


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
