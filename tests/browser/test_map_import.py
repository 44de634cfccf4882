"""The choices that a map's file leaves open, a pasted table, and what the page says about them."""

from dataclasses import replace

from playwright.sync_api import expect

from farstride.maps.formats.textmapper import read_text, write_text
from farstride.maps.hexmap import Place, Secrets
from tests.test_azgaar import strip
from tests.test_worldographer import CAMPAIGN


def accept(app):
    app.says("How to read this map")
    app.tap("Open the map")
    expect(app.page.get_by_role("dialog")).to_have_count(0)


def test_worldographers_numbers_and_notes_are_saved(app):
    app.open("bx/route/").says("The example map")
    app.bring("Campaign.wxx", CAMPAIGN.encode())
    app.says("As in Worldographer, from 0000")
    app.is_accessible("choices")
    accept(app)
    app.says("Coast Corner")
    app.control("from").fill("0000")
    app.control("to").fill("0003")
    app.shows("travel_days", "1/2")  # 18 miles of road
    app.page.reload()
    app.unfold("What was left out")
    app.says("Coast Corner")
    app.unfold("The referee's notes")
    app.says("0101 (Old Pellow): Cellar")
    app.says("<i>")
    app.page.goto(app.shared("Embed", "Address for an embed block"))
    app.shows("travel_days", "1/2")
    app.control("to").fill("Cult")
    app.says("“Cult” is not a hex")


def test_azgaars_map_takes_the_size_that_is_chosen(app):
    app.open("bx/route/").says("The example map")
    app.bring("World.json", strip().encode())
    app.page.get_by_role("dialog").get_by_label("Hex width").fill("12")
    accept(app)
    app.says("hexes 12 miles across")
    app.control("from").fill("North")
    app.control("to").fill("South")
    app.shows("hexes", 4)
    app.shows("travel_days", 3)
    app.control("hex_size").fill("6")
    app.says("were laid 12 miles across")
    expect(app.page.get_by_text("hexes 12 miles across")).to_have_count(0)


def test_rows_can_be_pasted(app):
    app.open("bx/route/").says("The example map")
    app.tap("Paste a map")
    app.page.get_by_role("dialog").get_by_role("textbox").fill("0101\tGrass\tPellow\n0102\tForest")
    app.tap("Open the map")
    accept(app)
    app.says("A table doesn't say how its hexes lie")
    app.control("from").fill("Pellow")
    app.control("to").fill("0102")
    app.shows("travel_days", "3/8")


def test_a_refused_paste_is_there_to_put_right(app):
    rows = "Hex,Terrain\n0101,Grass\nnowhere,Forest"
    box = app.page.get_by_role("dialog").get_by_role("textbox")
    app.open("bx/route/").says("The example map")
    app.tap("Paste a map")
    box.fill(rows)
    app.tap("Open the map")
    app.says("Line 3")
    app.tap("Paste a map")
    expect(box).to_have_value(rows)


def test_a_picture_has_no_secrets_and_the_text_warns_of_them(app):
    def exported(text):
        app.open("bx/route/?new=1").says("The example map")
        app.bring("vale.txt", text.encode())
        expect(app.page.get_by_label("Name of this save")).to_have_value("vale")
        app.control("from").fill("0101")
        app.control("to").fill("0102")
        app.shows("travel_days", "1/4")
        app.tap("Export")
        with app.page.expect_download() as waiting:
            app.tap("As a picture")
        return waiting.value.path().read_bytes()

    land = read_text("".join(f"0{x}0{y} grass\n" for x in (1, 2, 3) for y in (1, 2, 3)))
    with_lair = replace(land, secrets=Secrets(places=(Place((3, 3), "", "Lair"),)))
    assert exported(write_text(land)) == exported(write_text(with_lair))
    app.says("Remove them before you share the text")
