"""The preloaded library on real Node, with schedules written out here."""

import sys

import pytest

from loop_harness.force.replay import replay
from loop_harness.suite.stage import Place
from loop_harness.targets import runtimes

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the forcer is for Linux")

RACE = "setTimeout(() => console.log('t'), 0); setImmediate(() => console.log('i'));"
STATS = "for (let n = 0; n < 6; n++) require('fs').stat(__filename, () => console.log(n));"
HOUR = 3_600_000


@pytest.fixture
def cause(write):
    def run(source, schedule, printed, exit_code=0):
        stdout = "".join(f"{line}\n" for line in printed.split())
        return replay(
            runtimes.runtime("node"), Place(write("a.js", source)), schedule, stdout, exit_code, 20
        ).cause

    return run


def test_one_millisecond_decides_timeout_against_immediate(cause):
    assert cause(RACE, "read:0 phase:1 read:1 poll:1", "t i") == ""
    assert cause(RACE, "read:0 phase:0 poll:0 phase:1 read:1", "i t") == ""


def test_another_order_is_reported_with_its_first_difference(cause):
    assert cause(RACE, "read:0 phase:1 read:1 poll:1", "i t") == "line 1 was 't', not 'i'"


def test_jobs_finish_in_the_order_given(cause):
    assert cause(STATS, "phase:0 poll:0 job:3 job:4 job:5 job:2 job:1 job:0", "3 4 5 2 1 0") == ""


def test_a_job_that_no_worker_is_free_for_cannot_be_made_to_finish(cause):
    assert "the job was not running" in cause(STATS, "phase:0 poll:0 job:5 job:0", "5 0 1 2 3 4")


def test_waits_take_no_real_time(cause):
    source = f"""
        const start = Date.now();
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, {HOUR});
        setTimeout(() => console.log(Date.now() - start), {HOUR});"""
    assert cause(source, f"read:{HOUR} phase:{HOUR} poll:{2 * HOUR}", str(2 * HOUR)) == ""


def test_busy_waits_end(cause):
    source = """
        for (const now of [Date.now, () => performance.now()])
          for (const start = now(); now() - start < 50; );
        console.log('done');"""
    assert cause(source, "", "done") == ""


def test_exit_does_not_wait_for_a_held_worker(cause):
    assert cause(STATS + "setImmediate(() => process.exit(3));", "phase:0 poll:0", "", 3) == ""


def test_a_mistyped_schedule_is_refused(write):
    target = runtimes.runtime("node")
    run = replay(target, Place(write("a.js", RACE)), "read:0 pol:1", "", 0, 20).run
    assert (run.exit_code, run.stderr) == (2, b"LOOP_FORCE_SCHEDULE: step 2 is not like poll:5\n")
