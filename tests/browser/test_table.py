import re

from playwright.sync_api import expect

from farstride.games import load_game
from tests.browser.app import App


def token(app, name):
    return app.page.locator(".token", has_text=name)


def add_figure(app, name, place, party="Party 1"):
    app.tap(f"Add a figure to {party}")
    expect(app.page.locator(".figure-card h2")).to_have_text(re.compile("^Figure"))
    app.tap("Edit")
    app.control("name").fill(name)
    app.tap("Save")
    expect(app.page.locator(".figure-card h2")).to_have_text(name)
    app.control("piece").select_option(label=place)
    expect(token(app, name)).to_contain_text(place)


def test_wading_with_ones_own_die_takes_two_taps(app):
    app.open("dozen/table/?field=mud").tap(*["Add a figure to Party 1", "Add a figure to Party 2"] * 4)
    expect(app.page.locator(".token")).to_have_count(8)
    app.open("dozen/table/")  # as in mid-game: the last game comes back by itself
    for target in (token(app, "Figure 3"), app.button("7")):
        expect(target).to_be_in_viewport(ratio=1)
        box = target.bounding_box()
        app.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(app.page.locator(".news")).to_have_text("Figure 3 rolls 7 for wading: it moves 2″.")
    app.says("6 or less: 3″, otherwise 2″")
    expect(app.value("move_orders")).to_be_in_viewport()


def test_a_game_with_a_drowning_a_figure_swept_away_and_a_burning_hedge(app):
    app.page.add_init_script(
        "navigator.wakeLock.request = async () => { self.awake = true; return { release() {} }; }"
    )
    app.open("dozen/table/").tap("Add a piece on B2", "Rapids", "Add a piece on A3", "Thorn bush")
    add_figure(app, "Scout", "Quicksand")
    app.tap("9", "12")
    expect(token(app, "Scout")).to_contain_text("2 of 3 failed")
    add_figure(app, "Porter", "Rapids (B2)", "Party 2")
    app.tap(*["Less: To the edge"] * 3, "Die drawn")
    app.says("Porter goes over the edge with 2 more dice.")
    app.control("piece").select_option(label="Level field")
    app.says("rapids.landing")
    app.tap("Cancel", "Land", "7", "Set alight: Thorn bush (A3)")
    add_figure(app, "Knight", "Thorn bush (A3)")
    app.says("6 or less: it is unhurt, otherwise it is burnt")
    app.tap("8")
    app.shows("hit_points", 2)
    app.is_accessible("a game")
    assert app.page.evaluate("() => self.awake")

    app.page.reload()
    token(app, "Scout").click()
    app.tap("4")
    expect(token(app, "Scout")).to_contain_text("Went down")
    app.tap("Die drawn", "Die drawn")
    expect(token(app, "Porter")).to_contain_text("Swept away")
    app.tap("New round")
    token(app, "Knight").click()
    app.shows("hit_points", 1)
    app.says("3 or less: the roll in inches, up to 3″, otherwise 1″")
    app.tap("Undo")
    app.shows("hit_points", 2)
    app.tap("Redo", "Put out: Thorn bush (A3)")
    app.choose("cause", "other")
    app.tap("Save", "Do it anyway", "New round")
    app.shows("round", 3)
    app.shows("hit_points", 1)
    app.tap("Ricochet")
    for face in ("3", "9"):
        app.page.get_by_role("dialog").get_by_role("button", name=face, exact=True).click()
    app.says("The caster may move the blast 3″.")
    app.tap("End the game")
    expect(app.page.locator(".owed li")).to_have_text(
        [re.compile(f"{name}.*6 or less") for name in ("Scout", "Porter")]
    )
    expect(app.page.locator(".owed")).to_be_in_viewport()
    app.tap("Porter", "6")
    expect(app.page.locator(".owed li").last).to_contain_text("Recovers.")


def test_a_party_is_saved_for_the_next_game(app):
    add_figure(app.open("dozen/table/"), "<b>Scout</b>", "Ruin")
    app.tap("Less: Hit points", "Party 1", "Save for the next game")
    app.says("Saved for the next game")
    app.tap("New game")
    expect(app.page.locator(".token")).to_have_count(0)
    app.tap("Party 2")
    app.page.get_by_role("dialog").get_by_role("button", name="Party 1").click()
    expect(token(app, "<b>Scout</b>")).to_contain_text("3 hit points")

    sheet = app.page.get_by_role("dialog")
    app.page.locator(".party-name").last.click()
    sheet.get_by_role("button", name="Party 1").click()
    app.tap("Add to this party")
    expect(app.page.locator(".party").last.locator(".token")).to_have_count(2)
    app.tap("Remove")
    app.page.locator(".party-name").last.click()
    app.tap("Save for the next game")
    app.says("1 removed figure is left out.")
    app.tap("Delete: <b>Scout</b>")
    expect(app.page.locator(".token")).to_have_count(1)
    app.tap("Undo")
    expect(app.page.locator(".token")).to_have_count(2)
    app.page.locator(".party-name").first.click()
    delete = sheet.get_by_role("button", name="Delete").last
    delete.click()
    sheet.get_by_role("button", name="Undo").click()
    expect(sheet.get_by_role("button", name="Party 1")).to_be_visible()
    delete.click()
    app.says("Deleted: Party 1")
    app.is_accessible("a party's sheet")
    app.tap("Close")
    app.page.locator(".party-name").first.click()
    expect(sheet.locator(".saved-party")).to_have_text(["Party 2"])


def test_the_layout_reaches_the_opponent(app, new_context):
    app.open("dozen/table/?light=dim").tap("Add a piece on C1", "Stone wall", "Share the layout")
    expect(app.page.get_by_role("img", name="QR code")).to_be_visible()
    link = app.page.get_by_role("textbox", name="Link").input_value()
    assert link == app.root + "dozen/table/?light=dim&pieces=stone_wall.C1"
    opponent = App(new_context().new_page(), link + "&fbclid=1").open()
    opponent.says("Stone wall (C1)")
    opponent.says("Ordinary · Dim")
    app.open("dozen/table/?pieces=rivr.B2").says("Did you mean “river”?")


def test_even_the_fullest_sheet_prints_on_one_page(app):
    kinds = list(load_game("dozen").book.piece)[1:]
    pieces = ",".join(f"{kind}.{'ABC'[at % 3]}{at // 7 + 1}" for at, kind in enumerate(kinds))
    pieces += ",stone_wall.A1.handholds"
    app.page.add_init_script("self.print = () => {}")
    app.open(f"dozen/table/?field=deep_water&light=dark&graveyard=true&indoors=true&pieces={pieces}").tap(
        "Print its rules"
    )
    expect(app.page.locator(".paper")).to_contain_text("Burning thorns")
    expect(app.page.locator(".paper")).to_contain_text("Leather")
    for paper in ("A4", "Letter"):
        pdf = app.page.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "10mm"))
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


def test_a_double_tap_does_not_spill_into_the_next_roll_and_the_chosen_test_stays(app):
    app.open("dozen/table/?pieces=thorn_bush,rapids").tap("Set alight: Thorn bush")
    add_figure(app, "Scout", "Thorn bush")
    app.page.clock.install()
    app.page.clock.pause_at(app.page.evaluate("() => Date.now() / 1000 + 1"))
    box = app.button("12").bounding_box()
    for _twice in range(2):
        app.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        app.shows("hit_points", 2)
    app.page.clock.resume()
    app.control("piece").select_option(label="Rapids")
    app.tap("Land", "Less: To the edge")
    expect(token(app, "Scout")).to_contain_text("5″")
    expect(app.button("Land")).to_have_attribute("aria-pressed", "true")
    expect(app.page.locator(".journal li", has_text="wading")).to_have_count(0)


UNCOVERED = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [2, height - 2].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + down)));
}"""


def test_the_edge_warning_and_the_next_die_are_in_view_with_eight_swimmers(app):
    app.open("dozen/table/?pieces=rapids")
    for number in range(1, 9):
        app.tap(f"Add a figure to Party {number % 2 + 1}")
        expect(app.page.locator(".figure-card h2")).to_have_text(f"Figure {number}")
        app.control("piece").select_option("1")
    app.tap(*["Die drawn"] * 4)
    warning = app.page.get_by_text("goes over the edge with 2 more dice")
    expect(warning).to_contain_text("Figure 8")
    for top in (9999, 300, 0):
        app.page.evaluate("(top) => scrollTo(0, top)", top)
        assert warning.evaluate(UNCOVERED), top
    expect(app.page.locator(".tap-shield")).to_have_count(0)
    assert app.button("Die drawn").evaluate(UNCOVERED)


def test_play_says_when_its_house_rules_are_not_the_users_and_a_game_can_go_over(app):
    def write(game, changes):
        app.go(f"{game}/pack/")
        app.choose("side", "text")
        app.control("pack").fill(f"name: Flood\nextends: {game}\n{changes}")
        expect(app.page.locator("[data-pack]")).to_have_attribute("data-pack", "Flood")

    bar = app.page.locator(".house-bar")
    app.open("dozen/table/?field=mud").tap("Add a figure to Party 1")
    app.says("6 or less")
    expect(bar).to_have_count(0)
    write("dozen", "difficulty: {normal: {modifier: 4}}")
    app.go("dozen/table/")
    token(app, "Figure 1").click()
    app.says("Your current house rules don't apply here")
    app.is_accessible("other house rules")
    app.tap("Use my rules")
    app.says("7 or less")
    expect(bar).to_have_text("House rules: Flood")
    app.tap("Undo")
    expect(bar).to_contain_text("By the book")
    app.tap("Redo")
    app.says("7 or less")

    app.page.reload()
    token(app, "Figure 1").click()
    other = App(app.page.context.new_page(), app.root)
    other.open("dozen/pack/").tap("Switch off")
    app.says("they still apply here")
    app.tap("Play by the book")
    app.says("6 or less")
    expect(bar).to_have_count(0)

    app.go("bx/expedition/")
    app.tap("Start with no plan", "Rest")
    app.shows("day", 1)
    expedition = app.page.url.removeprefix(app.root)
    write("bx", "terrain: {hills: {speed: 1/2}}")
    app.go(expedition)
    app.says("Your current house rules don't apply here")
    bar.get_by_role("link", name="New expedition").click()
    app.tap("Start with no plan")
    expect(bar).to_have_text("House rules: Flood")
