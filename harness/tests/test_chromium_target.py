import contextlib
import json
import socket

import pytest
from chromium_tab import find_chromium

from loop_harness import layout
from loop_harness.errors import Unsupported
from loop_harness.suite import case
from loop_harness.targets.chromium.target import Chromium


@pytest.fixture(scope="module")
def chromium():
    with contextlib.closing(Chromium("chromium", find_chromium())) as target:
        yield target


def test_a_run_lasts_until_nothing_is_pending(chromium, write):
    program = """
        const { port1, port2 } = new MessageChannel();
        port2.onmessage = ({ data }) => data ? port1.postMessage(data - 1) : Promise.reject('end');
        onunhandledrejection = ({ reason }) => alert(reason);
        clearTimeout(setTimeout(() => {}, 1e6));
        setTimeout(() => requestAnimationFrame(() => port1.postMessage(300)), 50);
    """
    run = chromium.run(write("a b/é #1.js", "\ufeff" + program), 30)
    assert (run.text, run.exit_code) == ("end\n", 0)
    assert run.ms >= 50


def test_output_is_formatted_as_under_node_and_each_page_is_fresh(chromium, write):
    file = write("a.js", "console.log('%d', 1, typeof seen, [{ a: new Set(['漢']) }]); seen = 1;")
    printed = "1 undefined [ { a: Set(1) { '漢' } } ]\n"
    assert [chromium.run(file, 30).text for _ in range(2)] == [printed] * 2


def test_output_that_cannot_be_formatted_is_no_outcome(chromium, write):
    with pytest.raises(Unsupported, match="printing a promise"):
        chromium.run(write("a.js", "console.log(Promise.resolve())"), 30)


def test_a_stuck_page_costs_one_result(chromium, write):
    stuck = chromium.run(write("stuck.js", "for (;;);"), 0.5)
    assert (stuck.killed, stuck.exit_code) == ("timeout", None)
    assert chromium.run(write("next.js", "console.log('next')"), 30).text == "next\n"


def test_a_page_gets_only_scripts_from_its_own_folder(chromium, write):
    write("outside.mjs", "")
    write("in/_helper.mjs", "")
    with socket.create_server(("127.0.0.1", 0)) as server:
        program = f"""
            const hold = setTimeout(() => {{}}, 20000);
            const tell = (promise) => promise.then(() => 'got', () => 'refused').then(console.log);
            await tell(import('./_helper.mjs'));
            await tell(import('./..%2Foutside.mjs'));
            await tell(fetch('http://127.0.0.1:{server.getsockname()[1]}/', {{ mode: 'no-cors' }}));
            clearTimeout(hold);
        """
        assert chromium.run(write("in/a.mjs", program), 30).text == "got\nrefused\nrefused\n"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_node_programs_are_skipped_with_the_reason(chromium, write):
    needs_node = case.load(write("a.js", "process.nextTick(() => setTimeout(() => {}))"))
    assert chromium.lacks(needs_node) == "a browser has no next-tick"


def test_a_missing_browser_says_how_to_get_one(harness):
    done = harness("run", "--target", "chromium", env={"LOOP_CHROMIUM": "/no/such/browser"})
    assert done.returncode == 2
    assert "/no/such/browser was not found: install it" in done.stderr


def test_the_browser_cases_pass(harness):
    find_chromium()
    done = harness("run", layout.CASES / "browser", "--target", "chromium", "--json", "-")
    statuses = [result["status"] for result in json.loads(done.stdout)["results"]]
    assert set(statuses) == {"pass"}, done.stderr
    assert len(statuses) >= 40
