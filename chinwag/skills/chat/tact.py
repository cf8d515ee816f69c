"""Replies that would hurt. A small model writes them most often just when somebody is low."""

import re
from collections.abc import Sequence

PUTS_DOWN = re.compile(
    r"\b(don't think you('ll| will| can|'re| are)|you('ll| will) never|your (own )?fault"
    r"|you('re| are) (not (\w+ )?(good|smart|clever|cut out)|no good|bad at|a burden))\b",
    re.IGNORECASE,
)
DEATH = re.compile(
    r"\b(die[sd]?|dying|dead|death|passed|funeral|put (\w+ )?(down|to sleep)|widow\w*"
    r"|late (husband|wife|mum|mom|mother|dad|father))\b",
    re.IGNORECASE,
)
ENDINGS = re.compile(r"\b(say goodbye|your loss|passed away|died|dying|death)\b", re.IGNORECASE)
LOSS = re.compile(r"\b(lost|loss|los(e|ing)|gone|bye|goodbye|leav\w+|killed|rip)\b", re.IGNORECASE)
RECOVERY = re.compile(r"\bhope\b.*\b(good news|better|recover\w*|mend|well soon|okay)\b", re.I)
ONLY_FEARS = re.compile(r"\b(feel like|what if|maybe|wonder if|gonna be|going to be)\b", re.I)
TAKES_AS_FACT = re.compile(r"I'm (so )?sorry (that )?your?\b")
OF_THE_FEELING = re.compile(r"\b(feel|felt|worr|think|scar|afraid|fear|nervous|doubt|wonder|might)")


def is_tactless(text: str, turns: Sequence[str]) -> bool:
    """`turns` end with the user's message."""
    heard = " ".join(turns)
    is_fear_as_fact = ONLY_FEARS.search(turns[-1]) and TAKES_AS_FACT.match(text)
    return bool(
        PUTS_DOWN.search(text)
        or (is_fear_as_fact and not OF_THE_FEELING.search(text))
        or (ENDINGS.search(text) and not (DEATH.search(heard) or LOSS.search(heard)))
        or forgets_a_death(text, turns)
    )


def forgets_a_death(text: str, turns: Sequence[str]) -> bool:
    return bool(RECOVERY.search(text) and any(map(DEATH.search, turns)))
