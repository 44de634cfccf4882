"""What was typed stays: across pages, reloads, Back, tabs and a slow start."""

import random
import re

import pytest
from playwright.sync_api import expect

from farstride import InputError, calculate
from tests.browser.app import App
from tests.browser.links import packed
from tests.browser.test_packs import NORTH, under, write


def tab(app, title):
    app.tab(title)
    expect(app.page.locator("nav [aria-current=page]")).to_have_text(title)


def next_visit(app, route):
    return App(app.page.context.new_page(), app.root).open(route)


def test_stats_follow_the_user_with_no_python_and_beside_a_mistake(app, host):
    host.faults["runtime/"] = "stall"
    app.open("dozen/move/").control("dx").fill("5")
    app.control("mv").fill("far")
    tab(app, "Landing")
    app.is_at("dozen/landing/?dx=5")
    app.page.get_by_label("Language").select_option("fi")
    expect(app.page.locator("html")).to_have_attribute("lang", "fi")
    app.is_at("dozen/landing/?dx=5")
    expect(next_visit(app, "dozen/move/").control("mv")).to_have_value("far")


def test_a_party_typed_before_python_has_loaded_sets_the_pace(app, host):
    host.faults["runtime/"] = "stall"
    app.open("bx/party/").control("members.1.coins").fill("700")
    tab(app, "Travel")
    app.says("Working it out")
    host.faults.clear()
    app.page.reload()
    app.shows("miles_per_day", 12)
    app.go("bx/party/?members=" + '[{"rate":30}]')  # a friend's
    app.shows("base_rate", 30)
    app.tap("Use mine")
    expect(app.control("members.1.coins")).to_have_value("700")
    app.control("members.1.coins").fill("lots")
    tab(app, "Travel")
    app.says("Your party has a mistake in it")


def test_a_party_that_is_replaced_can_be_brought_back(app):
    app.open("bx/party/").control("members.1.coins").fill("700")
    app.go("bx/party/?members=" + '[{"rate":30}]')
    app.control("members.0.name").fill("Crow")
    app.page.reload()
    app.tap("Bring it back")
    app.shows("base_rate", 60)
    app.tap("Start over", "Bring it back")
    app.shows("base_rate", 60)


def test_a_plan_begun_before_python_has_loaded_is_saved_with_the_party(app, host):
    host.faults["runtime/"] = "stall"
    app.open("bx/party/").control("members.1.coins").fill("900")
    tab(app, "Journey")
    app.tap("Remove: Leg 1", "Remove: Leg 2")
    expect(app.page.locator(".save-status")).to_have_text("Saved")
    host.faults.clear()
    app.page.reload()
    app.shows("travel_days", 10)  # 40 miles of forest at 4 a day
    expect(app.page.locator(".save-status")).to_have_text("Saved")
    next_visit(app, "saved/").page.get_by_role("link", name="Plan").click()
    App(app.page.context.pages[-1], app.root).shows("travel_days", 10)


def test_a_carried_choice_that_no_longer_fits_is_reset(app):
    app.open("dozen/cover/").control("piece").select_option("stone_wall")
    app.choose("position", "hidden")
    tab(app, "Move")
    app.control("piece").select_option("dense_forest")
    tab(app, "Cover")
    app.shows("cover", 1)


def test_a_mount_and_an_acrobat_move_untouched_numbers(app):
    app.open("hunters/speed/").control("four_legged").check()
    app.shows("speed", 12)
    app.page.reload()
    app.control("four_legged").uncheck()
    app.shows("speed", 5)
    app.go("hunters/task/")
    app.choose("task", "balance")
    app.control("trained").check()
    expect(app.control("chance_in_6")).to_have_value("5")


def test_a_ruling_is_switched_in_the_reference_marked_and_kept(app):
    app.open("bx/reference/").choose("ruling.road", "multiplies")
    later = next_visit(app, "bx/travel/")
    later.choose("terrain", "mountains")
    later.control("road").check()
    later.shows("miles_per_day", 18)
    expect(later.page.locator("[data-switched=road]")).to_be_visible()
    later.is_accessible("a switched ruling")
    assert "Switched ruling: A road's factor" in later.shared("Chat", "Text for a chat")
    later.tap("Close")
    later.go("bx/travel/?terrain=mountains&road=true")  # a link means the same to everyone
    later.shows("miles_per_day", 36)
    later.tap("Use mine")
    later.shows("miles_per_day", 18)
    later.tap("Start over")
    later.is_at("bx/travel/?ruling.road=multiplies")
    later.go("li/reference/")
    later.control("ruling.li_metres").fill("0")
    later.says("Give a number from 1 to")
    later.control("ruling.li_metres").fill("576")
    later.says("A li is taken as 576 m.")


def test_ones_own_pack_is_never_a_guests(app):
    app.open("bx/pack/")
    write(app, NORTH)
    tab(app, "Travel")
    app.choose("terrain", "hills")
    app.shows("miles_per_day", 12)
    expect(app.page).to_have_url(re.compile("terrain=hills"))  # the answer may come first
    old = app.page.url
    tab(app, "House rules")
    write(app, NORTH.replace("1/2", "1/4", 1))
    app.page.go_back()
    app.shows("miles_per_day", 6)
    expect(app.button("Use my rules")).to_have_count(0)
    app.go(old.removeprefix(app.root))  # the same address as a link keeps its answer
    app.shows("miles_per_day", 12)
    app.says("your rules as they were")
    tab(app, "House rules")
    write(app, NORTH.replace("1/2", "1/3", 1))
    tab(app, "Travel")
    under(app, "Cold <i>north</i>")
    app.shows("miles_per_day", 8)
    app.go("saved/")
    expect(app.page.locator(".saves strong")).to_have_count(1)


def test_a_change_typed_while_the_editor_first_checks_the_pack_is_in_force_on_the_next_page(app):
    app.open("bx/pack/")
    write(app, NORTH)
    tab(app, "Travel")
    app.choose("terrain", "hills")
    app.shows("miles_per_day", 12)
    app.page.evaluate(  # Python's next answer is held back, and the pause after typing is a long one
        """() => {
            const [post, later] = [Worker.prototype.postMessage, setTimeout];
            Worker.prototype.postMessage = function (message) {
                Worker.prototype.postMessage = post;
                self.release = () => post.call(this, message);
            };
            self.setTimeout = (then, ms) => later(then, ms === 300 ? 2000 : ms);
        }"""
    )
    tab(app, "House rules")
    app.page.wait_for_function("() => self.release")
    app.control("pack").fill(NORTH.replace("1/2", "1/3", 1))
    app.page.evaluate("() => self.release()")
    tab(app, "Travel")
    app.shows("miles_per_day", 8)


def test_back_on_a_slow_connection_leaves_each_address_its_own_inputs(app):
    app.open("hunters/fall/?height=7")
    app.go("hunters/speed/?base=9")
    held = []
    app.page.route("**/fall/page.json", held.append)
    app.page.go_back()
    app.wait_for_python()  # its answer to the page that was left comes now
    app.is_at("hunters/fall/?height=7")
    held[0].continue_()
    expect(app.control("height")).to_have_value("7")
    app.page.go_forward()
    app.shows("speed", 9)


@pytest.mark.browser_context_args(locale="fi-FI")
def test_a_link_follows_its_reader_and_an_embed_keeps_its_authors_language(app):
    app.open("li/travel/?lang=fi").tap("Jaa")
    expect(app.page.get_by_role("textbox", name="Linkki")).to_have_value(
        re.compile(r"travel/\?new=1&_said=[^&]+$")
    )
    app.page.get_by_role("dialog").get_by_role("radio").nth(3).check()
    expect(app.page.get_by_role("dialog").locator("textarea").nth(3)).to_have_value(re.compile(r"\?lang=fi&"))


def test_an_option_is_only_tried_until_it_is_kept(app):
    app.open("hunters/journey/").tap("Remove: Leg 2")
    app.shows("travel_days", "7/3")
    app.unfold("What else the party could do")
    app.button("Skilled rider").dblclick(delay=60)
    app.shows("travel_days", "7/6")
    app.is_accessible("trying an option")
    app.page.reload()
    app.shows("travel_days", "7/6")
    other = next_visit(app, "saved/")
    other.page.get_by_role("link", name="Plan").click()
    other.shows("travel_days", "7/3")
    app.tap("Undo")
    app.shows("travel_days", "7/3")
    app.unfold("What else the party could do")
    app.tap("Horse", "Keep")
    other.shows("travel_days", "14/9")


def test_a_saved_map_opens_with_its_start_goal_and_party(app):
    app.open("bx/route/").says("The example map")
    app.bring("Strip.txt", b"0101 grass\n0102 grass\n0103 grass")
    expect(app.page).to_have_url(re.compile("id="))
    for name, value in {"from": "0101", "to": "0103", "base_rate": "60"}.items():
        app.control(name).fill(value)
    app.shows("travel_days", 1)
    expect(app.page.locator(".save-status")).to_contain_text("Saved")
    app.page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
    app.open("saved/").page.get_by_role("link", name="Strip").click()
    app.shows("travel_days", 1)


def test_two_tabs_that_paint_one_map_at_once_lose_no_stroke(app):
    app.open("bx/route/").says("The example map")
    app.bring("Strip.txt", b"0101 grass\n0102 grass\n0103 grass")
    expect(app.page).to_have_url(re.compile("id="))
    other = next_visit(app, app.page.url.removeprefix(app.root))
    for one in (app, other):
        expect(one.page.locator("[data-state=current]")).to_have_count(1)
        one.choose("tap", "paint")
        one.page.get_by_role("radio", name="Mountains").check()
    app.page.evaluate(  # Python is slow in this tab
        """() => {
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message) {
                Worker.prototype.postMessage = post;
                self.release = () => post.call(this, message);
            };
        }"""
    )
    app.touch(1, 1)
    app.page.wait_for_function("() => self.release")
    other.touch(1, 3)
    other.page.get_by_label("Name of this save").fill("Theirs")
    expect(other.button("Undo")).to_be_enabled()
    expect(app.page.get_by_label("Name of this save")).to_have_value("Theirs")
    app.page.evaluate("() => self.release()")
    app.says("yours goes on as a copy")
    for one, painted in ((app, ["0101"]), (other, ["0103"])):
        one.tap("Export")
        assert re.findall(r"(?m)^(\d+) .*mountains", one.downloaded("As Text Mapper text")) == painted


def test_a_map_too_large_for_a_link_is_not_offered_as_an_embed(app):
    hexes = (f'{x:02}{y:02} grass "{"é" * 190}"' for x in range(1, 61) for y in range(1, 51))
    app.open("bx/route/").says("The example map")
    app.bring("Wide.txt", "\n".join(hexes).encode())
    expect(app.page).to_have_url(re.compile("id="))
    expect(app.page.locator("[data-state=current]")).to_have_count(1)
    app.tap("Share")
    app.page.get_by_role("radio", name="Embed").check()
    app.says("too large for a link or an embed")
    app.open(f"bx/route/?embed=1&from=0308#z={packed({'map': 'x' * 1_000_001})}").says("cut off or damaged")
    expect(app.page.locator("[data-value], .map-view:visible")).to_have_count(0)


def test_a_packed_value_of_the_wrong_shape_gets_a_message(app):
    wrong = [{"toString": 1}, [{"toString": 1}], [[{"toString": 1}]], [{"terrain": {"toString": 1}}]]
    names = {
        "bx/journey/": [
            "legs",
            "flying",
            "base_rate",
            "forced",
            "ruling.road",
            "dice.lost",
            "seed",
            "pack",
            "x",
        ],
        "bx/route/": ["map", "terrain_words", "from", "via"],
    }
    app.open("about/")
    for route, name, value in ((r, n, v) for r in names for n in names[r] for v in wrong):
        app.go("about/")
        app.go(f"{route}#z={packed({name: value})}")
        expect(app.page.locator(".notice[role=alert], .problem").first, (name, value)).to_be_visible()


# By tab: the calculator, and its typed inputs with their defaults.
FORMS = {
    "Move": ("move", {"dx": "3", "mv": "3"}),
    "Crossing": ("cross", {"dx": "3", "mv": "3", "width": "6"}),
    "Landing": ("landing", {"dx": "3"}),
    "Shipwreck": ("wreck", {"co": "3", "st": "3"}),
    "Fire": ("fire", {"co": "3"}),
}
ON_SCREEN = """() => ({
    path: location.pathname,
    state: document.querySelector("[data-state]").dataset.state,
    form: Object.fromEntries(new FormData(document.querySelector("form"))),
    values: Object.fromEntries(
        [...document.querySelectorAll("[data-value]")].map(({ dataset }) => [dataset.value, dataset.exact]),
    ),
})"""


class Wanderer:
    """Uses the app at random, and keeps its own account of what each step in the history should show."""

    def __init__(self, app, seed):
        self.app, self.random = app, random.Random(seed)
        self.kept = {}
        self.steps = [("Move", dict(FORMS["Move"][1]))]
        self.last_typed = None

    def type(self):
        title, values = self.steps[-1]
        name = self.random.choice(list(values))
        text = self.random.choice([one for one in "1245789x" if one != values[name]])
        self.app.control(name).fill(text)
        if name == self.last_typed:
            self.steps.pop()
        self.steps.append((title, values | {name: text}))
        self.kept[name], self.last_typed = text, name

    def navigate(self):
        self.kept |= self.steps[-1][1]
        title = self.random.choice([one for one in FORMS if one != self.steps[-1][0]])
        tab(self.app, title)
        self.steps.append(
            (title, {name: self.kept.get(name, start) for name, start in FORMS[title][1].items()})
        )
        self.last_typed = None

    def back(self):
        if len(self.steps) > 1:
            self.app.page.evaluate("() => history.back()")
            self.steps.pop()
            self.last_typed = None

    def reload(self):
        self.app.page.reload()
        self.last_typed = None

    def check(self, patiently):
        title, values = self.steps[-1]
        page, name = self.app.page, FORMS[title][0]
        expect(page.locator("nav [aria-current=page]")).to_have_text(title)
        for key, text in values.items():
            expect(self.app.control(key)).to_have_value(text)
        if patiently:
            expect(page.locator("[data-state=waiting]")).to_have_count(0)
        seen = page.evaluate(ON_SCREEN)
        assert seen["path"].endswith(f"/dozen/{name}/")
        try:
            right = calculate({"calculator": f"dozen.{name}", "inputs": seen["form"]})["display"]["values"]
        except InputError:
            right = []
        exact = {one["name"]: one["exact"] for one in right if "exact" in one}
        assert seen["values"] == ({} if seen["state"] == "waiting" else exact)


@pytest.mark.parametrize("seed", [1, 2])
def test_at_random_no_answer_differs_from_its_form_and_nothing_typed_is_lost(app, seed):
    user = Wanderer(app.open("dozen/move/"), seed)
    for turn in range(120):
        (act,) = user.random.choices([user.type, user.navigate, user.back, user.reload], [10, 5, 5, 1])
        act()
        user.check(patiently=turn % 20 == 19)
