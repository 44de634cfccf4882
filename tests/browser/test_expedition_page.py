"""An expedition's page: what comes first on a phone, what the players get to see, and the referee's forms."""

import csv
import io
import json

import pytest
from playwright.sync_api import expect

from tests.browser.faces import AMBUSH, CLOUDS, LOST, ON_COURSE, QUIET, STAG
from tests.browser.storage import open_hexcrawl
from tests.logs import Holder

UNCOVERED = """(element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
}"""
TWO_FRAMES = "() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"

JUNGLE = "bx/journey/?party_size=2&legs=" + json.dumps([{"terrain": "jungle", "distance_miles": 120}])


def with_own_dice(app, route):
    app.open(route).tap("Start the expedition")
    app.control("own_dice").check()


def to_moss_hall(app):
    """On the example map with no key and no fog, where the players learn nothing of the ground that they cross."""
    open_hexcrawl(app, Holder("hexcrawl", "bx", inputs={"from": "1210", "to": "0605"}).log)
    app.control("own_dice").check()


def play_day(app, number, action, faces):
    app.tap(action, *faces)
    app.shows("day", number)


def are_in_view(app, *texts):
    """Each is whole on the screen and under nothing, along with any buttons that belong to it."""
    for text in texts:
        found = app.page.locator(".headline, .now > *").filter(has_text=text)
        expect(found).to_have_count(1)
        assert found.evaluate(UNCOVERED), text


def test_a_game_of_ones_own_is_played_on_a_plan_and_on_a_map(app):
    app.open("custom/expedition/").page.get_by_role("link", name="Plan a route first").click()
    app.tap("Set out", "Travel")
    app.shows("distance_left", 24)  # of 48 miles, at fifth edition's 24 a day
    app.page.reload()
    play_day(app, 2, "Travel", [])
    app.says("The party arrives.")
    expect(app.button("Travel")).to_have_count(0)

    app.go("custom/route/?from=0308&to=0403")
    app.tap("Set out")
    app.knowing("The whole map")
    app.shows("hex", "0308")
    app.touch(3, 7)
    app.shows("hex", "0307")
    app.tap("Go on until something happens")
    app.shows("hex", "0403")
    app.go("custom/expedition/")
    expect(app.page.locator(".saves strong")).to_have_count(2)


def test_food_is_added_used_and_set(app):
    def change(how, control, typed):
        app.tap("Food")
        app.page.get_by_role("radio", name=how).check()
        app.control(control).fill(typed)
        app.tap("Save")

    app.open("bx/expedition/").tap("Start with no plan")
    for how, control, typed, rations in [
        ("Set the total", "rations", "30", 30),
        ("Add", "by", "20", 50),
        ("Use", "by", "8", 42),
        ("Set the total", "rations", "+20", 62),
    ]:
        change(how, control, typed)
        app.shows("rations", rations)
    change("Use", "by", "63")
    expect(app.page.get_by_role("dialog")).to_contain_text("The party has 62 rations.")
    app.tap("Close", "Undo")
    app.shows("rations", 42)


def test_on_a_plan_the_news_is_in_view_and_a_quiet_day_moves_nothing(app):
    with_own_dice(app, JUNGLE)
    spot = app.button("Travel").bounding_box()
    play_day(app, 1, "Travel", ON_COURSE + QUIET)
    assert app.button("Travel").bounding_box()["y"] == pytest.approx(spot["y"], abs=1)

    play_day(app, 2, "Forced march", LOST + AMBUSH)
    are_in_view(app, "Monsters at 30 yards", "The party is lost", "A day of rest is due after")

    app.tap("Overrule day 2", "Add an encounter")  # from further down than the screen is high
    app.control("encounters.1.yards").fill("170")
    app.tap("Save")
    are_in_view(app, "Monsters at 170 yards", "Monsters at 30 yards", "The party is lost")


def test_on_a_map_the_news_is_in_view_after_a_button_below_it_or_a_tap_on_it(app):
    to_moss_hall(app)
    play_day(app, 1, "Forced march", CLOUDS + LOST + STAG)
    are_in_view(app, "a bell, at 30 yards", "Where does it really go?")
    app.page.locator(".now").evaluate("(news) => news.scrollTo(0, news.scrollHeight)")  # it is a full screen
    are_in_view(app, "A day of rest is due after")

    app.tap("Undo")
    app.shows("day", 0)
    app.touch(11, 10)
    app.tap(*CLOUDS, *LOST, *STAG)
    are_in_view(app, "a bell, at 30 yards", "Where does it really go?")


def test_the_players_see_the_same_map_and_page_whether_the_party_is_lost_or_not(app):
    def as_the_players_see_it():
        app.tap("Players' view")
        app.shows("day", 1)
        app.page.evaluate(TWO_FRAMES)
        seen = app.page.locator(".play").inner_html()  # the canvas carries its middle and its scale
        app.tap("Referee's view")
        return seen

    to_moss_hall(app)
    play_day(app, 1, "Forced march", CLOUDS + ON_COURSE + QUIET)
    on_course = as_the_players_see_it()
    assert "data-view=" in on_course

    app.tap("Undo")
    play_day(app, 1, "Forced march", CLOUDS + LOST + QUIET)
    app.tap("North-east")
    app.says("It really goes: North-east.")
    assert as_the_players_see_it() == on_course


def test_the_two_journals_have_their_own_names_and_the_referees_marks_its_secrets(app):
    def exported(kind):
        with app.page.expect_download() as waiting:
            app.tap(f"Export the journal as {kind}")
        return waiting.value.suggested_filename, waiting.value.path().read_text("utf-8-sig")

    with_own_dice(app, JUNGLE)
    expect(app.page.get_by_label("Name of this save")).to_have_value("Jungle, 120 miles")
    play_day(app, 1, "Travel", LOST + QUIET)
    app.tap("Note")
    app.control("text").fill("The guide lies")
    app.tap("Save")
    app.says("The guide lies")

    name, text = exported("Markdown")
    assert name == "Jungle-120-miles-the-referee-s-journal.md"
    for secret in ("Lost: no ground is gained.", "The guide lies", "Dice: "):
        assert f"Only for the referee: {secret}" in text
    *_before, day, note = csv.reader(io.StringIO(exported("CSV")[1]))
    assert day[1] == "Jungle: 12 miles."
    assert day[2].startswith("Only for the referee: Lost")
    assert note[1] == "Only for the referee: The guide lies"

    app.tap("Players' view")
    for kind, ending in (("Markdown", "md"), ("CSV", "csv")):
        name, text = exported(kind)
        assert name == f"Jungle-120-miles-the-players-journal.{ending}"
        assert "Jungle: 12 miles." in text
        assert not [word for word in ("referee", "Lost", "guide", "Dice") if word in text]
