import csv
import io
import json
import re

from playwright.sync_api import expect

from tests.browser.app import App


def test_legs_are_edited_in_any_unit_and_an_option_is_taken(app):
    app.open("hunters/journey/").shows("arrival_day", 5)  # 70 km of highway and 35 of hills
    app.tap("Remove: Leg 2")
    app.page.get_by_label("Unit: Distance").select_option("li")
    app.shows("travel_days", "7/6")
    expect(app.page.locator(".route .night:not(i)")).to_have_count(1)
    app.unfold("What else the party could do")
    app.tap("Skilled rider")
    app.shows("arrival_day", 1)
    app.tap("Add a leg")
    expect(app.page.locator("[name='legs.1.mount']:checked")).to_have_value("skilled_rider")
    app.page.locator("form > div > details > summary", has_text="More options").click()
    app.choose("unit", "li")
    app.says("The route: 190 li")


def test_a_bx_plan_shows_its_odds_and_travels_as_a_link(app, new_context):
    app.open('bx/journey/?legs=[{"terrain":"desert","distance_miles":16}]&deadline_day=2').shows(
        "day_9_in_10", 4
    )
    expect(app.value("deadline_chance")).to_have_text("75%")
    expect(app.page.locator("[data-odds=days] li").first).to_contain_text("1: 50%")
    link = app.shared("Link", "Link")
    assert re.search(r"\?deadline_day=2&_said=[^&]+#z=[\w-]+$", link)
    App(new_context().new_page(), link).open().shows("rations", 20)


def test_exports_keep_names_as_text(app):
    app.open('hunters/journey/?legs=[{"name":"=SUM(A1) | <b>","distance_km":37.5}]').tap("Share")
    app.page.get_by_role("radio", name="Export").check()
    assert list(csv.reader(io.StringIO(app.downloaded("Download as CSV")))) == [
        ["Day", "Where", "Today (km)", "So far (km)"],
        ["1", "'=SUM(A1) | <b>", "30", "30"],
        ["2", "'=SUM(A1) | <b>", "7.5", "37.5"],
    ]
    assert r"| 2 | \=SUM(A1) \| \<b\> | 7.5 | 37.5 |" in app.downloaded("Download as Markdown")


def test_printing_unfolds_the_itinerary_and_leaves_out_the_form(app):
    app.open("bx/journey/").shows("arrival_day", 6)
    app.page.emulate_media(media="print")
    app.page.evaluate("() => dispatchEvent(new Event('beforeprint'))")
    expect(app.page.locator("[data-table=itinerary] tbody tr:visible")).to_have_count(6)
    expect(app.page.locator("form")).to_be_hidden()
    app.says("Mouths to feed: 4")


def test_an_embedded_plan_carries_its_pictures_and_stores_nothing(app, host):
    address = app.open("bx/journey/?forage=true").shared("Embed", "Address for an embed block")
    host.faults["runtime/"] = "stall"
    app.page.goto(address)
    app.says("The route: 118 miles")
    assert app.page.evaluate("() => indexedDB.databases()") == []


def test_a_two_week_expedition(app):
    def day(number, action, *faces):
        app.tap(action, *faces)
        app.shows("day", number)

    miles = {"clear": 72, "forest": 80, "swamp": 48}
    legs = json.dumps(
        [{"terrain": key, "road": key == "clear", "distance_miles": n} for key, n in miles.items()]
    )
    app.open(f"bx/journey/?legs={legs}&party_size=2").tap("Start the expedition", "Food")
    app.control("rations").fill("20")
    app.tap("Save", "Timer")
    app.control("name").fill("Water breathing")
    app.tap("Save")
    app.control("own_dice").check()

    day(1, "Travel", "6")  # the road needs no check for getting lost
    day(2, "Travel and forage", "6", "1", "5")
    app.shows("rations", 21)
    day(3, "Travel", "6", "1", "2", "4", "3", "4", "4")
    app.says("Monsters at 30 yards. The party is surprised")
    app.says("Water breathing has ended.")
    day(4, "Travel", "1", "6")
    day(5, "Travel", "6")
    app.says("The party is lost")
    app.shows("distance_left", 112)
    app.is_accessible("an expedition")

    app.tap("Players' view")
    app.shows("distance_left", 80)
    app.page.reload()
    app.shows("distance_left", 80)
    assert (
        "lost"
        not in (
            app.page.locator("main").inner_html() + app.downloaded("Export the journal as Markdown")
        ).lower()
    )
    app.tap("Referee's view", "No longer lost")

    day(6, "Forced march", "6", "6")
    app.says("A day of rest is due after")
    day(7, "Rest", "6")
    day(8, "Hunt", "6", "1")
    app.tap("Overrule day 8")
    app.control("fed").fill("4")
    app.is_accessible("overruling")
    app.tap("Save", "Party", "Remove: Member 2")
    app.control("members.0.rate").fill("90")
    app.tap("Save")
    app.shows("rations", 13)

    app.control("follow").uncheck()
    app.control("terrain").select_option("mountains")
    app.tap("Food", "Save")  # today's course outlasts other changes
    day(9, "Travel", "6", "6")
    app.shows("distance", 72 + 16 * 3 + 24 + 9)
    app.control("follow").check()
    day(10, "Travel", "6", "6")
    app.tap("Undo")
    app.shows("day", 9)
    app.tap("Redo", "Note")
    app.control("text").fill("<b>Tracks</b> by the ford")
    app.tap("Save")
    for number in (11, 12, 13):
        day(number, "Travel", "6", "6")
    app.page.reload()
    app.shows("distance_left", 42)  # 40 of forest at 12 a day, then two thirds of a day of swamp at 9
    app.control("own_dice").uncheck()
    day(14, "Rest")
    journal = app.downloaded("Export the journal as Markdown")
    assert re.findall(r"\*\*Day (\d+)", journal) == [str(number) for number in range(1, 15)]
    assert r"\<b\>Tracks" in journal
    assert "Lost: no ground is gained." in journal
    app.tap("Go on until something happens")
    expect(app.value("day")).not_to_have_attribute("data-exact", "14")


def test_an_expedition_starts_from_a_party_and_a_li_journey_is_ticked_off(app):
    app.open('bx/party/?members=[{"coins":700}]').tap("Start an expedition", "Travel")
    app.shows("distance", 12)
    app.go("li/journey/")
    app.tap("Set out", "Travel", "Stay here", "Travel")
    app.shows("distance", 70)
    app.shows("day", 3)


def test_the_journal_keeps_its_order_through_twin_notes_undo_and_earlier_days(app):
    app.open("li/journey/").tap("Set out")
    for day in range(1, 14):
        app.tap("Stay here")
        app.shows("day", day)
    days, notes = app.page.locator(".journal strong"), app.page.locator(".journal li", has_text="Rain")
    expect(days).to_have_text([f"Day {n}" for n in range(13, 1, -1)])
    for count in (1, 2):
        app.tap("Note")
        app.control("text").fill("Rain")
        app.tap("Save")
        expect(notes).to_have_count(count)
    app.tap("Undo")
    expect(notes).to_have_count(1)
    expect(days).to_have_text([f"Day {n}" for n in range(13, 2, -1)])
    app.tap("Earlier days")
    expect(days).to_have_text([f"Day {n}" for n in range(13, 0, -1)])
    expect(app.button("Earlier days")).to_be_hidden()
