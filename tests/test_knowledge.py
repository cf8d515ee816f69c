import csv
import json
import random
import sqlite3
import timeit
from contextlib import closing
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinwag.config.schema import Bot
from chinwag.errors import ConfigError
from chinwag.knowledge.docs import ANSWERS, Docs
from chinwag.knowledge.faq import questions
from chinwag.knowledge.passages import excerpts
from chinwag.knowledge.tables import Table, amount
from chinwag.skills.task.lexicon import Lexicon

INNS = """Name,Area,Nightly price,Opens,Parking,Stars
The Gull,North,"£1,200.50",9:30,TRUE,4 stars
Café Oar,south,£20.00,6:05:00 PM,n,3 stars
Wok On,north!,£15,11:00,1,4 stars
Otter,,£1.5,?,,1 star
"""
HANDBOOK = """---
title: Secret title
---
Returns
=======

You can return any *unused* item within 30 days.

## Refunds

We refund to the card you paid with, within 5 working days.

## Printing labels

Add the printer with:

```
# not a heading

lpadmin -p labels
```
"""


@pytest.fixture
def write(tmp_path):
    def save(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


@pytest.fixture
def inns(write):
    return Table(write("inns.csv", INNS), "name")


def names(rows):
    return [row["name"] for row in rows]


def lexicon(*values):
    return Lexicon(dict.fromkeys(values, ()))


def found(values, text, asked=False):
    return [value for _, value in lexicon(*values).find(text, asked=asked)]


def database(path, *tables):
    with closing(sqlite3.connect(path)) as connection, connection:
        for table in tables:
            connection.execute(f'CREATE TABLE "{table}" (name, price, note)')
            connection.execute(f'INSERT INTO "{table}" VALUES (?, 4.0, NULL)', [table])
    return path


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"equal": {"area": ["NORTH"]}}, ["The Gull", "Wok On"]),
        ({"equal": {"area": ["south", "north"], "parking": ["yes"]}}, ["The Gull", "Wok On"]),
        ({"equal": {"parking": ["no"]}}, ["Café Oar"]),
        ({"equal": {"name": ["cafe oar"]}}, ["Café Oar"]),
        ({"equal": {"nightlyprice": ["20"]}}, ["Café Oar"]),
        ({"equal": {"nightlyprice": ["1.5"]}}, ["Otter"]),
        ({"equal": {"nightlyprice": ["-15"]}}, []),
        ({"equal": {"stars": ["3"]}}, ["Café Oar"]),
        ({"equal": {"area": [""]}}, []),
        ({"without": {"area": ["north"]}}, ["Café Oar", "Otter"]),
        ({"bounds": [("nightlyprice", "at_most", 20)]}, ["Café Oar", "Wok On", "Otter"]),
        ({"bounds": [("opens", "at_least", "10:00")]}, ["Wok On", "Café Oar"]),
        (
            {"bounds": [("opens", "at_least", "09:00"), ("opens", "at_most", "12:00")]},
            ["Wok On", "The Gull"],
        ),
    ],
)
def test_select(inns, query, expected):
    assert names(inns.select(**query)) == expected


def test_rows(inns):
    north = inns.where({"area": "north"})
    assert inns.headers["nightlyprice"] == "Nightly price"
    assert inns.values("area") == ["North", "south"]
    assert inns.rows[-1] == {"name": "Otter", "nightlyprice": "£1.5", "stars": "1 star"}
    assert names(north[1:]) == ["Wok On"]
    assert (north.varies("area"), north.varies("opens")) == (False, True)
    assert (north.position("wok on"), north.with_key("Otter")) == (1, None)
    assert inns.rows.commonest("area", 5) == ["North", "south"]
    assert names(north.ordered("nightlyprice")) == ["Wok On", "The Gull"]
    assert names(inns.rows.ordered("opens", True)) == ["Café Oar", "Wok On", "The Gull", "Otter"]
    assert names(inns.rows.ordered("name")) == ["Café Oar", "Otter", "The Gull", "Wok On"]
    assert (north[:0].varies("area"), north[:0].commonest("area", 1)) == (False, [])


def test_marks_that_matter_keep_cells_apart(write):
    cells = ["C", "C++", "C#", "£", "££", "007", "7", "1.5 kg", "15 kg", "A+", "A-"]
    assert Table(write("t.csv", "\n".join(["name", *cells])), "name").values("name") == cells


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("£1,200.50", 1200.5), ("12,50 €", 12.5), ("1.200 €", 1200), ("1 200,5", 1200.5),
        ("-£3", -3), ("£40 a night", 40), ("Free", 0), ("6:05 pm", 1085), ("0,125", 0.125),
        ("2027-01-08 00:00:00", date(2027, 1, 8).toordinal()), ("2027-02-30", None),
        ("01/02/2027", None), ("10-20", None), ("3-", None), ("£1.2k", None), ("nan", None),
    ],
)  # fmt: skip
def test_amount(cell, expected):
    assert amount(cell) == expected


@given(st.text("0123456789.,:-' £€apm²٣") | st.text())
def test_any_cell_is_an_amount_or_none(cell):
    assert isinstance(amount(cell), float | None)


@given(st.integers(0, 10**10))
def test_money_is_read_in_both_styles(pence):
    english = f"{pence / 100:,.2f}"
    german = english.translate(str.maketrans(",.", ".,"))
    assert amount(f"£{english}") == amount(f"{german} €") == pence / 100


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["£4", "free", "n/a"], None),
        (["4", "teatime"], "teatime"),
        (["500 g", "1 kg"], "1 kg"),
        (["12,50", "1.200"], "1.200"),
        (["1.200;12,50"], "1.200"),
        (["1.200;12.50"], None),
    ],
)
def test_cells_that_cannot_be_compared_are_named(write, cells, expected):
    path = write("t.csv", "name;size;price\n" + "".join(f"x;{cell}\n" for cell in cells))
    assert Table(path, "name").unreadable("size") == expected


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["03/04/2027", "25/04/2027"], "2027-04-03"),
        (["3/4/2027 0:00", "4/25/2027 0:00"], "2027-03-04"),
        (["03.04.2027", "2027-01-01", "25.04.2027"], "2027-04-03"),
        (["3-Apr-2027"], "2027-04-03"),
        (["April 3, 2027"], "2027-04-03"),
        (["2027/04/03"], "2027-04-03"),
        (["03/04/2027", "04/04/2027"], "03/04/2027"),
        (["03/04/2027", "25/04/2027", "04/25/2027"], "03/04/2027"),
    ],
)
def test_a_column_of_dates_is_read_only_if_its_order_is_sure(write, cells, first):
    path = write("t.csv", "name;Day;note\n" + "".join(f"x;{cell};{cell}\n" for cell in cells))
    row = Table(path, "name", dates=["day"]).rows[0]
    assert (row["day"], row["note"]) == (first, cells[0])


def test_a_row_that_is_called_total_is_no_sum(write):
    path = write("t.csv", "name,area,pumps\nTotal,north,4\nEsso,south,6\nTotal,,10\n")
    assert Table(path, "name").values("pumps") == ["4", "6"]


def test_every_format_gives_the_same_row(write, tmp_path):
    row = {"Name": "inns", "price": 4.0, "note": None}
    paths = [
        write("t.csv", "\ufeffOur inns\r\n\r\nName;price;note\r\ninns;4,0;\r\nTotal;4;\r\n"),
        write("t.json", json.dumps([row])),
        write("t.jsonl", "\r\ufeff" + json.dumps(row) + "\n\n"),
        database(tmp_path / "what? #1.data", "inns"),
    ]
    for path in paths:
        assert list(Table(path, "name").rows) == [{"name": "inns", "price": "4"}]


def test_a_database_of_several_tables_needs_a_name(tmp_path):
    path = database(tmp_path / "t.db", "inns", "order by")
    assert names(Table(path, "name", "order by").rows) == ["order by"]
    for name in (None, "pubs"):
        with pytest.raises(ConfigError, match="`table_name` to one of: inns, order by"):
            Table(path, "name", name)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.csv", "name,a,b\nx,1,2\n,1,2\n", "t.csv:3: this row has no `name`"),
        ("t.csv", 'name,a\nx,"1\ny,2\n', "t.csv:2: a quote is never closed"),
        ("t.csv", "name,a\nx,1,2\n", "t.csv:2: more cells"),
        ("t.csv", "name,a,A\nx,1,2\n", "two columns are called `A`"),
        ("t.csv", "name,a\n", "no rows"),
        ("t.jsonl", '{"title": "x"}', "Set `key` to one of: title"),
        ("t.db", "name,a\n" * 100, "cannot be read as a SQLite file"),
        ("t.csv", "PK\x03\x04", "this is a workbook. Save the sheet as CSV"),
        ("t.csv", 'name,a\nx,"1\ny,"2 or 3"\n', "t.csv:2: .* Check this row's quotes"),
    ],
    ids=range(9),
)
def test_a_bad_table_is_explained(write, name, text, message):
    with pytest.raises(ConfigError, match=message):
        Table(write(name, text), "name")


def test_a_hundred_thousand_rows(tmp_path):
    rng = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdgklmnprst" for vowel in "aeiou"]
    rows = [["".join(rng.choices(syllables, k=6)), n % 3, n % 97] for n in range(100_000)]
    with (tmp_path / "t.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["name", "floor", "price"], *rows])
    table, name = Table(tmp_path / "t.csv", "name"), rows[99_999][0]
    known = lexicon(*table.values("name"))

    def turn():
        ((_, key),) = known.find(f"could you find me {name[:2]}{name[3:]} for tomorrow please")
        return table.select({"floor": ["0"]}, bounds=[("price", "at_least", 1)]).with_key(key)

    assert turn()["name"] == name
    assert min(timeit.repeat(turn, number=1, repeat=10)) < 0.02


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("lemmon", "lemon"), ("choclate", "chocolate"), ("carot", "carrot"), ("vanila", "vanilla"),
        ("olive", "olives"), ("olives", "olive"), ("cherry", "cherries"), ("cherries", "cherry"),
        ("peaches", "peach"), ("creme brulee", "Crème Brûlée"), ("cafe\u0301", "cafe"),
        ("check up", "check_up"), ("doctor patel", "Dr. Patel"), ("dr. patel", "Dr. Patel"),
        ("ulmo\u2019s", "Ulmo's"), ("9:30", "09:30"),
    ],
)  # fmt: skip
def test_spellings_of_a_value(typed, value):
    assert lexicon(value).spelt(typed) == value
    assert found([value], f"i think {typed} would do") == [value]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("later", "large"), ("shall", "small"), ("worth", "north"), ("him", "ham"),
        ("block", "black"), ("back", "black"), ("plan", "plain"), ("room 102", "Room 101"),
        ("25", "2.5"), ("plan", "Plan A"), ("car rots a", "carrot cake"),
    ],
)  # fmt: skip
def test_other_words_are_no_typos(typed, value):
    assert lexicon(value).spelt(typed) is None
    assert found([value], f"i think {typed} would do") == []


def test_an_answer_is_read_more_generously():
    assert found(["black", "blue"], "block or bleu", asked=True) == ["black", "blue"]
    assert found(["black", "blue"], "blue on the back", asked=True) == ["blue"]
    assert lexicon("north").spelt("worth", asked=True) is None


def test_short_values_and_symbols():
    values = ["A", "B", "C", "C++", "C#", "10:30", "2.5", "25", "3", "-3", "on", "off", "£", "££"]
    for value in values:
        assert found(values, f"make it {value.lower()} please") == [value]
    assert found(values, "i want a room") == []
    assert found(["Plan A", "Plan B"], "plan a or plan b") == ["Plan A", "Plan B"]


def test_candidates_have_all_the_telling_words():
    known = Lexicon(dict.fromkeys(["Golden Wok", "Red Wok", "Golden House"], ()), ["restaurant"])
    assert known.candidates("the goldn restaurant") == ["Golden Wok", "Golden House"]
    assert known.candidates("restaurant") == known.candidates("golden barn") == []


@given(st.text("ab 1.:-+#£é\u0301&'İ") | st.text(), st.booleans())
def test_mentions_point_into_any_text(text, asked):
    known = lexicon("A", "ab ba", "1.1", "b+", "£", "", "the")
    for mention, value in known.find(text, asked=asked):
        assert text[mention.start : mention.end] == mention.words
        assert value in known.values
    assert known.meant(text) in (None, *known.values)


def test_faq_from_a_spreadsheet(write):
    sheet = (
        "\ufeffOur FAQ\r\nTopic;Q;ANSWER\r\n"
        'shop;"when are you open\nhours? | closing time";"7 to 6.\n\nNot Mondays."\r\n;;\r\n'
        "shop;parking?;Yes.\r\nshop;wifi?;Yes.\r\n"
    )
    bot = Bot(name="Pip", faq=write("faq.csv", sheet))
    assert [(question.ask, question.answer) for question in questions(bot)] == [
        (["when are you open", "hours?", "closing time"], "7 to 6.\n\nNot Mondays."),
        (["parking?", "wifi?"], "Yes."),
    ]
    assert questions(Bot(name="Pip", faq=questions(bot))) == questions(bot)


def test_an_answer_is_urgent_if_any_of_its_rows_is(write):
    sheet = "q,a,Urgent?,Q 2\nfire,Run.,,gas\nsmoke,Run.,TRUE\nwifi,Yes.,no\nhours,At 7.\n"
    found = questions(Bot(name="Pip", faq=write("faq.csv", sheet)))
    assert found[0].ask == ["fire", "gas", "smoke"]
    assert [question.urgent for question in found] == [True, False, False]
    assert questions(Bot(name="Pip", faq=found)) == found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("q,a,urgent\nfire,Run.,very\n", "faq.csv:2: `urgent` should be yes, no or empty"),
        ('ask,a\nhi,"two\nlines"\nwifi?,\n', r"faq.csv:4: “wifi\?” has no answer"),
        ("ask,a\nhi,x\nHi,y\n", "faq.csv:3: “Hi” has another answer"),
        ("hi,there\n", "no header line names `question` and `answer`"),
    ],
)
def test_a_bad_faq_is_explained(write, text, message):
    with pytest.raises(ConfigError, match=message):
        questions(Bot(name="Pip", faq=write("faq.csv", text)))


def test_docs_are_quoted_word_for_word(write, tmp_path):
    write("shop/returns.md", "\ufeff" + HANDBOOK.replace("\n", "\r\n"))
    write(".drafts/old.md", "We never refund.")
    docs = Docs(tmp_path)
    assert [(passage.text, passage.source) for passage in docs.passages] == [
        ("You can return any *unused* item within 30 days.", "shop/returns.md, Returns"),
        ("We refund to the card you paid with, within 5 working days.", "shop/returns.md, Refunds"),
        (HANDBOOK[HANDBOOK.index("Add the") : -1], "shop/returns.md, Printing labels"),
    ]
    passage, score = docs.best("how long do refunds take?")
    assert (passage, score >= ANSWERS) == (docs.passages[1], True)
    assert [docs.best(text) for text in ("do you sell cards?", "nice day", "")] == [None] * 3
    write("shop/returns.md", HANDBOOK.replace("5 working", "9 working"))
    assert "9 working" in Docs(tmp_path).best("how long do refunds take?")[0].text


def test_a_folder_without_markdown_is_explained(tmp_path):
    with pytest.raises(ConfigError, match=r"Put \.md files"):
        Docs(tmp_path)


def test_long_blocks_are_cut_and_keep_their_opening():
    head = "Prices:\n\n| Item | Price |\n|---|---|\n"
    rows = [f"| Part {number} | £{number} |" for number in range(60)]
    assert [excerpt.text for excerpt in excerpts(head + "\n".join(rows))] == [
        head + row for row in rows
    ]
    prose = " ".join(f"This is sentence number {number}." for number in range(100, 160))
    parts = [excerpt.text for excerpt in excerpts(prose)]
    assert " ".join(parts) == prose
    assert max(map(len, parts)) < 600


@pytest.mark.parametrize(
    ("markdown", "quoted"),
    [
        ("After 10 \r\n  to *14\ndays*.", "After 10 to *14 days*."),
        ("Ann  \nElm Road\\\nEly", "Ann  \nElm Road\\\nEly"),
        ("Do\nthis:\n1. Wash\n   it.\n   - Dry\n2. Go", "Do this:\n\n1. Wash it.\n   - Dry\n2. Go"),
        ("> Keep\n> dry.", "> Keep dry."),
        ("Run\nit:\n```\na\nb\n```", "Run it:\n\n```\na\nb\n```"),
        ("|a|b|\n|-|-|\n|1|2|", "|a|b|\n|-|-|\n|1|2|"),
    ],
)
def test_only_wrapped_lines_are_joined(markdown, quoted):
    assert [excerpt.text for excerpt in excerpts(markdown)] == [quoted]


def test_a_comment_is_never_quoted_and_a_pasted_heading_is_one():
    (excerpt,) = excerpts("#\xa0Doors\n\nRing <!-- the code\nis 4821 --> twice, or `<!-- a -->`.")
    assert (excerpt.headings, excerpt.text) == (("Doors",), "Ring twice, or `<!-- a -->`.")


MARKUP = ["\n", "\n\n", "# ", "- ", "1. ", "> ", "```", "---", "|a|b|\n|-|-|\n", ":", "    ", "<p>"]


@given(st.lists(st.sampled_from([*MARKUP, "word", "Long one. " * 70, "[a]: b"])).map("".join))
def test_every_quoted_word_is_in_the_file(markdown):
    for excerpt in excerpts(markdown):
        assert excerpt.text.strip()
        assert all(word in markdown for word in excerpt.text.split())
