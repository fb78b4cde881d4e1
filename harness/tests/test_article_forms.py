"""A whole output, true and false, in every form and in several languages."""

# ruff: noqa: E501 - the articles are data

import pytest
from article_samples import BAKE, CLEARED, DIGITS, LAPS, SHOP, TWO_TIMERS, block, js, verdicts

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
def test_a_whole_output_is_judged_in_each_form(form):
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
def test_lines_that_are_numbers_are_told_from_the_numbers_of_the_text(form):
    true, false = (form.format(a=3, b=b, c=c) for b, c in ((2, 1), (1, 2)))
    assert verdicts(f"# A\n{js(DIGITS)}{true}\n\n# B\n{js(DIGITS)}{false}") == "holds wrong"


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
    "callbacks, with a reason": (js(BAKE) + "The %s runs before the %s because of the phases.", ("promise", "timer"), ("timer", "promise")),
    "since Node 11": (js(TWO_TIMERS) + "Since Node 11 it prints one, %s.", "job, two", "two, job"),
    "a ticked bullet": (js(BAKE) + "- open bake knead%s\n- open knead bake%s\n", ("", " ✅"), (" ✅", "")),
    "options under captions": (js(BAKE) + CHOICES + "Option %s is correct.", "B", "A"),
    "options in small letters": (js(BAKE) + '<ol type="a"><li>open bake knead<li>open knead bake</ol>\n\nThe answer is %s.', "b", "a"),
    "options in one line": (js(BAKE) + "(a) open bake knead (b) open knead bake\n\nAnswer: (%s)", "b", "a"),
}  # fmt: skip


@pytest.mark.parametrize("name", BLANKS)
def test_a_claim_is_told_from_its_opposite(name):
    text, true, false = BLANKS[name]
    assert (verdicts(text % true), verdicts(text % false)) == ("holds", "wrong")


def test_code_as_the_child_of_a_component():
    text = f"<CodeBlock>{{`\n{BAKE}`}}</CodeBlock>\n\nIt prints open, bake, knead."
    assert verdicts(text, ".mdx") == "wrong"
