"""A double tap counts once. The page's clock is stopped between the taps, so the machine's speed doesn't matter."""

from contextlib import contextmanager

from playwright.sync_api import expect

HOLD_PYTHON = """() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (message) { held.push(() => post.call(this, message)); };
    self.letGo = () => { Worker.prototype.postMessage = post; held.forEach((send) => send()); };
}"""


@contextmanager
def in_an_instant(app):
    expect(app.page.locator(".tap-shield, .tap-note")).to_have_count(0)
    app.page.clock.pause_at(app.page.evaluate("() => Date.now() / 1000 + 5"))
    yield
    app.page.clock.resume()


def middle(control):
    control.evaluate("(control) => control.scrollIntoView({ block: 'nearest' })")
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(app, spot, shown):
    """The second tap comes a little aside, once the first one's result is `shown`."""
    with in_an_instant(app):
        app.page.touchscreen.tap(*spot)
        expect(shown).to_be_visible()
        app.page.touchscreen.tap(spot[0] + 5, spot[1] - 5)
        app.says("Double tap counted once")


def test_at_the_table(app):
    page, sheet = app.page, app.page.get_by_role("dialog")
    page.clock.install()
    app.open("dozen/table/").tap("Add a figure to Party 1")
    app.control("piece").select_option(label="Quicksand")
    app.says("3 or less")
    double_tap(app, middle(app.button("12")), page.get_by_text("1 of 3 failed"))
    double_tap(app, middle(app.button("New round")), page.get_by_role("heading", name="Round 2"))
    double_tap(app, middle(app.button("Party 1")), sheet)  # onto the backdrop, which would close it
    double_tap(app, middle(app.button("Close")), page.locator("body:not(:has(dialog[open]))"))
    with in_an_instant(app):
        app.button("New round").dblclick()
        app.shows("round", 3)

    # An impatient second press, by any means, while Python is slow. Another control's tap waits its turn.
    page.evaluate(HOLD_PYTHON)
    with in_an_instant(app):
        spot = middle(app.button("New round"))
        page.touchscreen.tap(*spot)
        page.clock.run_for(2000)
        page.touchscreen.tap(*spot)
        app.button("New round").press("Enter")
        page.touchscreen.tap(*middle(app.button("11")))
    page.evaluate("() => letGo()")
    app.says("2 of 3 failed")
    app.shows("round", 4)

    for button, hit_points in (("More: Hit points", 7), ("Undo", 3)):
        with in_an_instant(app):
            spot = middle(app.button(button))
            for _run in range(4):
                page.touchscreen.tap(*spot)
            app.shows("hit_points", hit_points)

    # A redraw must not take a button from under a finger that is still down.
    page.evaluate(HOLD_PYTHON)
    with in_an_instant(app):
        page.touchscreen.tap(*middle(app.button("Die drawn")))
        page.mouse.move(*middle(app.button("New round")))
        page.mouse.down()
        page.evaluate("() => letGo()")
        app.call("js/python/client.js", "askPython", "heap", "dozen", None)
        app.call("js/saves/store.js", "load", "none")  # by now the die is drawn and saved
        page.mouse.up()
        app.shows("round", 5)


def test_from_the_start_of_an_expedition_to_its_map_and_dice(app):
    page, sheet = app.page, app.page.get_by_role("dialog")
    page.clock.install()
    app.open("bx/route/?from=0308&to=0403").shows("hexes", 5)
    double_tap(app, middle(app.button("Start the expedition")), sheet)
    double_tap(app, middle(sheet.get_by_role("button", name="The whole map")), app.value("day"))
    app.shows("day", 0)
    page.get_by_label("Roll real dice").check()
    double_tap(app, app.spot(3, 7), sheet)
    six = sheet.get_by_role("button", name="6", exact=True)
    app.tap("4", "4")  # the weather
    double_tap(app, middle(six), page.locator("[data-value=day][data-exact='1']"))  # onto what the sheet hid
    expect(sheet).to_have_count(0)
    app.tap("Hunt")
    double_tap(app, middle(six), page.locator("dialog button:enabled", has_text="Take back"))
    app.shows("day", 1)
    for _die in ("weather", "hunting", "encounter"):
        six.click()  # the same face again, and meant
    app.shows("day", 2)
    app.go("saved/")
    expect(page.locator(".saves strong")).to_have_count(1)
