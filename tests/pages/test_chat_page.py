"""The chat page, in real Chromium."""

from playwright.sync_api import expect
from servers import TO_CONFIRMATION

from pages.browsing import HOURS, MARKUP, PHONE, PICTURE, RECORD, SEND_RECORDING, SLOW_MS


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
    expect(chat.bubbles("bot")).to_contain_text(["What should we write"], timeout=SLOW_MS)
    expect(chat.bubbles("user")).to_contain_text(["lemon"], ignore_case=True)
    expect(chat.button(RECORD)).to_be_visible()
    chat.say("Happy birthday")
    expect(chat.bubbles("bot").last).to_contain_text("A lemon cake for 12, saying Happy birthday.")
    assert (len(chat.clips), len(chat.sent)) == (1, 1)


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


def test_an_attachment_is_shown_and_a_payload_stays_text(visit, server):
    attachments = [{"type": "image", "payload": {"src": PICTURE}}, "javascript:alert(1)", {"a": 1}]
    replies = [{"custom": {"text": MARKUP}}, *({"attachment": one} for one in attachments)]
    chat = visit(server.url)
    chat.gets(replies)
    chat.say("when are you open")
    expect(chat.bubbles("bot")).to_have_text([MARKUP, "javascript:alert(1)"])
    expect(chat.log.locator("img")).to_have_attribute("src", PICTURE)
    expect(chat.log.locator("a, b")).to_have_count(0)
