import random

import pytest

RACE = "setTimeout(say('t'), 0); setImmediate(say('i'));"
QUEUES = "log('a');\nPromise.resolve().then(say('p'));\nprocess.nextTick(say('k'));"


@pytest.mark.parametrize(("output", "delay"), [("i\nt\n", 0), ("t\ni\n", 1)])
def test_a_legal_output_gets_its_least_delay(ask, output, delay):
    answer = ask("check", RACE, output=output)
    assert (answer["legal"], answer["delay_ms"], answer["status"]) == (True, delay, 0)


def test_a_far_fetched_output_is_still_legal(ask):
    source = "setTimeout(say('a'), 60000); setTimeout(say('b'), 5);"
    assert ask("check", source, output="a\nb\n")["delay_ms"] == 59995


@pytest.mark.parametrize(
    ("output", "line", "got", "possible", "rule"),
    [
        ("a\np\nk\n", 2, "p", ["k"], "ticks-before-microtasks"),
        ("a\nk\n", 3, None, ["p"], "drain-after-script"),
        ("a\nk\np\nmore\n", 4, "more", [None], "loop-ends-when-idle"),
        ("ab\nk\np\n", 1, "ab", ["a"], "script-runs-to-completion"),
    ],
)
def test_an_illegal_output_gets_its_first_impossible_line(ask, output, line, got, possible, rule):
    answer = ask("check", QUEUES, output=output)
    assert (answer["legal"], answer["status"]) == (False, 1)
    assert (answer["first_bad_line"], answer["got"], answer["rule"]) == (line, got, rule)
    assert [expected["text"] for expected in answer["expected"]] == possible


def test_every_line_that_could_have_come_is_named(ask):
    answer = ask("check", RACE, output="x\n")
    assert {expected["text"] for expected in answer["expected"]} == {"i", "t"}


def test_the_exit_code_counts_only_when_given(ask):
    source = "log('a'); throw 1;"
    assert ask("check", source, output="a\n")["legal"] is True
    answer = ask("check", source, "--exit-code", 0, output="a\n")
    assert (answer["legal"], answer["expected_exit_code"]) == (False, 1)


@pytest.mark.parametrize(("output", "legal"), [("", True), ("1\n2", True), ("1\n3\n", False)])
def test_a_prefix_of_an_endless_program(ask, output, legal):
    source = "for (let n = 1; ; n++) log(n);"
    assert ask("check", source, "--prefix", output=output)["legal"] is legal


@pytest.mark.parametrize(("elapsed", "legal"), [(40, False), (299.5, True)])
def test_a_run_cannot_end_sooner_than_its_timers_allow(ask, elapsed, legal):
    answer = ask("check", "setTimeout(say('t'), 300);", "--elapsed", elapsed, output="t\n")
    assert (answer["legal"], answer["too_soon"]) == (legal, not legal)


@pytest.mark.parametrize("call", ["stat", "readFile"])
def test_one_output_of_a_hundred_jobs(ask, call):
    rng, running, order = random.Random(1), [], []
    for job in range(100):
        running.append(job)
        if len(running) == 4:
            order.append(running.pop(rng.randrange(4)))
    output = "".join(f"{job}\n" for job in order + running)
    source = f"for (let i = 0; i < 100; i++) fs.{call}(__filename, say(i));"
    assert ask("check", source, "--time-limit", 60, output=output)["legal"] is True


def test_a_path_that_is_not_modelled_prevents_only_illegal(ask):
    source = "setTimeout(() => { log('t'); ran || require('os').cpus(); }); let ran;"
    source += "setImmediate(() => { ran = true; log('i'); });"
    assert ask("check", source, output="i\nt\n")["legal"] is True
    answer = ask("check", source, output="t\ni\n")
    assert (answer["legal"], answer["status"]) == (None, 3)


def test_explain_places_every_line(ask):
    source = "setTimeout(say('t'), 0);\nsetImmediate(() => {\n  log('i');\n"
    source += "  Promise.resolve().then(say('p'));\n  process.nextTick(say('k'));\n});"
    answer = ask("explain", source, "--order", 2)
    keys = ["text", "iteration", "phase", "queue", "scheduled_line", "rule"]
    assert [[line[key] for key in keys] for line in answer["lines"]] == [
        ["t", 1, "timers", "timers", 1, "timers-before-first-poll"],
        ["i", 1, "check", "immediates", 2, "immediates-in-order"],
        ["k", 1, "check", "ticks", 5, "ticks-before-microtasks"],
        ["p", 1, "check", "microtasks", 4, "drain-between-immediates"],
    ]
    times = {event["event"]: event["ms"] for event in reversed(answer["schedule"])}
    assert (times["timer-start"], times["timers-phase"]) == (0, 1)


@pytest.mark.parametrize(
    ("encoding", "end", "ways"),
    [
        ("utf-8", "\r\n", ["CRLF line ends"]),
        ("utf-8-sig", "\n", ["a byte order mark"]),
        ("utf-16", "\r\n", ["UTF-16", "CRLF line ends"]),
    ],
)
def test_an_output_as_people_save_it_gets_the_same_answer(ask, write, encoding, end, ways):
    source = "setImmediate(say('待つ😀')); log('a');"
    for lines, legal in [(["a", "待つ😀", ""], True), (["待つ😀", "a", ""], False)]:
        saved = write("saved.txt", end.join(lines).encode(encoding))
        answer = ask("check", source, "--stdout", saved)
        assert (answer["legal"], answer["saved_with"]) == (legal, ways)


def test_an_output_cut_within_a_line_blames_no_rule(ask):
    answer = ask("check", "log('first'); log('second');", output="first\nsec")
    assert (answer["legal"], answer["cut_short"], answer["rule"]) == (False, True, None)
    assert "cut_short" not in ask("check", "log('first');", output="last")


def test_a_value_that_is_masked_is_never_called_illegal(ask):
    source = "log('took', performance.now());"
    assert ask("check", source, "--mask-times", output="took 31.5\n")["legal"] is None
    assert ask("check", source, "--mask-times", output="lost 31.5\n")["legal"] is False


def test_a_program_may_print_crlf_itself(ask):
    source = "process.stdout.write('x\\r\\n');"
    assert ask("check", source + "log(Date.now());", output="x\r\n1\n")["legal"] is None
    assert ask("check", source + "log('a');", output="x\r\nb\n")["first_bad_line"] == 2


@pytest.mark.parametrize("rest", [b"\x00\xdcb\x00", b"\x00\xd8", b"b"])
def test_broken_utf_16_is_not_legal(ask, write, rest):
    saved = write("saved.txt", "a\n".encode("utf-16") + rest)
    assert ask("check", "log('a');", "--stdout", saved)["legal"] is False


def test_bytes_that_are_not_text_are_explained_and_never_called_the_same(ask):
    source = "process.stdout.write(Buffer.from([process.version < 'v20' ? 254 : 255, 10]));"
    assert ask("explain", source)["lines"][0]["text"] == "\ufffd"
    assert ask("diff", source, "--profile", "node18", "--profile", "node24")["same"] is None


def test_the_length_of_unknowable_text_is_undecided(ask):
    assert ask("orders", "log(setTimeout.toString().length > 99);")["verdict"] == "undecided"


@pytest.mark.parametrize("test", ["% 4 === 0", "% 2", "> 1000"])
def test_arithmetic_on_the_pid_is_undecided(ask, test):
    assert ask("orders", f"log(process.pid {test});")["verdict"] == "undecided"


def test_output_that_the_program_may_overwrite_is_not_final(ask):
    source = "log('a'); fs.writeFileSync('/dev/stdout', 'b');"
    assert ask("check", source, output="b")["legal"] is None
