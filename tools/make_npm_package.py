"""Makes the npm package of loop-oracle from a wheel, in the wheel's folder.

usage: python tools/make_npm_package.py WHEEL
"""

import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from loop_harness import __version__

MANIFEST = {
    "name": "loop-oracle",
    "version": __version__,
    "description": "Every legal callback order of a JavaScript program",
    "bin": {"loop-oracle": "bin/loop-oracle"},
    "os": ["linux"],
    "cpu": ["x64"],
    "libc": ["glibc"],
}
# What only the harness needs.
LEFT_OUT = ("bin/loop-uv", "bin/loop-force", "lib/loop-oracle/libuv", "share/loop-oracle/cases/")


def main(wheel: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(wheel) as archive:
        for entry in archive.infolist():
            name = entry.filename.partition(".data/data/")[2]
            if name and not entry.is_dir() and not name.startswith(LEFT_OUT):
                path = Path(folder, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(archive.read(entry))
                path.chmod(entry.external_attr >> 16 & 0o777)
        Path(folder, "package.json").write_text(json.dumps(MANIFEST, indent=2) + "\n")
        pack = ["npm", "pack", "--loglevel=error", "--pack-destination", wheel.parent.absolute()]
        subprocess.run(list(map(str, pack)), cwd=folder, check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
