"""A tab in real Chromium, and what the pages' tests share."""

from playwright.sync_api import expect

PICTURE = "https://example.com/cakes.png"
CAKE = '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="120"/>'
MARKUP = '<img src=x onerror="alert(1)"><b>hi</b> javascript:alert(1)'
HOURS = "We are open from 9 to 5."
RECORD, SEND_RECORDING = "Record a voice message", "Send the recording"
SLOW_MS = 120_000  # for what loads a model
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=20_000)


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

    def gets(self, replies):
        """In place of the bot's own."""

        def answer(route):
            whole = [{"text": "", "buttons": []} | reply for reply in replies]
            route.fulfill(json=route.fetch().json() | {"replies": whole})

        self.page.route("**/chat/messages", answer)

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
