"""Finding one's way: the front door, a game's tabs, Back, help, and a friend's link."""

import json
import re

from playwright.sync_api import expect

from tests.browser.app import App
from tests.maps import country, text_of

ON_SCREEN = "(one) => one.getBoundingClientRect().bottom <= innerHeight"
NEVER_READS_THE_FIRST_MAP = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
    if (message.operation !== "map" || self.held) return post.call(this, message);
    self.held = true;
};"""


def follow(app, name):
    app.page.get_by_role("link", name=name).first.click()


def test_one_screen_has_every_game_and_leads_to_the_example_and_back_to_it(app):
    games = app.open().page.get_by_role("navigation", name="Games").get_by_role("link")
    expect(games).to_have_count(8)
    assert games.last.evaluate(ON_SCREEN)
    app.button("Play the example campaign").dblclick(delay=60)
    app.page.locator(".toolbar-row .primary").click()
    app.says("Day 1")
    app.open()
    follow(app, "Continue: The example campaign")
    app.says("Day 1")
    app.go("saved/")
    expect(app.page.locator(".saves strong")).to_have_count(1)


def test_the_example_is_played_under_the_users_house_rules(app):
    app.open("bx/pack/").button("Add a condition").first.click()
    app.control("label").fill("Snow")
    app.tap("Add")
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    app.go("")
    app.tap("Play the example campaign")
    expect(app.page.locator(".play-house [data-pack]")).to_be_visible()
    expect(app.page.locator(".play-house .help")).to_have_count(0)


def test_a_quick_answer_is_two_taps_away_and_a_group_of_tabs_opens_as_a_menu(app):
    follow(app.open(), "Dozen Die")
    follow(app, "Do I get burnt?")
    app.is_at("dozen/fire/")
    tabs = app.page.get_by_role("navigation", name="Dozen Die")
    expect(tabs.get_by_role("link")).to_have_text(["At the table"])
    app.button("Water").dblclick(delay=60)
    expect(tabs.get_by_role("link")).to_have_text(["At the table", "Landing", "Drift", "Shipwreck"])
    app.is_accessible("a menu of tabs")
    follow(app, "Drift")
    app.is_at("dozen/drift/")
    expect(tabs.get_by_role("link")).to_have_count(1)
    app.open()
    expect(app.page.get_by_role("link", name="Continue: Dozen Die")).to_be_visible()


def test_back_and_a_reload_come_to_where_the_page_was_left(app):
    app.open("bx/journey/?forage=true").shows("travel_days", 6)
    app.page.evaluate("() => scrollTo(0, 900)")
    app.go("bx/")
    expect(app.page.locator(".questions").first).to_be_visible()
    app.page.go_back()
    app.page.wait_for_function("() => Math.round(scrollY) === 900")
    app.page.reload()
    app.page.wait_for_function("() => Math.round(scrollY) === 900")


def test_help_leads_to_the_manual_and_back(app):
    follow(app.open(), "Help")
    follow(app, "Manual (in English)")
    expect(app.page.locator("main img").first).not_to_have_js_property("naturalWidth", 0)
    app.is_accessible("the guide", in_the_dark_too=True)
    follow(app, "House rules and your own game")
    app.is_accessible("the pack guide")
    follow(app, "Back to Farstride")
    app.is_at("help/")


def test_a_shared_link_shows_the_senders_headline_until_python_has_its_own(app, host, new_context):
    app.open("bx/travel/?terrain=swamp").shows("miles_per_day", 12)
    link = app.shared("Link", "Link")
    assert link.startswith(app.page.url)
    assert len(link) <= len(app.page.url) + 120
    friend = App(new_context().new_page(), app.root)
    headline = friend.page.locator(".headline")
    host.faults["core.bin"] = "stall"
    friend.page.goto(link)
    expect(headline).to_have_text(re.compile("12 miles a dayThe sender's answer"))
    expect(friend.page.locator("[data-value]")).to_have_count(0)
    friend.choose("terrain", "hills")
    expect(headline).to_contain_text("Working it out")
    friend.page.goto(link.replace("12+miles", "<b>99</b>"))
    expect(headline).to_contain_text("<b>99</b> a day")

    app.page.goto(link.replace("12+miles", "99+miles"))
    app.shows("miles_per_day", 12)
    expect(app.page.locator(".headline")).not_to_contain_text("99")
    app.is_at("bx/travel/?terrain=swamp")


def test_long_work_shows_its_progress_and_can_be_stopped(app):
    hexes, roads = country(300)
    app.open("bx/route/").bring("large.txt", text_of(dict.fromkeys(hexes, "grass"), roads).encode())
    expect(app.control("from")).to_have_value("151.151")
    app.control("from").fill("0101")
    app.control("to").fill("0103")
    expect(app.page.locator("[data-state=current]")).to_have_count(1)
    app.unfold("More options")
    app.control("via").fill(" ".join(f"{n + 1}.{(1, 300)[n % 2]}" for n in range(20)))
    expect(app.page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"\d"))
    app.tap("Stop")
    app.says("Stopped before it was worked out.")
    app.control("via").fill("")
    app.shows("hexes", 2)

    app.page.add_init_script(NEVER_READS_THE_FIRST_MAP)
    app.page.reload()
    app.tap("Stop", "Try again")
    app.shows("hexes", 2)


def test_long_names_fit_monsters_are_bad_news_and_a_settled_roll_leaves_no_gap(app):
    app.open("bx/party/?members=" + json.dumps([{"name": "W" * 40}])).says("W" * 40)
    app.is_accessible("a long name")
    app.go("bx/day/?terrain=forest")
    expect(app.page.locator("[data-odds=encounters] .strip span").first).to_have_attribute("data-tone", "bad")
    app.go("bx/encounter/")
    app.tap("I rolled", "1", "5", "3")
    app.shows("yards", 30)
    expect(app.page.locator(".answer-body")).to_have_css("min-height", "0px")
