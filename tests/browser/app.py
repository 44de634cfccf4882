"""The app as a test sees it."""

import os
import re
import shutil
import tempfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from farstride.engine.resources import folder
from farstride.engine.text.texts import ENGLISH
from farstride_site.archives import read_folder
from farstride_site.bundles import bundle_names
from farstride_site.downloads import Pin, npm_files
from farstride_site.pages import page_data

AXE = Pin(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
SCRATCH = tempfile.TemporaryDirectory()
ROUTES = list(page_data(ENGLISH))
BUNDLES = bundle_names(read_folder(folder("web"), "*.js"))
HAS_SNAPSHOT = """() => Object.entries(localStorage).some(
    ([name, note]) => name.endsWith(":snapshot") && JSON.parse(note).status === "kept")"""


class App:
    def __init__(self, page, root):
        self.page, self.root = page, root

    def open(self, route=""):
        self.page.goto(self.root + route)
        return self

    def go(self, route):
        """Moves inside the app, as a tap on a link does."""
        self.call("js/app/router.js", "visit", self.root + route, "tap")

    def call(self, module, name, *args):
        return self.page.evaluate(
            """async ([root, module, name, args]) => {
                const app = root + JSON.parse(document.getElementById("site").textContent).app;
                const late = new Promise((_, reject) => setTimeout(reject, 120_000, new Error(`No reply: ${name}`)));
                return Promise.race([(await import(app + module))[name](...args), late]);
            }""",
            [self.root, BUNDLES[module], name, args],
        )

    def wait_for_python(self):
        expect(self.page.locator("html")).to_have_attribute("data-python", "ready")

    def value(self, name):
        return self.page.locator(f'[data-value="{name}"]')

    def shows(self, name, exact):
        expect(self.value(name)).to_have_attribute("data-exact", str(exact))

    def control(self, name):
        return self.page.locator(f'[name="{name}"]')

    def choose(self, name, key):
        self.page.locator(f'[name="{name}"][value="{key}"]').check()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    def tab(self, title):
        """Goes to another of the game's pages, through its group's menu if it has one."""
        link = self.page.locator(".tabs a").filter(has_text=re.compile(f"^{re.escape(title)}$"))
        link.wait_for(state="attached")
        if not link.is_visible() and link.locator("xpath=parent::*[@class='tab-menu']").count():
            link.locator("xpath=../../button").click()
        link.click()

    def knowing(self, answer):
        """Answers a new campaign's first question."""
        self.page.get_by_role("dialog").get_by_role("button", name=answer).click()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).first.click()

    def says(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def shared(self, tab, name):
        """The text of one box in the Share panel."""
        self.tap("Share")
        self.page.get_by_role("radio", name=tab).check()
        return self.page.get_by_role("textbox", name=name).input_value()

    def downloaded(self, name, within="body"):
        """The text of the file that a button gives."""
        with self.page.expect_download() as waiting:
            self.page.locator(within).get_by_role("button", name=name, exact=True).click()
        return waiting.value.path().read_text("utf-8-sig")

    def is_accessible(self, where, in_the_dark_too=False):
        """With every fold open: nothing for axe to report at WCAG 2.2 AA, and no sideways scroll."""
        expect(self.page.locator("[data-state=waiting]")).to_have_count(0)
        if not self.page.evaluate("() => 'axe' in self"):
            self.page.evaluate(npm_files(AXE, ["axe.min.js"])["axe.min.js"].decode())
        found = self.page.evaluate(
            """async (dark) => {
                for (const fold of document.querySelectorAll("details")) fold.open = true;
                scrollTo(0, 0);
                const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
                const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
                if (dark) {  // a theme changes only colours
                    const colours = { runOnly: ["color-contrast", "link-in-text-block"], preload: false };
                    document.documentElement.dataset.theme = "dark";
                    violations.push(...(await axe.run({ ...colours, resultTypes: ["violations"] })).violations);
                    document.documentElement.dataset.theme = "light";
                }
                return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
            }""",
            in_the_dark_too,
        )
        assert found == [], where
        assert (
            self.page.evaluate("() => document.documentElement.scrollWidth")
            <= self.page.viewport_size["width"]
        ), where

    def spot(self, x, y):
        """Where a hex of a flat-topped map is on the screen."""
        canvas = self.page.locator(".map-view canvas[data-view]")
        canvas.evaluate(
            """(canvas) => {
                canvas.scrollIntoView({ block: "center" });
                return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
            }"""
        )
        box, (left, top, scale) = canvas.bounding_box(), map(float, canvas.get_attribute("data-view").split())
        return (
            box["x"] + box["width"] / 2 + (1.5 * x - left) * scale,
            box["y"] + box["height"] / 2 + (3**0.5 * (y + (x % 2 == 0) / 2) - top) * scale,
        )

    def touch(self, x, y):
        expect(self.page.locator(".tap-shield")).to_have_count(0)  # or it might be half of a double tap
        self.page.touchscreen.tap(*self.spot(x, y))

    def drag(self, *fingers):
        """Each finger goes from one point on the screen to another."""
        screen = self.page.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [
                {"id": n, "x": a[0] + (b[0] - a[0]) * share, "y": a[1] + (b[1] - a[1]) * share}
                for n, (a, b) in enumerate(fingers)
            ]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def bring(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        if len(content) > 1e6:  # a buffer goes through the driver as text, at about a megabyte a second
            file = Path(tempfile.mkdtemp(dir=SCRATCH.name), name)
            file.write_bytes(content)
        self.page.locator("main input[type=file]").first.set_input_files(file)

    def is_at(self, route):
        expect(self.page).to_have_url(self.root + route)


def require(*programs):
    """Skips a test whose program or folder is not installed, except where nothing may be skipped."""
    if missing := [name for name in programs if not (shutil.which(name) or os.path.isdir(name))]:  # noqa: PTH112
        (pytest.fail if os.environ.get("FARSTRIDE_SKIP_NOTHING") else pytest.skip)(
            f"needs {', '.join(missing)}"
        )
