"""Reads one row of shown output, or one short list, into the program's lines."""

import re
from dataclasses import replace

from loop_harness.article import cues
from loop_harness.article.blocks import LIST_MARKER
from loop_harness.article.vocabulary import GAP, Item, Mention, Vocabulary, tokens

ELLIPSIS = r"\.{3,}|\?{3}|…+|⋮|。。。|(?:\. ){2}\."
ARROW = r"-+>|=+>|[→⇒⟶➡➔➜⇨]|\s>\s"
_SEPARATOR = re.compile(rf"{ARROW}|[,;，、；|]")
_NOTE = re.compile(r"(?:^|\s)(?://|#\s|<-+|<=\s|/\*)|[←⟵⬅👈]|//\s")
_ASIDE = re.compile(r"(?<![a-zA-Z])\([^()]*\)|（[^（）]*）")
_LABEL = re.compile(r"[^:：=]{0,200}(?:[:：]|=(?!>))")
_NOISE = re.compile(
    r"\s*(?:at \S.*[:)]\d*\)?$|\^+$|node\.js v\d|\(node:\d+\)|\(use `node|node:internal|throw "
    r"|\S+\.[cm]?js:\d+$|(?:<·?\s*)?undefined$)",
    re.IGNORECASE,
)
_ERROR = re.compile(r"\s*(?:uncaught\b|unhandled|\[?\w*error\b.{0,40}:)", re.IGNORECASE)
_REPEAT = re.compile(r"\s[x×]\s?\d+$")
_TIMESTAMP = re.compile(r"^(?:\[[\d:.+~ ]+(?:m?s)?\]|~?\d+ ?ms:?|\d\d:\d\d:[\d.]+)\s+(?=\S)")
_ORIGIN = re.compile(r"^\s*(?:VM\d+|[\w.-]+\.js):\d+\s+|\s+(?:VM\d+|[\w.-]+\.js):\d+$")
_LONGEST_ROW = 2000


def without_notes(row: str) -> str:
    return _ASIDE.sub(" ", _REPEAT.sub("", _NOTE.split(row)[0])).strip()


def read(row: str, words: Vocabulary) -> list[Item]:
    """No item for a row that says nothing, and one stray for a row that is not understood."""
    row = _ORIGIN.sub("", row[:_LONGEST_ROW].strip())
    marker = None if re.fullmatch(r"[\d、]+", row) else LIST_MARKER.match(row)
    unmarked = row[marker.end() :] if marker else row
    unnoted = _TIMESTAMP.sub("", without_notes(unmarked))
    if (
        re.search(r"\bor\b| / |或", row)
        and len(words.scan(row)) == 2 < words.size
        and not words.known(row)
    ):
        either = frozenset(key for each in words.scan(row) for key in each.item.keys)
        return [Item(row, either, "exact"), GAP]  # As in "timer or immediate".
    head = re.sub(r"\([^()]*\)$", "", unnoted)  # A note may be glued to the line.
    plain = dict.fromkeys(
        [row, unmarked, _NOTE.split(row)[0].strip(), without_notes(row), head, unnoted]
    )
    known = [item for text in plain if (item := words.known(text))]
    goes_on = re.search(rf"(?:{ELLIPSIS})\W*$", row) or re.search(rf"(?:{ARROW})$", unnoted)
    ends_open = [GAP] if goes_on else []
    repeated = known and words.counts[min(known[-1].keys)] > 1
    if repeated and cues.has("times", row.replace(known[-1].text, "", 1)):
        return [known[-1], GAP]
    if exact := [item for item in known if item.quality == "exact"]:
        spelt_so = any(re.search(ELLIPSIS, words.texts[key]) for key in exact[0].keys)
        return exact[:1] + ([] if spelt_so else ends_open)
    if re.match(rf"\W*(?:{ELLIPSIS})", row) and not words.scan(unnoted):
        return [GAP]
    if (_NOISE.match(row) and all(item.quality != "case" for item in known)) or not tokens(unnoted):
        return []
    listed = _list(unnoted, words)
    apart = "{" not in row or all(item.quality == "exact" for item in listed)  # Not of an object.
    if listed and apart and (len(listed) > 1 or not known):
        return listed + ends_open
    item = known[-1] if known else words.resembled(_NOTE.split(unmarked)[0])
    item = item or words.resembled(unnoted) or _leading(unnoted, words)
    if _ERROR.match(row):
        return [replace(item, quality="loose")] if item and item.quality != "foreign" else []
    return [item, *ends_open] if item else ends_open or [Item(row, frozenset(), "stray")]


def _leading(text: str, words: Vocabulary) -> Item | None:
    """A line followed by a remark, or after one on when it comes."""
    for mention in words.scan(text):
        lead = text[: mention.start]
        timed = not tokens(text[mention.end :]) and cues.has("partial", lead)
        if (timed or not tokens(lead)) and mention.item.quality in ("exact", "case"):
            return replace(mention.item, quality="loose")
    return None


def _list(text: str, words: Vocabulary) -> list[Item]:
    """Several lines in one row, or a line after a label such as "Output:"."""
    label = _LABEL.match(text)
    bodies = [text, text[label.end() :]] if label else [text]
    for body in bodies:
        mentions = words.scan(body)
        starts = [mention.start for mention in mentions] + [len(body)]
        gaps = [body[m.end : end] for m, end in zip(mentions, starts[1:], strict=True)]
        lead = body[: starts[0]]
        announced = cues.has("output answer order", text.removesuffix(body) + lead)
        enough = len(mentions) > (body is not text and not announced)
        if enough and all(map(is_joint, gaps)) and len(tokens(lead)) <= 6 * announced:
            return with_gaps(mentions, gaps)
    return split(bodies[-1], words) or split(text, words)


def is_joint(gap: str) -> bool:
    """Whether the text only joins two members of a list."""
    gap = _ASIDE.sub("", gap)
    return not tokens(gap) or (len(gap) < 40 and not tokens(cues.without("then", gap)))


def with_gaps(mentions: list[Mention], texts_after: list[str]) -> list[Item]:
    items = []
    for mention, text in zip(mentions, texts_after, strict=True):
        items.append(mention.item)
        is_range = len(mentions) == 2 and text.strip() in ("-", "–", "~", "～")  # As in "0 - 9".
        if is_range or re.match(rf"\W*(?:{ELLIPSIS})", text):
            items.append(GAP)
    return items


def split(text: str, words: Vocabulary) -> list[Item]:
    """A list between commas or arrows, whose members may be abbreviated or misspelt."""
    pieces = [piece.strip(" `'\"“”.。") for piece in _SEPARATOR.split(text)]
    pieces = [piece for piece in pieces if tokens(piece)]
    if len(pieces) < 2:
        return []
    if not words.resembled(pieces[0]) and len(pieces) > 2:
        pieces[0] = pieces[0].split()[-1]  # The list starts within a sentence.
    items = [
        words.known(each) or words.resembled(each) or Item(each, frozenset(), "stray")
        for each in pieces
    ]
    strays = sum(item.quality == "stray" for item in items)
    distinct = len({item.keys for item in items}) > 1 or items[0].quality != "loose"
    return items if distinct and 4 * strays <= len(items) else []
