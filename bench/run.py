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


def versus(work: str, ours: float, node: float, target: str) -> list[str]:
    ratio = f"{node / ours:.1f} times faster" if ours < node else f"{ours / node:.1f} Node runs"
    return [work, f"{ours:.1f}", f"{node:.1f}", ratio, target]


def oracle(folder: Path) -> None:
    rows = []
    for kind, files in (("case", CASES), ("generated program", generated(folder, 200))):
        ranked = sorted(files, key=lambda file: once([ORACLE, "orders", file]))
        middle = ranked[len(ranked) // 2]
        ours: Command = [ORACLE, "orders", middle]
        work = f"`orders`, the median {kind} ({megabytes(ours):.1f} MB)"
        rows.append(versus(work, median(ours, 51), median([NODE, middle], 11), "20 times; 10 MB"))
        some = random.Random(SEED).sample(files, 200)
        each = sum(once([NODE, file]) for file in some)
        together = once([ORACLE, "orders", *some])
        rows.append(versus(f"`orders`, 200 {kind}s in one call", together, each, "100 times"))
        ours = [ORACLE, "orders", ranked[-1]]
        target = "5 runs" if kind == "case" else ""
        node = median([NODE, ranked[-1]])
        rows.append(versus(f"`orders`, the slowest {kind}", median(ours, 3), node, target))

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
    "timers of one delay": (10**3, "for (let i = 0; i < N; i++) setTimeout(log, 5, i);"),
    "timers of rising delays": (10**3, "for (let i = 1; i <= N; i++) setTimeout(log, i, i);"),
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
    row = versus(f"`run`, {len(CASES)} cases on Node, judging included", ours, bare, "1.2 times")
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
