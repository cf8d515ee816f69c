"""Email addresses, typed or spoken, stored in lower case."""

import re
from collections.abc import Iterator

from chinwag.skills.task.kinds.base import BARE, CERTAIN, Kind, Setting, UnclearError, Value
from chinwag.skills.task.kinds.text import Mention, folded, spans

ADDRESS = r"[\w%+'-]+(?:\.[\w%+'-]+)*@(?:[^\W_]+(?:-+[^\W_]+)*\.)+[^\W\d_]{2,}"
# Whole runs, so that the sound end of a broken address is never taken for an address.
BEGINNING = r"(?<![\w%+@.-])(?<!\w')"
TYPED = rf"{BEGINNING}\w[\w%+'.-]*@[\w@.-]*\.[\w@-]*\w"
SPOKEN = (
    rf"{BEGINNING}(?!(?:me|us|is|it|look|work) at )\w[\w%+'.-]*"
    r"(?: (?:dot|underscore|dash|hyphen) \w+){0,5}(?: at | ?@ ?| ?[(\[]at[)\]] ?)"
    r"[a-z][\w-]*(?:(?: dot |\.| ?[(\[]dot[)\]] ?)[\w-]+)+"
    r"(?![\w@]|\.\w| dot | at \S+(?: dot |\.\w))"
)
BROKEN = rf"{BEGINNING}[\w%+'.-]*@(?:[\w@.,-]*\w)?(?<!\s@)"
ADDRESS_LIKE = rf"{BEGINNING}\w[\w%+'.-]*(?:@[\w.-]*[a-z]{{3}}[\w.-]*|@\S+\.[a-z]+| at \w+ dot \w+)"
SYMBOLS = {"at": "@", "dot": ".", "underscore": "_", "dash": "-", "hyphen": "-"}
LONGEST = 254


class Email(Kind):
    hint = "email_hint"

    def candidates(self, text: str, asked: bool) -> Iterator[Mention]:
        yield from spans(TYPED, text)
        # "Sam at example.com" is as likely to be about a website.
        yield from (at for at in spans(SPOKEN, text) if asked or re.search("dot|@", at.words))
        if asked:
            yield from spans(BROKEN, text)

    def strength(self, mention: Mention) -> float:
        return CERTAIN if re.fullmatch(ADDRESS, _written(folded(mention.words))) else BARE

    def read(self, words: str, setting: Setting) -> Value:
        address = _written(self.only(words))
        if re.fullmatch(r"[^@]+@[\w-]+", address):
            raise UnclearError("email_ending", words=address)
        if len(address) > LONGEST or not re.fullmatch(ADDRESS, address):
            raise UnclearError(self.hint)
        return address


def _written(words: str) -> str:
    symbol = rf"[ (\[]({'|'.join(SYMBOLS)})[ )\]]"
    return re.sub(symbol, lambda found: SYMBOLS[found[1]], words).replace(" ", "")
