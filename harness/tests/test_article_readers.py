"""Documents as they are published, scraped and saved; and the parsers under random input."""

import html
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loop_harness.article import check, cues, javascript, pairing, readers, snippets
from loop_harness.article.runs import Order, Printed
from loop_harness.article.vocabulary import Vocabulary
from loop_harness.errors import UserError

LINES = ["setTimeout(() => {", "  console.log('late');", "}, 0);", "console.log('early');"]
CODE = "\n".join(LINES)
FALSE = "<p>Output:</p><pre>late\nearly</pre>"


def marked_up(template, joiner=""):
    return joiner.join(template.format(n=n, line=html.escape(x)) for n, x in enumerate(LINES, 1))


@pytest.fixture
def claims(write):
    def of(name, content):
        outcome = check.check([write(name, content)], check.Options(values=True))
        return [(claim.line, claim.verdict) for claim in outcome.claims]

    return of


PAGES = {
    "spans": "<pre class='line-numbers'><code>"
    + html.escape(CODE).replace("log", "<span class='fn'>log</span>")
    + "<span class='line-numbers-rows'><span></span></span></code><button>Copy</button></pre>",
    "line breaks": f"<pre>{marked_up('{line}', '<br>')}</pre>",
    "a div per line": f"<pre>{marked_up('<div>{line} // a remark</div>')}</pre>",
    "a span per line": f"<pre>{marked_up('<span class=line>{line} // a remark</span>')}</pre>",
    "numbers in spans": f"<pre>{marked_up('<span class=ln>{n}</span>{line}', '<br>')}</pre>",
    "numbers in unknown spans": f"<pre>{marked_up('<i>{n}</i>{line}', '<br>')}</pre>",
    "a gutter beside the code": "<table><tr>"
    f"<td class=gutter><pre>{marked_up('{n}<br>')}</pre></td>"
    f"<td><pre>{marked_up('{line}<br>')}</pre></td></tr></table>",
    "an unnamed gutter": f"<table><tr><td><pre>{marked_up('{n}<br>')}</pre></td>"
    f"<td><pre>{marked_up('{line}<br>')}</pre></td></tr></table>",
    "a gutter after the code": f"<div><pre>{marked_up('{line}<br>')}</pre>"
    f"<div class=line-numbers-wrapper>{marked_up('<span>{n}</span><br>')}</div></div>",
    "a list of lines": f"<pre><ol>{marked_up('<li>{line} // a remark</li>')}</ol></pre>",
    "code with no pre": f"<code>{marked_up('{line}', '<br>').replace(' ', '&nbsp;')}</code>",
}


@pytest.mark.parametrize("name", PAGES)
def test_highlighted_code(claims, name):
    page = f"<html><head><script>console.log('early')</script></head>\n<body>\n{PAGES[name]}{FALSE}"
    assert claims("page.html", page) == [(3, "wrong")]


def test_the_line_of_code_that_starts_below_its_tag(claims):
    page = "\n" * 70_000 + f"<pre>\n{html.escape(CODE)}</pre>{FALSE}"
    assert claims("page.html", page) == [(70_002, "wrong")]


@pytest.mark.parametrize(
    "text",
    [
        "<ol><li>late</li><li>early</li></ol>",
        "<p>The console shows:<br>late<br>early</p>",
        "<table><tr><th>Step<th>Output<tr><td>1<td>late<tr><td>2<td>early</table>",
        "<ol type=A><li>early late<li>late early</ol><details><summary>Answer</summary>B</details>",
        "<p><samp>late</samp> is printed\n   before <em>early</em>.</p>",
    ],
)
def test_claims_in_html(claims, text):
    assert claims("page.html", f"<pre>{html.escape(CODE)}</pre>{text}") == [(1, "wrong")]


@pytest.mark.parametrize(
    "text",
    [
        f"Try this.{CODE}The output is:\nlate\nearly\nOdd, is it not?",
        f"{CODE}输出结果：late、early。",
        f"{CODE}\n\nlate\nearly\n\nconsole.log('early') is pushed.\nsetTimeout(...): a timer.",
        f"Try it. {' '.join(LINES)} It prints late, early. Good.",
        f"{' '.join(LINES)} Output: late, early",
        f"{CODE.replace(';', '')}\nresult = late, early",
        "".join(f"{n}{line}\n" for n, line in enumerate(LINES, 1)) + "It prints late, then early.",
        f"{CODE}\n1. late is printed.\n2. early is printed.",
        f"{CODE}\nA) late early\nB) early late\nAnswer: A",
        f"{CODE}\n$ node a.js\nlate\nearly",
    ],
)
def test_scraped_text(claims, text):
    assert claims("page.txt", f"A title\n{text}") == [(2, "wrong")]


def test_fences_inside_components(claims):
    fence = f"```js\n{CODE}\n```\n".replace("\n", "\n    ")
    text = (
        f"import Tabs from './Tabs'\n\n<Tabs>\n  <Tab>\n    {fence}</Tab>\n  <Tab label='Output'>\n"
        "    ```\n    late\n    early\n    ```\n  </Tab>\n</Tabs>\n"
    )
    assert claims("page.mdx", text) == [(6, "wrong")]


@pytest.mark.parametrize("suffix", [".md", ".html", ".txt"])
def test_a_document_as_people_save_it(claims, suffix):
    code = CODE.replace("late", "muộn").replace("early", "早い")
    text = {
        ".md": f"# T\n```js\n{code}\n```\nOutput:\n```\n早い\nmuộn\n```\n",
        ".html": f"<h1>T</h1>\n\n<pre>{code}</pre>\n<pre>早い\nmuộn</pre>\n",
        ".txt": f"T\n\n{code}\nOutput:\n早い\nmuộn\n",
    }[suffix]
    saved = "\ufeff" + "mu\u006f\u0323\u0302n".join(text.rsplit("muộn", 1)).replace("\n", "  \r\n")
    assert claims(f"a{suffix}", text) == claims(f"мои тексты/a b{suffix}", saved) == [(3, "holds")]


def test_every_cue_is_given_in_every_language():
    languages = {"en", "es", "pt", "ru", "zh", "ja", "ko", "fr", "de", "vi"}
    names = cues.languages()["en"].keys()
    assert {name for name, each in cues.languages().items() if each.keys() == names} == languages
    assert not any(cues.pattern(name).search("") for name in names)


PIECES = [
    *LINES,
    *"\n\n\n\n  `'\"|:,.;(){}[]*/\\-#>$…→、。①²٣\t\x01\ufffc",
    *(
        "```",
        "```js\n",
        "//",
        "/*",
        "*/",
        "*!*",
        "1. ",
        "2. ",
        "- ",
        "A: ",
        "B: ",
        "[x]",
        "|--|--|",
    ),
    *("early", "late", "3", "Output", "Answer", "before", "never", "same", "Node 10", "const a = "),
    *(
        "<pre>",
        "</pre>",
        "<br>",
        "<ol type=A>",
        "<li>",
        "<table><tr><td>",
        "<code>",
        "&#0;",
        "&#10;",
    ),
    *("<!--", "-->", "{/*", "*/}", "loop-oracle: ", "skip", "claim: [", "profile: "),
]
ORDERS = [Order((Printed("early", 4, 4), Printed("late", 2, 2)), 0, False)]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60).map("".join)
LEAD = {".html": f"<pre>{CODE}</pre>", ".txt": f"{CODE}\n"}


@settings(max_examples=int(os.environ.get("LOOP_FUZZ_EXAMPLES", 150)))
@given(TEXTS, st.sampled_from([".md", ".mdx", ".html", ".txt"]), st.booleans())
def test_any_text_is_read_or_refused(text, suffix, after_code):
    text = LEAD.get(suffix, f"```js\n{CODE}\n```\n") * after_code + text.replace("\0", "")
    try:
        found = snippets.find(readers.parse(text, suffix), "fuzz")
    except UserError as error:
        assert "directive" in str(error)
        return
    for snippet in found:
        assert snippet.line >= 1
        assert len(javascript.bare(snippet.shown)) == len(snippet.shown)
        for statement in pairing.statements(snippet, ORDERS, Vocabulary(snippet.program, ORDERS)):
            assert statement.assertion.fit(ORDERS[0]) in (0, 1, 2)
