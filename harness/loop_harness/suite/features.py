"""The one table of features that a program can need. To add a feature, add a row to FEATURES."""

import functools
import re
from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class Feature:
    name: str
    shown_by: str  # A regular expression for source text that uses it.
    exists: str = ""  # JavaScript that is falsy, or throws, on a runtime without it.
    _: KW_ONLY
    # For what an expression cannot test: a suffix, and a program that fails or prints "absent".
    program: tuple[str, str] | None = None
    browser: bool = False  # Browsers have it.
    real_io: bool = False  # It waits for the system, which a fake clock does not do.
    basic: bool = False  # Part of --surface basic.
    listed: bool = True  # False for a detail that is probed, but that front matter leaves out.


def imports(*names: str) -> str:
    """A pattern for source text that loads one of these built-in modules."""
    return rf"""(?:require\(|from |import\(?\s?)['"](?:node:)?(?:{"|".join(names)})['"]"""


def module(name: str, *others: str, real_io: bool = False, basic: bool = False) -> Feature:
    """The row of a built-in module. `others` are further names that count as using it."""
    shown_by, exists = imports(name, *others), f"require('{name}')"
    return Feature(re.sub("[/_]", "-", name), shown_by, exists, real_io=real_io, basic=basic)


def api(name: str, exists: str = "", *, browser: bool = False) -> Feature:
    """The row of a global, or of a member of one, that a runtime may lack all by itself."""
    shown_by = rf"(?<![.\w'/]){re.escape(name)}\b(?!:)"
    return Feature(name, shown_by, exists or name, browser=browser, listed=False)


def syntax(name: str, shown_by: str, sample: str) -> Feature:
    return Feature(name, shown_by, program=(".js", sample), browser=True, listed=False)


_MONITOR_PROBE = """
process.on('uncaughtExceptionMonitor', () => process.exit(0));
console.log('throwing');
throw 1;"""
_TEST_PROBE = "require('node:test').test('probe', () => {});"  # Bun loads it, and then refuses.

_SIGNALS_PROBE = "process.on('SIGUSR2', function () {}); process.kill(process.pid, 0);"

# Front matter lists features in this order. In `exists`, timer() gives a cleared timer.
FEATURES = (
    Feature(
        "timers",
        r"\b(?:set|clear)(?:Timeout|Interval)\b|AbortSignal\.timeout|scheduler\.wait",
        "setTimeout",
        browser=True,
        basic=True,
    ),
    Feature(
        "immediate", r"\b(?:set|clear)Immediate\b|scheduler\.yield", "setImmediate", basic=True
    ),
    Feature("next-tick", r"\bnextTick\b", "process.nextTick", basic=True),
    Feature("queue-microtask", r"\bqueueMicrotask\b", "queueMicrotask", browser=True, basic=True),
    Feature(
        "promises", r"\bPromise\b|\.(?:then|catch|finally)\(", "Promise", browser=True, basic=True
    ),
    Feature("all-settled", r"\bPromise\.allSettled\b", "Promise.allSettled", browser=True),
    Feature("promise-any", r"\bPromise\.any\b", "Promise.any", browser=True),
    Feature(
        "async-await",
        r"\b(?:async|await)(?: \w| ?[(*{\[])",
        program=(".js", "(async () => await 0)();"),
        browser=True,
        basic=True,
    ),
    Feature(
        "for-await",
        r"\bfor await\b",
        "Symbol.asyncIterator",
        program=(".js", "(async () => { for await (const item of []); })();"),
        browser=True,
    ),
    Feature("refresh", r"\.refresh\(", "timer().refresh", basic=True),
    Feature(
        "unref",
        r"\.(?:un)?ref\(|\bref: false",
        "timer().unref && (timer().hasRef || timer().refresh)",  # In GLib, unref frees memory.
        basic=True,
    ),
    Feature("has-ref", r"\.hasRef\(", "timer().hasRef"),
    Feature(
        "timer-id", r"\bNumber\((?:set[TI]|timer|beat)|\bSymbol\.toPrimitive\]\(\)", "+timer()"
    ),
    Feature("dispose", r"\bSymbol\.dispose\b", "Symbol.dispose && timer()[Symbol.dispose]"),
    Feature(
        "atomics-wait",
        r"\bAtomics\.wait\b",
        "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)",  # It may not block.
        basic=True,
    ),
    Feature(
        "clock",
        r"\bDate\.now\b|\bnew Date\b|\bperformance\.now\b|\bprocess\.(?:hrtime|uptime)\b",
        browser=True,
    ),
    Feature("performance", r"\bperformance\.now\b", "performance.now", browser=True),
    Feature("process-events", r"\bprocess\.(?:on|once)\(", "process.on"),
    Feature("exception-monitor", r"\buncaughtExceptionMonitor\b", program=(".js", _MONITOR_PROBE)),
    Feature("process-exit", r"\bprocess\.exit(?:Code)?\b", "process.exit"),
    Feature("signals", r"\bprocess\.kill\(", program=(".js", _SIGNALS_PROBE), real_io=True),
    Feature(
        "esm",
        r"^(?:import|export) |\bimport\.meta\b",
        program=(".mjs", "export {};"),
        browser=True,
    ),
    Feature(
        "top-level-await",
        r"^(?![ /]|.*\basync\b).*\bawait ",
        program=(".mjs", "await 0; export {};"),
        browser=True,
    ),
    Feature("module-detection", r"^(?:import|export) ", program=(".js", "export {};")),
    Feature(
        "dynamic-import",
        r"\bimport\(",
        program=(".js", "import('./_empty.mjs').catch(() => console.log('absent'));"),
    ),
    Feature("require", r"""\brequire\(['"]\.""", "require"),
    module("events"),
    Feature(
        "events-async",
        r"\b(?:EventEmitter|events)\.(?:on|once)\(|\bcaptureRejections\b",
        "require('events').on",
    ),
    Feature("event-target", r"\bnew (?:EventTarget|Event)\b", "EventTarget", browser=True),
    Feature("abort", r"\bAbort(?:Controller|Signal)\b", "AbortController", browser=True),
    Feature("abort-any", r"\bAbortSignal\.any\b", "AbortSignal.any", browser=True),
    module("timers/promises"),
    module("util"),
    module("assert", "assert/strict"),
    module("path"),
    Feature("buffer", r"\bBuffer\.", "Buffer"),
    module("fs", "fs/promises", real_io=True, basic=True),
    Feature(
        "fs-promises",
        imports("fs/promises") + r"|(?:\bfs|'fs'\))\.promises\b",
        "require('fs').promises",
        real_io=True,
        basic=True,
    ),
    Feature(
        "streams",
        imports("stream", "stream/promises") + r"|\bcreate(?:Read|Write)Stream\b",
        "require('stream')",
    ),
    module("stream/promises"),
    Feature("stream-abort", r"\baddAbortSignal\b", "require('stream').addAbortSignal"),
    Feature("web-streams", r"\bnew (?:Readable|Writable|Transform)Stream\b", "TransformStream"),
    Feature("stream-adapters", r"\.(?:to|from)Web\(", "require('stream').Readable.toWeb"),
    Feature("stdout", r"\bprocess\.stdout\b", "process.stdout.write"),
    module("readline"),
    module("readline/promises"),
    Feature(
        "readline-iterator",
        imports("readline") + r"[\s\S]*\bfor await\b",
        "require('readline').Interface.prototype[Symbol.asyncIterator]",
        listed=False,
    ),
    module("string_decoder"),
    module("crypto", real_io=True),
    module("zlib", real_io=True),
    module("dns", "dns/promises", real_io=True),
    Feature("pool-size", r"\bUV_THREADPOOL_SIZE\b"),
    module("net", real_io=True),
    module("dgram", real_io=True),
    # The oracle does not model the parser of a Node whose module lacks this function.
    Feature("http", imports("http"), "require('http').validateHeaderName", real_io=True),
    Feature(
        "close-connections",
        r"\.close(?:All|Idle)Connections\(",
        "require('http').Server.prototype.closeAllConnections",
    ),
    Feature("fetch", r"\bfetch\(|\bnew Response\b", "fetch", real_io=True),
    module("async_hooks"),
    Feature("async-storage", r"\bAsyncLocalStorage\b", "require('async_hooks').AsyncLocalStorage"),
    Feature(
        "async-snapshot",
        r"\bAsyncLocalStorage\.(?:snapshot|bind)\b",
        "require('async_hooks').AsyncLocalStorage.snapshot",
    ),
    module("diagnostics_channel"),
    Feature(
        "tracing-channel", r"\btracingChannel\b", "require('diagnostics_channel').tracingChannel"
    ),
    Feature("warnings", r"""\bemitWarning\b|['"]warning['"]""", "process.emitWarning"),
    Feature("test-runner", r"""['"]node:test['"]""", program=(".js", _TEST_PROBE)),
    Feature("broadcast-channel", r"\bBroadcastChannel\b", "BroadcastChannel", real_io=True),
    Feature("message-channel", r"\bMessageChannel\b", browser=True, real_io=True),
    Feature(
        "animation-frame",
        r"\b(?:request|cancel)AnimationFrame\b",
        "requestAnimationFrame",
        browser=True,
    ),
    Feature("idle-callback", r"\brequestIdleCallback\b", "requestIdleCallback", browser=True),
    Feature("dom", r"\bdocument\.\w|<script\b", "document", browser=True),
    Feature("mutation-observer", r"\bMutationObserver\b", "MutationObserver", browser=True),
    Feature("alert", r"\balert\(", browser=True),
    # Details.
    *(api(name, browser=True) for name in ("clearTimeout", "setInterval", "clearInterval")),
    *(api(name, browser=True) for name in ("globalThis", "structuredClone", "AbortSignal.timeout")),
    *(api(name, browser=True) for name in ("AbortSignal.abort", "Promise.withResolvers", "URL")),
    *(api(name, browser=True) for name in ("Promise.try", "Array.fromAsync", "TextDecoder")),
    *(api(name, browser=True) for name in ("TextEncoder", "CustomEvent", "console.error")),
    *map(api, ("clearImmediate", "process.once", "process.env", "process.hrtime", "global")),
    Feature("finally", r"\.finally\(", "Promise.prototype.finally", browser=True, listed=False),
    Feature("commonjs", r"\brequire[(.]|\b__(?:file|dir)name\b", "require", listed=False),
    Feature("timer-close", r"\b(?:timer|timeout|interval)\.close\(", "timer().close", listed=False),
    Feature(
        "timer-number", r"\b(\w+) = setTimeout\([\s\S]*\bNumber\(\1\)", "+timer()", listed=False
    ),
    Feature("error-codes", r"\b(?:e|err|error)\.code\b", "require", listed=False),
    syntax("classes", r"\bclass \w+ (?:extends |{)", "(class {});"),
    syntax("generators", r"\byield\b(?!\()", "(function* () {});"),
    syntax("async-generators", r"\basync (?:function ?)?\*", "(async function* () {});"),
    syntax("optional-chaining", r"[\w)\]]\?\.| \?\? ", "this?.a ?? 0;"),
    syntax("optional-catch", r"\bcatch ?{", "try {} catch {}"),
    # Node had MessageChannel in a module before it was a global.
    Feature(
        "worker_threads",
        imports("worker_threads"),
        "require('worker_threads').MessageChannel",
        listed=False,
    ),
    Feature(
        "MessageChannel",
        r"\A(?![\s\S]*worker_threads)[\s\S]*\bMessageChannel\b",
        "MessageChannel",
        browser=True,
        listed=False,
    ),
)

BY_NAME = {feature.name: feature for feature in FEATURES}
LISTED = tuple(feature.name for feature in FEATURES if feature.listed)
IN_BROWSERS = frozenset(feature.name for feature in FEATURES if feature.browser)
REAL_IO = frozenset(feature.name for feature in FEATURES if feature.real_io)
BASIC = frozenset(feature.name for feature in FEATURES if feature.basic)
assert len(BY_NAME) == len(FEATURES), "two features have one name"

_COMMENT = re.compile(r"/\*(?s:.*?)\*/|(?:^|(?<=\s))//.*", re.MULTILINE)


def without_comments(source: str) -> str:
    return _COMMENT.sub("", source)


@functools.lru_cache(maxsize=4096)  # Each target asks about each case of the suite.
def _shown(source: str) -> frozenset[str]:
    code = without_comments(source)
    return frozenset(each.name for each in FEATURES if re.search(each.shown_by, code, re.MULTILINE))


def used(source: str, *, module: bool = False) -> list[str]:
    """The features that this source shows, as front matter lists them."""
    found = _shown(source)
    found = (found | {"esm"}) - {"module-detection"} if module else found - {"top-level-await"}
    return [name for name in LISTED if name in found]


def details(source: str) -> list[str]:
    """The features that this source shows and that front matter leaves out."""
    return [each.name for each in FEATURES if not each.listed and each.name in _shown(source)]
