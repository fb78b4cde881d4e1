"""Opens a page of ours in headless Chromium, for tests."""

import contextlib
import time

import pytest

from loop_harness.errors import UserError
from loop_harness.targets.chromium import devtools


def find_chromium():
    try:
        return devtools.find()
    except UserError as error:
        pytest.skip(str(error))


class Tab:
    def __init__(self, browser):
        self.browser = browser
        self.session = browser.open_tab()
        self.call("Network.enable")
        self.call("Runtime.enable")

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def open(self, path):
        """Load the page, which must throw nothing and ask for no other file."""
        self.browser.send("Page.navigate", self.session, url=path.as_uri())
        deadline = time.monotonic() + 60
        while (event := self.browser.receive(deadline)).get("method") != "Page.loadEventFired":
            assert event.get("method") != "Runtime.exceptionThrown", event
            if event.get("method") == "Network.requestWillBeSent":
                assert event["params"]["request"]["url"].startswith(path.as_uri())

    def value(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def texts(self, selector):
        return self.value(f"[...document.querySelectorAll({selector!r})].map((n) => n.textContent)")

    def click(self, selector):
        self.value(f"document.querySelector({selector!r}).click()")

    def enter(self, selector, text):
        self.value(
            f"{{ const field = document.querySelector({selector!r}); field.value = {text!r};"
            " field.dispatchEvent(new Event('input', { bubbles: true })); }"
        )

    def press(self, key):
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key)


@contextlib.contextmanager
def new_tab():
    with contextlib.closing(devtools.Browser(find_chromium())) as browser:
        yield Tab(browser)
