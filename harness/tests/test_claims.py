import shutil

import pytest

from loop_harness import layout
from loop_harness.errors import UserError
from loop_harness.suite import claims

TICK_FIRST = "ticks/before-earlier-promise"
RACE = "phases/timeout-races-with-immediate"


@pytest.fixture
def claim(write, tmp_path):
    """claim(evidence...) loads one claim, beside copies of a few of the suite's cases."""
    for name in (
        TICK_FIRST,
        RACE,
        "timers/tick-between-timers",
        "timers/shorter-set-later-overtakes",
        "microtasks/queue-microtask-in-order",
    ):
        shutil.copy(layout.CASES / f"{name}.js", write(f"{name}.js", ""))

    def load(*evidence):
        head = "articles: {a: Title}\nclaims:\n  - says: So.\n    in: [a]\n    cases:\n"
        return claims.load(write("claims.yaml", head + "".join(f"      - {e}\n" for e in evidence)))

    return load


def verdict(listed, profile="node24"):
    return claims.judge(listed, profile)[0]


def test_a_verdict_depends_on_the_profile(claim):
    listed = claim("timers/tick-between-timers")
    assert verdict(listed).truth == "true"
    assert str(verdict(listed, "node10").counterexamples[0].outcome) == "[timer, timer, tick, tick]"
    assert verdict(listed, "browser").truth == "not applicable"


def test_a_missing_function_is_no_counterexample(claim):
    assert verdict(claim("microtasks/queue-microtask-in-order"), "node10").truth == "not applicable"


def test_the_conditions_are_those_of_the_cases_that_hold(claim):
    found = verdict(
        claim(
            f"{{case: {TICK_FIRST}, when: here}}",
            f"{{case: {TICK_FIRST}, predicts: forbid, when: there}}",
        )
    )
    assert (found.truth, found.conditions) == ("only when", ("here",))


def test_one_order_of_a_race_is_possible_but_not_certain(claim):
    certain = verdict(claim(f"{{case: {RACE}, predicts: [immediate, timer]}}"))
    assert (certain.truth, certain.counterexamples[0].delay_ms) == ("false", 1)
    assert verdict(claim(f"{{case: {RACE}, allows: [immediate, timer]}}")).truth == "true"
    assert verdict(claim(f"{{case: {RACE}, allows: [timer]}}")).truth == "false"


def test_an_order_that_a_stall_can_break_is_conditional(claim):
    found = verdict(claim("timers/shorter-set-later-overtakes"))
    assert (found.truth, found.conditions) == ("only when", ("nothing stalls for 995 ms",))


@pytest.mark.parametrize(
    ("evidence", "message"),
    [
        ("ticks/absent", "no case is named 'ticks/absent'"),
        (RACE, "list the lines that the claim predicts"),
        (f"{{case: {RACE}, verdict: true}}", "unknown key 'verdict'"),
        ("{when: now}", "case is missing"),
    ],
)
def test_a_mistake_names_its_line(claim, evidence, message):
    with pytest.raises(UserError, match=f"claims.yaml:6: {message}"):
        claim(evidence)


def test_the_report_is_current_and_decided(harness):
    run = harness("claims", "--output", "-")
    assert run.returncode == 0
    assert run.stdout == (layout.ROOT / "reports/claims.md").read_text(), "run: loop-harness claims"
