"""Serves a built site on this computer."""

import mimetypes
import sys
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

# The system's own table is wrong about some of these on Windows.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
LASTING = ("app/", "runtime/")
"""What is at these addresses never changes."""
OUR_SERVER = {"X-Farstride": "serve"}
"""How `web/sw.js` tells this server from a later program on the same port."""


class Handler(BaseHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        name = unquote(url.path).removeprefix("/")
        name += "index.html" if url.path.endswith("/") else ""
        if name in self.server.files:
            self.reply(HTTPStatus.OK, self.server.files[name], self.headers_for(name))
        elif f"{name}/index.html" in self.server.files:
            # A browser would remember a permanent one, and apply it to the next program on this port.
            self.reply(HTTPStatus.FOUND, b"", {"Location": f"/{name}/?{url.query}".rstrip("?")})
        else:
            self.reply(
                HTTPStatus.NOT_FOUND, self.server.files.get("404.html", b""), self.headers_for("404.html")
            )

    def do_HEAD(self) -> None:
        self.do_GET()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser went away
            super().handle()

    def headers_for(self, name: str) -> dict[str, str]:
        kind = TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
        return {
            "Content-Type": kind or "application/octet-stream",
            "Cache-Control": "max-age=31536000, immutable" if name.startswith(LASTING) else "no-cache",
            "Access-Control-Allow-Origin": "*",  # a sandboxed frame has no origin of its own
        }

    def reply(self, status: HTTPStatus, body: bytes, headers: Mapping[str, str]) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **OUR_SERVER, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, *args: object) -> None:
        """Quiet: a first visit asks for hundreds of files."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128
    allow_reuse_port = False

    def __init__(self, files: Mapping[str, bytes], port: int = 0, handler: type[Handler] = Handler) -> None:
        # Elsewhere this only spares a wait after a restart. On Windows it would bind a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), handler)
        self.files = files

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"
