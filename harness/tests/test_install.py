"""Each way to install, used from another folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from gate_helpers import RACE

from loop_harness import __version__, layout
from loop_harness.suite import case

ARTICLE = f"This always prints:\n\n```js\n{RACE}\n```\n\nOutput:\n\n```\nt\ni\n```\n"
CLIENT = """
#include <loop/model.h>
#include <loop/profile.h>
int main(void) { struct lo_profile p; return !lo_profile_parse(&p, "node24"); }
"""
C_LOOP = """
cmake_minimum_required(VERSION 3.20)
project(my-loop C)
find_package(loop-oracle REQUIRED)
add_executable(my-loop "{source}")
target_link_libraries(my-loop loop-oracle::runner)
"""


def sh(*command, status=0, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A wheel built from a git URL, in a new environment, with the repository gone."""
    top = tmp_path_factory.mktemp("install")
    source, venv = top / "source", top / "new env"
    shutil.copytree(
        layout.ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "__pycache__")
    )
    sh("git", "init", cwd=source)
    sh("git", "add", ".", cwd=source)
    identity = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    sh("git", *identity, "commit", "-m", "Sources", cwd=source)
    pip, offline = (sys.executable, "-m", "pip"), ("--no-index", "--no-build-isolation")
    quick = ("-Ccmake.define.LOOP_PROFILES=node24", "-Ccmake.define.CMAKE_C_FLAGS_RELEASE=-O0")
    sh(*pip, "wheel", *offline, *quick, "--no-deps", "-w", top, f"git+{source.as_uri()}")
    shutil.rmtree(source)
    sh(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", venv)
    sh(
        venv / "bin/python",
        *pip[1:],
        "install",
        *offline,
        "-I",
        "--no-deps",
        *top.glob("*.whl"),
        env={},
    )
    env = {"PATH": f"{venv}/bin:{Path(shutil.which('node')).parent}:/usr/bin:/bin"}
    return lambda *command, **options: sh(*command, env=env, cwd=top, **options)


def test_the_wheel_runs_the_suite(installed):
    listed = installed("loop-harness", "run", "--list")
    assert listed.count("\n") == len(case.discover([layout.CASES]))
    run = installed("loop-harness", "run", "--shard", "1/40", "--json", "-")
    results = json.loads(run)["results"]
    assert {(r["target"], r["status"]) for r in results} == {("node", "pass"), ("libuv", "pass")}
    assert all("new env" in result["file"] for result in results)
    assert "new env" not in results[0]["reproduce"]
    assert "1 pass" in installed("sh", "-c", results[0]["reproduce"])


def test_the_wheel_runs_article_force_and_the_c_programs(installed, write):
    race = write("race.js", RACE)
    article = installed("loop-harness", "article", write("a.md", ARTICLE), "--json", "-", status=1)
    assert [claim["verdict"] for claim in json.loads(article)["claims"]] == ["race"]
    installed("loop-harness", "force", race)
    assert "<html" in installed("loop-harness", "run", race, "--target", "libuv", "--html", "-")
    for program in ("loop-harness", "loop-oracle", "loop-uv"):
        assert installed(program, "--version").split()[:2] == [program, __version__]


def test_the_wheel_names_no_folder_of_the_build_and_has_its_notices(installed):
    prefix = Path(installed("which", "loop-uv").strip()).parents[1]
    for program, library in [("loop-uv", "libuv"), ("loop-oracle", "libjansson")]:
        linked = installed("ldd", prefix / "bin" / program)
        assert f"{prefix}/bin/../lib/loop-oracle/{library}" in linked
        assert sys.prefix not in linked
    notices = " ".join(path.name for path in (prefix / "share/loop-oracle/notices").iterdir())
    assert all(name in notices for name in ["QuickJS", "Libuv", "Jansson", "node-linux", "acorn"])


def test_the_npm_package_lists_orders(installed, write, tmp_path):
    top = Path(installed("pwd").strip())
    sh(
        sys.executable,
        layout.ROOT / "tools/make_npm_package.py",
        *top.glob("*.whl"),
        env={**os.environ, "PYTHONPATH": str(layout.PACKAGE.parent)},
    )
    write("package.json", "{}")
    sh("npm", "install", "--offline", "--no-audit", *top.glob("*.tgz"), cwd=tmp_path)
    listed = sh("npx", "--offline", "loop-oracle", "orders", write("race.js", RACE), cwd=tmp_path)
    assert "has 2 orders" in listed


def test_cmake_installs_the_programs_the_library_and_its_headers(tmp_path, write):
    prefix, race = tmp_path / "prefix", write("race.js", RACE)
    sh("cmake", "--install", layout.ROOT / "build", "--prefix", prefix)
    answer = sh(prefix / "bin/loop-oracle", "orders", race, "--json", cwd=tmp_path, env={})
    assert json.loads(answer)["verdict"] == "race"
    assert sorted(sh(prefix / "bin/loop-uv", race, cwd=tmp_path, env={}).split()) == ["i", "t"]
    library = next(prefix.rglob("libloop-model.a"))
    sh("cc", write("client.c", CLIENT), f"-I{prefix}/include", library, "-lm", cwd=tmp_path)
    sh(tmp_path / "a.out")
    write("loop/CMakeLists.txt", C_LOOP.format(source=layout.ROOT / "examples/tiny-loop.c"))
    sh("cmake", "-S", "loop", "-B", "loop/build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    sh("cmake", "--build", "loop/build", cwd=tmp_path)
    assert sorted(sh(tmp_path / "loop/build/my-loop", race, env={}).split()) == ["i", "t"]
