"""House rules and a game of one's own, made on a phone with no YAML in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.app import App
from tests.browser.faces import AMBUSH, ON_COURSE
from tests.browser.test_packs import NORTH, under, write

D6_TABLE = "Things in the snow\n1-2\t2d6 wolves\n3\tA frost giant\n4–6\tPilgrims"


def enter(app, action, **values):
    """Fills in the open sheet, and sends it."""
    sheet = app.page.get_by_role("dialog")
    for name, value in values.items():
        sheet.locator(f'[name="{name}"]').fill(value)
    sheet.get_by_role("button", name=action, exact=True).click()
    expect(sheet).to_have_count(0)


def changes(app):
    return app.page.locator(".changes .entry")


def open_figure(app, section, path):
    app.unfold(section)
    app.page.locator(f'.entries [data-focus="{path}"]').click()


@pytest.mark.first_visit
def test_foraging_snow_and_a_pasted_table_reach_an_expedition(app):
    app.open("bx/pack/")
    open_figure(app, "Finding food", "food.forage")
    app.says("The book: 1 in 6")
    enter(app, "Save", forage="2")
    expect(changes(app)).to_have_text(["Finding food: Foraging 1 in 6 → 2 in 6"])
    app.button("Add a condition").first.click()
    enter(app, "Add", label="Snow", speed="1/2")
    app.button("Add an encounter table").first.click()
    app.is_accessible("a form")
    app.control("rows").fill(D6_TABLE)
    app.button("Add a table for something else").dblclick(delay=60)
    app.says("What you have entered isn't saved yet")
    app.tap("Add")
    expect(changes(app)).to_have_count(3)
    expect(app.control("pack")).to_be_hidden()
    app.is_accessible("the changes")

    app.go('bx/journey/?legs=[{"terrain":"clear","distance_miles":120,"conditions":"snow"}]')
    app.shows("travel_days", 10)  # half of 24 miles a day
    app.tap("Start the expedition")
    app.control("own_dice").check()
    monsters, *surprise_and_distance = AMBUSH
    app.tap("Travel and forage", *ON_COURSE, monsters, "3", *surprise_and_distance, "2", "5")
    app.says("A frost giant")
    app.says("finds 5 rations")
    news = app.page.locator(".now")
    news.get_by_role("button", name="Talk").click()
    app.tap("Roll", "3", "4")
    expect(news).to_contain_text("After talking: Neutral (3, 4)")
    app.tap("Note")
    app.control("text").fill("It is an illusion")
    app.tap("Save")
    app.says("It is an illusion")
    expect(news).to_contain_text("After talking")
    expect(news).not_to_contain_text("It is an illusion")
    app.shows("distance", 12)


def test_a_figure_is_changed_where_it_stands_and_taken_back(app):
    hills = app.page.locator('#table-terrain [data-path="terrain.hills.speed"]')
    app.open("bx/reference/")
    expect(app.page.locator(".rule p [data-path]").first).to_have_css("display", "inline-block")
    hills.dblclick(delay=60)  # before Python has loaded
    enter(app, "Save", speed="1/4")
    app.says("(book: × 2/3)")
    app.tap("Undo")
    expect(hills).to_have_text("× 2/3")
    hills.click()
    enter(app, "Save", speed="1/2")
    expect(hills).to_have_text("× 1/2")
    app.go("bx/travel/?terrain=hills")
    app.shows("miles_per_day", 12)
    app.page.go_back()
    hills.click()
    app.tap("Back to the book")
    expect(hills).to_have_text("× 2/3")


def test_text_and_forms_are_one_document_with_one_undo_in_two_tabs(app):
    app.open("bx/pack/")
    write(app, f"# Agreed at the table\n{NORTH}")
    app.choose("side", "tables")
    expect(changes(app).first).to_have_text("Hills: Speed × 2/3 → × 1/2")
    changes(app).first.click()
    enter(app, "Save", speed="1/4")
    expect(app.control("pack")).to_have_value(f"# Agreed at the table\n{NORTH.replace('1/2', '1/4', 1)}")
    other = App(app.page.context.new_page(), app.root).open("bx/pack/")
    expect(changes(other).first).to_contain_text("× 1/4")
    app.page.reload()
    app.tap("Undo")
    expect(changes(app).first).to_contain_text("× 1/2")
    expect(changes(other).first).to_contain_text("× 1/2")
    other.tap("Switch off")
    app.says("is off")
    changes(other).first.click()
    enter(other, "Save", speed="1/3")
    expect(changes(app).first).to_contain_text("× 1/3")
    app.tap("Switch on")
    other.page.close()

    box = app.page.locator(".source")
    app.choose("side", "text")
    top = box.evaluate("(box) => box.getBoundingClientRect().top + scrollY")
    write(app, NORTH.replace("  hills", "hills"))
    expect(box.locator("mark")).to_have_count(1)
    assert box.evaluate("(box) => box.getBoundingClientRect().top + scrollY") == top
    app.tap("Share")
    app.says("the link has the last good version")
    app.tap("Close", "Fix it")
    expect(app.control("pack")).to_have_value(NORTH)


def test_a_game_is_started_from_questions_and_packs_are_switched(app):
    def start(miles):
        app.tap("Start a game of your own")
        enter(app, "Start", **{"name": "Ab", "paces.0.distance": miles})

    app.open("custom/pack/")
    start("20")
    under(app, "Ab")
    start("30")
    under(app, "Ab (2)")
    app.tap("Switch…")
    app.page.get_by_role("dialog").locator(".listing", has_not_text="(2)").first.click()
    under(app, "Ab")
    app.go("custom/travel/?terrain=plain")
    app.shows("per_day", 20)
    app.page.go_back()
    app.tap("Play on the example map")
    app.page.locator('[data-focus="travel"]').first.click()
    expect(app.value("day")).to_have_attribute("data-exact", "1")
