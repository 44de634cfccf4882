"""A return visit starts from a snapshot made on the device, and never depends on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import HAS_SNAPSHOT, App
from tests.browser.returning import NO_ROOM
from tests.browser.storage import names, plan, save_file

NOTE = "farstride:/club/tools/:snapshot"
SNAPSHOTS = "async () => (await caches.keys()).filter((name) => name.includes('snapshot'))"
DAMAGE = """async ([name]) => {
    const cache = await caches.open(name);
    const [key] = await cache.keys();
    const whole = await cache.match(key);
    await cache.put(key, new Response((await whole.blob()).slice(0, 1e6), { headers: whole.headers }));
}"""
FULL_STORAGE_STAND_IN = """() => {
    const { put } = IDBObjectStore.prototype;
    const drop = caches.delete.bind(caches);
    caches.delete = (name) => drop(name).then(() => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = () => { throw new DOMException("Stand-in", "QuotaExceededError"); };
}"""


def starts(app, from_snapshot):
    app.open("bx/travel/?terrain=swamp").shows("miles_per_day", 12)
    assert app.page.locator("html[data-snapshot]").count() == from_snapshot


def make(app):
    app.call("js/python/snapshot-maker.js", "keepSnapshot")
    return app.page.evaluate(SNAPSHOTS)


def note(app, **changes):
    app.page.evaluate(
        "([name, more]) => (localStorage[name] = JSON.stringify({ ...JSON.parse(localStorage[name]), ...more }))",
        [NOTE, changes],
    )


@pytest.mark.first_visit
@pytest.mark.browser_context_args(service_workers="allow")
def test_it_is_made_when_idle_and_a_return_visit_offline_has_everything_and_new_dice(app, host):
    starts(app, from_snapshot=False)
    app.page.wait_for_function(HAS_SNAPSHOT, timeout=120_000)
    host.faults[""] = "error"
    rolls = set()
    for _visit in range(2):
        app.open("li/roll/?text=Birds: [d100] [d100] [d100] [d100] [d100]").tap("Roll")
        expect(app.button("Roll again")).to_be_visible()
        rolls.add(app.page.locator(".headline").text_content())
    assert len(rolls) == 2
    picture = app.open("manual/guide.html").page.locator("main img").first
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    app.open("li/travel/?lang=cs&pack=extends: li%0Amode: {walk: 40}").shows("li_per_day", 40)
    expect(app.page.locator("html")).to_have_attribute("data-snapshot", "")


@pytest.mark.first_visit
def test_a_damaged_one_gives_way_to_a_normal_start_and_a_save_takes_its_space(app):
    app.page.evaluate(DAMAGE, make(app.open("about/")))
    starts(app, from_snapshot=False)
    expect(app.button("Try again")).to_have_count(0)
    assert app.page.evaluate(SNAPSHOTS) == []

    assert make(app)
    app.go("saved/")
    app.page.evaluate(FULL_STORAGE_STAND_IN)
    app.bring("saves.json", save_file(plan("North")))
    expect(names(app)).to_have_text(["North"])
    app.page.reload()
    expect(names(app)).to_have_text(["North"])
    assert make(app) == []


def test_one_of_another_release_or_one_that_crashed_a_page_is_not_used(app):
    starts(app, from_snapshot=True)
    note(app, status="starting", failures=2)
    starts(app, from_snapshot=False)
    assert make(app) == []  # that was its third failure
    note(app, status="kept", key="another release")
    app.page.evaluate("(root) => caches.open(`farstride snapshot ${root}`).then(() => {})", app.root)
    starts(app, from_snapshot=False)
    assert app.page.evaluate(SNAPSHOTS) == []


def test_a_tab_that_is_still_starting_from_it_has_not_crashed(app):
    starts(app, from_snapshot=True)
    other = App(app.page.context.new_page(), app.root)
    other.page.add_init_script("Worker.prototype.postMessage = () => {}")
    expect(other.open("bx/travel/?terrain=swamp").page.locator("html[data-snapshot]")).to_be_attached()
    make(app)
    noted = app.page.evaluate("(name) => JSON.parse(localStorage[name])", NOTE)
    assert (noted["status"], noted["failures"]) == ("starting", 0)


@pytest.mark.first_visit
def test_none_is_made_where_storage_is_short(app):
    app.page.add_init_script(NO_ROOM)
    assert make(app.open("about/")) == []
