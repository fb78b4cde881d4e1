"""What goes before a snippet so that it runs as its author meant. The snippet is never changed."""

from loop_harness.article.javascript import Outline

# A name that snippets use without importing it, and where it comes from.
_MODULES = {name: name for name in ("fs", "crypto", "zlib", "dns", "net", "path", "util", "assert")}
_MODULES |= {"http": "http", "EventEmitter": "events"}
_MEMBERS = {"readFile": "fs", "readFileSync": "fs", "promisify": "util"}

_NODE_ONLY = {"process", "require", "setImmediate", "Buffer", "__filename", "__dirname", "global"}
_BROWSER_ONLY = {
    *("window", "document", "alert", "addEventListener", "MutationObserver", "self", "location"),
    *("requestAnimationFrame", "cancelAnimationFrame", "requestIdleCallback", "postMessage"),
    "fetch",  # Node has it too, but only a page can ask for a relative address.
}
TIMERS = {"setTimeout", "setInterval", "setImmediate", "queueMicrotask", "nextTick"}
# A name with a capital is taken for a built-in class.
_GLOBALS = {
    *(*TIMERS, *_NODE_ONLY, *_BROWSER_ONLY, "clearTimeout", "clearInterval", "clearImmediate"),
    *("console", "performance", "globalThis", "arguments", "module", "exports", "event"),
    *("parseInt", "parseFloat", "isNaN", "isFinite", "structuredClone", "eval"),
    *("get", "set", "from"),  # Keywords, in their place.
}
_READS = {"readFile", "readFileSync", "createReadStream", "stat", "access", "open", "readdir"}
_MOST_BORROWED = 40  # Statements.
_REMEMBERED = 400  # Statements of earlier code.

_SHOW_UNCAUGHT = (
    "addEventListener('error', (event) => console.log(`${event.error}`));"
    "addEventListener('unhandledrejection', (event) => console.log(`${event.reason}`));"
)


def undefined(code: Outline) -> list[str]:
    """The names that neither the code nor a host defines."""
    return [n for n in code.free if not (n in _GLOBALS or n in imports(code) or n[0].isupper())]


def imports(code: Outline) -> list[str]:
    return [name for name in code.free if name in _MODULES or name in _MEMBERS]


def borrowed(code: Outline, earlier: list[Outline]) -> list[Outline]:
    """The statements of earlier code that make what this code lacks, and change it since."""
    earlier, taken = earlier[-_REMEMBERED:], set[int]()
    own = {each.declared for each in code.statements}
    latest = {s.declared: index for index, s in enumerate(earlier) if s.declared not in own}
    wanted, seen = list(code.free), {*_GLOBALS, "Promise", *imports(code)}
    while wanted and len(taken) < _MOST_BORROWED:
        name = wanted.pop()
        if name in seen or name not in latest:
            continue
        seen.add(name)
        first = latest[name]
        for index in [first] if earlier[first].is_function else range(first, len(earlier)):
            each = earlier[index]
            quiet = not each.may_print or each.words & {"addEventListener", "observe"}
            current = not each.declared or latest.get(each.declared) == index
            if index == first or (name in each.words and quiet and current):
                taken.add(index)
                wanted += each.free
    return [earlier[index] for index in sorted(taken)]


def setup(program: Outline, browser: bool, module: bool) -> str:
    """One line. It adds the missing imports, and sends all that a reader sees to stdout."""
    parts = []
    if program.tokens and program.tokens[0].content == "use strict":
        parts.append("'use strict';")
    for name in imports(program):
        binding = name if name in _MODULES else f"{{ {name} }}"
        origin = _MODULES.get(name) or _MEMBERS[name]
        required = f"const {binding} = require('{origin}');"
        parts.append(f"import {binding} from '{origin}';" if module else required)
    if program.words & {"error", "warn"} and "console" in program.free:
        parts.append("console.error = console.warn = console.log;")
    if "alert" in program.free and not browser:
        parts.append("function alert(text) { console.log(String(text)); }")
    if browser and program.words & {"throw", "reject"}:
        parts.append(_SHOW_UNCAUGHT)
    return " ".join(parts)


def reads_files(code: Outline) -> bool:
    reads = (call for call in code.calls if call.method in _READS)
    return any(each.text != "__filename" for call in reads for each in call.arguments[:1])


def needs_node(code: Outline) -> bool:
    return bool(_NODE_ONLY.intersection(code.free) or imports(code) or "import" in code.top_level)


def needs_browser(code: Outline) -> bool:
    return bool(_BROWSER_ONLY.intersection(code.free)) and not needs_node(code)
