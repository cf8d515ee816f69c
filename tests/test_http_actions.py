"""The HTTP calls that bot.yml declares, against a real local server."""

import asyncio
import json
import logging
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from bakery import ORDER, SLOTS, bakery, request, run
from hypothesis import example, given, settings
from hypothesis import strategies as st

from chinwag.errors import ConfigError, Refusal
from chinwag.skills.task.actions import ActionError

ANSWERS = {
    "list": (200, '["a", "b"]'),
    "text": (201, "Created"),
    "refused": (409, '{"refusal": "Sold out.", "slot": "flavour"}'),
    "broken": (500, '{"refusal": "private"}'),
    "missing": (404, '{"error": "private"}'),
    "moved": (307, ""),
    "elsewhere": (303, ""),
    "gateway": (504, ""),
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
    + [(path, TimeoutError) for path in ("slow", "dropped", "huge", "elsewhere", "gateway")],
)
def test_a_failure_differs_from_an_unknown_outcome(tmp_path, shop, path, error):
    shop.clear()
    actions = calling(tmp_path, f"/{path}?t=${{SHOP_TOKEN}}", timeout=0.4 if path == "slow" else 9)
    with pytest.raises(error) as raised:
        asyncio.run(actions.find("order")(request()))
    assert len(shop) == 1
    assert "private" not in str(raised.value)


def test_a_mistake_in_a_call_is_found_before_it_runs(tmp_path, shop):
    for path in ("{note}", ":{servings}/", "@{note}/"):
        with pytest.raises(ConfigError, match=r"actions.order.url .* no \{slot\} in the host"):
            calling(tmp_path, path).find("order")
    with pytest.raises(ConfigError, match="export SHOP_UNSET="):
        calling(tmp_path, "/", headers={"X": "${SHOP_UNSET}"}).find("order")
    assert calling(tmp_path, "/{flavor}/{key}").unfilled("order", SLOTS) == ["flavor"]
