"""Sentence by sentence: a list of the lines, or failing that a relation."""

import re

from loop_harness.article import cues
from loop_harness.article.cues import MENTION
from loop_harness.article.forms import phrases, relations, rows
from loop_harness.article.forms.phrases import SHORT, Phrase
from loop_harness.article.statements import Listing, Statement, Weight
from loop_harness.article.vocabulary import GAP, GUESSES, Item, Vocabulary, tokens

_BREAK = re.compile(r"[;；—]|,\s*(?:but|so|and)\b")


def read(phrase: Phrase, line: int, intro: str, words: Vocabulary) -> list[Statement]:
    """What each sentence of a paragraph says. `intro` is the sentence before the paragraph."""
    found: list[Statement] = []
    for sentence in phrase.split(phrases.SENTENCE_END):
        parts = [] if phrases.announces(intro) and cues.is_decoy(intro) else [sentence]
        if cues.doubts(sentence.skeleton):  # A decoy may be put right in the same sentence.
            lowered = Phrase(cues.lower(sentence.skeleton), sentence.mentions)
            parts = list(lowered.split(cues.pattern("actual")))
        for part in (each for each in parts if not phrases.is_question(each)):
            said = _repeated(part, line, words) or _lists(part, line, intro, words)
            found += said or relations.read(part, line, words)
        intro = str(sentence)
    return found


def _repeated(phrase: Phrase, line: int, words: Vocabulary) -> list[Statement]:
    """Of a program with one line to say: "it prints 3 three times"."""
    text = phrase.skeleton
    named = [m.item for m in phrase.mentions if m.item.quality == "exact"]
    named = named or [m.item for m in phrase.mentions if m.marked and len(phrase.mentions) == 1]
    said = named and len(words.texts) == 1 < words.size and cues.has("times", text)
    if not said or not cues.has("output", text) or cues.has("not", text):
        return []
    return [Statement(Listing((named[0], GAP)), "sentence", line, Weight.STORY, True, str(phrase))]


def _lists(phrase: Phrase, line: int, intro: str, words: Vocabulary) -> list[Statement]:
    leads_here = intro.endswith((":", "：", "?", "？")) or phrases.is_short(intro)
    led = intro if leads_here and len(intro) < 200 else ""
    context, cued = f"{led} {phrase}", cues.has("output answer order", f"{led} {phrase.skeleton}")
    runs = [(rows.with_gaps(run, gaps), gaps[:-1]) for run, gaps in phrase.without_asides().runs()]
    runs += _separated(str(phrase), cued, words)
    by_lines = {tuple(i.keys for i in items if i.keys): (items, gaps) for items, gaps in runs[::-1]}
    found: list[Statement] = []
    for keys, (items, joints) in list(by_lines.items())[::-1]:
        reading = _list(words.without_surplus(items), joints, phrase, cued, words)
        if reading and len(keys) == max(map(len, by_lines)):  # Only the longest lists count.
            listing, weight, sure = reading
            other = bool(found) and cues.has("or", phrase.skeleton)
            insists = other or (cues.insists(context) and words.is_whole(items))
            found.append(Statement(listing, "sentence", line, weight, sure, context, insists))
    return found


def _separated(text: str, cued: bool, words: Vocabulary) -> list[tuple[list[Item], list[str]]]:
    """A list that is plain from its punctuation, though some members are not exact."""
    arrows, tail = re.findall(rows.ARROW, text), re.split("[:：]", text, maxsplit=1)
    if (len(arrows) < 2 and not cued) or words.known(tail[-1]):
        return []
    items = rows.split(rows.without_notes(tail[-1]), words)
    plain = (len(items) > 2 or arrows) and words.is_whole(items)
    return [(items, arrows or [", "])] if len(arrows) > 1 or len(tail) > 1 or plain else []


def _list(
    items: list[Item], joints: list[str], phrase: Phrase, cued: bool, words: Vocabulary
) -> tuple[Listing, Weight, bool] | None:
    """The listing, its weight and whether it is sure; None if the run states no order."""
    named, text = [item for item in items if item.keys], phrase.skeleton
    whole = len(named) >= words.size or ((words.endless or GAP in items) and len(named) > 2)
    arrows = bool(joints) and all(re.search(rows.ARROW, joint) for joint in joints)
    in_time = arrows or any(cues.has("then", cues.without("and", joint)) for joint in joints)
    own = all(map(words.owns, named))
    place = next((n for n, item in enumerate(phrase.items) if named and item is named[0]), 0)
    lead = cues.without("hedge firm", _BREAK.split(text.split(MENTION)[place])[-1])
    tail = cues.without("firm", _BREAK.split(text.rpartition(MENTION)[2])[0])
    if not named or cues.has("not never", lead) or (len(named) > 1 and cues.has("never", tail)):
        return None
    if len(named) == 1:
        short = len(tokens(text)) <= 2 * SHORT and len(phrase.mentions) == 1
        clear = short and not cues.has("condition not never", cues.without("hedge firm", text))
        stated = whole and cued and clear and (phrase.mentions[0].marked or own)
        return (Listing(tuple(items)), Weight.DETAIL, True) if stated else None
    if not (whole or in_time if own else cued and (len(named) == words.size or words.endless)):
        return None
    only_and = len(named) == 2 and cues.has("and", "".join(joints))
    sure = cued or in_time or not only_and
    if not whole:
        sure = cued and all(item.quality not in GUESSES for item in named)
    elif own and not in_time and words.follows_source(named):  # It may only list the messages.
        sure = cued and (not only_and or cues.has("order", text))
    sure &= not cues.has("aside", lead) or cues.has("output", text)
    weight = Weight.OUTPUT if whole and sure else Weight.STORY if whole else Weight.DETAIL
    return Listing(tuple(items), not whole), weight, sure
