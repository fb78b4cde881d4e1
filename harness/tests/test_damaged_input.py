"""Seeded damage to each kind of file that users write: it is read, or refused with a message.

LOOP_FUZZ_SECONDS=600 keeps each test going for that long.
"""

import itertools
import os
import random
import time
from pathlib import Path

import pytest

from loop_harness.errors import UserError
from loop_harness.gate import expectations, record
from loop_harness.suite import case
from loop_harness.targets import config

STORED = Path(__file__).parent / "format1"
SECONDS = float(os.environ.get("LOOP_FUZZ_SECONDS", 0))
PIECES = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"#&'*,-.:=?[\\]{|}\xff"),
    *b"null true 1e999 -1 NaN [] {} !!set &a *a <<: --- \\ud800 /*--- ---*/ +uv".split(),
    "\ufeff".encode(),
    b"9" * 5000,
    b"[" * 3000,
]


def damaged(sample, count):
    rng = random.Random(0)
    deadline = time.monotonic() + SECONDS
    for done in itertools.count():
        if done >= count and time.monotonic() > deadline:
            print(f"{done} inputs")
            return
        data = bytearray(sample)
        for _ in range(rng.randint(1, 3)):
            at, source = rng.randrange(len(data) + 1), rng.randrange(len(sample))
            piece = rng.choice([rng.choice(PIECES), sample[source : source + 30], b""])
            data[at : at + rng.choice([0, 1, 4, 20])] = piece
        yield bytes(data)


@pytest.mark.parametrize(
    ("load", "name", "sample"),
    [
        (case.load, "case.js", (STORED / "tick-first.js").read_bytes()),
        (expectations.load, "known.yml", (STORED / "expectations.yml").read_bytes()),
        (record.load, "record.json", (STORED / "record.json").read_bytes()),
        (config.load, "targets.toml", b'[targets.a]\ncommand = "x {}"\nfake_clock = false\n'),
    ],
    ids=["case", "expectations", "record", "targets"],
)
def test_a_damaged_file_is_read_or_named(write, load, name, sample):
    refused = 0
    for data in damaged(sample, 300):
        try:
            load(write(name, data))
        except UserError as error:
            assert name in str(error), data
            refused += 1
    assert refused > 100


def test_a_damaged_command_line_gets_an_answer_or_one_line(loop_oracle, write, tmp_path):
    write("a.js", "setTimeout(() => console.log('é'));")
    sample = b"check a.js --stdout a.js --profile 18.20.5+uv1.52.1 --exit-code 0 --elapsed 1.5"
    for data in damaged(sample, 60):
        words = os.fsdecode(data.replace(b"\0", b"")).split(" ")
        result = loop_oracle(*words, cwd=tmp_path, input="")
        expected = [(0, 0)] if result.stdout.startswith("usage:") else [(1, 0), (2, 1)]
        assert (result.returncode, result.stderr.count("\n")) in expected, data


def test_a_vast_number_among_the_targets_is_refused(write):
    with pytest.raises(UserError, match=r"targets\.toml"):
        config.load(write("targets.toml", "a = " + "9" * 5000))
