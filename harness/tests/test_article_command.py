"""loop-harness article, as its users call it."""

import json
import re
import runpy
import xml.etree.ElementTree as ET

import pytest

from loop_harness import layout

BATCH = """\
```js
setImmediate(() => { console.log('one'); Promise.resolve().then(() => console.log('job')); });
setImmediate(() => console.log('two'));
```

```
one
two
job
```
"""
RACE = """\
```js
setImmediate(() => console.log('now'));
setTimeout(() => console.log('soon'));
```

It prints `now`, then `soon`.
"""


@pytest.fixture
def article(harness, write, tmp_path):
    def run(text, *options):
        write("a.md", text)
        done = harness("article", "a.md", "--json", "-", *options, cwd=tmp_path)
        return done, json.loads(done.stdout)["claims"] if done.stdout else None

    return run


def test_a_finding_tells_its_author_what_to_fix(article):
    done, (wrong, race) = article(f"{BATCH}# Next\n{RACE}")
    assert done.returncode == 1
    assert (wrong["file"], wrong["line"], wrong["claim_line"]) == ("a.md", 2, 7)
    assert (wrong["verdict"], wrong["rule"]) == ("wrong", "drain-between-immediates")
    assert (wrong["profile"], wrong["module"]) == ("node24", "commonjs")
    assert wrong["corrected"] == ["one\njob\ntwo\n"]
    assert wrong["true_where"] == ["on Node 10"]
    assert race["counterexample"] == {"stdout": "soon\nnow\n", "delay_ms": 1}
    assert (race["verdict"], race["rule"]) == ("race", "timers-before-first-poll")
    assert "a.md:2: wrong" in done.stderr and "needs 1 ms of delay" in done.stderr


def test_a_claim_may_be_true_of_the_other_module_type_or_of_a_browser(article):
    ticks = (
        "```js\nPromise.resolve().then(() => console.log('job'));\n"
        "process.nextTick(() => console.log('tick'));\n// job, tick\n```\n"
    )
    rejected = (
        "```js\nPromise.reject(new Error('no'));\nsetTimeout(() => console.log('still here'));\n"
        "console.log('start');\n// Output: start, still here\n```\n"
    )
    _, claims = article(f"# On Node\n{ticks}{rejected}")
    assert "as an ES module" in claims[0]["true_where"]
    assert "in a browser" in claims[1]["true_where"]


def test_values_are_judged_only_on_request_but_order_always(article):
    value = "```js\nconsole.log(1 + 1); // 3\n```\n"
    order = "```js\nconsole.log('up');\nconsole.log('down');\n// Output: down, up\n```\n"
    assert [claim["line"] for claim in article(value + order)[1]] == [5]
    first, _ = article(value + order, "--values")[1]
    assert (first["verdict"], first["message"]) == ("wrong", "the call prints 2, not 3")


def test_only_the_chosen_verdicts_fail_and_only_findings_are_printed(article):
    true = BATCH.replace("two\njob", "job\ntwo")
    unsure = "```js\nrequire('./a.js').then(() => console.log('hi'));\n// Output: hi\n```\n"
    done, claims = article(true + unsure)
    assert (done.returncode, len(done.stderr.splitlines())) == (3, 2)
    assert "loop-article-" not in claims[1]["message"]
    done, _ = article(true + unsure, "--fail-on", "wrong,race")
    assert (done.returncode, len(done.stderr.splitlines())) == (0, 1)
    assert len(article(true + unsure, "-v")[0].stderr.splitlines()) == 3
    done, _ = article(RACE, "--fail-on", "wrong")
    assert done.returncode == 0 and "a.md:2: race" in done.stderr


def test_expectations_follow_a_finding_when_its_lines_move(article, tmp_path):
    known = ["--expectations", "ci/known.yml"]
    assert article(BATCH, *known)[0].returncode == 2
    assert article(BATCH, *known, "--update-expectations")[0].returncode == 0
    path = tmp_path / "ci/known.yml"
    path.write_text(re.sub("reason: .*", "reason: written for Node 10", path.read_text()))
    done, (claim,) = article(f"# A new title\n\n{BATCH}", *known)
    assert (done.returncode, claim["expected"]) == (0, "written for Node 10")
    assert article(f"{BATCH}# More\n{RACE}", *known)[0].returncode == 1
    assert article(BATCH.replace("one\ntwo", "two\none"), *known)[0].returncode == 1
    done, _ = article(BATCH.replace("two\njob", "job\ntwo"), *known)
    assert done.returncode == 1 and "fixed: remove its entry" in done.stderr
    article(f"{BATCH}# More\n{RACE}", *known, "--update-expectations")
    assert path.read_text().count("a.md#") == 2 and "written for Node 10" in path.read_text()


def test_a_folder_goes_on_after_a_file_that_cannot_be_read(harness, write, tmp_path):
    write("docs/a.md", b"\xff\xfe\x89")
    write("docs/drafts/b.md", BATCH)
    page = "<meta charset=koi8-r><pre>setTimeout(() => console.log('два'));\nconsole.log('раз');"
    write("docs/c.html", f"{page}</pre><p>Вывод: два, раз</p>".encode("koi8-r"))
    done = harness("article", "docs", "--json", "-", "--exclude", "drafts", cwd=tmp_path)
    assert done.returncode == 2 and "docs/a.md: not UTF-8 text" in done.stderr
    assert [claim["claimed"] for claim in json.loads(done.stdout)["claims"]] == ["два\nраз"]
    done = harness("article", "docs", "--exclude", "*.md", "--exclude", "docs/c.*", cwd=tmp_path)
    assert done.returncode == 2 and "leaves no file" in done.stderr


def test_every_verdict_of_the_corpus_is_right(capsys):
    scorer = runpy.run_path(str(layout.ROOT / "tools/score_articles.py"))
    assert scorer["main"]([scorer["CORPUS"]]) == 0, capsys.readouterr().out


def test_options_and_directives_pin_what_is_assumed(article):
    assert article(BATCH, "--profile", "node10")[0].returncode == 0
    assert article(RACE, "--tolerance", "0")[0].returncode == 0
    done, claims = article(
        f"<!-- loop-oracle: profile: node10 -->\n{BATCH}\n"
        f"{{/* loop-oracle: skip */}}\n\n{BATCH}\n"
        f"<!-- loop-oracle: claim: [one, job, two] -->\n{BATCH}\n"
        + RACE.replace("js\n", "js\n// loop-oracle: hedged\n")
        + f"\n<!-- loop-oracle: everywhere, profile: node10 -->\n# A\n{BATCH}# B\n{BATCH}"
    )
    profiles = [claim["profile"] for claim in claims]
    assert (done.returncode, profiles) == (0, ["node10", "node24", "node24", "node10", "node10"])


def test_nothing_to_check_is_no_pass(article):
    done, claims = article("# Notes\n\n```js\nconsole.log(1);\n```\n")
    assert (done.returncode, claims) == (3, [])
    assert "Nothing to check" in done.stderr


def test_snippets_touch_no_real_file_unless_run_for_real(article, write, tmp_path):
    secret, mark = write("secret.txt", "swordfish"), tmp_path / "mark"
    text = (
        f"```js\nconsole.log('read', fs.readFileSync('{secret}', 'utf8'));\nconsole.log('end');\n"
        f"// Output: end, read it\n```\n```js\nrequire('{write('lib.js', 'console.log(4711)')}');\n"
        f"console.log('a');\nconsole.log('b');\n// Output: b, a\n```\n"
        f"```js\nfs.writeFileSync('{mark}', '');\nconsole.log('done');\n// Output: done\n```\n"
    )
    done, _ = article(text, "--values")
    assert "swordfish" not in done.stdout and "4711\\n" not in done.stdout and not mark.exists()
    _, claims = article(text, "--values", "--run-on", "node")
    assert claims[-1]["real_runs"] == [
        {"target": "node", "stdout": "done\n", "exit_code": 0, "as_claimed": True}
    ]
    assert mark.exists()


def test_a_folder_with_reports_and_pictures(harness, write, tmp_path):
    write("docs/b/race.md", RACE.replace("soon", "\x1b[31m<soon>"))
    write("docs/a.md", BATCH)
    write("docs/node_modules/other.md", BATCH)
    options = ["--junit", "out.xml", "--pictures", "why", "--github", "--html", "out/a.html"]
    done = harness("article", "docs", *options, cwd=tmp_path, env={"GITHUB_STEP_SUMMARY": ""})
    assert done.returncode == 1 and "\x1b" not in done.stdout
    assert "::error file=docs/a.md,line=7" in done.stdout
    assert len(ET.parse(tmp_path / "out.xml").findall(".//failure")) == 2
    assert '"../why/1-a-2.html","link"' in (tmp_path / "out/a.html").read_text().replace(", ", ",")
    assert sorted(page.name for page in (tmp_path / "why").iterdir()) == [
        "1-a-2.html",
        "2-race-2.html",
    ]
    assert 'class="pill wrong"' in (tmp_path / "why/1-a-2.html").read_text()


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"\x89PNG\r\n\x1a\n", [], "a.md: not UTF-8 text"),
        (b"a\0b", [], "a.md: binary data"),
        (b"a" * (5 << 20), [], "a.md: larger than the limit of 4 MiB"),
        ("text\n\n<!-- loop-oracle: skipp -->\n", [], "a.md:3: loop-oracle directive"),
        (f"\n<!-- loop-oracle: profile: nod -->\n{BATCH}", [], "a.md:2: loop-oracle directive"),
        ("text", ["--profile", "nod"], "nod"),
        ("text", ["missing.md"], "missing.md: No such file"),
        ("text", ["--tap", "a.md"], "a.md is read by this command"),
    ],
    ids=range(8),
)
def test_bad_input_gets_one_line(article, content, options, message):
    done, _ = article(content, *options)
    assert done.returncode == 2
    assert message in done.stderr and done.stderr.count("\n") == 1
