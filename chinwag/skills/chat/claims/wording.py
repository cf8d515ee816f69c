"""One spelling for the patterns to read, however the text was typed."""

import re

from chinwag.knowledge.abuse import plain

_TOKEN = re.compile(r"[a-z0-9]+|[.,?$£€%]")
_MARKS = re.compile(r"[!;\n*()\u2013\u2014]|:(?!\d)|- ")
_NEGATED = "do does did is are was were have has had would could should need"
_IN_FULL = {
    **{f"{verb}nt": f"{verb} not" for verb in _NEGATED.split()},
    **{f"{who}s": f"{who} is" for who in ("it", "that", "there", "here", "what", "everything")},
    **{f"{who}ve": f"{who} have" for who in ("i", "we", "you", "they")},
    **{f"{who}ll": f"{who} will" for who in ("i", "you", "they", "it")},
    "im": "i am",
    "id": "i would",
    "youre": "you are",
    "lemme": "let me",
    "cant": "can not",
    "cannot": "can not",
    "wont": "will not",
    "gonna": "going to",
    "wanna": "want to",
    "ill": "i will",
    "imma": "i will",
    "ima": "i will",
    "u": "you",
    "ya": "you",
    "favourite": "favorite",
    "fave": "favorite",
    "fav": "favorite",
}
# Without its apostrophe, each of these is also another word.
_AMBIGUOUS = {"we'll": "we will", "we're": "we are", "we'd": "we would", "let's": "let us"}
_SICK = re.compile(r" (is|are|was|been|be|being|off|feel|feeling|so|very|fell|[sh]+es|youre) ill\b")
_BARE = {"were": "we are", "well": "we will", "lets": "let us"}
_WE = re.compile(
    r"(?<=[.,] )were(?= (?:open|closed|not|all|so|both|going|having|getting|in|on|at) )"
    r"|(?<=[.,] )well(?= (?:be|send|call|get|go|meet|email|deliver|refund|have to) )"
    r"|lets(?= (?!(?:your?|the|them|it|an?|people|him|her) ))"
)


def spelled_out(text: str) -> str:
    """The words in full and in lower case, spaced from their marks: " . i am here , you ? . "."""
    text = text.lower().replace("\u2019", "'")
    for short, full in _AMBIGUOUS.items():
        text = text.replace(short, full)
    text = _MARKS.sub(".", plain(text))
    text = text.replace("your id ", "your pass ").replace("the id ", "the pass ")
    if " ill" in text:
        text = _SICK.sub(r" \1 unwell", f" {text}").replace(" ill.", " unwell.")
    line = f" . {' '.join([_IN_FULL.get(word, word) for word in _TOKEN.findall(text)])} . "
    if " were " in line or " well " in line or " lets " in line:
        line = _WE.sub(lambda word: _BARE[word[0]], line)
    return line


def phrases(*patterns: str) -> re.Pattern[str]:
    """Finds any of these as whole words in a spelled-out line."""
    return re.compile(f" (?:{'|'.join(patterns)})(?= )")
