"""Explanations through the command, the Python call and a live chat, with the real models."""

import asyncio
import json
import shutil

import pytest
from huggingface_hub import hf_hub_download

from chinwag import ConfigError, Explainer, InputError
from chinwag.knowledge.explanations.prompts import QUESTIONS, Scene, to_answer
from chinwag.skills.chat.guards import is_cheerful

T5_SMALL = "google-t5/t5-small"
DIALOGUE = ["You look exhausted.", "The baby cried all night.", "Let me make you a coffee."]
CHOICES = [
    "The speaker slept soundly for ten hours.",
    "The baby was hungry or unwell.",
    "The speaker won a prize.",
]
BISTRO = """
name: Bistro
chat: {generator: false}
tasks:
  table:
    description: find a restaurant
    examples: [I'd like to reserve a table, can we come and eat at 7, book a table for 7pm]
    slots:
      time: {type: time, ask: "What time?"}
      name: {type: name, ask: "What name?"}
    confirm: "A table at {time} for {name}?"
    reply: Booked.
"""
HINT = "I'm starving"


@pytest.fixture(scope="module")
def explainer():
    return Explainer()


@pytest.fixture
def bistro(load, tmp_path):
    def start(more=""):
        (tmp_path / "bot.yml").write_text(BISTRO + more)
        return load(tmp_path)

    return start


def test_five_answers_are_about_the_turn_and_none_is_a_copy(explainer):
    answers = explainer.explain(DIALOGUE, 1)
    assert list(answers) == list(QUESTIONS) and len({*answers.values()}) == 5
    assert DIALOGUE[1] not in answers.values() and "baby" in answers["cause"]
    assert answers["reaction"].startswith("The listener")


def test_a_question_may_be_in_the_users_own_words(explainer):
    (answer,) = explainer.explain(DIALOGUE, 1, "Who cried?").values()
    assert "baby" in answer.lower()
    assert explainer.explain(DIALOGUE, 1, "Subsequent Event")["Subsequent Event"]
    with pytest.raises(InputError, match="'casue' is not a question"):
        explainer.explain(DIALOGUE, 1, "casue")


def test_choices_are_judged_whatever_their_order_or_number(explainer):
    assert explainer.choose(DIALOGUE, 1, "cause", CHOICES) == [1]
    assert explainer.choose(DIALOGUE, 1, "cause", CHOICES[:0:-1]) == [1]
    assert explainer.choose(DIALOGUE, 1, "cause", ["", *CHOICES * 4]) == [2, 5, 8, 11]
    with pytest.raises(InputError, match="at most 100 choices"):
        explainer.choose(DIALOGUE, 1, "cause", CHOICES * 40)


def test_json_lines_get_answers_or_errors_in_order(chinwag):
    asked = {"dialogue": DIALOGUE, "target": 1, "question": "cause"}
    lines = [asked, asked | {"choices": CHOICES}, asked | {"target": 3}, {"dialogue": []}]
    done = chinwag("explain", "--json", stdin="\ufeff" + "\r\n".join(map(json.dumps, lines)))
    written, chosen, beyond, empty = map(json.loads, done.stdout.splitlines())
    assert written["chosen"] == [] and "baby" in written["answers"][0]
    assert chosen == {"answers": [CHOICES[1]], "chosen": [1]}
    assert beyond["error"].startswith("Line 3: There is no turn 3")
    assert empty["error"].startswith("Line 4: `dialogue`")


def test_a_transcript_is_explained_however_it_was_saved(chinwag, tmp_path):
    named = [f"{name}: {turn}" for name, turn in zip(["Ann", "Bo", "Ann"], DIALOGUE, strict=True)]
    (clean := tmp_path / "clean.txt").write_text("\n".join(named))
    (spaced := tmp_path / "spaced.txt").write_bytes(("\ufeff" + "\r\n\r\n".join(named)).encode())
    shown = [chinwag("explain", file, "--target", 1).stdout for file in (clean, spaced)]
    assert shown[0] == shown[1] and "guesses" in shown[0]
    lines = shown[0].splitlines()
    assert lines[3].endswith(named[1]) and lines[4].split()[0] == "cause:"
    assert chinwag("explain", clean, "--target", 9).returncode == 2
    assert chinwag("explain").returncode == 2


def test_why_and_a_stored_conversation_show_the_same_guesses(chinwag, tmp_path):
    store = ["--store", f"sqlite:///{tmp_path}/chats.db", "--conversation", "one"]
    why = chinwag("chat", *store, stdin="I need a cheap hotel\n/why\n").stdout
    assert len([line for line in why.splitlines() if line.split()[0] == "guess"]) == 5
    stored = chinwag("explain", *store).stdout.splitlines()
    assert stored[2].endswith("user: I need a cheap hotel") and stored[3].split()[0] == "cause:"
    assert "no conversation two" in chinwag("explain", *store[:3], "two").stderr


def test_a_plain_t5_gets_the_papers_prompt_and_answers_as_transformers_does(tmp_path):
    import torch
    from safetensors.torch import load_file
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    for name in ("config.json", "tokenizer.json"):
        shutil.copy(hf_hub_download(T5_SMALL, name), tmp_path)
    weights = load_file(hf_hub_download(T5_SMALL, "model.safetensors"))
    torch.save(weights, tmp_path / "pytorch_model.bin")  # as declare-lab/dialect is published
    question, tokenizer = (
        "translate English to German: Good morning.",
        AutoTokenizer.from_pretrained(T5_SMALL),
    )
    prompt = tokenizer(to_answer(Scene.of(DIALOGUE, 1), question), return_tensors="pt")
    written = AutoModelForSeq2SeqLM.from_pretrained(T5_SMALL).generate(**prompt, max_new_tokens=4)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHINWAG_CACHE", str(tmp_path / "cache"))
        plain = Explainer(tmp_path)
    expected = tokenizer.decode(written[0], skip_special_tokens=True)
    assert expected and plain.explain(DIALOGUE, 1, question)[question].startswith(expected)
    assert {*plain.choose(DIALOGUE, 1, "cause", CHOICES)} <= {0, 1, 2}


def test_one_setting_names_the_model_or_switches_them_off(bistro):
    say = bistro(f"explanations: {T5_SMALL}")
    assert say(HINT).acts[-1] != "suggest"  # it has not learnt to judge
    assert asyncio.run(say.agent.explain(say.id)).keys() == QUESTIONS.keys()
    say = bistro("explanations: off")
    assert "suggest" not in say(HINT).acts and asyncio.run(say.agent.explain(say.id)) == {}
    with pytest.raises(ConfigError, match=r"bot.yml:\d+.*no model at .*gone"):
        bistro("explanations: ./gone")
    with pytest.raises(ConfigError, match="not a T5"):
        bistro("explanations: distilbert/distilgpt2")


def test_a_likely_next_event_leads_to_an_offer_that_a_yes_takes_up(bistro):
    say = bistro("explanations: {seconds: 60}")
    offer = say(HINT)
    assert offer.reply.endswith(" Would you like me to find a restaurant?") and offer.task is None
    assert [button.payload for button in offer.replies[0].buttons] == ["yes", "no"]
    taken = say("yes please, for 8:15pm")
    assert (taken.reply, taken.state) == ("What name?", {"table": {"time": "20:15"}})


def test_the_concierge_offers_its_neural_tasks_too(say):
    assert say("my train gets in at midnight").reply.endswith("Would you like me to book a taxi?")
    assert say("yes").task == "taxi"


def test_an_offer_is_made_once_and_a_no_is_final(bistro):
    say = bistro("explanations: {seconds: 60}")
    assert say(HINT, "no thanks").reply == "No problem."
    assert "suggest" not in say(HINT).acts
    assert say("yes").task is None


def test_no_offer_is_made_if_they_are_off(bistro):
    assert "suggest" not in bistro("explanations: {offers: false}")(HINT).acts


def test_a_turn_goes_on_without_a_result_that_is_late(bistro):
    unheard, hurried = "I am so hungry", bistro("explanations: {seconds: 0.001}")
    assert "suggest" not in hurried(unheard).acts
    assert "suggest" in bistro("explanations: {seconds: 60}")(unheard).acts


def test_other_remarks_and_task_turns_get_no_offer_and_no_guesses(bistro):
    say = bistro()
    assert "suggest" not in say("I painted the shed yesterday").acts
    assert say("book a table for 7pm").context["explanations"] == {}
    assert "suggest" not in say(HINT).acts


@pytest.mark.parametrize(
    "news", ["the wedding is off", "our holiday was cancelled the night before we flew"]
)
def test_bad_news_is_not_met_with_cheer(say, news):
    assert not is_cheerful(say(news).reply)


def test_the_api_explains_a_stored_turn(serve, tmp_path):
    (tmp_path / "bot.yml").write_text(BISTRO)
    server = serve(bot=tmp_path)
    server.say("one", "book a table")
    path = "/v1/conversations/one/explanations"
    assert server.http.get(path).json()["explanations"].keys() == QUESTIONS.keys()
    assert server.http.get(path, params={"turn": 9}).json() == {"explanations": {}}


def test_explanations_move_the_ranking_towards_sympathy(chinwag):
    line = {"context": ["the wedding is off"], "candidates": ["Oh no, I'm sorry.", "How lovely!"]}
    runs = (
        chinwag("rank", "--json", *more, stdin=json.dumps(line)) for more in ([], ["--explain"])
    )
    (sorry, glad), (sorrier, gladder) = (json.loads(run.stdout)["scores"] for run in runs)
    assert sorrier - gladder > sorry - glad
