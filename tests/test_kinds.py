from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinwag.config.phrasing import built_in_phrases
from chinwag.config.schema import Slot
from chinwag.skills.task import kinds
from chinwag.skills.task.kinds import (
    KINDS,
    Setting,
    UnclearError,
    kind_of,
    read_date,
    read_number,
    read_time,
)
from chinwag.skills.task.lexicon import Lexicon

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
    for kind, pattern in kinds.PATTERNS.items():
        for mention in kinds.mentions(pattern, text):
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


def slot(type, name="it", **settings):
    return kind_of(name, Slot(type=type, **settings))


def heard(kind, text, asked=False, **setting):
    """Each value in the text, or the phrase that refuses it."""
    around, results = Setting(NOW, text.lower(), **setting), []
    for mention in kind.find(text, asked):
        assert text[mention.start : mention.end] == mention.words
        try:
            value = kind.read(mention.words, around)
            kind.check(value, around)
            results.append(value)
        except UnclearError as error:
            assert error.phrase in built_in_phrases()
            assert "(unknown)" not in str(error)
            results.append(error.phrase)
    return results


def cases(kind, table, asked=False, **setting):
    """Rows for the test below. A lone value stands for a list of one."""
    return [
        pytest.param(kind, text, asked, setting, it if isinstance(it, list) else [it], id=text)
        for text, it in table.items()
    ]


NUMBER, PEOPLE = slot("number"), slot("number", ask="For how many people?", max=40)
POUNDS, DOLLARS = slot("money", currency="£"), slot("money", currency="$")
DATE, BORN, TIME = slot("date"), slot("date", "date_of_birth"), slot("time")
LENGTH, STAY = slot("duration"), slot("duration", ask="How many nights?", min=1, max="3 weeks")
EMAIL, PHONE, CODE = slot("email"), slot("phone"), slot("pattern", regex=r"^[A-Z]{2}-?\d{4}$")

# fmt: off
SAID = [
    *cases(NUMBER, {
        "heating to 19 point 5": 19.5, "19,5": 19.5, "21°": 21, "21°C": 21, "1,200": 1200,
        "1.5k": 1500, "Twenty-One": 21, "a dozen": 12, "half a dozen": 6, "two dozen": 24,
        "two hundred and fifty": 250, "a hundred and one": 101, "a thousand two hundred": 1200,
        "4ppl": 4, "x2": 2, "2x": 2, "12kg": 12, "-5": -5, "minus three": -3, "4.0": 4, ".5": 0.5,
        "nineteen point seven five": 19.75, "two and a half": 2.5, "2 million": 2_000_000,
        "1.200,50": 1200.5, "3-4": [3, 4], "1,2,3": [1, 2, 3], "a 4-star one": [4, 1],
        "at 7 for 4.": [7, 4], "İİ 4": 4, "ok.4": 4, "9" * 20: "number_huge", "someone": [],
        "bob42@example.com": [], "7@example.com": [], "on 07700 900123": [], "555-1234": [],
        "14/03/1988": [], "14.03.1988": [], "3 March for 2": 2, "2027-01-08": [], "AB-1234": [],
        "12AB34": [], "seat 4B": [], "7pm": [], "7 pm": [], "7:30": [], "the 5th": [], "£20": [],
        "1,000": 1000, "1.005": 1.005, "order 0042": [], "500-1000": [500, 1000],
        "3-7 march": [], "none": [], "07700 900123 4 people": 4, "for 4 march 12th": 4,
    }),
    *cases(PEOPLE, {
        "just me": 1, "a couple": 2, "none": 0, "no one": 0, "me and my wife": 2,
        "me and 3 friends": 4, "2.5": "number_whole", "41": "number_max", "-2": "number_min",
        "1 1/2": "number_whole", "a couple, no, 3": 3, "lots": [], "07700900123": [],
    }, asked=True),
    *cases(slot("number", "nights"), {"2 weeks": 14, "a fortnight": 14, "in 2 weeks": []}),
    *cases(slot("number", ask="How many kilos?"), {"2.5": 2.5}),
    *cases(POUNDS, {
        "£20": 20, "20 quid": 20, "12 pounds 50": 12.5, "50p": 0.5, "£1.5k": 1500, "20£": 20,
        "a tenner": 10, "two grand": 2000, "GBP 20": 20, "twelve pounds and fifty pence": 12.5,
        "£20 2 people": [20, 2], "£20 and 5 more": [20, 5], "£10-£20": [10, 20], "50": 50,
        "$20": "money_currency", "20 euros": "money_currency", "-£5": "money_min", "£2m": 2_000_000,
        "£1.234": "money_hint", "7 p.m.": [], "a pound": 1, "£12.50.": 12.5,
    }),
    *cases(DOLLARS, {"$1,250.50": 1250.5, "fifty bucks": 50, "20 USD": 20, "75 cents": 0.75}),
    *cases(slot("money", currency="kr"), {"200 kr": 200, "€20": "money_currency"}),
    *cases(LENGTH, {
        "an hour and a half": 90, "90 mins": 90, "1h30": 90, "half an hour": 30, "1h 30m": 90,
        "2 weeks": 20160, "a fortnight": 20160, "one and a half hours": 90, "1.5hrs": 90,
        "2 hours and 15 minutes": 135, "1 hour 30": 90, "a quarter of an hour": 15, "1h30m": 90,
        "three quarters of an hour": 45, "a couple of days": 2880, "a 2-hour slot": 120,
        "1 1/2 hours": 90, "a half hour": 30, "2 hours 10 people": 120, "30 seconds": 0.5,
        "2 hrs 30": 150,
        "50": [], "I am here": [], "and then": [], "5 miles": [], "-5 minutes": "duration_hint",
    }),
    *cases(LENGTH, {"50": "duration_unit", "1:30": 90}, asked=True),
    *cases(STAY, {"3": 4320, "a week": 10080, "0": "duration_min", "a month": "duration_max"}),
    *cases(DATE, {
        "Firday": "2027-01-08", "friday week": "2027-01-15", "a week on friday": "2027-01-15",
        "the first of March": "2027-03-01", "march twenty-first": "2027-03-21",
        "in 3 days time": "2027-01-07", "christmas day": "2027-12-25", "in a month": "2027-02-04",
        "two weeks from tomorrow": "2027-01-19", "next week on tuesday": "2027-01-12",
        "a week tomorrow": "2027-01-12", "two weeks on friday": "2027-01-22", "May I book": [],
        "3 nights from friday": "2027-01-08", "for 2 weeks from friday": "2027-01-08",
        "next week": "date_vague", "the weekend": "date_vague", "in March": "date_vague",
        "yesterday": "date_past", "3/4": "date_ambiguous", "31 april": "date_impossible",
        "2 march 12 people": "2027-03-02", "2 march 10 am": "2027-03-02", "5": [],
        "the 5th of next month": "2027-02-05", "on the fifth": "2027-01-05", "the first one": [],
        "2 march 10 in the morning": "2027-03-02",
        "the 2nd one": [], "3rd to 7th March": ["2027-03-03", "2027-03-07"],
        "3-7 March": ["2027-03-03", "2027-03-07"], "March 3-7": ["2027-03-03", "2027-03-07"],
        "between 28 and 3 March": ["2027-02-28", "2027-03-03"], "tuesday the 8th": "date_weekday",
        "friday to sunday": ["2027-01-08", "2027-01-10"], "friday 8 jan": "2027-01-08",
    }),
    *cases(DATE, {"5": "2027-01-05", "the fifth": "2027-01-05", "45": "date_impossible"}, True),
    *cases(DATE, {
        "sunday": "2027-03-07", "the 7th": "2027-03-07", "the next day": "2027-03-04",
        "3 days later": "2027-03-06", "2 March": "date_order", "tomorrow": "date_order",
    }, earlier="2027-03-03"),
    *cases(DATE, {"5 January": "2028-01-05"}, earlier="2027-12-28"),
    *cases(DATE, {"make it the 14th": "2027-03-14"}, previous="2027-03-12"),
    *cases(DATE, {"make it monday": "2027-01-11"}, previous="2027-01-08"),
    *cases(DATE, {"make it the 2nd": "2027-02-02"}, previous="2027-01-28"),
    *cases(BORN, {
        "last tuesday": "2026-12-29", "3 days ago": "2027-01-01", "14/03/1988": "1988-03-14",
        "14.03.1988": "1988-03-14", "04.03.1988": "1988-03-04", "2 march 88": "1988-03-02",
        "March 2nd, 1988": "1988-03-02", "3 March": "2026-03-03", "friday": "2027-01-01",
        "14/3/30": "1930-03-14", "tomorrow": "date_future", "14 03 1988": "1988-03-14",
    }, asked=True),
    *cases(slot("date", ask="When did it break?"), {"sunday": "2027-01-03"}),
    *cases(slot("date", ask="When did you want to come?"), {"sunday": "2027-01-10"}),
    *cases(slot("date", max="today"), {"sunday": "2027-01-03"}),
    *cases(slot("date", min="tomorrow", max="in 30 days"), {
        "today": "date_min", "3 feb": "2027-02-03", "4 feb": "date_max",
    }),
    *cases(TIME, {
        "6-9pm": ["18:00", "21:00"], "9-5pm": ["09:00", "17:00"], "11 to 1pm": ["11:00", "13:00"],
        "between 2 and 4": ["14:00", "16:00"], "from ten to two": ["10:00", "14:00"],
        "from 7 to 9pm": ["19:00", "21:00"], "ten to two": "13:50", "20 past 7 pm": "19:20",
        "in an hour and a half": "10:30", "12 noon": "12:00", "12 at night": "00:00",
        "at 9 tonight": "21:00", "good morning, at 3": "15:00", "seven twenty pm": "19:20",
        "7 O\u2019Clock": "07:00", "25:00": "time_impossible", "3 March": [], "50": [],
        "07700 900123": [], "AB-1234": [], "in 2 days": [], "twenty-one": [], "1,200": [],
    }),
    *cases(TIME, {"until 9": "21:00", "12": "00:00", "5pm": "time_order"}, earlier="18:00"),
    *cases(TIME, {"until 5": "17:00", "11": "11:00", "10 tonight": "22:00"}, earlier="09:00"),
    *cases(TIME, {"make it 8": "20:00", "8am": "08:00", "12": "12:00"}, previous="19:00"),
    *cases(TIME, {"make it 6": "06:00", "1": "13:00", "12": "12:00"}, previous="11:00"),
    *cases(TIME, {"8am": "time_past", "8": "20:00", "midnight": "00:00"}, day=NOW.date()),
    *cases(slot("time", tense="past"), {"8am": "08:00"}, day=NOW.date()),
    *cases(slot("time", min="17:00", max="22:00"), {"9": "21:00", "9am": "time_between"}),
    *cases(slot("time", min="18:00", max="02:00"), {"1": "01:00", "3am": "time_between"}),
    *cases(slot("time", max=12), {"6": "06:00", "1pm": "time_max"}),
    *cases(EMAIL, {
        "It's Bob@Example.com.": "bob@example.com", "bob at example dot com": "bob@example.com",
        "reach me at bob dot lee at example dot co dot uk": "bob.lee@example.co.uk",
        "<o'neil+x@example.org>": "o'neil+x@example.org", "'bob@example.com'": "bob@example.com",
        "I work at example.com": [], "bob@gmail": [], "bob..lee@example.com": "email_hint",
    }),
    *cases(EMAIL, {
        "bob@gmail": "email_ending", "bob@example,com": "email_hint", "no idea": [],
        "bob @ example.com": "bob@example.com", "bob at example.com": "bob@example.com",
    }, asked=True),
    *cases(PHONE, {
        "07700 900123": "07700900123", "+44 (0)20 7946 0958": "+442079460958", "12345": [],
        "(555) 123-4567.": "5551234567", "1-800-555-0199": "18005550199", "2027-01-08": [],
        "+33 6 12 34 56 78": "+33612345678", "for 4 07700 900123 12 people": "07700900123",
        "01.23.45.67.89": "0123456789", "it's 0 7 7 0 0 9 0 0 1 2 3": "07700900123",
    }),
    *cases(PHONE, {"12345": "phone_short", "1" * 16: "phone_long"}, asked=True),
    *cases(CODE, {"it's ab-1234.": "AB-1234", "AB12345": [], "XAB1234": [], "AB1234": "AB1234"}),
    *cases(CODE, {"AB123": "pattern_mismatch", "no idea": []}, asked=True),
    *cases(slot("pattern", regex=r"(?i)^x\d+$|^[^a-z\s]{3}\$$"), {"X12 or 123$": ["X12", "123$"]}),
    *cases(slot("pattern", regex="(a|aa)+b"), {"a" * 80: []}),
]
# fmt: on


@pytest.mark.parametrize(("kind", "text", "asked", "setting", "expected"), SAID)
def test_what_people_type(kind, text, asked, setting, expected):
    values = heard(kind, text, asked, **setting)
    assert [(value, type(value)) for value in values] == [(it, type(it)) for it in expected]


@pytest.mark.parametrize(
    ("kind", "words", "expected"),
    [
        (TIME, "7pm", 1), (POUNDS, "£20", 1), (DATE, "Friday", 1), (LENGTH, "2 hours", 1),
        (CODE, "ab1234", 1), (NUMBER, "4", 0.5), (TIME, "7", 0.3), (POUNDS, "7", 0.3),
        (DATE, "sat", 0.3), (DATE, "may", 0.3), (DATE, "sundae", 0.3), (TIME, "now", 0.3),
        (NUMBER, "one", 0.3), (slot("pattern", regex="[A-Z0-9]{6}"), "please", 0.3),
    ],
)  # fmt: skip
def test_strength(kind, words, expected):
    assert [kind.strength(mention) for mention in kind.find(words)] == [expected]


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [
        (DATE, "2027-01-08", "Friday 8 January"), (DATE, "1988-03-14", "14 March 1988"),
        (DATE, "2027-12-25", "Saturday 25 December 2027"), (POUNDS, 12.5, "£12.50"),
        (DOLLARS, 1250, "$1,250"), (LENGTH, 90, "1 hour 30 minutes"), (LENGTH, 20160, "2 weeks"),
        (STAY, 20160, "14 nights"), (NUMBER, 0.00001, "0.00001"), (TIME, "10:30", "10:30"),
    ],
)  # fmt: skip
def test_values_are_worded_and_read_back(kind, value, expected):
    assert kind.worded(value, NOW.date()) == expected
    assert kind.read(expected, Setting(NOW)) == value


def test_a_default_is_read_as_it_is_stored():
    evening = slot("time", usually_after="17:00")
    assert evening.read("10:30", Setting(NOW, "a table tonight")) == "10:30"
    assert LENGTH.read("90", Setting(NOW)) == 90
    assert PHONE.read("+442079460958", Setting(NOW)) == "+442079460958"


def test_a_refusal_says_the_limit():
    with pytest.raises(UnclearError, match="the most I can do is £500"):
        slot("money", currency="£", max=500).check(900, Setting(NOW))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"type": "pattern"}, "needs a regex"), ({"type": "pattern", "regex": "[a"}, "be read"),
        ({"type": "date", "min": "soon"}, "min: soon"), ({"type": "time", "max": "late"}, "09:00"),
        ({"type": "number", "min": 5, "max": 2}, "Swap"), ({"type": "email", "min": 1}, "no min"),
    ],
)  # fmt: skip
def test_an_unusable_slot_is_refused_with_its_fix(settings, cause):
    with pytest.raises(ValueError, match=cause):
        slot(**settings)


@given(st.integers(-(10**9), 10**9), st.integers(0, 10**8))
def test_every_amount_reads_back(number, pence):
    assert NUMBER.read(str(number), Setting(NOW)) == number
    assert heard(NUMBER, f"about {number:,} of them") == [number]
    assert heard(POUNDS, f"send {POUNDS.worded(pence / 100)} now") == [pence / 100]
    assert heard(LENGTH, f"for {LENGTH.worded(pence % 10**6)}") == [pence % 10**6]


PIECES = [*FRAGMENTS, "a", "and", "point", "dozen", "k", "the", "th", "of", "ago", "week", "hour"]
PIECES += ["h", "at", "dot", "com", "minus", "p"]
PIECES += [*"0123456789:.,/-+@()£İ٣²½", "12", "2027", "9999999", *" " * 12]
EVERY_KIND = [NUMBER, PEOPLE, POUNDS, DATE, BORN, TIME, LENGTH, STAY, EMAIL, PHONE, CODE]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.booleans())
def test_every_kind_reads_or_refuses_whatever_it_finds(text, asked):
    assert {kind.slot.type for kind in EVERY_KIND} == set(KINDS)
    for kind in EVERY_KIND:
        assert kind.hint in built_in_phrases()
        heard(kind, text, asked)
