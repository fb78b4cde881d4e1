import pytest

RACE = "setTimeout(say('t'), 0); setImmediate(say('i'));"
FAR_TIMER = "fs.stat(__filename, say('s')); setTimeout(say('t'), 100);"
NESTED = """setTimeout(() => {
  log('a');
  setTimeout(() => { log('b'); setTimeout(say('c'), 10); }, 10);
}, 10);
setTimeout(say('z'), 36);"""


def listed(answer):
    return [(" ".join(order["stdout"].split()), order["delay_ms"]) for order in answer["orders"]]


@pytest.mark.parametrize(
    ("source", "orders"),
    [
        (RACE, [("i t", 0), ("t i", 1)]),
        ("setTimeout(say('a'), 10); setTimeout(say('b'), 5);", [("b a", 0), ("a b", 5)]),
        ("setTimeout(say('a'), 5); setTimeout(say('b'), 10);", [("a b", 0)]),
        ("fs.stat(__filename, say('s')); setImmediate(say('i'));", [("s i", 0), ("i s", 0)]),
        (FAR_TIMER, [("s t", 0), ("t s", 100)]),
        (NESTED, [("a b c z", 0), ("a b z c", 3), ("a z b c", 16)]),
    ],
)
def test_every_order_with_its_least_delay(ask, source, orders):
    answer = ask("orders", source, "--tolerance", "inf")
    assert (listed(answer), answer["complete"], answer["status"]) == (orders, True, 0)


@pytest.mark.parametrize(
    ("tolerance", "verdict", "margin"),
    [(0, "dependable", 100), (99, "dependable", 100), (100, "race", None)],
)
def test_the_tolerance_separates_a_race_from_a_margin(ask, tolerance, verdict, margin):
    answer = ask("orders", FAR_TIMER, "--tolerance", tolerance)
    assert (answer["verdict"], answer["margin_ms"], answer["complete"]) == (verdict, margin, True)


def test_eight_jobs_on_four_workers_have_4_to_the_4_times_4_factorial_orders(ask):
    source = "for (let i = 0; i < 8; i++) fs.stat(__filename, say(i));"
    answer = ask("orders", source, "--time-limit", 300)
    assert (len(answer["orders"]), answer["complete"]) == (4**4 * 24, True)


def test_a_vast_race_is_a_race_with_some_orders(ask):
    answer = ask("orders", "for (let i = 0; i < 40; i++) fs.stat(__filename, say(i));")
    assert (answer["verdict"], answer["complete"], answer["status"]) == ("race", False, 0)
    assert len(answer["orders"]) > 1


@pytest.mark.parametrize(
    "source",
    [
        "(async () => { for (let i = 0; i < 1e6; i++) await null; log('end'); })();",
        "let n = 0; (function hop() { if (++n < 1e5) setImmediate(hop); else log(n); })();",
        "let n = 0; const t = setInterval(() => { log(n); if (++n === 1e4) clearInterval(t); });",
        "for (let i = 0; i < 1e3; i++) setTimeout(say(i), 5);",
        "for (let i = 0; i < 1e3; i++) setTimeout(say(i), i);",
        "let n = 0; (function hop() { log(n); if (++n < 1e3) fs.stat(__filename, hop); })();",
    ],
)
def test_a_long_program_with_one_order_is_guaranteed(ask, source):
    assert ask("orders", source, "--time-limit", 120)["verdict"] == "guaranteed"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("process.exitCode = 3;", 3),
        ("setImmediate(() => process.exit(258)); setImmediate(say('never'));", 2),
        ("setTimeout(() => { throw new Error('x'); });", 1),
        ("Promise.reject(1);", 1),
        ("process.on('uncaughtException', () => { throw 2; }); throw 1;", 7),
    ],
)
def test_the_exit_code_is_part_of_the_outcome(ask, source, code):
    assert [(o["stdout"], o["exit_code"]) for o in ask("orders", source)["orders"]] == [("", code)]


def test_lines_cuts_an_endless_program(ask):
    (order,) = ask("orders", "let n = 0; setInterval(() => log(++n), 9);", "--lines", 2)["orders"]
    assert (order["stdout"], order["exit_code"], order["cut"]) == ("1\n2\n", None, True)


SPIN = "let n = 0, laps = 0; for (const ms of [10, 30, 70]) setTimeout(() => n++, ms);"


def test_a_spin_that_leaves_no_trace_waits_for_the_timers(ask):
    answer = ask("orders", SPIN + "(function f() { n < 3 ? setImmediate(f) : log('out'); })();")
    assert (answer["verdict"], listed(answer)) == ("guaranteed", [("out", 0)])


def test_a_spin_that_counts_its_laps_is_never_called_complete(ask):
    source = SPIN + "(function f() { n < 3 ? setImmediate(f, laps++) : log(laps > 1e5); })();"
    assert ask("orders", source, "--time-limit", 0.5)["complete"] is False


def test_an_interval_that_changes_nothing_waits_for_ever(ask):
    (order,) = ask("orders", "setInterval(() => {}, 1000);")["orders"]
    assert (order["stdout"], order["exit_code"]) == ("", None)


def test_diff_shows_the_orders_that_only_one_profile_has(ask):
    source = "setImmediate(() => { setTimeout(say('late'), 1).unref(); block(5); });"
    answer = ask("diff", source, "--profile", "node18", "--profile", "node24")
    only = [[order["stdout"] for order in side["only"]] for side in answer["profiles"]]
    assert (only, answer["same"], answer["status"]) == ([[""], ["late\n"]], False, 1)
    assert ask("diff", RACE, "--profile", "node18", "--profile", "node24")["status"] == 0


def test_a_job_may_start_where_node_10_has_just_cleared_its_interval(ask):
    source = "const lap = setInterval(() => { clearInterval(lap); fs.stat('.', say('stat')); }, 1);"
    assert listed(ask("orders", source, "--profile", "node10")) == [("stat", 0)]


@pytest.mark.parametrize(
    "again",
    [
        "process.nextTick(spin)",
        "Promise.resolve().then(spin)",
        "process.nextTick(() => queueMicrotask(spin))",
    ],
)
def test_an_endless_drain_is_undecided_but_known_to_starve_the_loop(ask, again):
    source = f"setTimeout(log, 0, 'timer'); (function spin() {{ {again}; }})(); log('main');"
    answer = ask("orders", source)
    assert (answer["verdict"], answer["complete"]) == ("undecided", True)
    assert answer["orders"] == [
        {"stdout": "main\n", "exit_code": None, "delay_ms": 0, "starved": True}
    ]
    assert ask("verify", source)["failing"]["exit_code"] is None


def test_a_long_drain_is_not_taken_for_an_endless_one(ask):
    source = "let n = 0; (function f() { ++n < 40000 ? process.nextTick(f) : log(n); })();"
    answer = ask("orders", source)
    assert (answer["verdict"], answer["orders"][0]["stdout"]) == ("guaranteed", "40000\n")


@pytest.mark.parametrize("queue", ["queueMicrotask", "process.nextTick"])
def test_a_drain_between_timers_counts_only_if_it_does_more_than_print(ask, queue):
    source = "for (let i = 1; i <= N; i++) setTimeout(() => QUEUE(() => WORK), i);"
    source = source.replace("QUEUE", queue)
    quiet = ask("orders", source.replace("N", "10000").replace("WORK", "log(i)"))
    assert quiet["verdict"] == "guaranteed"
    busy = source.replace("N", "2").replace("WORK", "(log(i), setImmediate(log, -i))")
    outputs = {order["stdout"] for order in ask("orders", busy)["orders"]}
    assert outputs == {"1\n-1\n2\n-2\n", "1\n2\n-1\n-2\n"}
