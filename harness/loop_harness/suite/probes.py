"""Which features a target has. A probe asks only whether each exists, never whether it is right."""

import re

from loop_harness.suite import features
from loop_harness.suite.case import Case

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
    tests = (f"has('{f.name}', () => {f.exists});" for f in features.FEATURES if f.exists)
    return _PROBE % "\n".join(tests)


def missing(output: str) -> frozenset[str] | None:
    """None if the probe did not finish: a broken target must fail its cases, not skip them."""
    return frozenset(_LACKS.findall(output)) if "probed" in output.splitlines() else None


def needs(case: Case) -> list[str]:
    """What its front matter lists or, for a plain file, what its source shows."""
    return [*case.features] or features.used(case.text, module=case.path.suffix == ".mjs")


def probed_for(case: Case) -> list[str]:
    """What must exist for it to run."""
    return [*needs(case), *features.details(case.text)]


def skip_message(feature: str, target: str) -> str:
    return f"needs {feature}, which {target} lacks"


def lack_in(message: str) -> str:
    """What an expectations file calls the cause of a skip: the feature, or else the message."""
    feature = re.fullmatch(r"needs (\S+), which .* lacks", message)
    return feature[1] if feature else message
