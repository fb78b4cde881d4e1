"""The libraries of Nodes that are not bundled, and those of the oldest that are."""

import json
import shutil
import subprocess

import pytest

ON_OLD_NODES = """
const log = console.log, fs = require('fs');
log(typeof globalThis, typeof queueMicrotask, `${process}`, setTimeout.length);
log(Object.keys(console).sort().join(), { a: { b: { c: { d: 1 } } } }, Buffer.from('é'), [1n]);
log(require('vm').runInThisContext('1 + 1'));
try { require('assert')(0); } catch (error) { log(error.code); }
try { require('internal/util'); } catch (error) { log(error.code); }
log(new Error('a', { cause: 1 }).cause, new Set([1]));
try { new RegExp('a', 'd'); } catch (error) { log(error.name); }
fs.symlinkSync('a.js', 'link');
log(fs.realpathSync('link') === __filename);
fs.unlinkSync('link');
for (let i = 0; i < 12; i++) fs.mkdirSync(`many/${i}`, { recursive: true });
log(fs.readdirSync('many').length);
process.exitCode = '3';
process.on('exit', (code) => log(typeof code));
require('crypto').pbkdf2('a', 'b', 1, 8, 'sha1', (error, key) => {
  log(error, key.length);
  const later = require('util').promisify(setImmediate);
  fs.readFile('absent', ({ message }) => later(message).then(log));
});
"""


@pytest.mark.parametrize("name", ["node10", "node12"])
def test_what_an_old_node_prints_is_legal(loop_oracle, write, name):
    if not shutil.which(name):
        pytest.skip(f"./dev runtimes {name} installs it")
    program = write("a.js", ON_OLD_NODES)
    real = subprocess.run([name, program], capture_output=True, text=True, cwd=program.parent)
    options = ["--exit-code", real.returncode, "--profile", name]
    result = loop_oracle(
        "check", program, "--stdout", "-", *options, input=real.stdout, cwd=program.parent
    )
    assert result.stdout.startswith("legal"), result.stdout


@pytest.mark.parametrize(
    ("profile", "source"),
    [
        ("node10", "log(JSON.stringify('\\ud800'));"),
        ("node10", "log('_idleNext' in setTimeout(log));"),
        ("node12", "log(new URL('http://a/b').href);"),
        ("node24", "process.on('multipleResolves', log);"),
    ],
)
def test_what_only_some_nodes_do_is_undecided(ask, profile, source):
    assert ask("orders", source, "--profile", profile)["verdict"] == "undecided"


def test_the_harness_takes_the_library_of_its_node_once(harness, loop_oracle, write, tmp_path):
    version = subprocess.check_output(["node", "-p", "process.versions.node"], text=True).strip()
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    program = write("a.js", "console.log(1);")

    def answer(*options):
        return loop_oracle("orders", program, "--profile", version, *options, env=env).stdout

    def run():
        assert harness("run", program, "--command", "node {}", env=env).returncode == 0
        return [(path, path.stat().st_ino) for path in tmp_path.glob("cache/**/*.library")]

    stand_in = json.loads(answer("--json")).get("library")
    if not stand_in:
        pytest.skip("the library of this Node is bundled")
    assert f"The library of Node {stand_in} stood in" in answer()
    stored = run()
    assert [path.name for path, _ in stored] == [f"node-{version}.library"]
    assert run() == stored
    assert "library" not in json.loads(answer("--json"))


def test_what_is_not_node_gives_no_library(loop_oracle, tmp_path):
    result = loop_oracle("library", shutil.which("false"), env={"XDG_CACHE_HOME": str(tmp_path)})
    assert result.returncode == 2
    assert "cannot take the library of" in result.stderr
    assert not list(tmp_path.iterdir())
