import os
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from playwright.sync_api import sync_playwright
from servers import Server, counter_with, free_port
from speech import spoken

from chinwag.audio.clips import RATE, as_wav, samples_of
from pages.browsing import PICTURE, Tab

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    # shop.test is loopback without loopback's privileges: plain HTTP, as on an office network.
    "--host-resolver-rules=MAP shop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="package")
def server(tmp_path_factory, site_port):
    bot = counter_with(tmp_path_factory.mktemp("pages"), "handoff: {}")
    server = Server(bot.parent, "--cors", f"http://shop.test:{site_port}", bot=bot)
    yield server.start()
    server.stop()


@pytest.fixture(scope="package")
def site_port():
    return free_port()


@pytest.fixture(scope="package")
def shop(server, site_port):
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

    with ThreadingHTTPServer(("127.0.0.1", site_port), Shop) as site:
        threading.Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


@pytest.fixture(scope="package")
def microphone(tmp_path_factory):
    """The file that Chromium plays, from its start, whenever a page opens the microphone."""
    return tmp_path_factory.mktemp("microphone") / "room.wav"


@pytest.fixture
def order_aloud(microphone):
    speech = samples_of(spoken("I'd like a lemon cake for twelve people."))
    microphone.write_bytes(as_wav(np.pad(speech, (RATE, 20 * RATE))))


@pytest.fixture(scope="package")
def browser(microphone):
    if not shutil.which("chromium"):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[*FLAGS, f"--use-file-for-fake-audio-capture={microphone}"],
            chromium_sandbox=os.geteuid() != 0,
        )


@pytest.fixture
def visit(browser, server, shop):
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
        own = (
            f"{origin}/",
            PICTURE,
            *[f"{server.url}/"] * (origin in (shop, shop.replace("127.0.0.1", "shop.test"))),
        )
        assert [each.url for each in tab.requests if not each.url.startswith(own)] == []
        assert [error for error in tab.errors if not any(e in error for e in tab.expected)] == []
