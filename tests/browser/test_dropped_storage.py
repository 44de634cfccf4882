"""Stand-ins for the ways in which iOS drops a page's connection to IndexedDB. None of them sends an event."""

import pytest
from playwright.sync_api import expect

from tests.browser.storage import in_storage, with_plans

DROPPED_CONNECTION_STAND_IN = """([fault, times]) => {
    const { transaction } = IDBDatabase.prototype;
    const dropped = new Set();
    self.faults = 0;
    IDBDatabase.prototype.transaction = function (...args) {
        if (dropped.size < times) dropped.add(this);
        if (!dropped.has(this)) return transaction.apply(this, args);
        self.faults += 1;
        if (fault === "throws") throw new DOMException("The database connection is closing.", "InvalidStateError");
        const real = transaction.apply(this, args);
        const heard = { objectStore: (name) => real.objectStore(name), abort: () => real.abort() };
        if (!fault.startsWith("commits")) queueMicrotask(() => real.abort());
        if (fault.endsWith("fails")) real.oncomplete = real.onabort = () => heard.onabort();
        return heard;
    };
}"""


@pytest.fixture
def name(app, host):
    """The name of an open plan, whose every change is one write."""
    host.faults["runtime/"] = "stall"
    with_plans(app, "North").page.get_by_role("link", name="North").click()
    expect(app.page.locator(".save-status")).to_have_text("Saved")
    return app.page.get_by_label("Name of this save")


def stored(app):
    return [(record["name"], record["revision"]) for record in in_storage(app, "documents.getAll()")]


@pytest.mark.parametrize("fault", ["throws", "fails", "is silent", "commits and fails", "commits in silence"])
def test_a_change_is_written_once_on_a_new_connection(app, name, fault):
    app.page.evaluate(DROPPED_CONNECTION_STAND_IN, [fault, 1])
    name.fill("South")
    expect(app.page.locator(".save-status")).to_have_text("Saved")
    assert app.page.evaluate("() => self.faults") == 1
    assert stored(app) == [("South", 2)]


def test_a_write_that_was_never_confirmed_is_not_taken_for_another_tabs(app, name):
    app.page.evaluate(DROPPED_CONNECTION_STAND_IN, ["commits and fails", 2])
    name.fill("South")
    app.says("Not saved")
    name.fill("West")
    expect(app.page.locator(".save-status")).to_have_text("Saved")
    assert stored(app) == [("West", 3)]


def test_the_list_is_read_on_a_new_connection(app, name):
    app.page.evaluate(DROPPED_CONNECTION_STAND_IN, ["throws", 1])
    app.go("saved/")
    expect(app.page.get_by_role("link", name="North")).to_be_visible()
