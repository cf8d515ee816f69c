import gzip
import json
import lzma
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from chinwag import Agent
from chinwag.config.loading import load_bot
from chinwag.errors import InputError
from chinwag.knowledge.commonsense import RELATIONS, Commonsense, install, installed, remove

VET = """
name: the vet
commonsense: {commonsense}
tasks:
  visit:
    examples: [book a visit, my dog needs a visit, can the vet see my cat]
    slots:
      animal: {{type: choice, values: [dog, cat], ask: "Which animal?"}}
      day: {{type: date, ask: "Which day?"}}
    confirm: A visit for the {{animal}}, {{day}}. Shall I book it?
"""


def written(folder, text, name="facts.tsv"):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def vet(folder, commonsense="true"):
    written(folder, VET.format(commonsense=commonsense), "bot.yml")
    return folder


def recalled(commonsense, text):
    recall = commonsense.recall(text)
    return [recall.assertion(row)[:4] for row in range(len(recall))]


def edge(relation, head, tail, weight=1.0):
    about = json.dumps({"weight": weight})
    return f"/a/[/r/{relation}/,{head}/,{tail}/]\t/r/{relation}\t{head}\t{tail}\t{about}\n"


@pytest.fixture(scope="module")
def facts(tmp_path_factory):
    text = "hot dog\tIsA\tsnack\t2\ndog\tDesires\twalk\nwill\tIsA\tdocument\ncrêpe\tLikes\tjam\n"
    text += "".join(f"thing {n}\tAtLocation\thouse\t{n}\n" for n in range(1, 301))
    return Commonsense.of([written(tmp_path_factory.mktemp("facts"), text)])


def test_recall_matches_n_grams_raw_and_stemmed_under_both_concepts(facts):
    assert recalled(facts, "Two HOT dogs!") == [
        ("hot dog", "IsA", "snack", 2),
        ("dog", "Desires", "walk", 1),
    ]
    assert recalled(facts, "walking") == [("dog", "Desires", "walk", 1)]
    assert recalled(facts, "crepes") == [("crepe", "RelatedTo", "jam", 1)]
    assert recalled(facts, "I will") == recalled(facts, "") == recalled(facts, "\ud800") == []


def test_recall_gives_word_pieces_and_direction(facts):
    recall = facts.recall("a snack")
    assert recall.found.tolist() == [[19782, 0, 0, 0]]
    assert recall.other.tolist() == [[2980, 3899, 0, 0]]
    assert [RELATIONS[at] for at in recall.relations] == ["IsA"]
    assert recall.is_forward.tolist() == [False]
    assert facts.recall("nothing").found.shape == (0, 4)


def test_a_common_concept_gives_its_heaviest_and_crowds_out_no_other(facts):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: recalled(facts, "house of jam"), range(20))
    assert first[0][2] == "jam"
    assert [weight for *_, weight in first[1:]] == list(range(300, 151, -1))
    assert all(other == first for other in others)


def test_the_dump_is_installed_for_every_bot_in_english_and_without_abuse(tmp_path):
    lines = [
        edge("IsA", "/c/en/quokka/n/wn/animal", "/c/en/small_marsupial", 2.5),
        edge("IsA", "/c/en/quokka", "/c/en/small_marsupial"),
        edge("Synonym", "/c/fr/chien", "/c/en/quokka"),
        edge("IsA", "/c/en/quokka", "/c/en/bastard"),
        edge("HasProperty", "/c/en/woman", "/c/en/emotional"),
    ]
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress("".join(lines).encode()))
    assert install(tmp_path / "a.csv.gz") == install(tmp_path / "a.csv.gz") == 1
    assert installed() == [("ConceptNet", 1)]
    assertion = Commonsense(load_bot()).recall("quokkas").assertion(0)
    assert assertion == ("quokka", "IsA", "small marsupial", 2.5, "ConceptNet")
    remove()
    assert installed() == recalled(Commonsense(load_bot()), "quokkas") == []


def test_a_conceptnet_lite_database_is_read_and_left_as_it_was(tmp_path):
    path = tmp_path / "conceptnet.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("""
            CREATE TABLE language (id, name); INSERT INTO language VALUES (1, 'fr'), (2, 'en');
            CREATE TABLE relation (id, name); INSERT INTO relation VALUES (1, 'at_location');
            CREATE TABLE label (id, text, language_id);
            INSERT INTO label VALUES (1, 'quokka', 2), (2, 'small_island', 2), (3, 'ile', 1);
            CREATE TABLE concept (id, label_id); INSERT INTO concept VALUES (7, 1), (8, 2), (9, 3);
            CREATE TABLE edge (relation_id, start_id, end_id, etc);
            INSERT INTO edge VALUES (1, 7, 8, '{"weight": 2.0}'), (1, 7, 9, '{"weight": 1.0}');
        """)
    before = path.read_bytes()
    assert install(path) == 1
    found = recalled(Commonsense(load_bot()), "quokka")
    assert found == [("quokka", "AtLocation", "small island", 2)]
    assert path.read_bytes() == before


def test_a_spreadsheet_may_have_its_columns_in_any_order(tmp_path):
    text = '\ufeffZoo\r\nTail;Head;Relation;Note;Weight\r\n\r\n"marsupial";Quokka;is a;seen;1,0\r\n'
    (tmp_path / "mine.csv.xz").write_bytes(lzma.compress(text.encode()))
    install(tmp_path / "mine.csv.xz")
    assert recalled(Commonsense(load_bot()), "quokka") == [("quokka", "IsA", "marsupial", 1)]


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.tsv", b"a\tIsA\tb\nc\td\n", "a.tsv:2: expected a head"),
        ("a.tsv", b"a\tIsA\tb\theavy\n", "a.tsv:1: the weight 'heavy'"),
        ("a.tsv", b"caf\xe9\tIsA\tb\n", "a.tsv:1: this is not UTF-8"),
        ("a.csv", b"head,relation,weight\na,IsA,1\n", "a.csv:2: expected a head"),
        ("a.tsv", b"", "no English assertions"),
        ("a.csv", b"/a/[cut off", "a.csv:1: this is not an edge"),
        ("a.csv.gz", gzip.compress(b"a\tIsA\tb\n", mtime=0)[:-9], "cannot be unpacked"),
        ("a.db", b"SQLite format 3\0", "not a conceptnet-lite database"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_a_bad_file_is_named_and_leaves_what_was_installed(tmp_path, name, content, complaint):
    install(written(tmp_path, "quokka\tIsA\tmarsupial\n"), "mine")
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=complaint):
        install(tmp_path / name, "mine")
    assert installed() == [("mine", 1)]


def test_an_index_of_another_format_is_refused(tmp_path, data_folder):
    install(written(tmp_path, "quokka\tIsA\tmarsupial\n"))
    (index,) = data_folder.glob("commonsense/*.index")
    index.write_bytes(index.read_bytes().replace(b'"format": 1', b'"format": 9'))
    with pytest.raises(InputError, match="has format 9"):
        installed()


def test_sushi_leads_to_a_question_and_fills_nothing_until_a_yes(say):
    turn = say("I'm craving sushi", "find me somewhere to eat")
    assert turn.reply == "Japanese food?"
    assert [button.payload for button in turn.replies[-1].buttons] == ["yes", "no"]
    assert turn.state == {"restaurant": {}}
    assert turn.why["assertion"] == {
        "head": "sushi",
        "relation": "IsA",
        "tail": "japanese food",
        "source": "model-written starter set",
    }
    assert say("yes").state == {"restaurant": {"food": "Japanese"}}


@pytest.mark.parametrize(
    ("answer", "slots"),
    [
        ("no", {}),
        ("no, Italian", {"food": "Italian"}),
        ("sounds good", {"food": "Japanese"}),
        ("yes, in the centre", {"food": "Japanese", "area": "centre"}),
    ],
)
def test_answers_to_a_hunch(say, answer, slots):
    turn = say("find me a sushi restaurant", answer)
    assert turn.state == {"restaurant": slots}
    assert slots or turn.reply == "What kind of food would you like?"


@pytest.mark.parametrize(
    "remark", ["I don't really fancy any sushi", "sushi is gross", "I love sushi and tacos"]
)
def test_a_negated_or_ambiguous_concept_is_not_asked_about(say, remark):
    turn = say(f"{remark}. Find me a restaurant")
    assert "assertion" not in turn.why
    assert turn.state["restaurant"].get("food") != "Japanese"


def test_an_authored_task_asks_once_and_repeats_on_request(tmp_path, load):
    say = load(vet(tmp_path))
    assert say("book a visit, my labrador isn't eating").reply == "Is it a dog?"
    assert say("can you repeat that?").reply == "Is it a dog?"
    assert say("no").reply == "Which animal?"
    assert "assertion" not in say("a tabby").why
    assert say("cat").state == {"visit": {"animal": "cat"}}


def test_the_authors_file_adds_to_the_rest_and_false_uses_none(tmp_path, load):
    written(tmp_path, "mouser\tIsA\tcat\n")
    say = load(vet(tmp_path, "facts.tsv"))
    assert say("book a visit", "a mouser").why["assertion"]["source"] == "facts.tsv"
    assert say("yes, on Friday").state == {"visit": {"animal": "cat", "day": "2027-01-08"}}
    assert say("cancel", "book a visit for my poodle").reply == "Is it a dog?"
    assert load(vet(tmp_path, "false"))("book a visit for my poodle").reply == "Which animal?"
    written(tmp_path, "mouser\tcat\n")
    with pytest.raises(InputError, match=r"facts\.tsv:1: expected a head"):
        Agent.load(vet(tmp_path, "facts.tsv"), store="sqlite://")


def test_noise_in_an_installed_source_asks_nothing_silly(tmp_path, load):
    pairs = [("dog", "animal"), ("joy", "dog"), ("sheepdog", "dog")]
    install(written(tmp_path, "".join(f"{head}\tIsA\t{tail}\n" for head, tail in pairs)))
    say = load(vet(tmp_path))
    assert say("book a visit for Joy").reply == "Which animal?"
    assert say("a sheepdog").reply == "Is it a dog?"
