"""A campaign in the page: its key, its fog, and all that the players are given."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.links import packed, unpacked
from tests.browser.storage import in_storage, open_hexcrawl
from tests.campaigns import QUIET, Referee, country

KEY = """My key;;;;
Hex;Name;Landmark;Hidden;Secret
0509;Old Mill;A **broken** <i>wheel</i>;A purse;zq the miller lives
0511;Cairn;A heap of stones;A silver ring;zq a grave
0101;zq tower;zq black stone;;
4040;Far away;;;
"""
FOG = (0x39, 0x40, 0x4D)


def tab(app, name):
    app.page.get_by_role("radio", name=name, exact=True).check()


def in_sheet(app, name):
    app.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def news(app):
    return app.page.locator(".stage .now")


def given(app, name):
    with app.page.expect_download() as waiting:
        app.page.get_by_role("button", name=name).click()
    return waiting.value.path().read_bytes()


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_key_fog_getting_lost_and_a_search_reopen_offline_from_a_backup(app, host):
    app.open("bx/route/").says("Ready offline")
    app.bring("Marches.txt", country().encode())
    expect(app.page.get_by_label("Name of this save")).to_have_value("Marches")
    app.control("from").fill("0510")
    app.tap("Start the expedition")
    app.knowing("Only what they can see")
    app.shows("hex", "0510")
    stage = app.page.locator(".stage").bounding_box()
    assert (stage["width"], round(stage["y"] + stage["height"])) == (360, 740)

    tab(app, "Key")
    app.tap("Import")
    file = {"name": "key.csv", "mimeType": "text/csv", "buffer": KEY.encode("utf-8-sig")}
    app.page.locator("dialog input[type=file]").set_input_files(file)
    app.says("3 hexes are ready to import.")
    app.says("4040 is not on the map.")
    app.is_accessible("importing a key")
    in_sheet(app, "Import")
    app.says("The key is imported.")

    tab(app, "Journey")
    app.page.get_by_label("Roll real dice").check()
    app.touch(5, 9)
    for face in ("1", "6", "South"):  # lost, no monsters, and the true heading
        in_sheet(app, face)
    app.shows("true_hex", "0511")
    expect(news(app)).to_contain_text("A heap of stones")
    app.tap("Search the hex")
    in_sheet(app, "6")
    expect(news(app)).to_contain_text("A search of 0509 (Cairn) finds: A silver ring")
    app.is_accessible("exploring")

    app.go("saved/")
    backup = app.downloaded("Back up everything")
    in_storage(app, "documents.clear()")
    host.stop()
    app.open("saved/").bring("backup.json", backup.encode())
    app.page.get_by_role("link", name="From 0510").click()
    app.shows("true_hex", "0511")
    app.tap("Players' view")
    expect(news(app)).to_contain_text("A silver ring")
    assert not [word for word in ("zq", "0511", "Old Mill") if word in app.page.content()]
    app.tap("Referee's view", "No longer lost")
    app.shows("hex", "0511")
    app.tap("Undo")
    app.shows("hex", "0509")
    tab(app, "Key")
    app.tap("Export")
    assert "zq tower" in app.downloaded("One Markdown text")


def test_the_players_window_file_link_and_picture_hold_no_secret(app):
    referee = Referee(text=country(more='0508 swamp\n0505 mountains "zq peak"'), key=KEY)
    referee.do("go", hex="0509", dice=QUIET)
    open_hexcrawl(app, referee.log.events)
    expect(news(app).locator("strong")).to_have_text("broken")
    expect(news(app)).to_contain_text("<i>wheel</i>")

    tab(app, "Players")
    with app.page.expect_popup() as waiting:
        app.tap("Second window")
    screen = App(waiting.value, app.root)
    expect(news(screen)).to_contain_text("broken")
    expect(screen.page.get_by_role("button", name="Referee's view")).to_have_count(0)
    assert "A purse" not in screen.page.content()
    tab(app, "Journey")
    news(app).get_by_role("button", name="Reveal").first.click()
    expect(news(screen)).to_contain_text("A purse")
    assert "zq" not in screen.page.content()
    app.tap("Undo")
    expect(news(screen)).not_to_contain_text("A purse")
    tab(app, "Players")
    app.tap("Parties", "A new party", "Save")
    screen.says("Another party is being played.")
    app.tap("Undo")
    expect(news(screen)).to_contain_text("broken")
    screen.page.close()

    app.tap("Give them a copy")
    link = app.page.get_by_role("textbox", name="A link that opens read-only").input_value()
    page = given(app, "A file for their phones").decode()
    texts = [
        page.replace(page.partition("base64,")[2].partition('"')[0], ""),
        given(app, "Their journal").decode(),
    ]
    for text in (*texts, json.dumps(unpacked(link.partition("#z=")[2]))):
        assert "Old Mill" in text
        assert not [word for word in ("zq", "purse", "Cairn", "<script") if word in text]
    assert "<i>" not in page
    colours = Image.open(io.BytesIO(given(app, "A picture"))).convert("RGB").getcolors(10**6)
    assert max(colours)[1] == FOG

    app.page.route("**/runtime/**", lambda request: request.abort())
    app.page.goto("about:blank")
    app.page.goto(link)
    app.says("Read-only")
    app.touch(5, 9)
    expect(app.page.get_by_role("dialog")).to_contain_text("broken <i>wheel</i>")
    in_sheet(app, "Close")
    app.is_accessible("the players' link")
    for damaged in (
        link[:-40],
        link.partition("#")[0] + "#z=" + packed({"handout": {"handout": 1, "picture": {}}}),
    ):
        app.page.goto("about:blank")
        app.page.goto(damaged)
        app.says("This link is damaged or cut off.")


def test_writing_revealing_painting_and_a_second_party_in_play(app):
    app.open("bx/expedition/").tap("Explore the example map")
    expect(news(app)).to_contain_text("Its bell has been stolen")
    tab(app, "Key")
    app.touch(4, 7)
    app.control("landmark").fill("A standing stone")
    app.tap("Save", "Find")
    app.page.get_by_role("searchbox").fill("STANDING")
    app.page.get_by_role("button", name="0407 A standing stone").click()
    in_sheet(app, "Reveal its name and landmark")
    expect(app.button("Reveal its name and landmark")).to_have_count(0)
    app.is_accessible("an entry")
    in_sheet(app, "Close")

    tab(app, "Fog")
    app.page.get_by_role("radio", name="Hide").check()
    app.touch(4, 7)
    tab(app, "Paint")
    app.page.get_by_role("radio", name="Desert").check()
    app.touch(4, 7)
    app.is_accessible("painting in play")
    tab(app, "Players")
    app.tap("Parties", "A new party")
    app.control("name").fill("Scouts")
    app.control("hex").fill("0407")
    app.page.keyboard.press("Escape")
    app.says("What you have entered isn't saved yet")
    app.tap("Save")
    app.shows("hex", "0407")
    app.page.reload()
    expect(news(app)).to_contain_text("Scouts")
    tab(app, "Players")
    app.tap("Parties")
    app.page.get_by_role("button", name="Party 1").click()
    app.shows("hex", "0308")
    log = json.loads(app.downloaded("Export a copy"))["documents"][0]["body"]["log"]
    assert [event["how"] for event in log if event["type"] == "revealed"][-2:] == ["landmark", "nothing"]
    assert [list(event["words"]) for event in log if event["type"] == "paint"] == [["0407"]]


def test_a_new_days_news_is_shown_from_its_top(app):
    app.open().tap("Play the example campaign")
    news = app.page.locator(".stage .now")
    expect(news.locator(".hex-card")).to_be_visible()
    assert news.evaluate("(news) => (news.scrollTo(0, 999), news.scrollTop)") > 0
    app.tap("Rest")
    app.shows("day", 1)
    expect(news).to_have_js_property("scrollTop", 0)
