"""`farstride site` and `farstride serve`."""

import json
import sys
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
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
        server = _listen(build_site(None, club), port)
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
        if port is None:
            return SiteServer(files)
        raise BuildError(f"Port {port} can't be used ({error}). Choose another with --port.") from None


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
