"""Mode accuracy, on the usual test and on the switches and corpora that expose shortcuts."""

import json
import random
from pathlib import Path

from tqdm import tqdm

from chinwag.config.files import read_text
from chinwag.models.encoder import Encoder
from chinwag.training import multiwoz
from chinwag.training.corpora import dialogues, rows, texts, user_turns
from chinwag.training.noise import careless

UNSEEN_CHAT = ("empathetic-dialogues", "commonsense-dialogues", "dailydialog")

Case = tuple[list[str], str]


def score_mode(data: Path, split: str, adapter: Path, limit: int | None) -> dict[str, float]:
    encoder, rng, scores = Encoder(adapter), random.Random(0), {}
    for name, cases in cases_by_set(data, split, rng).items():
        chosen = rng.sample(cases, min(limit or len(cases), len(cases)))
        progress = tqdm(chosen, name, leave=False, disable=None)
        right = sum(encoder.classify(turns, "mode")[0] == mode for turns, mode in progress)
        scores[f"{name} ({len(chosen):,} turns)"] = right / len(chosen)
    return scores


def cases_by_set(data: Path, split: str, rng: random.Random) -> dict[str, list[Case]]:
    openings, recorded = multiwoz.openings(data, split), multiwoz.split(data, split)
    fused: list[Case] = [(turns, "chat") for turns in user_turns(list(openings.values()))]
    for dialogue in recorded:
        opening = openings.get(dialogue["id"], [])
        fused += [
            (turns, "task")
            for turns in user_turns([opening + texts(dialogue)])[len(opening) // 2 :]
        ]
    exchanges = [
        turns[:-1]
        for turns in user_turns([texts(dialogue) for dialogue in recorded])
        if len(turns) > 1
    ]
    cases = {
        "FusedChat and MultiWOZ": fused,
        "the same, typed carelessly": [
            ([*turns[:-1], careless(turns[-1], rng)], mode) for turns, mode in fused
        ],
        "chat after a task turn": [
            ([*rng.choice(exchanges), opening[0]], "chat") for opening in openings.values()
        ],
        "SGD's unseen services": [
            (turns, "task") for turns in user_turns(_unseen_services(data, split))
        ],
    }
    for corpus in UNSEEN_CHAT:
        chat = dialogues(data, f"{corpus}/{'test' if split == 'test' else 'val'}")
        cases[corpus] = [(turns, "chat") for turns in user_turns(chat)]
    return cases


def _unseen_services(data: Path, split: str) -> list[list[str]]:
    seen = {
        service["service_name"]
        for service in json.loads(read_text(data / "sgd" / "schema_train.json"))
    }
    held_out = rows(data, "sgd/test" if split == "test" else "sgd/dev")
    return [texts(dialogue) for dialogue in held_out if seen.isdisjoint(dialogue["services"])]
