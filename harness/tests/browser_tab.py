"""Opens a page of ours in a headless browser, for tests. new_tab() takes any name of BROWSERS."""

import base64
import contextlib
import json
import time

import pytest

from loop_harness.errors import UserError
from loop_harness.targets.browser import target

BROWSERS = list(target.BROWSERS)

OBSERVER = """(send) => {
  addEventListener('error', (event) => send(event.message ?? 'a file did not load'), true);
  addEventListener('load', () => send(`loaded ${location.protocol}`));
}"""
OTHER_FILES = "[src]:not([src^='data:']), link[href]:not([href^='data:'])"
WEBDRIVER_KEYS = {"End": "\ue010", "Home": "\ue011", "ArrowLeft": "\ue012", "ArrowUp": "\ue013"}
WEBDRIVER_KEYS |= {"ArrowRight": "\ue014", "ArrowDown": "\ue015"}


def need(name):
    """The browser's program. Skips the test if there is none."""
    try:
        return target.BROWSERS[name].find()
    except UserError as error:
        pytest.skip(str(error))


class Tab:
    def __init__(self, browser):
        self.browser = browser

    def open(self, path, fragment=""):
        """Load the page afresh. It must throw nothing and name no other file."""
        self.visit("about:blank")
        self.browser.navigate(path.as_uri() + fragment)
        deadline = time.monotonic() + 60
        while (report := self.browser.next_report(deadline)) != "loaded file:":
            assert report == "loaded about:"
        assert self.texts(OTHER_FILES) == []

    def value(self, expression):
        return json.loads(self.evaluate(f"JSON.stringify((0, eval)({expression!r}) ?? null)"))

    def texts(self, selector):
        return self.value(f"[...document.querySelectorAll({selector!r})].map((n) => n.textContent)")

    def click(self, selector):
        self.value(f"document.querySelector({selector!r}).click()")

    def enter(self, selector, text):
        self.value(
            f"{{ const field = document.querySelector({selector!r}); field.value = {text!r};"
            " field.dispatchEvent(new Event('input', { bubbles: true })); }"
        )

    def screenshot(self):
        """The viewport, as the bytes of a PNG file."""
        return base64.b64decode(self.capture()["data"])


class ChromiumTab(Tab):
    def visit(self, url):
        self.browser.call("Page.navigate", url=url)

    def evaluate(self, expression):
        reply = self.browser.call("Runtime.evaluate", expression=expression)
        assert "exceptionDetails" not in reply, reply
        return reply["result"]["value"]

    def press(self, key):
        self.browser.call("Input.dispatchKeyEvent", type="keyDown", key=key)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.call("Emulation.setDeviceMetricsOverride", **size)

    def capture(self):
        return self.browser.call("Page.captureScreenshot")


class FirefoxTab(Tab):
    def call(self, method, **params):
        return self.browser.call(method, context=self.browser.tab, **params)

    def visit(self, url):
        self.call("browsingContext.navigate", url=url, wait="complete")

    def evaluate(self, expression):
        where = {"context": self.browser.tab}
        reply = self.browser.call(
            "script.evaluate", expression=expression, target=where, awaitPromise=False
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"]["value"]

    def press(self, key):
        code = WEBDRIVER_KEYS.get(key, key)
        actions = [{"type": action, "value": code} for action in ("keyDown", "keyUp")]
        self.call("input.performActions", actions=[{"type": "key", "id": "k", "actions": actions}])

    def resize(self, width, height):
        self.call("browsingContext.setViewport", viewport={"width": width, "height": height})

    def capture(self):
        return self.call("browsingContext.captureScreenshot")


@contextlib.contextmanager
def new_tab(name="chromium"):
    with contextlib.closing(target.BROWSERS[name](need(name), OBSERVER)) as browser:
        yield {"chromium": ChromiumTab, "firefox": FirefoxTab}[name](browser)
