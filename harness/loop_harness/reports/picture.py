"""The picture of why: a page that steps through the schedule behind each legal order."""

from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from loop_harness import oracle
from loop_harness.errors import UserError
from loop_harness.oracle import Json
from loop_harness.reports import page, plain, storyboard

ORDER_LIMIT = 8  # Each costs a search of its own.
STEP_LIMIT = 1000


class NoPicture(Exception):
    """The oracle found no order to show. The message says why."""


def render(
    file: Path,
    *,
    title: str | None = None,
    first_line: int = 1,
    order: int = 1,
    stdout: bytes | None = None,
    badge: str | None = None,
    claim: str = "",
    **options: Any,
) -> str:
    """The page for a program. It opens on `stdout` if that output is legal, else on `order`.

    `first_line` is the program's first line in the document that it came from. `badge` is the
    verdict on a claim, to show in the place of the program's, and `claim` is its wording, for a
    claim that is no exact output. The other options are the oracle's, such as profile.
    """
    listing = oracle.orders(file, **options)
    count = len(listing["orders"])
    if count == 0:
        raise NoPicture(_cause(listing))
    if not 1 <= order <= count:
        raise UserError(f"{file} has no order {order}: it has {count}")
    explain = partial(oracle.explain, file, **options)
    numbers = sorted({*range(1, min(count, ORDER_LIMIT) + 1), order})
    shown = {f"Order {number}": explain(order=number) for number in numbers}
    opening, notes = f"Order {order}", [_verdict(listing)]
    if count > len(shown):
        notes.append(f"{len(shown)} of them are shown.")
    claimed = _claimed(claim, None) if claim and stdout is None else None
    if stdout is not None:
        checking = {name: value for name, value in options.items() if name != "tolerance"}
        answer = oracle.check(file, stdout, **checking)
        if answer["legal"] is None:
            badge = badge or "undecided"
            notes.append(f"The given output is undecided: {_cause(answer)}.")
        elif not answer["legal"]:
            badge, bad_line = badge or "impossible", answer["first_bad_line"]
            notes.insert(0, f"The given output is impossible from its line {bad_line} on.")
            claimed = _claimed(stdout.decode(errors="replace"), bad_line)
        else:
            given = oracle.explain(file, stdout, **checking)
            same = (name for name, each in shown.items() if each["stdout"] == given["stdout"])
            opening = next(same, "Given output")
            shown.setdefault(opening, given)
    orders = [_order(name, explanation) for name, explanation in shown.items()]
    used = {step["rule"] for each in orders for step in each["steps"]}
    data = {
        "source": plain.block(shown[opening]["source"].replace("\r\n", "\n").lstrip("\ufeff")),
        "firstLine": first_line,
        "browser": listing["profile"] == "browser",
        "orders": orders,
        "claimed": claimed,
        "opening": list(shown).index(opening),
        "rules": {name: rule for name, rule in oracle.rules().items() if name in used},
    }
    return page.render(
        "picture",
        data,
        title=title or file.name,
        listing=listing,
        notes=notes,
        badge=badge or listing["verdict"],
    )


def _claimed(text: str, bad_line: int | None) -> Json:
    lines = text.removesuffix("\n").split("\n") if text else []
    return {"lines": [plain.line(line) for line in lines[:STEP_LIMIT]], "bad": bad_line}


def _cause(answer: Json) -> str:
    cause = answer.get("cause") or {"message": "no order was found"}
    return str(cause["message"]) + (f" (line {cause['line']})" if cause.get("line") else "")


def _verdict(listing: Json) -> str:
    match listing["verdict"]:
        case "guaranteed":
            return "One order, however slow the machine."
        case "dependable":
            return f"One order, unless the machine stalls for {listing['margin_ms']} ms or more."
        case "race":
            bound = "" if listing["complete"] else "At least "
            return f"{bound}{len(listing['orders']):,} orders are legal."
    lead = "Some run never ends" if listing["complete"] else "There may be other orders"
    return f"{lead}: {_cause(listing)}."


def _order(name: str, explanation: Json) -> Json:
    steps = list(islice(storyboard.frames(explanation), STEP_LIMIT + 1))
    failure = explanation["failure"]
    return {
        "name": name,
        "delay": explanation["delay_ms"],
        "exitCode": explanation["exit_code"],
        "failure": failure
        and {**failure, "message": plain.line(failure["message"].split("\n")[0])},
        "lines": [
            {"text": plain.line(line["text"]), "line": line["line"], "queue": line["queue"]}
            for line in explanation["lines"][:STEP_LIMIT]
        ],
        "steps": steps[:STEP_LIMIT],
        "cut": max(len(steps), len(explanation["lines"])) > STEP_LIMIT
        or len(explanation["steps"]) >= storyboard.DETAILED_STEPS,
    }
