"""The example of docs/c-loop.md."""

import shutil
import subprocess

from gate_helpers import RACE, run

from loop_harness import layout


def test_the_tiny_loop_passes_and_skips_only_what_needs_sockets_or_signals():
    features = "message-channel,unref,net,dgram"
    ran = run(
        "--feature",
        features,
        "--without-feature",
        "pool-size",
        "--command",
        f"'{layout.built('tiny-loop')}'",
    )
    features_of = {case["name"]: set(case["features"]) for case in ran.record["cases"]}
    assert set(ran.statuses) == {"pass", "skip"}, ran.err
    for result in ran.results:
        lacking = features_of[result["case"]] & {"net", "dgram", "http", "fetch", "signals"}
        assert result["status"] == "pass" or lacking


def test_a_library_with_the_api_of_libuv_is_a_target_whatever_its_name(write, tmp_path):
    library = shutil.copy(layout.BIN / "../lib/loop-oracle/libuv.so.1", tmp_path / "myloop")
    ran = run(write("race.js", RACE), "--target", library)
    assert [result["status"] for result in ran.results] == ["pass"], ran.err


def test_other_libraries_are_refused_with_what_to_do(harness, write, tmp_path):
    subprocess.run(["cc", "-shared", write("a.c", "int a;")], cwd=tmp_path, check=True)
    for file, advice in [
        (write("liba.a", "!<arch>\n"), "cc -shared"),
        (tmp_path / "a.out", "uv_run"),
    ]:
        ran = harness("run", write("race.js", RACE), "--target", file)
        assert (ran.returncode, advice in ran.stderr) == (2, True), ran.stderr
