"""Whether bookings made by voice end with the right slots.

    python benchmarks/spoken_bookings.py WORK PIPER_VOICE... [--split test]

A scripted caller orders a cake, asks for a call back or books a table, in each of the piper voices
and two of espeak-ng's, under noise at 10 to 20 dB. It answers what it is asked, and corrects what
is read back wrongly. Validation and test have different seeds and different wordings.
"""

import argparse
import asyncio
import random
import sys
from collections import Counter
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import inflect
import numpy as np
from voices import noisy, spoken

import chinwag
from chinwag.audio.clips import as_wav
from chinwag.skills.task.agenda import Agenda

NOW, BOOKINGS, MOST_TURNS = datetime(2027, 1, 4, 9), 30, 14
STARTERS = Path(chinwag.__file__).parent / "config" / "starters"
BOTS = {
    "order_cake": STARTERS / "bakery",
    "request_callback": STARTERS / "minimal",
    "restaurant": "concierge",
}
GIVEN = ["Maria", "David", "Helen", "Peter", "Grace", "Daniel", "Alice", "Robert", "Emma", "Oliver"]
FAMILY = [
    "Baker",
    "Wilson",
    "Turner",
    "Patel",
    "Hughes",
    "Garcia",
    "Cooper",
    "Morgan",
    "Chen",
    "Evans",
]
RESTAURANTS = ["Forno Piccolo", "Osteria Lanterna", "Tiffin Tide", "The Cardamom Kite", "Wok Wharf"]
RESTAURANTS += [
    "Plum Lantern",
    "The Jade Cormorant",
    "Lucky Sampan",
    "Rangoli Sands",
    "Peony Dynasty",
]
OPENINGS = {
    "validation": {
        "order_cake": [
            "I'd like a {flavour} cake for {servings} people.",
            "Can I order a cake for {pickup}?",
        ],
        "request_callback": [
            "Please call me back on {day}.",
            "Can someone ring me? My name is {caller}.",
        ],
        "restaurant": [
            "Book a table at {name} for {bookpeople} people on {bookday} at {booktime}.",
            "I want to book a table at {name}.",
        ],
    },
    "test": {
        "order_cake": [
            "Hello, I need a {flavour} cake on {pickup}, for {servings} people.",
            "Could you make me a {flavour} cake?",
        ],
        "request_callback": [
            "Hi, this is {caller}, I'd like a call back.",
            "Could somebody give me a call on {day}?",
        ],
        "restaurant": [
            "Can I reserve a table for {bookpeople} at {name}, on {bookday}?",
            "I'd like to eat at {name} on {bookday} at {booktime}, please book it.",
        ],
    },
}
IN_FULL = {
    "flavour": "{} flavour", "servings": "for {} people", "pickup": "on {}",
    "caller": "my name is {}", "phone": "my number is {}", "day": "on {}",
    "name": "the restaurant {}", "bookpeople": "for {} people",
    "bookday": "on {}", "booktime": "at {}",
}  # fmt: skip
words_for = inflect.engine().number_to_words


class Wish(NamedTuple):
    value: object
    words: str


def goal_for(task: str, rng: random.Random) -> dict[str, Wish]:
    day: date = NOW.date() + timedelta(days=rng.randint(1, 6))
    when, count = Wish(day.isoformat(), f"{day:%A}"), rng.randint(2, 8)
    if task == "order_cake":
        flavour, count = rng.choice(["chocolate", "lemon", "carrot"]), rng.randint(4, 40)
        return {
            "flavour": Wish(flavour, flavour),
            "servings": Wish(count, words_for(count)),
            "pickup": when,
        }
    if task == "request_callback":
        name, phone = (
            f"{rng.choice(GIVEN)} {rng.choice(FAMILY)}",
            f"01632960{rng.randrange(1000):03}",
        )
        digits = ", ".join(
            " ".join(map(words_for, part)) for part in (phone[:5], phone[5:8], phone[8:])
        )
        return {"caller": Wish(name, name), "phone": Wish(phone, digits), "day": when}
    name, hour, minute = rng.choice(RESTAURANTS), rng.randint(6, 8), rng.choice([0, 15, 30, 45])
    clock = f"{words_for(hour)} {words_for(minute) if minute else 'PM'}"
    return {
        "name": Wish(name, name),
        "bookpeople": Wish(count, words_for(count)),
        "bookday": when,
        "booktime": Wish(f"{hour + 12}:{minute:02}", clock),
    }


def wrong_in(slots: dict, goal: dict[str, Wish]) -> list[str]:
    def plain(value: object) -> str:
        return str(value).lower()

    same = {
        s
        for s in goal
        if plain(slots.get(s)) in (plain(goal[s].value), plain(goal[s].words) * s.endswith("day"))
    }
    return [slot for slot in slots if slot not in same]


def next_line(
    agenda: Agenda, task: str, goal: dict[str, Wish], opening: str, tries: Counter
) -> str:
    """The caller knows what the bot has just asked, and what it has read back."""

    def giving(slot: str, in_full: bool) -> str:
        tries[slot] += 1
        return (
            IN_FULL[slot].format(goal[slot].words)
            if in_full or tries[slot] % 2 == 0
            else goal[slot].words
        )

    if not (frame := agenda.active) or frame.task != task:
        return opening
    if frame.awaits_hunch:
        asked = frame.unsure or {frame.asking: frame.hunches[frame.asking]}
        return "No." if wrong_in(asked, goal) else "Yes, that's right."
    wrong = [slot for slot in wrong_in(frame.slots, goal) if slot in goal]
    if frame.asking in goal:
        return f"{giving(frame.asking, False)}."
    if frame.asking == "message":
        return "No, thanks."
    if frame.stage == "confirming" and not wrong:
        return "Yes, please."
    if wrong or (wrong := [slot for slot in goal if slot not in frame.slots])[:1] == ["name"]:
        return f"No, {giving(wrong[0], True)}."
    return "Yes, book it please."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("work", type=Path)
    parser.add_argument("voices", nargs="*")
    parser.add_argument("--split", choices=OPENINGS, default="validation")
    parser.add_argument("--seed", default="", help="any text, for other goals")
    options = parser.parse_args()
    rng, draws = random.Random(options.split + options.seed), np.random.default_rng(0)
    agents = {
        task: chinwag.Agent.load(bot, store="sqlite://", now=NOW) for task, bot in BOTS.items()
    }
    voices, results, counts = [*options.voices, "en-us", "en-gb+f3"], Counter(), Counter()
    for number in range(BOOKINGS):
        task, voice, below = (
            [*BOTS][number % len(BOTS)],
            voices[number % len(voices)],
            rng.uniform(10, 20),
        )
        agent, goal, tries, result = agents[task], goal_for(task, rng), Counter(), "unfinished"
        opening = rng.choice(OPENINGS[options.split][task]).format(
            **{s: goal[s].words for s in goal}
        )
        print(f"\n{number}: {Path(voice).stem}, {below:.0f} dB", file=sys.stderr)
        for _ in range(MOST_TURNS):
            agenda = Agenda(**agent.store.load(str(number)).memory.get("tasks", {}))
            line = next_line(agenda, task, goal, opening, tries)
            if agenda.active and (unsure := agenda.active.unsure):
                counts["wrongly heard" if wrong_in(unsure, goal) else "rightly heard"] += 1
            clip = as_wav(noisy(spoken(line, voice, options.work), below, draws))
            turn = asyncio.run(agent.listen(clip, str(number)))
            print(f"  {line} | {turn.text} | {turn.reply}", file=sys.stderr)
            counts["turns"] += 1
            results["turns taken for agitated"] += turn.context["audio"]["agitated"]
            if turn.actions:
                slots = {s: v for s, v in turn.state[task].items() if s in goal or s == "message"}
                result = "wrong" if wrong_in(slots, goal) else "right"
                break
        print(f"  {result}", file=sys.stderr)
        results[result] += 1
        results[f"{result} with {Path(voice).stem}"] += 1
    print(*(f"{name}: {count}" for name, count in sorted(results.items())), sep="\n")
    print(f"{counts.pop('turns') / BOOKINGS:.1f} turns each. Values asked about: {dict(counts)}")


if __name__ == "__main__":
    main()
