"""What became of a program's output on its way to us, where that is no doing of the loop."""

import codecs
import signal

_PIPE_BLOCK = 4096  # A pipe's capacity, and a stdio buffer, are multiples of this.
BROKEN_PIPE = (-signal.SIGPIPE, 128 + signal.SIGPIPE)


def as_printed(saved: bytes) -> bytes:
    """Undo what Windows and terminals add: a byte order mark, UTF-16, and CRLF line ends."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        saved = saved.decode("utf-16", errors="replace").encode()
    return saved.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def looks_cut(stdout: bytes, exit_code: int | None) -> bool:
    """Whether it ends where a pipe would cut it. Programs write whole lines."""
    at_a_block = len(stdout) % _PIPE_BLOCK == 0
    return exit_code in BROKEN_PIPE or (bool(stdout) and (at_a_block or stdout[-1:] != b"\n"))
