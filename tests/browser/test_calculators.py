import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from farstride import describe
from farstride_site.pages import site_packs
from tests.browser.links import packed
from tests.strategies import FORMS


def test_a_link_shows_seven_and_a_half_li_and_why(app):
    app.open("li/travel/?mode=horse&mountain=true&vegetation=dense").shows("li_per_day", "15/2")
    expect(app.value("li_per_day")).to_have_text("7.5 li a day")
    expect(app.control("mountain")).to_be_checked()
    app.unfold("Why")
    app.says("75 less 90% in all is 7.5 li a day.")
    app.page.get_by_role("link", name="Several at once").click()
    expect(app.page.locator('[id="terrain.cumulative"]')).to_be_in_viewport()
    app.page.go_back()
    app.shows("li_per_day", "15/2")


def test_controls_change_the_answer_and_the_link_and_back_undoes_them(app):
    app.open("bx/travel/").shows("miles_per_day", 24)
    app.choose("terrain", "forest")
    app.is_at("bx/travel/?terrain=forest")
    app.tap("More: Base rate")
    app.shows("miles_per_day", 20)
    app.control("distance_miles").clear()
    app.control("distance_miles").press_sequentially("50,5")
    app.shows("days", "101/40")
    expect(app.value("miles_per_day")).to_be_in_viewport()
    app.is_at("bx/travel/?terrain=forest&base_rate=150&distance_miles=50,5")
    app.page.go_back()
    app.shows("days", "12/5")
    app.page.go_back()
    app.shows("miles_per_day", 16)
    expect(app.control("base_rate")).to_have_value("120")
    app.choose("terrain", "clear")
    app.is_at("bx/travel/")


def test_own_dice_narrow_the_odds_to_a_result(app):
    app.open("hunters/fall/?height=7,2&surface=rocks").tap("I rolled", "4")
    expect(app.page.locator('[data-odds="outcome"] li')).to_have_text(["Crippled50%", "Crippled twice50%"])
    app.tap("6")
    app.shows("outcome", "twice_crippled")
    app.is_at("hunters/fall/?height=7,2&surface=rocks&dice.fall=4&dice.surface=6")
    app.tap("Take back: Surface", "1")
    app.shows("total", 13)
    app.tap("I rolled", "1", "1")  # the next fall
    app.shows("total", 10)


def test_a_roll_goes_into_the_link_as_its_faces(app):
    app.open("hunters/fall/").tap("Roll")
    expect(app.page).to_have_url(re.compile(r"\?dice\.fall=[1-6]$"))
    total = 5 + int(app.page.url[-1])
    app.shows("total", total)
    app.page.reload()
    app.shows("total", total)
    app.tap("Clear")
    expect(app.page.locator('[data-odds="outcome"]')).to_be_visible()


def test_a_ruling_is_switched_named_and_linked(app):
    app.open("bx/travel/?terrain=mountains&road=true").shows("miles_per_day", 36)
    app.page.locator("form summary", has_text="Rulings").click()
    app.choose("ruling.road", "multiplies")
    app.shows("miles_per_day", 18)
    app.is_at("bx/travel/?terrain=mountains&road=true&ruling.road=multiplies")
    app.unfold("Why")
    app.says("A road's factor and the terrain's both apply.")


def test_bad_input_is_marked_at_each_field_and_the_rest_is_kept(app):
    app.open("li/travel/?mode=Camels&hills=yes&distance_li=1,200&vegetation=dens")
    expect(app.control("distance_li")).to_have_accessible_description(re.compile("ambiguous"))
    app.says("Did you mean “dense”?")
    expect(app.page.locator("[data-value]")).to_have_count(0)
    expect(app.control("hills")).to_be_checked()
    app.choose("vegetation", "none")
    app.control("distance_li").fill("98")
    app.shows("days", 2)
    expect(app.control("distance_li")).to_have_attribute("aria-invalid", "false")


@pytest.mark.parametrize(
    "stray", ["terain=forest", "dice.fall=1", "ruling.raod=x", "seed=x", "constructor=1"]
)
def test_a_stray_name_in_a_link_is_reported_and_can_be_left_out(app, stray):
    app.open(f"bx/travel/?forced=true&{stray}").tap("Leave it out")
    app.shows("miles_per_day", 36)
    app.is_at("bx/travel/?forced=true")


def test_what_chat_apps_add_is_ignored(app):
    app.open("bx/travel/?forced=true&fbclid=abc&utm_source=chat").shows("miles_per_day", 36)


def test_text_from_a_link_stays_text(app):
    markup = "<img src=x onerror=alert(1)>"
    app.open(f'bx/party/?members=[{{"name":"{markup}","rate":30}}]')
    expect(app.value("slowest")).to_have_text(markup)
    app.go(f"bx/travel/?terrain={markup}&{quote(markup)}=1")
    expect(app.page.get_by_text(markup)).to_have_count(2)
    expect(app.page.locator("img")).to_have_count(0)


def test_a_damaged_link_says_so(app):
    app.open("bx/party/#z=AAAA").says("cut off or damaged")
    app.is_at("bx/party/#z=AAAA")
    expect(app.page.locator("[data-value]")).to_have_count(0)  # it would answer another question
    app.tap("Leave it out")
    app.shows("base_rate", 90)


def test_a_link_that_unpacks_to_too_much_is_refused(app):
    app.open(f"bx/party/#z={packed({'members': 'x' * 2_000_000})}").says("cut off or damaged")


def test_inputs_that_do_not_apply_are_hidden(app):
    app.open("dozen/cover/")
    expect(app.page.get_by_label("Out of sight")).to_be_hidden()
    app.control("piece").select_option("stone_wall")
    app.shows("cover", 2)
    expect(app.control("attacker_inside")).to_be_hidden()
    app.choose("position", "hidden")
    app.shows("targetable", "false")
    app.control("piece").select_option("sparse_forest")
    app.shows("cover", 1)


def test_a_party_is_edited_linked_and_carried_over(app):
    app.open("bx/party/").tap("Add a member")
    app.control("members.2.name").fill("Mule")
    app.choose("members.2.by", "mount")
    app.control("members.2.mount").select_option("mule")
    expect(app.control("members.2.eats")).not_to_be_checked()
    app.control("members.2.coins").fill("lots")
    expect(app.control("members.2.coins")).to_have_attribute("aria-invalid", "true")
    app.control("members.2.coins").fill("2500")
    app.shows("base_rate", 60)
    app.tap("Move up: Member 3")
    expect(app.control("members.1.name")).to_have_value("Mule")
    app.tap("Remove: Member 2")
    app.shows("base_rate", 90)
    app.tap("Put it back")
    app.shows("slowest", "Mule")
    expect(app.page).to_have_url(re.compile(r"party/#z=[\w-]+$"))
    app.page.reload()
    app.shows("slowest", "Mule")
    app.page.get_by_role("link", name="Travel", exact=True).click()
    app.shows("miles_per_day", 12)


def test_the_home_page_remembers_the_game_and_one_python_serves_the_visit(app):
    workers = []
    app.page.on("worker", lambda worker: workers.append(worker))
    app.open().page.get_by_role("link", name="Dozen Die").click()
    app.page.get_by_role("link", name="How far do I get?").click()
    app.control("dx").fill("5")
    app.choose("field", "mud")
    app.shows("target", 8)
    app.tab("Landing")
    app.is_at("dozen/landing/?dx=5")
    app.go("li/travel/?mode=camel")
    app.shows("li_per_day", 70)
    assert len(workers) == 1
    app.open().says("Continue: Caravans in li")


def test_every_calculator_has_a_control_for_each_input(app):
    app.open().wait_for_python()
    packs = site_packs()
    for name in FORMS:
        form = describe(name, pack=packs.get(name.split(".")[0]))
        app.go(name.replace(".", "/") + "/")
        expect(app.page.get_by_role("heading", level=1)).to_have_text(form["question"])
        expect(app.page.locator("[data-value], [data-odds]").first).to_be_visible()
        for field in form["inputs"]:
            if not field.get("fixed") and field["kind"] not in ("map", "words"):  # the map's panel has those
                key = field["name"]
                control = app.page.locator(f'main :is([name="{key}"], [name^="{key}."])')
                if field["kind"] == "list" and not field["default"]:
                    control = app.page.locator("main button", has_text=field["add"])
                expect(control.first).to_be_attached()


def test_the_theme_is_switched_and_kept_and_a_link_overrides_it(app):
    html = app.open("li/travel/").page.locator("html")
    app.tap("Switch between light and dark")
    app.page.reload()
    expect(html).to_have_attribute("data-theme", "dark")
    app.open("li/travel/?theme=light")
    expect(html).to_have_attribute("data-theme", "light")


def test_what_was_entered_is_there_on_coming_back(app):
    app.open("hunters/fall/?height=17").wait_for_python()
    app.go("hunters/speed/")
    app.go("hunters/fall/")
    expect(app.control("height")).to_have_value("17")


@pytest.mark.parametrize(("typed", "stepped"), [("1 1/2", "11.5"), ("1 200,5", "1210.5"), ("1,200", "1,200")])
def test_a_stepper_counts_only_from_what_it_can_read(app, typed, stepped):
    app.open("li/travel/").control("distance_li").fill(typed)
    app.tap("More: Distance")
    expect(app.control("distance_li")).to_have_value(stepped)


def test_the_face_pad_stays_under_the_thumb(app):
    app.open("bx/encounter/").tap("I rolled")
    place = app.button("3").bounding_box()
    for _die in range(5):
        app.page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        expect(app.page.locator("[data-state=current]")).to_have_count(1)
        assert app.button("3").bounding_box()["y"] == pytest.approx(place["y"], abs=2)
    app.tap("3")
    app.shows("yards", 120)
    app.says("with dice: 3, 3, 3, 3, 3, 3")


def test_the_headline_leads_to_a_problem_far_down_the_form(app):
    app.open("hunters/speed/?distance_m=x").tap("Check: Distance to cover (m)")
    expect(app.control("distance_m")).to_be_focused()
