import re

import pytest
from playwright.sync_api import expect

from farstride_site.site import build_site
from tests.browser.app import App
from tests.browser.links import packed

NORTH = """name: Cold <i>north</i>
extends: bx
terrain:
  hills: {speed: 1/2}
  glacier: {speed: 1/3, lost: 3, encounter: 1}
conditions: {snow: 1/2}
"""


def write(app, pack):
    app.choose("side", "text")
    app.control("pack").fill(pack)
    expect(app.page.locator("[data-state=waiting]")).to_have_count(0)


def under(app, name):
    expect(app.page.locator("[data-pack]")).to_have_attribute("data-pack", name)


@pytest.mark.browser_context_args(service_workers="allow")
def test_paste_offline_see_the_change_and_share_it(app, host, new_context):
    app.open("bx/travel/?terrain=hills").shows("miles_per_day", 16)
    app.says("Ready offline")
    app.page.context.set_offline(True)
    host.faults[""] = "error"
    app.go("bx/pack/")
    write(app, NORTH)
    expect(app.page.locator("[data-table=trial] tbody tr").first).to_have_text(
        "Pace16 miles a day12 miles a day"
    )
    app.is_accessible("the editor")
    write(app, NORTH.replace("1/3", "0,3"))
    app.says("Write 0.3")
    app.says("The last good version stays in force")

    app.go("bx/travel/")
    under(app, "Cold <i>north</i>")
    app.choose("terrain", "glacier")
    app.choose("conditions", "snow")
    app.shows("miles_per_day", 4)
    app.says("uses 2 house rules")
    app.page.reload()
    app.shows("miles_per_day", 4)
    link = app.shared("Link", "Link")

    host.faults.clear()
    guest = App(new_context().new_page(), app.root)
    guest.page.goto(link)
    guest.shows("miles_per_day", 4)
    guest.says("Your own settings are as they were")
    guest.go("bx/reference/")
    guest.says("Glacier")
    guest.open("bx/travel/?terrain=hills").shows("miles_per_day", 16)
    expect(guest.page.locator("[data-pack]")).to_have_count(0)

    app.go("bx/pack/")  # what was typed is kept, mistake and all
    assert "0,3" in app.control("pack").input_value()


SLOW_COMPRESSION = """self.CompressionStream = class extends CompressionStream {
    get readable() {
        const flush = () => new Promise((resolve) => setTimeout(resolve, 1000));
        return super.readable.pipeThrough(new TransformStream({ flush }));
    }
}"""


def test_an_answer_on_show_outlasts_a_reload_however_slowly_its_link_is_packed(app):
    app.page.add_init_script(SLOW_COMPRESSION)
    app.open(f"bx/travel/?terrain=glacier#z={packed({'pack': NORTH})}").shows("miles_per_day", 8)
    app.choose("conditions", "snow")
    app.shows("miles_per_day", 4)
    app.page.reload()
    app.shows("miles_per_day", 4)


def test_a_save_keeps_the_pack_that_it_was_made_with(app):
    app.open("bx/pack/")
    write(app, NORTH)
    app.go("bx/journey/?legs=" + '[{"terrain":"hills"}]')
    app.tap("Save as a plan")
    app.shows("travel_days", 4)
    app.go("bx/pack/")
    app.tap("Switch off")
    app.go("bx/travel/?terrain=hills")
    app.shows("miles_per_day", 16)
    app.open("saved/").page.get_by_role("link", name="Plan").click()
    under(app, "Cold <i>north</i>")
    app.shows("travel_days", 4)
    app.tap("Start the expedition", "Travel")
    app.shows("distance", 12)
    app.page.go_back()
    app.tap("Use my rules")
    app.shows("travel_days", 3)
    app.open("saved/").page.get_by_role("link", name="Plan").click()
    app.shows("travel_days", 3)


def test_your_own_game_from_the_template_and_a_bad_link(app):
    app.open("custom/pack/?new=1")
    app.says("“My game” is off")
    app.tap("Switch on")
    app.go("custom/travel/?terrain=forest")
    app.shows("per_day", 15)
    app.go("custom/route/?from=0308&to=0403")
    app.shows("hexes", 5)
    app.open("custom/travel/?terrain=forest&pack=paces: 3").says("can't be used")
    app.shows("per_day", 15)


def test_the_editor_loses_nothing(app):
    app.open("bx/pack/")
    write(app, NORTH)
    app.control("pack").fill(NORTH.replace("1/2", "1/4"))
    expect(app.page).to_have_url(re.compile("id="))
    app.page.wait_for_timeout(100)  # saved, but not yet checked
    app.page.reload()
    app.shows("miles_per_day", 6)
    write(app, "name: Steppe\nextends: li\nmode: {walk: 40}")
    app.go("bx/travel/?terrain=hills")
    app.shows("miles_per_day", 6)
    app.go("li/travel/")
    app.shows("li_per_day", 40)
    app.go("saved/")
    expect(app.page.locator(".saves strong")).to_have_count(2)


def test_embeds_take_their_pack_from_the_host_page(app, host):
    app.open("bx/pack/")
    write(app, NORTH)
    app.go("bx/travel/?terrain=glacier")
    app.shows("miles_per_day", 8)
    script = app.shared("Embed", "Script that reads them")
    rules = app.page.get_by_role("textbox", name="The house rules, for the page").input_value()
    pages = {"same.html": script + rules, "edited.html": script + rules.replace("1/3", "1/4")}
    wiki = host.publish(
        {name: f"<!doctype html><meta charset=utf-8>{html}".encode() for name, html in pages.items()}, "wiki"
    )
    frame = App(app.page.frame_locator("iframe"), app.root)
    app.page.goto(f"{wiki}same.html")
    frame.shows("miles_per_day", 8)
    expect(frame.page.locator("html")).not_to_have_attribute("data-python", "loading")
    expect(frame.page.get_by_role("radio", name="Glacier")).to_be_checked()
    app.page.goto(f"{wiki}edited.html")
    frame.shows("miles_per_day", 6)
    under(frame, "Cold <i>north</i>")


def test_a_clubs_site_is_drawn_under_its_pack_with_no_python_and_no_yaml(page, host):
    club = App(page, host.publish(build_site(None, {"bx": NORTH})))
    club.open("bx/travel/")
    under(club, "Cold <i>north</i>")
    club.choose("terrain", "glacier")
    club.shows("miles_per_day", 8)
    club.is_at("bx/travel/?terrain=glacier")
    assert not [path for path in host.log if ".whl" in path]
