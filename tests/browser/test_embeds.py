import html
import re

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.host import Host

LI = "li/travel/?mode=horse&mountain=true"


@pytest.fixture
def app(page, host, site):
    errors = []
    page.context.on("weberror", lambda error: errors.append(error.error.stack))
    yield App(page, host.publish(site))
    assert errors == []


@pytest.fixture
def blog(page, host):
    """Opens a page with this HTML on another origin, and gives its first frame."""
    server = Host()

    def show(body):
        head = '<!doctype html><meta name="viewport" content="width=device-width"><title>Blog</title>'
        server.files = {"index.html": (head + body).encode()}
        page.goto("about:blank")
        host.log.clear()
        page.goto(server.url.replace("127.0.0.1", "localhost"))
        return App(page.frame_locator("iframe").first, "")

    yield show
    server.stop()


def python_was_fetched(host):
    return any("runtime/" in path for path in host.log)


def test_five_frames_show_their_answer_and_start_python_only_on_a_touch(app, blog, host):
    frame = blog(app.open(LI).shared("Embed", "Frame") * 5)
    for at in range(5):
        app.page.locator("iframe").nth(at).scroll_into_view_if_needed()
        App(app.page.frame_locator("iframe").nth(at), "").shows("li_per_day", 30)
    assert not python_was_fetched(host)
    expect(frame.page.get_by_role("navigation")).to_have_count(0)
    steps = app.page.evaluate("() => history.length")

    frame.choose("vegetation", "dense")
    frame.shows("li_per_day", "15/2")
    assert sum(path.endswith(".wasm") for path in host.log) == 1
    assert app.page.evaluate("() => history.length") == steps
    full = frame.page.get_by_role("link", name="Open in Farstride")
    expect(full).to_have_attribute(
        "href", app.root + "li/travel/?mode=horse&vegetation=dense&mountain=true&lang=en"
    )
    frame.tap("Start over")
    frame.shows("li_per_day", 30)


def test_the_element_sizes_itself_and_takes_a_theme(app, blog):
    app.open(LI).shared("Embed", "Frame")
    app.page.get_by_role("radio", name="Dark").check()
    snippet = app.page.get_by_role("textbox", name="Script that sizes itself").input_value()
    assert "\n" not in snippet
    frame = blog(snippet)
    frame.shows("li_per_day", 30)
    expect(frame.page.locator("html")).to_have_attribute("data-theme", "dark")
    heights = []
    for _twice in range(2):
        heights.append(frame.page.locator("body").evaluate("body => body.offsetHeight"))
        expect(app.page.locator("iframe")).to_have_css("height", f"{heights[-1]}px")
        frame.unfold("Why")
    assert heights[1] > heights[0]


def test_a_link_with_no_saved_answer_starts_python_at_once(app, blog):
    blog(f'<iframe src="{app.root}{LI}&embed=1"></iframe>').shows("li_per_day", 30)


def test_a_snippet_whose_inputs_were_edited_drops_its_saved_answer(app, blog):
    blog(app.open(LI).shared("Embed", "Frame").replace("mode=horse", "mode=camel")).shows("li_per_day", 28)


def test_a_forged_saved_answer_stays_text_and_is_corrected_on_a_touch(app, blog):
    address = app.open(LI).shared("Embed", "Address for an embed block")
    saved = app.call("js/shared/packing.js", "unpack", address.partition("#z=")[2])
    saved["saved.answer"]["display"]["values"][0] |= {"text": "<img src=x>", "exact": "99"}
    forged = re.sub("#z=.*", "#z=" + app.call("js/shared/packing.js", "pack", saved), address)
    frame = blog(f'<iframe src="{html.escape(forged)}" height="700"></iframe>')
    frame.says("<img src=x>")
    frame.unfold("Why")
    frame.shows("li_per_day", 30)


def test_it_works_in_a_sandbox_with_scripts_alone(app, blog):
    snippet = app.open("hunters/fall/?height=7,2").shared("Embed", "Frame")
    frame = blog(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'))
    frame.tap("I rolled", "4")
    frame.shows("outcome", "crippled")
    frame.control("height").fill("far")
    frame.says("is not a number")
    frame.page.get_by_role("link", name="Open in Farstride").click()
    expect(frame.page.get_by_label("Address of the full app")).to_have_value(
        re.compile("hunters/fall/.height=far")
    )


def test_the_full_app_works_without_storage(app):
    app.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
            Object.defineProperty(self, name, { get() { throw new DOMException("No", "SecurityError"); } });"""
    )
    app.open("hunters/fall/").tap("Switch between light and dark", "I rolled", "4")
    app.shows("total", 9)
