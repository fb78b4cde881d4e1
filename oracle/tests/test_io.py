"""Files, the pool, streams and sockets: against real Node, and at the edges of what is known."""

import json
import os
import shutil
import subprocess
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest
from io_programs import GENERATORS

from loop_harness import layout

NODE = shutil.which("node")
PROGRAMS = Path(__file__).parent / "io"
MASK = "\ufffc"
PRELUDE = """const fs = require('fs'), zlib = require('zlib'), log = console.log, done = () => {};
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
"""


@pytest.fixture
def orders(loop_oracle, write):
    def run(source, *options):
        program = write("program.js", PRELUDE + source)
        result = loop_oracle("orders", program, "--json", *options, cwd=program.parent)
        return json.loads(result.stdout)

    return run


def outputs(answer):
    assert answer["cause"] is None
    return sorted(order["stdout"] for order in answer["orders"])


@pytest.fixture(scope="module")
def node_profile(loop_oracle):
    assert loop_oracle("library", NODE).returncode == 0  # Streams differ between minor versions.
    script = "`${process.versions.node}+uv${process.versions.uv}`"
    return subprocess.check_output([NODE, "-p", script], text=True).strip()


@pytest.mark.parametrize("kind", GENERATORS)
def test_generated_programs_are_legal_on_node(kind, loop_oracle, write, node_profile):
    verdicts = []
    for seed in range(15):
        program = write(f"{seed}.js", GENERATORS[kind](Random(seed)))
        run = subprocess.run([NODE, program], capture_output=True, text=True, timeout=60)
        options = ("--exit-code", run.returncode, "--profile", node_profile, "--json")
        check = loop_oracle("check", program, "--stdout", "-", *options, input=run.stdout)
        verdicts.append(json.loads(check.stdout)["legal"])
        assert verdicts[-1] is not False, program.read_text()
    assert verdicts.count(True) >= 13


@pytest.mark.parametrize(
    ("name", "form"),
    [
        *(("file-calls", form) for form in ("sync", "callback", "promise")),
        ("file-objects", ""),
        ("codecs", ""),
    ],
)
def test_calls_answer_as_node_does_and_leave_the_disk_alone(
    loop_oracle, write, tmp_path, node_profile, name, form
):
    program = write("program.js", f"const FORM = '{form}';" + (PROGRAMS / f"{name}.js").read_text())
    write("old", "\ufeffold text")
    write("real-folder/inner", "inner")
    (tmp_path / "real-link").symlink_to("real-folder")

    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    before = files()
    answer = loop_oracle("orders", program, "--json", "--profile", node_profile, cwd=tmp_path)
    on_libuv = subprocess.check_output([layout.built("loop-uv"), program], cwd=tmp_path)
    assert files() == before
    real = subprocess.check_output([NODE, program], cwd=tmp_path)
    assert outputs(json.loads(answer.stdout)) == [real.decode()]
    assert on_libuv == real


ONE_WORKER = "process.env.UV_THREADPOOL_SIZE = 1;"
AT_EXIT = "process.on('exit', () => log(fs.readFileSync('a', 'utf8')));"
MAKE_AND_LOOK = "fs.mkdir('a', () => log('made')); fs.stat('a', (error) => log(!error));"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "fs.writeFile('a', 'x', done); fs.readFile('a', 'utf8', (e, t) => log(e?.code ?? t))",
            ["", "ENOENT", "x"],
        ),
        (
            "fs.writeFile('a', 'xx', done); fs.writeFile('a', 'y', done);" + AT_EXIT,
            ["xx", "y", "yx"],
        ),
        ("fs.appendFile('a', 'x', done); fs.appendFile('a', 'y', done);" + AT_EXIT, ["xy", "yx"]),
        # A job that acted first may still finish last.
        (MAKE_AND_LOOK, ["false made", "made false", "made true", "true made"]),
        (ONE_WORKER + MAKE_AND_LOOK, ["made true"]),
        ("fs.mkdir('a', done); log(fs.existsSync('a'))", ["false", "true"]),
        ("fs.mkdir('a', done); block(50); log(fs.existsSync('a'))", ["true"]),
        ("fs.readdir('.', (e, names) => log(names.length)); fs.mkdirSync('a')", ["1", "2"]),
        (
            "fs.symlinkSync('.', 'a'); fs.unlink('a', done); log(fs.existsSync('a/program.js'))",
            ["false", "true"],
        ),
        (
            "const fd = fs.openSync('a', 'w'); fs.write(fd, 'x', (e) => log(e?.code ?? 'ok'));"
            "fs.close(fd, done)",
            ["EBADF", "ok"],
        ),
        # Node reads the data only once the file is open.
        (
            "const data = Buffer.from('x'); fs.writeFile('a', data, done); data[0]++;" + AT_EXIT,
            ["y"],
        ),
    ],
)
def test_calls_that_overlap_act_in_every_order_that_the_pool_allows(orders, source, expected):
    assert [" ".join(text.split()) for text in outputs(orders(source))] == expected


SINGLE_JOBS = [
    *(
        f"['{name}', '{path}']"
        for name in ("mkdir", "rmdir", "readdir")
        for path in ("a", "a/b", "c")
    ),
    *("['rename', 'a', 'c']", "['rename', 'c', 'a/b']", "['symlink', 'a', 'c']", "['unlink', 'c']"),
    *("['access', 'c/b']", "['mkdir', 'c/b']"),
]


@pytest.mark.parametrize("seed", range(6))
def test_jobs_give_the_results_of_their_sync_forms_in_each_order(orders, seed):
    start = f"""fs.mkdirSync('a');
    const calls = [{", ".join(Random(seed).sample(SINGLE_JOBS, 3))}], results = [];
    process.on('exit', () => log(results));"""
    in_turn = """.forEach((i) => {
      const [name, ...args] = calls[i];
      try { results[i] = fs[name + 'Sync'](...args); } catch (error) { results[i] = error.code; }
    });"""
    at_once = """calls.forEach(([name, ...args], i) =>
      fs[name](...args, (error, result) => (results[i] = error?.code ?? result)));"""
    expected = {
        outputs(orders(f"{start}{[*order]}{in_turn}"))[0] for order in permutations(range(3))
    }
    assert outputs(orders(start + at_once)) == sorted(expected)


@pytest.mark.parametrize("make", ["fs.mkdirSync('a')", "fs.mkdir('a', done)"])
def test_a_job_that_sees_a_callback_s_change_is_not_in_the_same_poll(orders, make):
    source = f"""fs.stat('a', (error) => log(!error));
    fs.stat(__filename, () => {{ {make}; setImmediate(() => log('immediate')); }});"""
    assert outputs(orders(source)) == [
        "false\nimmediate\n",
        "immediate\nfalse\n",
        "immediate\ntrue\n",
    ]


@pytest.mark.parametrize(
    "call",
    [
        "fs.readFile(__filename, report)",
        "fs.readFile('.', report)",
        "fs.writeFile('a', 'x', report)",
        "fs.promises.readFile(__filename).then(report)",
        "fs.promises.appendFile('a', 'x').then(report)",
    ],
)
def test_a_chain_of_jobs_gives_the_orders_of_its_steps(orders, call):
    source = f"""const report = () => log('file');
    {call};
    fs.stat(__filename, () => fs.stat(__filename, () => log('stats')));
    setImmediate(() => setImmediate(() => log('immediates')));
    setTimeout(() => log('timer'), 8);"""
    # With a helper replaced, the program might see each step.
    stepwise = "fs.fsync = fs.fsync.bind(fs);"
    chained, stepped = (orders(start + source)["orders"] for start in ("", stepwise))
    assert len(chained) > 1
    assert sorted(chained, key=str) == sorted(stepped, key=str)


def test_reads_that_print_nothing_do_not_multiply(orders):
    reads = "Array.from({ length: 8 }, () => fs.promises.readFile(__filename))"
    assert orders(f"Promise.all({reads}).then((all) => log(all.length))")["verdict"] == "guaranteed"


@pytest.mark.parametrize(
    "source",
    [
        "const { write } = fs; fs.writeFile('a', 'x', () => log('done'));"
        "fs.write = (...args) => { log('write'); write(...args); };",
        "const { then } = Promise.prototype; let calls = 0;"
        "Promise.prototype.then = function (a, b) { calls++; return then.call(this, a, b); };"
        "fs.promises.readFile(__filename).then(() => log(calls));",
        "const stop = new AbortController();"
        "fs.readFile(__filename, { signal: stop.signal }, (e) => log(e.name)); stop.abort();",
        "log(fs.readFile, fs.readFile.length, fs.promises.writeFile)",
    ],
)
def test_a_program_can_take_part_in_a_chain(orders, tmp_path, source):
    answer = orders(source)
    assert outputs(answer) == [subprocess.check_output([NODE, "program.js"], cwd=tmp_path).decode()]


@pytest.mark.parametrize(
    "call",
    [
        "fs.mkdir('a/b/c', { recursive: true }, report)",
        "fs.mkdir('.', { recursive: true }, report)",
        "fs.promises.appendFile('a', 'x').then(report)",
        "fs.copyFile(__filename, 'a', report)",
        "zlib.gzip('text', report)",
    ],
)
def test_a_call_takes_as_many_jobs_as_on_node(orders, tmp_path, node_profile, call):
    source = f"""let jobs = 0;
    const report = () => {{ log(jobs); process.exit(); }};
    {call};
    (function count() {{ jobs++; fs.stat(__filename, count); }})();"""
    answer = orders(source, "--env", "UV_THREADPOOL_SIZE=1", "--profile", node_profile)
    one_worker = {**os.environ, "UV_THREADPOOL_SIZE": "1"}
    real = subprocess.check_output([NODE, "program.js"], cwd=tmp_path, env=one_worker)
    assert outputs(answer) == [real.decode()]


@pytest.mark.parametrize(
    ("profile", "call", "size", "jobs"),
    [
        ("node10", "fs.readFile('data', report)", 8193, 5),
        ("node12", "fs.promises.readFile('data').then(report)", 16385, 6),
        ("node12", "fs.promises.writeFile('out', data).then(report)", 16385, 4),
        ("node24", "fs.readFile('data', report)", 524289, 5),
        ("node24", "fs.writeFile('out', data, report)", 524289, 3),
        ("node24", "fs.promises.writeFile('out', data).then(report)", 0, 2),
        ("node26", "fs.readFile('data', report)", 524288, 1),
        ("node26", "fs.readFile('data', report)", 524289, 4),
        ("node26", "fs.promises.writeFile('out', data).then(report)", 524289, 4),
    ],
)
def test_jobs_per_call_are_as_measured(orders, write, profile, call, size, jobs):
    write("data", bytes(size))
    source = f"""
    process.env.UV_THREADPOOL_SIZE = 1;
    const data = fs.readFileSync('data'), report = () => {{ console.log(jobs); process.exit(); }};
    let jobs = 0;
    {call};
    (function count() {{ jobs++; fs.stat('data', count); }})();"""
    assert outputs(orders(source, "--profile", profile)) == [f"{jobs}\n"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("fs.readFileSync('/dev/stdin')", "/dev"),
        ("fs.writeFileSync('a', '', { mode: 0o444 }); fs.writeFileSync('a', '')", "the right to"),
        ("fs.stat(__filename, (e, stats) => log(stats.mtimeMs > 5))", "a file's status"),
        ("log(fs.statSync(__filename).mode)", "a file's status"),
        ("log(fs.statSync(__filename, { bigint: true }).ino > 5n)", "a file's status"),
        ("log(fs.openSync(__filename))", "file descriptor"),
        ("log(fs.mkdtempSync('a'))", "temporary folder"),
        ("const a = Buffer.alloc(2); fs.read(fs.openSync(__filename), a, done); log(a)", "filling"),
        ("const a = Buffer.of(1); fs.write(fs.openSync('a', 'w'), a, done); a[0]++", "changes"),
        (ONE_WORKER + "fs.stat('.', done); fs.mkdir('a', done); fs.existsSync('a')", "queued"),
        ("require('v8').promiseHooks.onInit(done)", "v8.promiseHooks"),
        ("Array.prototype.map = done; fs.stat('.', done)", "replacing Array.prototype.map"),
        ("fs.watch('.')", "fs.watch"),
        ("log(require('crypto').randomBytes(1)[0] < 200)", "random bytes"),
        ("log(require('crypto').randomFillSync(Buffer.alloc(2), 1)[1] < 200)", "random bytes"),
        ("log(require('crypto').pbkdf2Sync('p', 's', 1, 1, 'sha1')[0] < 200)", "a derived key"),
        ("log(zlib.gzipSync('x').length === 5)", "compressed bytes"),
        ("zlib.gzip('x', (error, data) => log(data[12] === 5))", "compressed bytes"),
        ("zlib.brotliCompressSync('x')", "Brotli"),
        ("log(Buffer.from('\\u0161a', 'hex'))", "beyond Latin-1"),
        ("log(fs.existsSync('/proc/' + process.pid))", "/proc"),
        ("fs.symlinkSync('.', 'link'); fs.unlinkSync('link/')", "a slash after a link"),
    ],
)
def test_what_cannot_be_known_is_undecided(orders, source, cause):
    answer = orders(source)
    assert answer["verdict"] == "undecided"
    assert cause in answer["cause"]["message"]


def test_an_older_decoder_does_not_hold_back_a_malformed_character(orders):
    source = "log(new TextDecoder().decode(Buffer.of(0xe0, {}), {{ stream: true }}))"
    assert outputs(orders(source.format(0xA0), "--profile", "node18")) == ["\n"]
    assert "malformed" in orders(source.format(0x80), "--profile", "node18")["cause"]["message"]


def test_node_10_resumes_a_pipe_before_later_drain_listeners(orders):
    source = """const { Readable, Writable } = require('stream');
    const sink = new Writable({ highWaterMark: 1, write: (c, e, done) => setImmediate(done) });
    const source = new Readable({ read() {} });
    source.pipe(sink).on('drain', () => console.log(source.readableFlowing));
    source.push('ab');"""
    assert outputs(orders(source, "--profile", "node10")) == ["true\n"]
    assert outputs(orders(source, "--profile", "node12")) == ["false\n"]


def test_a_file_policy_decides_what_an_absent_or_real_file_is(orders, write):
    write("real.txt", "secret")
    source = "fs.readFile('{}', 'utf8', (e, text) => console.log(e ? e.code : `got ${{text}}`))"
    assert outputs(orders(source.format("real.txt"))) == ["got secret\n"]
    assert outputs(orders(source.format("real.txt"), "--files", "none")) == ["ENOENT\n"]
    assumed = (source.format("absent.txt"), "--files", "assumed")
    assert orders(*assumed)["verdict"] == "undecided"
    assert outputs(orders(*assumed, "--mask-times")) == [f"got {MASK}\n"]


def test_masked_values_print_but_are_not_parsed(orders):
    masked = ("--files", "assumed", "--mask-times")
    key = "require('crypto').pbkdf2Sync('p', 's', 1, 8, 'sha1')"
    source = f"console.log({key}.toString('hex'), fs.statSync('a'), fs.readFileSync('a'))"
    assert outputs(orders(source, *masked)) == [f"{MASK} {MASK} {MASK}\n"]
    assert orders("JSON.parse(fs.readFileSync('a', 'utf8'))", *masked)["verdict"] == "undecided"


def test_an_assumed_file_can_be_passed_on_but_not_measured(orders):
    copy = "fs.createReadStream('a').pipe(zlib.createGzip()).pipe(fs.createWriteStream('b'))"
    assert outputs(orders(copy + ".on('close', () => log(1))", "--files", "assumed")) == ["1\n"]
    measure = "fs.readFile('a', (error, data) => log(data.length > 2))"
    assert orders(measure, "--files", "assumed")["verdict"] == "undecided"


def test_an_open_handle_is_undecided_where_collecting_it_throws(orders):
    source = "fs.promises.open(__filename).then(() => log('open'))"
    assert outputs(orders(source)) == ["open\n"]
    assert "FileHandle is collected" in orders(source, "--profile", "node26")["cause"]["message"]


def test_a_file_url_is_a_path(loop_oracle, write):
    write("a b/data.txt", "text")
    source = """import fs from 'fs';
    for (const path of ['data.txt', './x/../data.txt', '../absent', '.', '..', '/tmp/']) {
      const url = new URL(path, import.meta.url);
      console.log(`${url}`, url.pathname);
      try { console.log(fs.readFileSync(url, 'utf8')); } catch (e) { console.log(e.code); }
    }"""
    program = write("a b/program.mjs", source)
    answer = json.loads(loop_oracle("orders", program, "--json").stdout)
    assert outputs(answer) == [subprocess.check_output([NODE, program], text=True)]


def test_streams_can_be_imported_by_name(loop_oracle, write):
    source = (
        "import { Readable } from 'stream'; for await (const c of Readable.from('ab')) print(c)"
    )
    program = write("program.mjs", source.replace("print", "console.log"))
    assert outputs(json.loads(loop_oracle("orders", program, "--json").stdout)) == ["ab\n"]


ITERATION = """const fs = require('fs'), { Readable } = require('stream');
const log = (text) => () => console.log(text);
const stream = %s;
const echo = (text) => {
  console.log(text);
  process.nextTick(log(`tick after ${text}`));
  [1, 2, 3, 4, 5].reduce((turn, n) => turn.then(log(n)), Promise.resolve());
};
stream.on('end', () => echo('end')).on('close', () => echo('close'));
(async () => {
  for await (const chunk of stream) { echo('chunk'); %s; }
})().then(() => echo('done'), (error) => echo(error.code || error));
"""
SOURCES = [
    "fs.createReadStream(__filename)",
    "fs.createReadStream('/tmp/absent/file')",
    "new Readable({ objectMode: true, read() { [0, 1, null].forEach((c) => this.push(c)); } })",
    "new Readable({ read() { setImmediate(() => this.destroy('broken')); } })",
    "new Readable({ read() { this.push('a'); this._read = () => this.destroy(); },"
    " destroy: (error, done) => setImmediate(done, 'late') })",
]


@pytest.mark.parametrize("target", ["node10", "node12"])
def test_for_await_takes_the_turns_of_an_old_node(harness, write, target):
    bodies = ["continue", "break", "throw 'thrown'", "await new Promise(setImmediate); break"]
    texts = [ITERATION % pair for pair in product(SOURCES, bodies)]
    files = [write(f"{index}.js", text) for index, text in enumerate(texts)]
    ran = harness("run", *files, "--target", target)
    if "was not found" in ran.stderr or "unknown target" in ran.stderr:
        pytest.skip(f"needs ./dev runtimes {target}")
    assert f"{len(files)} pass" in ran.stdout, ran.stdout + ran.stderr


def test_a_recursive_mkdir_gives_the_first_folder_as_a_string(orders):
    made = "const make = (path) => fs.mkdirSync(path, { recursive: true });"
    source = "console.log(typeof make('./a/b'), make(__dirname + '/c/d') === __dirname + '/c')"
    assert outputs(orders(made + source)) == ["string true\n"]
    assert orders(made + "console.log(make('a/b') === 'a')")["verdict"] == "undecided"
