import pytest
from playwright.sync_api import expect

from farstride.cli import commands as cli
from farstride_site.archives import read_folder
from tests.browser.app import App
from tests.browser.chromium import on_path
from tests.browser.host import Host
from tests.browser.returning import NO_ROOM, come_back, made_snapshot

expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Each test starts Python afresh and is soon over, so optimising the WebAssembly would nearly double its cost.
    thrifty = [
        "--disable-gpu",
        "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
    ]
    program = on_path(headless=browser_type_launch_args.get("headless", True))
    return browser_type_launch_args | {"executable_path": program, "args": thrifty}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    return browser_context_args | phone | {"service_workers": "block", "locale": "en-GB"}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert cli.main(["site", str(folder)]) == 0
    return read_folder(folder)


@pytest.fixture(scope="session")
def snapshot(browser, site):
    return made_snapshot(browser, site)


@pytest.fixture
def host():
    server = Host()
    yield server
    server.stop()


@pytest.fixture
def app(page, host, site, request):
    """The built site under a sub-path, on a phone. No request may leave it, and nothing may go uncaught.

    It is a return visit, unless the test is marked `first_visit` or has a service worker. With a service worker
    the app would spend ten seconds on a snapshot of its own, so it has no room for one unless it is a `first_visit`.
    """
    app = App(page, host.publish(site))
    context_args = request.node.get_closest_marker("browser_context_args")
    has_worker = context_args and context_args.kwargs.get("service_workers") == "allow"
    if not request.node.get_closest_marker("first_visit"):
        if has_worker:
            page.context.add_init_script(NO_ROOM)
        else:
            come_back(app, host, request.getfixturevalue("snapshot"))
    trouble = []
    page.context.on("request", lambda r: r.url.startswith((host.url, "blob:")) or trouble.append(r.url))
    page.context.on("weberror", lambda error: trouble.append(error.error.stack))
    page.on("console", lambda line: "Content Security Policy" in line.text and trouble.append(line.text))
    yield app
    assert trouble == []
