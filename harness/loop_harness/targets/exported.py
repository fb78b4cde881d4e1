"""A folder of cases that someone runs elsewhere: writing it, and reading what came back."""

import glob
import json
import os
import re
import shlex
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path, PurePosixPath

from loop_harness import layout
from loop_harness.errors import Unjudged, UserError
from loop_harness.gate.record import Record
from loop_harness.suite import case, probes, reach, stage
from loop_harness.suite.case import Case
from loop_harness.suite.prelude import Prelude
from loop_harness.suite.stage import Place
from loop_harness.support import files, output, process, schema
from loop_harness.targets.targets import Target

FORMAT = 1
MANIFEST = "manifest.json"
# The oracle judges these, whatever a prelude, a transfer or the runs do to the folder's files.
ORIGINALS = "originals.zip"
PROBES = "loop-probes"
SIZE_LIMIT = 512 << 20

_SCRIPT = "run.sh"
_STATUS = re.compile(rb"-?\d{1,10}|timeout")


@dataclass(frozen=True)
class Listed:
    name: str
    file: str  # In the folder.
    source: str  # Where it was exported from.


@dataclass(frozen=True)
class Manifest:
    format: int
    cases: list[Listed]
    probes: list[str]


def write(folder: Path, cases: Sequence[Case], prelude: Prelude | None) -> Manifest:
    listed = [Listed(each.name, _file_for(each), str(each.path)) for each in cases]
    pairs = list(zip(cases, listed, strict=True))
    sources: dict[str, Path] = {}
    for each, entry in pairs:
        saved = str(PurePosixPath(entry.file).with_suffix(".out"))
        for name, source in [(saved, each.path.resolve()), *_files_of(each, entry.file)]:
            if sources.setdefault(name, source) != source:
                raise UserError(
                    f"{sources[name]} and {source} would share {name}: export them apart"
                )
    for entry in listed:
        del sources[str(PurePosixPath(entry.file).with_suffix(".out"))]
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / ORIGINALS, "w", strict_timestamps=False) as originals:
        originals.writestr("package.json", "{}")
        for name, source in sources.items():
            originals.write(source, name)
        originals.extractall(folder)
    for each, entry in pairs if prelude else ():
        assert prelude
        file = folder / entry.file
        for name, text in prelude.joined(file.name, each.text).items():
            stage.put(file.parent / name, text)
    needed = {probes.file_of(name) for each in cases for name in probes.probed_for(each)}
    names = [probes.MAIN, *sorted(filter(None, needed))]
    for name in names:
        probes.write(folder / PROBES, name, prelude)
    manifest = Manifest(FORMAT, listed, [f"{PROBES}/{name}" for name in names])
    writers = [entry.file for each, entry in pairs if reach.of(each).writes]
    programs = [*manifest.probes, *(entry.file for entry in listed)]
    stage.put(folder / "writers.txt", "".join(f"{name}\n" for name in writers))
    stage.put(folder / "programs.txt", "".join(f"{name}\n" for name in programs))
    stage.put(folder / _SCRIPT, Path(__file__).with_name(_SCRIPT).read_text("utf-8"))
    (folder / _SCRIPT).chmod(0o755)
    files.write_text(folder / MANIFEST, json.dumps(asdict(manifest), indent=1) + "\n")
    return manifest


def _file_for(each: Case) -> str:
    """A file that only its project makes a module says so by its suffix from now on."""
    parts = [part for part in each.name.split("/") if part not in ("", "..")]
    stem = "/".join(parts).removesuffix(each.path.suffix)
    if each.path.suffix not in case.SUFFIXES or not stem.isprintable():
        raise UserError(f"{each.path}: only a .js, .mjs or .cjs file with a plain name is exported")
    return stem + (".mjs" if stage.is_module_by_package(each) else each.path.suffix)


def _files_of(each: Case, file: str) -> Iterator[tuple[str, Path]]:
    """The case and the files that it names, each with its place in the folder."""
    program = reach.of(each)
    entry = program.modules[0]
    if program.packages:
        raise UserError(
            f"{each.path} loads the package {program.packages[0]}: bundle it to export it"
        )
    yield file, entry
    cwd = entry.parent if entry.is_relative_to(layout.CASES) else Path.cwd()
    for path in stage.needed_files(program, cwd, bystanders=False):
        if path == entry or path.name == "package.json":
            continue
        beside = os.path.normpath(Path(file).parent / os.path.relpath(path, entry.parent))
        if not beside.startswith("..") and beside != ".":
            yield beside, path
        elif path in program.modules:
            raise UserError(f"{each.path} loads {path}, which lies too far above it to export")
        if path.is_relative_to(cwd) and path not in program.modules:
            yield str(path.relative_to(cwd)), path


class Outputs(Target):
    """A target whose one run of each case has already happened."""

    fake_clock = True  # Nobody noted how long a run took.
    repeatable = False

    def __init__(self, folder: Path) -> None:
        self.name, self.folder = "outputs", folder
        self.command, self.selected_by = f"saved in {folder}", ["--outputs", str(folder)]
        self.listed = {entry.name: entry for entry in _manifest(folder).cases}
        self._scratch = tempfile.TemporaryDirectory()
        self.cases = self._unpack(Path(self._scratch.name))
        self.adopt(probes.Survey(self._probe))

    def _unpack(self, scratch: Path) -> list[Case]:
        path = self.folder / ORIGINALS
        try:
            with zipfile.ZipFile(path) as originals:
                if sum(member.file_size for member in originals.infolist()) > SIZE_LIMIT:
                    raise UserError(f"{path}: larger than the limit of {SIZE_LIMIT >> 20} MiB")
                originals.extractall(scratch)
                for entry in self.listed.values():
                    originals.getinfo(entry.file)
        except (zipfile.BadZipFile, zlib.error, KeyError) as error:
            raise UserError(f"{path} is damaged, or of another export: {error}") from error
        return [
            replace(case.load(scratch / entry.file), name=name, cwd=scratch)
            for name, entry in self.listed.items()
        ]

    def _probe(self, name: str) -> process.Run | None:
        try:
            return _saved_run(self.folder / PROBES / name)
        except Unjudged:
            return None

    def run_in(self, place: Place, timeout: float) -> process.Run:
        return _saved_run(self.folder / self.listed[place.name].file)

    def relabel(self, record: Record) -> None:
        """Name the files that the user knows, not those that were unpacked."""
        for info in record.cases:
            info.file = self.listed[info.name].source
        for result in record.results:
            result.file = self.listed[result.case].source
            words = [layout.harness_command(), "run", glob.escape(result.case), *self.options()]
            result.reproduce = shlex.join(words)

    def close(self) -> None:
        self._scratch.cleanup()


def _manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise UserError(f"{folder} has no {MANIFEST}: give a folder that loop-harness export wrote")
    try:
        manifest = schema.build(Manifest, json.loads(files.read_text(path, SIZE_LIMIT)))
    except (schema.Mismatch, ValueError, RecursionError) as error:
        raise UserError(f"{path}: not a manifest: {error}") from error
    if manifest.format != FORMAT:
        raise UserError(f"{path}: this release reads only format {FORMAT}")
    return manifest


def _saved_run(program: Path) -> process.Run:
    def read(suffix: str) -> bytes:
        try:
            with program.with_suffix(suffix).open("rb") as file:
                return file.read(process.OUTPUT_LIMIT + 1)
        except OSError as error:
            raise Unjudged(f"no output: {error.filename}: {error.strerror}") from error

    stdout, status = read(".out"), output.as_printed(read(".status")).strip()
    stderr = output.as_printed(read(".err")) if program.with_suffix(".err").is_file() else b""
    if not _STATUS.fullmatch(status):
        raise Unjudged(f"{program.with_suffix('.status')} must hold an exit code, or timeout")
    if len(stdout) > process.OUTPUT_LIMIT:
        return process.Run(stdout[: process.OUTPUT_LIMIT], stderr, None, 0, "output")
    if status == b"timeout":
        return process.Run(stdout, stderr, None, 0, "timeout")
    return process.Run(stdout, stderr, int(status), 0)
