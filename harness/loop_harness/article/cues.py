"""Looks for the cue words of languages/, in all those languages at once."""

import functools
import re
import tomllib
from pathlib import Path

MENTION = "\0"  # Stands for a line of the program in a sentence.

_LETTER = r"[^\W\d_\u2e80-\ud7ff]"
_UNSPACED = re.compile(r"[\u2e80-\ud7ff]")
_NOTATION = {
    ord("*"): r"\w{0,20}",
    ord(" "): " ?",
    ord("~"): r"[^,.;，。；、]{0,24}?",
    ord("@"): MENTION,
}


@functools.cache
def languages() -> dict[str, dict[str, str]]:
    paths = sorted(Path(__file__).with_name("languages").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}


@functools.cache
def pattern(name: str) -> re.Pattern[str]:
    """Matches the cue in text that went through lower()."""
    phrases = ",".join(cues[name] for cues in languages().values()).split(",")
    longest_first = [each.strip().translate(_NOTATION) for each in sorted(phrases, key=len)[::-1]]
    unspaced = [each for each in longest_first if _UNSPACED.search(each)]
    spaced = "|".join(each for each in longest_first if each not in unspaced)
    return re.compile("|".join([f"(?<!{_LETTER})(?:{spaced})(?!{_LETTER})", *unspaced]))


def lower(text: str) -> str:
    """As pattern() expects it: small letters, single spaces and straight apostrophes."""
    return " ".join(text.lower().replace("’", "'").split())


def has(names: str, text: str) -> bool:
    """Whether any of the cues, named with spaces between, is in the text."""
    lowered = lower(text)
    return any(pattern(name).search(lowered) for name in names.split())


def without(names: str, text: str) -> str:
    text = lower(text)
    for name in names.split():
        text = pattern(name).sub(" ", text)
    return text


def hedges(text: str, weak: bool = False) -> bool:
    return has("hedge perhaps" if weak else "hedge", without("firm decoy", text))


def doubts(text: str) -> bool:
    return has("decoy", text) and has("decoy", without("firm", text))


def is_decoy(text: str) -> bool:
    """Whether the last word on the matter is that someone might wrongly expect this."""
    return doubts(pattern("actual").split(lower(text))[-1])


def insists(text: str) -> bool:
    """Whether it gives this as the real output, here and whatever was said before."""
    return has("truly", text) and not has("condition contrast browser", text)


def gist(text: str) -> str:
    """Without the reason that it goes on to give."""
    return pattern("because").split(lower(text))[0] or lower(text)
