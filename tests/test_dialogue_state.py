"""The policy under any reading at all: however an engine errs, nothing is booked unconfirmed."""

from datetime import datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from chinwag.config.loading import load_bot
from chinwag.skills.task import policy
from chinwag.skills.task.agenda import CUES, Agenda, Update
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.values import Resolver

TASKS = catalogues(load_bot())
NOW = datetime(2027, 1, 4, 15)
WORDS = {
    "number": ["2", "four", "0", "99"],
    "date": ["friday", "today", "yesterday", "3/4"],
    "time": ["7pm", "noon", "3am", "25:00"],
    "text": ["the station", "forno piccolo", "{name} [x]"],
}
READY = [
    Update("taxi", {"departure": "home", "destination": "the pier", "leaveat": "7pm"}),
    Update(
        "restaurant",
        {"name": "forno piccolo", "bookpeople": "2", "bookday": "friday", "booktime": "7pm"},
    ),
    Update(
        "train",
        {
            "departure": "quillmouth",
            "destination": "wexcombe",
            "day": "today",
            "leaveat": "noon",
            "bookpeople": "1",
        },
    ),
]


@st.composite
def updates(draw):
    task = TASKS[draw(st.sampled_from(sorted(TASKS)))]
    values = {}
    for slot in draw(st.lists(st.sampled_from(list(task.slots)), max_size=3)):
        usual = WORDS.get(task.slots[slot].type) or [*task.lexicons[slot].values[:3], "zzz"]
        values[slot] = draw(st.sampled_from([*usual, "any", *(f"@{name}" for name in TASKS)]))
    asks = draw(st.lists(st.sampled_from([*task.task.details, "reference", "other"]), max_size=1))
    return Update(task.name, values, asks, draw(st.lists(st.sampled_from(CUES), max_size=2)))


bare_cues = st.builds(
    lambda cue: Update("", cues=[cue]), st.sampled_from([*CUES, "yes", "yes", "yes"])
)
readings = st.lists(st.one_of(updates(), st.sampled_from(READY), bare_cues), min_size=1, max_size=2)


@settings(max_examples=500)
@given(st.lists(readings, max_size=12), st.randoms())
def test_any_readings_keep_the_state_sound(dialogue, rng):
    agenda, reply, acts = Agenda(), "", []
    for reading in dialogue:
        latest = agenda.frames[-1].task if agenda.frames else "hotel"
        reading = [Update(u.task or latest, u.values, u.asks, u.cues) for u in reading]
        before = agenda.model_copy(deep=True)
        plan = policy.decide(reading, Resolver(TASKS, agenda, "", NOW), reply)
        if plan.confirmed:
            assert acts[-1] == "confirm"
            assert {"yes", "book"} & set(reading[0].cues)
            unnamed = {slot: value for slot, value in plan.frame.slots.items() if slot != "name"}
            assert unnamed.items() <= before.find(plan.frame.task).slots.items()
            assert plan.frame.focus == before.find(plan.frame.task).focus
            plan.frame.stage, plan.frame.receipt, reply, acts = (
                "done",
                "Booked.",
                "Booked.",
                ["booked"],
            )
            continue
        said = policy.say(plan, rng.choice(plan.choices) if plan.choices else None)
        reply, acts = " ".join(text for _, text in said), [move.act for move, _ in said]
        assert reply.strip()
        assert "(unknown)" not in reply
        assert "dontcare" not in reply
        assert Agenda.model_validate_json(agenda.model_dump_json()) == agenda
        for frame in agenda.frames:
            assert 1 <= frame.slots.get("bookpeople", 1) <= 20
            assert frame.slots.get("bookday", "9") >= "2027-01-04"
