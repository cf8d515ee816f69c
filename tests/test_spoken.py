from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinwag.skills.task import spoken
from chinwag.skills.task.lexicon import Lexicon
from chinwag.skills.task.spoken import UnclearError, read_date, read_number, read_time

NOW = datetime(2027, 1, 4, 9)  # a Monday


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("friday", "2027-01-08"), ("firday", "2027-01-08"), ("Fri", "2027-01-08"),
        ("monday", "2027-01-04"), ("next monday", "2027-01-11"), ("friday next week", "2027-01-15"),
        ("tonight", "2027-01-04"), ("tomorow", "2027-01-05"), ("day after tomorrow", "2027-01-06"),
        ("in two weeks", "2027-01-18"), ("the 2nd", "2027-02-02"), ("12th of march", "2027-03-12"),
        ("jan 2", "2028-01-02"), ("25/12", "2027-12-25"), ("12/25", "2027-12-25"),
        ("friday 12 march", "2027-03-12"), ("2027-03-04", "2027-03-04"),
    ],
)  # fmt: skip
def test_dates(words, expected):
    assert read_date(words, NOW.date()).isoformat() == expected


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("3/4", "two ways"), ("the 30th of feb", "calendar"),
        ("30 february", "calendar"), ("45 march", "calendar"),
        ("soon", "which day"), ("tuesday 12 march", "is a Friday"),
    ],
)  # fmt: skip
def test_a_doubtful_date_is_refused_with_its_cause(words, cause):
    with pytest.raises(UnclearError, match=cause):
        read_date(words, NOW.date())


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("7pm", "19:00"), ("7.30 p.m.", "19:30"), ("730pm", "19:30"), ("12am", "00:00"),
        ("half seven", "19:30"), ("quarter to eight", "19:45"), ("seven thirty", "19:30"),
        ("quarter to one", "12:45"), ("noon", "12:00"), ("8ish", "20:00"), ("11", "11:00"),
        ("07:15", "07:15"), ("8 in the morning", "08:00"), ("in half an hour", "09:30"),
    ],
)  # fmt: skip
def test_times_for_a_place_that_opens_at_ten(words, expected):
    assert f"{read_time(words, NOW, after=time(10)):%H:%M}" == expected


def test_the_rest_of_the_message_settles_morning_or_evening():
    assert read_time("9", NOW, message="at 9 tonight") == time(21)
    assert read_time("6", NOW, message="at 6 tomorrow morning") == time(6)


@given(st.times())
def test_every_clock_time_reads_back(clock):
    clock = clock.replace(second=0, microsecond=0)
    for words in (f"{clock:%H:%M}", f"{clock:%I:%M %p}".lstrip("0")):
        assert read_time(words, NOW) == clock


@given(st.dates(date(2026, 1, 1), date(2035, 1, 1)), st.integers(0, 360))
def test_every_coming_date_reads_back(today, ahead):
    day = today + timedelta(ahead)
    for words in (day.isoformat(), f"{day.day} {day:%B}", f"{day:%A, %b} {day.day}"):
        assert read_date(words, today) == day


FRAGMENTS = ["half", "past", "to", "twenty", "one", "hundred", "in", "days", "march", "fri", "pm"]


@given(
    st.lists(st.sampled_from([*FRAGMENTS, " ", " ", *"0123456789:./-٣²"]), max_size=9).map("".join)
)
def test_whatever_is_found_is_read_or_refused(text):
    readers = {
        "number": read_number,
        "date": lambda words: read_date(words, NOW.date()),
        "time": lambda words: read_time(words, NOW),
    }
    for kind, pattern in spoken.PATTERNS.items():
        for mention in spoken.mentions(pattern, text):
            assert text[mention.start : mention.end] == mention.words
            try:
                assert isinstance(readers[kind](mention.words), int | date | time)
            except UnclearError as error:
                assert str(error).endswith(".")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("forno picolo", "Forno Piccolo"), ("forno", "Forno Piccolo"),
        ("golden wok restaurant", "The Golden Wok"),
        ("golden", None), ("burger barn", None),
    ],
)  # fmt: skip
def test_names_survive_typos_but_are_never_guessed(words, expected):
    names = dict.fromkeys(["Forno Piccolo", "The Golden Wok", "Golden House"], ())
    assert Lexicon(names, generic=["restaurant"]).meant(words) == expected
