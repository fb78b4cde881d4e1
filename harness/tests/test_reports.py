import io
import re
from xml.etree import ElementTree

import pytest
import yaml
from browser_tab import new_tab
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from loop_harness.gate import record
from loop_harness.gate.record import CaseInfo, Record, Result, TargetInfo
from loop_harness.reports import github, html, junit, markdown, plain, results, tap
from loop_harness.reports.model import Detail, Entry, Report

HOSTILE = (
    "</script><img src=x onerror=\"document.title='owned'\"> ]]> <!-- &amp; | `a` ``` *b* [c](d)"
    " # TODO 100%0A \x1b[31m \x00 \ufffe \ud800 é漢\r\n::error::forged\nok 99\n```\n# heading"
)
STATUSES = {
    "timers/a": "pass",
    "timers/b": "fail",
    "timers/c": "crash",
    "timers/d": "timeout",
    "ticks/e": "skip",
    "ticks/f": "undecided",
    "ticks/g": "expected-fail",
    "ticks/h": "unexpected-pass",
}


def a_record():
    cases = [
        CaseInfo(name, f"cases/{name}.js", claim=f"Claim {name}.", level="spec", text="first\nnext")
        for name in STATUSES
    ]
    found = [Result(case.name, case.file, "node", "pass") for case in cases]
    found += [Result(case.name, case.file, "mine", STATUSES[case.name]) for case in cases]
    found[9] = Result(
        *("timers/b", "cases/timers/b.js", "mine", "fail", "late\nearly\n", 0),
        message="line 1 is impossible",
        rule="in-order",
        nearest="early\nlate\n",
        reproduce="loop-harness run cases/timers/b.js",
    )
    targets = [TargetInfo("node", "node 24"), TargetInfo("mine", "1.0")]
    return Record(found, targets, cases, {"in-order": "Timers run in order."})


def report_with(text):
    details = [Detail("Label", text, s) for s in ("prose", "output", "diff", "source", "command")]
    entry = Entry(text, text, "fail", "fail", text, 1, text, text, {"level": text}, details)
    return Report(text, [entry], captions={text: text}, scored_by=["level"], notes=[text])


def parsed(document):
    return BeautifulSoup(MarkdownIt().enable(["table", "strikethrough"]).render(document), "lxml")


@pytest.fixture(scope="module")
def report():
    return results.report_of(a_record())


@pytest.fixture(scope="module")
def tab():
    with new_tab() as opened:
        yield opened


def test_junit_tells_failures_from_errors_and_skips(report):
    root = ElementTree.fromstring(junit.render(report))
    totals = [root.get(key) for key in ("tests", "failures", "errors", "skipped")]
    assert totals == ["16", "2", "2", "3"]
    tests = root.findall("testsuite[@name='mine']/testcase")
    assert [test[0].tag if len(test) else None for test in tests] == [
        *(None, "failure", "error", "error", "skipped", "skipped", "skipped", "failure")
    ]
    assert "Rule: in-order: Timers run in order." in tests[1][0].text
    assert "Reproduce: loop-harness run cases/timers/b.js" in tests[1][0].text


def test_tap_fails_only_what_fails_the_gate(report):
    lines = [line for line in tap.render(report).splitlines() if not line.startswith("  ")]
    assert lines[:2] == ["TAP version 13", "1..16"]
    assert lines[10:] == [
        "ok 9 - timers/a [mine]",
        "not ok 10 - timers/b [mine]",
        "not ok 11 - timers/c [mine]",
        "not ok 12 - timers/d [mine]",
        "ok 13 - ticks/e [mine] # SKIP skip",
        "ok 14 - ticks/f [mine] # SKIP undecided",
        "not ok 15 - ticks/g [mine] # TODO expected-fail",
        "not ok 16 - ticks/h [mine]",
    ]


def test_markdown_scores_count_a_known_failure_as_wrong_and_leave_out_skips(report):
    page = parsed(markdown.render(report))
    rows = [[cell.text for cell in row.select("td")] for row in page.select("tbody tr")]
    assert rows[1][:3] == ["mine", "1.0", "2/6"]
    assert ["ticks", "4/4", "1/2"] in rows
    assert page.select_one(".language-diff").text == "+late\n early\n-late\n"


def test_an_empty_report_is_no_pass():
    empty = Report("Claims", [])
    assert "Nothing to check" in markdown.render(empty)
    assert "Nothing to check" in html.render(empty)
    assert tap.render(empty).endswith("1..0 # SKIP Nothing to check\n")


@settings(max_examples=60)
@given(st.just(HOSTILE) | st.text(st.sampled_from(HOSTILE + "~\\_")))
def test_text_stays_text(text):
    report, shown = report_with(f"x{text}x"), plain.line(f"x{text}x")
    assert ElementTree.fromstring(junit.render(report).encode())[0][0].get("name") == shown

    _, _, test, *diagnostics = tap.render(report).splitlines()
    assert "#" not in re.sub(r"\\.", "", test)
    assert yaml.safe_load("\n".join(line[2:] for line in diagnostics))["message"].endswith(shown)

    page = parsed(markdown.render(report))
    assert page.h1.text == page.td.text == shown
    assert not page.select("a, img, em, script, s, li, p code")
    assert [code.text for code in page.select("pre")] == [plain.block(f"x{text}x") + "\n"] * 3

    (annotation,) = "".join(github.annotations(report)).splitlines()
    assert re.fullmatch(r"::error file=[^:,]*,line=1,title=[^:,]*::.*", annotation)
    assert not re.search("%(?!25|0A|3A|2C)", annotation)


@pytest.mark.parametrize(
    "text", ["1. a", "- a", "+ a", "> a", "# a", "~~a~~", "===", "    a", "a\\"]
)
def test_a_markdown_line_starts_no_block(text):
    assert str(parsed(markdown.text(text)).body.p.string) == text.strip()


def test_the_step_summary_is_appended_and_stays_within_its_limit(write, monkeypatch):
    summary = write("summary.md", "earlier step\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    details = [Detail("Printed", "é" * 5000, "output")]
    entries = [Entry(f"c{n}", "t", "fail", "fail", "a.js", details=details) for n in range(200)]
    github.publish(Report("Run", entries), log := io.StringIO())
    assert summary.read_text().startswith("earlier step\n\n# Run")
    assert summary.read_text().endswith("The HTML report has it all.\n")
    assert 1_000_000 < summary.stat().st_size <= 1 << 20
    assert log.getvalue().splitlines()[50:] == ["::notice::150 more errors left out"]


def test_the_command_writes_each_format(harness, tmp_path):
    record.save(a_record(), tmp_path / "a run.json")
    done = harness(
        *("report", "a run.json", "--junit", "out/a.xml", "--html", "a.html", "--tap", "-"),
        "--github",
        cwd=tmp_path,
        env={"GITHUB_STEP_SUMMARY": "", "GITHUB_WORKSPACE": ""},
    )
    assert done.returncode == 0
    assert done.stdout == tap.render(results.report_of(a_record()))
    assert "::error file=cases/timers/b.js,line=1,title=timers/b on mine::fail" in done.stderr
    assert ElementTree.parse(tmp_path / "out/a.xml").getroot().get("tests") == "16"
    assert "timers/b" in (tmp_path / "a.html").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--html", "./run.json"], "--html would overwrite run.json"),
        (["--tap", "-", "--junit", "-"], "--junit and --tap both write to -"),
    ],
)
def test_the_command_refuses_to_lose_a_file(harness, tmp_path, options, message):
    record.save(a_record(), tmp_path / "run.json")
    done = harness("report", "run.json", *options, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (2, f"loop-harness: {message}\n")
    assert record.load(tmp_path / "run.json") == a_record()


def test_the_page_opens_on_the_first_failure_and_filters(report, tab, write):
    tab.open(write("report.html", html.render(report)))
    assert tab.texts(".cards b") == ["8/8", "2/6"]
    assert tab.texts(".evidence .listing div") == ["first", "next"]
    assert tab.texts(".evidence .diff div") == a_record().results[9].diff()
    assert tab.texts(".evidence .command") == ["loop-harness run cases/timers/b.js"]
    assert "in-order: Timers run in order." in tab.texts(".evidence p")
    tab.click("#differences")
    assert tab.texts("#rows th code") == ["timers/b", "timers/c", "timers/d", "ticks/g"]
    tab.enter("[name=topic]", "timers")
    tab.enter("#search", "IMPOSSIBLE")
    assert tab.texts("#rows th code, #count") == ["1 of 8 cases", "timers/b"]


def test_the_page_shows_markup_as_text(tab, write):
    tab.open(write("report.html", html.render(report_with(HOSTILE))))
    assert tab.texts("h1, #rows th code") == [plain.line(HOSTILE)] * 2
    assert tab.texts(".evidence .output") == [plain.block(HOSTILE)]
    assert tab.value("document.images.length") == 0


def test_fifty_thousand_results(tab, write):
    entries = [
        Entry(f"case{n // 5}", f"t{n % 5}", "pass", "pass", "a.js", subject=f"Claim {n // 5}.")
        for n in range(50_000)
    ]
    tab.open(write("large.html", html.render(Report("Large", entries))))
    assert tab.texts("#headline, #count") == ["50,000 pass.", "10,000 of 10,000 cases"]
    tab.click("#more")
    assert len(tab.texts("#rows th code")) == 500
    tab.enter("#search", "claim 9999.")
    assert tab.texts("#rows th code") == ["case9999"]
