"""HTML files, --click and the document. The order of callbacks is tested by cases/page-*."""

import json

import pytest

BUTTONS = """<!doctype html><button id="a">A</button><button class="b">B</button><script>
document.addEventListener('click', ({ target }) => console.log(target.textContent));
</script>"""
TREE = '<!doctype html><div id="a" class="x  y"><p data-user-id="7">one<b>two</b></p><p></p></div>'


@pytest.fixture
def orders(loop_oracle, write):
    def of(page, *options):
        return json.loads(loop_oracle("orders", write("a.html", page), "--json", *options).stdout)

    return of


def only_output(answer):
    assert answer["verdict"] == "guaranteed", answer
    return answer["orders"][0]["stdout"]


def test_clicks_come_in_the_order_given(orders):
    assert only_output(orders(BUTTONS, "--click", ".b", "--click", "#a")) == "B\nA\n"
    assert only_output(orders(BUTTONS)) == ""


def test_the_option_replaces_the_clicks_that_the_page_names(orders):
    page = BUTTONS + '<meta name="user-click" content="#a">'
    assert only_output(orders(page)) == "A\n"
    assert only_output(orders(page, "--click", ".b")) == "B\n"


def test_only_a_page_that_waits_for_something_counts_as_scheduling(orders):
    assert not orders("<p></p><script>alert(1)</script><script>alert(2)</script>")["schedules"]
    assert orders("<script>onload = () => alert(1)</script>")["schedules"]


def test_check_takes_clicks(loop_oracle, write):
    def status(output):
        file = write("a.html", BUTTONS)
        return loop_oracle("check", file, "--click", "#a", "--stdout", "-", input=output).returncode

    assert (status("A\n"), status("B\n")) == (0, 1)


@pytest.mark.parametrize(("wait", "passes"), [("setTimeout", False), ("queueMicrotask", True)])
def test_verify_fails_a_page_that_can_throw(loop_oracle, write, wait, passes):
    page = f"""<script>let ready; {wait}(() => (ready = true));
        onload = () => {{ if (!ready) throw new Error('too early'); }};</script>"""
    done = loop_oracle("verify", write("a.html", page), "--json")
    assert done.returncode == (0 if passes else 1), done.stdout


def test_each_file_gets_the_profile_that_its_name_calls_for(loop_oracle, write):
    code = "console.log(typeof process)"
    script, page = write("a.js", code), write("a.HTM", f"<script>{code}</script>")
    lines = loop_oracle("orders", script, page, script, "--json").stdout.splitlines()
    answers = [(each["profile"], only_output(each)) for each in map(json.loads, lines)]
    assert answers == [("node24", "object\n"), ("browser", "undefined\n"), ("node24", "object\n")]


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.html", ["--profile", "node24"], "a page needs the profile browser"),
        ("a.js", ["--click", "p"], "--click needs an .html file"),
        ("a.html", ["--click", ""], "--click takes a CSS selector"),
    ],
)
def test_bad_usage(loop_oracle, write, name, options, message):
    done = loop_oracle("orders", write(name, ""), *options)
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.parametrize(
    ("declaration", "encoding"),
    [
        ("", "utf-8"),
        ("", "utf-8-sig"),
        ("", "utf-16"),
        ('<meta charset="windows-1252">', "cp1252"),
        ('<meta charset="windows-1252">', "utf-8-sig"),
    ],
)
def test_a_page_is_read_as_it_was_saved(orders, declaration, encoding):
    page = f"<!doctype html>{declaration}\r\n<script>\r\nconsole.log(`é€\r\nb`)\r\n</script>"
    assert only_output(orders(page.encode(encoding))) == "é€\nb\n"


def test_lines_are_those_of_the_page(loop_oracle, write, orders):
    start = "<!doctype html>\n<script>0</script>\n<p>\n<script>\n"
    assert orders(start + "location.href</script>")["cause"]["line"] == 5
    done = loop_oracle("orders", write("b.html", start + "\nlet let;</script>"))
    assert done.returncode == 2
    assert "b.html:6: syntax error" in done.stderr


def test_a_script_file_that_does_not_parse_is_an_error_of_the_page(orders, write):
    write("bad.js", "let let;")
    page = "<script>onerror = (...it) => alert(it[4].name)</script><script src=bad.js></script>"
    assert only_output(orders(page)) == "SyntaxError\n"


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("document.querySelector('nothing')", "null"),
        ("a.querySelector('#a')", "null"),
        ("a.querySelectorAll('div > p:last-child, p>b, [data-user-id=\"7\"]').length", "3"),
        ("document.querySelector('.y p').dataset.userId", "7"),
        ("document.querySelector('b').closest('div') === a", "true"),
        ("(a.classList.toggle('z'), a.className)", "x y z"),
        ("((list) => (a.append('t'), list.length))(a.childNodes)", "3"),
        ("((list) => (a.innerHTML = '<p>', list.length))(a.getElementsByTagName('p'))", "1"),
        ("((list) => (a.textContent = '', list.length))(a.querySelectorAll('p'))", "2"),
        ("(a.firstChild.replaceWith('<', 1), a.innerHTML)", "&lt;1<p></p>"),
        ("(a.remove(), typeof a)", "undefined"),
        ("(a.setAttribute('data-random', Math.random()), a.style.color = a.style = '', a.id)", "a"),
        ("a.classList === a.classList && a.children === a.children", "true"),
        ("Object.keys(new Event('x')).join()", "isTrusted"),
        ("new MouseEvent('click', { button: '1' }).button + 1", "2"),
        ("(() => { try { a.setAttribute('x') } catch (e) { return e.name } })()", "TypeError"),
        ("((URL = 'mine'), structuredClone({ b: 1 }).b)", "1"),
        ("setTimeout.name", "setTimeout"),
        ("a instanceof Element && a instanceof EventTarget && document.body.contains(a)", "true"),
    ],
)
def test_the_tree(orders, expression, printed):
    page = f"{TREE}<script>console.log({expression})</script>"
    assert only_output(orders(page)) == f"{printed}\n"


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ("<script>try { a.offsetWidth } catch {}</script>", "offsetWidth"),
        ("<script>for (const name of a.classList);</script>", "iterator"),
        ("<script>alert(a.classList)</script>", "how a browser shows"),
        ("<script>alert(JSON.stringify(new Event('a')))</script>", "toJSON"),
        ("<script>document.title = 'new'</script>", "setting title"),
        ("<script>a.children.forEach(alert)</script>", "HTMLCollection.forEach"),
        ("<script>a.matches('[data-user-id=7]')</script>", "the selector"),
        ("<script>a.title = '<'; alert(a.outerHTML)</script>", "in an attribute"),
        ("<script>a.hidden = 'until-found'</script>", "until found"),
        ("<script>a.dispatchEvent(new Event('wheel'))</script>", "the wheel event"),
        ("<b id=b>x</b><script>b.firstChild; b.textContent = 'x'</script>", "equal new text"),
        ("<script>a.scrollTop = 1</script>", "scrollTop"),
        ("<script>a.matches('div > p b')</script>", "the selector div > p b"),
        ("<script>a.matches(':hover')</script>", "the selector :hover"),
        ("<script>console.log(a)</script>", "how a browser shows"),
        ("<script>a.style.top = 0; console.log(a.outerHTML)</script>", "a style"),
        ("<script>document.createElement('script')</script>", "a script that a script makes"),
        ("<script>a.innerHTML = '<img src=x onerror=alert()>'</script>", "error event of <img>"),
        ("<script>a.onmousedown = alert</script>", "the mousedown event"),
        ("<a href=b.html></a><script>document.querySelector('a').click()</script>", "a link"),
        ("<b id=b onclick=clear()></b><script>clear = alert; b.click()</script>", "clear"),
        ("<script src=missing.js></script>", "missing.js"),
        ("<script src=https://a.example/a.js></script>", "https://a.example/a.js"),
        ("<iframe></iframe>", "<iframe>"),
        ("<meta name=user-click content=#none>", "nothing matches"),
    ],
)
def test_is_undecided(orders, markup, cause):
    answer = orders(TREE + markup)
    assert answer["verdict"] == "undecided", answer
    assert cause in answer["cause"]["message"]
