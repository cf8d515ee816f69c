"""A Bot API on loopback that keeps to Telegram's documented rules, and the people who use it."""

import itertools
import json
import re
import threading
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from xml.etree import ElementTree

import httpx
from servers import eventually

TOKEN = "4242:Made-up_tokenForTheTests"
BOT = {"id": 4242, "is_bot": True, "first_name": "Counter", "username": "Counter_bot"}
LARGEST_FILE = 20 * 2**20
ENTITY = re.compile(r"(?<!\S)(?:(?P<bot_command>/\w+(?:@\w+)?)|(?P<mention>@\w+))")

ids = itertools.count(1000)


def utf16_units(text):
    return len(text.encode("utf-16-le")) // 2


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


def require(condition, problem):
    if not condition:
        raise ApiError(400, f"Bad Request: {problem}")


class BotApi(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.token = f"http://127.0.0.1:{self.server_port}", TOKEN
        self.pending, self.sent, self.answered, self.webhook = [], [], [], None
        self.chats, self.messages, self.migrated = {}, {}, {}
        self.faults = defaultdict(list)  # for each chat or file, what its next requests meet
        self.pictures = set()  # the ones that can be fetched
        self._files = {}
        self.update_ids, self.polls = itertools.count(500_000), 0
        self._changed, self._poller = threading.Condition(), None
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.hang_up()
        self.shutdown()
        self.server_close()

    def hang_up(self):
        """Ends the open poll with a conflict, as another program's poll would."""
        with self._changed:
            self._poller = None
            self._changed.notify_all()

    def push(self, **content):
        return self.deliver({"update_id": next(self.update_ids), **content})

    def deliver(self, *updates):
        with self._changed:
            self.pending += updates
            self._changed.notify_all()
        if self.webhook:
            self.post_pending()
        return updates[-1]

    def post_pending(self):
        """Up to the first that is refused. Returns the last status."""
        secret = {"X-Telegram-Bot-Api-Secret-Token": self.webhook["secret_token"]}
        while self.pending:
            body = json.dumps(self.pending[0])
            answer = httpx.post(
                self.webhook["url"], content=body, headers=secret, trust_env=False, timeout=60
            )
            if not answer.is_success:
                return answer.status_code
            self.pending.pop(0)
        return 200

    def call(self, token, method, form):
        if token != self.token:
            raise ApiError(401, "Unauthorized")
        with self._changed:
            return getattr(self, method)(**form)

    def voice(self, content):
        """A message's voice note."""
        self._files[id := f"voice{next(ids)}"] = content
        return {"file_id": id, "file_unique_id": id, "duration": 3, "mime_type": "audio/ogg"}

    def download(self, path):
        id = path.removeprefix(f"/file/bot{self.token}/voice/").removesuffix(".oga")
        if id not in self._files:
            raise ApiError(404, "Not Found")
        if self.faults[id]:
            raise self.faults[id].pop(0)
        return self._files[id]

    def getFile(self, file_id):
        require(file_id in self._files, "invalid file_id")
        require(len(self._files[file_id]) <= LARGEST_FILE, "file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"voice/{file_id}.oga"}

    def getMe(self):
        return BOT | {"can_read_all_group_messages": True}

    def getUpdates(self, offset=0, timeout=0, limit=100, allowed_updates=None):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self.polls += 1
        self._poller = me = object()
        self._changed.notify_all()

        def is_over():
            if self._poller is not me:
                raise ApiError(409, "Conflict: terminated by other getUpdates request")
            self.pending = [each for each in self.pending if each["update_id"] >= int(offset)]
            return self.pending

        self._changed.wait_for(is_over, min(float(timeout), 0.5))
        self._poller = None
        return self.pending[: min(int(limit), 100)]

    def setWebhook(self, url, secret_token="", max_connections=40, allowed_updates=None):
        require(urlsplit(url).hostname == "127.0.0.1", "bad webhook: Failed to resolve host")
        require(re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret_token), "secret token is not allowed")
        self.webhook = {"url": url, "secret_token": secret_token}
        self.webhook["max_connections"] = int(max_connections)
        return True

    def answerCallbackQuery(self, callback_query_id):
        require(callback_query_id not in self.answered, "query is too old or query ID is invalid")
        self.answered.append(callback_query_id)
        return True

    def sendMessage(self, text="", parse_mode=None, **where):
        """Like the others, it fails on a parameter that it does not know. It reads HTML."""
        if parse_mode:
            require(parse_mode == "HTML", "unsupported parse_mode")
            try:
                text = "".join(ElementTree.fromstring(f"<p>{text}</p>").itertext())
            except ElementTree.ParseError:
                raise ApiError(400, "Bad Request: can't parse entities") from None
        require(text.strip(), "message text is empty")
        require(utf16_units(text) <= 4096, "message is too long")
        return self._post({"text": text}, **where)

    def sendPhoto(self, photo, **where):
        require(photo in self.pictures, "failed to get HTTP URL content")
        size = {"file_id": photo, "file_unique_id": photo, "width": 9, "height": 9}
        return self._post({"photo": [size]}, **where)

    def sendLocation(self, latitude, longitude, **where):
        place = {"latitude": float(latitude), "longitude": float(longitude)}
        return self._post({"location": place}, **where)

    def _post(self, content, chat_id, message_thread_id=0, reply_parameters="{}", reply_markup=""):
        chat, topic, reply = int(chat_id), int(message_thread_id), json.loads(reply_parameters)
        if self.faults[chat]:
            raise self.faults[chat].pop(0)
        if new := self.migrated.get(chat):
            raise ApiError(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=new)
        require(chat in self.chats, "chat not found")
        require(not topic or self.chats[chat].get("is_forum"), "message thread not found")
        message = self.message(self.chats[chat], BOT, topic) | content
        if asked := self.messages.get((chat, reply.get("message_id"))):
            message["reply_to_message"] = asked
        elif reply:
            require(reply.get("allow_sending_without_reply"), "message to be replied not found")
        if reply_markup:
            message["reply_markup"] = json.loads(reply_markup)
            keys = buttons(message)
            require(len(keys) <= 100, "reply markup is too long")
            require(
                all(0 < len(key.encode()) <= 64 for key in keys.values()), "BUTTON_DATA_INVALID"
            )
        self.sent.append(message)
        return message

    def message(self, chat, sender, topic=None):
        message = {"message_id": next(ids), "date": 1_800_000_000, "chat": chat, "from": sender}
        return message | ({"message_thread_id": topic, "is_topic_message": True} if topic else {})

    def group(self, kind="supergroup", **more):
        chat = {"id": -next(ids), "type": kind, "title": "Office", **more}
        return self.chats.setdefault(chat["id"], chat)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        try:
            self.answer(200, "application/octet-stream", self.server.download(self.path))
        except ApiError as error:
            self.answer(error.status, "application/json", json.dumps(error.body).encode())

    def do_POST(self):
        token, method = self.path.removeprefix("/bot").split("/")
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        try:
            status, body = 200, {"ok": True, "result": self.server.call(token, method, form)}
        except ApiError as error:
            status, body = error.status, error.body
        self.answer(status, "application/json", json.dumps(body).encode())

    def answer(self, status, kind, body):
        with suppress(ConnectionError):  # the bot was killed
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def buttons(message):
    """Each title, with its key."""
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    return {button["text"]: button["callback_data"] for row in rows for button in row}


class Person:
    """In their private chat with the bot, unless they are given another."""

    def __init__(self, api, chat=None, topic=None, user=None):
        self.api, self.topic = api, topic
        self.user = user or {"id": next(ids), "is_bot": False, "first_name": "Ann"}
        self.chat = chat or {"id": self.user["id"], "type": "private"}
        api.chats[self.chat["id"]] = self.chat
        place = [self.chat["id"], *([topic] if topic else []), self.user["id"]]
        self.conversation = ":".join(map(str, ["telegram", *place]))

    def write(self, text=None, field="text", **more):
        """A message that is not yet sent."""
        message = self.api.message(self.chat, self.user, self.topic)
        if text:
            message[field] = text
            message["entities" if field == "text" else "caption_entities"] = [
                {
                    "type": at.lastgroup,
                    "offset": utf16_units(text[: at.start()]),
                    "length": len(at[0]),
                }
                for at in ENTITY.finditer(text)
            ]
        self.api.messages[self.chat["id"], message["message_id"]] = message | more
        return message | more

    def send(self, text=None, **more):
        return self.api.push(message=self.write(text, **more))

    def say(self, *lines, **more):
        """The bot's first message after the last line."""
        for line in lines or [None]:
            before = len(self.seen)
            self.send(line, **more)
            answer = self.wait_for(before + 1)[before]
        return answer

    def press(self, message, title=None, **more):
        """Returns once the button has stopped spinning."""
        query = {"id": str(next(ids)), "from": self.user, "chat_instance": "1", "message": message}
        query |= {"data": buttons(message)[title]} if title else {}
        self.api.push(callback_query=query | more)
        eventually(lambda: query["id"] in self.api.answered)

    def wait_for(self, count):
        eventually(lambda: len(self.seen) >= count, 60)
        return self.seen

    @property
    def seen(self):
        return [message for message in self.api.sent if message["chat"]["id"] == self.chat["id"]]

    @property
    def texts(self):
        return [message.get("text") for message in self.seen]
