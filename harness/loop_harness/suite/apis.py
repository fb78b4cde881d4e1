"""What a program calls, more finely than its features say. Failures are grouped by these."""

import functools
import re

from loop_harness.suite import features

_API = re.compile(
    r"\b(?:Promise|process|Atomics|AbortSignal|scheduler|Symbol|fs|crypto|dns|zlib|net)\.\w+"
    r"|(?<![.\w])(?:(?:set|clear|request|cancel)[A-Z]\w+|queueMicrotask|throw|await|import)\b"
    r"|\.(?:on|once|addEventListener)\('\w+'"
    r"|\.(?:then|catch|finally|ref|unref|hasRef|refresh|close|destroy|emit|once|pipe)(?=\()"
)


@functools.lru_cache(maxsize=4096)  # Each target asks about each case of the suite.
def of(source: str, listed_features: tuple[str, ...]) -> frozenset[str]:
    """Each is a few words that can follow "programs that use"."""
    names = map(_in_words, _API.findall(features.without_comments(source)))
    return frozenset([*names, *(f"the feature {name}" for name in listed_features)])


def _in_words(api: str) -> str:
    if "'" in api:
        return f"the event {api.partition('(')[2]}"
    return f"{api[1:]}()" if api.startswith(".") else api
