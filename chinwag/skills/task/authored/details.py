"""What a question about a row asks for, and what order the user wants the rows in."""

import re
from collections.abc import Iterable

from chinwag.config.templates import PLACEHOLDER
from chinwag.knowledge.tables import squashed
from chinwag.models.sentences import sentence_encoder
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.words import stems

ALIKE = 0.45
PRICE = r"price|cost|fee|rent|fare|rate$"
# How people ask for the commonest columns without naming them.
WAYS_TO_ASK = {
    PRICE: r"how much(?! (does|do) \w+ (?!cost)\w+)|\b(price|cost|expensive|charge)",
    r"phone|tel|mobile|extension": r"\b(phone|call|ring|number|contact)\b",
    r"address|location|street|shelf|aisle|room|office": r"\b(where|located|address)",
    r"hours|open": r"\b(open|clos|hours)",
    r"stock|availab|quantity|copies": r"\b(stock|available|left)\b",
    r"author|writer|teacher|tutor|coach|instructor|leader|host": r"\bwho\b|\bwrote\b",
    r"origin|country|region|source": r"\bwhere",
    r"condition": r"\b(state|shape|nick)\b",
    r"pair|goes": r"\bgo(es)? (well )?with\b",
    r"duration|length|minutes|pages|run\w*time": r"how long",
    r"weight|kg": r"\b(weigh|heavy)",
    r"age$": r"how old",
    r"year|date|published": r"\bwhen\b",
    r"description|summary|about|notes|blurb": r"\b(about|more|like)\b",
}
ORDERS = {
    (PRICE, False): r"\b(cheape(r|st)|(less|least|too) (expensive|dear|pricey)|lowest price)\b",
    (PRICE, True): r"\b(dearest|priciest|most expensive)\b",
    (r"rating|stars|score", True): r"\b(best|(top|highest)[ -]rated)\b",
}


def asked_details(text: str, catalogue: Catalogue) -> list[str]:
    details, said = catalogue.details, stems(text)
    named = [name for name in details if stems(name) & said]
    named += [
        name
        for name in details
        for column, question in WAYS_TO_ASK.items()
        if name not in named
        and re.search(column, name.lower())
        and re.search(question, text.lower())
    ]
    named = named or [
        name for name, told in details.items() if _own_words(told, details.values()) & said
    ]
    if named or not details:
        return named
    encoder = sentence_encoder()
    likeness = {
        name: float(
            encoder.vector(f"{name}? {PLACEHOLDER.sub('it', sentence)}") @ encoder.vector(text)
        )
        for name, sentence in details.items()
    }
    best = max(likeness, key=likeness.__getitem__)
    return [best] if likeness[best] >= ALIKE else []


def _own_words(sentence: str, sentences: Iterable[str]) -> set[str]:
    """Those that only this detail is told in: "rating" asks for "it is rated {certificate}"."""
    own, *others = (
        stems(PLACEHOLDER.sub("", one)) for one in [sentence, *{*sentences} - {sentence}]
    )
    return own.difference(*others) if len(own) <= 2 else set()


def wanted_order(text: str, catalogue: Catalogue) -> tuple[str, bool] | None:
    """A column that the bot may speak of, and whether its highest comes first."""
    for (column, descending), words in ORDERS.items():
        if re.search(words, text.lower()):
            for name in catalogue.details:
                if re.search(column, name.lower()) and catalogue.table:
                    return (
                        None if catalogue.table.unreadable(name) else (squashed(name), descending)
                    )
    return None
