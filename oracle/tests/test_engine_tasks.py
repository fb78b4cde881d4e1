"""Outcomes that fuzzing saw on real Node, and that need a wake-up for nothing."""

import json

import pytest

MESSAGE_FROM_A_SOCKET = """
const net = require('net');
const { MessageChannel } = require('worker_threads');
const server = net.createServer((peer) => {
  server.close();
  peer.destroy();
  const { port1, port2 } = new MessageChannel();
  port1.once('message', () => {
    console.log('message');
    port1.close();
  });
  port2.postMessage(1);
  setImmediate(() => console.log('immediate'));
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
"""


def test_a_stray_wake_up_is_legal_but_beyond_the_tolerance(loop_oracle, write):
    answer = json.loads(
        loop_oracle("orders", write("a.js", MESSAGE_FROM_A_SOCKET), "--json").stdout
    )
    assert [order["stdout"] for order in answer["orders"]] == ["immediate\nmessage\n"]
    assert (answer["verdict"], answer["margin_ms"]) == ("dependable", 500)


def test_with_http_loaded_a_stray_wake_up_needs_no_stall(ask):
    answer = ask("orders", "require('http');" + MESSAGE_FROM_A_SOCKET)
    assert [order["delay_ms"] for order in answer["orders"]] == [0, 0]


UNREFERENCED_AFTER_JOBS = """
let left = JOBS;
for (let i = 0; i < JOBS; i++) {
  fs.stat(__filename, () => --left || setTimeout(() => {
    setImmediate(() => log('immediate')).unref();
    fs.stat(__filename, () => log('job'));
  }, 1));
}
"""


@pytest.mark.parametrize(("jobs", "delay"), [(1, None), (2, 500)])
def test_only_a_second_job_can_leave_a_stale_wake_up(ask, jobs, delay):
    source = UNREFERENCED_AFTER_JOBS.replace("JOBS", str(jobs))
    answer = ask("check", source, output="immediate\njob\n")
    assert (answer["legal"], answer["delay_ms"]) == (delay is not None, delay)


@pytest.mark.parametrize(("module", "count"), [("path", 1), ("http", 2)])
def test_loading_a_large_module_may_wake_the_loop(ask, module, count):
    source = f"require('{module}'); fs.stat('.', say('job')); setImmediate(log, 'i').unref();"
    orders = ask("orders", source)["orders"]
    assert [order["stdout"] for order in orders] == ["job\ni\n", "i\njob\n"][:count]


@pytest.mark.parametrize(("profile", "legal"), [("node12", True), ("node18", False)])
def test_one_version_wakes_its_first_poll(ask, profile, legal):
    source = "fs.stat('.', say('job')); setImmediate(log, 'i').unref();"
    assert ask("check", source, "--profile", profile, output="i\njob\n")["legal"] is legal


def test_that_first_wake_up_runs_no_abandoned_tick(ask):
    source = """process.on('uncaughtException', () => {});
      const { port1, port2 } = new (require('worker_threads').MessageChannel)();
      port1.once('message', () => port1.close(log('message')));
      port2.postMessage(1);
      fs.stat('.', () => { process.nextTick(log, 'tick'); throw log('job'); });"""
    assert ask("check", source, "--profile", "node12", output="job\nmessage\ntick\n")["legal"]
