"""`farstride site` and `farstride serve`."""

import json
import sys
import webbrowser
from collections.abc import Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import quote, urlsplit

from farstride_site.archives import Files, write_folder
from farstride_site.downloads import BuildError
from farstride_site.server import SiteServer
from farstride_site.site import build_site

USUAL_PORT = 8000
INVENTORY = ".farstride-files.json"
"""What the last build wrote, so that the next replaces those files and no others."""


def site(folder: Path, public_url: str | None, club: Mapping[str, str]) -> int:
    try:
        files = build_site(_checked(public_url), club)
        _publish(files, folder)
    except (BuildError, OSError) as error:
        return _failed(error)
    print(f"Wrote {len(files)} files to {folder}")
    return 0


def serve(port: int | None, open_browser: bool, club: Mapping[str, str]) -> int:
    try:
        server = _listen(build_site(None, club, borrowed=True), port)
    except (BuildError, OSError) as error:
        return _failed(error)
    print(f"Farstride is at {server.url} (Ctrl+C stops it)", flush=True)
    if open_browser:
        webbrowser.open(server.url)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def _failed(error: Exception) -> int:
    print(f"farstride: {error}", file=sys.stderr)
    return 1


def _checked(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.netloc and not parts.query and not parts.fragment:
            return quote(url.rstrip("/"), safe=":/%@") + "/"
    raise BuildError("--url must be the site's whole address, such as https://example.org/farstride/")


def _listen(files: Files, port: int | None) -> SiteServer:
    try:
        return SiteServer(files, USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        trouble = _port_trouble(USUAL_PORT if port is None else port, error)
    if port is not None:
        raise BuildError(f"{trouble} Choose another port with --port.")
    server = SiteServer(files)
    print(
        f"{trouble}\nThis run uses port {server.server_port} instead. A browser keeps saves by address, so those "
        f"made on port {USUAL_PORT} are safe, but won't show here. To come back to what you save here, "
        f"use `farstride serve --port {server.server_port}`.",
        file=sys.stderr,
    )
    return server


def _port_trouble(port: int, error: Exception) -> str:
    if isinstance(error, OSError) and _is_farstride(port):
        return (
            f"Farstride is already running at http://127.0.0.1:{port}/, with the saves that were made there."
        )
    return f"Port {port} can't be used ({error})."


def _is_farstride(port: int) -> bool:
    """Whether the program on this port serves Farstride's manifest, as every release does."""
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=2)) as connection:
            connection.request("GET", "/manifest.webmanifest")
            return b'"name": "Farstride"' in connection.getresponse().read(1000)
    except (OSError, HTTPException):
        return False


def _publish(files: Files, folder: Path) -> None:
    before: set[str] = set()
    with suppress(FileNotFoundError, ValueError, TypeError):
        before = set(map(str, json.loads((folder / INVENTORY).read_bytes())))
    for name, content in files.items():
        if name not in before and (folder / name).exists() and (folder / name).read_bytes() != content:
            raise BuildError(f"{folder / name} is not Farstride's, and would be lost. Choose another folder.")
    write_folder(folder, {INVENTORY: json.dumps(sorted(before | set(files))).encode()} | files)
    inside = folder.resolve()
    for stale in ((inside / name).resolve() for name in before - set(files)):
        if stale.is_relative_to(inside) and stale.is_file():
            stale.unlink()
            with suppress(OSError):  # stops at the first folder that still holds something
                for parent in stale.parents:
                    parent.rmdir()
    write_folder(folder, {INVENTORY: json.dumps(sorted(files)).encode()})
