import contextlib
import socket

import pytest
from browser_tab import BROWSERS, need

from loop_harness.errors import Unsupported
from loop_harness.suite import case
from loop_harness.targets.browser.target import BrowserTarget


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request):
    need(request.param)
    with contextlib.closing(BrowserTarget(request.param)) as target:
        yield target


def test_a_run_lasts_until_nothing_is_pending(browser, write):
    program = """
        const { port1, port2 } = new MessageChannel();
        port2.onmessage = ({ data }) => data ? port1.postMessage(data - 1) : Promise.reject('end');
        onunhandledrejection = ({ reason }) => alert(reason);
        clearTimeout(setTimeout(() => {}, 1e6));
        setTimeout(() => requestAnimationFrame(() => port1.postMessage(300)), 50);
    """
    run = browser.run(write("a b/é #1.js", "\ufeff" + program), 30)
    assert (run.text, run.exit_code) == ("end\n", 0)
    assert run.ms >= 50


def test_output_is_formatted_as_under_node_and_each_page_is_fresh(browser, write):
    file = write("a.js", "console.log('%d', 1, typeof seen, [{ a: new Set(['漢']) }]); seen = 1;")
    printed = "1 undefined [ { a: Set(1) { '漢' } } ]\n"
    assert [browser.run(file, 30).text for _ in range(2)] == [printed] * 2


def test_output_that_cannot_be_formatted_is_no_outcome(browser, write):
    with pytest.raises(Unsupported, match="anything but plain data"):
        browser.run(write("a.js", "console.log(Promise.resolve())"), 30)


def test_a_stuck_page_costs_one_result(browser, write):
    stuck = browser.run(write("stuck.js", "for (;;);"), 0.5)
    assert (stuck.killed, stuck.exit_code) == ("timeout", None)
    assert browser.run(write("next.js", "console.log('next')"), 30).text == "next\n"


def test_a_page_gets_only_scripts_from_its_own_folder(browser, write):
    write("in/_helper.mjs", "")
    write("in/secret.json", "1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        program = f"""
            const hold = setTimeout(() => {{}}, 20000);
            const tell = (promise) => promise.then(() => 'got', () => 'refused').then(console.log);
            await tell(import('./_helper.mjs'));
            await tell(import('./secret.json', {{ with: {{ type: 'json' }} }}));
            await tell(fetch('http://127.0.0.1:{server.getsockname()[1]}/', {{ mode: 'no-cors' }}));
            const other = open('http://127.0.0.1:{server.getsockname()[1]}/');
            setTimeout(() => clearTimeout(hold, other?.close()), 200);
        """
        assert browser.run(write("in/a.mjs", program), 30).text == "got\nrefused\nrefused\n"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("path", ["../outside.mjs", "./..%2Foutside.mjs"])
def test_a_script_outside_the_folder_is_refused_and_gives_no_outcome(browser, write, path):
    write("outside.mjs", "")
    with pytest.raises(Unsupported, match="outside the program's folder"):
        browser.run(write("in/a.mjs", f"import '{path}';"), 30)


def clicked(*selectors):
    clicks = "".join(f'<meta name="user-click" content="{each}">' for each in selectors)
    return f"""<!doctype html>{clicks}
        <p style="height: 200vh"></p><div style="padding: 9px"><b>x</b></div><i hidden></i>
        <script>onclick = (event) => console.log(event.target.localName, event.isTrusted)</script>
        <script>onpagehide = () => console.log('left')</script>"""


def test_each_click_is_a_users_and_meets_the_element_itself(browser, write):
    run = browser.run(write("a.html", clicked("b", "div")), 30)
    assert (run.text, run.exit_code) == ("b true\ndiv true\n", 0)


@pytest.mark.parametrize("selector", ["i", "nothing"])
def test_a_click_that_cannot_be_made_gives_no_outcome(browser, write, selector):
    with pytest.raises(Unsupported, match=f"a click on {selector}"):
        browser.run(write("a.html", clicked(selector)), 30)


def test_a_click_that_misses_gives_no_outcome(browser, write):
    page = clicked("b") + "<script>onpointerdown = ({ target }) => target.remove()</script>"
    with pytest.raises(Unsupported, match="moves away"):
        browser.run(write("a.html", page), 30)


def test_node_programs_are_skipped_with_the_reason(browser, write):
    needs_node = case.load(write("a.js", "process.nextTick(() => setTimeout(() => {}))"))
    assert browser.lacks(needs_node) == "a browser has no next-tick"


@pytest.mark.parametrize("name", BROWSERS)
def test_a_missing_browser_says_how_to_get_one(harness, name):
    done = harness("run", "--target", name, env={f"LOOP_{name.upper()}": "/no/such/browser"})
    assert done.returncode == 2
    assert "/no/such/browser was not found: install it" in done.stderr


@pytest.mark.parametrize("name", BROWSERS)
def test_a_browser_that_dies_at_once_is_named(harness, name):
    done = harness("run", "--target", name, env={f"LOOP_{name.upper()}": "false"})
    assert done.returncode == 2
    assert f"{name.title()} ended unexpectedly" in done.stderr
