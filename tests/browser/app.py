"""The app as a test sees it."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from farstride.engine.messages import ENGLISH
from farstride_site.pages import page_data

ROUTES = list(page_data(ENGLISH))


class App:
    def __init__(self, page, root):
        self.page, self.root = page, root

    def open(self, route=""):
        self.page.goto(self.root + route)
        return self

    def go(self, route):
        """Moves inside the app, as a tap on a link does."""
        self.call("js/router.js", "visit", self.root + route, "tap")

    def call(self, module, name, *args):
        return self.page.evaluate(
            """async ([root, module, name, args]) => {
                const app = root + JSON.parse(document.getElementById("site").textContent).app;
                const late = new Promise((_, reject) => setTimeout(reject, 40_000, new Error(`No reply from ${name}`)));
                return Promise.race([(await import(app + module))[name](...args), late]);
            }""",
            [self.root, module, name, args],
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

    def unfold(self, title):
        self.page.locator("summary", has_text=title).first.click()

    def says(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def is_at(self, route):
        expect(self.page).to_have_url(self.root + route)


def require(*programs):
    """Skips a test whose program or folder is not installed, except where nothing may be skipped."""
    if missing := [name for name in programs if not (shutil.which(name) or os.path.isdir(name))]:  # noqa: PTH112
        (pytest.fail if os.environ.get("FARSTRIDE_SKIP_NOTHING") else pytest.skip)(
            f"needs {', '.join(missing)}"
        )
