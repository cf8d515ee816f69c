"""BLEU over delexicalised responses, with the standard MultiWOZ evaluation's placeholders."""

import re
from collections.abc import Mapping, Sequence

from chinwag.training.corpora import Row

# Each placeholder, and what chinwag's slots and MultiWOZ 2.1's acts call it.
MERGED = {
    "TIME": "time booktime duration arriveby leaveat leave arrive",
    "DAY": "day bookday",
    "PLACE": "departure destination depart dest",
    "PRICE": "price pricerange entrancefee fee ticket",
    "COUNT": "stars stay people bookstay bookpeople choice",
    "TYPE": "type car",
    "REFERENCE": "ref reference",
    "TRAINID": "trainid id",
    "POST": "postcode post",
    "OPEN": "openhours open",
    "ADDRESS": "address addr",
}
PLACEHOLDERS = {name: merged for merged, names in MERGED.items() for name in names.split()}


def recorded(turn: Row) -> str:
    text, end = "", 0
    for _, slot, value, start, stop in sorted(turn.get("spans", []), key=lambda span: span[3]):
        if start >= end and value != "dontcare":
            text, end = text + turn["text"][end:start].lower() + _placeholder(slot), stop
    return str(text + turn["text"][end:].lower())


def delexicalised(reply: str, facts: Mapping[str, str]) -> str:
    reply = reply.lower()
    for name, value in sorted(facts.items(), key=lambda fact: -len(fact[1])):
        pattern = rf"(?<!\w){re.escape(value.lower())}(?!\w)"
        reply = re.sub(pattern, _placeholder(name), reply) if value else reply
    return reply


def corpus_bleu(replies: Sequence[str], references: Sequence[str]) -> float:
    from sacrebleu.metrics.bleu import BLEU

    return float(BLEU().corpus_score(replies, [references]).score)


def _placeholder(name: str) -> str:
    return PLACEHOLDERS.get(name.lower(), name.upper())
