"""A recorded MultiWOZ turn, and what can be read from its words without any labels."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from chinwag.skills.task import kinds
from chinwag.skills.task.agenda import BOOKING, NO_PREFERENCE, Update
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.kinds import PATTERNS, Mention, UnclearError
from chinwag.training.multiwoz import MONDAY

# The corpus's user acts were added by a program, and miss many of the plainest questions.
PLAIN_QUESTIONS = {
    "phone": r"phone|contact (number|info)|their number",
    "address": r"addr?ess",
    "postcode": r"post(al)? ?code|zip",
    "entrancefee": r"\bfees?\b|admission|how much|\bcosts?\b",
    "price": r"(?<!ate )(?<!ive )(?<!eap )price(?! ?range|d)|how much|\bcosts?\b|\bfare\b",
    "duration": r"duration|travel(ing)? time|how long",
    "trainid": r"\bid\b|train number",
    "leaveat": r"(the|and|,) departure time|(time|when) (does|will) .{0,12}(leave|depart)",
    "arriveby": r"(the|and|,) arrival time|(time|when) (does|will) .{0,12}arrive",
    BOOKING: r"(reference|confirmation|ref) ?(number|code|#)|the reference",
}
UNITS = {
    "bookpeople": r" ?(people|pe?r?s?o?n|of us|guest|adult|ticket|seat|ppl)",
    "bookstay": r"[ -]?(night|day)",
    "stars": r"[ -]?star",
}
AMENITIES = {"parking": r"park", "internet": r"wi-? ?fi|internet"}
# The corpus does not label these acts, and its writers are formulaic enough for patterns.
CUE_PATTERNS = {
    "yes": r"^(yes|yea|yep|sure|please do|perfect|absolutely"
    r"|(ok\w*\W+)?(that |it )?(sounds?|would|will|works|is|'s) ?(be )?"
    r"(good|great|fine|perfect|work|wonderful|for me))",
    "no": r"^(no|nope|not (right now|yet|at this|today|now))\b"
    r"(?! (preference|particular|specific))",
    "book": r"^(?!.*(n't|\bnot|\bno) [^.,?]{0,25}(book|reserv))"
    r".*(\bbook\b|\breserve\b|(make|need|like|get) (me |us )?(a|the) (reservation|booking))",
    "another": r"\b(another|a different|any other) (one|option|place|restaurant|hotel)s?\b[^.]*\?$",
    "pick": r"(you (recommend|suggest|choose|pick)|your (favou?rite|recommendation)"
    r"|surprise me|^pick)",
    "thanks": r"\bthank",
    "bye": r"bye\b|that('s| is| will be| should be|'ll be) (all|it|everything)"
    r"|all (i|that i) need|all set",
}


@dataclass
class Said:
    """One user turn with its surroundings. `updates` is None until it is labelled."""

    dialogue: str
    message: str
    bot: str
    answer: str
    tasks: list[str]  # before this turn, the latest last
    about: list[str]
    first_act: str = ""
    spans: list[str] = field(default_factory=list)
    updates: list[Update] | None = None


def updates_of(
    said: Said, values: dict[str, str], asks: list[str], catalogues: Mapping[str, Catalogue]
) -> list[Update]:
    """Adds what patterns can tell: cues, plain questions, and which task a question is about."""
    task, message = said.about[-1], said.message
    switched = said.tasks[-1:] != [task]
    # "What's their postcode? I also need a train" asks about the task before.
    turning = re.search(r"[.?] .*\balso\b", message) if switched and said.tasks else None
    cut = turning.start() if turning else 0
    earlier = _questions(message[:cut], catalogues[said.tasks[-1]]) if cut else []
    asks = [*_questions(message[cut:], catalogues[task]), *asks]
    for slot in AMENITIES.keys() & values.keys():
        if re.search(rf"(n't|\bnot|\bno) (\w+ ){{0,5}}(and |or )?({AMENITIES[slot]})", message):
            values[slot] = NO_PREFERENCE
    update = Update(task, values, [*dict.fromkeys(asks)])
    update.cues = cues_in(message, update, switched)
    return [*([Update(said.tasks[-1], asks=earlier)] if earlier else []), update]


def cues_in(message: str, update: Update, has_switched: bool) -> list[str]:
    return [
        cue
        for cue, pattern in CUE_PATTERNS.items()
        if re.search(pattern, message)
        and (cue == "book" or not has_switched)
        and not (cue in ("thanks", "bye") and (update.values or update.asks))
    ]


def _questions(text: str, catalogue: Catalogue) -> list[str]:
    found = {ask: re.search(pattern, text) for ask, pattern in PLAIN_QUESTIONS.items()}
    places = {
        ask: at.start()
        for ask, at in found.items()
        if at and ask in (*catalogue.task.details, BOOKING)
    }
    return sorted(places, key=places.__getitem__)


def unit_of(mention: Mention, message: str) -> str | None:
    """The slot that the word after a number gives it to."""
    return next((slot for slot in UNITS if re.match(UNITS[slot], message[mention.end :])), None)


def candidates(
    message: str, catalogue: Catalogue, slot: str, catalogues: Mapping[str, Catalogue]
) -> Iterator[tuple[Mention, str, str]]:
    """Where the message names a value for the slot: (place, the corpus's value, what to write)."""
    kind = catalogue.slots[slot].type
    if kind in PATTERNS:
        for mention in kinds.mentions(PATTERNS[kind], message):
            suits = unit_of(mention, message) in (None, slot)
            if suits and (value := _corpus_value(kind, mention.words)):
                yield mention, value, mention.words
    elif kind == "text":
        for other in catalogues.values():
            for name in {"name", "departure"} & other.lexicons.keys():
                for mention, value in other.lexicons[name].find(message):
                    yield mention, value.lower(), mention.words
    elif slot not in AMENITIES:
        for mention, value in catalogue.lexicons[slot].find(message):
            if not message[mention.end :].startswith(" type"):
                yield mention, value.lower(), mention.words if slot == "name" else value.lower()


def with_latest(tasks: list[str], task: str) -> list[str]:
    return [*(other for other in tasks if other != task), task]


def _corpus_value(kind: str, words: str) -> str | None:
    try:
        if kind == "number":
            return str(kinds.read_number(words))
        if kind == "date":
            return kinds.WEEKDAYS[kinds.read_date(words, MONDAY.date()).weekday()]
        return f"{kinds.read_time(words, MONDAY):%H:%M}"
    except UnclearError:
        return None
