"""Which features a target has. A probe asks only whether each exists, never whether it is right."""

import re

from loop_harness.suite import features
from loop_harness.suite.case import Case

_MODULES = ("events", "util", "assert", "path", "fs", "crypto", "zlib", "dns", "net", "dgram")

# JavaScript that is falsy, or throws, where the feature is missing.
_EXISTS = {
    "timers": "setTimeout",
    "immediate": "setImmediate",
    "next-tick": "process.nextTick",
    "queue-microtask": "queueMicrotask",
    "all-settled": "Promise.allSettled",
    "promise-any": "Promise.any",
    "for-await": "Symbol.asyncIterator",
    "refresh": "timer().refresh",
    "unref": "timer().unref",
    "has-ref": "timer().hasRef",
    "timer-id": "+timer()",
    "dispose": "Symbol.dispose && timer()[Symbol.dispose]",
    "atomics-wait": "Atomics.wait",
    "performance": "performance.now",
    "process-events": "process.on",
    "exception-monitor": "!/^v?(\\d|1[01])\\./.test(process.version)",
    "process-exit": "process.exit",
    "require": "require",
    "events-async": "require('events').on",
    "event-target": "EventTarget",
    "abort": "AbortController",
    "abort-any": "AbortSignal.any",
    "buffer": "Buffer",
    "message-channel": "MessageChannel",
    "worker_threads": "require('worker_threads').MessageChannel",
    "animation-frame": "requestAnimationFrame",
    "timers-promises": "require('timers/promises')",
    "fs-promises": "require('fs').promises",
    "streams": "require('stream')",
    **{name: f"require('{name}')" for name in _MODULES},
}

# Each needs a program of its own: its file name and text. It exits 1 where the feature is missing.
PROGRAMS = {
    "esm": ("probe.mjs", "export {};"),
    "top-level-await": ("probe.mjs", "await 0; export {};"),
    "module-detection": ("probe.js", "export {};"),
    "dynamic-import": ("probe.js", "import('./empty.mjs').catch(() => process.exit(1));"),
}

_PROBE = """\
function timer() { const t = setTimeout(() => {}, 1); clearTimeout(t); return t; }
function has(name, test) {
  let found = false;
  try { found = test(); } catch (missing) {}
  if (!found) console.log('lacks ' + name);
}
%s
console.log('probed');
"""
_LACKS = re.compile(r"^lacks (.+)$", re.MULTILINE)


def program() -> str:
    return _PROBE % "\n".join(f"has('{name}', () => {test});" for name, test in _EXISTS.items())


def missing(output: str) -> frozenset[str] | None:
    """None if the probe did not finish: a broken target must fail its cases, not skip them."""
    return frozenset(_LACKS.findall(output)) if "probed" in output.splitlines() else None


def needs(case: Case) -> list[str]:
    """What its front matter lists or, for a plain file, what its source shows."""
    return [*case.features] or features.used(case.text, module=case.path.suffix == ".mjs")


def probed_for(case: Case) -> list[str]:
    """What must exist for it to run. Node had MessageChannel in a module before it was a global."""
    in_module = "worker_threads" in case.text
    return ["worker_threads" if in_module and f == "message-channel" else f for f in needs(case)]
