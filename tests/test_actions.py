"""A bot's own code: functions, HTTP calls and rasa-sdk actions, against real local servers."""

import asyncio
import json
import logging
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from textwrap import dedent
from types import SimpleNamespace
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from chinwag.config.schema import Bot
from chinwag.errors import ConfigError, Refusal
from chinwag.records import Conversation, Exchange, Message, Request
from chinwag.skills.task.actions import ActionError, Actions

SLOTS = {
    "flavour": {"type": "choice", "values": ["lemon", "carrot"]},
    "servings": {"type": "number"},
    "pickup": {"type": "date"},
    "boxed": {"type": "bool"},
    "note": {"type": "text", "optional": True},
}
ORDER = {"flavour": "lemon", "servings": 12, "pickup": "2027-01-08"}


def request(**slots):
    earlier = Exchange(user="a cake please", bot="Shall I order it?", mode="task")
    message = Message("yes", Conversation(id="ann", recent=[earlier]), datetime(2027, 1, 4, 9))
    return Request(ORDER | slots, "cake", message, "key-1")


def bakery(folder, code=None, slots=SLOTS, **keys):
    for name, text in ({"actions.py": code} if isinstance(code, str) else code or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"))
    bot = {"name": "Bakery", "tasks": {"cake": {"slots": slots, "action": "order"}}, **keys}
    return Bot.model_validate(bot, context={"file": folder / "bot.yml"}).shared(Actions)


def run(actions, name="order", **slots):
    call = actions.find(name)(request(**slots))
    return asyncio.run(asyncio.wait_for(call, actions.timeout(name)))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def said(text, **others):
    return {"text": text, "buttons": []} | others


# The data folder


def test_each_name_gets_a_private_data_folder_when_it_first_asks(tmp_path, data_folder):
    code = "def order(data_folder): return {'folder': data_folder}\ndef other(**slots): pass"
    names = ["A b", "a-B", "../..", "/", "é" * 300]
    bots = [bakery(tmp_path, code, name=name) for name in [*names, names[0]]]
    run(bots[0], "other")
    assert not data_folder.exists()
    folders = [run(bot)["folder"] for bot in bots]
    made = list((data_folder / "bots").iterdir())
    assert (set(folders), len(made)) == (set(map(str, made)), len(names))
    assert {folder.stat().st_mode & 0o777 for folder in made} == {0o700}


def test_a_rows_empty_cell_is_none(tmp_path):
    task = {"table": ".", "confirm": "{name} at {price}?"}
    actions = bakery(tmp_path, "def order(name, price): return [name, price]", tasks={"cake": task})
    assert run(actions) == {"items": [None, None]}


# Importing


def test_an_edit_of_the_same_size_and_time_is_seen_and_the_old_bot_keeps_its_code(tmp_path):
    code = "def order():\n import prices\n return {'price': prices.CAKE}"
    old = bakery(tmp_path, {"actions.py": code, "prices.py": "CAKE = 1"})
    assert run(old) == {"price": 1}
    before = (tmp_path / "prices.py").stat()
    (tmp_path / "prices.py").write_text("CAKE = 2")
    os.utime(tmp_path / "prices.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (run(bakery(tmp_path)), run(old)) == ({"price": 2}, {"price": 1})
    assert not {"actions", "prices"} & sys.modules.keys()


@pytest.mark.parametrize("marker", [{}, {"actions/__init__.py": ""}])
def test_a_package_imports_its_parts_in_every_way(tmp_path, marker):
    orders = """
        import json, actions.db
        from actions.db import ROWS
        from . import db
        from lib.tax import RATE
        def order():
            return {"same": actions.db.ROWS is ROWS is db.ROWS, "rate": json.dumps(RATE)}
    """
    files = {"actions/orders.py": orders, "actions/db.py": "ROWS = []", "lib/tax.py": "RATE = 20"}
    actions = bakery(tmp_path, files | marker | {"json/menu.json": "{}"})
    assert run(actions) == {"same": True, "rate": "20"}


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("x = 1\ndef order(:", "actions.py:2: SyntaxError"),
        ("\0", "null bytes"),
        ("x = 1\nimport no_such_thing", "actions.py:2: .*No module named 'no_such_thing'.*pip"),
        ("import sys\nsys.exit(3)", "actions.py:2: SystemExit: 3"),
        ({"actions.py": "import db", "db.py": "x = 1\n1 / 0"}, "db.py:2: ZeroDivisionError"),
        ({"actions.py": "from db import x", "db.py": ""}, "actions.py:1: .*'x' from 'db'"),
        ("def orders(): ...", r"`orders`\?.*def order\(flavour, servings, pickup, boxed, note\):"),
        ({f"actions/{n}.py": "def order(): ..." for n in "ab"}, "a.py and .*b.py each have"),
    ],
)
def test_a_mistake_in_the_code_is_explained(tmp_path, code, message):
    with pytest.raises(ConfigError, match=message):
        bakery(tmp_path, code).find("order")


def test_a_missing_sdk_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "rasa_sdk", None)
    with pytest.raises(ConfigError, match=r'actions.py:1: .*pip install "chinwag\[rasa\]"'):
        bakery(tmp_path, "from rasa_sdk import Action")


def test_installed_actions_come_after_the_bots_own(tmp_path):
    actions = bakery(tmp_path, {"shop.py": "def sell(servings): return {'sold': servings}"})
    assert len(run(actions, "book")["reference"]) == 8
    assert run(actions, "chinwag.skills.task.actions:book") == run(actions, "book")
    assert run(actions, "shop:sell") == {"sold": 12}
    with pytest.raises(ConfigError, match="Cannot load `shop:buy`"):
        actions.find("shop:buy")
    assert run(bakery(tmp_path, "def book(): return {'own': True}"), "book") == {"own": True}


# Functions


@pytest.mark.parametrize("kind", ["def", "async def"])
@pytest.mark.parametrize(
    ("parameters", "received"),
    [
        ("servings, /, flavour", {"servings": 12, "flavour": "lemon"}),
        ("note, *, boxed=True, extra=1", {"note": None, "boxed": True, "extra": 1}),
        ("note, **rest", {"note": None, "rest": ORDER | {"boxed": None}}),
        ("conversation, task, key", {"conversation": "ann", "task": "cake", "key": "key-1"}),
        ("now, arguments", {"now": "2027-01-04T09:00:00", "arguments": ORDER}),
    ],
)
def test_a_function_gets_what_it_names(tmp_path, kind, parameters, received):
    assert run(bakery(tmp_path, f"{kind} order({parameters}): return locals()")) == received


def test_objects_that_refer_to_each_other_make_a_result(tmp_path):
    code = """
        from dataclasses import dataclass
        @dataclass
        class Order:
            id: int
            parts: list
        def order():
            made = Order(7, [])
            made.parts += [made, made]
            return made
    """
    assert run(bakery(tmp_path, code)) == {"id": 7, "parts": [None, None]}


def test_a_slot_wins_over_a_special_name(tmp_path):
    actions = bakery(tmp_path, "def order(key, idempotency_key): return locals()")
    assert run(actions, key="brass") == {"key": "brass", "idempotency_key": "key-1"}


def test_annotations_convert_slots_and_results_convert_back(tmp_path):
    code = """
        from __future__ import annotations
        import datetime as dt
        from decimal import Decimal
        def order(pickup: dt.date | None, at: list[dt.time], wait: dt.timedelta, price: Decimal,
                  flavour: Unknown):
            return {"day": pickup + dt.timedelta(1), "at": [at[0].replace(hour=8)],
                    "wait": wait * 2, "price": price * 3, "odd": [float("nan"), {1}, b"x"]}
    """
    actions = bakery(tmp_path, code)
    assert run(actions, at=["19:30"], wait=45, price=0.1) == {
        "day": "2027-01-09", "at": ["08:30"], "wait": 90, "price": 0.3, "odd": [None, [1], "x"],
    }  # fmt: skip
    with pytest.raises(ActionError, match=r"^the slot does not fit the annotation of `pickup`$"):
        run(actions, pickup="private", at=[], wait=1, price=1)


@pytest.mark.parametrize(
    ("returned", "result"),
    [
        ("None", {}),
        ("'Done {x}.'", {"replies": [said("Done {x}.")]}),
        ("{'id': 1, 'replies': []}", {"id": 1}),
        ("('a', 'b')", {"items": ["a", "b"]}),
        (
            "{'replies': ['Hi', {'image': 'a.png', 'buttons': ['OK']}, {'text': []}, 5]}",
            {
                "replies": [
                    said("Hi"),
                    said("", image="a.png", buttons=[{"title": "OK", "payload": "OK"}]),
                ]
            },
        ),
    ],
)
def test_what_a_function_returns_becomes_a_result(tmp_path, returned, result):
    assert run(bakery(tmp_path, f"def order(): return {returned}")) == result


@pytest.mark.parametrize(
    "code",
    [
        "def order(): sys.exit()",
        "async def order(): sys.exit()",
        "async def leave(): sys.exit()\nasync def order(): await asyncio.create_task(leave())",
        "def order(): next(iter([]))",
        "def order(): return False",
        "def order(colour): ...",
    ],
)
def test_a_failure_ends_only_that_call(tmp_path, code):
    actions = bakery(tmp_path, f"import asyncio, sys\n{code}\nasync def fine(): return 'ok'")
    with pytest.raises(ActionError):
        run(actions)
    assert run(actions, "fine") == {"replies": [said("ok")]}


def test_async_validators_and_actions_share_one_loop(tmp_path):
    code = """
        import asyncio
        loops = set()
        async def validate_note(value): loops.add(asyncio.get_running_loop())
        async def order(): return {"same": loops == {asyncio.get_running_loop()}}
    """
    actions = bakery(tmp_path, code)
    actions.validated("cake", "note", "hi", request())
    assert run(actions) == {"same": True}


def test_hung_functions_block_neither_other_calls_nor_exit(tmp_path):
    (tmp_path / "actions.py").write_text(
        "import time\ndef hang(): time.sleep(600)\n"
        "async def hog(): time.sleep(600)\ndef fine(): return {'ok': 1}"
    )
    script = """
        import asyncio, sys
        from chinwag.config.schema import Bot
        from chinwag.records import Request
        from chinwag.skills.task.actions import Actions
        actions, request = Actions(Bot(name="B")), Request({}, "cake", None)
        async def main():
            names = ["hang"] * 60 + ["hog"]
            calls = [asyncio.wait_for(actions.find(name)(request), 0.2) for name in names]
            errors = await asyncio.gather(*calls, return_exceptions=True)
            print({type(error).__name__ for error in errors}, await actions.find("fine")(request))
        asyncio.run(main())
        print({"httpx", "rasa_sdk"} & set(sys.modules))
    """
    done = subprocess.run(
        [sys.executable, "-c", dedent(script)], cwd=tmp_path, capture_output=True, timeout=60
    )
    assert (done.stdout, done.stderr) == (b"{'TimeoutError'} {'ok': 1}\nset()\n", b"")


def test_choices_come_from_one_list_within_the_timeout(tmp_path):
    code = """
        import time
        def listed(flavour): return [flavour, 2]
        def held(): return {"count": 0, "free": []}
        def two(): return {"a": [1], "b": [2]}
        def slow(): time.sleep(1)
    """
    actions = bakery(tmp_path, code, actions={"slow": {"timeout": 0.05}})
    assert actions.choices("listed", request()) == ["lemon", "2"]
    assert actions.choices("held", request()) == []
    with pytest.raises(ActionError, match="one list"):
        actions.choices("two", request())
    with pytest.raises(TimeoutError):
        actions.ask("slow", request())


def test_validators_keep_replace_or_refuse(tmp_path):
    code = """
        from datetime import date, timedelta
        from chinwag import Refusal
        def validate_servings(count, flavour):
            if count > 20:
                raise Refusal(f"No {flavour} cake is that big.")
            return count != 13
        def validate_boxed(value): return True
        def validate_note(value): int(value)
        async def weekday(day: date): return day + timedelta(2) if day.weekday() == 5 else None
    """
    actions = bakery(tmp_path, code, SLOTS | {"pickup": {"type": "date", "validator": "weekday"}})

    def check(slot, value):
        try:
            return actions.validated("cake", slot, value, request())
        except Refusal as refusal:
            return f"refused: {refusal}"

    assert [check("servings", count) for count in (8, 13, 30)] == [
        8, "refused: ", "refused: No lemon cake is that big.",
    ]  # fmt: skip
    assert [check("pickup", f"2027-01-0{day}") for day in (8, 9)] == ["2027-01-08", "2027-01-11"]
    assert check("boxed", False) is False
    assert (check("note", "x"), check("flavour", "carrot")) == ("refused: ", "carrot")
    actions = bakery(tmp_path, code, {"note": {"type": "text", "validator": "weekdy"}})
    with pytest.raises(ConfigError, match=r"`weekday`\?.*def weekdy\(value\):"):
        actions.validator("cake", "note")


def test_parameters_and_results_are_read_without_running_anything(tmp_path):
    code = """
        def order(flavor, servings, now, size=1, **others):
            def inner():
                return 3
            if servings:
                return {"id": 1, "price": 2}
            if size:
                return
            return {"id": 1, "late": True}
        def merged(**slots): return {"id": 1, **slots}
        def computed(): return dict(id=1)
        def silent(): return None
    """
    actions = bakery(tmp_path, code)
    assert actions.unfilled("order", SLOTS) == ["flavor"]
    assert actions.results("order") == {"id", "price", "late"}
    assert list(map(actions.results, ["merged", "computed", "silent"])) == [None, None, set()]


# HTTP calls

ANSWERS = {
    "list": (200, '["a", "b"]'),
    "text": (201, "Created"),
    "refused": (409, '{"refusal": "Sold out.", "slot": "flavour"}'),
    "broken": (500, '{"refusal": "private"}'),
    "missing": (404, '{"error": "private"}'),
    "moved": (307, ""),
    "huge": (200, json.dumps({"x": "x" * 1_100_000})),
}


class Shop(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append(
            SimpleNamespace(path=self.path, headers=self.headers, json=json.loads(body or "null"))
        )
        name = urlsplit(self.path).path.split("/")[1]
        if name in ("slow", "dropped"):
            return time.sleep(0.6 if name == "slow" else 0)
        status, text = ANSWERS.get(name, (200, '{"order_id": 7}'))
        self.send_response(status)
        self.send_header("Location", "/orders")
        self.end_headers()
        return self.wfile.write(text.encode())

    do_GET = do_POST = answer

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def shop():
    with ThreadingHTTPServer(("127.0.0.1", 0), Shop) as server, pytest.MonkeyPatch.context() as env:
        env.setenv("SHOP", f"http://127.0.0.1:{server.server_port}")
        env.setenv("SHOP_TOKEN", "private")
        server.seen = []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.seen
        server.shutdown()


def calling(folder, path, **keys):
    return bakery(folder, actions={"order": {"url": "${SHOP}" + path, **keys}})


def test_a_call_sends_the_slots_and_the_key(tmp_path, shop, caplog):
    caplog.set_level(logging.INFO)
    assert run(calling(tmp_path, "/orders?token=${SHOP_TOKEN}")) == {"order_id": 7}
    assert (shop[-1].json, shop[-1].headers["Idempotency-Key"]) == (ORDER, "key-1")
    assert "private" not in caplog.text
    run(calling(tmp_path, "/orders/{flavour}?v=1", method="GET"), boxed=True, note=None, n=[1, 2])
    assert shop[-1].path == "/orders/lemon?v=1&servings=12&pickup=2027-01-08&boxed=true&n=1&n=2"


def test_a_body_keeps_the_types_of_slots(tmp_path, shop):
    body = {"cakes": [{"size": "{servings}", "name": "{flavour} for {servings}"}], "x": "{note}"}
    run(calling(tmp_path, "/orders", body=body | {"n": 1, "who": "{conversation}"}))
    cake = {"size": 12, "name": "lemon for 12"}
    assert shop[-1].json == {"cakes": [cake], "x": None, "n": 1, "who": "ann"}


def test_a_users_text_stays_text(tmp_path, shop):
    headers = {"X-Note": "<{note}>", "Authorization": "Bearer ${SHOP_TOKEN}"}
    actions = calling(
        tmp_path, "/notes/{note}/new?q={note}", headers=headers, body={"a": "{note}!"}
    )

    @settings(max_examples=40)
    @given(st.text(min_size=1).filter(lambda text: text not in (".", "..")))
    @example("../../admin?x=1&y#z")
    @example("a\r\nX-Admin: 1")
    @example("${SHOP_TOKEN} {servings} %2e%2e")
    def check(note):
        run(actions, note=note)
        url = urlsplit(shop[-1].path)
        assert [unquote(part) for part in url.path.split("/")] == ["", "notes", note, "new"]
        assert (parse_qs(url.query), shop[-1].json) == ({"q": [note]}, {"a": f"{note}!"})
        assert unquote(shop[-1].headers["X-Note"]) == unquote(f"<{note}>")
        assert shop[-1].headers["Authorization"] == "Bearer private"
        assert "X-Admin" not in shop[-1].headers

    check()
    shop.clear()
    for note in (".", "..", None):
        with pytest.raises(Refusal) as refusal:
            run(actions, note=note)
        assert (refusal.value.slot, shop) == ("note", [])


def test_answers_become_results_or_refusals(tmp_path, shop):
    assert calling(tmp_path, "/list").choices("order", request()) == ["a", "b"]
    assert run(calling(tmp_path, "/text")) == {}
    with pytest.raises(Refusal, match=r"^Sold out\.$") as refusal:
        run(calling(tmp_path, "/refused"))
    assert refusal.value.slot == "flavour"


@pytest.mark.parametrize(
    ("path", "error"),
    [(path, ActionError) for path in ("broken", "missing", "moved")]
    + [(path, TimeoutError) for path in ("slow", "dropped", "huge")],
)
def test_a_failure_differs_from_an_unknown_outcome(tmp_path, shop, path, error):
    shop.clear()
    actions = calling(tmp_path, f"/{path}?t=${{SHOP_TOKEN}}", timeout=0.4 if path == "slow" else 9)
    with pytest.raises(error) as raised:
        asyncio.run(actions.find("order")(request()))
    assert len(shop) == 1
    assert "private" not in str(raised.value)


def test_a_server_that_is_down_is_a_failure_and_slots_can_still_be_filled(tmp_path, caplog):
    actions = bakery(tmp_path, action_server=f"http://127.0.0.1:{free_port()}/webhook")
    with pytest.raises(ActionError, match="not sent"):
        run(actions)
    assert actions.validated("cake", "servings", 8, request()) == 8
    assert "validators were skipped" in caplog.text


def test_a_mistake_in_a_call_is_found_before_it_runs(tmp_path, shop):
    for path in ("{note}", ":{servings}/", "@{note}/"):
        with pytest.raises(ConfigError, match=r"actions.order.url .* no \{slot\} in the host"):
            calling(tmp_path, path).find("order")
    with pytest.raises(ConfigError, match="export SHOP_UNSET="):
        calling(tmp_path, "/", headers={"X": "${SHOP_UNSET}"}).find("order")
    assert calling(tmp_path, "/{flavor}/{key}").unfilled("order", SLOTS) == ["flavor"]


# rasa-sdk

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
