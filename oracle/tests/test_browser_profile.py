"""The page's global object. The order of callbacks is tested in reference/ and by the cases."""

import itertools
import json
import random

import pytest


@pytest.fixture
def orders(loop_oracle, write):
    def of(program, name="a.js", *options):
        file = write(name, program)
        done = loop_oracle("orders", file, "--profile", "browser", "--json", *options)
        return json.loads(done.stdout)

    return of


@pytest.mark.parametrize(
    ("program", "printed"),
    [
        ("alert(typeof process + typeof require + typeof setImmediate)", "undefined" * 3),
        ("alert(typeof Buffer + typeof global + typeof module)", "undefined" * 3),
        ("try { missing; } catch (error) { alert(error.name); }", "ReferenceError"),
        ("var a = 1; alert(window.a === this.a && self === globalThis)", "true"),
        ("var name = 1; const o = { f() { alert(typeof this.name); } }; setTimeout(o.f)", "string"),
        (
            "var length = 4, Point = 1; let open = 2; class Node {} alert(length + Point + open)",
            "7",
        ),
        ("function stop() { alert('mine'); } function online() { stop(); } online()", "mine"),
        ("setTimeout(console.log('at once'), 5)", "at once"),
        ("console.log('%s', 'a', [1, { b: 2 }])", "a [ 1, { b: 2 } ]"),
        ("onmessage = ({ data }) => alert(data.a); postMessage({ a: 1 }, '*')", "1"),
        ("onerror = (...args) => alert(args[4]); throw 'boom'", "boom"),
        ("onerror = () => { alert('once'); throw 2; }; setTimeout(() => { throw 1; })", "once"),
        ("new Promise(requestAnimationFrame).then(() => alert('frame'))", "frame"),
        ("setTimeout('alert(1 + 1)')", "2"),
        ("alert(structuredClone([Uint8Array.of(7)])[0][0])", "7"),
        ("console.group('a'); console.error('b')", "a"),
        ("alert(`${'IntersectionObserver' in window} ${'NoSuchThing' in window}`)", "true false"),
        ("try { NoSuchThing; } catch (error) { alert(error.name); }", "ReferenceError"),
        ("(async () => { for await (const x of [1]) alert(x); })()", "1"),
        ("alert(new URL('b?c=1', 'https://a.example/').searchParams.get('c'))", "1"),
        ("onload = () => alert(document.readyState)", "complete"),
        ("await 0; alert(document.readyState)", "interactive"),
        ("class A extends EventTarget { n = 1 } const a = new A(); a.m = 2; alert(a.n + a.m)", "3"),
        ("onclick = () => alert(event.type); document.body.click()", "click"),
        ("requestAnimationFrame((a) => alert(a >= 0))", "true"),
        ("requestIdleCallback((it) => alert(it.timeRemaining() <= 50 && !it.didTimeout))", "true"),
        ("const a = AbortSignal.any([AbortSignal.abort(1)]); alert(a.reason)", "1"),
        ("Promise.reject(1); alert('no listener could hear it')", "no listener could hear it"),
    ],
)
def test_prints(orders, program, printed):
    answer = orders(program)
    assert answer["verdict"] == "guaranteed", answer
    assert [(each["stdout"], each["exit_code"]) for each in answer["orders"]] == [
        (f"{printed}\n", 0)
    ]


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("try { location.href; } catch {}", "location"),
        ("alert(typeof IntersectionObserver)", "IntersectionObserver"),
        ("alert(Object.keys(window).length)", "listing the window"),
        ("addEventListener('pageshow', alert)", "pageshow"),
        ("addEventListener('lo' + 'ad', alert)", "watch the page load"),
        ("postMessage(document.body)", "cloning"),
        ("try { new URL('') } catch (error) { alert(error.message) }", "error text"),
        ("fetch('/')", "--files assumed"),
        ("import('./a.js')", "import()"),
        ("onunhandledrejection = () => {}; Promise.reject(1); alert(1)", "alert"),
        ("requestIdleCallback((it) => alert(it.timeRemaining() > 5))", "idle period"),
        ("onerror = (text) => alert(text.includes('boom')); throw 'boom'", "description"),
        ("alert(setTimeout(() => {}))", "the number of a timer"),
        ("requestAnimationFrame(alert)", "the time of a frame"),
        ("import 'node:fs'", "importing"),
    ],
)
def test_is_undecided(orders, program, cause):
    answer = orders(program)
    assert answer["verdict"] == "undecided", answer
    assert cause in answer["cause"]["message"]


def test_an_error_that_nobody_hears_is_named_though_the_page_goes_on(orders):
    (order,) = orders("setTimeout(alert, 0, 'later'); process.nextTick(alert)")["orders"]
    assert (order["stdout"], order["exit_code"]) == ("later\n", 0)
    assert order["error"].startswith("ReferenceError")


def test_a_module_reports_its_error_after_the_microtasks_that_it_queued(orders, write):
    write("b.mjs", "export const b = 'b'")
    program = """import { b } from './b.mjs'; addEventListener('error', () => alert('error'));
        await 0; queueMicrotask(() => alert(b)); throw 1"""
    assert [each["stdout"] for each in orders(program, "a.mjs")["orders"]] == ["b\nerror\n"]


def outcomes(answer):
    assert answer["verdict"] != "undecided", answer
    return {(each["stdout"], each["exit_code"]) for each in answer["orders"]}


@pytest.mark.parametrize(
    "loop",
    [
        "(function again() { Promise.resolve().then(again); })()",
        "queueMicrotask(function again() { queueMicrotask(again); })",
        "(async () => { for (;;) await null; })()",
        "let n = 0; (async () => { for (;;) { await null; n = (n + 1) % 7; } })()",
    ],
)
def test_endless_microtasks_never_let_the_timer_run(orders, loop):
    answer = orders(f"setTimeout(() => alert('timer')); {loop}; alert('script')")
    assert (answer["verdict"], outcomes(answer)) == ("guaranteed", {("script\n", None)})


def test_a_long_chain_of_microtasks_is_not_taken_for_an_endless_one(orders):
    program = "setTimeout(alert, 0, 'timer'); (async () => { for (let i = 5000; i--; ) await 0 })()"
    assert outcomes(orders(program)) == {("timer\n", 0)}


def test_endless_microtasks_that_print_are_undecided(orders):
    program = "(async () => { for (;;) console.log(await 0); })()"
    assert orders(program, "a.js", "--time-limit", "0.2")["verdict"] == "undecided"


def test_a_response_and_its_body_come_in_any_later_tasks(orders):
    program = """setTimeout(() => alert('timer'), 1000);
        fetch('https://a.example/').then((response) => (alert(response.ok), response.json()))
          .then((data) => alert('body'));
        queueMicrotask(() => alert('microtask'));"""
    rest = ("timer true body", "true timer body", "true body timer")
    assert outcomes(orders(program, "a.js", "--files", "assumed")) == {
        ("microtask\n" + each.replace(" ", "\n") + "\n", 0) for each in rest
    }


def test_an_abort_rejects_a_fetch(orders):
    program = """const controller = new AbortController();
        fetch('/a', controller).then(() => alert('response'), (error) => alert(error.name));
        controller.abort();"""
    assert outcomes(orders(program, "a.js", "--files", "assumed")) == {("AbortError\n", 0)}


@pytest.mark.parametrize(
    "use",
    ["alert(await it.text())", "console.log(await it.json())", "if ((await it.json()).a) alert(1)"],
)
def test_the_body_of_a_response_is_unknowable(orders, use):
    answer = orders(f"const it = await fetch('/a'); {use}", "a.mjs", "--files", "assumed")
    assert "the body of a response" in answer["cause"]["message"]


@pytest.mark.parametrize(
    ("program", "seen"),
    [
        (
            """addEventListener('message', () => alert('bubble'));
            addEventListener('message', (it) => it.stopPropagation(alert('capture')), true);
            postMessage(1, '*');""",
            ["capture\n", "bubble\ncapture\n"],
        ),
        (
            """const [a, b] = [document.createElement('a'), document.createElement('b')];
            a.append(b);
            new MutationObserver(() => alert('observer')).observe(a, { attributes: true });
            b.remove(); queueMicrotask(() => alert('microtask')); a.id = 'a';""",
            ["observer\nmicrotask\n", "microtask\nobserver\n"],
        ),
    ],
)
def test_the_order_of_each_browser_is_legal(orders, program, seen):
    assert outcomes(orders(program)) == {(each, 0) for each in seen}


def a_program(rng):
    labels = itertools.count()

    def statements(depth):
        return "".join(statement(depth) for _ in range(3 if depth == 0 else rng.randrange(2)))

    def statement(depth):
        body = f"alert({next(labels)}); {statements(depth + 1) if depth < 1 else ''}"
        return rng.choice(
            [
                f"setTimeout(() => {{ {body} }}, {rng.randrange(6)});",
                f"twice(() => {{ {body} }}, {rng.randrange(1, 4)});" if depth == 0 else body,
                f"requestAnimationFrame(() => {{ {body} }});",
                f"tasks.push(() => {{ {body} }}); postMessage(0, '*');",
            ]
        )

    return f"""const tasks = []; onmessage = () => tasks.shift()();
        function twice(f, ms, left = 2) {{
          const id = setInterval(() => --left ? f() : clearInterval(id), ms);
        }}
        {statements(0)}"""


def test_the_symbolic_clock_agrees_with_choosing_each_millisecond(loop_oracle, write):
    files = [write(f"{seed}.js", a_program(random.Random(seed))) for seed in range(40)]

    def delays(*options):
        options += ("--profile", "browser", "--tolerance", "2", "--json")
        answers = map(json.loads, loop_oracle("orders", *files, *options).stdout.splitlines())
        return [{each["stdout"]: each["delay_ms"] for each in one["orders"]} for one in answers]

    exact = delays()
    assert exact == delays("--stepped")
    assert sum(max(each.values()) > 0 for each in exact) >= 5
