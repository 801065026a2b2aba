"""A player in a browser's tab, who knows only the page and its console."""

import base64
import io
import json
import time
from functools import partial
from itertools import chain, repeat
from pathlib import Path

from PIL import Image

KEYS = {"top": "ArrowUp", "center": "ArrowRight", "bottom": "ArrowDown"}
PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}

_PATIENCE_S = 20
_MOST_TAPS = 20


def quick_context(browser, **options):
    """A browser's profile, with its own storage, in which animations take no time."""
    context = browser.new_context(**{"viewport": {"width": 640, "height": 360}} | options)
    context.add_init_script(path=Path(__file__).with_name("skip_pauses.js"))
    return context


class Tab:
    def __init__(self, context, url, settle=True):
        self.page = context.new_page()
        self.log = []
        self.printed = []  # The firmware's lines that were not events, such as a traceback.
        self.page.on("console", self._note)
        self.page.goto(url)
        if settle:
            self.settle()

    def events(self, kind):
        return [event for event in self.log if event["event"] == kind]

    @property
    def screen(self):
        return self.events("screen")[-1]

    def wait_until(self, condition):
        deadline = time.monotonic() + _PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting after {self.log[-3:]}"
            self.page.wait_for_timeout(25)

    def state(self):
        return self.page.get_attribute("#handheld", "data-state")

    def settle(self):
        """Wait until the firmware waits for the player."""
        is_ready = "document.getElementById('handheld')?.dataset.state === 'ready'"
        self.page.wait_for_function(is_ready, polling=25, timeout=1000 * _PATIENCE_S)

    def answer_to(self, action):
        """Do something that the firmware takes as an input, and wait until it wants the next."""
        self.page.evaluate("delete document.getElementById('handheld').dataset.state")
        action()
        self.settle()

    def press(self, button):
        self.answer_to(lambda: self.page.keyboard.press(KEYS[button]))

    def touch(self, button):
        self.answer_to(lambda: self.page.tap(f"#{button}"))

    def middle_of(self, name):
        """Where on the page the target with that name is."""
        x, y, width, height = next(t["box"] for t in self.screen["targets"] if t["name"] == name)
        glass = self.page.locator("#glass").bounding_box()
        scale = glass["width"] / int(self.page.get_attribute("#glass", "width"))
        return glass["x"] + (x + width / 2) * scale, glass["y"] + (y + height / 2) * scale

    def touch_glass(self, *names):
        for name in names:
            self.answer_to(partial(self.page.touchscreen.tap, *self.middle_of(name)))

    def slide(self, *points):
        """A finger lands on the first point, slides over the others, and lifts."""
        screen = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in zip(chain(["touchStart"], repeat("touchMove")), points, strict=False):
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
            self.page.wait_for_timeout(60)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def hold(self, button):
        self.answer_to(lambda: self.page.keyboard.down(KEYS[button]))
        self.page.keyboard.up(KEYS[button])
        self.page.wait_for_timeout(100)

    def press_until(self, button, screen, press=None):
        for _ in range(_MOST_TAPS):
            (press or self.press)(button)
            if self.screen["name"] == screen:
                return
        raise AssertionError(f"no {screen} after {_MOST_TAPS} taps, but {self.screen}")

    def first_hand(self, press=None):
        """Bet on Player and deal. Returns the `coup` event."""
        (press or self.press)("center")
        self.press_until("top", "REPLAY", press)
        return self.events("coup")[-1]

    def choose(self, *items):
        for item in items:
            while self.screen["items"][self.screen["cursor"]] != item:
                assert item in self.screen["items"]
                is_above = self.screen["items"].index(item) < self.screen["cursor"]
                self.press("top" if is_above else "bottom")
            self.press("center")

    def reload(self):
        self.page.reload()
        self.settle()

    def picture(self):
        address = self.page.evaluate("document.getElementById('glass').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def download(self, button="Download save"):
        """Open Options, and return the bytes that this button gives."""
        self.page.get_by_role("button", name="Options").click()
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=button).click()
        self.page.get_by_role("button", name="Done").click()
        return download.value.path().read_bytes()

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def _note(self, message):
        if message.type == "log":
            self.log.append(json.loads(message.text))
        else:
            if message.location["url"].endswith("narrator.js"):
                self.printed.append(message.text)
            print(message.text)  # Such as a traceback, which pytest shows if the test fails.
