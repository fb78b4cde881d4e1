"""A relation in prose: "X before Y", "X comes first", "X never prints"."""

import re
from collections.abc import Iterator

from loop_harness.article import cues
from loop_harness.article.cues import MENTION
from loop_harness.article.forms import phrases
from loop_harness.article.forms.phrases import SHORT, Phrase
from loop_harness.article.statements import Assertion, Before, Never, Statement, Weight
from loop_harness.article.vocabulary import Item, Vocabulary, tokens

_CLAUSE_END = re.compile(
    r"[;；]|[,，]\s*(?=(?:because|since|so|as|which|while|even|(?:al)?though|and \0 ?\w)\b)"
)
_COMMON_WORD = re.compile(
    r"(?i)\d+|\w\w?|time(?:out|r)|immediate|interval|promise|tick|m[ai]crotask|a?sync|callback"
    r"|I/O|start|end|script|main|code|first|second|last|undefined|null|true|false"
)


def read(sentence: Phrase, line: int, words: Vocabulary) -> list[Statement]:
    opening = re.split("[,，、]", sentence.skeleton)[0]
    named = opening.count(MENTION)
    if named <= len(sentence.mentions) - 2 and cues.has("aside because", opening):
        # Of "although a is written before b, b prints before a", the second half.
        sentence = Phrase(sentence.skeleton[len(opening) + 1 :], sentence.mentions[named:])
    marked = sum(mention.marked for mention in sentence.mentions)
    needs_two = cues.has("before after", sentence.skeleton)
    marked_only = marked > 1 or (phrases.has_marks(sentence) and not needs_two)
    gist = cues.without("before after", cues.gist(sentence.skeleton))
    plain = marked > 1 and cues.has("output", gist) and not cues.has("condition contrast", gist)
    plain &= len(tokens(gist.partition(MENTION)[0])) <= SHORT // 2  # Else it may be hearsay.
    return [
        Statement(assertion, "relation", line, Weight.DETAIL, sure, str(sentence), plain)
        for clause in sentence.certain(marked_only).split(_CLAUSE_END)
        for assertion, sure in _of_clause(clause, words)
    ]


def _of_clause(clause: Phrase, words: Vocabulary) -> Iterator[tuple[Assertion, bool]]:
    """Each assertion, and whether it is sure."""
    if not clause.mentions or any(item.quality == "slip" for item in clause.items):
        return
    text, claim = cues.lower(clause.skeleton), cues.gist(clause.skeleton)
    if claim.count(MENTION) == len(clause.mentions):
        text = claim.rstrip(" ,")
    printing = cues.has("output", text)
    if cues.has("aside", cues.without("never", text)) and not printing:
        return
    marked = all(mention.marked for mention in clause.mentions)
    distinct = marked or not any(_COMMON_WORD.fullmatch(each.text) for each in clause.items)
    named, _, rest = text.rpartition(MENTION)
    gist = f"{named}{MENTION} {re.split('[,，]', rest[:25])[0]}"
    plain = not cues.has("not aside", cues.without("never hedge firm after", gist))
    # A line that is printed again and again has no one place.
    plain &= all(i.quality != "loose" and words.counts[min(i.keys)] <= 1 for i in clause.items)
    short, item = phrases.is_short(text), clause.items[0]
    if len(clause.mentions) > 1:
        for before in _orders(clause, text, words):
            # Without such a verb, "a is before b" may only describe the code.
            as_written = words.follows_source([*before.earlier, *before.later])
            of_output = cues.has("output runs always", text) or not as_written
            yield before, plain and of_output and (printing or distinct)
    elif cues.has("never", text):
        if (marked or (printing and short)) and not cues.has("before after first last", text):
            yield Never(item), plain and distinct and (printing or short)
    elif (marked or printing) and cues.has("first", text) != cues.has("last", text):
        pair = words.size == 2  # Else "first" may mean first of the callbacks, or of one queue.
        if (others := words.others(item)) and (printing or (pair and cues.has("runs", text))):
            sure = plain and not cues.has("then aside", text) and (pair or (marked and short))
            sides = ((item,), others) if cues.has("first", text) else (others, (item,))
            yield Before(*sides), sure


def _orders(clause: Phrase, text: str, words: Vocabulary) -> list[Before]:
    """Each cue names a group of lines; the one group left over stands in that relation to it."""
    groups = [tuple(mention.item for mention in run) for run, _ in clause.runs()]
    if len(clause.mentions) == 2:  # "Before X, Y" joins them with a comma.
        groups = [(item,) for item in clause.items]
    unprinted = any(item.keys.isdisjoint(words.texts) for item in clause.items)
    if unprinted or len({group[0].keys for group in groups}) < len(groups):
        return []
    group_of = [group for group in groups for _ in group]
    named = {
        group_of[text.count(MENTION, 0, cue.start())]: name
        for name in ("before", "after")
        for cue in cues.pattern(name).finditer(text)
        if MENTION in cue[0]
    }
    subjects = [group for group in groups if group not in named]
    if not named:
        return _in_turn(text, *groups) if len(groups) == 2 else []
    denied = cues.has("never", text)
    return [
        Before(subjects[0], group) if (name == "before") != denied else Before(group, subjects[0])
        for group, name in (named.items() if len(subjects) == 1 else ())
    ]


def _in_turn(text: str, one: tuple[Item, ...], other: tuple[Item, ...]) -> list[Before]:
    """As in "X is printed first, then Y"."""
    gaps = text.split(MENTION)
    between = gaps[len(one)]
    of_one, *of_other = re.split("[,，、]", between)
    if cues.has("first", " ".join([*of_other, gaps[-1]])) or cues.has("last never", of_one):
        return []
    leads = (of_other or cues.has("and", of_one)) and cues.has("first", of_one)
    in_time = leads or cues.has("then", cues.without("and", between))
    return [Before(one, other)] if in_time and cues.has("output runs", text) else []
