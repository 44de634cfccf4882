"""The shelf's games, played on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_packs import write

# House rules that make every day a quiet one, and what three such days cover.
QUIET = {
    "srd52": ("", 72),
    "wwn": ("paces: {on_foot: {encounter: 0}}", 90),
    "mausritter": ("tables: {wilds: [~], weather: [{weather: drizzle}]}", 9),
}


def set_out(app, game, rules, leg=""):
    if rules:
        app.open(f"{game}/pack/")
        write(app, f"extends: {game}\n{rules}")
    (app.go if rules else app.open)(f'{game}/journey/?legs=[{{"distance":200{leg}}}]')
    app.tap("Set out")
    app.says("Setting out")


@pytest.mark.parametrize("game", QUIET)
def test_three_quiet_days_take_a_tap_each(app, game):
    rules, miles = QUIET[game]
    set_out(app, game, rules)
    for day in (1, 2, 3):
        app.tap("Travel for the day")
        app.says(f"Next: day {day + 1}")
    app.shows("distance", miles)
    app.says("3 April")
    app.is_accessible(game)
    app.page.reload()
    app.tap("Undo")
    app.says("Next: day 3")


def test_saves_are_asked_of_the_table_and_can_be_overruled(app):
    set_out(app, "srd52", "", ',"hours":10')
    app.tap("Travel for the day")
    app.says("11 or more")
    app.tap("Close")
    app.shows("distance", 0)
    app.tap("Travel for the day")
    app.page.get_by_role("checkbox", name="Traveller 2").check()
    app.is_accessible("a save")
    app.tap("Go on")
    app.says("12 or more")
    app.button("Everyone fails").dblclick(delay=60)
    app.shows("distance", 30)
    app.shows("exhaustion", 1)  # two levels, less one for the night's rest
    app.tap("Overrule day 1")
    app.page.get_by_role("checkbox", name="Traveller 2").first.uncheck()
    app.tap("Save")
    app.shows("exhaustion", 0)


def test_own_dice_and_the_tables_rolls_take_turns(app):
    set_out(app, "mausritter", "calendar: {start: 1 January}")
    app.control("own_dice").check()
    app.page.locator('[data-focus="travel"]').click()
    for face in (3, 4, 6):
        expect(app.page.locator(".tap-shield")).to_have_count(0)
        app.page.locator(".face").get_by_text(str(face), exact=True).click()
    expect(app.page.get_by_role("dialog")).to_contain_text("Bitter cold")
    app.tap("Everyone fails")
    app.shows("exhausted", 1)
    app.says("The rest of day 1")
