"""Tracing a picture into a map, and what becomes of the picture afterwards."""

import base64
import io
import json
import math
import re
import struct

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.storage import names
from tests.pictures import Scan

WORDS = {
    "Grassland": "grass",
    "Forest": "forest",
    "Hills": "hill",
    "Mountains": "mountains",
    "Swamp": "swamp",
    "Desert": "desert",
    "Open water": "water",
}
PINK = (250, 20, 200)
STORED = """async () => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith(" pictures"));
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    const count = await result(database.transaction("pictures").objectStore("pictures").count());
    database.close();
    return count;
}"""
NO_ROOM_FOR_PICTURES = """{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
        if (this.name === "pictures" && !self.hasRoom) throw new DOMException("Full", "QuotaExceededError");
        return put.call(this, value);
    };
}"""


def tap_pixel(app, pixel):
    """Taps a pixel of the picture that is being traced, wherever the canvas says that it is drawing the picture."""
    canvas = app.page.locator(".tracer canvas[data-view]")
    expect(app.page.locator(".tap-shield")).to_have_count(0)
    canvas.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    a, b, c, d, e, f = map(float, canvas.get_attribute("data-backdrop").split())
    box, (x, y, scale) = canvas.bounding_box(), map(float, canvas.get_attribute("data-view").split())
    app.page.touchscreen.tap(
        box["x"] + box["width"] / 2 + (a * pixel[0] + c * pixel[1] + e - x) * scale,
        box["y"] + box["height"] / 2 + (b * pixel[0] + d * pixel[1] + f - y) * scale,
    )


def give_example(app, terrain, pixel):
    app.page.get_by_role("dialog").get_by_role("radio", name=re.compile(f"^{terrain}")).check()
    tap_pixel(app, pixel)


def exported_hexes(app):
    app.tap("Export")
    text = app.downloaded("As Text Mapper text")
    app.tap("Close")
    hexes = re.findall(r"(?m)^(\d\d)(\d\d) (.*)", text)
    return text, {(int(x), int(y)): words.split() for x, y, words in hexes}


def two_colours(kind="PNG"):
    """600 × 400 pixels with no grid: pink in the west, and blue from 400 on."""
    image, content = Image.new("RGB", (600, 400), PINK), io.BytesIO()
    image.paste((40, 90, 200), (400, 0, 600, 400))
    image.save(content, kind)
    return content.getvalue()


def trace_by_scale(app):
    """400 pixels are 40 miles, and a hex is 5."""
    app.bring("Coast.png", two_colours())
    app.page.get_by_role("radio", name="It has no grid").check()
    tap_pixel(app, (100, 200))
    tap_pixel(app, (500, 200))
    app.control("between").fill("40")
    app.control("across").fill("5")
    app.tap("Next")
    give_example(app, "Grassland", (100, 100))
    give_example(app, "Open water", (530, 100))
    app.tap("Next", "Finish")
    expect(app.page.get_by_role("dialog")).to_have_count(0)


def shows_the_picture(app):
    app.page.locator("main .map-view").scroll_into_view_if_needed()
    app.page.wait_for_function(
        """(pink) => {
            const canvas = document.querySelector("main canvas[data-backdrop][data-view]");
            const { data } = canvas?.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1) ?? {};
            return data?.join().includes(pink.join());
        }""",
        arg=PINK,
    )


def share_of_pink_for_the_players(app):
    app.page.get_by_role("radio", name="Players", exact=True).check()
    app.tap("Give them a copy")
    with app.page.expect_download() as waiting:
        app.page.get_by_role("button", name="A picture").click()
    app.tap("Close")
    image = Image.open(waiting.value.path()).convert("RGB")
    counts = {colour: count for count, colour in image.getcolors(10**7)}
    return counts.get(PINK, 0) / (image.width * image.height)


@pytest.mark.parametrize("scan", [Scan(), Scan(pointy=True, degrees=-1, seed=2)], ids=["flat", "pointed"])
def test_one_example_of_each_terrain_gets_nine_hexes_in_ten_right(app, scan):
    app.open("bx/route/").says("The example map")
    app.bring("Hollin.jpg", scan.file())
    (x, y), (next_x, next_y) = scan.middle((7, 6)), scan.middle((8, 6))
    tap_pixel(app, (x + 7, y - 5))  # a finger is never in the very middle
    tap_pixel(app, (next_x - 4, next_y + 6))
    app.says("grid is found")
    app.tap("Next")
    for terrain, at in scan.examples().items():
        give_example(app, terrain, scan.middle(at))
    give_example(app, "Not the map", (1.4 * scan.side, scan.size[1] / 2))
    if not scan.pointy:
        app.is_accessible("tracing")
    app.tap("Next")
    app.control("number").fill("0706")
    app.tap("Finish")
    text, hexes = exported_hexes(app)
    assert ("option horizontal" in text, "swap-even-odd" in text) == (scan.pointy, False)
    right = [at for at, terrain in scan.terrain.items() if WORDS[terrain] in hexes.get(at, ())]
    assert len(right) >= 0.9 * len(scan.terrain.keys() | hexes.keys())


def test_a_picture_stays_with_its_map_its_expedition_and_their_file(app):
    app.open("bx/route/").says("The example map")
    trace_by_scale(app)
    expect(app.control("hex_size")).to_have_value("5")
    _text, hexes = exported_hexes(app)
    assert len(hexes) == pytest.approx(600 * 400 / (50**2 * math.sqrt(3) / 2), rel=0.12)
    assert ("grass" in hexes[2, 2], hexes[12, 2]) == (True, ["water"])
    app.choose("tap", "paint")
    app.page.get_by_role("radio", name="Ruin").check()
    app.page.get_by_role("application").press("Enter")
    app.tap("Undo")
    app.control("from").fill("0202")
    app.control("to").fill("0206")
    app.shows("travel_days", "5/6")  # 20 miles, at 24 a day
    app.page.reload()
    shows_the_picture(app)
    assert "backdrop" not in app.shared("Embed", "Address for an embed block")
    app.says("no room for the map's picture")
    app.tap("Close", "Start the expedition")
    app.knowing("The whole map")
    app.shows("hex", "0202")
    shows_the_picture(app)
    for setting, least, most in (("fog", 0, 0), ("pictured", 0.01, 0.4)):
        app.page.get_by_role("radio", name="Fog", exact=True).check()
        app.tap("Settings")
        app.control(setting).check()
        app.tap("Save")
        assert least <= share_of_pink_for_the_players(app) <= most

    app.go("saved/")
    file = app.downloaded("Export all")
    documents = json.loads(file)["documents"]
    assert [(one["kind"], one["version"]) for one in documents] == [
        ("hexcrawl", 2),
        ("map", 2),
        ("picture", 2),
    ]
    assert base64.b64decode(documents[2]["base64"]) == two_colours()
    for name, left in (("Coast", 1), (documents[0]["name"], 0)):
        app.tap(f"Delete: {name}")
        expect(names(app)).to_have_count(left)
        assert app.page.evaluate(STORED) == 1
        app.page.locator("details", has_text="Deleted").evaluate("(fold) => fold.open = true")
        app.tap(f"Erase: {name}", "Erase for good")
        expect(app.page.locator("details", has_text="Deleted")).to_have_count(0)
        assert app.page.evaluate(STORED) == left

    app.page.reload()
    cut = [*documents[:2], documents[2] | {"base64": documents[2]["base64"][:400]}]
    app.bring("cut.json", json.dumps(json.loads(file) | {"documents": cut}).encode())
    app.says("This picture is damaged")
    app.page.get_by_role("link", name="Coast").click()
    app.says("picture isn't on this device")
    app.go("saved/")
    app.bring("whole.json", file.encode())
    app.says("2 saves were here already")
    app.page.get_by_role("link", name="Coast").click()
    shows_the_picture(app)


def test_a_picture_that_storage_has_no_room_for_is_kept_in_the_tab(app):
    app.page.add_init_script(NO_ROOM_FOR_PICTURES)
    app.open("bx/route/").says("The example map")
    trace_by_scale(app)
    app.says("The picture is not saved")
    shows_the_picture(app)
    app.tap("Export")
    file = app.downloaded("As a Farstride save, with its matched words")
    app.tap("Close")
    app.page.evaluate("self.hasRoom = true")
    app.control("to").fill("0206")
    expect(app.page.get_by_text("The picture is not saved")).to_have_count(0)
    assert app.page.evaluate(STORED) == 1
    app.open("li/route/").says("The example map")
    app.bring("Coast.json", file.encode())
    shows_the_picture(app)


def test_bad_pictures_are_refused_and_a_tracing_outlasts_a_reload(app):
    app.open("bx/route/").says("The example map")
    png = two_colours()
    for content, fault in (
        (png[:16] + struct.pack(">II", 9000, 9000) + png[24:], "9000 × 9000 pixels"),
        (png[:60], "damaged or cut off"),
        (png + bytes(30_000_000), "limit of 30 MB"),
    ):
        app.bring("Bad.png", content)
        app.says(fault)
    app.bring("Coast.webp", two_colours("WEBP"))
    tap_pixel(app, (100, 100))
    tap_pixel(app, (100, 160))
    app.says("Where the red grid slips")
    app.is_accessible("fitting a grid")
    app.page.reload()
    app.says("The example map")
    app.bring("Coast.webp", two_colours("WEBP"))
    tap_pixel(app, (100, 350))  # four hexes down is at 340
    app.tap("Next")
    give_example(app, "Forest", (100, 100))
    app.says("unlike any example so far")
    app.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(app.button("Next")).to_be_disabled()
