"""rasa-sdk actions, in the bot's process and on a real action server."""

import os
import signal
import subprocess
import sys
import time
from textwrap import dedent

import pytest
from bakery import bakery, request, run, said
from servers import free_port

from chinwag.errors import Refusal
from chinwag.skills.task.actions import ActionError

RASA_ACTIONS = """
    import time
    from rasa_sdk import Action, ActionExecutionRejection, FormValidationAction
    from rasa_sdk.events import SlotSet

    class Order(Action):
        def name(self): return "order"
        def run(self, dispatcher, tracker, domain):
            note = tracker.get_slot("note")
            if note == "reject":
                raise ActionExecutionRejection("order", "private")
            if note == "slow":
                time.sleep(1)
            dispatcher.utter_message(response="utter_thanks", who=tracker.sender_id)
            dispatcher.utter_message(response="utter_absent")
            dispatcher.utter_message(image="cake.png", json_message={"a": 1})
            return [SlotSet("seen", [
                tracker.get_intent_of_latest_message(),
                tracker.latest_message["metadata"]["idempotency_key"],
                [event["text"] for event in tracker.events if "text" in event],
                domain["slots"]["flavour"]["values"],
            ])]

    class Flavours(Action):
        def name(self): return "flavours"
        async def run(self, dispatcher, tracker, domain):
            dispatcher.utter_message("Pick one", buttons=[{"title": "Plum", "payload": "/plum"}])

    class Validate(FormValidationAction):
        def name(self): return "validate_cake"
        def validate_flavour(self, value, dispatcher, tracker, domain):
            if value == "slow":
                time.sleep(1)
            if value == "carrot":
                dispatcher.utter_message(text=f"No carrot for {tracker.get_slot('servings')}.")
                return {"flavour": None}
            return {"flavour": value.title()}
"""
PHRASES = {"utter_thanks": "One {flavour} cake for {who}."}


@pytest.fixture(scope="module")
def action_server(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("rasa"), free_port()
    (folder / "actions.py").write_text(dedent(RASA_ACTIONS))
    server = subprocess.Popen(
        [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)],
        cwd=folder,
        env=os.environ | {"SANIC_HOST": "127.0.0.1"},
        start_new_session=True,
    )
    try:
        url, deadline = f"http://127.0.0.1:{port}", time.monotonic() + 60
        health = {"order": {"url": f"{url}/health", "method": "GET"}}
        probe = bakery(tmp_path_factory.mktemp("probe"), actions=health)
        while server.poll() is None and time.monotonic() < deadline:
            try:
                run(probe)
                break
            except ActionError:
                time.sleep(0.1)
        yield f"{url}/webhook"
    finally:
        os.killpg(server.pid, signal.SIGKILL)  # with its workers
        server.wait()


@pytest.fixture(params=["in process", "on a server"])
def rasa(request, tmp_path):
    if request.param == "in process":
        return bakery(tmp_path, RASA_ACTIONS, phrases=PHRASES)
    return bakery(tmp_path, phrases=PHRASES, action_server=request.getfixturevalue("action_server"))


def test_a_rasa_action_sees_the_conversation_and_is_heard(rasa, caplog):
    texts = ["a cake please", "Shall I order it?", "yes"]
    assert run(rasa) == {
        "seen": ["cake", "key-1", texts, ["lemon", "carrot"]],
        "replies": [said("One lemon cake for ann."), said("", image="cake.png", custom={"a": 1})],
    }
    assert "utter_absent" in caplog.text
    assert rasa.choices("flavours", request()) == ["Plum"]
    with pytest.raises(ActionError) as rejection:
        run(rasa, note="reject")
    assert "private" not in str(rejection.value)


def test_a_rasa_form_validates_only_the_new_value(rasa):
    assert rasa.validated("cake", "flavour", "lemon", request()) == "Lemon"
    assert rasa.validated("cake", "servings", 8, request(flavour="carrot")) == 8
    with pytest.raises(Refusal, match=r"^No carrot for 12\.$"):
        rasa.validated("cake", "flavour", "carrot", request())


def test_slow_sync_rasa_code_holds_up_nothing_else(tmp_path):
    limits = {name: {"timeout": 0.05} for name in ("order", "validate_cake")}
    actions = bakery(tmp_path, RASA_ACTIONS, actions=limits, action_timeout=0.5)
    with pytest.raises(TimeoutError):
        run(actions, note="slow")
    with pytest.raises(TimeoutError):
        actions.validated("cake", "flavour", "slow", request())
    assert actions.choices("flavours", request()) == ["Plum"]


def test_a_server_that_is_down_is_a_failure_and_slots_can_still_be_filled(tmp_path, caplog):
    actions = bakery(tmp_path, action_server=f"http://127.0.0.1:{free_port()}/webhook")
    with pytest.raises(ActionError, match="not sent"):
        run(actions)
    assert actions.validated("cake", "servings", 8, request()) == 8
    assert "validators were skipped" in caplog.text


def test_an_action_that_could_run_without_the_server_gets_no_unchecked_value(tmp_path):
    server = f"http://127.0.0.1:{free_port()}/webhook"
    actions = bakery(tmp_path, "def order(): ...", action_server=server)
    with pytest.raises(ActionError, match="not sent"):
        actions.validated("cake", "servings", 8, request())
