"""Runs snippets in the oracle, many in one call, and never with a real file."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from loop_harness import oracle
from loop_harness.article import javascript, prelude
from loop_harness.article.snippets import Snippet
from loop_harness.errors import UserError

BROWSER = "browser"
MASK = "\ufffc"  # What the oracle prints for a time, or for content that it cannot know.
LINE_LIMIT = 200  # An endless program is judged by this many lines.


@dataclass(frozen=True, slots=True)
class Setting:
    profile: str
    module: str = ""  # As Node decides, when empty.
    files: str = "assumed"  # Or "none": whatever it reads is missing.
    click: str = ""  # The selector of what a user clicks.


@dataclass(frozen=True, slots=True)
class Printed:
    """`call` is the snippet's line that printed it, from 1; `caller` is the outermost one.

    They are 0 when no code was on the stack, as in `.then(console.log)`, and -1 before the snippet.
    """

    text: str
    call: int = 0
    caller: int = 0
    stderr: bool = False


@dataclass(frozen=True, slots=True)
class Order:
    lines: tuple[Printed, ...]
    delay_ms: int = 0
    cut: bool = False
    error: str = ""  # The one that nothing caught, as "Name: message".

    @property
    def stdout(self) -> str:
        return "".join(f"{line.text}\n" for line in self.lines if not line.stderr)


@dataclass(frozen=True, slots=True)
class Run:
    """What the oracle says of one snippet in one setting. With a `cause` it has no orders."""

    setting: Setting
    orders: list[Order] = field(default_factory=list)
    complete: bool = True
    guaranteed: bool = False
    schedules: bool = False  # Some callback of its own ran after the script.
    module: str = ""
    cause: str = ""

    @property
    def throws(self) -> bool:
        return any(order.error for order in self.orders)


def source(snippet: Snippet, setting: Setting) -> tuple[str, int, str]:
    """The file that runs: its text, how many lines come before the snippet, and its suffix."""
    module = setting.module == "module" or snippet.program.is_module
    setup = prelude.setup(snippet.program, setting.profile == BROWSER, module)
    lead, end, suffix = (setup and f"{setup}\n") + snippet.borrowed, "", ".js"
    if snippet.is_page:
        lead, suffix = setup and f"<script>{setup}</script>\n", ".html"
    elif snippet.markup is not None and setting.profile == BROWSER:
        lead = f"<body>{snippet.markup}\n<script{' type=module' * module}>\n{lead}"
        end, suffix = "\n</script>", ".html"
    return lead + snippet.shown + end, lead.count("\n"), suffix


class Oracle:
    def __init__(self, folder: Path, tolerance: str | None, time_limit: float) -> None:
        self.folder = folder.resolve()
        self.tolerance = tolerance
        self.time_limit = time_limit
        self.runs: dict[tuple[Snippet, Setting], Run] = {}

    def options(self, setting: Setting) -> dict[str, Any]:
        return {
            "profile": setting.profile,
            "module": setting.module or None,
            "files": setting.files,
            "click": setting.click or None,
            "time_limit": self.time_limit,
        }

    def listing_options(self) -> dict[str, Any]:
        return {"lines": LINE_LIMIT, "mask_times": True, "tolerance": self.tolerance}

    def save(self, snippet: Snippet, setting: Setting) -> Path:
        text, _, suffix = source(snippet, setting)
        path = Path(tempfile.mkdtemp(dir=self.folder), f"snippet{suffix}")  # Alone in its folder.
        path.write_text(text, encoding="utf-8", errors="replace")
        return path

    def prefetch(self, wanted: Iterable[tuple[Snippet, Setting]]) -> None:
        missing: defaultdict[Setting, list[Snippet]] = defaultdict(list)
        for snippet, setting in dict.fromkeys(wanted):
            if (snippet, setting) not in self.runs:
                missing[setting].append(snippet)
        for setting, snippets in missing.items():
            for snippet, run in zip(snippets, self._orders(snippets, setting), strict=True):
                self.runs[snippet, setting] = run

    def run(self, snippet: Snippet, setting: Setting) -> Run:
        self.prefetch([(snippet, setting)])
        return self.runs[snippet, setting]

    def _orders(self, snippets: list[Snippet], setting: Setting) -> list[Run]:
        paths = [self.save(snippet, setting) for snippet in snippets]
        options = {**self.listing_options(), **self.options(setting)}
        try:
            answers = oracle.orders_of_each(paths, trace=True, **options)
        except oracle.OracleError as error:  # One snippet must not stop the others.
            if len(snippets) > 1:
                return [self._orders([each], setting)[0] for each in snippets]
            answers = [{"error": str(error)}]
        return [_run(*each, setting) for each in zip(answers, snippets, paths, strict=True)]


def expect_profile(name: str, where: str) -> None:
    try:
        if name:
            oracle.call("profiles", profile=name)
    except oracle.OracleError as error:
        raise UserError(f"{where}: no profile {name!r}; see loop-oracle profiles") from error


def _run(answer: oracle.Json, snippet: Snippet, path: Path, setting: Setting) -> Run:
    offset = source(snippet, setting)[1]
    # An endless drain is undecided only in that it has no end: all its orders are known.
    starves = answer.get("complete") and any("starved" in order for order in answer["orders"])
    if "error" in answer or (answer["verdict"] == "undecided" and not starves):
        cause = answer if "error" in answer else answer["cause"]
        problem = f"it cannot run: {answer['error']}" if "error" in answer else cause["message"]
        line = (cause.get("line") or 0) - offset
        shown = 0 < line <= snippet.shown.count("\n") + 1
        where = f" (line {snippet.line + line - 1})" if shown else ""
        problem = problem.replace(str(path.parent), ".").replace(str(path.parent.parent), "..")
        return Run(setting, module=answer.get("module", ""), cause=problem + where)
    orders = [_order(each, snippet, offset, path) for each in answer["orders"]]
    guaranteed = answer["verdict"] == "guaranteed"
    complete = answer["complete"] or answer["verdict"] != "race"
    return Run(setting, orders, complete, guaranteed, answer["schedules"], answer["module"])


def _order(answer: oracle.Json, snippet: Snippet, offset: int, path: Path) -> Order:
    stdout, error = answer["stdout"], answer.get("error", "").replace(str(path.parent), ".")
    for folder in (path.parent, Path.cwd()):  # The reader's folders are others.
        stdout = stdout.replace(str(folder), MASK) if folder.parent.name else stdout
    to_stderr = {n for c in snippet.code.prints if c.name in javascript.STDERR for n in c.lines}
    calls, callers = (iter(answer.get(name, ())) for name in ("lines", "outer_lines"))
    lines = []
    for text in lines_of(stdout):
        call, caller = (next(each, None) or 0 for each in (calls, callers))
        uncaught = 0 < call == caller == offset - snippet.borrowed.count("\n")  # By the setup.
        call, caller = (n and (n - offset if n > offset else -1) for n in (call, caller))
        lines.append(Printed(text, call, caller, uncaught or call in to_stderr))
    if error and answer["exit_code"]:  # It ended the program.
        lines.append(Printed(error.split("\n")[0], stderr=True))
    return Order(tuple(lines), answer["delay_ms"], answer.get("cut", False), error)


def lines_of(stdout: str) -> list[str]:
    return stdout.removesuffix("\n").split("\n") if stdout else []
