import pytest
from playwright.sync_api import expect

from tests.browser.app import ROUTES

STATES = [
    "hunters/fall/?cause=climb&height=20&surface=thorns&collision=leapt_on&dice.fall=3",
    "dozen/cross/?piece=thorn_bush&width=30",
    "li/travel/?marsh=true&mountain=true",
    "bx/day/?terain=x&base_rate=far&forage=perhaps",
    "bx/travel/?embed=1",
]


def test_every_page_passes_axe_in_both_themes_and_fits_320_px(app):
    app.page.set_viewport_size({"width": 320, "height": 640})
    app.open().wait_for_python()
    for route in ROUTES:
        app.go(route)
        expect(app.page.locator(".map-card:empty")).to_have_count(0)
        app.is_accessible(route, in_the_dark_too=True)
    for route in STATES:
        (app.open if "embed" in route else app.go)(route)
        app.is_accessible(route, in_the_dark_too=True)
    app.open("hunters/fall/").tap("I rolled", "Share")
    for tab in ("Link", "Chat", "Wiki", "Embed"):
        app.page.get_by_role("radio", name=tab).check()
        app.is_accessible(f"Share: {tab}", in_the_dark_too=True)


@pytest.mark.browser_context_args(viewport={"width": 1280, "height": 800}, is_mobile=False, has_touch=False)
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_wide_pages_pass_axe(app, theme):
    app.page.emulate_media(color_scheme=theme)
    app.open().wait_for_python()
    for route in ("", "dozen/reference/", "bx/party/", *STATES[:2]):
        app.go(route)
        app.is_accessible(route)


def test_controls_are_44_px_for_a_thumb(app):
    for route in ("hunters/fall/?dice.fall=1&surface=rocks", "bx/party/", "dozen/move/"):
        app.open(route).wait_for_python()
        small = app.page.locator("main :is(button, input, select, summary), nav a, header a").evaluate_all(
            """all => all.filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
                .map((one) => one.outerHTML)"""
        )
        assert small == []


def test_a_question_is_asked_and_rolled_by_keyboard_alone(app):
    keys = app.page.keyboard

    def tab_to(locator, key="Tab"):
        for _press in range(60):
            keys.press(key)
            if locator.evaluate("one => one === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {locator}")

    tab_to(app.open().page.get_by_role("link", name="Monster hunters"))
    keys.press("Enter")
    tab_to(app.page.get_by_role("link", name="How bad is the fall?"))
    keys.press("Enter")
    tab_to(app.control("height"))
    keys.press("ArrowUp")
    tab_to(app.page.locator("[name=surface]:checked"))
    keys.press("ArrowRight")
    tab_to(app.button("I rolled"), "Shift+Tab")
    keys.press("Enter")
    tab_to(app.button("2"))
    keys.press("Space")
    app.shows("total", 6 + 2 + 2)
    expect(app.page.locator(".dice :focus")).to_have_count(1)
    tab_to(app.button("Share"), "Shift+Tab")
    keys.press("Enter")
    expect(app.page.get_by_role("dialog")).to_be_visible()
    keys.press("Escape")
    expect(app.button("Share")).to_be_focused()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_play_passes_axe_and_fits_320_px(app, theme):
    app.page.set_viewport_size({"width": 320, "height": 640})
    app.page.emulate_media(color_scheme=theme)
    app.open("bx/journey/").tap("Start the expedition", "Forced march")
    app.shows("day", 1)
    app.is_accessible("an expedition")
    app.go("dozen/table/?field=desert&pieces=rapids.B2,tent.A1")
    app.tap("Set alight: Tent or stall (A1)", "Add a figure to Party 2")
    app.control("piece").select_option(label="Rapids (B2)")
    app.says("6″ to the edge")
    app.is_accessible("a game")
    app.go("saved/")
    app.is_accessible("the saves")
