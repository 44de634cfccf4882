import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.maps import wxx

VALLEY = "\r\n".join(
    f"{x:02}{y:02} {'Quag' if x == 1 else 'GRASS'}" for x in range(1, 6) for y in range(1, 11)
)


def draws(app, path):
    expect(app.page.locator(".map-view")).to_have_attribute("data-path", path)


def own_dice(app, *faces):
    for face in faces:
        app.page.get_by_role("dialog").get_by_role("button", name=str(face), exact=True).click()
    expect(app.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_whole_hexcrawl_offline(app, host):
    app.open("bx/travel/").says("Ready offline")
    host.stop()
    app.open("bx/route/").says("The example map")
    app.bring("Valley.txt", f"{VALLEY}\r\n0302 “<b>Keep</b>”".encode("utf-16"))
    app.says("1 word on the map needs a terrain")
    app.page.get_by_label("quag").select_option("swamp")
    app.says("Words that you have matched")
    app.touch(3, 9)
    app.touch(3, 2)
    draws(app, " ".join(f"03{row:02}" for row in range(9, 1, -1)))
    app.shows("travel_days", "7/4")

    app.tap("Start the expedition")
    app.knowing("The whole map")
    app.shows("hex", "0309")
    app.page.get_by_label("Roll real dice").check()
    app.touch(4, 8)  # off the route
    own_dice(app, 1, 6)  # lost, and no monsters
    app.shows("hex", "0408")
    app.shows("true_hex", "0309")
    app.tap("North-west")
    app.shows("true_hex", "0208")
    app.is_accessible("lost")

    app.tap("Players' view")
    app.shows("hex", "0408")
    assert "0208" not in app.page.locator("main").inner_text()
    app.tap("Referee's view", "No longer lost")
    app.shows("hex", "0208")
    app.page.reload()
    app.tap("Go further today")
    app.shows("day", 1)
    app.tap("Next day: Travel")
    own_dice(app, 6, 6)
    app.shows("hex", "0302")
    app.says("0302 (<b>Keep</b>)")

    app.open("bx/route/").says("The example map")
    app.bring("World.wxx", wxx([["Hills", "Mountains"]]))
    app.says("The first hex is 0101 here")
    app.control("from").fill("0101")
    app.control("to").fill("0102")
    app.shows("travel_days", "1/2")


def test_painting_undo_reload_and_export(app):
    app.open("li/route/").tap("New map")
    app.control("columns").fill("3")
    app.control("rows").fill("5")
    app.tap("Save")
    app.page.get_by_role("radio", name="Mountains").check()
    app.control("from").fill("0101")
    app.control("to").fill("0103")
    app.shows("travel_days", "8/9")
    app.drag((app.spot(1, 2), app.spot(1, 3)))
    app.shows("travel_days", "2")  # round by two open hexes, 8/9, and into the mountain, 10/9
    app.tap("Undo")
    app.shows("travel_days", "8/9")
    app.tap("Redo")
    app.shows("travel_days", "2")
    for name in ("Road", "Label"):
        box = app.page.get_by_role("radio", name=name, exact=True).bounding_box()
        assert 0 <= box["x"] <= 360 - box["width"]
    app.page.get_by_role("radio", name="Ruin").check()
    spot = app.spot(3, 5)
    app.page.touchscreen.tap(*spot)
    app.page.touchscreen.tap(*spot)  # a double tap counts once
    app.page.get_by_role("radio", name="Label").check()
    app.touch(1, 3)
    app.control("label").fill("Col du <Vent>")
    app.choose("place", "keep")
    app.tap("Save")
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    expect(app.page.locator(".save-status")).to_have_text("Saved")
    app.is_accessible("painting")

    app.page.reload()
    app.shows("travel_days", "2")
    app.tap("Export")
    text = app.downloaded("As Text Mapper text")
    assert '0103 grey mountains keep "Col du &lt;Vent&gt;"' in text
    assert "0305 light-soil plain ruin" in text
    with app.page.expect_download() as waiting:
        app.tap("As a picture")
    picture = Image.open(io.BytesIO(waiting.value.path().read_bytes())).convert("RGB")
    assert (0xA9, 0xA7, 0xB8) in {
        colour for _count, colour in picture.getcolors(10**6)
    }  # the mountains' grey


def test_waypoints_pan_pinch_and_keys(app):
    app.open("hunters/route/?from=0808&to=0808")
    app.choose("tap", "via")
    app.touch(8, 7)
    draws(app, "0808 0807 0808")
    app.touch(8, 7)
    draws(app, "0808")
    (x, y), beside = app.spot(8, 7), app.spot(9, 7)
    app.drag(((x - 20, y), (x - 40, y)), ((x + 20, y), (x + 40, y)))
    assert app.spot(9, 7)[0] - app.spot(8, 7)[0] == pytest.approx(2 * (beside[0] - x), rel=0.02)
    x, y = app.spot(8, 7)
    app.drag(((x, y), (x + 50, y - 30)))
    assert app.spot(8, 7) == pytest.approx((x + 50, y - 30), abs=1)
    app.choose("tap", "to")
    for key in ("ArrowDown", "Enter"):
        app.page.get_by_role("application").press(key)
    draws(app, "0808 0809")


def test_a_route_becomes_a_journey(app):
    app.open("bx/route/?from=0308&to=0403&base_rate=60&ruling.road=multiplies").shows("travel_days", "5/3")
    app.tap("Make it a journey")
    app.says("When do we get there?")
    app.shows("travel_days", "5/3")
    expect(app.control("legs.0.road")).to_be_checked()


def test_a_bad_file_leaves_the_map_and_a_link_waits_for_its_own(app):
    app.open("bx/route/?id=elsewhere&from=0301&to=0305").says("isn't on this device")
    expect(app.value("travel_days")).to_have_count(0)
    app.bring("Valley.txt", VALLEY.encode())
    app.shows("travel_days", 1)
    app.bring("Broken.txt", b"0101 hill\nhill 0102")
    app.says("Line 2")
    app.shows("travel_days", 1)
    app.page.goto(app.shared("Embed", "Address for an embed block"))
    draws(app, "0301 0302 0303 0304 0305")
