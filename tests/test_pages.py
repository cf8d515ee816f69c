"""The chat page, the widget, the inspector and the API's reference, in real Chromium."""

import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright
from servers import TO_CONFIRMATION, Server, counter_with
from speech import spoken

from chinwag.audio.clips import RATE, as_wav, samples_of

PICTURE = "https://example.com/cakes.png"
CAKE = '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="120"/>'
MARKUP = '<img src=x onerror="alert(1)"><b>hi</b> javascript:alert(1)'
HOURS = "We are open from 9 to 5."
RECORD, SEND_RECORDING = "Record a voice message", "Send the recording"
HEARING_MS = 120_000  # the first clip loads the models
TOKEN = "s3cret-for-the-inspector"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    # shop.test is loopback without loopback's privileges: plain HTTP, as on an office network.
    "--host-resolver-rules=MAP shop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not installed")
expect.set_options(timeout=20_000)


@contextmanager
def running(server):
    try:
        yield server.start()
    finally:
        server.stop()


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return counter_with(tmp_path_factory.mktemp("pages"), "handoff: {}")


@pytest.fixture(scope="module")
def server(bot):
    with running(Server(bot.parent, bot=bot)) as server:
        yield server


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    """The concierge, with a token."""
    folder = tmp_path_factory.mktemp("locked")
    with running(Server(folder, bot="concierge", CHINWAG_TOKEN=TOKEN)) as server:
        yield server


@pytest.fixture(scope="module")
def shop(server):
    """Another origin: a page with the widget, unkind CSS and a strict CSP; and a proxy at /bot/."""
    files = {
        "/": (
            "text/html",
            '<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="site.css">'
            f'<a href="#top">Cakes</a><script src="{server.url}/widget.js" defer '
            'data-title="Ask <the> bakery" data-colour="gold" data-side="left"></script>',
        ),
        "/site.css": ("text/css", "button, iframe, body > :not(a) { display: none !important }"),
    }
    policy = f"default-src 'self' {server.url}; img-src data:"

    class Shop(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path in files:
                kind, text = files[self.path]
                return self.answer(200, kind, text.encode(), policy)
            if not self.path.startswith("/bot/"):
                return self.answer(404, "text/plain", b"", policy)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            path, headers = self.path.removeprefix("/bot"), dict(self.headers)
            got = server.http.request(self.command, path, headers=headers, content=body)
            its_policy = got.headers.get("Content-Security-Policy", "")
            return self.answer(
                got.status_code, got.headers["Content-Type"], got.content, its_policy
            )

        def do_POST(self):
            self.do_GET()

        def answer(self, status, kind, body, policy):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Security-Policy", policy)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Shop) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


@pytest.fixture(scope="module")
def microphone(tmp_path_factory):
    """The file that Chromium plays, from its start, whenever a page opens the microphone."""
    return tmp_path_factory.mktemp("microphone") / "room.wav"


@pytest.fixture
def order_aloud(microphone):
    speech = samples_of(spoken("I'd like a lemon cake for twelve people."))
    microphone.write_bytes(as_wav(np.pad(speech, (RATE, 20 * RATE))))


@pytest.fixture(scope="module")
def browser(microphone):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[*FLAGS, f"--use-file-for-fake-audio-capture={microphone}"],
            chromium_sandbox=os.geteuid() != 0,
        )


class Tab:
    """A page in a browser profile of its own, with what it has requested and complained of."""

    def __init__(self, context):
        self.page = self.within = context.new_page()
        self.requests, self.errors, self.expected = [], [], ()
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.route(PICTURE, lambda route: route.fulfill(body=CAKE, content_type="image/svg+xml"))

    @property
    def box(self):
        return self.within.locator("textarea")

    @property
    def log(self):
        return self.within.get_by_role("log")

    @property
    def sent(self):
        typed = [each for each in self.requests if each not in self.clips]
        return [each.post_data_json for each in typed if each.post_data]

    @property
    def clips(self):
        return [each for each in self.requests if "/audio?" in each.url]

    def bubbles(self, kind):
        return self.log.locator(f".{kind} .bubble")

    def button(self, name):
        return self.within.get_by_role("button", name=name, exact=True)

    def panel(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def record(self):
        self.button(RECORD).click()
        expect(self.within.get_by_role("meter", name="Microphone level")).to_be_visible()

    def type(self, *lines):
        for line in lines:
            self.box.fill(line)
            self.box.press("Enter")

    def say(self, *lines):
        self.type(*lines)
        expect(self.within.locator(".unsent .message")).to_have_count(0)


@pytest.fixture
def visit(browser, server, locked, shop):
    """Afterwards, checks that no page had an error or called anybody else."""
    tabs = []

    def open_tab(url, before=None, **options):
        tab = Tab(browser.new_context(**options))
        tabs.append((tab, "/".join(url.split("/")[:3])))
        if before:
            before(tab.page)
        tab.page.goto(url)
        return tab

    yield open_tab
    for tab, _ in tabs:
        tab.page.context.close()
    for tab, origin in tabs:
        own = (f"{origin}/", PICTURE, *[f"{server.url}/"] * (origin == shop))
        assert [each.url for each in tab.requests if not each.url.startswith(own)] == []
        assert [error for error in tab.errors if not any(e in error for e in tab.expected)] == []


def test_a_visitor_orders_with_buttons_and_finds_the_chat_again(visit, server):
    chat = visit(server.url)
    greeting = chat.page.get_by_text(server.http.get("/v1/bot").json()["greeting"])
    expect(greeting).to_be_visible()
    expect(chat.page.get_by_role("heading")).to_have_text("Counter")
    expect(chat.page.get_by_text("You're chatting with a bot")).to_be_visible()
    expect(chat.page.get_by_role("textbox", name="Write a message")).to_be_focused()
    chat.say("order a cake")
    lemon = chat.log.get_by_role("button", name="lemon")
    lemon.press("Enter")
    expect(lemon).to_be_disabled()
    expect(chat.box).to_be_focused()
    chat.say("12", "Happy birthday")
    chat.box.fill("half a thought")

    chat.page.reload()
    expect(chat.box).to_have_value("half a thought")
    expect(lemon).to_be_disabled()
    chat.button("Yes").dblclick()
    expect(chat.bubbles("bot").last).to_contain_text("Your number is N12.")
    expect(chat.bubbles("user")).to_have_count(5)
    expect(chat.log).to_have_attribute("aria-live", "polite")

    chat.button("New chat").click()
    expect(chat.bubbles("user")).to_have_count(0)
    chat.say("when are you open")
    chat.page.reload()
    expect(chat.bubbles("bot")).to_have_text([HOURS])
    expect(greeting).to_be_visible()


def test_text_stays_text_and_only_web_addresses_are_links(visit, server):
    chat = visit(server.url, color_scheme="dark", reduced_motion="reduce", **PHONE)
    chat.say(MARKUP, "see (https://example.com/a?b=1&c=2).", "show me the menu")
    expect(chat.bubbles("user").first).to_have_text(MARKUP)
    expect(chat.log.get_by_role("link")).to_have_attribute("href", "https://example.com/a?b=1&c=2")
    expect(chat.log.locator("img")).to_have_js_property("naturalWidth", 240)
    expect(chat.log.locator("b")).to_have_count(0)
    lines = chat.bubbles("bot").last.inner_text().splitlines()
    assert (len(lines), lines[1]) == (125, "001 <b>Cake & cream</b> 🍰 for *you*, too")
    chat.button("Opening hours").tap()
    expect(chat.bubbles("user").last).to_have_text("Opening hours")
    expect(chat.bubbles("bot").last).to_be_in_viewport()
    assert chat.page.evaluate("document.documentElement.scrollWidth") == 360


def test_too_long_a_message_is_kept_and_not_sent(visit, server):
    chat = visit(server.url)
    chat.type("🍰" * 4097)
    expect(chat.page.get_by_text("Too long to send: 4,097 of 4,096 characters")).to_be_visible()
    expect(chat.box).to_have_value("🍰" * 4097)
    chat.say("🍰" * 4096)
    assert [message["text"] for message in chat.sent] == ["🍰" * 4096]


def test_messages_are_retried_in_order_and_an_order_is_placed_once(visit, server):
    chat, orders = visit(server.url), len(server.orders)
    chat.expected = ("ERR_FAILED", "429", "503")
    faults = {"order a cake": 429, "12": 503, "yes": "lost answer"}

    def unreliably(route):
        match faults.pop(route.request.post_data_json["text"], None):
            case None:
                route.continue_()
            case "lost answer":
                route.fetch()
                route.abort()
            case status:
                route.fulfill(status=status, json={"error": "Busy."})

    chat.page.route("**/chat/messages", unreliably)
    chat.say(*TO_CONFIRMATION, "yes")
    expect(chat.bubbles("user")).to_have_text([*TO_CONFIRMATION, "yes"], ignore_case=True)
    expect(chat.bubbles("bot").last).to_contain_text("Your number is N12.")
    assert (len(chat.sent), len({message["id"] for message in chat.sent})) == (8, 5)
    assert len(server.orders) == orders + 1


def test_an_unsent_message_outlives_a_reload_a_refusal_and_a_new_chat(visit, server):
    chat, held = visit(server.url), []
    chat.expected = ("ERR_FAILED", "500")
    chat.page.route("**/chat/messages", lambda route: held.append(route))
    chat.type("when are you open")
    expect(chat.page.locator(".typing")).to_be_visible()
    chat.page.route("**/chat/messages", lambda route: route.abort())
    chat.page.reload()
    expect(chat.page.get_by_text("There is no connection. Your message is kept")).to_be_visible()
    chat.button("New chat").click()
    expect(chat.box).to_have_value("when are you open")

    broken = {"status": 500, "json": {"error": "It broke."}}
    chat.page.route("**/chat/messages", lambda route: route.fulfill(**broken))
    chat.box.press("Enter")
    expect(chat.page.get_by_role("alert")).to_have_text("Not sent. It broke.")
    chat.button("Edit").click()
    expect(chat.box).to_have_value("when are you open")
    chat.box.press("Enter")
    expect(chat.button("Try again")).to_be_visible()
    chat.page.unroute("**/chat/messages")
    chat.button("Try again").click()
    expect(chat.bubbles("bot")).to_have_text([HOURS])


def test_a_refused_token_or_an_erased_conversation_starts_a_new_chat(visit, server):
    chat = visit(server.url)
    chat.expected = ("401",)
    chat.say("order a cake")
    stale = {"authorization": "Bearer of.another-bot"}
    chat.page.route("**/chat/messages", lambda route: route.continue_(headers=stale), times=1)
    chat.say("when are you open")
    expect(chat.bubbles("bot")).to_have_text([HOURS])
    expect(chat.page.get_by_text("The earlier chat has ended.")).to_be_visible()

    latest = server.http.get("/v1/conversations").json()["conversations"][0]
    server.http.delete(f"/v1/conversations/{latest['id']}").raise_for_status()
    chat.say("order a cake")
    expect(chat.bubbles("user")).to_have_text(["order a cake"])


def test_a_recording_sends_itself_after_a_pause(visit, server, order_aloud):
    chat = visit(server.url)
    chat.record()
    expect(chat.button(SEND_RECORDING)).to_be_focused()
    expect(chat.bubbles("bot")).to_contain_text(["What should we write"], timeout=HEARING_MS)
    expect(chat.bubbles("user")).to_contain_text(["lemon"], ignore_case=True)
    expect(chat.button(RECORD)).to_be_visible()
    chat.say("Happy birthday")
    expect(chat.bubbles("bot").last).to_contain_text("A lemon cake for 12, saying Happy birthday.")
    assert (len(chat.clips), len(chat.sent)) == (1, 1)


def test_in_the_widget_a_recording_is_cancelled_or_sent_by_hand(visit, shop, microphone):
    microphone.write_bytes(as_wav(np.zeros(RATE)))
    site = visit(shop)
    site.page.get_by_role("button", name="Ask <the> bakery").click()
    site.within = site.page.frame_locator("iframe")
    site.record()
    site.page.keyboard.press("Escape")
    site.record()
    expect(site.within.get_by_role("timer")).not_to_have_text("0:00")
    site.button(SEND_RECORDING).click()
    expect(site.within.get_by_text("I didn't hear anything.")).to_be_visible(timeout=HEARING_MS)
    expect(site.bubbles("user")).to_have_count(0)
    assert len(site.clips) == 1


def test_the_chat_works_under_a_sub_path_on_plain_http_without_storage(visit, shop):
    no_storage = """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {get() { throw new DOMException("denied") }})"""
    address = f"{shop.replace('127.0.0.1', 'shop.test')}/bot/"
    chat = visit(address, lambda page: page.add_init_script(no_storage))
    assert chat.page.evaluate("typeof crypto.randomUUID") == "undefined"
    chat.say("order a lemon cake", "12")
    expect(chat.bubbles("bot").last).to_contain_text("What should we write on it?")
    expect(chat.button(RECORD)).to_be_hidden()
    chat.page.goto(f"{address}docs")
    expect(chat.page.locator("#check_health pre")).to_have_text(f"curl '{address}health'")


def test_a_hidden_page_does_not_poll(visit, server):
    chat = visit(server.url, lambda page: page.clock.install())
    chat.say("I want to talk to a person")
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    }"""
    chat.page.evaluate(hide, True)
    before = len(chat.requests)
    chat.page.clock.run_for(60_000)
    assert len(chat.requests) == before
    with chat.page.expect_request("**/chat/messages?after=1"):
        chat.page.evaluate(hide, False)
    chat.say("back to the bot")


def test_the_widget_on_another_site(visit, server, shop):
    site = visit(shop)
    launcher = site.page.get_by_role("button", name="Ask <the> bakery")
    expect(launcher).to_have_css("background-color", "rgb(255, 215, 0)")
    expect(launcher).to_have_css("color", "rgb(0, 0, 0)")
    assert launcher.bounding_box()["x"] == 20
    assert [r.url for r in site.requests if server.url in r.url] == [f"{server.url}/widget.js"]

    launcher.press("Enter")
    site.within = site.page.frame_locator("iframe")
    expect(site.within.get_by_role("heading")).to_have_text("Ask <the> bakery")
    expect(site.box).to_be_focused()
    site.say("when are you open")
    site.page.keyboard.press("Escape")
    expect(site.page.locator("iframe")).to_be_hidden()
    expect(launcher).to_be_focused()
    launcher.press("Enter")
    expect(site.box).to_be_focused()

    site.page.set_viewport_size(PHONE["viewport"])
    site.page.emulate_media(reduced_motion="reduce")
    site.page.reload()
    launcher.click()
    expect(site.bubbles("bot")).to_have_text([HOURS])
    assert site.page.locator("iframe").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    site.page.get_by_role("button", name="Close the chat").click()
    expect(launcher).to_be_focused()


def test_another_site_cannot_use_the_api_or_frame_the_inspector(visit, server, shop):
    site = visit(shop)
    site.expected = ("CORS", "ERR_FAILED", "401", "frame-ancestors")
    read = "url => fetch(url).then(answer => answer.text(), error => error.name)"
    assert site.page.evaluate(read, f"{server.url}/v1/conversations") == "TypeError"
    write = """url => fetch(url, {method: "POST", mode: "no-cors", body: '{"text": "hi"}'})"""
    site.page.evaluate(write, f"{server.url}/v1/conversations/planted/messages")
    assert server.turns("planted") == []
    frame = 'src => document.body.append(Object.assign(document.createElement("iframe"), {src}))'
    with site.page.expect_console_message(lambda line: "frame-ancestors" in line.text):
        site.page.evaluate(frame, f"{server.url}/inspector")


def test_the_inspector_explains_each_turn_and_saves_a_script(visit, server, bot, chinwag, tmp_path):
    desk = visit(f"{server.url}/inspector")
    expect(desk.page.get_by_text("You are typing as the user.")).to_be_visible()
    expect(desk.page.get_by_text("You are typing as staff.")).to_be_hidden()
    desk.say("order a lemon cake", "12", "<b>Hooray</b>", "yes")
    expect(desk.panel("Actions")).to_contain_text("place_order done")
    expect(desk.panel("Actions")).to_contain_text("order: N12")
    expect(desk.panel("Task stack and slots")).to_contain_text("<b>Hooray</b>")
    expect(desk.panel("Recalled knowledge")).to_contain_text("Nothing was recalled")

    desk.button("Turn 1 · tasks").press("Enter")
    expect(desk.panel("Task stack and slots").locator("h4, dd")).to_have_text(
        ["order active", "lemon"]
    )
    expect(desk.panel("Mode")).to_contain_text("Claimed by the skill")
    expect(desk.panel("Mode").locator("h4")).to_have_text(["Purpose", "Intents", "Cues"])
    expect(desk.panel("Time per step")).to_contain_text("total")
    expect(desk.panel("Actions")).to_have_count(0)
    expect(desk.panel("Explanations")).to_contain_text("guesses")
    expect(desk.panel("Explanations").locator("dd")).to_have_count(5)

    with desk.page.expect_download() as download:
        desk.button("Save as script").click()
    download.value.save_as(script := tmp_path / download.value.suggested_filename)
    assert script.read_text().count("- user:") == 4
    replayed = chinwag("replay", "--bot", bot, script)
    assert replayed.returncode == 0, replayed.stdout + replayed.stderr


def test_the_inspector_shows_how_a_message_was_said(visit, server, order_aloud):
    desk = visit(f"{server.url}/inspector")
    desk.record()
    voice = desk.panel("Voice")
    expect(voice.get_by_role("meter", name="Arousal")).to_be_visible(timeout=HEARING_MS)
    chart = voice.locator("svg.voice-chart")
    expect(chart.locator(".word text")).to_contain_text(["lemon", "people"], ignore_case=True)
    for curve in ("path.pitch", "path.energy"):
        assert chart.locator(curve).bounding_box()["width"] > chart.bounding_box()["width"] / 4
    desk.say("Happy birthday")
    expect(voice).to_have_count(0)


def test_the_inspector_shows_whatever_enrichers_add(visit, server):
    context = {
        "assertions": [["cake", "IsA", "dessert"]],
        "explanations": {"motivation": MARKUP},
        "mood": 0.25,
    }

    def enrich(route):
        route.fulfill(json=route.fetch().json() | {"context": context})

    desk = visit(f"{server.url}/inspector", lambda page: page.route("**/messages", enrich))
    desk.say("order a cake")
    shown = desk.panel("Recalled knowledge").locator("li, dd, p")
    expect(shown).to_have_text(["cake, IsA, dessert", "0.25"])
    expect(desk.panel("Explanations").locator("dd")).to_have_text([MARKUP])


def test_a_visitor_is_handed_to_the_staff_and_back(visit, server):
    chat = visit(server.url)
    chat.say("order a lemon cake", "I want to talk to a person", MARKUP)
    expect(chat.page.get_by_text("Waiting for the staff")).to_be_visible()
    for _ in range(51):  # it is no longer among the latest
        server.say(f"shop/{uuid4().hex}", "when are you open")

    desk = visit(f"{server.url}/inspector")
    desk.box.fill("typed as the user")
    first = desk.page.get_by_role("listitem").first
    expect(first).to_contain_text(f"{MARKUP}Waiting for staff")
    first.click()
    expect(desk.page.get_by_text("You are typing as staff.")).to_be_visible()
    expect(desk.page.get_by_role("textbox", name="Reply as staff")).to_have_value("")
    desk.button("Take over").click()
    expect(chat.page.get_by_text("You're chatting with the staff")).to_be_visible()
    desk.page.get_by_label("Your name").fill("<i>Priya</i>")
    desk.say("How can I help?")
    chat.say("Is it vegan?")
    expect(chat.log.locator(".staff > *")).to_have_text(["<i>Priya</i>", "How can I help?"])
    expect(desk.bubbles("user").last).to_have_text("Is it vegan?")

    desk.button("Hand back").click()
    expect(chat.bubbles("bot").last).to_contain_text("For how many people?")
    expect(chat.page.get_by_text("You're chatting with a bot")).to_be_visible()
    chat.say("12", "Happy birthday")
    expect(desk.button("Yes")).to_be_disabled()
    assert not [each for each in desk.requests if each.url.endswith("/messages")]
    desk.page.get_by_role("button", name="Your test chat").click()
    expect(desk.box).to_have_value("typed as the user")


def test_the_inspector_asks_for_the_token_and_shows_the_models_work(visit, locked):
    desk = visit(f"{locked.url}/inspector")
    desk.expected = ("401",)
    gate = desk.page.get_by_role("dialog")
    expect(gate).to_contain_text(locked.http.get("/v1/bot").json()["error"])
    gate.get_by_label("Token").fill("wrong ✗")
    desk.button("Unlock").click()
    expect(gate).to_contain_text("That token was refused.")
    gate.get_by_label("Token").fill(TOKEN)
    desk.button("Unlock").click()

    desk.say("I want a cheap Italian place in the centre")
    expect(desk.panel("Mode")).to_contain_text("router: task")
    expect(desk.panel("Table rows").locator("td").first).to_have_text("Forno Piccolo")
    expect(desk.panel("GPT-2's text")).to_contain_text("italian = food")
    desk.page.reload()
    desk.say("I love pizza, do you?")
    scores = desk.panel("Candidates").locator("td:first-child").all_inner_texts()
    assert len(scores) > 1
    assert scores == sorted(scores, key=float, reverse=True)
    assert not [each for each in desk.requests if TOKEN in each.url]
    assert TOKEN not in desk.page.evaluate("JSON.stringify(localStorage) + document.cookie")


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_each_operation_has_an_example_that_works(visit, server, tmp_path):
    (tmp_path / "clip.wav").write_bytes(as_wav(np.zeros(RATE)))
    paths = server.http.get("/openapi.json").json()["paths"]
    examples = visit(f"{server.url}/docs").page.locator("pre")
    expect(examples).to_have_count(sum(map(len, paths.values())))
    visitor = server.http.post("/chat/visitors").json()["visitor"]
    for example in examples.all_inner_texts():
        done = subprocess.run(
            ["sh", "-c", f"{example} --silent --show-error --fail"],
            env={"PATH": os.environ["PATH"], "VISITOR": visitor},
            cwd=tmp_path,
            capture_output=True,
        )
        assert done.returncode == 0, (example, done.stderr)
