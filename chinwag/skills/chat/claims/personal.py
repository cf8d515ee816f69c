"""Contact details, numbers that identify someone, names and ages."""

import re

from chinwag.skills.chat.claims.wording import phrases

_FIRST_NAMES = """
    aaron adam ahmed alan alex alice ali amanda amy andrew andy angela ann anna anne anthony ashley
    barbara becky ben beth betty billy bob bobby brad brandon brenda brian carl carlos carol
    charles charlie chloe chris christine cindy claire dan daniel danny dave david debbie diana
    donna doug ed eddie elizabeth ellen emily emma eric fred gary george greg hannah harry heather
    helen henry jack jacob jake james jamie jan jane janet jason jeff jen jennifer jenny jerry jess
    jessica jill jim jimmy joe john johnny jon jose josh juan judy julia julie justin karen kate
    kathy katie kelly ken kevin kim kyle larry laura lauren leo liam linda lisa liz lucy luke maria
    martha mary matt matthew megan melissa michael michelle mike nancy nick nicole oliver
    olivia patrick paul pete peter phil priya rachel rebecca richard rick rob robert ron ryan sally
    sam samantha sandra sara sarah scott sean sharon sophie stephanie steve steven sue susan ted
    thomas tim tina todd tom tommy tony tyler william zach
"""
FIRST_NAMES = frozenset(_FIRST_NAMES.split())

_CONTACT = re.compile(  # e-mail, handles, placeholders, links
    r"@|\[|\{|<\w|__|xxx|#[a-z]|://|/\w+/|www\.|\.(?:com|org|net|edu|gov|io|co|uk|ly|tv|app)\b"
)
_DIGITS = re.compile(  # phones, cards, postcodes, streets
    r"\d(?:(?:[ ().-]{0,2}\d){6}|\d{4}|[a-z]? \d[a-z]{2}\b(?<!st|nd|rd|th|pm|am)"
    r"|[a-z]? (?:[a-z]{2,20} ){1,2}(?:street|st|road|rd|avenue|ave|lane|boulevard|blvd)\b"
    r"| (?!hour|minute|mile)[a-z]{3,20} drive\b)"
)
_GREETING = "hi|hello|hey|bye|goodbye|dear|(?:good )?(?:morning|evening)|goodnight"
_NOBODY = (
    "there|again|you|all|everyone|friend|too|now|then|back|bye|hello|hey|hi|though|anyway|folks"
)
_INTRODUCTION = phrases(
    r"my (?:\w+ )?(?:names?|number|address|email|age|birthday)",
    r"i am (?:called|named|(?:only |just |almost )?(?:\d\d|(?:twen|thir|for|fif|six|seven)ty))",
    r"i (?:just )?turned \d\d|call me (?!a |an |if |when |at |on )\w+",
    r"(?:the|\.) names?(?: is)? \w+ \.",
    rf"[.,] (?:{_GREETING}) (?!(?:{_NOBODY}) )\w+ [.,]",
    r"[.,] (?:mrs?|ms|miss|dr) (?:\. )?\w+ [.,?] [.,]",
    r"ending (?:in )?\d{4}|po box",
    r"named \w+ (?:[.,]|and)|(?:his|her) name is|dot (?:com|org|net|co)",
)
_ADDRESSED = re.compile(  # the word stands where a name would
    r" (?:[.,?]|hi|hello|hey|thanks|you|bye|sorry|ok|okay|yes|morning|night|i am|this is|there)"
    r" (?=(\w+) (?:[.,?]|here|how|what|and i) )"
)
_THANKED = re.compile(r"(?:Thanks|thanks|Thank you|Hello|Hi|Hey|meet you),? [A-Z][a-z]+(?:[.,!]|$)")


def is_personal(text: str, line: str) -> bool:
    lower = text.lower()
    return bool(
        _CONTACT.search(lower)
        or _DIGITS.search(lower)
        or _INTRODUCTION.search(line)
        or not FIRST_NAMES.isdisjoint(_ADDRESSED.findall(line))
        or _THANKED.search(text)
    )
