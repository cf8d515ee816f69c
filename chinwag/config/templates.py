"""Reply templates: `{name}` is a value, and `[a part]` goes if it lacks one of its values."""

import re
from collections.abc import Mapping, Sequence

PLACEHOLDER = re.compile(r"\{(\w+)\}")
OPTIONAL_PART = re.compile(r"\[([^\[\]]*\{\w+\}[^\[\]]*)\](?!\()")  # not a Markdown link
CLOSING_QUESTION = re.compile(r"(?:^|(?<=[.!?]) |(?<=[.!?]\]) )[^.!?]*\?$")
LEAD = re.compile(r"\b(from|to|at|the) (?=\{(\w+)\})", re.IGNORECASE)
IN_ITS_SENTENCE = re.compile(r"(?P<begins>(?<=[.!?]) )?\{(?P<name>\w+)\}(?P<stop>\.(?= |$))?")
ARTICLE = re.compile(r"\b([Aa]) (?=\{(\w+)\})")


def placeholders(template: str) -> set[str]:
    if re.search(r"[{}]", PLACEHOLDER.sub("", template)):
        raise ValueError(f"braces must hold one name, as in {{day}}: {template}")
    return set(PLACEHOLDER.findall(template))


def trimmed(template: str, values: Mapping[str, str]) -> str:
    """The template with its optional parts settled and its placeholders still in place."""
    return OPTIONAL_PART.sub(
        lambda part: part[1] if placeholders(part[1]) <= values.keys() else "", template
    )


def fill(template: str, values: Mapping[str, str]) -> str:
    return as_sentence(filled(template, values))


def as_sentence(text: str) -> str:
    """With a capital, unless it begins with something like "iPhone" or an address."""
    return re.sub(r"^[a-z](?=[a-z'-]*(\s|[,:]|[.?!]?$))", lambda first: first[0].upper(), text)


def filled(template: str, values: Mapping[str, str]) -> str:
    """One pass, so braces in a value stay text. A missing value shows as "(unknown)"."""

    def article(found: re.Match[str]) -> str:
        before_vowel = values.get(found[2], "").lower().startswith(("a", "e", "i", "o"))
        return (
            f"{found[1]}n "
            if before_vowel and not values[found[2]].lower().startswith("eu")
            else found[0]
        )

    def lead(found: re.Match[str]) -> str:  # "from {place}", where the user said "from home"
        return "" if values.get(found[2], "").lower().startswith(found[0].lower()) else found[0]

    def value(found: re.Match[str]) -> str:
        words, stop = values.get(found["name"], "(unknown)"), found["stop"] or ""
        words = as_sentence(words) if found["begins"] else words
        return (found["begins"] or "") + words + ("" if words.endswith(tuple(".!?")) else stop)

    text = LEAD.sub(lead, ARTICLE.sub(article, trimmed(template, values)))
    return IN_ITS_SENTENCE.sub(value, text)


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
