"""What excuses a race, and what only seems to."""

# ruff: noqa: E501 - the articles are data

import pytest
from article_samples import RACE, block, js, verdicts

HEDGES = [
    "The order of the last two may vary.",
    "That is not guaranteed, though.",
    "El orden puede variar.",
    "A ordem não é garantida.",
    "Порядок может меняться.",
    "后两行的顺序不确定。",
    "順番は保証されません。",
    "순서는 달라질 수 있습니다.",
    "L'ordre n'est pas garanti.",
    "Die Reihenfolge kann sich ändern.",
    "Thứ tự có thể thay đổi.",
    "## Caveat\n\nThe last two are racing.",
    "Run it a few times and watch the order.",
    "Die Reihenfolge hängt vom Rechner ab.",
    "Порядок зависит от загрузки машины.",
    "負荷によって順番が変わります。",
    "환경에 따라 순서가 다릅니다.",
    "A ordem depende da máquina.",
    "L'ordre dépend de la machine.",
    "Or:\n\n" + block("dawn", "dusk", "noon"),
]


@pytest.mark.parametrize("hedge", HEDGES)
def test_a_hedge_excuses_a_race_but_not_an_impossible_order(hedge):
    legal, illegal = (
        block(*order) for order in (("dawn", "noon", "dusk"), ("noon", "dawn", "dusk"))
    )
    assert (
        verdicts(f"# A\n{js(RACE)}{legal}{hedge}\n# B\n{js(RACE)}{illegal}{hedge}") == "holds wrong"
    )


NO_HEDGES = [
    "This might look odd, but the order is that of the phases.",
    "You can see that the timer wins.",
    "Run it several times: the order is the same.",
]


@pytest.mark.parametrize("remark", NO_HEDGES)
def test_a_remark_that_only_looks_like_a_hedge_excuses_no_race(remark):
    assert verdicts(js(RACE) + block("dawn", "noon", "dusk") + remark) == "race"


ARTICLES = {
    "a quiz whose answer is a race": (
        js(RACE) + "- A: dawn noon dusk\n- B: The order may vary\n\nAnswer: B",
        "holds",
    ),
    "a quiz that only offers a hedge": (
        js(RACE) + "- A: dawn noon dusk\n- B: The order may vary\n\nAnswer: A",
        "race",
    ),
    "a relation that is only possible": (js(RACE) + "`noon` may print before `dusk`.", "holds"),
    "a hedge about something else": (
        js(RACE) + block("dawn", "noon", "dusk") + "Timers are often useful.",
        "race",
    ),
    "a guess is no hedge": (
        js(RACE)
        + "You might expect another order.\n\nIt prints:\n"
        + block("dawn", "noon", "dusk"),
        "race",
    ),
    "a denied hedge": (js(RACE) + block("dawn", "noon", "dusk") + "This never varies.", "race"),
    "the hedge of the next section": (
        js(RACE) + block("dawn", "noon", "dusk") + "# More\nOrders may vary.",
        "race",
    ),
    "two runs in one block": (
        js(RACE)
        + block("$ node a.js", "dawn", "noon", "dusk", "$ node a.js", "dawn", "dusk", "noon"),
        "holds",
    ),
    "two runs, one impossible": (
        js(RACE) + block("dawn", "noon", "dusk", "", "# or", "noon", "dawn", "dusk"),
        "wrong",
    ),
    "the same run twice": (
        js(RACE)
        + block("$ node a.js", "dawn", "noon", "dusk", "$ node a.js", "dawn", "noon", "dusk"),
        "race",
    ),
    "possible only on a stalled machine": (
        js(
            "setTimeout(() => console.log('slow'), 90);\nsetTimeout(() => console.log('quick'), 9);\n"
        )
        + block("slow", "quick"),
        "wrong",
    ),
}


@pytest.mark.parametrize("name", ARTICLES)
def test_article(name):
    text, expected = ARTICLES[name]
    assert verdicts(text) == expected
