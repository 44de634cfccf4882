"""What is exported imports again, in its order and with its dates."""

import json
import re

from playwright.sync_api import expect

from tests.browser.app import BUNDLES
from tests.browser.storage import in_storage, names, plan, save_file, with_plans

MOST_BYTES = 50 * 2**20
NEW_YEAR_2024 = 1_704_110_400_000


def pick(app, files):
    app.page.locator("input[type=file]").set_input_files(files)


def back_up_in_parts_and_lose_all(app):
    app.page.reload()
    app.tap("Back up everything")
    app.says("too much for one file")
    files = []
    for part in app.page.get_by_role("button", name=re.compile(r"\.json$")).all():
        app.says("No backup has been made")
        with app.page.expect_download() as waiting:
            part.press("Enter")
        files.append(waiting.value.path())
    app.says("Last backup:")
    in_storage(app, "documents.clear()")
    return files


def test_an_import_keeps_order_and_dates_and_adds_nothing_twice(app):
    dated = [plan("Old", updated=NEW_YEAR_2024), plan("As old", updated=NEW_YEAR_2024)]
    undated = [plan("A"), plan("Twin", updated="soon"), plan("Twin", updated=1e99), plan("B")]
    content = save_file(*undated, *dated)
    app.open("saved/").bring("saves.json", content)
    app.bring("saves.json", content)
    app.says("6 saves were here already.")
    expect(names(app)).to_have_text(["A", "Twin", "Twin", "B", "Old", "As old"])
    expect(app.page.get_by_role("link", name="As old")).to_contain_text("2024")

    listed = app.page.locator(".saves").text_content()
    backup = app.downloaded("Export all").encode()
    assert json.loads(backup)["documents"][4] == dated[0]
    in_storage(app, "documents.clear()")
    app.page.reload()
    app.bring("saves.json", backup)
    expect(app.page.locator(".saves")).to_have_text(listed)


def test_of_several_files_a_bad_one_is_named_and_the_rest_come_in(app):
    files = {"a.json": save_file(plan("A")), "b.json": b"[]", "a (1).json": save_file(plan("A"))}
    pick(app.open("saved/"), [{"name": n, "mimeType": "text/plain", "buffer": b} for n, b in files.items()])
    app.says("b.json: This is not a Farstride save.")
    expect(names(app)).to_have_text(["A"])


def test_more_saves_than_a_file_may_hold_come_back(app):
    with_plans(app, "0")
    record = json.dumps(plan("", version=1, revision=1))
    in_storage(
        app,
        f"""Array.from({{ length: 1000 }}, (_, n) =>
            documents.put({{ ...{record}, id: `${{n}}`, name: `${{n + 1}}`, updated: 5000 - n }}))""",
    )
    files = back_up_in_parts_and_lose_all(app)
    assert [len(json.loads(file.read_bytes())["documents"]) for file in files] == [1000, 1]
    pick(app, files[::-1])
    expect(app.page.get_by_text("Imported 1001 saves")).to_be_visible(timeout=90_000)
    expect(names(app).last).to_have_text("1000")
    assert names(app).all_text_contents() == [str(n) for n in range(1001)]


def test_more_bytes_than_a_file_may_hold_come_back_even_in_one_save(app):
    with_plans(app, "Small")
    # A euro sign is three bytes: two saves of 27 MB, and one of 54 MB.
    in_storage(
        app,
        """[9e6, 9e6, 18e6].map((length, n) => documents.put({ version: 1, revision: 1, id: `${n}`, updated: 9 - n,
            kind: "pack", game: "bx", name: `Large ${n}`, body: JSON.stringify({ text: "€".repeat(length) + n }) }))""",
    )
    files = back_up_in_parts_and_lose_all(app)
    assert [file.stat().st_size <= MOST_BYTES for file in files] == [True] * 4
    pick(app, files[-1:])
    app.says("Import them all together.")
    pick(app, files[::-1])
    expect(names(app)).to_have_text(["Small", "Large 0", "Large 1", "Large 2"], timeout=90_000)
    assert app.page.evaluate(
        """async ([root, module]) => {
            const app = root + JSON.parse(document.getElementById("site").textContent).app;
            const { records } = await (await import(app + module)).loadAll();
            return records.at(-1).body.text === "€".repeat(18e6) + 2;
        }""",
        [app.root, BUNDLES["js/saves/all.js"]],
    )


def double_tap(app, name):
    """The second tap lands on whatever the first has brought to that spot."""
    app.button(name).scroll_into_view_if_needed()
    box = app.button(name).bounding_box()
    screen = app.page.context.new_cdp_session(app.page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    now = app.page.evaluate("() => Date.now() / 1000")
    for stamp in (now, now + 0.2):
        for kind in ("mousePressed", "mouseReleased"):
            screen.send(
                "Input.dispatchMouseEvent", spot | {"type": kind, "clickCount": 1, "timestamp": stamp}
            )
        app.call("js/saves/all.js", "loadAll")


def test_a_double_tap_exports_deletes_and_erases_no_more_than_one_tap(app):
    downloads = []
    with_plans(app, "A", "B", "C").page.on("download", lambda download: downloads.append(download))
    double_tap(app, "Export: C")
    double_tap(app, "Delete: A")
    expect(names(app)).to_have_text(["B", "C"])
    app.page.reload()
    app.unfold("Deleted")
    double_tap(app, "Erase: A")
    assert (in_storage(app, "trash.count()"), len(downloads)) == (1, 1)
    app.button("Erase for good").press("Enter")
    expect(app.button("Restore: A")).to_have_count(0)
    assert in_storage(app, "trash.count()") == 0
