"""`farstride serve` on a port that is taken. Each test has a port of its own in place of 8000."""

import re
import socket
import sys
from http.client import HTTPConnection

import pytest

from farstride.cli import commands as cli
from farstride_site import commands
from farstride_site.server import SiteServer
from tests.browser.host import Host
from tests.worked import ROOT

MANIFEST = {"manifest.webmanifest": (ROOT / "web/root/manifest.webmanifest").read_bytes()}


@pytest.fixture
def busy(monkeypatch):
    """What has the usual port. `serve` builds nothing, and returns as soon as it has started."""
    host = Host()
    monkeypatch.setattr(commands, "USUAL_PORT", host.server_port)
    monkeypatch.setattr(commands, "build_site", lambda *args, **options: {})
    monkeypatch.setattr(
        commands, "SiteServer", type("Brief", (SiteServer,), {"serve_forever": lambda _: None})
    )
    yield host
    host.stop()


@pytest.mark.parametrize("files", [{}, MANIFEST], ids=["another program", "Farstride"])
def test_moving_says_where_the_saves_are(busy, files, capsys):
    busy.files = files
    assert cli.main(["serve"]) == 0
    out, err = capsys.readouterr()
    port = re.match(r"Farstride is at http://127\.0\.0\.1:(\d+)/", out)[1]
    assert f"those made on port {busy.server_port} are safe, but won't show here" in err
    assert f"--port {port}" in err
    assert (f"Farstride is already running at {busy.url}" in err) == bool(files)


@pytest.mark.parametrize(("files", "cause"), [({}, "can't be used"), (MANIFEST, "already running")])
def test_a_port_that_was_asked_for_is_not_swapped(busy, files, cause, capsys):
    busy.files = files
    assert cli.main(["serve", "--port", str(busy.server_port)]) == 1
    assert cause in capsys.readouterr().err


def test_a_program_that_hangs_up_is_not_taken_for_farstride(busy, capsys):
    busy.faults["/"] = "drop"
    assert cli.main(["serve"]) == 0
    assert "can't be used" in capsys.readouterr().err


def test_no_redirect_outlasts_the_server(busy):
    busy.files = {"about/index.html": b""}
    connection = HTTPConnection("127.0.0.1", busy.server_port)
    connection.request("GET", "/about")
    assert connection.getresponse().status == 302
    connection.close()


@pytest.mark.parametrize(("stand_in_platform", "reused"), [("win32", False), ("linux", True)])
def test_the_address_is_not_reused_on_windows(stand_in_platform, reused, monkeypatch):
    monkeypatch.setattr(sys, "platform", stand_in_platform)
    with SiteServer({}) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reused
