"""Turns MultiWOZ's cumulative states into what GPT-2 should write for each message.

The labels often lag a turn behind the words, so a value is placed wherever the user says it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from rapidfuzz import fuzz

from chinwag.skills.task import script, spoken
from chinwag.skills.task.agenda import BOOKING, NO_PREFERENCE, SAME_AS, Update
from chinwag.skills.task.catalogue import ANY, Catalogue
from chinwag.skills.task.spoken import PATTERNS, Mention, UnclearError
from chinwag.training.corpora import Row

MONDAY = datetime(2027, 1, 4)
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
ACT_DETAILS = {
    "Area": "area", "Food": "food", "Type": "type", "Price": "pricerange", "Stars": "stars",
    "Parking": "parking", "Internet": "internet",
}  # fmt: skip
UNITS = {
    "bookpeople": r" ?(people|pe?r?s?o?n|of us|guest|adult|ticket|seat|ppl)",
    "bookstay": r"[ -]?(night|day)",
    "stars": r"[ -]?star",
}
SMALL_PARTY = re.compile(r"\b(me|myself|alone|a (ticket|seat)|wife|husband|friend|couple|both)\b")
AMENITIES = {"parking": r"park", "internet": r"wi-? ?fi|internet"}
POINTS_BACK = re.compile(
    r"\b(same|near|nearby|close|that (area|day)|group|party|us|hotel|restaurant)\b"
)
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
    cues = [
        cue
        for cue, pattern in CUE_PATTERNS.items()
        if re.search(pattern, message)
        and (cue == "book" or not switched)
        and not (cue in ("thanks", "bye") and (values or asks))
    ]
    return [
        *([Update(said.tasks[-1], asks=earlier)] if earlier else []),
        Update(task, values, asks, cues),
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
        for mention in spoken.mentions(PATTERNS[kind], message):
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


def user_turns(dialogue: Row, catalogues: Mapping[str, Catalogue]) -> list[Said]:
    """Turns without labels have no `about` or `tasks` yet either."""
    turns, tasks, found = dialogue["turns"], list[str](), []
    offered: dict[str, str] = {}
    for at in range(0, len(turns) - 1, 2):
        turn, bot = turns[at], script.plain(turns[at - 1]["text"]) if at else ""
        said = Said(
            dialogue["id"],
            script.plain(turn["text"]),
            bot,
            script.plain(turns[at + 1]["text"]),
            tasks,
            [],
        )
        said.first_act = turn.get("first_act") or next(iter(turn.get("act_types", [])), "")
        said.spans = [
            script.plain(turn["text"][start:end]) for start, end in turn.get("value_spans", [])
        ]
        found.append(said)
        if "acts" not in turn or "state" not in turn:
            continue
        offered |= {
            act.split("-")[0].lower(): value.lower()
            for act, slot, value in (turns[at - 1].get("acts", []) if at else [])
            if slot == "Name"
        }
        said.about = _about(turns, at, tasks)
        if said.about and said.about[0] in catalogues:
            values = _values(said, turns, at, catalogues, offered)
            asked = {
                ACT_DETAILS.get(slot)
                for act, slot, _ in turn["acts"]
                if act.lower() == f"{said.about[0]}-request"
            }
            asks = [
                ask
                for ask in catalogues[said.about[0]].task.details
                if ask in asked and values.get(ask) != NO_PREFERENCE
            ]
            said.updates = updates_of(
                said, {s: v for s, v in values.items() if s not in asks}, asks, catalogues
            )
            tasks = with_latest(tasks, said.about[0])
    return found


def with_latest(tasks: list[str], task: str) -> list[str]:
    return [*(other for other in tasks if other != task), task]


def _about(turns: list[Row], at: int, tasks: list[str]) -> list[str]:
    """The turn's domain, by the votes of its state, its acts and the system's answer."""
    votes = Counter(dict.fromkeys(tasks[-1:], 1.5))
    votes.update(
        {
            domain: 1 + 1.5 * min(len(found), 2)
            for domain in turns[at]["state"]
            if (found := _changes(turns, at, domain))
        }
    )
    for turn, weight in ((turns[at], 1), (turns[at + 1], 2)):
        domains = {act.split("-")[0] for act in turn.get("act_types", [])} - {"general", "booking"}
        votes.update(dict.fromkeys(sorted(domains), weight))
    return [domain for domain, _ in votes.most_common(1)]


def _state(turns: list[Row], at: int, domain: str) -> dict[str, str]:
    return dict(turns[at].get("state", {}).get(domain, {})) if 0 <= at < len(turns) else {}


def _changes(turns: list[Row], at: int, domain: str) -> dict[str, str]:
    return dict(sorted(_state(turns, at, domain).items() - _state(turns, at - 2, domain).items()))


def _values(
    said: Said,
    turns: list[Row],
    at: int,
    catalogues: Mapping[str, Catalogue],
    offered: dict[str, str],
) -> dict[str, str]:
    task, catalogue, message = said.about[0], catalogues[said.about[0]], said.message
    state, changes = _state(turns, at, task), _changes(turns, at, task)
    coming = _changes(turns, at + 2, task)
    placed: dict[int, tuple[str, str]] = {}
    # Slots that change have the first claim on a word.
    for slot in sorted(catalogue.slots, key=lambda slot: slot not in changes):
        wanted = (
            [changes[slot]]
            if slot in changes
            else [known[slot] for known in (state, coming) if slot in known]
        )
        sure = slot in changes or catalogue.slots[slot].type != "number"
        found = [
            (mention.start, written)
            for mention, value, written in candidates(message, catalogue, slot, catalogues)
            if mention.start not in placed
            and (
                (sure and any(_same(value, gold, catalogue, slot) for gold in wanted))
                or (slot not in changes and slot in ("name", unit_of(mention, message)))
            )
        ]
        if slot in AMENITIES and wanted and (word := re.search(AMENITIES[slot], message)):
            found = [(word.start(), "yes" if wanted[0] in ("yes", "free") else NO_PREFERENCE)]
        if not found and slot in changes:
            others = {
                name: {"name": offered.get(name, "")} | _state(turns, at, name)
                for name in said.tasks
                if name != task
            }
            if written := _implied(said, catalogue, slot, changes[slot], others):
                start = message.find(written) if len(written) > 1 else -1
                found = [
                    (
                        start if start >= 0 and start not in placed else len(message) + len(placed),
                        written,
                    )
                ]
        placed |= {start: (slot, written) for start, written in found[:1]}
    return dict(placed[start] for start in sorted(placed))


def _implied(
    said: Said, catalogue: Catalogue, slot: str, value: str, others: dict[str, dict[str, str]]
) -> str | None:
    """What to write for a value that the message does not name."""
    kind = catalogue.slots[slot].type
    if value == ANY:
        return (
            NO_PREFERENCE
            if slot in catalogue.filters and slot != "name" and catalogue.slots[slot].optional
            else None
        )
    if kind in ("choice", "text") and re.search(rf"\b{re.escape(value)}\b", said.message):
        return value
    for task, state in reversed(others.items()):
        source = {"text": ["name"], "date": ["day", "bookday"], "time": ["booktime"]}.get(
            kind, [slot]
        )
        same = any(
            state.get(name) and fuzz.ratio(state[name], value) > (70 if kind == "text" else 99)
            for name in source
        )
        if (
            same
            and slot != "name"
            and (kind in ("text", "time", "date") or POINTS_BACK.search(said.message))
        ):
            return SAME_AS + task
    if (
        kind == "number"
        and slot != "stars"
        and value in ("1", "2")
        and SMALL_PARTY.search(said.message)
    ):
        return value
    if kind == "choice" and slot != "name" and (choice := catalogue.lexicons[slot].meant(value)):
        guessable = (
            slot in ("pricerange", "type") or value in said.bot or value.split()[0] in said.message
        )
        return choice.lower() if guessable and slot not in AMENITIES else None
    return None


def _same(value: str, gold: str, catalogue: Catalogue, slot: str) -> bool:
    if catalogue.slots[slot].type == "text":
        return fuzz.ratio(value, gold) > 80
    lexicon = catalogue.lexicons.get(slot)
    return value == ((lexicon and lexicon.meant(gold)) or gold).lower()


def _corpus_value(kind: str, words: str) -> str | None:
    try:
        if kind == "number":
            return str(spoken.read_number(words))
        if kind == "date":
            return spoken.WEEKDAYS[spoken.read_date(words, MONDAY.date()).weekday()]
        return f"{spoken.read_time(words, MONDAY):%H:%M}"
    except UnclearError:
        return None
