"""The clock, and values that no model can know."""

import pytest

BUSY = "const busy = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };"
RACE = "setTimeout(say('t'), 1); setImmediate(say('i'));"
ELAPSED = "const start = Date.now(); setTimeout(() => log(Date.now() - start), 100);"


@pytest.mark.parametrize(
    ("wait", "verdict"),
    [
        ("block(1);", "guaranteed"),
        ("busy(1);", "race"),  # The wall clock may tick at once.
        ("busy(2);", "guaranteed"),
        ("{ const t = performance.now(); while (performance.now() - t < 5); }", "guaranteed"),
        ("{ const t = new Date(); while (new Date() - t < 3000); }", "guaranteed"),
    ],
)
def test_a_wait_makes_a_timer_overdue(ask, wait, verdict):
    assert ask("orders", BUSY + RACE + wait)["verdict"] == verdict


def test_a_registry_does_not_hide_a_busy_wait(ask):
    source = f"{BUSY} const registry = new FinalizationRegistry(log); busy(5);"
    assert ask("orders", source)["verdict"] == "guaranteed"


def test_a_busy_wait_counts_from_its_own_first_reading(ask):
    source = f"const start = Date.now(); {RACE} while (Date.now() - start < 50);"
    assert ask("orders", source)["verdict"] == "dependable"
    assert ask("check", source, output="i\nt\n")["legal"] is True


def test_a_long_computation_takes_any_time(ask):
    source = "setTimeout(say('t'), 500); setImmediate(say('i'));"
    source += "for (let i = 0, text; i < 2e6; i++) text = typeof log;"
    assert [order["delay_ms"] for order in ask("orders", source)["orders"]] == [0, 0]


def test_a_printed_duration_takes_every_value_that_the_delay_allows(ask):
    orders = ask("orders", ELAPSED, "--tolerance", 0)["orders"]
    assert [order["stdout"] for order in orders] == ["99\n", "100\n", "101\n"]
    assert ask("check", ELAPSED, output="140\n")["legal"] is True


def test_masking_leaves_one_order(ask):
    answer = ask("orders", "log(7);" + ELAPSED, "--mask-times")
    assert [order["stdout"] for order in answer["orders"]] == ["7\n\ufffc\n"]


@pytest.mark.parametrize(
    ("test", "verdict"), [(">= 99", "guaranteed"), (">= 100", "race"), ("< 160", "dependable")]
)
def test_a_duration_against_a_threshold(ask, test, verdict):
    assert ask("orders", ELAPSED.replace("- start", f"- start {test}"))["verdict"] == verdict


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("log(Math.random());", "Math.random"),
        ("log(String(Math.random()).slice(2, 3) < 'a');", "Math.random"),
        ("log(Date.now());", "the date"),
        ("log(process.pid);", "process.pid"),
        ("log({ ...{ get a() { delete this.b; }, b: 1 } });", "loses a member"),
        ("log(process.argv[0].includes('local'));", "the path of node"),
        ("log(new Error('x').stack.length);", "a stack trace"),
        ("try { null.x; } catch (e) { log(e.message); }", "error text"),
        ("try { JSON.parse('{'); } catch (e) { log(`${e}`); }", "error text"),
        ("let n = 0; try { (function f() { n++; f(); })(); } catch { log(n); }", "depth"),
        ("let n = 0; for (const e = Date.now() + 3; Date.now() < e; ) n++; log(n);", "busy-wait"),
        ("const down = (n) => n && down(n - 1) + 1; log(down(12000));", "depth"),
    ],
)
def test_what_cannot_be_known_is_undecided(ask, source, cause):
    answer = ask("orders", source, "--time-limit", 60, "--tolerance", 1)
    assert (answer["verdict"], answer["status"]) == ("undecided", 3)
    assert cause in answer["cause"]["message"]


def test_the_cause_has_its_line(ask):
    assert ask("orders", "\nsetTimeout(() => {\n  fs.watch('.');\n});")["cause"]["line"] == 3


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("log(typeof process.pid, Date.now() > 0);", "number true\n"),
        ("const id = `${Math.random()}`; log(id.length > 0);", "true\n"),
        ("log(process.argv.includes('-v'), process.argv.slice(2));", "false []\n"),
        ("try { null.x; } catch (e) { log(e.name); }", "TypeError\n"),
        ("const down = (n) => n && down(n - 1) + 1; log(down(4000));", "4000\n"),
        ("try { missing; } catch (e) { log(e.message); }", "missing is not defined\n"),
        ("log(new Error('own').message, { stack: 1 }.stack);", "own 1\n"),
        (
            "try { (function f() { f(); })(); } catch (e) { log(`${e}`); }",
            "RangeError: Maximum call stack size exceeded\n",
        ),
    ],
)
def test_what_does_not_depend_on_it_is_decided(ask, source, output):
    answer = ask("orders", source)
    assert (answer["verdict"], answer["orders"][0]["stdout"]) == ("guaranteed", output)
