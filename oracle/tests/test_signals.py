"""Signals that a program sends to itself. The orders themselves are in cases/signals."""

import subprocess

import pytest

from loop_harness import layout

LISTEN = "process.on('SIGUSR2', log); const send = () => process.kill(process.pid, 'SIGUSR2');"


@pytest.mark.parametrize("profile", ["node10", "node12", "node24"])
def test_a_listener_alone_is_decided_and_gets_its_arguments(ask, profile):
    for source, output in [("", ""), ("send(); setImmediate(() => {});", "SIGUSR2 12\n")]:
        answer = ask("orders", LISTEN + source, "--profile", profile)
        assert answer["verdict"] == "guaranteed"
        assert answer["orders"][0]["stdout"] == output


def test_a_signal_races_a_job_but_ends_the_wait_for_a_timer(ask):
    answer = ask("orders", LISTEN + "send(); fs.stat('.', say('stat')); setTimeout(say('t'), 500);")
    outputs = sorted(order["stdout"] for order in answer["orders"])
    assert outputs == ["SIGUSR2 12\nstat\nt\n", "stat\nSIGUSR2 12\nt\n"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("process.kill(process.pid, 'SIGTERM');", "a signal with no listener"),
        (LISTEN + "process.removeListener('SIGUSR2', log); send();", "a signal with no listener"),
        (LISTEN + "process.kill(4242, 'SIGUSR2');", "process"),
    ],
)
def test_other_signals_are_undecided(ask, source, cause):
    answer = ask("orders", source)
    assert answer["verdict"] == "undecided"
    assert cause in answer["cause"]["message"]


def test_no_signal_reaches_another_process(loop_oracle, write):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        program = write("a.js", f"process.on('SIGTERM', () => {{}}); process.kill({other.pid});")
        assert loop_oracle("orders", program).returncode == 3
        real = subprocess.run([layout.built("loop-uv"), program], capture_output=True, text=True)
        assert "a signal to another process is not modelled" in real.stderr
    assert other.returncode == 0
