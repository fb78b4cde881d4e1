"""Scores the article checker on labelled Markdown: python tools/score_articles.py [PATH...]

A fence such as ```js label=race gives the right verdict of the claim about its code. Code with no
label has no claim. Exits with 1 unless every verdict is right.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from loop_harness.article import check, readers
from loop_harness.article.judge import ALARMS

CORPUS = Path(__file__).parents[1] / "harness/tests/articles"


def labels(path: Path) -> dict[int, str]:
    """By the first line of each block."""
    found = {}
    for block in readers.read(path):
        label = re.search(r"label=(\w+)", block.tag)
        found[block.line] = label[1] if label else "none"
    return found


def main(paths: list[Path]) -> int:
    tally = Counter[str]()
    for path in readers.discover(paths):
        expected = labels(path)
        claims = check.check([path], check.Options(values=True)).claims
        given = {max(n for n in expected if n <= each.line): each.verdict for each in claims}
        for line, label in expected.items():
            verdict = given.get(line, "none")
            tally["claims"] += label != "none"
            tally["right"] += label == verdict != "none"
            tally["false alarms"] += verdict in ALARMS and label not in ALARMS
            tally["false claims passed"] += verdict == "holds" and label in ALARMS
            tally["unlabelled"] += label == "none" != verdict
            if verdict != label:
                print(f"{path}:{line}: {verdict}, but labelled {label}")
    print(", ".join(f"{count} {name}" for name, count in tally.items()))
    return int(tally["right"] < tally["claims"] or tally["unlabelled"] > 0)


if __name__ == "__main__":
    sys.exit(main([Path(each) for each in sys.argv[1:]] or [CORPUS]))
