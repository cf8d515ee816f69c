"""The widget on another site, in real Chromium."""

import numpy as np
import pytest
from playwright.sync_api import expect

from chinwag.audio.clips import RATE, as_wav
from pages.browsing import HOURS, PHONE, SEND_RECORDING, SLOW_MS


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
    expect(site.within.get_by_text("I didn't hear anything.")).to_be_visible(timeout=SLOW_MS)
    expect(site.bubbles("user")).to_have_count(0)
    assert len(site.clips) == 1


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


@pytest.mark.parametrize(("host", "is_listed"), [("shop.test", True), ("127.0.0.1", False)])
def test_only_a_listed_site_is_given_payloads(visit, shop, host, is_listed):
    listen = """window.got = [];
        addEventListener("chinwag:payload", ({detail}) => got.push(detail.custom))"""
    site = visit(shop.replace("127.0.0.1", host), lambda page: page.add_init_script(listen))
    site.gets([{"text": HOURS}, {"custom": {"pin": "Bude"}}])
    site.button("Ask <the> bakery").click()
    site.within = site.page.frame_locator("iframe")
    expect(site.box).to_be_focused()
    site.say("when are you open")
    site.page.keyboard.press("Escape")  # which is posted to the site after any payload
    expect(site.page.locator("iframe")).to_be_hidden()
    assert site.page.evaluate("got") == [{"pin": "Bude"}] * is_listed
