"""The site on hosts with ways of their own, and on the port that `farstride serve` borrows."""

import gzip
import io
import re
import threading
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler

import pytest
from PIL import Image
from playwright.sync_api import expect

from farstride.cli import commands as cli
from farstride_site import commands
from farstride_site.server import Handler, SiteServer
from farstride_site.site import build_site
from tests.browser.app import ROUTES, App
from tests.browser.host import FaultyHandler, Host

pytestmark = pytest.mark.browser_context_args(service_workers="allow")
HOUSE_RULES = "li/travel/?pack=extends: li%0Amode: {walk: 40}"
"""Its answer needs the bundles that are fetched on demand."""


class ItchStandIn(FaultyHandler):
    """Marks whatever is gzipped as encoded, and refuses folder addresses."""

    def do_GET(self):
        if self.path.partition("?")[0].endswith("/"):
            self.reply(HTTPStatus.FORBIDDEN, b"", {})
        else:
            super().do_GET()

    def reply(self, status, body, headers):
        super().reply(
            status, body, headers | ({"Content-Encoding": "gzip"} if body[:2] == b"\x1f\x8b" else {})
        )


def test_a_stand_in_for_itch_io_works_online_and_offline(app, host):
    host.RequestHandlerClass = ItchStandIn
    app.open("bx/travel/index.html?forced=true").shows("miles_per_day", 36)
    app.says("Ready offline")
    host.stop()
    app.open(HOUSE_RULES).shows("li_per_day", 40)


def test_a_host_that_gzips_the_bundles_again_works(app, host, site):
    host.publish(
        {name: gzip.compress(body) if name.endswith(".bin") else body for name, body in site.items()}
    )
    host.headers[".bin"] = {"Content-Encoding": "gzip"}
    app.open("bx/travel/?forced=true").shows("miles_per_day", 36)
    app.says("Ready offline")


@contextmanager
def serving(host, monkeypatch):
    """Runs `farstride serve` in a thread, on the port that the host lets go of at the last moment."""
    started = threading.Event()
    servers = []

    class Stoppable(SiteServer):
        def server_bind(self):
            host.stop()
            super().server_bind()

        def serve_forever(self):
            servers.append(self)
            started.set()
            super().serve_forever(0.02)

    class Closing(Handler):
        protocol_version = "HTTP/1.0"  # so that no connection outlives the server, as none outlives a process

    monkeypatch.setattr(commands, "SiteServer", partial(Stoppable, handler=Closing))
    thread = threading.Thread(
        target=cli.main, args=(["serve", "--port", str(host.server_port)],), daemon=True
    )
    thread.start()
    assert started.wait(240)
    try:
        yield
    finally:
        servers[0].shutdown()
        thread.join()


def test_serve_gives_its_port_back_and_keeps_the_saves(page, host, site, tmp_path, monkeypatch):
    # A published site's worker is a stand-in for the one that earlier releases of `serve` left behind.
    app = App(page, host.publish(site, ""))
    app.open("about/").says("Ready offline")
    page.evaluate("() => { indexedDB.open('kept'); localStorage.kept = 'yes'; }")
    page.evaluate("() => { self.earlier = navigator.serviceWorker.controller; }")

    with serving(host, monkeypatch):
        page.evaluate("() => dispatchEvent(new Event('online'))")  # the page looks for a new worker
        page.wait_for_function("() => earlier.state === 'redundant'")
        app.says("Ready offline")
    app.open("bx/travel/?forced=true").shows("miles_per_day", 36)  # while nothing has the port

    (tmp_path / "index.html").write_text("<h1>Another program</h1>")
    other = Host(handler=partial(SimpleHTTPRequestHandler, directory=tmp_path), port=host.server_port)
    try:
        expect(app.open().page.get_by_role("heading")).to_have_text("Another program")
        left = page.evaluate(
            """async () => ({
                workers: (await navigator.serviceWorker.getRegistrations()).length,
                caches: await caches.keys(),
                kept: [localStorage.kept, (await indexedDB.databases()).some(({ name }) => name === "kept")],
            })"""
        )
        assert left == {"workers": 0, "caches": [], "kept": ["yes", True]}
    finally:
        other.stop()


def test_the_about_page_links_every_licence_and_they_open_offline(app, host, site):
    app.open("about/").says("Ready offline")
    host.stop()
    links = app.page.locator("main a[href*='/licences/']").evaluate_all("(all) => all.map((a) => a.href)")
    assert sorted(links) == sorted(app.root + name for name in site if "/licences/" in name)
    texts = app.page.evaluate(
        "(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).text()))", links
    )
    by_name = {
        link.rpartition("/")[2].removesuffix(".txt"): text for link, text in zip(links, texts, strict=True)
    }
    for name, phrases in {
        "farstride": ["MIT License"],
        "pyodide": ["Mozilla Public License Version 2.0", "Eric Wendelin"],
        "cpython": ["PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Summary of changes", "Stefan Krah"],
        "emscripten": ["Emscripten authors", "Rich Felker"],
        "libraries": ["Anthony Green", "Mark Adler", "Julian R Seward", "Meta Platforms"],
        "micropip": ["Mozilla Public License Version 2.0", "Donald Stufft", "Brett Cannon"],
        "pyyaml": ["Kirill Simonov"],
        "uqr": ["Project Nayuki"],
        "fraunces": ["SIL OPEN FONT LICENSE Version 1.1"],
    }.items():
        assert [phrase for phrase in phrases if phrase not in by_name[name]] == [], name
    with app.page.expect_popup() as opened:
        app.page.get_by_role("link", name="CPython").click()
    expect(opened.value.locator("body")).to_contain_text("Summary of changes")


def test_links_have_a_preview_picture_only_when_the_address_is_known(site):
    assert "preview.png" not in site
    assert b"og:image" not in site["index.html"]
    published = build_site("https://example.org/club/")
    for route in ROUTES:
        tags = dict(
            re.findall(r'<meta \w+="([\w:]+)" content="(.*?)"', published[f"{route}index.html"].decode())
        )
        assert tags["og:image"] == "https://example.org/club/preview.png"
        assert (tags["og:image:width"], tags["og:image:height"]) == ("1200", "630")
        assert tags["twitter:card"] == "summary_large_image"
    assert Image.open(io.BytesIO(published["preview.png"])).size == (1200, 630)
    assert len(published["preview.png"]) < 40_000
    assert b"preview.png" not in published["sw.js"]
