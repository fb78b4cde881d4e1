"""Modules and the source rewrite, against the Node on PATH and others that are installed."""

import json
import random
import shutil
import subprocess

import async_programs
import module_programs
import pytest


def node(*arguments):
    return subprocess.run(["node", *map(str, arguments)], capture_output=True, text=True)


@pytest.fixture(scope="module")
def profile():
    return node("-p", "`${process.versions.node}+uv${process.versions.uv}`").stdout.strip()


@pytest.fixture
def orders(loop_oracle, write):
    """orders(files, *options) writes the files and answers for the last of them."""

    def run(files, *options):
        files = {"main.js": files} if isinstance(files, str) else files
        entry = [write(name, text) for name, text in files.items()][-1]
        answer = json.loads(loop_oracle("orders", "--json", entry, *options).stdout)
        return {**answer, "file": entry}

    return run


def only_outcome(answer):
    assert answer.get("verdict") == "guaranteed", answer
    return answer["orders"][0]["stdout"], answer["orders"][0]["exit_code"]


def real_outcome(answer):
    real = node(answer["file"])
    return real.stdout, real.returncode


def test_generated_async_programs_take_the_turns_of_v8(orders, profile):
    programs, script = async_programs.batch(range(200))
    answer = orders(script, "--profile", profile, "--time-limit", 60)
    ours, real = (outcome(answer)[0].splitlines() for outcome in (only_outcome, real_outcome))
    assert dict(zip(programs, ours, strict=True)) == dict(zip(programs, real, strict=True))


@pytest.mark.parametrize("name", ["node", "node12", "node18", "node20", "node22", "node26"])
def test_generated_module_graphs_load_as_on_node(loop_oracle, write, profile, name):
    if not shutil.which(name):
        pytest.skip(f"./dev runtimes {name} installs it")
    for seed in range(12 if name == "node" else 4):
        files = module_programs.graph(seed, awaits=name != "node12")
        entry = [write(f"{seed}/{file}", text) for file, text in files.items()][-1]
        real = subprocess.run([name, entry], capture_output=True, text=True)
        options = ["--exit-code", real.returncode, "--profile", profile if name == "node" else name]
        result = loop_oracle("check", entry, "--stdout", "-", *options, input=real.stdout)
        assert result.stdout.startswith("legal"), result.stdout


def test_on_node18_an_entry_that_imports_commonjs_may_run_outside_poll(orders):
    race = "setTimeout(() => console.log('timer')); setImmediate(() => console.log('immediate'));"
    for imported, count in [("a.mjs", 1), ("a.cjs", 2)]:
        files = {imported: "", "main.mjs": f"import './{imported}'; {race}"}
        assert len(orders(files, "--profile", "node18")["orders"]) == count


def test_on_node18_an_import_of_commonjs_always_ends(orders):
    files = {"a.cjs": "", "b.mjs": "import './a.cjs'; import './c.mjs';", "c.mjs": ""}
    main = "import('./b.mjs').then(() => console.log('loaded'));"
    assert only_outcome(orders({**files, "main.js": main}, "--profile", "node18"))[0] == "loaded\n"


def test_the_reads_of_a_wide_entry_graph_do_not_multiply(orders):
    files = {f"{i}.mjs": "" for i in range(30)}
    files["main.mjs"] = "".join(f"import './{name}';" for name in files)
    assert only_outcome(orders(files, "--profile", "node20")) == ("", 0)


@pytest.mark.parametrize("profile", ["node12", "node18", "node24", "node26"])
@pytest.mark.parametrize(
    ("name", "kind", "output"),
    [("a.js", "module", "undefined\n"), ("a.mjs", "commonjs", "function\n")],
)
def test_the_kind_of_the_entry_can_be_given(orders, profile, name, kind, output):
    answer = orders({name: "console.log(typeof require);"}, "--module", kind, "--profile", profile)
    assert only_outcome(answer) == (output, 0)
    assert answer["module"] == kind


@pytest.mark.parametrize("name", ["a.js", "a.mjs"])
def test_a_syntax_error_of_the_entry_is_bad_input(orders, name):
    answer = orders({name: "\ufeff#!/usr/bin/env node\r\nimport 'fs';\r\nlet let;\r\n"})
    assert "error" in answer
    assert answer["line"] == 3


LIKE_NODE = {
    "require": {
        "data.json": '\ufeff{"a": 1}',
        "lib/index.js": "#!/usr/bin/env node\r\nexports.main = require.main === module;\r\n",
        "bad.js": "let let;",
        "main.js": """
            console.log(require('./data').a, require('./lib').main, require.main === module);
            console.log(module.id, this === exports, require('./lib') === require('./lib/'));
            const first = require('./lib');
            delete require.cache[require.resolve('./lib')];
            console.log(first === require('./lib'));
            for (const name of ['./none', './bad']) {
              try { require(name); } catch (error) { console.log(error.name, error.code); }
            }
            return;""",
    },
    "package type": {
        "package.json": '{"type": "module"}',
        "plain/package.json": "{}",
        "plain/a.js": "exports.a = typeof require;",
        "main.js": "import { a } from './plain/a.js'; console.log(a, typeof require, this);",
    },
    "imports": {
        "ü #/a.mjs": "export default 1; export const b = 2; export { sep } from 'node:path';",
        "c.cjs": "const x = 3; module.exports = { x };",
        "d.json": "[4]",
        "main.mjs": """\ufeff#!/usr/bin/env node
            import one, * as a from './ü %23/a.mjs';
            import path, * as all from 'path';
            import { EventEmitter, once } from 'events'
            import { x } from './c.cjs';
            import d from './d.json' with { type: 'json' };
            import { createRequire } from 'module';
            import { fileURLToPath } from 'url';
            const require = createRequire(import.meta.url);
            console.log(one, Object.keys(a), all.default === path, all.sep, typeof once, x, d);
            console.log(new EventEmitter().emit('x'), require('./c.cjs').x);
            console.log(fileURLToPath(import.meta.url) === import.meta.filename);
            console.log((await import('./ü %23/a.mjs?again')).b, (await import('./c.cjs')).x);
            """,
    },
    "missing export": {"a.mjs": "console.log('a');", "main.mjs": "import { b } from './a.mjs';"},
    "missing file": {"main.mjs": "import './none.mjs'; console.log('main');"},
    "broken import": {"a.mjs": "let let;", "main.mjs": "import './a.mjs'; console.log('main');"},
    "wrapper's names": {"main.js": "const module = 1; console.log(module, typeof require);"},
    "required module": {
        "a.mjs": "export default 1; export const b = 2;",
        "main.js": "const a = require('./a.mjs'); console.log(a.default, a.b, a.__esModule);",
    },
    "comments": """
        // for await, async function* f() {}, $loopOracle, import.meta, require('absent'), eval
        console.log(`for await (1e9)`);""",
    "eval": "eval('(async () => { for await (const a of [1]) console.log(a); })()');",
    "generator shapes": """
        class A { name() { return 'a'; } }
        class B extends A {
          async *[Symbol.asyncIterator](x = 1) {
            yield super.name() + arguments.length + x
            await 0
            for (const y of await [2]) yield y
            for await (const [z] of await [[3]]) yield z
            return await 4, 5
          }
        }
        async function* f(a, b) { 'use strict' }
        console.log(f, f.length, f()[Symbol.toStringTag], f() instanceof f);
        (async () => {
          const seen = {};
          a: for /* c */ await (seen.last of new B) { console.log(seen.last); continue a }
          if (seen) for await (var v of [6]) console.log(v); else console.log('no');
          for await (const v of [7]) { var call = () => v }
          console.log(call(), await f().return(8), eval('1 + 1'), Function('a', 'return a')(9));
        })();""",
    "counting": """
        let sum = 0, count = 5, down = 1e7, i = 0, half = 0.5;
        for (let i = 0; i < 3e7; i++) { sum += i; count += 3; }
        console.log(sum, count);
        for (sum = 7, i = 1e9; i > 9e8; ) { i -= 3; sum = sum - i; Math.sqrt(i); }
        console.log(sum, i);
        while (down-- > 0);
        do count++; while (count !== 1e8 + 1);
        for (i = 0; i <= 1e4; i++) half += half / 1e6;
        console.log(down, count, half, i);""",
}


@pytest.mark.parametrize("name", LIKE_NODE)
def test_outcome_is_that_of_node(orders, profile, name):
    answer = orders(LIKE_NODE[name], "--profile", profile, "--time-limit", 20)
    assert only_outcome(answer) == real_outcome(answer)


def counting_loop(seed):
    """A loop of a few million turns whose sum crosses a power of two, mostly past 2^53."""
    pick = random.Random(seed)
    first, step = pick.randrange(10 ** pick.randint(1, 12)), pick.choice([1, 1, 2, 3, 8, 1001])
    total = pick.choice([0, 2**53 - pick.randrange(1, 10**12)])
    last = first + step * pick.randrange(1_100_000, 2_000_000)
    amount = pick.choice(["i", "i", str(pick.randrange(1, 10**11))])
    head = pick.choice(
        [f"i = {first}; i < {last}; i += {step}", f"i = {last}; i >= {first}; i -= {step}"]
    )
    return f"{{ let i, sum = {total}; for ({head}) sum += {amount}; console.log(i, sum); }}"


def test_skipped_loops_round_as_real_ones(orders):
    answer = orders("\n".join(map(counting_loop, range(40))), "--time-limit", 60)
    assert only_outcome(answer) == real_outcome(answer)


def test_a_skipped_loop_is_a_long_computation(orders):
    answer = orders("""
        setTimeout(() => console.log('timer'), 500);
        setImmediate(() => console.log('immediate'));
        for (let i = 0; i < 2e9; i++) {}""")
    assert {order["stdout"] for order in answer["orders"]} == {
        "timer\nimmediate\n",
        "immediate\ntimer\n",
    }


@pytest.mark.parametrize(
    ("files", "profile", "cause", "line"),
    [
        ("\nrequire('lodash');", "node24", "the package lodash", 2),
        ({"a.mjs": "import { watch } from 'fs';\nwatch('.');"}, "node24", "fs.watch", 2),
        ("async function* f() {\n}\nconsole.log(`${f}`);", "node24", "the text of a function", 3),
        ({"a.mjs": "import './a.json' assert { type: 'json' };"}, "node20", "assertion", None),
        ("{ using a = null; }", "node24", "the syntax", None),
        ("Function('import(`fs`)')();", "node24", "import()", 1),
    ],
)
def test_what_is_not_modelled_is_undecided(orders, files, profile, cause, line):
    answer = orders(files, "--profile", profile)
    assert answer["verdict"] == "undecided"
    assert cause in answer["cause"]["message"]
    assert answer["cause"]["line"] == line


@pytest.mark.parametrize(
    ("files", "profile", "line"),
    [
        ("\nglobal?.a;", "node12", 2),
        ("class A {\n  b = 1;\n}", "node10", 2),
        ("/[a--b]/v;", "node18", 1),
        ("\nimport 'fs';", "node18", 2),
        ({"a.mjs": "import 'fs';"}, "node10", 1),
        ({"a.mjs": "\n\nawait 1;"}, "node12", 3),
    ],
)
def test_syntax_that_is_too_new_is_an_error(orders, files, profile, line):
    answer = orders(files, "--profile", profile)
    assert f"Node {profile[4:]} cannot parse" in answer["error"]
    assert answer["line"] == line
    assert orders(files)["verdict"] == "guaranteed"


def test_a_module_that_the_profile_lacks_throws(orders):
    text = "try { require('fs/promises'); } catch (error) { console.log(error.code); }"
    assert only_outcome(orders(text, "--profile", "node12")) == ("MODULE_NOT_FOUND\n", 0)


def test_a_full_pool_is_undecided_where_files_may_bypass_it(orders):
    text = "for (let i = 0; i < 5; i++) require('fs').stat('.', () => {});"
    assert "io_uring" in orders(text, "--profile", "20.9.0+uv1.48.0")["cause"]["message"]
    assert orders(text, "--profile", "20.9.0+uv1.49.2")["verdict"] == "guaranteed"


@pytest.mark.parametrize("text", ["1\n});\n(function () {", "1\n}"])
def test_a_stray_brace_is_a_syntax_error(orders, text):
    assert orders(text)["line"] == 2


LISTEN = """for (const event of ['unhandledRejection', 'uncaughtException']) {
  process.on(event, (error) => console.log(event, error));
}
"""


@pytest.mark.parametrize(
    ("imported", "main"),
    [
        ("", "await 0; Promise.reject(1); throw 1;"),
        ("", "Promise.reject(1); await 0; throw 1;"),
        ("", "Promise.reject(1); throw 1;"),
        ("await 0; Promise.reject(1); throw 1;", ""),
        ("await 0;", "Promise.reject(1); throw 1;"),
        ("await 0;", "throw 1; // no line end"),
    ],
)
def test_a_rejection_is_reported_beside_a_throw_of_the_same_value(orders, profile, imported, main):
    files = {"a.mjs": LISTEN + imported, "main.mjs": f"import './a.mjs'; {main}"}
    answer = orders(files, "--profile", profile)
    assert only_outcome(answer) == real_outcome(answer)
