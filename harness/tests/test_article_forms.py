"""Every form of claim, true and false, in several languages."""

# ruff: noqa: E501 - the articles are data

import pytest

from loop_harness.article import check

# Prints: open, knead, bake.
BAKE = """\
setTimeout(() => console.log('bake'), 0);
Promise.resolve().then(() => console.log('knead'));
console.log('open');
"""
# Prints: 3, 2, 1.
DIGITS = BAKE.replace("'bake'", "1").replace("'knead'", "2").replace("'open'", "3")
# Prints: dawn, then noon and dusk in either order.
RACE = """\
setTimeout(() => console.log('noon'), 0);
setImmediate(() => console.log('dusk'));
console.log('dawn');
"""
# Prints: the shop opens, the dough rises, the oven is hot, the bread is sold.
SHOP = """\
setTimeout(() => console.log('the bread is sold'), 0);
Promise.resolve().then(() => console.log('the oven is hot'));
process.nextTick(() => console.log('the dough rises'));
console.log('the shop opens');
"""
LAPS = "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i));\n"
CLEARED = """\
const timer = setTimeout(() => console.log('alarm'), 0);
Promise.resolve().then(() => clearTimeout(timer));
console.log('asleep');
"""
TICK = """\
Promise.resolve().then(() => console.log('job'));
process.nextTick(() => console.log('tick'));
"""
TWO_TIMERS = """\
setImmediate(() => { console.log('one'); Promise.resolve().then(() => console.log('job')); });
setImmediate(() => console.log('two'));
"""


def js(code, tag="js"):
    return f"```{tag}\n{code}```\n\n"


def block(*lines, tag=""):
    return js("".join(f"{line}\n" for line in lines), tag)


@pytest.fixture
def verdicts(write):
    def of(text, suffix=".md"):
        outcome = check.check([write(f"article{suffix}", text)], check.Options(values=True))
        print(text, *((c.verdict, c.form, c.claimed, c.message) for c in outcome.claims), sep="\n")
        return " ".join(claim.verdict for claim in outcome.claims)

    return of


# {a} {b} {c} are the lines of BAKE: in its order for a true claim, with two swapped for a false one.
ORDERINGS = [
    "Output:\n\n```\n{a}\n{b}\n{c}\n```",
    "```javascript\n{a}\n{b}\n{c}\n```",
    "    {a}\n    {b}\n    {c}",
    "```console\n$ node bake.js\n{a}\n{b}\n{c}\n$\n```",
    "```\nuser@box:~/oven$ node bake.js\n{a}\n{b}\n{c}\nuser@box:~/oven$\n```",
    "```\nPS C:\\oven> node .\\bake.js\n{a}\n{b}\n{c}\n```",
    '```\n> "{a}"\n> "{b}"\n> "{c}"\n```',
    "```\n1. {a}  // at once\n2. {b}   <- a job\n3. {c} (a timer)\n```",
    "```\n{a}\n{b}\n(a moment later)\n{c}\n```",
    "```js\n// {a}\n// {b}\n// {c}\n```",
    "```\n{a} {b} {c}\n```",
    "```\nVM12:3 {a}\nVM12:2 {b}\nundefined\nVM12:1 {c}\n```",
    "## Result\n\nThink first.\n\n<details>\n<summary>Show</summary>\n```\n{a}\n{b}\n{c}\n```\n</details>",
    "> {a}\n> {b}\n> {c}",
    "It prints\n\n{a}\n\n{b}\n\n{c}",
    "It prints `{a}`, `{b}`, `{c}`.",
    "It prints `{a}`, then `{b}`, and finally `{c}`.",
    "You will see {a}, {b} and {c} in the console.",
    "The order is **{a}** → **{b}** → **{c}**.",
    "So: {a} -> {b} -> {c}",
    "Result: `{a} {b} {c}`",
    "First `{a}` is printed. Then the job prints `{b}`. At last the timer prints `{c}`.",
    "We get `{a}` first, `{b}` second and `{c}` third.",
    "La salida es «{a}», «{b}» y, por último, «{c}».",
    'Primero se imprime "{a}", luego "{b}" y finalmente "{c}".',
    "O console mostra `{a}`, depois `{b}` e por fim `{c}`.",
    "В консоли появится: {a}, {b}, {c}.",
    "Сначала выведется `{a}`, затем `{b}`, и только потом `{c}`.",
    "输出顺序是{a}、{b}、{c}。",
    "结果：{a}，{b}，{c}",
    "先输出`{a}`，再输出`{b}`，最后输出`{c}`。",
    "「{a}」「{b}」「{c}」の順に出力されます。",
    "実行すると {a}、{b}、{c} と表示されます。",
    "`{a}`, `{b}`, `{c}` 순서로 출력됩니다.",
    "Le programme affiche `{a}`, puis `{b}` et enfin `{c}`.",
    "Ausgegeben wird zuerst „{a}“, dann „{b}“ und zuletzt „{c}“.",
    "Kết quả lần lượt là `{a}`, `{b}` rồi `{c}`.",
    "Wynik to: `{a}`, `{b}`, `{c}`.",
    "Program şunu yazar:\n\n```\n{a}\n{b}\n{c}\n```",
    "Step by step:\n\n1. `{a}` needs no waiting.\n2. `{b}` is a job.\n3. `{c}` is a timer.",
    "The output:\n\n- {a}\n- {b}\n- {c}",
    "1. The script prints `{a}`.\n2. The stack is empty.\n3. A job logs `{b}`.\n4. A timer logs `{c}`.",
    "1. `setTimeout` schedules `bake`.\n2. `{a}` is printed.\n3. `{b}` is printed.\n4. `{c}` is printed.",
    "1. 同步代码输出 {a}\n2. 微任务输出 {b}\n3. 宏任务输出 {c}",
    "| Step | Output | Why |\n|--|--|--|\n| 1 | `{a}` | x |\n| 2 | `{b}` | y |\n| 3 | `{c}` | z |",
    "| Line | Order |\n|--|--|\n| {c} | 3 |\n| {a} | 1 |\n| {b} | 2 |",
    "| Step | Queue | Console |\n|--|--|--|\n| 1 | knead | {a} |\n| 2 | bake | {a}, {b} |\n| 3 | | {a}, {b}, {c} |",
    "| 1st | 2nd | 3rd |\n|--|--|--|\n| {a} | {b} | {c} |",
    "What is printed?\n\nA. bake knead open\nB. {a} {b} {c}\n\nAnswer: B",
    "- a) `{a}, {b}, {c}`\n- b) `bake, open, knead`\n\n<details><summary>Solución</summary>\n\nLa respuesta correcta es la **a**.\n\n</details>",
    "- A：bake knead open\n- B：{a} {b} {c}\n\n答案：B",
    "- [ ] bake, knead, open\n- [x] {a}, {b}, {c}",
    "1. bake, knead, open\n2. {a}, {b}, {c}\n\n정답: 2번",
    "А) bake knead open\n\nБ) {a} {b} {c}\n\nОтвет: Б",
    "A) bake knead open B) {a} {b} {c}\n\n<details><summary>Show</summary>B</details>",
    "A:\n\n```\nbake\nknead\nopen\n```\n\nB:\n\n```\n{a}\n{b}\n{c}\n```\n\n#### Answer: B",
    "You might expect:\n\n```\nbake\nknead\nopen\n```\n\nBut it prints:\n\n```\n{a}\n{b}\n{c}\n```",
    "You might expect `bake`, `knead`, `open`, but it prints `{a}`, `{b}`, `{c}`.",
    "你可能以为会输出 bake、knead、open，但实际输出是 {a}、{b}、{c}。",
    "So far we have:\n\n```\nopen\n```\n\n"
    + "Time passes.\n\n" * 20
    + "In the end:\n\n```\n{a}\n{b}\n{c}\n```",
    "It prints at once:\n\n```\n{a}\n{b}\n```\n\nAnd a moment later:\n\n```\n{c}\n```",
    "Look at `setTimeout`:\n\n```js\nsetTimeout(() => console.log('bake'), 0);\n```\n\nThe output is:\n\n```\n{a}\n{b}\n{c}\n```",
]


@pytest.mark.parametrize("form", ORDERINGS)
def test_a_whole_output_is_judged_in_each_form(verdicts, form):
    def section(*order):
        return (
            "# Bread\n\n" + js(BAKE) + form.format(**dict(zip("abc", order, strict=True))) + "\n\n"
        )

    assert (
        verdicts(section("open", "knead", "bake") + section("open", "bake", "knead"))
        == "holds wrong"
    )


@pytest.mark.parametrize(
    "form", [each for each in ORDERINGS if "knead" not in each and "bake" not in each]
)
def test_lines_that_are_numbers_are_told_from_the_numbers_of_the_text(verdicts, form):
    true, false = (form.format(a=3, b=b, c=c) for b, c in ((2, 1), (1, 2)))
    assert verdicts(f"# A\n{js(DIGITS)}{true}\n\n# B\n{js(DIGITS)}{false}") == "holds wrong"


COMMENTS = [
    "// {a}\n// {b}\n// {c}\n",
    "\n// Output: {a}, {b}, {c}\n",
    "// => {a} {b} {c}\n",
    "// logs '{a}', then '{b}', then '{c}'\n",
    "/**\n * 输出：\n * {a}\n * {b}\n * {c}\n */\n",
    "// 結果:\n\n// {a}\n// {b}\n// {c}\n",
    "// Expected output:\n// 1. {a}\n// 2. {b}\n// 3. {c}\n",
    "// You might think: bake, knead, open\n// Actually: {a}, {b}, {c}\n",
    "\nOutput:\n{a}\n{b}\n{c}\n",
    "\n$ node bake.js\n{a}\n{b}\n{c}\n",
    "\n{a}\n{b}\n{c}\n",
]


@pytest.mark.parametrize("form", COMMENTS)
def test_output_inside_the_fence(verdicts, form):
    true, false = (
        form.format(a="open", b="knead", c="bake"),
        form.format(a="knead", b="open", c="bake"),
    )
    assert verdicts(js(BAKE + true) + js(BAKE + false)) == "holds wrong"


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
def test_a_relation_in_prose(verdicts, form):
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
def test_never_prints(verdicts, form):
    text = f"{js(CLEARED)}{form.format('alarm')}\n\n{js(BAKE)}{form.format('bake')}"
    assert verdicts(text) == "holds wrong"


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
def test_a_hedge_excuses_a_race_but_not_an_impossible_order(verdicts, hedge):
    legal, illegal = (
        block(*order) for order in (("dawn", "noon", "dusk"), ("noon", "dawn", "dusk"))
    )
    assert (
        verdicts(f"# A\n{js(RACE)}{legal}{hedge}\n# B\n{js(RACE)}{illegal}{hedge}") == "holds wrong"
    )


ABOUT_THE_CODE = [
    "We call `setTimeout` before `Promise.resolve().then`.",
    "`setTimeout` を `.then` より先に呼び出しています。",
    "`bake` est placé avant `knead`.",
    "The timer with `bake` is set up before `knead`.",
]


@pytest.mark.parametrize("remark", ABOUT_THE_CODE)
def test_the_order_of_the_source_raises_no_alarm(verdicts, remark):
    assert verdicts(js(BAKE) + remark) in ("", "unchecked")


NO_HEDGES = [
    "This might look odd, but the order is that of the phases.",
    "You can see that the timer wins.",
    "Run it several times: the order is the same.",
]


@pytest.mark.parametrize("remark", NO_HEDGES)
def test_a_remark_that_only_looks_like_a_hedge_excuses_no_race(verdicts, remark):
    assert verdicts(js(RACE) + block("dawn", "noon", "dusk") + remark) == "race"


IN_IO = f"fs.readFile('menu.txt', () => {{\n{RACE}}});\n"
LABELS = """\
Promise.resolve(1).then((n) => console.log('kept:', n), (e) => console.log(`lost: ${e}`));
console.log('asked');
"""
PENDING = "console.log(Promise.resolve().then(() => 1));\nsetTimeout(() => console.log('end'));\n"
CHOICES = (
    "Option A\n\n"
    + block("open", "bake", "knead")
    + "Option B\n\n"
    + block("open", "knead", "bake")
)

# An article with a blank, what makes it true, and what makes it false.
BLANKS = {
    "only one line": (js(CLEARED) + "Only `%s` is printed.", "asleep", "alarm"),
    "two abbreviations": (js("".join(SHOP.splitlines(True)[1:3])) + "The order is %s → %s.", ("dough rises", "oven is hot"), ("oven is hot", "dough rises")),
    "values with no label": (js(LAPS + "// %s\n"), "3 3 3", "0 1 2"),
    "a call that never runs": (js(LABELS) + block("asked", "kept: 1%s"), "", "\nlost: 1"),
    "a settled promise": (js(PENDING) + block("Promise { %s }", "end"), "<pending>", "1"),
    "callbacks within I/O": (js(IN_IO) + "Inside an I/O callback, `%s` fires before `%s`.", ("setImmediate", "setTimeout"), ("setTimeout", "setImmediate")),
    "callbacks, with a reason": (js(BAKE) + "The %s runs before the %s because of the phases.", ("promise", "timer"), ("timer", "promise")),
    "since Node 11": (js(TWO_TIMERS) + "Since Node 11 it prints one, %s.", "job, two", "two, job"),
    "a ticked bullet": (js(BAKE) + "- open bake knead%s\n- open knead bake%s\n", ("", " ✅"), (" ✅", "")),
    "options under captions": (js(BAKE) + CHOICES + "Option %s is correct.", "B", "A"),
    "options in small letters": (js(BAKE) + '<ol type="a"><li>open bake knead<li>open knead bake</ol>\n\nThe answer is %s.', "b", "a"),
    "options in one line": (js(BAKE) + "(a) open bake knead (b) open knead bake\n\nAnswer: (%s)", "b", "a"),
    "options in a table": (js(BAKE) + "|Choice|Output|\n|-|-|\n|A|open bake knead|\n|B|open knead bake|\n\nAnswer: %s", "B", "A"),
}  # fmt: skip


@pytest.mark.parametrize("name", BLANKS)
def test_a_claim_is_told_from_its_opposite(verdicts, name):
    text, true, false = BLANKS[name]
    assert (verdicts(text % true), verdicts(text % false)) == ("holds", "wrong")


def test_code_as_the_child_of_a_component(verdicts):
    text = f"<CodeBlock>{{`\n{BAKE}`}}</CodeBlock>\n\nIt prints open, bake, knead."
    assert verdicts(text, ".mdx") == "wrong"


def ranked(*ranks):
    return js(
        "".join(f"{line} // {rank}\n" for line, rank in zip(BAKE.splitlines(), ranks, strict=True))
    )


def shop(*lines):
    return js(SHOP) + "Output:\n" + block(*lines)


OPENS, RISES, HOT, SOLD = (
    "the shop opens",
    "the dough rises",
    "the oven is hot",
    "the bread is sold",
)
OKB = block("open", "knead", "bake")
ENDLESS = "let n = 0;\nsetInterval(() => console.log('lap', ++n), 100);\nconsole.log('go');\n"
TIMED = """\
const start = Date.now();
setTimeout(() => console.log(`woke after ${Date.now() - start} ms`), 50);
console.log('dozing');
"""
THROWS = """\
setTimeout(() => console.log('too late'), 20);
setTimeout(() => { throw new Error('burnt'); }, 0);
console.log('lit');
"""
STALE = "let n = 0;\nsetTimeout(() => {\n  console.log(n); // {}\n});\nn = 7;\n"

ARTICLES = {
    "a typo is a misprint": (shop(OPENS, "the dough rizes", HOT, SOLD), "misprinted"),
    "a capital is a misprint": (shop("The shop opens", RISES, HOT, SOLD), "misprinted"),
    "a changed word is a misprint": (shop(OPENS, RISES, "heating up", SOLD), "misprinted"),
    "a forgotten line is a misprint": (shop(OPENS, RISES, SOLD), "misprinted"),
    "a typo in a list is a misprint": (js(BAKE) + "It prints: open, kneed, bake.", "misprinted"),
    "a typo hides no wrong order": (shop(OPENS, HOT, "the dough rizes", SOLD), "wrong"),
    "quotes and spacing are no misprint": (
        shop(f"'{OPENS}'", f"  {RISES} ", "the oven  is hot", SOLD),
        "holds",
    ),
    "abbreviated lines": (shop("shop", "dough…", "the oven", "bread"), "holds"),
    "abbreviated lines out of order": (shop("shop", "oven", "dough", "bread"), "wrong"),
    "abbreviated between arrows": (js(SHOP) + "So shop → oven → dough → bread", "wrong"),
    "skipped lines": (shop(OPENS, "...", SOLD), "holds"),
    "skipped lines out of order": (shop(SOLD, "...", OPENS), "wrong"),
    "a line that is never printed": (js(CLEARED) + block("asleep", "alarm"), "wrong"),
    "half of the output left out": (js(BAKE) + "Output:\n" + block("open"), "wrong"),
    "the right values": (js(LAPS) + "It prints `3 3 3`.", "holds"),
    "other values in a block": (js(LAPS) + "Output:\n" + block(0, 1, 2), "wrong"),
    "other values in a sentence": (js(LAPS) + "This logs 0, 1, 2.", "wrong"),
    "values that are denied": (js(LAPS) + "It does not print 0, 1, 2.", ""),
    "values denied, then given": (js(LAPS) + "It prints 3, 3, 3 instead of 0, 1, 2.", "holds"),
    "ranks": (ranked("3rd", "2nd", "1st") + ranked("(3)", "(1)", "(2)"), "holds wrong"),
    "ranks in words": (
        ranked("last", "second", "first") + ranked("第二", "第三", "第一"),
        "holds wrong",
    ),
    "ranks with remarks": (
        ranked("③ timer", "② job", "① now") + ranked("2: timer", "3: job", "1: now"),
        "holds wrong",
    ),
    "ranks in the order of the source": (ranked(1, 2, 3), "wrong"),
    "labels for the text to refer to": (ranked("(1)", "(2)", "(3)"), ""),
    "a value beside its call": (
        js(STALE.replace("{}", "7")) + js(STALE.replace("{}", "=> 0")),
        "holds wrong",
    ),
    "a remark beside a call": (js(STALE.replace("{}", "2 seconds later")), ""),
    "never, beside a call": (ranked("never runs", "job", "now"), "wrong"),
    "last, in prose": (js(BAKE) + "`open` is printed last.", "wrong"),
    "no claim": (js(BAKE) + "Try to guess what happens.", ""),
    "only a decoy": (js(BAKE) + "You might expect:\n" + block("bake", "knead", "open"), ""),
    "only a question": (js(BAKE) + "Does it print `bake`, `knead`, `open`?", ""),
    "a decoy with no cue": (js(BAKE) + block("bake", "knead", "open") + "No!\n" + OKB, "holds"),
    "a quiz with no key": (js(BAKE) + "- A: bake knead open\n- B: open knead bake", ""),
    "a quiz whose answer is a race": (
        js(RACE) + "- A: dawn noon dusk\n- B: The order may vary\n\nAnswer: B",
        "holds",
    ),
    "a quiz that only offers a hedge": (
        js(RACE) + "- A: dawn noon dusk\n- B: The order may vary\n\nAnswer: A",
        "race",
    ),
    "a quiz with its key at the end": (
        f"## Question 1\n{js(BAKE)}- A: bake knead open\n- B: open knead bake\n\n"
        f"## Question 2\n{js(TICK)}- A: job tick\n- B: tick job\n\n## Answers\n\n1. B\n2. A\n",
        "holds wrong",
    ),
    "a picture of a queue": (
        js(BAKE) + "The queues:\n" + block("Timers: [bake]", "Jobs: [knead]"),
        "",
    ),
    "the order of the source": (
        js(BAKE) + "Although `bake` is written before `open`, it waits.",
        "",
    ),
    "the order of scheduling": (js(BAKE) + "`bake` is scheduled before `knead`.", ""),
    "an enumeration": (
        js(BAKE) + "There are three messages: `bake`, `knead` and `open`.",
        "",
    ),
    "a list of kinds": (
        js(BAKE) + "- `bake` is a macrotask\n- `knead` is a microtask\n- `open` is neither",
        "",
    ),
    "the output of changed code": (
        js(BAKE) + OKB + "If we remove the timer:\n" + block("bake", "open", "knead"),
        "holds",
    ),
    "an expectation that is met": (
        js(BAKE) + "As you might expect, it prints:\n" + block("open", "bake", "knead"),
        "wrong",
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
    "a read that is meant to fail": (
        js(
            "fs.readFile('none.txt', (e) => console.log(e ? 'lost' : 'found'));\nconsole.log('asked');\n"
        )
        + block("asked", "lost"),
        "holds",
    ),
    "numbers that repeat the output": (
        js("setTimeout(() => console.log(1)); // 1\nconsole.log(3); // 3\nconsole.log(2); // 2\n"),
        "",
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
    "the claim before the code": (
        f"We get this output:\n{block('knead', 'open', 'bake')}from:\n{js(BAKE)}",
        "wrong",
    ),
    "the claim before the second snippet": (
        f"{js(BAKE)}{OKB}The following code prints `bake`, `open`, `knead`:\n{js(BAKE)}",
        "holds wrong",
    ),
    "an earlier output is not the next one's": (
        js(BAKE) + OKB + "Now try:\n" + js(BAKE.replace("Promise.resolve().then", "setTimeout")),
        "holds",
    ),
    "one output for two snippets": (
        f"{js(BAKE)}Or, shorter:\n{js(BAKE.replace(', 0', ''))}Both print:\n{OKB}",
        "holds holds",
    ),
    "one output for two that differ": (
        f"{js(BAKE.replace('Promise.resolve().then', 'setTimeout'))}{js(BAKE)}Both print:\n{OKB}",
        "wrong holds",
    ),
    "same as above": (
        f"{js(BAKE)}{OKB}{js(BAKE.replace(', 0', ''))}The output is the same as above.\n\n"
        f"{js(BAKE)}{OKB}{js(BAKE.replace('Promise.resolve().then', 'setTimeout'))}输出同上。",
        "holds holds holds wrong",
    ),
    "an endless program": (
        js(ENDLESS)
        + block("go", "lap 1", "lap 2", "...")
        + js(ENDLESS)
        + block("lap 1", "go", "lap 2"),
        "holds wrong",
    ),
    "elapsed times": (
        js(TIMED)
        + block("dozing", "woke after 53 ms")
        + js(TIMED)
        + block("woke after 50 ms", "dozing"),
        "holds wrong",
    ),
    "an intended error": (
        js(THROWS)
        + block(
            "lit",
            "/home/me/a.js:2",
            "  throw new Error('burnt');",
            "  ^",
            "Error: burnt",
            "    at Timeout._onTimeout (/home/me/a.js:2:26)",
            "Node.js v24.1.0",
        ),
        "holds",
    ),
    "output after a fatal error": (
        "On Node:\n" + js(THROWS) + block("lit", "Uncaught Error: burnt", "too late"),
        "wrong",
    ),
    "stderr may be shown or not": (
        js(BAKE.replace("log('knead", "error('knead"))
        + OKB
        + js(BAKE.replace("log('knead", "error('knead"))
        + block("open", "bake"),
        "holds holds",
    ),
    "a missing require and data file": (
        js(
            "fs.readFile('a.txt', 'utf8', (e, text) => console.log('got', text));\nconsole.log('asked');\n"
        )
        + block("asked", "got some flour"),
        "holds",
    ),
    "a helper from earlier code": (
        js("const nap = (ms) =>\n  new Promise((done) => setTimeout(done, ms));\n")
        + js("nap(5).then(() => console.log('up'));\nconsole.log('down');\n")
        + block("up", "down"),
        "unchecked",
    ),
    "a name that is defined nowhere": (
        js("nap().then(() => console.log('up'));\nconsole.log('down');\n") + block("down", "up"),
        "unchecked",
    ),
    "code that the oracle cannot decide": (
        js("require('child_process').exec('ls', () => console.log('a'));\nconsole.log('b');\n")
        + block("b", "a"),
        "unchecked",
    ),
    "code that does not parse": (
        js("setTimeout(() => console.log('up');\nconsole.log('down');\n") + block("down", "up"),
        "unchecked",
    ),
    "output of something else": (
        js(BAKE) + "It prints:\n" + block("eins", "zwei", "drei"),
        "unchecked",
    ),
    "highlight markers and prose in the fence": (
        js("Paste this:\n*!*\n" + BAKE + "*/!*\n", "js run") + OKB,
        "holds",
    ),
    "line numbers in the fence": (
        js("".join(f"{n} {line}\n" for n, line in enumerate(BAKE.splitlines(), 1)), "") + OKB,
        "holds",
    ),
    "a long empty loop": (
        js(
            "setTimeout(() => console.log('b'));\nfor (let i = 0; i < 2e9; i++) {}\nconsole.log('a');\n"
        )
        + block("a", "b"),
        "holds",
    ),
    "an object as a browser shows it": (
        js("console.log(Promise.resolve(5));\nconsole.log({ a: 1, b: 2 });\n")
        + block("Promise {<fulfilled>: 5}", "{", "  a: 1,", "  b: 2", "}"),
        "holds",
    ),
    "a version that the text names": (
        js(TWO_TIMERS) + "On Node 10 it prints:\n" + block("one", "two", "job"),
        "holds",
    ),
    "two versions": (
        js(TWO_TIMERS)
        + "Node 10:\n"
        + block("one", "two", "job")
        + "Node 11 and later:\n"
        + block("one", "job", "two"),
        "holds",
    ),
    "a version that is wrong": (
        js(TWO_TIMERS) + "On Node 10 it prints:\n" + block("one", "job", "two"),
        "wrong",
    ),
    "a module, by its fence": (
        js(TICK, "mjs") + block("job", "tick") + js(TICK, "mjs") + block("tick", "job"),
        "holds wrong",
    ),
    "a module, by its name": ("Save it as `a.mjs`:\n" + js(TICK) + block("tick", "job"), "wrong"),
    "a module, by the prompt": (js(TICK) + block("$ node a.mjs", "job", "tick"), "holds"),
    "a browser that the text names": (
        js(THROWS) + "In the browser:\n" + block("lit", "Uncaught Error: burnt", "too late"),
        "holds",
    ),
    "a document about browsers": (
        "Open your browser.\n# This\n"
        + js("var who = 'page';\nsetTimeout(function () { console.log(this.who); });\n")
        + "Output:\n"
        + block("page"),
        "holds",
    ),
    "code that is restated before its output": (
        js(BAKE)
        + "In other words:\n"
        + js("function later() {\n  console.log('bake');\n}\n")
        + "Output:\n"
        + OKB,
        "holds",
    ),
    "an excerpt without its comments": (
        js(BAKE.replace(", 0);", ", 0); // slow\nvoid 0;"))
        + js("setTimeout(() => console.log('bake'), 0)\nvoid 0\n")
        + block("bake", "open", "knead"),
        "wrong",
    ),
    "a handler that nothing triggers": (
        js("process.on('ping', () => console.log('pong'));\n") + "Output:\n" + block("pong"),
        "unchecked",
    ),
    "two examples in one block": (js(f"{TICK}// Output: tick, job\n\n{BAKE}"), "holds"),
    "two examples in one block, one wrong": (js(f"{TICK}// Output: job, tick\n\n{BAKE}"), "wrong"),
    "a mistyped first line": (
        js("async oven() {\n  console.log('hot');\n}\nconsole.log('cold');\n// hot, cold\n"),
        "unchecked",
    ),
    "never, with a reason": (
        js(
            "new Promise(() => {}).then((x) => console.log('got', x)); // never runs, since nothing settles it\nconsole.log('a');\n"
        ),
        "holds",
    ),
    "a line that is repeated": (
        js(LAPS)
        + "It prints 3 three times.\n"
        + js(LAPS)
        + "`2` is printed three times.\n"
        + js(LAPS)
        + "Output:\n"
        + block("3 (x3)"),
        "holds wrong holds",
    ),
    "steps that print a line that never is": (
        js(CLEARED)
        + "1. The script prints `asleep`.\n2. The timer prints `alarm`.\n"
        + js(CLEARED.replace("console.log('asleep');", "console.log('a');\nconsole.log('b');"))
        + "1. First it prints `a`.\n2. It prints `b`.\n3. The timer prints `alarm`.\n",
        "wrong wrong",
    ),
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
    "a line with an alternative": (
        js(RACE) + block("dawn", "noon (or dusk)", "dusk / noon"),
        "holds",
    ),
    "two runs in a table": (
        js(RACE) + "| Run 1 | Run 2 |\n|-|-|\n| dawn | dawn |\n| noon | dusk |\n| dusk | noon |",
        "holds",
    ),
    "times before the lines": (
        js(BAKE) + "Output:\n" + block("[0ms] open", "[0ms] bake", "[1ms] knead"),
        "wrong",
    ),
    "digits written as one word": (js(DIGITS) + "输出：312", "wrong"),
    "lines named by their numbers": (
        js(
            BAKE.replace("'bake", "'1: bake")
            .replace("'knead", "'2: knead")
            .replace("'open", "'3: open")
        )
        + "The order is 3, 1, 2.",
        "wrong",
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
    "ranks above their calls": (
        js(
            "// 2nd\nconsole.log('x');\n// 3rd\nsetTimeout(() => console.log('y'));\n// 1st\nconsole.log('z');\n"
        ),
        "wrong",
    ),
    "a word beside its call": (
        js(
            "let s = 'old';\nPromise.resolve().then(() => { s = 'new'; });\nconsole.log(s); // new\n"
        ),
        "wrong",
    ),
    "a label with another value": (
        js(
            "let s = 'old';\nsetTimeout(() => { s = 'new'; });\nconsole.log('state:', s);\nconsole.log('bye');\n"
        )
        + block("state: new", "bye"),
        "wrong",
    ),
    "a file's content too early": (
        js("fs.readFile('a.txt', 'utf8', (e, d) => console.log(d));\nconsole.log('asked');\n")
        + "Output:\n"
        + block("Hello there", "asked"),
        "wrong",
    ),
}


@pytest.mark.parametrize("name", ARTICLES)
def test_article(verdicts, name):
    text, expected = ARTICLES[name]
    assert verdicts(text) == expected
