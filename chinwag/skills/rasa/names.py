"""Names of people, places and firms, under spaCy's labels. The shipped reader finds them."""

import re
from collections.abc import Sequence

from chinwag.config.rasa.examples import Entity
from chinwag.knowledge.spelling import is_common
from chinwag.models.reader import shipped_reader, slot_text
from chinwag.models.sentences import sentence_encoder

# Each label, and a slot that would hold it. The others are rivals, for whatever is no name.
SLOTS = [
    ("PERSON", "name", "What is the person's name?"),
    ("PERSON", "recipient", "Who is it for?"),
    ("GPE", "city", "Which city or country?"),
    ("ORG", "company", "Which company or shop?"),
    (None, "item", "Which item?"),
    (None, "type", "What kind?"),
    (None, "account", "Which account?"),
    (None, "date", "Which day?"),
    (None, "time", "At what time?"),
    (None, "amount", "How much?"),
    (None, "problem", "What is the problem?"),
]
LIKE_A_NAME = re.compile(r"[^\W\d_]+(?:[ .'\u2019-]+[^\W\d_]+){0,3}")
LIKELY = 0.0  # log odds, for a name that is also a common word and has no capital


def names_in(text: str, labels: Sequence[str], known: Sequence[Entity]) -> list[Entity]:
    """Not among words that are `known` to be something else."""
    if not labels:
        return []
    reading, found = shipped_reader().read("", text), []
    vectors = sentence_encoder().vectors([slot_text(name, ask) for _, name, ask in SLOTS])
    spans = reading.spans() or ([(0, len(text))] if reading.cues["answer"] >= 0.5 else [])
    for start, end in spans:
        words, fits = text[start:end], reading.fit((start, end), vectors)
        label = SLOTS[fits.argmax()][0]
        label = "LOC" if label == "GPE" and label not in labels else label
        is_taken = any(one["start"] < end and start < one["end"] for one in known)
        is_marked = words[0].isupper() or not all(map(is_common, words.lower().split()))
        is_a_name = LIKE_A_NAME.fullmatch(words) and (is_marked or fits.max() >= LIKELY)
        if label in labels and is_a_name and not is_taken:
            about = {"confidence": None, "extractor": "SpacyEntityExtractor"}
            found.append({"entity": label, "value": words, "start": start, "end": end, **about})
    return found
