"""What a Rasa project makes of a message, in the shape that its actions expect."""

import pytest
from conftest import Chat


@pytest.fixture
def parse(spokes):
    def first_message(text):
        events = Chat(spokes)(text).why["events"]
        return next(event["parse_data"] for event in events if event["event"] == "user")

    return first_message


def values(parsed):
    return [(entity["entity"], entity["value"]) for entity in parsed["entities"]]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("good afternoon", "greet"),
        ("could we rent some bicycles", "hire"),
        ("the pedal has snapped and it's broken", "report_fault"),
        ("thanks a lot", "thank"),
    ],
)
def test_words_that_no_example_has_find_their_intent(parse, text, intent):
    parsed = parse(text)
    confidences = [one["confidence"] for one in parsed["intent_ranking"]]
    assert parsed["intent"]["name"] == parsed["intent_ranking"][0]["name"] == intent
    assert confidences == sorted(confidences, reverse=True)


@pytest.mark.parametrize(
    "text", ["how do I cycle from Ludlow to Totnes", "directions to Totnes from Ludlow"]
)
def test_towns_that_no_example_has_get_their_roles_from_context(parse, text):
    found = {
        (one["entity"], one.get("role"), one["value"], text[one["start"] : one["end"]])
        for one in parse(text)["entities"]
    }
    assert found == {
        ("town", "origin", "Ludlow", "Ludlow"),
        ("town", "destination", "Totnes", "Totnes"),
    }


@pytest.mark.parametrize(
    ("words", "bike"), [("two-seater", "tandem"), ("E-Bike", "electric"), ("RACER", "racer")]
)
def test_a_synonym_becomes_its_value(parse, words, bike):
    assert ("bike", bike) in values(parse(f"can I rent a {words}"))


def test_a_regex_finds_each_match_once(parse):
    found = values(parse("any news of SP-9182 or SP-0007?"))
    assert [value for name, value in found if name == "tag"] == ["SP-9182", "SP-0007"]


def test_a_lookup_finds_whole_entries_that_no_example_has(parse):
    found = values(parse("the derailleur and the bottom bracket are broken"))
    assert found == [("part", "derailleur"), ("part", "bottom bracket")]
    assert ("part", "chain") not in values(parse("is there a chainsaw museum"))


@pytest.mark.parametrize(
    ("text", "key"),
    [("are you open on Sundays?", "faq/hours"), ("will I get my deposit back?", "faq/deposit")],
)
def test_a_retrieval_intent_selects_its_response(parse, text, key):
    parsed = parse(text)
    assert (parsed["intent"]["name"], parsed["intent"]["full_retrieval_intent_name"]) == (
        "faq",
        key,
    )
    assert parsed["response_selector"]["faq"]["response"]["utter_action"] == f"utter_{key}"


@pytest.mark.parametrize(
    ("payload", "confidence", "entities"),
    [
        ("/inform", 1, []),
        ("/inform@0.25", 0.25, []),
        ('/inform{"number": 3, "colour": "red"}', 1, [("number", 3)]),
        ('/inform{"part": ["bell", "lamp"]}', 1, [("part", "bell"), ("part", "lamp")]),
        ('/inform{"bike": "two-seater"}', 1, [("bike", "two-seater")]),
        ("/inform{bike: tandem}", 1, []),
    ],
)
def test_a_payload_names_its_own_meaning(parse, payload, confidence, entities):
    parsed = parse(payload)
    assert parsed["intent"] == {"name": "inform", "confidence": confidence}
    assert values(parsed) == entities


def test_a_payload_for_no_intent_is_read_as_words(parse):
    assert parse("/good morning")["intent"]["name"] == "greet"


def test_a_message_like_no_example_falls_back(parse):
    parsed = parse("photosynthesis converts sunlight into glucose")
    assert parsed["intent"] == {"name": "nlu_fallback", "confidence": 0.4}
    assert parsed["intent_ranking"][1]["confidence"] < 0.4


@pytest.mark.parametrize(
    ("words", "dimension", "value", "more"),
    [
        ("twenty five", "number", 25, {"type": "value"}),
        ("$12.50", "amount-of-money", 12.5, {"unit": "$"}),
        ("40 euros", "amount-of-money", 40, {"unit": "EUR"}),
        ("12 miles", "distance", 12, {"unit": "mile"}),
        ("ada@spokes.example", "email", "ada@spokes.example", {"type": "value"}),
        ("tomorrow", "time", "2027-01-05T00:00:00.000+00:00", {"grain": "day"}),
        ("Friday at 3pm", "time", "2027-01-08T15:00:00.000+00:00", {"grain": "hour"}),
        ("2 hours", "duration", 2, {"hour": 2, "normalized": {"value": 7200, "unit": "second"}}),
        (
            "between 5 and 7 pm",
            "time",
            {"from": "2027-01-04T17:00:00.000+00:00", "to": "2027-01-04T20:00:00.000+00:00"},
            {"type": "interval"},
        ),
    ],
)
def test_values_come_as_duckling_gives_them(parse, words, dimension, value, more):
    entities = parse(f"let's say {words}")["entities"]
    [found] = [one for one in entities if one["extractor"] == "DucklingEntityExtractor"]
    assert (found["entity"], found["text"], found["value"]) == (dimension, words, value)
    assert more.items() <= found["additional_info"].items()


def test_a_persons_name_comes_as_spacy_gives_it(parse):
    assert ("PERSON", "Priya Raman") in values(parse("my name is Priya Raman"))
    assert values(parse("can I rent a Tandem")) == [("bike", "tandem")]
