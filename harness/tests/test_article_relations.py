"""Claims in prose about some lines: one before another, or never."""

import pytest
from article_samples import BAKE, CLEARED, RACE, js, verdicts

# {x} is said to come before {y}.
RELATIONS = [
    "`{x}` is printed before `{y}`.",
    "`{y}` always comes after `{x}`, because of the queues.",
    "Before `{y}`, you will see `{x}`.",
    "{x} is logged before {y}.",
    "`{y}` is never printed before `{x}`.",
    "`{x}` se imprime antes que `{y}`.",
    "`{y}` aparece depois de `{x}`.",
    "`{x}` всегда выводится раньше, чем `{y}`.",
    "`{x}` 会在 `{y}` 之前输出。",
    "`{x}` 比 `{y}` 先打印。",
    "`{x}` は `{y}` より先に出力されます。",
    "`{x}` の後に `{y}` が表示されます。",
    "`{y}`보다 `{x}`가 먼저 출력됩니다.",
    "`{x}`가 `{y}`보다 먼저 출력됩니다.",
    "« {x} » s'affiche toujours avant « {y} ».",
    "`{x}` erscheint immer vor `{y}`.",
    "`{x}` luôn được in ra trước `{y}`.",
    "`{x}` is printed first, then `{y}`.",
    "The console shows `{x}` first and `{y}` afterwards.",
    "Although `{y}` is written before `{x}`, `{x}` is logged before `{y}`.",
    "`{y}` is not logged until `{x}` has been.",
    "`{y}` よりも `{x}` が先に出力されます。",
]


@pytest.mark.parametrize("form", RELATIONS)
def test_a_relation_in_prose(form):
    pairs = [(BAKE, "knead", "bake"), (BAKE, "bake", "knead"), (RACE, "noon", "dusk")]
    text = "".join(f"# Next\n{js(code)}{form.format(x=x, y=y)}\n\n" for code, x, y in pairs)
    assert verdicts(text) == "holds wrong race"


NEVER = [
    "`{}` never prints.",
    "`{}` is not printed.",
    "«{}» nunca se imprime.",
    "`{}` никогда не выведется.",
    "`{}` 永远不会输出。",
    "`{}` は出力されません。",
    "`{}`은 출력되지 않습니다.",
    "`{}` ne s'affiche jamais.",
    "`{}` wird nie ausgegeben.",
    "`{}` không bao giờ được in ra.",
    "Строка `{}` не будет выведена, так как таймер снят.",
]


@pytest.mark.parametrize("form", NEVER)
def test_never_prints(form):
    text = f"{js(CLEARED)}{form.format('alarm')}\n\n{js(BAKE)}{form.format('bake')}"
    assert verdicts(text) == "holds wrong"


ABOUT_THE_CODE = [
    "We call `setTimeout` before `Promise.resolve().then`.",
    "`setTimeout` を `.then` より先に呼び出しています。",
    "`bake` est placé avant `knead`.",
    "The timer with `bake` is set up before `knead`.",
]


@pytest.mark.parametrize("remark", ABOUT_THE_CODE)
def test_the_order_of_the_source_raises_no_alarm(remark):
    assert verdicts(js(BAKE) + remark) in ("", "unchecked")


ARTICLES = {
    "last, in prose": (js(BAKE) + "`open` is printed last.", "wrong"),
    "the order of the source": (
        js(BAKE) + "Although `bake` is written before `open`, it waits.",
        "",
    ),
    "the order of scheduling": (js(BAKE) + "`bake` is scheduled before `knead`.", ""),
    "callbacks named by their kind": (
        js(BAKE)
        + "The promise callback runs before the timer.\n"
        + js(BAKE)
        + "先执行 `setTimeout` 回调，再执行 `.then()` 回调。\n"
        + js(RACE)
        + "So `setImmediate()` always fires first.",
        "holds wrong race",
    ),
    "a rule about another place": (
        js(RACE) + "Inside an I/O callback, `setImmediate` runs before `setTimeout`.",
        "",
    ),
    "two relations in one clause": (
        js(BAKE)
        + "`knead` prints after `open` but before `bake`.\n"
        + js(BAKE)
        + "`bake` prints after `open` but before `knead`.",
        "holds wrong",
    ),
    "a relation after its reason": (
        js(BAKE) + "Because the timer is queued first, `bake` comes before `knead`.",
        "wrong",
    ),
    "first and later": (
        js(BAKE)
        + "“open”先输出，“bake”后输出。\n"
        + js(BAKE)
        + "'bake'이 먼저, 'knead'이 나중에 출력됩니다.",
        "holds wrong",
    ),
}


@pytest.mark.parametrize("name", ARTICLES)
def test_article(name):
    text, expected = ARTICLES[name]
    assert verdicts(text) == expected
