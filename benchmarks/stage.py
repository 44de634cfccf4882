"""The site and bare Pyodide on the same hosts, of which the usual one compresses and counts what it sends."""

import gzip
import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any

import icepool
import networkx
from playwright.sync_api import Browser, BrowserContext, Page

import farstride
from farstride.engine.rulebook.sources import read_data
from farstride.maps.formats.files import EXAMPLE, example_text
from farstride_site.archives import read_folder, zipped
from farstride_site.downloads import PYODIDE, npm_files
from farstride_site.runtime import PYODIDE_FILES
from farstride_site.server import Handler, SiteServer
from farstride_site.site import build_site
from tests.browser.app import BUNDLES, HAS_SNAPSHOT
from tests.browser.chromium import on_path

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


class Distant(Compressing):
    """Each reply comes after a round trip, and all of them share one line."""

    LATENCY, BYTES_A_SECOND, PACKET = 0.1, 10e6 / 8, 16_384
    line = Lock()
    free_at = 0.0

    def reply(self, status: HTTPStatus, body: bytes, headers: Mapping[str, str]) -> None:
        time.sleep(self.LATENCY)
        super().reply(status, body, headers)

    def send_body(self, body: bytes) -> None:
        for start in range(0, len(body), self.PACKET):
            packet = body[start : start + self.PACKET]
            with Distant.line:
                # A sleep that ran over by a moment must not count as a gap on the line.
                Distant.free_at = due = (
                    max(Distant.free_at, time.monotonic() - 0.005) + len(packet) / self.BYTES_A_SECOND
                )
            time.sleep(max(due - time.monotonic(), 0))
            self.wfile.write(packet)


HOSTS = {"near": Compressing, "distant": Distant, "plain": Handler}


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
        self._urls = {}
        for name, handler in HOSTS.items():
            server = SiteServer(files, handler=handler)
            Thread(target=server.serve_forever, daemon=True).start()
            self._urls[name] = server.url

    def visit(self, route: str, host: str = "near") -> Page:
        """A first visit: a new profile, with nothing cached."""
        self._leave()
        profile = self._browser.new_context(service_workers="block", **PHONE)  # type: ignore[arg-type]
        return self._open(profile, self._urls[host] + route)

    @contextmanager
    def installed(self) -> Iterator[Callable[[str], Page]]:
        """Gives a function that makes a return visit: in a profile on disk, which has the app and its snapshot."""
        with TemporaryDirectory() as folder:
            profile = self._browser.browser_type.launch_persistent_context(
                folder,
                executable_path=on_path(),
                **PHONE,  # type: ignore[arg-type]
            )

            def come_back(route: str) -> Page:
                self._leave()
                for page in profile.pages[1:]:  # the first is blank, and keeps the browser open
                    page.close()
                return self._open(profile, self._urls["near"] + route)

            come_back("").wait_for_function(HAS_SNAPSHOT, timeout=120_000)
            yield come_back
            profile.close()

    def _leave(self) -> None:
        for context in self._browser.contexts:
            context.close()

    def _open(self, profile: BrowserContext, url: str) -> Page:
        page = profile.new_page()
        page.add_init_script(f"globalThis.BUNDLES = {json.dumps(BUNDLES)}")
        page.add_init_script(path=HERE / "probe.js")
        page.wait_for_timeout(700)  # the last page's process is still going down
        sent.clear()
        page.goto(url, wait_until="commit")
        return page


def probe(page: Page, name: str, *args: object) -> Any:
    return page.evaluate("([name, args]) => globalThis.probe[name](...args)", [name, args])


def until_shown(page: Page, selector: str) -> tuple[float, int]:
    """Milliseconds from navigation until the element is painted, and the bytes asked for by then."""
    elapsed, moment = probe(page, "painted", selector)
    return elapsed, sum(size for when, size in sent if when <= moment)
