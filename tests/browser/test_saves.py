import json

import pytest
from playwright.sync_api import expect

from farstride import play_expedition
from tests.browser.app import App
from tests.worked import ROOT

SAMPLE = (ROOT / "tests/saves/version-1.json").read_text("utf-8")
STORED = """async (record) => {
    const { name } = (await indexedDB.databases())[0];
    const database = await new Promise((resolve) => (indexedDB.open(name).onsuccess = (e) => resolve(e.target.result)));
    const shelf = database.transaction("documents", "readwrite").objectStore("documents");
    if (record) shelf.put(record);
    const all = await new Promise((resolve) => (shelf.getAll().onsuccess = (e) => resolve(e.target.result)));
    database.close();
    return all;
}"""
FULL = """() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""
NO_NEWS = (
    "self.post = BroadcastChannel.prototype.postMessage; BroadcastChannel.prototype.postMessage = () => {}"
)
NEWS_THAT_IS_SLOW_TO_READ = """([root, id]) => new Promise((reading) => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
        IDBObjectStore.prototype.get = get;
        self.finishReading = this.transaction.oncomplete;
        this.transaction.oncomplete = () => reading();
        return get.call(this, key);
    };
    self.post.call(new BroadcastChannel(`farstride ${root}`), id);
})"""


def started(app):
    app.open("bx/expedition/").tap("Start with no plan", "Rest")
    app.shows("day", 1)
    return app


def second_tab(app):
    other = App(app.page.context.new_page(), app.root)
    other.page.goto(app.page.url)
    return other


def bring_in(app, content):
    app.page.locator("input[type=file]").set_input_files(
        {"name": "save.json", "mimeType": "application/json", "buffer": content}
    )


def names(app):
    return app.page.locator(".saves strong")


def test_a_killed_tab_loses_nothing_and_lasting_storage_is_asked_for(app):
    app.page.add_init_script("navigator.storage.persist = async () => (self.asked = true)")
    started(app).page.get_by_label("Name of this save").fill("North")
    app.tap("Rest")
    app.shows("day", 2)
    assert app.page.evaluate("() => self.asked")
    other = App(app.page.context.new_page(), app.root)
    app.page.close()
    other.open("saved/").page.get_by_role("link", name="North").click()
    other.shows("day", 2)


def test_the_stored_log_follows_days_undos_and_reloads(app):
    def stored():
        (record,) = app.page.evaluate(STORED)
        body = json.loads(record["body"])
        return [journal_days(body["log"][: body["cursor"]]), journal_days(body["log"])]

    def journal_days(log):
        return play_expedition({"game": "bx", "log": log})["view"]["day"]

    started(app).page.reload()
    for action, day, last_day in [
        ("Rest", 2, 2),
        ("Rest", 3, 3),
        ("Undo", 2, 3),
        ("Undo", 1, 3),
        ("Rest", 2, 2),
    ]:
        app.tap(action)
        app.shows("day", day)
        assert stored() == [day, last_day]


def test_a_plan_is_saved_from_its_first_change_and_leaving_by_back_keeps_it(app):
    app.open("saved/").go("hunters/journey/")
    app.tap("Remove: Leg 2")
    app.page.get_by_label("Name of this save").fill("Toll road")
    app.control("legs.0.distance_km").fill("90")
    app.shows("travel_days", 3)
    app.page.reload()
    expect(app.page.get_by_label("Name of this save")).to_have_value("Toll road")
    app.page.go_back()
    app.shows("travel_days", "7/3")
    app.says("This is an earlier version.")
    app.go("saved/")
    app.page.get_by_role("link", name="Toll road").click()
    app.shows("travel_days", 3)
    app.tap("Start over", "Add a leg")
    app.go("saved/")
    expect(names(app)).to_have_text(["Journey", "Toll road"])


def test_a_second_tab_follows_the_first(app):
    other = second_tab(started(app))
    other.tap("Rest")
    app.shows("day", 2)
    app.tap("Rest")
    other.shows("day", 3)


def test_two_tabs_that_miss_each_others_news_keep_both_versions(app):
    app.page.context.add_init_script(NO_NEWS)
    other = second_tab(started(app))
    other.tap("Rest", "Rest")
    other.shows("day", 3)
    app.tap("Hunt")
    app.says("yours goes on as a copy")
    for tab, day in ((app, 2), (other, 3)):
        tab.page.reload()
        tab.shows("day", day)


def test_a_tab_that_becomes_a_copy_while_it_reads_the_others_news_stays_the_copy(app):
    app.page.context.add_init_script(NO_NEWS)
    other = second_tab(started(app))
    other.tap("Rest", "Rest")
    other.shows("day", 3)
    (original,) = app.page.evaluate(STORED)
    app.page.evaluate(NEWS_THAT_IS_SLOW_TO_READ, [app.root, original["id"]])
    app.tap("Hunt")
    app.says("yours goes on as a copy")
    app.page.evaluate("() => self.finishReading()")
    expect(app.page.get_by_label("Name of this save")).to_have_value(f"{original['name']} (copy)")
    app.shows("day", 2)


def test_trouble_with_saving_is_said_where_the_user_is_looking(app):
    app.open().tap("Play the example campaign")
    app.says("Saved")
    app.page.evaluate(FULL)
    app.tap("Note")
    app.page.get_by_role("dialog").get_by_role("textbox").fill("The ferryman lies")
    app.tap("Save")
    expect(app.page.get_by_text("storage is full").last).to_be_in_viewport()


def test_full_storage_is_said_at_once_with_export_and_recovers(app):
    started(app).page.evaluate(FULL)
    app.tap("Rest")
    app.says("storage is full")
    (exported,) = json.loads(app.downloaded("Export a copy", ".notice"))["documents"]
    assert sum(event["type"] == "dawn" for event in exported["body"]["log"]) == 2
    app.page.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    app.tap("Rest")
    expect(app.page.get_by_text("storage is full")).to_have_count(0)
    app.page.reload()
    app.shows("day", 3)


def test_absent_storage_is_said_at_once_and_play_goes_on(app):
    app.page.add_init_script("Object.defineProperty(self, 'indexedDB', { value: undefined })")
    app.open("bx/expedition/").says("isn't letting Farstride save")
    app.tap("Start with no plan", "Rest")
    app.shows("day", 1)
    assert json.loads(app.downloaded("Export a copy", ".notice"))["documents"][0]["kind"] == "expedition"
    app.go("saved/")
    app.page.get_by_role("link", name="Not saved").click()
    app.shows("day", 1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "saved by a newer Farstride"),
        ({"body": "?", "name": 7, "updated": None}, "damaged"),
        ({"body": {"log": [{"type": "start"}, {"type": "day"}], "cursor": 2}}, "Event 2 is damaged"),
    ],
)
def test_a_bad_save_gets_a_message_and_is_left_untouched(app, change, message):
    (record,) = started(app).page.evaluate(STORED)
    app.page.evaluate(STORED, record | change)
    app.page.reload()
    app.says(message)
    app.open("bx/expedition/").tap("Start with no plan", "Rest")
    app.shows("day", 1)
    assert record | change in app.page.evaluate(STORED)


def test_deleting_is_undone_at_once_or_later(app):
    started(app).go("saved/")
    app.tap("Delete: Expedition", "Undo", "Delete: Expedition")
    expect(names(app)).to_have_count(0)
    app.page.reload()
    app.unfold("Deleted")
    app.tap("Restore: Expedition")
    app.page.get_by_role("link", name="Expedition").click()
    app.shows("day", 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_is_imported_and_exported_whole(app, encoding):
    bring_in(app.open("saved/"), SAMPLE.replace("\n", "\r\n").encode(encoding))
    expect(names(app)).to_have_count(9)
    app.is_accessible("the saves")
    exported = json.loads(app.downloaded("Export all"))["documents"]
    undated = [{key: part for key, part in one.items() if key != "updated"} for one in exported]
    assert undated == json.loads(SAMPLE)["documents"]
    app.page.get_by_role("link", name="Over the pass").click()
    app.shows("travel_days", 2)
    app.go("saved/")
    app.page.get_by_role("link", name="The fen Map").click()
    expect(app.control("hex_size")).to_have_value("10")
    app.says("House rules: Cold north")


def test_a_version_1_log_is_untouched_until_it_is_played_on_and_then_travels_whole(app, new_context):
    (hunt,) = (one for one in json.loads(SAMPLE)["documents"] if one["name"] == "The hunt")
    record = hunt | {"version": 1, "id": "old", "revision": 4, "updated": 1_700_000_000_000}
    record["body"] = json.dumps(hunt["body"])
    app.open("saved/").says("Nothing is saved here yet.")
    app.page.evaluate(STORED, record)
    app.go("hunters/expedition/?id=old")
    app.shows("distance", 30)
    app.tap("Players' view")
    app.shows("day", 2)
    app.tap("Referee's view")
    (exported,) = json.loads(app.downloaded("Export a copy"))["documents"]
    assert exported == hunt | {"updated": record["updated"]}
    assert app.page.evaluate(STORED) == [record]

    app.tap("Travel")
    app.shows("distance", 50)  # a day in the hills is 20 km
    (played,) = app.page.evaluate(STORED)
    assert (played["id"], played["name"], played["version"]) == ("old", "The hunt", 2)
    log = json.loads(played["body"])["log"]
    assert log[:3] == hunt["body"]["log"]
    assert [event["type"] for event in log[3:]] == ["dawn", "walk"]

    other = App(new_context().new_page(), app.root).open("saved/")
    bring_in(other, app.downloaded("Export a copy").encode())
    other.page.get_by_role("link", name="The hunt").click()
    other.shows("distance", 50)
    (imported,) = other.page.evaluate(STORED)
    assert (imported["version"], json.loads(imported["body"])) == (2, {"log": log, "cursor": 5})


def test_a_bad_file_gets_a_message_and_adds_nothing(app):
    app.open("saved/")
    for content, message in [
        (SAMPLE[:500].encode(), "cut off"),
        (b"[]", "not a Farstride save"),
        (SAMPLE.encode("cp1250"), "not text in UTF-8"),
        (SAMPLE.replace('"version": 1', '"version": 2').encode(), "newer Farstride"),
        (b'{"format": "farstride", "version": 1, "documents": [null]}', "damaged"),
    ]:
        bring_in(app, content)
        app.says(message)
    expect(names(app)).to_have_count(0)


def test_a_form_left_open_acts_on_what_another_tab_has_saved_since(app):
    other = second_tab(started(app))
    app.tap("Note")
    app.control("text").fill("Rain")
    other.tap("Rest", "Rest")
    app.shows("day", 3)
    app.tap("Save")
    other.says("Rain")
    other.page.reload()
    other.shows("day", 3)
    other.says("Rain")


def test_a_new_plan_and_a_copy_leave_the_first_as_it_was(app):
    app.open("hunters/journey/").tap("Remove: Leg 2", "Save a copy", "Add a leg")
    app.shows("travel_days", "13/3")
    app.page.get_by_role("link", name="New plan").click()
    app.shows("travel_days", "49/12")
    app.go("saved/")
    expect(names(app)).to_have_text(["Journey (copy)", "Journey"])
    app.page.locator(".saves a").last.click()
    app.shows("travel_days", "7/3")
