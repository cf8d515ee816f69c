"""Codes that match the author's regular expression, stored as typed."""

import re
from collections.abc import Iterator
from contextlib import suppress

from chinwag.config.schema import Slot
from chinwag.skills.task.kinds.base import BARE, CERTAIN, LIKELY, Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.text import Mention, spans

# An anchor, or else an escape or a set, whose ^ and $ mean something else.
ANCHOR = r"([$^]|\\[AZz])|\\[pP]\{.*?\}|\\.|\[\^?\]?(?:\\.|[^\]])*\]"
NEAR_MISS = r"(?<![\w#-])(?=[\w#-]*\d)[\w#-]{3,}"
SPACED = r"\b(?:[a-z]{1,4} )?\w*\d\w*(?:(?:,? |-)\w*\d\w*)*\b"
AFTER_ITS_PREFIX = r"\b[b-df-hj-np-tv-xz]{2,3} \d{3,}\b"  # "GC 2210", whose letters are no word
GROUPED = r"\b\d+(?:(?:,? |-)\d+)+\b"
PATIENCE = 0.1  # seconds: some expressions take for ever to fail


class Pattern(Kind):
    hint = "pattern_hint"

    def __init__(self, name: str, slot: Slot) -> None:
        import regex  # unlike re, it can give up; and only bots with a pattern need load it

        super().__init__(name, slot)
        if not slot.regex:
            raise ValueError(r"a pattern needs a regex, such as regex: '[A-Z]{2}\d{4}'")
        inner = re.sub(ANCHOR, lambda found: "" if found[1] else found[0], slot.regex)
        try:
            self._exact = regex.compile(slot.regex)
            self._any_case = regex.compile(slot.regex, regex.IGNORECASE)
            within = rf"(?<!\w|\w[@-]|\d[.:/])(?:{inner})(?!\w|[@-]\w|[.:/]\d)"
            self._within = regex.compile(within, regex.IGNORECASE)
        except regex.error as error:
            raise ValueError(f"the regex {slot.regex} cannot be read: {error}") from None

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        found = []
        with suppress(TimeoutError):
            matches = self._within.finditer(text, timeout=PATIENCE)
            found = [Mention(*match.span(), match[0]) for match in matches if match[0]]
        yield from found
        if self.slot.secret:  # it must be masked wherever it comes, and however it is grouped
            yield from (group for group in spans(GROUPED, text) if self._spelling(group.words))
        if not any(re.search(r"\d", mention.words) for mention in found):
            spaced = spans(SPACED if asked else AFTER_ITS_PREFIX, text)
            yield from (group for group in spaced if self._spelling(group.words))
            yield from spans(NEAR_MISS, text) if asked else ()

    def strength(self, mention: Mention) -> float:
        """A plain word such as "please" matches [A-Z0-9]{6} too."""
        words = mention.words
        if self._spelling(words) is None or not (re.search(r"\d|\w\.\w", words) or words.isupper()):
            return BARE
        return LIKELY if words.isdigit() or words.isalpha() else CERTAIN

    def read(self, words: str, setting: Setting) -> Value:
        if (spelling := self._spelling(words.strip())) is None:
            raise UnclearError("pattern_mismatch", words=words)
        return spelling

    def _spelling(self, words: str) -> str | None:
        typed = dict.fromkeys([words, *(re.sub(",? |-", gap, words) for gap in ("", "-"))])
        tries = [(self._exact, case) for form in typed for case in (form, form.upper())]
        tries.append((self._any_case, words))
        with suppress(TimeoutError):
            for pattern, spelling in tries:
                if spelling and pattern.fullmatch(spelling, timeout=PATIENCE):
                    return spelling
        return None
