"""The site and bare Pyodide on one host that compresses, and counts what it sends."""

import gzip
import json
import time
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from pathlib import Path
from threading import Thread
from typing import Any

import icepool
import networkx
from playwright.sync_api import Browser, Page

import farstride
from farstride.engine.rulebook.sources import read_data
from farstride.maps.formats.files import EXAMPLE, example_text
from farstride_site.archives import read_folder, zipped
from farstride_site.downloads import PYODIDE, npm_files
from farstride_site.runtime import PYODIDE_FILES
from farstride_site.server import Handler, SiteServer
from farstride_site.site import build_site

HERE = Path(__file__).parent
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}

sent: list[tuple[float, int]] = []
"""When each request came, in ms since the epoch, and the compressed size of its reply."""


@cache
def compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class Compressing(Handler):
    def reply(self, status: HTTPStatus, body: bytes, headers: Mapping[str, str]) -> None:
        sent.append((time.time() * 1000, len(compressed(body))))
        super().reply(status, compressed(body), {**headers, "Content-Encoding": "gzip"})


class Stage:
    def __init__(self, browser: Browser) -> None:
        oracle = {
            f"{name}.py": (HERE.parent / f"tests/{name}.py").read_bytes()
            for name in ("oracles", "maps", "map_files")
        }
        for package in (icepool, networkx, farstride):
            sources = read_folder(Path(str(package.__file__)).parent, "*.py")
            oracle |= {
                f"{package.__name__}/{name}": code for name, code in sources.items() if "tests/" not in name
            }
        oracle |= {
            f"farstride/data/{name}.json": json.dumps(read_data(name)).encode() for name in ("bx", "maps")
        }
        oracle[f"farstride/data/examples/{EXAMPLE}"] = example_text().encode()
        bare = npm_files(PYODIDE, PYODIDE_FILES) | {
            "index.html": b"<!doctype html><title>Bare</title><script type=module src=page.js></script>",
            "oracle.zip": zipped(oracle),
            "page.js": (HERE / "bare-page.js").read_bytes(),
            "worker.js": (HERE / "bare-worker.js").read_bytes(),
        }
        files = build_site() | {f"bare/{name}": content for name, content in bare.items()}
        for content in files.values():
            compressed(content)
        self._browser = browser
        self._server = SiteServer(files, handler=Compressing)
        Thread(target=self._server.serve_forever, daemon=True).start()

    def visit(self, route: str) -> Page:
        """A first visit: a new profile, with nothing cached."""
        for context in self._browser.contexts:
            context.close()
        page = self._browser.new_context(service_workers="block", **PHONE).new_page()  # type: ignore[arg-type]
        page.add_init_script(path=HERE / "probe.js")
        page.wait_for_timeout(700)  # the last page's process is still going down
        sent.clear()
        page.goto(self._server.url + route, wait_until="commit")
        return page


def probe(page: Page, name: str, *args: object) -> Any:
    return page.evaluate("([name, args]) => globalThis.probe[name](...args)", [name, args])


def until_shown(page: Page, selector: str) -> tuple[float, int]:
    """Milliseconds from navigation until the element is painted, and the bytes asked for by then."""
    elapsed, moment = probe(page, "painted", selector)
    return elapsed, sum(size for when, size in sent if when <= moment)
