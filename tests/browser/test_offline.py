import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from farstride.engine.text.texts import LANGUAGES
from farstride_site.site import build_site
from tests.browser.app import ROUTES, App

pytestmark = pytest.mark.browser_context_args(service_workers="allow")
IDLE_PYTHON = "self.Worker = class extends EventTarget { postMessage() {} terminate() {} }"


@pytest.fixture(scope="module")
def next_release():
    return build_site("https://example.org/next/")


def release_of(page):
    return json.loads(page.locator("#site").text_content())["app"]


def look_for_update(page):
    """Resolves when the new worker has been installed, or has failed to be."""
    return page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            const worker = registration.installing ?? registration.waiting;
            while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
            return worker?.state ?? "redundant";
        }"""
    )


def test_after_one_visit_everything_works_with_the_server_stopped(app, host):
    app.open("li/reference/").says("Ready offline")
    host.stop()
    app.open("dozen/move/?field=mud&dice.wade=7&lang=fi").shows("inches", 2)
    app.open("hunters/travel?land=hils").says("hills”?")
    app.choose("land", "hills")
    app.shows("km_per_day", 20)
    app.tap("Share")
    expect(app.page.get_by_role("img", name="QR code")).to_be_visible()
    app.says("Ready offline")
    app.page.add_init_script(IDLE_PYTHON)  # it has started offline above, and would start again for each page
    for route in ROUTES:
        expect(app.open(f"{route}?lang=cs").page.get_by_role("heading", level=1)).to_be_visible()
    paths = [f"{release_of(app.page)}pages/{lang}/{route}page.json" for lang in LANGUAGES for route in ROUTES]
    fetch_all = "(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).ok))"
    assert all(app.page.evaluate(fetch_all, [app.root + path for path in paths]))


def test_a_new_release_is_fetched_in_the_background_and_offered(app, host, next_release):
    app.open("bx/travel/?forced=true").says("Ready offline")
    other_tab = App(app.page.context.new_page(), app.root).open("about/")
    old = release_of(app.page)
    host.publish(next_release)
    host.log.clear()
    app.page.reload()
    app.says("A new version is ready.")
    assert release_of(app.page) == old
    app.shows("miles_per_day", 36)
    assert not [path for path in host.log if "runtime/" in path]

    host.stop()
    with app.page.expect_navigation(), other_tab.page.expect_navigation():
        app.tap("Update")
    app.shows("miles_per_day", 36)
    assert release_of(app.page) == release_of(other_tab.page) != old


@pytest.mark.parametrize("trouble", ["cut off", "mixed"])
def test_half_a_release_leaves_the_old_one_working(app, host, site, next_release, trouble):
    app.open("bx/travel/").says("Ready offline")
    old = release_of(app.page)
    if trouble == "cut off":
        host.faults["li/travel/"] = "drop"
        host.publish(next_release)
    else:
        host.publish(next_release | {"li/travel/index.html": site["li/travel/index.html"]})
    assert look_for_update(app.page) == "redundant"
    app.open("li/travel/?mode=camel").shows("li_per_day", 70)
    assert release_of(app.page) == old
    expect(app.button("Update")).to_have_count(0)

    host.faults.clear()
    host.publish(next_release)
    look_for_update(app.page)
    app.says("A new version is ready.")


def test_a_first_visit_that_is_cut_off_is_not_called_ready_until_it_is(app, host):
    host.faults["dozen.bin"] = "error"
    app.open("bx/travel/").says("Not saved for offline use yet")
    host.faults.clear()
    app.page.evaluate("() => dispatchEvent(new Event('online'))")
    app.says("Ready offline")


def test_two_copies_on_one_host_keep_apart(app, host, next_release):
    inner = App(app.page.context.new_page(), host.publish(next_release, "club/tools/beta/"))
    app.open().says("Ready offline")
    inner.open().says("Ready offline")
    host.stop()
    app.open("li/travel/?mode=camel").shows("li_per_day", 70)
    inner.open("li/travel/?mode=horse").shows("li_per_day", 75)
    assert release_of(app.page) != release_of(inner.page)


def test_it_is_installable(app, site):
    app.open("bx/travel/").says("Ready offline")
    app.go("about/")
    found = app.page.context.new_cdp_session(app.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["scope"]) == ([], app.root)
    icons = [icon for icon in json.loads(found["data"])["icons"] if icon.get("purpose") == "maskable"]
    assert [Image.open(io.BytesIO(site[icon["src"]])).size for icon in icons] == [(192, 192), (512, 512)]
