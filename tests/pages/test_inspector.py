"""The inspector, in real Chromium."""

from uuid import uuid4

from playwright.sync_api import expect

from pages.browsing import MARKUP, SLOW_MS

TOKEN = "s3cret-for-the-inspector"


def test_the_inspector_explains_each_turn_and_saves_a_script(visit, server):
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
    expect(desk.panel("Explanations")).to_contain_text("guesses", timeout=SLOW_MS)
    expect(desk.panel("Explanations").locator("dd")).to_have_count(5)

    with desk.page.expect_download() as download:
        desk.button("Save as script").click()
    script = download.value.path().read_text()
    assert script.count("- user:") == 4
    assert script == server.http.get(next(r.url for r in desk.requests if "/script" in r.url)).text


def test_the_inspector_shows_how_a_message_was_said(visit, server, order_aloud):
    desk = visit(f"{server.url}/inspector")
    desk.record()
    voice = desk.panel("Voice")
    expect(voice.get_by_role("meter", name="Arousal")).to_be_visible(timeout=SLOW_MS)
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


def test_the_inspector_asks_for_the_token_and_shows_the_models_work(serve, visit):
    locked = serve(bot="concierge", CHINWAG_TOKEN=TOKEN)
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
