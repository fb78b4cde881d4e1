from urllib.parse import urlsplit

import pytest

from loop_harness import layout, oracle
from loop_harness.suite import case, features

GOOD = {
    "claim": "A tick beats an immediate.",
    "rule": "drain-after-script",
    "source": "Node docs",
    "level": "documented",
    "features": "[immediate, next-tick]",
    "expect": "[tick, immediate]",
    "forbid": "[immediate, tick]",
    "link": "https://nodejs.org/api/process.html#processnexttickcallback-args",
}
PROGRAM = """setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
"""


def text(program=PROGRAM, **changes):
    fields = {key: value for key, value in (GOOD | changes).items() if value}
    return "/*---\n" + "".join(f"{k}: {v}\n" for k, v in fields.items()) + "---*/\n" + program


def two_timers(first_delay):
    program = f"""setTimeout(() => console.log('a'), {first_delay});
setTimeout(() => console.log('b'), 1);
"""
    return text(program, features="[timers]", expect="[b, a]", forbid="[a, b]")


def test_the_suite_is_clean(harness):
    run = harness("lint")
    assert run.stdout.splitlines()[:-1] == []
    assert run.returncode == 0


def test_every_rule_has_a_case():
    assert set(oracle.rules()) - {each.rule for each in case.discover()} == set()


def test_the_page_of_rules_is_current(harness):
    page = (layout.ROOT / "docs/rules.md").read_text()
    assert page == harness("rules").stdout, "run: loop-harness rules > docs/rules.md"


FAULTY = {
    "no-source": (text(source=None), ":2: claim: the front matter lacks source"),
    "rule": (text(rule="ticks-win"), ":3: rule: unknown rule 'ticks-win'"),
    "unknown-feature": (text(features="[magic]"), ":6: features: unknown feature magic"),
    "missing-feature": (text(features="[immediate]"), "the source uses [immediate, next-tick]"),
    "spare-feature": (text(features="[immediate, next-tick, fs]"), "the source uses"),
    "order": (text(expect="[immediate]"), ":7: expect: [immediate] is not an order"),
    "exit-code": (text(expect="[tick, immediate, <exit 1>]"), "<exit 1>] is not an order"),
    "hidden-race": (two_timers(6), "[a, b] is also legal, at 5 ms"),
    "close-margin": (two_timers(401), ":8: forbid: [a, b] is legal at 400 ms"),
    "forbids-itself": (text(forbid="[tick, immediate]"), "is legal at 0 ms"),
    "undecided": (text(PROGRAM + "console.log(Math.random());"), "undecided: the output depends"),
    "syntax": (text(PROGRAM + "}"), "the program does not load"),
    "profile": (text(profile="node9"), "profile: "),
    "no-link": (text(link=None), ":5: level: a documented case needs a link"),
    "whole-page": (text(link="https://nodejs.org/api/process.html"), ":9: link: 'https://node"),
    "second-link": (text(link=f"[{GOOD['link']}, the docs]"), "'the docs' is not an https"),
    "above-its-rule": (text(level="spec"), ":5: level: spec, but the rule drain-after-script is"),
    "plain": (PROGRAM, ":1: claim: the front matter lacks claim, rule"),
}


@pytest.fixture(scope="module")
def findings(harness, tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    for name, (source, _) in FAULTY.items():
        (folder / f"{name}.js").write_text(source)
    run = harness("lint", folder)
    assert run.returncode == 1
    return run.stdout.splitlines()


@pytest.mark.parametrize("name", FAULTY)
def test_each_kind_of_mistake_is_found(findings, name):
    assert any(f"/{name}.js:" in line and FAULTY[name][1] in line for line in findings)


def test_a_faulty_order_just_beyond_the_margin_passes(harness, write):
    assert harness("lint", write("t/a.js", two_timers(402))).returncode == 0


def test_an_observed_case_needs_no_link(harness, write):
    assert harness("lint", write("t/a.js", text(level="observed", link=None))).returncode == 0


def test_the_suite_links_only_to_those_who_can_promise_its_level():
    standards = ("tc39.es", "whatwg.org", "w3.org", "w3c.github.io", "csswg.org", "wicg.github.io")
    for each in case.discover():
        hosts = [urlsplit(link).hostname for link in each.links]
        others = {host for host in hosts if not host.endswith(standards)}
        assert others <= (set() if each.level == "spec" else {"nodejs.org"}), each.name


def test_twins_are_found(harness, write):
    first = write("t/a.js", text())
    write("t/b.js", text(PROGRAM.replace("'tick'", "'t'"), claim="Other.", expect="[t, immediate]"))
    write("t/c.js", text(PROGRAM + "let more;", claim=GOOD["claim"].upper()))
    lines = harness("lint", first.parent).stdout.splitlines()
    assert [line.split(": ", 2)[2] for line in lines[:-1]] == [
        "differs from t/a only in its labels",
        "the same claim as t/a",
    ]


@pytest.mark.parametrize("wrong", [None, "[fs]", "\n  - fs\n  - net"])
def test_fix_rewrites_only_the_features(harness, write, wrong):
    path = write("t/a.js", text(features=wrong))
    assert harness("lint", "--fix", path).returncode == 0
    assert path.read_text() == text()


def test_fix_leaves_a_plain_file_alone(harness, write):
    path = write("t/a.js", b"\xef\xbb\xbf" + PROGRAM.replace("\n", "\r\n").encode())
    before = path.read_bytes()
    assert harness("lint", "--fix", path).returncode == 1
    assert path.read_bytes() == before


def test_comments_use_no_feature():
    assert features.used("/* setTimeout */ setImmediate(f); // Promise") == ["immediate"]
