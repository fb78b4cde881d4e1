"""Which cases a command works on: by path, glob, feature, rule and level."""

import argparse
import difflib
import fnmatch
import glob
import os
from collections.abc import Collection, Sequence

from loop_harness import layout, oracle
from loop_harness.commands import options
from loop_harness.errors import UserError
from loop_harness.suite import case, features, probes
from loop_harness.suite.case import Case

_FILTERS = ("feature", "without_feature", "rule", "level", "exclude")


def add_arguments(parser: argparse.ArgumentParser, *, suite_by_default: bool = True) -> None:
    parser.add_argument(
        "paths",
        nargs="*" if suite_by_default else "+",
        metavar="PATH",
        help="files, folders or globs, or the suite's topics and case names"
        + " (default: the suite)" * suite_by_default,
    )
    group = parser.add_argument_group("selection", "each takes a list with commas, or is repeated")
    for option, metavar, description in (
        ("--level", "LEVEL", f"only these of {', '.join(case.LEVELS)}"),
        ("--rule", "RULE", "only cases of these rules (see loop-oracle rules)"),
        ("--feature", "FEATURE", "only cases that use one of these features"),
        ("--without-feature", "FEATURE", "only cases that use none of these features"),
        ("--exclude", "GLOB", "leave out cases whose name or path matches"),
    ):
        group.add_argument(
            option,
            action="extend",
            type=options.words,
            default=[],
            metavar=metavar,
            help=description,
        )


def is_whole_suite(args: argparse.Namespace) -> bool:
    return not args.paths and not any(getattr(args, name) for name in _FILTERS)


def expand(pattern: str) -> Sequence[str]:
    """The files and folders that a PATH argument stands for."""
    if os.path.lexists(pattern):
        return [pattern]
    suite = glob.escape(str(layout.suite()))
    in_suite = f"{suite}/{pattern.removeprefix('cases/')}"
    for attempt in (pattern, in_suite, f"{in_suite}.*js", f"{suite}/*/{pattern}"):
        found = glob.glob(attempt, recursive=True) if pattern else []
        if found := [path for path in found if os.path.isdir(path) or case.is_case(path)]:
            return found
    raise UserError(f"{pattern}: no such file, folder or case")


def refuse_unknown(what: str, given: Sequence[str], known: Collection[str]) -> None:
    for word in given:
        if word not in known:
            close = difflib.get_close_matches(word, known, 1)
            raise UserError(f"unknown {what} {word!r}" + "".join(f": try {c}" for c in close))


def select(args: argparse.Namespace) -> list[Case]:
    return _filtered(case.discover([path for each in args.paths for path in expand(each)]), args)


def among(exported: list[Case], args: argparse.Namespace) -> list[Case]:
    """A PATH is a name or topic of these cases, or else names them as it did for the export."""
    names = {each.name for each in exported}
    wanted = set() if args.paths else names
    for pattern in args.paths:
        matching = {n for n in names if fnmatch.filter((n, n.partition("/")[0]), pattern)}
        if not matching:
            matching = names.intersection(each.name for each in case.discover(expand(pattern)))
        if not matching:
            raise UserError(f"{pattern}: no such case was exported")
        wanted |= matching
    return _filtered([each for each in exported if each.name in wanted], args)


def _filtered(cases: list[Case], args: argparse.Namespace) -> list[Case]:
    refuse_unknown("level", args.level, case.LEVELS)
    known = {*features.LISTED, *(feature for each in cases for feature in each.features)}
    refuse_unknown("feature", args.feature + args.without_feature, known)
    if args.rule:
        refuse_unknown("rule", args.rule, {*oracle.rules(), *(each.rule for each in cases)})
    cases = [each for each in cases if _wanted(each, args)]
    if not cases:
        raise UserError("no case was selected")
    return cases


def _wanted(each: Case, args: argparse.Namespace) -> bool:
    names = (each.name, each.name.partition("/")[0], str(each.path))
    return (
        (not args.level or each.level in args.level)
        and (not args.rule or each.rule in args.rule)
        and (not args.feature or any(f in args.feature for f in probes.needs(each)))
        and (not args.without_feature or set(probes.needs(each)).isdisjoint(args.without_feature))
        and not any(fnmatch.filter(names, pattern) for pattern in args.exclude)
    )
