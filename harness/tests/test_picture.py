import pytest
from browser_tab import new_tab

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


@pytest.fixture(scope="module")
def tab():
    with new_tab() as opened:
        yield opened


@pytest.fixture
def show(tab, write):
    def open_picture(program, **options):
        tab.open(write("a.html", picture.render(write("a.js", program), **options)))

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
    tab.click(".parting")
    assert tab.texts("[aria-current], .chosen strong, .now") == ["timers", "Order 2", "timer"]


def test_a_finding_opens_on_its_output_with_the_lines_of_its_document(tab, show):
    program = "setTimeout(console.log, 50, 'a');\nsetTimeout(console.log, 0, 'b');\n"
    show(program, stdout=b"a\nb\n", first_line=20, profile="browser")
    assert tab.texts(".chosen .choose") == ["Given outputneeds a 50 ms stall"]
    assert tab.texts("#phases li") == ["main", "task", "render"]
    assert sorted(tab.texts(".timers b")) == ["20", "21"]
    show(program, stdout=b"b\nb\n")
    assert "impossible from its line 2 on" in tab.texts("#verdict")[0]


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
