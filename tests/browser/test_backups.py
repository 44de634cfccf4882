"""Storage that may not last, backups, and files on an iPhone. Chromium stands in for Apple's browsers."""

import json

from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.storage import (
    INSTALLED_IOS_APP_STAND_IN,
    SAFARI_ON_IPHONE_STAND_IN,
    names,
    plan,
    save_file,
    with_plans,
)


def test_a_safari_stand_in_is_told_beside_the_save_and_offered_a_backup(app, host):
    host.faults["runtime/"] = "stall"
    app.page.add_init_script(SAFARI_ON_IPHONE_STAND_IN)
    app.open("hunters/journey/").tap("Remove: Leg 2", "Saved for now")
    for text in ("seven days without opening", "No backup has been made"):
        app.says(text)
    app.unfold("Install the app")
    for text in ("Add to Home Screen", "which starts empty"):
        app.says(text)
    (document,) = json.loads(app.downloaded("Back up everything"))["documents"]
    assert document["name"] == "Journey"
    app.says("No save has changed since then.")

    app.page.reload()
    expect(app.button("Saved for now")).to_be_visible()
    assert app.page.locator(".name-bar").bounding_box()["height"] == 44
    app.page.get_by_label("Name of this save").fill("North")
    app.go("saved/")
    for text in ("seven days without opening", "Last backup:", "1 save is new or changed since then."):
        app.says(text)
    app.is_accessible("the backup panel")


def test_other_browsers_are_told_their_own_risk_and_lasting_storage_has_none(app, host):
    host.faults["runtime/"] = "stall"
    with_plans(app, "North").says("runs low on space")
    expect(app.page.get_by_text("seven days").or_(app.page.get_by_text("Install the app"))).to_have_count(0)
    app.page.add_init_script(
        """navigator.storage.persisted = async () => self.kept;
        navigator.storage.persist = async () => (self.kept = true);"""
    )
    app.open("hunters/journey/").tap("Remove: Leg 2")
    app.page.wait_for_function("() => self.kept")
    expect(app.page.locator(".name-bar")).to_have_text("Saved")
    app.go("saved/")
    app.says("stay on this device until")


def test_an_installed_ios_stand_in_counts_a_backup_only_once_it_is_shared(app):
    downloads = []
    app.page.on("download", lambda download: downloads.append(download))
    app.page.add_init_script(INSTALLED_IOS_APP_STAND_IN)
    app.open("saved/").says("Saves made in the browser don't come here")
    app.bring("saves.json", save_file(plan("North")))
    expect(app.page.get_by_text("Saves made in the browser")).to_have_count(0)

    app.page.evaluate("() => shareSheet.fails = ['AbortError', 'NotAllowedError', 'DataError']")
    app.tap("Back up everything")
    app.page.wait_for_function("() => shareSheet.fails.length === 2")
    app.button("Back up everything").press("Enter")
    app.tap("North.json")
    app.says("could not be shared")
    app.says("No backup has been made")
    app.tap("North.json")
    app.says("Last backup:")
    ((name, kind, text, more),) = app.page.evaluate("() => shareSheet.shared")
    assert (name, kind, more, downloads) == ("North.json", "application/json", {}, [])
    assert json.loads(text)["documents"][0]["name"] == "North"


def test_an_installed_ios_stand_in_gets_a_refused_type_as_text(app):
    app.page.add_init_script(INSTALLED_IOS_APP_STAND_IN)
    app.open("about/")
    for refused in ("nothing", "application/yaml", "yaml "):
        app.page.evaluate("(pattern) => { shareSheet.refuses = new RegExp(pattern); }", refused)
        assert app.call("js/shared/files.js", "download", "Rules", "yaml", "extends: bx")
    assert [shared[:3] for shared in app.page.evaluate("() => shareSheet.shared")] == [
        ["Rules.yaml", "application/yaml", "extends: bx"],
        ["Rules.yaml", "text/plain", "extends: bx"],
        ["Rules.yaml.txt", "text/plain", "extends: bx"],
    ]
    app.page.evaluate("() => { shareSheet.refuses = /./; }")
    with app.page.expect_download():
        assert not app.call("js/shared/files.js", "download", "Rules", "yaml", "extends: bx")


def test_a_second_tab_sees_that_the_backup_is_behind(app):
    with_plans(app, "North", "South").downloaded("Export all")
    app.says("No save has changed since then.")
    App(app.page.context.new_page(), app.root).open("saved/").bring("more.json", save_file(plan("East")))
    expect(names(app)).to_have_text(["East", "North", "South"])
    app.says("1 save is new or changed since then.")
