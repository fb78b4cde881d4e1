from pathlib import Path

import pytest
from browser_tab import BROWSERS, new_tab

from loop_harness.reports import picture

RACE = """\
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('first job'));
queueMicrotask(() => console.log('second job'));
process.nextTick(() => console.log('tick'));
console.log('script');
"""
COMMON = "script\ntick\nfirst job\nsecond job\n"


@pytest.fixture(scope="module", params=BROWSERS)
def tab(request):
    with new_tab(request.param) as opened:
        yield opened


@pytest.fixture
def show(tab, write):
    def open_picture(program, fragment="", **options):
        tab.open(write("a.html", picture.render(write("a.js", program), **options)), fragment)

    return open_picture


def test_stepping_shows_the_line_the_phase_the_queues_and_the_output(tab, show):
    show(RACE)
    waiting = {name: tab.texts(f".{name} b") for name in ("ticks", "microtasks", "timers")}
    assert waiting == {"ticks": ["5"], "microtasks": ["3", "4"], "timers": ["1"]}
    assert tab.texts(".chosen .line:not(.later)") == ["script"]
    for _ in range(4):
        tab.press("ArrowRight")
    assert tab.texts("#source .running") == [RACE.splitlines()[1]]
    assert tab.texts("[aria-current], .now") == ["check", "immediate"]
    assert tab.texts("dd b") == ["2", "1"]
    tab.click("#back")
    assert tab.texts("#why .pill, .now") == ["microtasks-in-order", "second job"]


def test_another_order_shows_where_it_parts(tab, show):
    show(RACE)
    assert tab.texts(".parts, .parting") == ["timer", "Step 5 is a timer from line 1, at 1 ms ›"]
    assert tab.texts(".cause") == [
        "The timer from line 1 was already due when the loop looked. Even a 0 ms timer waits 1 ms."
    ]
    tab.click(".parting")
    assert tab.value("location.hash") == "#order=2&step=5"
    assert tab.texts("[aria-current], .chosen strong, .now") == ["timers", "Order 2", "timer"]


def test_a_finding_opens_on_its_output_with_the_lines_of_its_document(tab, show):
    program = "setTimeout(console.log, 50, 'a');\nsetTimeout(console.log, 0, 'b');\n"
    show(program, stdout=b"a\nb\n", first_line=20, profile="browser")
    assert tab.texts(".chosen .choose") == ["Given outputneeds a 50 ms stall"]
    assert tab.texts("#phases li") == ["main", "task", "render"]
    assert sorted(tab.texts(".timers b")) == ["20", "21"]
    show(program, stdout=b"b\nb\n")
    assert "impossible from its line 2 on" in tab.texts("#verdict")[0]
    assert tab.texts("h1 .pill, .claimed code") == ["impossible", "b", "b"]
    assert tab.texts(".claimed .bad") == ["b"]
    show(program, badge="wrong", claim="a comes first")
    assert tab.texts("h1 .wrong, .claimed code") == ["wrong", "a comes first"]


@pytest.mark.parametrize("profile", ["node24", "browser"])
def test_each_microtask_is_a_step_and_waits_only_once_it_is_queued(tab, show, profile):
    show(
        """Promise.resolve()
          .then(() => console.log('a1'))
          .catch(() => {})
          .then(() => console.log('a2'));
        for (const name of 'bc') queueMicrotask(() => console.log(name));
        (async () => {
          await null;
          await null;
        })();""",
        profile=profile,
    )
    seen = []
    for _ in range(8):
        seen.append(
            tuple(" ".join(tab.texts(part)) for part in (".ran b", ".microtasks b", ".now"))
        )
        tab.press("ArrowRight")
    assert seen == [
        ("", "2 5 5 7", ""),
        ("2", "5 5 7 3", "a1"),
        ("5", "5 7 3", "b"),
        ("5", "7 3", "c"),
        ("7", "3 8", ""),
        ("3", "8 4", ""),
        ("8", "4", ""),
        ("4", "", "a2"),
    ]


def test_orders_part_between_callbacks_of_one_line(tab, show):
    show("for (const n of 'ab') require('fs').stat('.', () => console.log(n));")
    assert tab.texts(".parting") == ["Step 2 is the stat from line 1, at 0 ms ›"]
    assert tab.texts(".cause") == ["Pool jobs run side by side, and this one finished first."]


@pytest.mark.parametrize(("call", "name"), [("fs.stat", "stat"), ("fs['readdir']", "scandir")])
def test_a_race_with_the_pool_names_the_call(tab, show, call, name):
    show(
        f"const fs = require('fs');\n{call}('.', () => console.log(1));\nsetImmediate(console.log)"
    )
    assert tab.texts(".cause") == [f"The {name} from line 2 had not finished by the last poll."]


def test_each_click_of_a_user_is_shown_without_a_line(tab, harness, write, tmp_path):
    write("a.html", "<p onclick='console.log(1)'>a</p>\n<script>setTimeout(() => {})</script>")
    clicks = ["--click", "p"] * 2
    assert harness("picture", "a.html", *clicks, "-o", "b.html", cwd=tmp_path).returncode == 0
    tab.open(tmp_path / "b.html")
    tab.click(".chosen .line")
    assert tab.texts(".chosen .line, #did") == ["Ran a click, which printed “1”.", "1", "1"]


def test_one_socket_has_one_pending_close(tab, show):
    show((Path(__file__).parents[2] / "cases/net/close-follows-immediates.js").read_text())
    tab.click(".chosen .line")
    assert tab.texts(".now, .closing b, .ticks b") == ["14", "tick"]
    assert tab.value("Math.max(...steps.map((step) => step.queues.closing?.length ?? 0))") == 1


def test_a_thrown_or_cut_ending_is_marked(tab, show):
    show("setTimeout(() => {\n  throw new Error('no');\n});", "#step=99")
    assert tab.texts("#why .failed") == ["Uncaught on line 2: Error: no. Exit code 1."]
    assert tab.texts("#source .throwing") == ["  throw new Error('no');"]
    show("setInterval(() => console.log('again'), 5);", lines=2)
    assert tab.texts(".order .failed") == ["Cut here: the program has not ended."]
    show("const spin = () => process.nextTick(spin);\nspin();")
    assert tab.texts("#verdict")[0].startswith("Some run never ends: ticks or microtasks")


def test_a_phone_shows_the_button_and_what_it_did(tab, show):
    tab.resize(390, 700)
    show(RACE + "// " + "long" * 50, "#order=2&step=4")
    tab.click("#next")
    assert tab.texts("#did") == ["Ran a timer from line 1, which printed “timer”."]
    assert tab.value("document.querySelector('.now').dataset.from") == "timers, line 1"
    for name in ("next", "did"):
        box = tab.value(f"$('{name}').getBoundingClientRect()")
        assert 0 <= box["top"] < box["bottom"] <= 700
    assert tab.value("$('source').scrollWidth <= $('source').clientWidth")
    assert tab.value("document.documentElement.scrollWidth") <= 390
    tab.resize(1200, 800)


def test_markup_in_a_program_stays_text(tab, show):
    markup = "</script><img src=x onerror=alert(1)>"
    show(f"\ufeffconsole.log('{markup}');\r\n", title=markup)
    assert tab.texts("#source div, .line") == [f"console.log('{markup}');", markup]
    assert tab.value("document.images.length") == 0


def test_a_long_run_is_cut(tab, show):
    show("for (let i = 0; i < 3000; i++) process.nextTick(console.log, i)")
    assert tab.texts("#position, .order p") == ["step 1 of 1000", "The rest is not shown."]


def test_the_command_replaces_only_its_own_page(harness, write, tmp_path):
    write("a.js", RACE)
    write("seen.txt", COMMON + "timer\nimmediate\n")
    for _ in range(2):
        assert harness("picture", "a.js", "--stdout", "seen.txt", cwd=tmp_path).returncode == 0
    assert '"opening":1' in (tmp_path / "a.html").read_text()
    mine = write("a.html", "<p>mine")
    assert harness("picture", "a.js", cwd=tmp_path).returncode == 2
    assert mine.read_text() == "<p>mine"


@pytest.mark.parametrize(
    ("program", "options", "status", "message"),
    [
        ("console.log(Math.random())", [], 3, "Math.random"),
        ("\n(", [], 2, "a.js:2"),
        (RACE, ["--order", "3"], 2, "has no order 3"),
    ],
)
def test_no_picture_says_why(harness, write, tmp_path, program, options, status, message):
    done = harness("picture", write("a.js", program), *options, cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (status, 1)
    assert message in done.stderr
    assert not (tmp_path / "a.html").exists()
