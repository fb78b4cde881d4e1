import io
import re
from xml.etree import ElementTree

import pytest
import yaml
from browser_tab import new_tab
from bs4 import BeautifulSoup
from gate_helpers import eventually
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from loop_harness.gate import record
from loop_harness.gate.record import CaseInfo, Cause, Record, Result, TargetInfo
from loop_harness.reports import github, html, junit, markdown, plain, results, tap
from loop_harness.reports.model import Cause as Group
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
    causes = [
        Cause(
            "mine", "It swaps.", "in-order", ["timers/b", "timers/d"], "timers/b", evidence="So."
        ),
        Cause("mine", "It crashes.", "", ["timers/c"], "timers/c"),
        Cause("mine", "It is late.", "", ["ticks/g"], "ticks/g"),
    ]
    found[14].reason = "It is late."
    return Record(found, targets, cases, {"in-order": "Timers run in order."}, causes=causes)


def report_with(text):
    details = [Detail("Label", text, s) for s in ("prose", "output", "diff", "source", "command")]
    entry = Entry(text, text, "fail", "fail", text, 1, text, text, {"level": text}, details)
    causes = [Group(text, [entry], text, text)]
    return Report(text, [entry], "case", {text: text}, ["level"], [text], causes)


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
    lines = [line for line in tap.render(report).splitlines() if line[0] not in " #"]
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


def test_every_format_opens_with_the_causes(report):
    for renderer in (junit, tap, markdown):
        assert "4 failures, 3 causes" in renderer.render(report)[:150]
    assert "4 failures, 3 causes" in BeautifulSoup(html.render(report), "lxml").header.text
    notice, *errors, _ = github.annotations(report)
    assert notice.startswith("::notice::4 failures, 3 causes")
    assert [re.search("title=(\\S+)", e)[1] for e in errors] == ["timers/b", "timers/c", "ticks/h"]
    assert errors[0].endswith("1 more case:%0Atimers/d\n")


def test_markdown_gives_a_known_cause_once_and_with_a_diff():
    run = a_record()
    run.results[14].stdout, run.results[14].nearest = "b\n", "a\n"
    known = markdown.render(results.report_of(run)).partition("1 failure, 1 cause, all known")[2]
    assert known.count("It is late") == 1
    assert parsed(known).select_one(".language-diff").text == "-a\n+b\n"


@pytest.mark.parametrize("output", ["line\n" * 5000, "é%😀\n" * 5000, "x" * 20_000])
def test_an_annotation_fits_and_keeps_its_command(output):
    details = [Detail("Printed", output, "output"), Detail("Reproduce", "run a.js", "command")]
    entry = Entry("a", "t", "fail", "fail", "a.js", message=output, details=details)
    (annotation,) = github.annotations(Report("Run", [entry]))
    assert len(annotation.split("::", 2)[2].strip().encode()) <= 4096
    assert "%0AReproduce: run a.js%0A" in annotation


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

    _, _, _, _, test, *diagnostics = tap.render(report).splitlines()
    assert "#" not in re.sub(r"\\.", "", test)
    assert yaml.safe_load("\n".join(line[2:] for line in diagnostics))["message"].endswith(shown)

    page = parsed(markdown.render(report))
    assert page.h1.text == page.td.text == shown
    assert not page.select("a, img, em, script, s, li, p code")
    assert [code.text for code in page.select("pre")] == [plain.block(f"x{text}x") + "\n"] * 3

    _, annotation = "".join(github.annotations(report)).splitlines()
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
        (["--html", "./run.json"], "run.json is read by this command, and would be overwritten"),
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
    assert tab.texts("#open .listing div") == ["first", "next"]
    assert tab.texts(".evidence .diff div") == a_record().results[9].diff()
    assert tab.texts(".evidence .command") == ["loop-harness run cases/timers/b.js"]
    assert "in-order: Timers run in order." in tab.texts(".evidence p")
    tab.click("#differences")
    assert tab.texts("#rows th code") == ["timers/b", "timers/c", "timers/d", "ticks/g"]
    tab.enter("[name=topic]", "timers")
    tab.enter("#search", "IMPOSSIBLE")
    assert tab.texts("#rows th code, #count") == ["1 of 8 cases", "timers/b"]


def matrix():
    run = a_record()
    run.targets.append(TargetInfo("web", profile="browser"))
    run.results += [Result(name, "", "web", "pass") for name in ("timers/b", "dom/page")]
    run.results += [Result("timers/c", "", "web", "fail"), Result("timers/a", "", "web", "fail")]
    return html.render(results.report_of(run))


def follow(tab, expression):
    """Do what changes the address, and wait until the page has heard of it."""
    tab.value("window.heard = false; onhashchange = () => (heard = true); " + expression)
    assert eventually(lambda: tab.value("heard"))


def test_one_step_shows_a_targets_failures_or_where_two_differ(tab, write):
    tab.open(write("matrix.html", matrix()))
    follow(tab, "document.querySelector('.scores a[href*=web]').click()")
    assert tab.texts("#head th, #rows th code") == ["case", "web", "timers/a", "timers/c"]
    tab.click("#pairs summary")
    assert eventually(lambda: tab.texts("#pairs a"))
    follow(tab, """document.querySelector('#pairs [href*="mine&target=web"]').click()""")
    assert tab.texts("#head th, #rows th code") == ["case", "mine", "web", "timers/a", "timers/b"]


def test_a_filter_looks_only_at_the_chosen_targets(tab, write):
    tab.open(write("matrix.html", matrix()), "#status=fail")
    assert tab.texts("#rows th code") == ["timers/a", "timers/b", "timers/c"]
    tab.click("#targets :nth-child(3)")
    assert tab.texts("#rows th code") == ["timers/b"]


def test_the_view_is_in_the_address(tab, write):
    tab.open(page := write("matrix.html", matrix()))
    tab.enter("[name=topic]", "ticks")
    tab.click("#rows .known")
    state = ("#rows th code, #open strong", "[name=topic] :checked")
    shown, address = list(map(tab.texts, state)), tab.value("location.hash")
    assert shown[0][:3] == ["ticks/h", "ticks/g", "mine: expected-fail. "]
    tab.enter("[name=topic]", "timers")
    follow(tab, "history.back()")
    assert list(map(tab.texts, state)) == shown
    tab.open(page, address)
    assert list(map(tab.texts, state)) == shown


def test_a_cause_opens_to_its_smallest_case_and_leads_to_the_others(tab, write):
    tab.open(write("matrix.html", matrix()))
    assert tab.texts("#causes h2") == ["mine: 4 failures, 3 causes"]
    tab.click(".cause summary")
    assert eventually(lambda: tab.texts(".about .diff div") == a_record().results[9].diff())
    follow(tab, "document.querySelector('.about a').click()")
    assert tab.texts("#rows th code") == ["timers/b", "timers/d"]


def test_search_takes_words_in_any_order_and_a_blank_cell_says_why(tab, write):
    tab.open(write("matrix.html", matrix()))
    tab.enter("#search", " page  DOM ")
    assert tab.texts("#rows th code, #rows button") == ["dom/page", "not run", "not run", "pass"]
    tab.click("#rows .absent")
    assert "This case is for browsers" in tab.texts("#open p")[0]


def test_names_stay_in_view_on_a_phone(tab, write):
    entries = [Entry("timers/a", f"target{n}", "pass", "pass", "a.js") for n in range(12)]
    tab.resize(360, 700)
    tab.open(write("wide.html", html.render(Report("Wide", entries))))
    assert (
        tab.value("document.getElementById('results').scrollLeft = 500, results.scrollLeft") == 500
    )
    assert 0 < tab.value("document.querySelector('#rows th').getBoundingClientRect().left") < 30
    assert tab.value("document.documentElement.scrollWidth") <= 360
    tab.resize(1200, 800)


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
    tab.enter("#search", "9999. claim")
    assert tab.texts("#rows th code") == ["case9999"]
