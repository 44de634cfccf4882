"""The page that rolls a table by itself."""

from playwright.sync_api import expect


def test_the_example_is_rolled_with_own_dice(app):
    app.open("li/roll/")
    expect(app.page.locator('li[data-key="5-8"]')).to_have_attribute("data-chance", "5/9")
    app.is_accessible("the odds")
    app.tap("I rolled", "4", "5")
    app.says("1d4+1: tap your d4")
    app.tap("3")
    app.shows("text", "A pedlar with 4 mules")


def test_a_pasted_spreadsheet_brings_up_what_it_is_chosen_by(app):
    app.open("li/roll/")
    winter = app.page.locator('[name="season"][value="winter"]')
    expect(winter).to_be_hidden()
    app.control("text").fill("1-2 Fog\n4-6 Rain")
    app.says("Line 2: No row is for a roll of 3 on d6.")
    app.control("text").fill("d6,Winter,Other\n1-6,<b>Snow</b>,Rain")
    app.choose("season", "winter")
    app.tap("Roll")
    app.shows("text", "<b>Snow</b>")
    app.is_accessible("the result")
    app.page.reload()
    app.shows("text", "<b>Snow</b>")
    expect(winter).to_be_checked()
