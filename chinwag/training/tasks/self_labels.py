"""Labels MultiWOZ's unlabelled training turns, with linear models fitted on the labelled ones.

The labeller has what GPT-2 never will: each turn's first act and the system's answer to it. Turns
that it is unsure of are left out.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression

from chinwag.errors import InputError
from chinwag.skills.task.agenda import BOOKING, SAME_AS, Update
from chinwag.skills.task.catalogue import Catalogue
from chinwag.skills.task.kinds import Mention
from chinwag.training.tasks.said import (
    PLAIN_QUESTIONS,
    Said,
    candidates,
    unit_of,
    updates_of,
    with_latest,
)
from chinwag.training.tasks.taxi_rules import borrowed_values

ASKS = "?"
DOUBT = (0.3, 0.6)
FEWEST_EXAMPLES = 5
# Words that nearly always call for a label. A turn with the words and not the label is left out.
TELLTALES = {
    r"matter|n't (really )?care|no preference|a preference|surprise": r"\bany\b",
    r"myself|just (for )?me|people|person": "bookpeople",
    r"money|budget|afford|spend|splurge|fancy|high.end": "pricerange",
    r"(near|close to) (my|the|that) (hotel|restaurant)": "area",
    r"(mon|tues|wednes|thurs|fri|satur|sun)day": "day",
    r"\bfor (\d|one|two)\b(?! (night|day|of|in|that|with))": "book",
    r"parking": "parking",
    r"wi-?fi|internet": "internet",
    r"\bsame (day|area|group|part|price|number|amount)": SAME_AS,
    r"\d:\d\d": r"\d:\d\d",
}
TOKEN = re.compile(r"\d+:\d+|[a-z']+|\d+|[?.,]")
FEATURES = HashingVectorizer(
    analyzer=list, n_features=2**16, norm=None, binary=True, alternate_sign=False
)


@dataclass(frozen=True)
class Guess:
    turn: int
    slot: str  # or ASKS
    written: str
    place: int
    probability: float = 0.0


def self_label(
    labelled: Sequence[Said], unlabelled: Sequence[Said], catalogues: Mapping[str, Catalogue]
) -> None:
    """Sets `updates` on the turns of `unlabelled` that can be labelled with confidence."""
    known = [said for said in labelled if said.updates]
    doubtful = _label_domains(labelled, unlabelled)
    turns = known + [
        said for said in unlabelled if said.about[0] in catalogues and id(said) not in doubtful
    ]
    truth = {
        (turn, slot, written)
        for turn, said in enumerate(known)
        for update in (said.updates or [])[-1:]
        for slot, written in [*update.values.items(), *((ASKS, ask) for ask in update.asks)]
        if written not in PLAIN_QUESTIONS
    }
    named, probabilities = _named_values(turns, len(known), truth, catalogues)
    guesses: list[list[Guess]] = [[] for _ in turns]
    for guess, probability in zip(named, probabilities, strict=True):
        guesses[guess.turn].append(replace(guess, probability=probability))
    unnamed = truth - {(guess.turn, guess.slot, guess.written) for guess in named}
    for guess in _implied_values(turns, len(known), unnamed, catalogues):
        guesses[guess.turn].append(guess)
    for said, own in list(zip(turns, guesses, strict=True))[len(known) :]:
        said.updates = _settle(said, own, catalogues)


def _label_domains(labelled: Sequence[Said], unlabelled: Sequence[Said]) -> set[int]:
    """Sets `about` and `tasks`, turn by turn. Returns the ids of the turns that are in doubt."""

    def clues(said: Said) -> list[str]:
        words = _words(said.message)
        return [
            *(*words, *map(" ".join, pairwise(words)), f"act {said.first_act.split('-')[0]}"),
            *(f"answer {word}" for word in _words(said.answer)),
            *(f"bot {word}" for word in _words(said.bot)),
        ]

    def before(tasks: list[str]) -> list[str]:
        return [f"{copy} last {tasks[-1:]}" for copy in range(9)]  # a strong clue among many weak

    model = LogisticRegression(C=0.5, tol=1e-3, max_iter=300)
    model.fit(
        FEATURES.transform([clues(said) + before(said.tasks) for said in labelled]),
        [said.about[0] for said in labelled],
    )
    scores = model.decision_function(FEATURES.transform([clues(said) for said in unlabelled]))
    lasts = [[], *([domain] for domain in model.classes_)]
    carried = dict(
        zip(
            map(tuple, lasts),
            FEATURES.transform([before(last) for last in lasts]) @ model.coef_.T,
            strict=True,
        )
    )
    doubtful, tasks = set(), list[str]()
    for said, score in zip(unlabelled, scores, strict=True):
        said.tasks = tasks if said.bot else []
        total = score + carried[tuple(said.tasks[-1:])]
        said.about = [str(model.classes_[total.argmax()])]
        tasks = with_latest(said.tasks, said.about[0])
        if np.diff(np.sort(total)[-2:]) < (0.3 if tasks == said.tasks else 1.5) or {*tasks} & {
            "hospital",
            "police",
        }:
            doubtful.add(id(said))
    return doubtful


def _named_values(
    turns: Sequence[Said],
    known: int,
    truth: set[tuple[int, str, str]],
    catalogues: Mapping[str, Catalogue],
) -> tuple[list[Guess], list[float]]:
    """Does this mention fill this slot? One model, on the words around it."""
    guesses, features = [], []
    for turn, said in enumerate(turns):
        catalogue = catalogues[said.about[0]]
        for slot, label in catalogue.labels.items():
            for mention, value, written in candidates(said.message, catalogue, slot, catalogues):
                guesses.append(Guess(turn, slot, written, mention.start))
                clues = _surroundings(said, mention, value)
                features.append(
                    [
                        f"{scope}|{clue}"
                        for scope in (label, catalogue.name + slot)
                        for clue in clues
                    ]
                )
    matrix = FEATURES.transform(features)
    labels = [
        (guess.turn, guess.slot, guess.written) in truth for guess in guesses if guess.turn < known
    ]
    if len({*labels}) < 2:
        raise InputError(
            "MultiWOZ has too few labelled turns. docs/training.md says what is needed."
        )
    model = LogisticRegression(C=0.7, solver="liblinear", random_state=0).fit(
        matrix[: len(labels)], labels
    )
    return guesses, model.predict_proba(matrix)[:, 1].tolist()


def _implied_values(
    turns: Sequence[Said],
    known: int,
    truth: set[tuple[int, str, str]],
    catalogues: Mapping[str, Catalogue],
) -> Iterator[Guess]:
    """Questions, "any", "just me", "same as the hotel": one model each, on the whole exchange."""
    matrix = FEATURES.transform([_exchange(said) for said in turns])
    matrix = matrix[:, np.unique(matrix[:known].indices)]
    counts = Counter((slot, written) for _, slot, written in truth)
    for slot, written in sorted(item for item, count in counts.items() if count >= FEWEST_EXAMPLES):
        tasks = {
            name
            for name, catalogue in catalogues.items()
            if slot in catalogue.slots
            or (slot == ASKS and written in (*catalogue.task.details, BOOKING))
        }
        source = written.removeprefix(SAME_AS) if written.startswith(SAME_AS) else None
        rows = [
            turn
            for turn, said in enumerate(turns)
            if said.about[0] in tasks and (not source or source in {*said.tasks} - {*said.about})
        ]
        labels = [(turn, slot, written) in truth for turn in rows if turn < known]
        if all(labels) or not any(labels):
            continue
        model = LogisticRegression(C=3, solver="liblinear", l1_ratio=1, random_state=0)
        model.fit(matrix[rows[: len(labels)]], labels)
        for turn, probability in zip(rows, model.predict_proba(matrix[rows])[:, 1], strict=True):
            if probability > DOUBT[0]:
                place = turns[turn].message.find(
                    written[:4] if slot == ASKS else {"internet": "wifi"}.get(slot, slot[:4])
                )
                yield Guess(turn, slot, written, place % 1000, probability)


def _settle(
    said: Said, guesses: list[Guess], catalogues: Mapping[str, Catalogue]
) -> list[Update] | None:
    best: dict[str, Guess] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.probability):
        # One value for a slot, and one slot for a word.
        if guess.place >= len(said.message) or all(
            guess.place != other.place for other in best.values()
        ):
            best.setdefault(guess.written if guess.slot == ASKS else f"={guess.slot}", guess)
    if any(DOUBT[0] < guess.probability < DOUBT[1] for guess in best.values()):
        return None
    kept = sorted((g for g in best.values() if g.probability >= DOUBT[1]), key=lambda g: g.place)
    values = {guess.slot: guess.written for guess in kept if guess.slot != ASKS}
    places = [said.message.find(span) for span in said.spans]
    for span, place in zip(said.spans, places, strict=True):
        # The corpus marks where values stand, so one that no guess covers is a missed value.
        if not any(place - 5 <= guess.place < place + len(span) for guess in kept):
            if said.about != ["restaurant"] or f"{span} food" not in said.message:
                return None
            values = {"food": span} | values
    asks = [guess.written for guess in kept if guess.slot == ASKS]
    if said.about == ["taxi"]:
        named = {slot: value for slot, value in values.items() if not value.startswith(SAME_AS)}
        values = named | {
            slot: value for slot, value in borrowed_values(said).items() if slot not in named
        }
        if len({*values.values()}) < len(values) and "arriveby" not in values:
            return None
    found = f"{' '.join([*values, *asks])} {' '.join(values.values())}"
    if any(
        re.search(words, said.message) and not re.search(label, found)
        for words, label in TELLTALES.items()
    ):
        return None
    return updates_of(said, values, asks, catalogues)


def _words(text: str) -> list[str]:
    return [
        "0:0" if ":" in word else "0" if word.isdigit() else word for word in TOKEN.findall(text)
    ]


def _question(said: Said) -> list[str]:
    return _words(re.split(r"[.!] ", said.bot)[-1])


def _surroundings(said: Said, mention: Mention, value: str) -> list[str]:
    left = ["^"] * 3 + _words(said.message[: mention.start])
    right = _words(said.message[mention.end :]) + ["$"] * 2
    shape = " ".join(_words(mention.words))
    return [
        *(
            "",
            f"is {shape}",
            f"unit {unit_of(mention, said.message)}",
            f"echoed {value in said.answer}",
            f"marked {mention.words in said.spans}",
        ),
        *(
            f"l1 {left[-1]}",
            f"l2 {left[-2:]}",
            f"l3 {left[-3:]}",
            f"r1 {right[0]}",
            f"r2 {right[:2]}",
        ),
        *(f"{shape} {right[0]}", f"{left[-1]} {shape}", f"around {left[-1]} {right[0]}"),
        *(f"near {word}" for word in left[-5:]),
        *(f"asked {word}" for word in _question(said) if len(left) < 12),
    ]


def _exchange(said: Said) -> list[str]:
    words = ["^", *_words(said.message), "$"]
    grams = [" ".join(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words))]
    earlier = [task for task in said.tasks if task not in said.about]
    shrugs = re.search(r"matter|prefer|care|any\b|particular|picky|either|^no\b", said.message)
    question = _question(said)
    return [
        *grams,
        *(f"task {said.about[0]}", f"new {said.about[0] not in said.tasks}"),
        *(
            f"earlier {age} {task} {said.about[0] not in said.tasks} {'between' in words}"
            for age, task in enumerate(reversed(earlier))
        ),
        *(f"asked {word} {bool(shrugs)}" for word in question),
        *(f"answer {word}" for word in _words(said.answer)),
    ]
