"""DIALeCT's objectives, each against the paper's description, and training on CICERO's format."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinwag import Explainer, InputError, ModelError
from chinwag.knowledge.explanations.prompts import QUESTIONS, Scene, to_choose
from chinwag.training.corpora import WRITTEN
from chinwag.training.dialect import objectives
from chinwag.training.dialect.cicero import Row, read_cicero
from chinwag.training.dialect.lessons import pretraining
from chinwag.training.dialect.objectives import GROUPS
from chinwag.training.dialect.shipped import inferences, needs
from chinwag.training.evaluation.explanations import exact_match, macro_f1, thinned

DIALOGUE = ("A: Where is your bike?", "B: A thief took the bike from the station.", "A: Oh no!")
UTTERANCE = "A thief took the bike from the station."
TARGET = f"target: {UTTERANCE}"
CONTEXT = "context: " + " <utt> ".join(DIALOGUE)
LOCK, POLICE = "The speaker left the lock at home.", "The speaker will call the police."
WRONG = ("The speaker sold the bike.", "The listener hid it.")
CAUSE = Row(DIALOGUE, 1, "cause", (WRONG[0], LOCK, WRONG[1], "The station has no guard."), (1, 3))
NEXT = Row(DIALOGUE, 1, "subsequent_event", (POLICE, *WRONG), (0,))
WANT = Row(DIALOGUE, 0, "motivation", ("The speaker wants a ride.", *WRONG), (0,))
WHICH = f"For which utterance in the context the cause is the following: {LOCK}"


def lesson(objective, row=CAUSE, others=(NEXT, WANT), seed=0):
    """The prompt's parts, and the target."""
    prompt, target = objective(row, others, Random(seed))
    return prompt.split(" \\n "), target


def published(row, **more):
    return {
        "ID": "one",
        "Dialogue": row.dialogue,
        "Target": row.scene.utterance,
        "Question": QUESTIONS[row.question],
        "Choices": row.choices,
        "Correct Answers": row.right,
        **more,
    }


@pytest.fixture
def cicero(tmp_path):
    path = tmp_path / "train.json"
    path.write_text("".join(json.dumps(published(row)) + "\n" for row in (CAUSE, NEXT, WANT)))
    return path


def test_the_five_groups_have_the_papers_fourteen_objectives():
    sizes = {group: len(some) for group, some in GROUPS.items()}
    assert sizes == {"primary": 3, "single": 3, "concept": 4, "denoising": 2, "sorting": 2}


def test_the_answer_is_written_from_question_target_and_context():
    assert lesson(objectives.answer) == ([QUESTIONS["cause"], TARGET, CONTEXT], LOCK)


def test_the_target_is_written_from_an_answer():
    assert lesson(objectives.target_from_answer) == ([WHICH, CONTEXT], UTTERANCE)


def test_one_answer_leads_to_another_about_the_same_target():
    known = f"The cause of the target: {LOCK}"
    question = "What is the subsequent event of the target?"
    assert lesson(objectives.another_answer) == ([TARGET, known, question, CONTEXT], POLICE)
    assert objectives.another_answer(WANT, [CAUSE, NEXT], Random(0)) is None


def test_the_single_right_choice_stands_among_wrong_ones_only():
    (question, target, options, context), answer = lesson(objectives.right_choice)
    assert (question, target, context, answer) == (QUESTIONS["cause"], TARGET, CONTEXT, LOCK)
    assert all(choice in options for choice in (LOCK, *WRONG, "(0) ", "(2) "))
    assert "guard" not in options


def test_the_question_type_is_told_from_an_answer():
    expected = [f"answer: {POLICE}", TARGET, CONTEXT], "subsequent event"
    assert lesson(objectives.question_type, NEXT) == expected


def test_the_target_is_picked_from_a_pool_of_utterances():
    (known, options, context), target = lesson(objectives.right_target)
    assert (known, context, target) == (f"The cause of the target: {LOCK}", CONTEXT, UTTERANCE)
    pool = options.removeprefix("target options: ").split(" <utt> ")
    assert sorted(pool) == sorted(turn[3:] for turn in DIALOGUE)


def test_concepts_are_nouns_and_verbs_without_names():
    assert objectives.concepts("The thief took Anna to the old station.") == [
        "thief", "took", "station",
    ]  # fmt: skip


def test_the_concept_objectives_give_one_sides_concepts_for_a_whole_sentence():
    of_answer, of_target = (", ".join(objectives.concepts(text)) for text in (LOCK, UTTERANCE))
    related = "For which utterance in the context the cause is related to the following concepts"
    assert lesson(objectives.target_from_answer_concepts) == (
        [f"{related}: {of_answer}", CONTEXT],
        UTTERANCE,
    )
    assert lesson(objectives.target_from_its_concepts) == (
        [WHICH, f"concept: {of_target}", CONTEXT],
        UTTERANCE,
    )
    assert lesson(objectives.answer_from_target_concepts) == (
        [QUESTIONS["cause"], f"concepts in the target: {of_target}", CONTEXT],
        LOCK,
    )
    assert lesson(objectives.answer_from_its_concepts) == (
        [QUESTIONS["cause"], TARGET, f"concepts in the answer: {of_answer}", CONTEXT],
        LOCK,
    )


@pytest.mark.parametrize(
    ("objective", "given_part", "source", "text"),
    [
        (objectives.restored_answer_concepts, TARGET, "answer", LOCK),
        (objectives.restored_target_concepts, f"answer: {LOCK}", "target", UTTERANCE),
    ],
)
def test_denoising_restores_concepts_that_are_shuffled_and_one_short(
    objective, given_part, source, text
):
    (first, corrupted, context, lead), target = lesson(objective)
    words, shown = objectives.concepts(text), corrupted.partition(": ")[2].split(", ")
    assert (first, context, lead) == (given_part, CONTEXT, f"concepts in the {source}:")
    assert target == ", ".join(words)
    assert set(shown) < set(words) and len(shown) == len(words) - 1


@given(st.integers(0, 1000))
def test_sorting_gives_the_order_that_puts_things_back(seed):
    (context, *answers), order = lesson(objectives.sorted_answers, seed=seed)
    assert context == CONTEXT
    assert [answers[int(at)] for at in order.split()] == [WANT.answer, LOCK, POLICE]
    (shuffled,), order = lesson(objectives.sorted_utterances, seed=seed)
    assert tuple(shuffled.split(" <utt> ")[int(at)] for at in order.split()) == DIALOGUE


def test_a_group_that_is_switched_off_gives_no_lessons():
    def prompts(groups):
        pages = pretraining([CAUSE, NEXT], groups, Random(0))
        return " ".join(one.prompt for page in pages for one in page.lessons)

    assert "corrupted concepts" in prompts(GROUPS)
    assert "corrupted concepts" not in prompts([*GROUPS.keys() - {"denoising"}])
    assert prompts([]) == ""


def test_selection_has_the_papers_prompt():
    assert to_choose(NEXT.scene, NEXT.question, ["Go.", "Stay."]) == (
        f"What subsequent event happens or could happen following the target? \\n {TARGET} \\n "
        f"(0) Go. (1) Stay. \\n {CONTEXT}"
    )


def test_both_versions_of_cicero_are_read(cicero, tmp_path):
    assert read_cicero(cicero) == [CAUSE, NEXT, WANT]
    first = tmp_path / "v1.json"
    first.write_text("\ufeff" + json.dumps(published(CAUSE, **{"Human Written Answer": [3]})))
    assert read_cicero(first) == [replace(CAUSE, right=(3, 1))]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"Correct Answers": [9]}, "answer 9 is not one"), ({"Dialogue": "A: hi"}, "Dialogue")],
)
def test_a_bad_row_is_named_by_its_line(cicero, change, cause):
    cicero.write_text(cicero.read_text() + json.dumps(published(CAUSE) | change))
    with pytest.raises(InputError, match=f"train.json:4: .*{cause}"):
        read_cicero(cicero)


def test_every_written_inference_has_a_right_answer_about_its_turn():
    rows = [row for file in WRITTEN.glob("inferences/*.txt") for row in inferences(file)]
    assert {row.question for row in rows} == set(QUESTIONS)
    assert all(row.right and row.scene.utterance for row in rows)
    assert {row.right for row in needs()} == {(), (0,), (1,), (2,)}


@given(st.lists(st.text(min_size=1).filter(str.split), min_size=1, max_size=30), st.data())
def test_any_dialogue_makes_a_scene_of_bounded_size(turns, data):
    target = data.draw(st.integers(-len(turns), len(turns) - 1))
    scene = Scene.of([f"Ann: {turn}" for turn in turns], target)
    assert scene.utterance.split() == turns[target].split()
    assert len(scene.text) < 2000


def test_the_scores_count_both_kinds_of_choice():
    marks = [[(True, True), (False, False)], [(True, True), (False, True)]]
    assert exact_match(marks) == 0.5
    assert macro_f1(marks) == pytest.approx((4 / 5 + 2 / 3) / 2)
    kept = [thinned(CAUSE, Random(seed)) for seed in range(40)]
    assert all({*some} & {*CAUSE.right} for some in kept)
    assert {len({*some} - {*CAUSE.right}) for some in kept} == {0, 1, 2}


def test_one_command_pre_trains_and_fine_tunes_an_explainer(chinwag, cicero, tmp_path):
    out, cache = tmp_path / "mine.safetensors", tmp_path / "cache"
    options = ["--base", "google-t5/t5-small", "--without", "concept", "--epochs", 40]
    done = chinwag("train-explainer", cicero, "--out", out, *options)
    assert done.returncode == 0, done.stderr
    assert "mine-pretraining" in done.stderr and f"explanations: {out}" in done.stdout
    scored = chinwag("eval", "explanations", cicero, "--model", out, "--json", CHINWAG_CACHE=cache)
    assert json.loads(scored.stdout)["all (3): exact match"] == 1


def test_a_file_that_is_no_explainer_is_refused(cicero):
    with pytest.raises(ModelError, match="not a chinwag adapter"):
        Explainer(cicero)
