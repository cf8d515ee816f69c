"""The candidates that GPT-2 may write. It was trained on these, so they change only with it."""

import re

from chinwag.skills.task.kinds.clock import HOUR
from chinwag.skills.task.kinds.days import DAYS_AHEAD, MONTH, WEEKDAY
from chinwag.skills.task.kinds.numerals import TEEN, TENS, UNIT

LARGE = rf"(?:(?:{UNIT}) )?(?:hundred|thousand)"
COUNT = rf"(?:\d+|{TENS}(?:[ -](?:{UNIT}))?|{TEEN}|{LARGE}|{UNIT}|zero)"
NUMBER = re.compile(rf"(?<![\w:./])-?{COUNT}(?![:./]?\d|[ap]m\b|(?:st|nd|rd|th)\b|(?<=[a-z])[a-z])")

DAY_OF_MONTH = r"\d{1,2}(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"""\b(?:
    (?:\d{{4}}-\d\d?-\d\d?)
    |(?:\d\d?/\d\d?(?:/\d{{2,4}})?)
    |(?:(?:{WEEKDAY}),?\ )?(?:the\ )?(?:
        {DAY_OF_MONTH}\ (?:of\ )?{MONTH}(?:,?\ \d{{4}})?
        |{MONTH}\ (?:the\ )?{DAY_OF_MONTH}(?![:.]\d|\ ?[ap]m)(?:,?\ 20\d\d)?)
    |(?:(?:{WEEKDAY}),?\ )?(?:the\ )?(?:\d\d?)(?:st|nd|rd|th)
    |in\ (?:{COUNT}|a)\ (?:day|week)s?
    |(?:{"|".join(map(re.escape, DAYS_AHEAD))})
    |(?:(?:this|next|last)\ )?(?:{WEEKDAY})s?(?:\ next\ week)?
    )\b""",
    re.VERBOSE,
)

TIME = re.compile(
    rf"""(?<![\w/£$-])(?<!\d[:.])(?:
    (?:noon|midday|midnight|(?:right\ )?now|asap)
    |in\ (?:{COUNT}|half\ an|an?)\ (?:min|hour|hr)(?:ute)?s?
    |(?:(?:half|quarter|five|ten|twenty(?:[ -]five)?)\ (?:past|to)\ |(?:half)\ )?
     (?:{HOUR})
     (?:(?:[:.h;]\ ?)?(?:\d\d)|\ (?:fifteen|thirty|forty[ -]five|[0-5]\d))?
     (?:\ ?o'?\ ?clock)?
     (?:\ ?(?:[ap])\.?m|\ (?:in\ the|at)\ (?:morning|afternoon|evening|night))?
    )(?:ish)?(?![\w/]|[:.]\d)""",
    re.VERBOSE,
)
PATTERNS = {"number": NUMBER, "date": DATE, "time": TIME}
