"""Measures speed as ratios within one run, and prints the tables of docs/speed.md.

usage: ./dev bench [oracle] [growth] [harness] [tools]
"""

import json
import random
import secrets
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import Command, median, megabytes, once, output, table

from loop_harness import layout
from loop_harness.fuzz.generate import generate
from loop_harness.suite import case

ORACLE = layout.built("loop-oracle")
HARNESS = "loop-harness"
# conda-forge's Node starts three times as slowly as the official build, which would flatter us.
NODE = shutil.which("node24") or "node"
SEED = secrets.randbelow(10**6)  # Fresh programs in every run, so that none can be tuned for.

CASES = [found.path for found in case.discover([layout.CASES]) if found.profile != "browser"]


def write(folder: Path, name: str, text: str) -> Path:
    path = folder / name
    path.write_text(text)
    return path


def generated(folder: Path, count: int) -> list[Path]:
    programs = [generate(SEED + index) for index in range(count)]
    return [write(folder, f"g{n}{made.suffix}", made.source) for n, made in enumerate(programs)]


def small_program(rng: random.Random) -> str:
    """Five to eight timers, immediates, ticks and promises, and one or two fs calls."""
    forms = ["setTimeout(@, 0)", "setTimeout(@, 5)", "setTimeout(@, 20)", "setImmediate(@)"]
    forms += ["process.nextTick(@)", "Promise.resolve().then(@)"]
    calls = rng.choices(forms, k=rng.randint(5, 8))
    calls += rng.choices(["fs.stat('.', @)", "fs.readFile(__filename, @)"], k=rng.randint(1, 2))
    rng.shuffle(calls)
    statements: list[str] = []
    for number, call in enumerate(calls):
        inner = statements.pop() if statements and rng.random() < 0.5 else ""
        statements.append(call.replace("@", f"() => {{ console.log({number}); {inner} }}") + ";")
    return "const fs = require('fs');\n" + "\n".join(statements)


def versus(work: str, ours: float, node: float, target: str) -> list[str]:
    ratio = f"{node / ours:.1f} times faster" if ours < node else f"{ours / node:.1f} Node runs"
    return [work, f"{ours:.1f}", f"{node:.1f}", ratio, target]


REQUESTS = """const http = require('http');
const get = (port) => new Promise((done) =>
  http.get({ host: '127.0.0.1', port, agent: false }, (reply) => reply.resume().on('end', done)));
const server = http.createServer((_, reply) => reply.end('hi')).listen(0, '127.0.0.1', async () => {
  await Promise.all(Array.from({ length: COUNT }, () => get(server.address().port)));
  server.close(() => console.log('done'));
});"""
CONCURRENT = {
    "`Promise.all` of 10 `readFile`": """const { readFile } = require('fs/promises');
Promise.all(Array.from({ length: 10 }, () => readFile(__filename)))
  .then(() => console.log('done'));""",
    "14 silent `stat`": "for (let i = 0; i < 14; i++) require('fs').stat(__filename, () => {});",
    "3 sockets": """const net = require('net');
let left = 3;
const server = net.createServer((peer) => peer.end('hi')).listen(0, '127.0.0.1', () => {
  const closed = () => --left || server.close(() => console.log('done'));
  for (let i = 0; i < 3; i++)
    net.connect(server.address().port, '127.0.0.1').resume().on('close', closed);
});""",
    "2 HTTP requests at once": REQUESTS.replace("COUNT", "2"),
}


def oracle(folder: Path) -> None:
    rows = []
    small = [write(folder, f"s{n}.js", small_program(random.Random(SEED + n))) for n in range(200)]
    for kind, files, one, many in (
        ("case", CASES, "25 times; 15 MB", "100 times"),
        ("small program", small, "20 times", "100 times"),
        ("generated program", generated(folder, 200), "", "3 times"),
    ):
        some = random.Random(SEED).sample(files, 200)
        if one:
            middle = sorted(files, key=lambda file: once([ORACLE, "orders", file]))[len(files) // 2]
            ours: Command = [ORACLE, "orders", middle]
            work = f"`orders`, the median {kind} ({megabytes(ours):.1f} MB)"
            rows.append(versus(work, median(ours, 51), median([NODE, middle], 11), one))
        each = sum(once([NODE, file]) for file in some)
        together = once([ORACLE, "orders", *some])
        rows.append(versus(f"`orders`, 200 {kind}s in one call", together, each, many))

    for work, source in CONCURRENT.items():
        ours = [ORACLE, "orders", "--json", file := write(folder, "concurrent.js", source)]
        work = f"`orders`, {work} ({json.loads(output(ours))['verdict']}, {megabytes(ours):.0f} MB)"
        rows.append(versus(work, median(ours, 3), median([NODE, file]), "25 runs; 200 MB"))
    for count, target in ((1, "5 times"), (50, "5 runs")):
        file = write(folder, "requests.js", REQUESTS.replace("COUNT", str(count)))
        printed = write(folder, "printed.txt", output([NODE, file]))
        ours = [ORACLE, "check", "--json", file, "--stdout", printed]
        legal = json.loads(output(ours))["legal"]
        work = f"`check`, HTTP requests at once: {count} ({'legal' if legal else 'undecided'})"
        rows.append(versus(work, median(ours, 3), median([NODE, file]), target))

    def jobs(call: str, count: int) -> Path:
        text = f"for (let i = 0; i < {count}; i++) fs.{call}(__filename, () => console.log(i));"
        return write(folder, f"{call}{count}.js", f"const fs = require('fs'); {text}")

    eight = jobs("stat", 8)
    ours_ms = median([ORACLE, "orders", "--json", eight], 3)
    rows.append(versus("`orders`, 8 `fs.stat` calls", ours_ms, median([NODE, eight]), "10 runs"))
    rng = random.Random(SEED)
    lines = [f"setTimeout(() => console.log({n}), {rng.randrange(50)});" for n in range(100)]
    for work, file in {
        "100 `fs.stat` calls": jobs("stat", 100),
        "100 `fs.readFile` calls": jobs("readFile", 100),
        "100 mixed timers": write(folder, "timers.js", "\n".join(lines)),
    }.items():
        seen = [write(folder, f"{n}.txt", output([NODE, file])) for n in range(9)]
        checks = [median([ORACLE, "check", file, "--stdout", text], 3) for text in seen]
        node = median([NODE, file])
        rows.append(versus(f"`check`, {work}", statistics.median(checks), node, "1 run"))
    table(["Work", "Ours, ms", "Node, ms", "Ratio", "Target"], rows)


GROWTH = {
    "awaits": (10**6, "(async () => { for (let i = 0; i < N; i++) await null; log(0); })();"),
    "chained immediates": (10**5, "let n = 0; (function f() { ++n < N && setImmediate(f); })();"),
    "queued immediates": (10**5, "for (let i = 0; i < N; i++) setImmediate(log, i);"),
    "interval laps": (
        10**4,
        "let n = 0; const t = setInterval(() => { log(n); if (++n === N) clearInterval(t); });",
    ),
    "timers of one delay": (10**4, "for (let i = 0; i < N; i++) setTimeout(log, 5, i);"),
    "timers of rising delays": (10**4, "for (let i = 1; i <= N; i++) setTimeout(log, i, i);"),
    "timers that each queue a microtask": (
        10**4,
        "for (let i = 1; i <= N; i++) setTimeout(() => queueMicrotask(() => log(i)), i);",
    ),
    "timers of one delay that each queue a tick": (
        10**4,
        "for (let i = 0; i < N; i++) setTimeout(() => process.nextTick(log, i), 5);",
    ),
    "chained timers": (10**3, "let n = 0; (function f() { log(n); ++n < N && setTimeout(f); })();"),
    "chained jobs": (
        10**3,
        "let n = 0; (function f() { log(n); ++n < N && require('fs').stat(__filename, f); })();",
    ),
}


def growth(folder: Path) -> None:
    def orders(source: str, size: int) -> Command:
        text = f"const log = console.log, N = {size}; {source}"
        return [ORACLE, "orders", "--json", write(folder, f"{size}.js", text)]

    rows = []
    for name, (size, source) in GROWTH.items():
        small, large = orders(source, size // 10), orders(source, size)
        ms, memory = median(large), megabytes(large)
        times = [f"{ms / median(small):.1f}", f"{memory / megabytes(small):.1f}"]
        verdict = json.loads(output(large))["verdict"]
        rows.append([f"{size:,} {name}", verdict, f"{ms:.0f}", f"{memory:.0f}", *times])
    table(["Program", "Verdict", "ms", "MB", "Time over a tenth", "Memory over a tenth"], rows)

    rows = []
    for name, source in {
        "40 `fs.stat` calls": "require('fs').stat(__filename, () => log(i))",
        "40 `fs.readFile` calls": "require('fs').readFile(__filename, () => log(i))",
        "40 timers of falling delays": "setTimeout(log, N - i, i)",
    }.items():
        vast = orders(f"for (let i = 0; i < N; i++) {source};", 40)
        answer = json.loads(output(vast))
        found = f"{answer['verdict']}, {len(answer['orders']):,} orders"
        rows.append([name, found, str(answer["complete"]).lower(), f"{once(vast):.0f}"])
    table(["Program", "Answer", "Complete", "ms"], rows)


def harness(folder: Path) -> None:
    listed = write(folder, "cases.txt", "".join(f"{file}\0" for file in CASES))
    bare = once(["xargs", "-0", "-a", listed, "-n1", "-P2", NODE])
    ours = once([HARNESS, "run", "--target", NODE, *CASES])
    row = versus(f"`run`, {len(CASES)} cases on Node, judging included", ours, bare, "1.0 runs")
    table(["Work", "Ours, ms", "`xargs -P2 node`, ms", "Ratio", "Target"], [row])


def article(folder: Path, snippets: int) -> Path:
    code = "setTimeout(() => console.log('late {0}'));\nconsole.log('soon {0}');"
    section = (
        f"## Step {{0}}\n\n```js\n{code}\n```\n\nOutput:\n\n```\nsoon {{0}}\nlate {{0}}\n```\n"
    )
    return write(folder, f"{snippets}.md", "\n".join(map(section.format, range(snippets))))


def record(folder: Path, results: int) -> Path:
    """A real record of one case, with its result repeated."""
    run = json.loads(output([HARNESS, "run", "--target", "libuv", "--json", "-", CASES[0]]))
    run["results"] = [{**run["results"][0], "case": f"t{n % 50}/c{n}"} for n in range(results)]
    return write(folder, f"{results}.json", json.dumps(run))


def tools(folder: Path) -> None:
    def hops(count: int) -> Path:
        source = f"for (let i = 0; i < {count}; i++) setImmediate(() => console.log(i));"
        return write(folder, f"hops{count}.js", source)

    def stats(count: int) -> Path:
        call = "require('fs').stat(__filename, () => console.log(i))"
        return write(folder, f"stats{count}.js", f"for (let i = 0; i < {count}; i++) {call};")

    formats = [f"--{name}={folder / name}" for name in ("junit", "tap", "markdown", "html")]
    works: list[tuple[str, tuple[int, int], Callable[[int], Command]]] = [
        ("`explain`, {:,} lines", (10, 10_000), lambda n: [ORACLE, "explain", hops(n)]),
        (
            "`force`, every order of {} jobs",
            (2, 4),
            lambda n: [HARNESS, "force", "--target", NODE, stats(n)],
        ),
        (
            "`fuzz`, {} programs",
            (10, 200),
            lambda n: [HARNESS, "fuzz", "--target", NODE, f"--count={n}", f"--out={folder}"],
        ),
        ("`article`, {} snippets", (50, 1000), lambda n: [HARNESS, "article", article(folder, n)]),
        (
            "`compare`, {:,} results",
            (500, 50_000),
            lambda n: [HARNESS, "compare", *[record(folder, n)] * 2],
        ),
        (
            "`report` in four formats, {:,} results",
            (500, 50_000),
            lambda n: [HARNESS, "report", record(folder, n), *formats],
        ),
    ]
    node = median([NODE, hops(1)], 11)
    rows = []
    for name, sizes, command_for in works:
        for size in sizes:
            command = command_for(size)
            ms = once(command)
            rows.append(
                [name.format(size), f"{ms:.0f}", f"{ms / node:.1f}", f"{megabytes(command):.0f}"]
            )
    table(["Work", "ms", "Node runs", "MB"], rows)


def main() -> None:
    parts = {part.__name__: part for part in (oracle, growth, harness, tools)}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    print(f"Node {output([NODE, '--version']).strip()} ({NODE}), seed {SEED}\n")
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
