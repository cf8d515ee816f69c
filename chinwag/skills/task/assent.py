"""Whether a message has any word of agreement in it.

After a confirmation, the engines read almost any fragment as a yes: "with candles", "my name". So
an action needs this too. A yes that it does not know is only asked for again.
"""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from chinwag.skills.task.words import content_words

WORDS = {
    "yes", "yeah", "yep", "yup", "yea", "yeh", "ya", "yah", "y", "aye", "yessir", "ok", "okay",
    "okey", "k", "kk", "sure", "alright", "right", "righto", "correct", "true", "exactly", "indeed",
    "fine", "good", "great", "perfect", "lovely", "brilliant", "brill", "excellent", "awesome",
    "fantastic", "wonderful", "super", "fab", "ideal", "cool", "nice", "sweet", "grand", "happy",
    "absolutely", "definitely", "certainly", "totally", "obviously", "affirmative", "agree",
    "agreed", "accept", "approve", "approved", "confirm", "confirmed", "proceed", "continue",
    "submit", "deal", "works", "suits", "matches", "lgtm", "mhm", "roger", "oui", "si", "work",
    "accurate", "ye", "yh", "yus", "yas",
}  # fmt: skip
PHRASES = re.compile(
    r"[👍👌✅✔]|100%|\b(go (ahead|on|for)|of course|why not|by all means|(spot|bang|crack) on"
    r"|you bet|uh[ -]huh|let'?s (do|go)|(that'?s|that is|got|nailed) (it|the one)|might as well"
    r"|(that|it)('?ll| will) do|no (problem|changes?|objections?)|not a problem|checks out"
    r"|(guess|suppose|think|believe) so|should be|like that|me (in|up|down)|(fire|book) away"
    r"|please do|if you (would|could)"
    r"|(do|take|have|get|make|put|lock|send|ship|book|reserve|order|place|hold|try|cancel|change)"
    r" (it|that|them|this|the|my|me|us|again))\b"
    r"|^\W*(please|pls|go|book|send|retry|(it|that) is|they are|i (do|would|am))\W*$"
)
SHORTEST_WITH_TYPO = 6
HEDGES = "but|instead|except|unless|if|wait|don'?t|do not|not yet|maybe|cancel"
RESERVATION = re.compile(rf"\b({HEDGES})\b|\?")
# After a yes, these make what follows a part of the same matter.
CONDITION = re.compile(
    rf"\b({HEDGES}|(?<!a )(?<!my )(?<!the )first|before|provid(ed|ing)|(as|so) long as|assuming"
    r"|only|though|actually|hang on"
    r"|(make|move|change|swap|switch|push|bring) (it|that|them|this))\b",
    re.IGNORECASE,
)
PARTING = re.compile(
    r"[,.;!]+ | - |(?<!\bi)(?<!\bwe)(?<!\band) "
    r"(?=(?:and|also|then|plus|oh|btw|wh\w+|how|can (?:i|you|u|we)|do (?:i|you|u))\b)",
    re.IGNORECASE,
)
LEAD_IN = re.compile(r"^((oh|and|also|plus|then|btw)\b,? ?)+", re.IGNORECASE)
# "OK" or "great" before a question may only be taking in what was said.
FIRM = re.compile(r"\b(y[eau]\w{0,3}(?<!you)(?<!year)|aye|correct|confirm\w*)\b", re.IGNORECASE)
COURTESIES = {"thanks", "thank", "ta", "cheers", "thats", "looks", "sounds", "ahead", "mate"}


def has_assent(text: str, question: str) -> bool:
    """`text` is in lower case. It may echo the question's verb, as in "raise it"."""
    words = re.findall(r"[a-z]+", text)
    verbs = re.findall(r"\b(?:shall|should|can|may) (?:i|we) (\w+)|\bme to (\w+)", question.lower())
    is_echo = {verb for pair in verbs for verb in pair}.intersection(
        [word for word in words if word not in ("please", "just")][:1]
    )
    return bool(
        WORDS.intersection(words) or PHRASES.search(text) or is_echo or any(map(_is_a_slip, words))
    )


def partings(text: str) -> list[tuple[str, str]]:
    """Each way to part it into words of agreement and a rest that holds nothing back.

    The longest agreement comes first.
    """
    if CONDITION.search(text.replace("\u2019", "'")):
        return []
    ways = [
        (text[: at.start()], LEAD_IN.sub("", text[at.end() :])) for at in PARTING.finditer(text)
    ]
    return [(head, rest) for head, rest in reversed(ways) if " " in rest and _is_firm(head.lower())]


def _is_firm(head: str) -> bool:
    """And holds nothing else, as "send it to my office" does."""
    others = set(content_words(FIRM.sub(" ", PHRASES.sub(" ", head)))) - WORDS - COURTESIES
    return bool(FIRM.search(head) or PHRASES.search(head)) and not others


def _is_a_slip(word: str) -> bool:
    word = re.sub(r"(.)\1+$", r"\1", word)  # "yesss"
    meant = (
        WORDS
        if len(word) >= SHORTEST_WITH_TYPO
        else ["yes", "yeah"] * (word[0] == "y" and len(word) > 2)
    )
    return word in WORDS or bool(
        process.extractOne(word, meant, scorer=OSA.distance, score_cutoff=1)
    )
