"""The features that a case can need, each with the source text that shows its use."""

import re


def _module(*names: str) -> str:
    return rf"""(?:require\(|from |import\(?\s?)['"](?:node:)?(?:{"|".join(names)})['"]"""


PATTERNS = {
    "timers": r"\b(?:set|clear)(?:Timeout|Interval)\b|AbortSignal\.timeout|scheduler\.wait",
    "immediate": r"\b(?:set|clear)Immediate\b|scheduler\.yield",
    "next-tick": r"\bnextTick\b",
    "queue-microtask": r"\bqueueMicrotask\b",
    "promises": r"\bPromise\b|\.(?:then|catch|finally)\(",
    "all-settled": r"\bPromise\.allSettled\b",
    "promise-any": r"\bPromise\.any\b",
    "async-await": r"\b(?:async|await) ?[(*\w{\[]",
    "for-await": r"\bfor await\b",
    "refresh": r"\.refresh\(",
    "unref": r"\.(?:un)?ref\(|\bref: false",
    "has-ref": r"\.hasRef\(",
    "timer-id": r"\bNumber\((?:set[TI]|timer|beat)|\bSymbol\.toPrimitive\]\(\)",
    "dispose": r"\bSymbol\.dispose\b",
    "atomics-wait": r"\bAtomics\.wait\b",
    "clock": r"\bDate\.now\b|\bnew Date\b|\bperformance\.now\b|\bprocess\.(?:hrtime|uptime)\b",
    "performance": r"\bperformance\.now\b",
    "process-events": r"\bprocess\.(?:on|once)\(",
    "exception-monitor": r"\buncaughtExceptionMonitor\b",
    "process-exit": r"\bprocess\.exit(?:Code)?\b",
    "esm": r"^(?:import|export) |\bimport\.meta\b",
    "top-level-await": r"^(?![ /]|.*\basync\b).*\bawait ",
    "module-detection": r"^(?:import|export) ",
    "dynamic-import": r"\bimport\(",
    "require": r"""\brequire\(['"]\.""",
    "events": _module("events"),
    "events-async": r"\b(?:EventEmitter|events)\.(?:on|once)\(|\bcaptureRejections\b",
    "event-target": r"\bnew (?:EventTarget|Event)\b",
    "abort": r"\bAbort(?:Controller|Signal)\b",
    "abort-any": r"\bAbortSignal\.any\b",
    "timers-promises": _module("timers/promises"),
    "util": _module("util"),
    "assert": _module("assert", "assert/strict"),
    "path": _module("path"),
    "buffer": r"\bBuffer\.",
    "fs": _module("fs", "fs/promises"),
    "fs-promises": _module("fs/promises") + r"|(?:\bfs|'fs'\))\.promises\b",
    "streams": _module("stream", "stream/promises") + r"|\bcreate(?:Read|Write)Stream\b",
    "crypto": _module("crypto"),
    "zlib": _module("zlib"),
    "dns": _module("dns", "dns/promises"),
    "pool-size": r"\bUV_THREADPOOL_SIZE\b",
    "net": _module("net"),
    "dgram": _module("dgram"),
    "message-channel": r"\bMessageChannel\b",
    "animation-frame": r"\b(?:request|cancel)AnimationFrame\b",
    "alert": r"\balert\(",
}

_COMMENT = re.compile(r"/\*(?s:.*?)\*/|(?:^|(?<=\s))//.*", re.MULTILINE)


def without_comments(source: str) -> str:
    return _COMMENT.sub("", source)


def used(source: str, *, module: bool = False) -> list[str]:
    """The features that this source shows, in the order of the table."""
    code = without_comments(source)
    found = {name for name, pattern in PATTERNS.items() if re.search(pattern, code, re.MULTILINE)}
    found = (found | {"esm"}) - {"module-detection"} if module else found - {"top-level-await"}
    return [name for name in PATTERNS if name in found]
