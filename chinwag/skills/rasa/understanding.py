"""A message as Rasa would parse it: its intent, its entities, and the response that it selects."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from chinwag.config.rasa.examples import Entity, Example
from chinwag.config.rasa.payloads import payload_of
from chinwag.config.schema import Bot
from chinwag.models.intents import Guess, Intents
from chinwag.skills.rasa.defaults import UNSURE
from chinwag.skills.rasa.duckling import Duckling
from chinwag.skills.rasa.entities import Entities
from chinwag.skills.rasa.names import names_in

RANKED, FEW_WORDS = 10, 2
SURE = 0.9
# Fits. A confidence counts for nothing at the one, and in full at the other.
ASTRAY, ABOUT_IT = 0.33, 0.48

Ranking = list[dict[str, Any]]


class Understanding:
    """Make it with `bot.shared(Understanding)`."""

    def __init__(self, bot: Bot) -> None:
        assert bot.rasa
        self._bot, self._project, examples = bot, bot.rasa, defaultdict(list)
        for example in bot.rasa.nlu.examples:
            examples[example.intent].append(example.text)
        self._intents = Intents(examples, is_english=bot.is_english)
        self._bare = defaultdict[str | None, Counter[str]](Counter)
        self._brief = defaultdict[str | None, Counter[str]](Counter)
        for example in bot.rasa.nlu.examples:
            self._bare[_bare_kind(example.text, example.entities)][example.intent] += 1
            for kind in _brief_kinds(example):
                self._brief[kind][example.intent] += 1
        self._entities = Entities(bot.rasa, bot.is_english)
        self._duckling = Duckling(bot.rasa.settings.dimensions, bot.zone)

    def parse(self, text: str, now: datetime) -> dict[str, Any]:
        if payload := payload_of(text, self._project.domain):
            return payload
        guesses, project = self._intents.rank(text), self._project
        learnt = self._entities.find(text)
        entities = (
            learnt + self._duckling.find(text, now) + names_in(text, project.settings.names, learnt)
        )
        ranking = self._with_fallback(self._as_a_value(text, entities, _ranking(guesses)))
        intent = dict(ranking[0]) if ranking else {"name": None, "confidence": 0.0}
        parsed = {"text": text, "intent": intent, "entities": entities, "intent_ranking": ranking}
        if not (retrieving := project.retrieval_intents):
            return parsed
        selected = {name: one for name in retrieving if (one := self._selected(name, guesses))}
        if own := selected.get(str(intent["name"])):
            intent["full_retrieval_intent_name"] = own["response"]["intent_response_key"]
        default = {"default": own or next(iter(selected.values()))} if selected else {}
        return parsed | {
            "response_selector": {"all_retrieval_intents": retrieving, **selected, **default}
        }

    def _as_a_value(self, text: str, entities: list[Entity], ranking: Ranking) -> Ranking:
        """A value alone is like no example, but means what other values of its kind do.

        Where none of them stands alone, those in brief examples can only bear out the best guess.
        """
        kind = _bare_kind(text, entities)
        alike = kind and (self._bare.get(kind) or self._brief.get(kind))
        if not alike or ranking[0]["confidence"] >= SURE:
            return ranking
        ((name, count),) = alike.most_common(1)
        if kind not in self._bare and name.partition("/")[0] != ranking[0]["name"]:
            return ranking
        best: dict[str, Any] = {
            "name": name.partition("/")[0],
            "confidence": round(count / alike.total(), 4),
        }
        rest = [one for one in ranking if one["name"] != best["name"]]
        scale = 1 - best["confidence"]
        return [best, *(one | {"confidence": one["confidence"] * scale} for one in rest)][:RANKED]

    def _with_fallback(self, ranking: Ranking) -> Ranking:
        if not (ranking and (fallback := self._project.settings.fallback)):
            return ranking
        best, second = [*(one["confidence"] for one in ranking), 0][:2]
        is_unsure = best < fallback.threshold or best - second < fallback.ambiguity_threshold
        return [{"name": UNSURE, "confidence": fallback.threshold}] * is_unsure + ranking

    def _selected(self, intent: str, guesses: list[Guess]) -> dict[str, Any] | None:
        own = [guess for guess in guesses if guess.intent.startswith(f"{intent}/")]
        total = sum(guess.chance for guess in own) or 1
        ranking = [{"intent_response_key": g.intent, "confidence": g.chance / total} for g in own]
        if not ranking:
            return None
        variations = self._project.domain.responses.get(name := f"utter_{own[0].intent}", [])
        responses = [one.model_dump(exclude_unset=True) for one in variations]
        return {
            "response": ranking[0] | {"utter_action": name, "responses": responses},
            "ranking": ranking,
        }


def _bare_kind(text: str, entities: list[Entity]) -> str | None:
    """Of a message that is only a number, or only one entity."""
    words = text.strip(" .!?")
    whole = (one["entity"] for one in entities if text[one["start"] : one["end"]] == words)
    return "number" if words.replace(".", "", 1).isdecimal() else next(whole, None)


def _brief_kinds(example: Example) -> Iterator[str]:
    """Of the values that have only a few other words with them."""
    spans = [(one["entity"], one["start"], one["end"]) for one in example.entities]
    spans += [("number", *one.span()) for one in re.finditer(r"(?<!\S)\d+(?!\S)", example.text)]
    for kind, start, end in spans:
        if len(f"{example.text[:start]} {example.text[end:]}".split()) <= FEW_WORDS:
            yield kind


def _ranking(guesses: list[Guess]) -> Ranking:
    """A message that is like none of the examples has little confidence in any."""
    fit = max((guess.fit for guess in guesses[:3]), default=0)
    trust, chances = (
        min(max((fit - ASTRAY) / (ABOUT_IT - ASTRAY), 0.05), 1),
        defaultdict[str, float](float),
    )
    for guess in guesses:
        chances[guess.intent.partition("/")[0]] += guess.chance * trust
    ranked = sorted(chances.items(), key=lambda pair: -pair[1])[:RANKED]
    return [{"name": name, "confidence": round(min(chance, 1), 4)} for name, chance in ranked]
