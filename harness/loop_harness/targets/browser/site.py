"""The web as a browser target sees it: one program's page and scripts, and nothing else.

This server on loopback is the browser's proxy, so every request comes here, and none goes further.
The site's host name is a secret, so other users of the machine cannot read the program.
"""

import contextlib
import re
import secrets
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from urllib.parse import quote, unquote, urlsplit

_SCRIPTS = (".js", ".mjs", ".cjs")
_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-inline' 'unsafe-eval';"
    " style-src 'unsafe-inline'; img-src data:"
)
# The folder is not the site's root, so that a path that leaves it can be told from one inside.
_FOLDER = "/program/"
_CHARSET = re.compile(rb"<meta[^>]*charset=", re.IGNORECASE)
_DECLARATION_BYTES = 1024  # How far a browser looks for that.
_SHUTDOWN_POLL_SECONDS = 0.05


class Site(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Request)
        self.port: int = self.server_address[1]
        self._host = f"{secrets.token_hex(16)}.localhost"  # Browsers count it as a secure context.
        self._page, self._file, self._path = b"", Path(), ""
        self.refused_script = False  # The page asked for a script outside its folder.
        threading.Thread(
            target=self.serve_forever, args=[_SHUTDOWN_POLL_SECONDS], daemon=True
        ).start()

    def publish(self, page: bytes, file: Path) -> str:
        """Serve this page, with `file` and the scripts of its folder. Returns its address."""
        self._page, self._file, self.refused_script = page, file.absolute(), False
        self._path = f"{_FOLDER}{secrets.token_hex(4)}.html"
        return f"http://{self._host}{self._path}"

    def look_up(self, url: str) -> tuple[str, bytes] | None:
        """The content type and the content."""
        address = urlsplit(url)
        if address.netloc != self._host:
            return None
        if address.path == self._path:
            declares = _CHARSET.search(self._page[:_DECLARATION_BYTES])
            return "text/html" if declares else "text/html; charset=utf-8", self._page
        folder = self._file.parent
        wanted = folder / unquote(address.path.removeprefix(_FOLDER), errors="surrogateescape")
        with contextlib.suppress(OSError, ValueError):
            is_script = wanted.suffix in _SCRIPTS
            inside = address.path.startswith(_FOLDER) and wanted.resolve().is_relative_to(
                folder.resolve()
            )
            if wanted == self._file or (is_script and inside):
                return "text/javascript; charset=utf-8", wanted.read_bytes()
            self.refused_script |= is_script
        return None

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser drops its connections whenever it likes."""

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        found = self.server.look_up(self.path)
        content_type, content = found or ("text/plain", b"")
        self.send_response(HTTPStatus.OK if found else HTTPStatus.NOT_FOUND)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """Standard error belongs to the harness."""


def page_for(script: Path, *, module: bool) -> bytes:
    """An empty page whose only script is this one."""
    kind = "module" if module else "text/javascript"
    source = quote(script.name, errors="surrogateescape")
    return f'<!doctype html><body><script type="{kind}" src="./{source}"></script>'.encode()
