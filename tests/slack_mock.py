"""A Slack on loopback. It keeps to the documented limits, signs requests, and sends them again."""

import asyncio
import hashlib
import hmac
import itertools
import json
import re
import threading
import time
from urllib.parse import urlencode
from uuid import uuid4

import httpx
from aiohttp import web
from servers import eventually, free_port

BOT_TOKEN, APP_TOKEN, SECRET = "xoxb-1-right", "xapp-1-right", "signing-secret"
TEAM, BOT = "T1", "UBOT"
ACK_SECONDS, RETRIES = 3, 3
BURST = 10  # messages to a channel, and then one a second
SCOPES = {  # of each event, method and link
    "app_mention": "app_mentions:read",
    "message.im": "im:history",
    "message.mpim": "mpim:history",
    "message.channels": "channels:history",
    "message.groups": "groups:history",
    "chat.postMessage": "chat:write",
    "url_private_download": "files:read",
}
UNESCAPED = re.compile(r"[<>]|&(?!amp;|lt;|gt;)")


def signed(body, secret=SECRET, age=0):
    at = str(int(time.time()) - age)
    digest = hmac.new(secret.encode(), f"v0:{at}:".encode() + body, hashlib.sha256).hexdigest()
    return {"X-Slack-Request-Timestamp": at, "X-Slack-Signature": f"v0={digest}"}


def buttons_of(message):
    blocks = message.get("blocks", [])
    elements = [element for block in blocks for element in block.get("elements", [])]
    return {one["text"]["text"]: one for one in elements if one["type"] == "button"}


def fault_in(message):
    """The error for a message that is over a limit, or that has markup in its text."""
    text, blocks = message.get("text", ""), message.get("blocks", [])
    if not (text or blocks or message.get("attachments")):
        return "no_text"
    if message.get("mrkdwn"):  # a payload, whose markup is its author's
        return None
    if len(text) > 4000:
        return "msg_too_long"
    if UNESCAPED.search(text) or not isinstance(message.get("thread_ts", ""), str):
        return "invalid_arguments"
    if len(json.dumps(blocks, ensure_ascii=False)) > 13_200:
        return "msg_blocks_too_long"
    return None if len(blocks) <= 50 and all(map(_is_valid, blocks)) else "invalid_blocks"


def _is_valid(block):
    def fits(text, limit):
        return 0 < len(text) <= limit and not UNESCAPED.search(text)

    if block["type"] == "section":
        return block["text"]["type"] == "plain_text" and fits(block["text"]["text"], 3000)
    if block["type"] == "image":
        return block["image_url"].startswith("http") and fits(block["alt_text"], 2000)
    buttons = block["elements"]
    return 0 < len({button["action_id"] for button in buttons}) == len(buttons) <= 25 and all(
        fits(button["text"]["text"], 75) and fits(button["action_id"], 255) for button in buttons
    )


class MockSlack:
    """`transport` is "socket" or "events". For events, set `webhook` to the bot's URL."""

    def __init__(self, transport):
        self.transport, self.webhook, self._port = transport, None, free_port()
        self.posted, self.attempts = [], []  # the messages taken; the channel and time of each try
        self.faults = {}  # for a channel, method or file: the errors or statuses that it gets next
        self.has_images, self.sockets = True, []
        self.url, self._files, self.downloads = f"http://127.0.0.1:{self._port}", {}, []
        self._acknowledged, self._tickets, self._full_at = {}, set(), {}
        self._numbers, self._loop = itertools.count(1), asyncio.new_event_loop()
        self._http = httpx.Client(trust_env=False, timeout=60)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._start())

    @property
    def environment(self):
        socket, events = {"SLACK_APP_TOKEN": APP_TOKEN}, {"SLACK_SIGNING_SECRET": SECRET}
        both = {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_API_URL": f"{self.url}/api"}
        return both | (socket if self.transport == "socket" else events)

    def close(self):
        self._http.close()
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def ts(self):
        return f"1799000000.{next(self._numbers):05}0"  # as a number, it would lose the last 0

    def clip(self, content):
        """A message's file, labelled as Slack's own recorder does."""
        self._files[id := f"F{uuid4().hex[:8].upper()}"] = content
        file = {"id": id, "subtype": "slack_audio", "mimetype": "video/mp4", "size": len(content)}
        return file | {"url_private_download": f"{self.url}/files-pri/{id}/audio_message.mp4"}

    def deliver(self, payload):
        """As Slack does, but without the minutes between retries."""
        assert any(self.offer(payload, retry) for retry in range(RETRIES + 1))

    def offer(self, payload, retry=0):
        """One try. Whether it was acknowledged."""
        if self.transport == "events":
            return self._post(payload, retry).is_success
        return self.push(payload, retry).wait(ACK_SECONDS)

    def push(self, payload, retry=0):
        """Down the socket, without waiting."""
        kind = "events_api" if "event" in payload else "interactive"
        envelope = {"type": kind, "envelope_id": uuid4().hex, "payload": payload}
        envelope |= {"retry_attempt": retry, "retry_reason": "timeout" if retry else ""}
        acknowledged = self._acknowledged[envelope["envelope_id"]] = threading.Event()
        self._run(eventually(lambda: self.sockets)[-1].send_json(envelope))
        return acknowledged

    def renew_socket(self):
        """As Slack asks every few hours."""
        old = eventually(lambda: self.sockets)[-1]
        self._run(old.send_json({"type": "disconnect", "reason": "refresh_requested"}))
        eventually(lambda: self.sockets and old not in self.sockets)

    def _post(self, payload, retry):
        kind, body = "application/json", json.dumps(payload, ensure_ascii=False)
        if "event" not in payload:
            kind, body = "application/x-www-form-urlencoded", urlencode({"payload": body})
        headers = signed(body.encode()) | {"Content-Type": kind}
        if retry:
            headers |= {"X-Slack-Retry-Num": str(retry), "X-Slack-Retry-Reason": "http_timeout"}
        return self._http.post(self.webhook, content=body, headers=headers)

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(30)

    async def _start(self):
        app = web.Application()
        app.add_routes([web.post("/api/{method}", self._call), web.get("/link", self._link)])
        app.add_routes([web.get("/files-pri/{id}/{name}", self._download)])
        self._runner = web.AppRunner(app, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()

    async def _link(self, request):
        self._tickets.remove(request.query["ticket"])  # each URL works once
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self.sockets.append(socket)
        try:
            async for message in socket:
                self._acknowledged[message.json()["envelope_id"]].set()
        finally:
            self.sockets.remove(socket)
        return socket

    async def _download(self, request):
        """A fault is a status, an address to redirect to, or "missing_scope"."""
        self.downloads.append(id := request.match_info["id"])
        fault = self.faults[id].pop(0) if self.faults.get(id) else None
        has_token = request.headers.get("Authorization") == f"Bearer {BOT_TOKEN}"
        if fault == "missing_scope" or not has_token:
            return web.Response(text="<h1>Sign in to Slack</h1>", content_type="text/html")
        if isinstance(fault, str):
            raise web.HTTPFound(fault)
        if fault:
            return _refusal(fault)
        return web.Response(body=self._files[id], content_type="video/mp4")

    async def _call(self, request):
        method = request.match_info["method"]
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        if request.headers.get("Authorization") != f"Bearer {token}":
            return _refusal("invalid_auth")
        if self.faults.get(method):
            return _refusal(self.faults[method].pop(0))
        match method:
            case "auth.test":
                return _answer(team_id=TEAM, user_id=BOT, bot_id="BBOT")
            case "apps.connections.open":
                self._tickets.add(ticket := uuid4().hex)
                return _answer(url=f"ws://127.0.0.1:{self._port}/link?ticket={ticket}")
            case "chat.postMessage":
                return self._take(await request.json())
        return _refusal("unknown_method")

    def _take(self, message):
        channel, now = message["channel"], time.monotonic()
        self.attempts.append((channel, now))
        if self.faults.get(channel):
            return _refusal(self.faults[channel].pop(0))
        if (full_at := max(now, self._full_at.get(channel, now))) > now + BURST:
            return _refusal(429)
        self._full_at[channel] = full_at + 1
        if not self.has_images and any("image_url" in b for b in message.get("blocks", [])):
            return _refusal("invalid_blocks")
        if fault := fault_in(message):
            return _refusal(fault)
        self.posted.append(message | {"ts": self.ts()})
        return _answer(channel=channel, ts=self.posted[-1]["ts"])


def _answer(**fields):
    return web.json_response({"ok": True, **fields})


def _refusal(fault):
    if fault == 429:
        body = {"ok": False, "error": "ratelimited"}
        return web.json_response(body, status=429, headers={"Retry-After": "1"})
    if isinstance(fault, int):
        return web.Response(status=fault, text="<h1>Server error</h1>", content_type="text/html")
    return web.json_response({"ok": False, "error": fault})


class Person:
    """Somebody in a channel of their own, or in `channel`. One that begins with D is direct."""

    def __init__(self, slack, kind="D", channel=None):
        self.slack, self.id = slack, f"U{uuid4().hex[:8].upper()}"
        self.channel = channel or f"{kind}{self.id[1:]}"
        self.conversation = f"slack:{TEAM}:{self.channel}:{self.id}"

    def event(self, text, **more):
        event = {"type": "message", "channel": self.channel, "user": self.id, "text": text}
        event |= {"ts": self.slack.ts(), "team": "TSHARED", **more}
        if event["type"] == "message":
            event["channel_type"] = "im" if self.channel.startswith("D") else "channel"
        return {"type": "event_callback", "team_id": TEAM, "event_id": uuid4().hex, "event": event}

    def say(self, *lines, **more):
        """The last one's `ts`."""
        for line in lines:
            self.slack.deliver(payload := self.event(line, **more))
        return payload["event"]["ts"]

    def press(self, message, label):
        self.use(message, buttons_of(message)[label])

    def use(self, message, control):
        """A block's control, with whatever was chosen in it, or an attachment's."""
        if "blocks" in message:
            made_up = {"block_id": "b1", "action_id": "Xy1", "action_ts": self.slack.ts()}
            press = {"type": "block_actions", "message": message, "actions": [made_up | control]}
        else:
            press = {"type": "interactive_message", "original_message": message}
            press |= {"actions": [control], "callback_id": "any", "action_ts": self.slack.ts()}
        press |= {"team": {"id": TEAM}, "channel": {"id": self.channel}, "user": {"id": self.id}}
        assert self.slack.offer(press)  # Slack does not send a press again

    @property
    def heard(self):
        return [message for message in self.slack.posted if message["channel"] == self.channel]

    def hears(self, words):
        """All the channel's messages, once the last has these words."""
        return eventually(lambda: (got := self.heard) and words in got[-1].get("text", "") and got)
