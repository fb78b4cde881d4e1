"""loop-harness force: the oracle's witnesses, replayed on Node and on loop-uv."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from loop_harness import cli, layout
from loop_harness.targets import runtimes

RACE = "setTimeout(() => console.log('t'), 0); setImmediate(() => console.log('i'));"
BOTH = ("--target", "node", "--target", "libuv")

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the forcer is for Linux")


def orders(run):
    return [order for proof in json.loads(run.stdout)["results"] for order in proof["orders"]]


def shell(command):
    return subprocess.run(["sh", "-c", command], capture_output=True, text=True, timeout=60).stdout


@on_linux
def test_every_order_of_seeded_programs_is_forced(harness, tmp_path):
    harness("fuzz", "--surface", "basic", "--size", 5, "--count", 15, "--emit", tmp_path)
    run = harness("force", tmp_path, *BOTH, "--json", "-")
    assert run.returncode == 0, run.stderr
    assert len(orders(run)) > 2 * 15


@on_linux
@pytest.mark.parametrize(
    "source",
    [
        # A callback starts a timer between two jobs of one batch.
        """const { stat } = require('fs');
        stat('.', () => { setTimeout(() => {}, 1); setImmediate(() => console.log('i')); });
        stat('.', () => console.log('b'));""",
        # The stat is taken before the second lookup, which was submitted first.
        """process.env.UV_THREADPOOL_SIZE = '2';
        for (const name of 'ab') require('dns').lookup('localhost', () => console.log(name));
        require('fs').stat('.', () => console.log('stat'));""",
        """const start = Date.now();
        setTimeout(() => console.log(Date.now() - start < 5, Date.now() - start > 6), 5);""",
        """const start = performance.now();
        setTimeout(() => console.log(performance.now() - start > 8), 5);""",
        """const http = require('http');
        const server = http.createServer((req, res) => res.end(void console.log('request')));
        server.listen(0, '127.0.0.1', () => {
          const options = { host: '127.0.0.1', port: server.address().port, agent: false };
          http.get(options, (res) => res.resume().on('end', () => server.close()));
          setTimeout(() => console.log('timer'), 2);
        });""",
    ],
)
def test_jobs_clock_readings_and_requests_are_steered(harness, write, source):
    run = harness("force", write("a.js", source), "--json", "-")
    assert run.returncode == 0, run.stderr
    assert len(orders(run)) > 1


@on_linux
def test_the_printed_command_gives_a_rare_order(harness, write, tmp_path):
    source = "setTimeout(() => console.log('a'), 300); setTimeout(() => console.log('b'), 5);"
    spaced = tmp_path / "my bin"
    spaced.mkdir()
    for name in ("loop-oracle", "loop-force.so", "loop-force.cjs"):
        (spaced / name).symlink_to(layout.built(name))
    options = ("--tolerance", "inf", "--order", 2, "--json", "-")
    env = {"LOOP_ORACLE_BIN": str(spaced)}
    [order] = orders(harness("force", write("a $b.js", source), *options, env=env))
    assert (order["delay_ms"], shell(order["reproduce"])) == (295, "a\nb\n")


@on_linux
def test_a_long_schedule_is_reproduced_by_replay(harness, write):
    source = RACE + "(function turn(n) { if (n) setImmediate(turn, n - 1); })(200);"
    [order] = orders(harness("force", write("a.js", source), "--order", 2, "--json", "-"))
    run = harness(*shlex.split(order["reproduce"])[1:])
    assert (run.returncode, run.stdout) == (0, "t\ni\n")


@on_linux
def test_a_loop_that_lacks_an_order_is_no_pass(harness, write):
    fault = write("fault.js", "globalThis.setImmediate = process.nextTick;")
    command = shlex.join([runtimes.find("node"), "--require", str(fault)])
    run = harness("force", write("a.js", RACE), "--command", command)
    assert run.returncode == 3
    assert "not forced: line 1 was 'i', not 't'" in run.stdout


@on_linux
def test_the_right_output_from_a_command_that_cannot_be_steered_is_no_pass(harness, write):
    run = harness("force", write("a.js", "console.log('a')"), "--command", "sh -c 'echo a' {}")
    assert run.returncode == 3
    assert "cannot steer" in run.stdout


@on_linux
def test_an_undecided_program_is_no_pass(harness, write):
    run = harness("force", write("a.js", "\nconsole.log(Math.random())"), "--target", "libuv")
    assert run.returncode == 3
    assert "Math.random (line 2)" in run.stdout


@on_linux
@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (RACE, ("--order", 3), "no order 3"),
        (RACE, ("--replay",), "--order N"),
        (RACE, ("--tolerance", "soon"), "tolerance"),
        ("\nlet = = 1", (), "a.js:2"),
    ],
)
def test_bad_input_gets_one_line(harness, write, source, options, cause):
    run = harness("force", write("a.js", source), "--target", "libuv", *options)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert cause in run.stderr


def test_other_systems_are_told_so(monkeypatch, capsys, write):
    from loop_harness.commands import force

    monkeypatch.setattr(force, "SYSTEM", "darwin")
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    assert cli.main(["force", os.fspath(write("a.js", RACE))]) == 3
    assert "only on Linux" in capsys.readouterr().err


@on_linux
def test_the_failure_that_verify_finds_is_reproduced(harness, write):
    source = "let read; require('fs').stat(__filename, () => { read = true; });"
    source += "setTimeout(() => require('assert').ok(read, 'not read yet'), 300);"
    file = write("flaky.js", source)
    run = harness("force", file, "--failure", "--tolerance", 300, "--replay")
    assert (run.returncode, "not read yet" in run.stderr) == (1, True)
    run = harness("force", file, "--failure")
    assert (run.returncode, "no failing order" in run.stderr) == (3, True)


@on_linux
def test_a_failure_that_an_interval_keeps_from_ending_is_reproduced(harness, write):
    source = "let timer; require('fs').stat('.', () => clearInterval(timer));"
    file = write("leak.js", source + "setImmediate(() => { timer = setInterval(() => {}, 5); });")
    run = harness("force", file, "--failure", "--replay", "--timeout", 2)
    assert (run.returncode, "did not end, and was stopped" in run.stderr) == (1, True)


CHECK_THEN_WRITE = """
const fs = require('fs');
fs.mkdir('made', () => console.log('made'));
fs.access('made', (error) => console.log(error ? 'missing' : 'found'));
"""
JOBS_FROM_SOCKETS = """
const fs = require('fs'), net = require('net');
const server = net.createServer((peer) => {
  server.close();
  peer.destroy();
  fs.stat('.', () => console.log('second'));
  setImmediate(() => console.log('immediate'));
}).listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').resume();
  fs.stat('.', () => console.log('first'));
});
"""


@on_linux
@pytest.mark.parametrize("source", [CHECK_THEN_WRITE, JOBS_FROM_SOCKETS], ids=["files", "sockets"])
def test_a_job_can_act_early_or_end_in_the_poll_that_submitted_it(harness, write, source):
    file = write("a.js", source)
    run = harness("force", file, "--json", "-", cwd=file.parent)
    assert [order["forced"] for order in orders(run)] == [True] * 4
