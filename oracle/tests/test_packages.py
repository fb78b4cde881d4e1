"""Packages, URLs and the rest of what Node's loaders stand on, against the Node on PATH."""

import json
import random
import subprocess

import pytest

PACKAGES = {
    "node_modules/dual/package.json": json.dumps(
        {
            "name": "dual",
            "exports": {
                ".": {"import": "./a.mjs", "require": "./a.cjs"},
                "./parts/*": "./lib/*.js",
            },
            "imports": {"#inner": {"node": "./lib/x.js"}},
        }
    ),
    "node_modules/dual/a.mjs": "import x from '#inner'; export default 'import ' + x;",
    "node_modules/dual/a.cjs": "module.exports = 'require ' + require('#inner');",
    "node_modules/dual/lib/x.js": "module.exports = 'x';",
    "node_modules/@a/old/package.json": '\ufeff{"main": "lib/start"}\r\n',
    "node_modules/@a/old/lib/start.js": """
        try { require('absent'); } catch (error) { exports.code = error.code; }
        Object.defineProperty(exports, 'got', { enumerable: true, value: 1 });
        __exportStar(require('./more'), exports);
        function __exportStar(from, to) { Object.assign(to, from); }""",
    "node_modules/@a/old/lib/more.js": "exports.more = 2;",
    "node_modules/bare/index.js": "export const kind = 'detected';",
    "store/linked/index.js": "module.exports = require('beside') + __dirname.slice(-12);",
    "store/node_modules/beside.js": "module.exports = 'beside';",
}
USES = {
    "main.js": """
        console.log(require('dual'), require('dual/parts/x'), require('@a/old'));
        console.log(require('linked'), require('bare').kind);
        try { require('dual/a.cjs'); } catch (error) { console.log(error.code); }""",
    "main.mjs": """
        import dual from 'dual';
        import * as old from '@a/old';
        import linked from 'linked/index.js';
        import { kind } from 'bare/index.js';
        import process, { argv } from 'node:process';
        console.log(dual, Object.keys(old), old.more, linked, kind, argv === process.argv);
        console.log(import.meta.resolve('dual').slice(-10));
        await import('absent').catch((error) => console.log(error.code));""",
}


@pytest.fixture
def answer(loop_oracle, write):
    """answer(files, *options) writes the files and gives the orders of the last."""

    def run(files, *options):
        entry = [write(name, text) for name, text in files.items()][-1]
        return json.loads(loop_oracle("orders", "--json", entry, *options).stdout)

    return run


def assert_like_node(found):
    real = subprocess.run(["node", found["file"]], capture_output=True, text=True, check=True)
    assert found["verdict"] == "guaranteed", found
    assert found["orders"][0]["stdout"].splitlines() == real.stdout.splitlines()
    assert found["orders"][0]["exit_code"] == 0


@pytest.mark.parametrize("name", USES)
def test_packages_resolve_as_on_node(answer, tmp_path, name):
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules/linked").symlink_to("../store/linked")
    assert_like_node(answer({**PACKAGES, name: USES[name]}))


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({"a.js": "require('left-pad');"}, [], "the package left-pad is not installed"),
        ({"a.mjs": "import '@a/b/c';"}, [], "the package @a/b is not installed"),
        ({"a.js": "import('left-pad');"}, [], "the package left-pad"),
        ({"a.js": "try { require('left-pad'); } catch {}"}, ["--files", "none"], "left-pad"),
        ({"a.js": "try { require('./b'); } catch {}"}, ["--files", "assumed"], "the file ./b"),
        ({"fast.node": "", "a.js": "require('./fast');"}, [], "fast.node"),
        ({"a.ts": "let a: number;"}, [], "TypeScript"),
        ({"b.ts": "let a: number;", "a.mjs": "import './b.ts';"}, [], "TypeScript"),
        ({"package.json": '{"type": ', "a.js": ""}, [], "package.json"),
        ({"package.json": "[]", "a.js": ""}, [], "package.json"),
        ({"package.json": "5", "a.js": ""}, [], "package.json"),
        ({"package.json": '{"name": "\\ud800"}', "a.js": ""}, [], "package.json"),
        ({"package.json": '{"name": 1, "name": "a"}', "a.js": ""}, [], "package.json"),
        ({"package.json": '{"type": "module", "type": "none"}', "a.js": ""}, [], "package.json"),
        ({"a.js": "\ufeff#!/usr/bin/env node\n"}, [], "a byte order mark before #!"),
        ({"a.js": "require('vm').runInNewContext('1');"}, [], "vm.runInNewContext"),
        ({"a.mjs": "import { stdin } from 'process'; stdin.resume();"}, [], "standard input"),
    ],
)
def test_what_cannot_be_loaded_is_named(answer, files, options, cause):
    found = answer(files, *options)
    assert found["verdict"] == "undecided"
    assert cause in found["cause"]["message"]


def test_a_package_json_in_latin_1_is_not_taken_for_valid(answer, tmp_path):
    (tmp_path / "package.json").write_bytes('{"author": "Zoë"}'.encode("latin-1"))
    assert "malformed" in answer({"a.js": ""})["cause"]["message"]


@pytest.mark.parametrize("given", ["link.js", "./a.js", "../in/a.js", "../out/a.js", ".//a.js"])
def test_the_path_in_argv_is_not_followed_through_links(loop_oracle, write, tmp_path, given):
    folder = write("in/a.js", "console.log(process.argv[1], __filename);").parent
    (folder / "link.js").symlink_to("a.js")
    (tmp_path / "out").symlink_to("in")
    real = subprocess.run(["node", given], capture_output=True, text=True, check=True, cwd=folder)
    found = json.loads(loop_oracle("orders", "--json", given, cwd=folder).stdout)
    assert [order["stdout"] for order in found["orders"]] == [real.stdout]


def test_without_files_a_local_module_is_missing(answer):
    files = {"b.js": "", "a.js": "try { require('./b'); } catch (e) { console.log(e.code); }"}
    assert answer(files, "--files", "none")["orders"][0]["stdout"] == "MODULE_NOT_FOUND\n"


def test_the_clock_runs_while_a_package_loads(answer):
    timing = "const start = Date.now(); exports.quick = Date.now() - start < 5;"
    files = {"node_modules/timing.js": timing, "a.js": "console.log(require('timing').quick);"}
    assert [order["stdout"] for order in answer(files)["orders"]] == ["true\n", "false\n"]


def test_the_timing_of_calls_in_lodash_costs_no_search(answer):
    timing = """
        const { now } = Date;
        exports.hot = 0;
        for (let i = 0, last = 0; i < 50; i++) exports.hot += -last + (last = now()) < 16;"""
    main = "console.log(require('lodash').hot > 800);"
    assert_like_node(answer({"node_modules/lodash/index.js": timing, "a.js": main}))


def test_only_async_functions_of_a_large_package_are_parsed(answer):
    padding = "exports.a = function (b) { return [b, { c: b + 1 }]; }; // for await\n" * 20_000
    counter = "exports.Count = class { #n = 1; async *all() { yield this.#n; } };"
    main = "new (require('large').Count)().all().next().then(console.log);"
    files = {"node_modules/large.js": padding + counter, "a.js": main}
    assert_like_node(answer(files, "--time-limit", 3))


def url_program():
    """Most of these URLs take the short cut past the parser, or only just miss it."""
    pick = random.Random(1)
    starts = ["file://", "file://", "http://localhost:3000", "http://127.0.0.1:80", "node:fs"]
    starts += [".", ".", "..", "../..", "", "HTTP://ü:p@Bücher.de", "x:/.", "ws://[::1]"]
    parts = ["a", "b.js", "@c", ".d", "a", "b.js", "...", "", ".", "..", "e f", "?g", "#h", "~"]

    def text():
        return "/".join([pick.choice(starts), *pick.choices(parts, k=pick.randrange(4))])

    pairs = [[text(), pick.choice([None, text(), "file:///p/q/r.js"])] for _ in range(400)]
    return f"""
        const {{ pathToFileURL, domainToASCII, format }} = require('url');
        const keys = 'protocol host hostname port username password pathname search hash'
          .split(' ');
        const show = (url) => console.log(url.href, url.origin, keys.map((key) => url[key]).join());
        {json.dumps(pairs)}.forEach(([input, base], i) => {{
          console.log(require('path').resolve(`/${{base}}`, input));
          console.log(pathToFileURL('/' + input).href);
          if (!URL.canParse(input, base ?? undefined)) return console.log('invalid');
          const url = new URL(input, base ?? undefined);
          show(url);
          if (url.protocol === 'http:' || i % 9 > 6) url[keys[i % 9]] = ['', '81', 'ws'][i % 4 % 3];
          show(url);
        }});
        console.log(domainToASCII('español.com'));
        console.log(format(new URL('http://ü.de/#a'), {{ unicode: 1 }}));
    """


LIBRARY = {
    "url": url_program(),
    "vm": """
        const vm = require('vm');
        console.log(vm.runInThisContext('var z = 2; z'), z);
        console.log(vm.compileFunction('return a', ['a'])(3));
        try { new vm.Script('let let'); } catch (error) { console.log(error.name); }""",
    "blob": """
        const blob = new Blob(['ab', new Uint8Array([99]), new Blob(['d', ''])]);
        let turn = 0;
        (function count() { if (++turn < 40) queueMicrotask(count); })();
        blob.text().then((text) => console.log(text, turn));
        blob.slice(2, 4).arrayBuffer().then((bytes) => console.log(bytes, turn));
        (async () => {
          const texts = blob.stream().pipeThrough(new TextDecoderStream());
          for await (const text of texts) console.log(text);
        })();""",
    "readline": """
        const input = require('stream').Readable.from(['a\\r', '\\nb']);
        require('readline').createInterface({ input, crlfDelay: Infinity }).on('line', console.log);
        console.log(require('tty').isatty(1), process.argv.includes('--colour'));""",
    "assert": "try { require('assert')(0); } catch (error) { console.log(error.code); }",
    "channel": """
        const channel = require('diagnostics_channel').tracingChannel('a');
        channel.subscribe({ start: () => console.log('in'), asyncEnd: () => console.log('out') });
        channel.tracePromise(async () => console.log('work'));""",
}


@pytest.mark.parametrize("name", LIBRARY)
def test_library_gives_what_node_does(answer, name):
    assert_like_node(answer({"main.js": LIBRARY[name]}, "--time-limit", 20))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("require('node:test')('a', async () => {});", "✔ a (\ufffcms)\n"),
        ("console.time('a'); setTimeout(console.timeEnd, 5, 'a');", "a: \ufffcms\n"),
    ],
)
def test_durations_are_masked(answer, text, start):
    assert answer({"main.js": text})["verdict"] == "undecided"
    found = answer({"main.js": text}, "--mask-times")
    assert found["verdict"] == "guaranteed"
    assert found["orders"][0]["stdout"].startswith(start)


@pytest.mark.parametrize("profile", ["node18", "node22", "node24"])
def test_a_test_belongs_to_the_suite_that_makes_it(answer, profile):
    text = """
        const { describe, it, afterEach } = require('node:test');
        describe('a', () => { afterEach(() => console.log('after')); it('b', () => {}); });"""
    (order,) = answer({"main.js": text}, "--mask-times", "--profile", profile)["orders"]
    assert "after\n" in order["stdout"]
    assert " pass 1\n" in order["stdout"]
