"""While Python loads, and when it doesn't."""

import gzip
import json
import posixpath
import re
from itertools import product

import pytest
from playwright.sync_api import expect

from farstride.engine.text.texts import LANGUAGES
from farstride_site.texts import FIRST_VIEWS, first_modules
from tests.browser.app import ROUTES

pytestmark = pytest.mark.first_visit


def test_the_default_answer_and_the_form_need_no_python(app, host):
    host.faults["runtime/"] = "stall"
    app.open("bx/travel/").shows("miles_per_day", 24)
    expect(app.page.get_by_role("progressbar")).to_be_visible()
    app.choose("terrain", "swamp")
    app.is_at("bx/travel/?terrain=swamp")
    expect(app.page.locator("[data-value]")).to_have_count(0)
    app.choose("terrain", "clear")
    app.shows("miles_per_day", 24)


def test_a_link_never_shows_the_default_answer_as_its_own(app, host):
    host.faults["runtime/"] = "stall"
    app.open("bx/travel/?terrain=swamp").says("Working it out")
    expect(app.page.get_by_text("24")).to_have_count(0)


def test_progress_follows_the_download(app, host):
    host.faults["core.bin"] = "stall"
    app.open("bx/travel/")
    expect(app.page.get_by_role("progressbar")).to_have_js_property("value", 80)


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (".wasm", "error"),
        ("stdlib-", "drop"),
        ("pyodide.js", "error"),
        ("worker.js", "error"),
        ("bx.json", "error"),
    ],
)
def test_a_failed_load_is_said_plainly_and_a_retry_keeps_the_inputs(app, host, part, fault):
    host.faults[part] = fault
    app.open("bx/travel/?forced=true").choose("terrain", "swamp")
    app.says("What you entered is kept.")
    host.faults.clear()
    app.tap("Try again")
    app.shows("miles_per_day", 18)


def test_a_stalled_load_is_noticed(app, host):
    host.faults[".wasm"] = "stall"
    app.page.clock.install()
    app.open("bx/travel/?forced=true").says("Loading the rules")
    app.page.clock.run_for(31_000)
    app.says("The rules didn't load.")
    host.faults.clear()
    app.tap("Try again")
    app.shows("miles_per_day", 36)


def test_a_dead_worker_is_noticed(app):
    app.page.clock.install()
    app.open("bx/travel/").wait_for_python()
    app.page.workers[0].evaluate("() => { setTimeout(close); }")
    while app.page.workers:
        app.page.wait_for_timeout(20)
    app.choose("terrain", "swamp")
    app.page.clock.run_for(31_000)
    app.says("The rules stopped working.")
    app.tap("Try again")
    app.shows("miles_per_day", 12)


def test_a_host_with_the_wrong_type_for_wasm_still_works(app, host):
    host.headers[".wasm"] = {"Content-Type": "application/octet-stream"}
    app.open("bx/travel/?forced=true").shows("miles_per_day", 36)


def test_a_policy_against_wasm_gives_a_message_at_once(page, host, site):
    host.headers["worker.js"] = {"Content-Security-Policy": "script-src 'self'"}
    page.goto(host.publish(site) + "bx/travel/")
    expect(page.get_by_role("button", name="Try again")).to_be_visible(timeout=15_000)


def test_taps_made_while_python_loads_all_count(app, host):
    app.open("bx/encounter/").tap("I rolled", "1", "5", "3")
    app.shows("yards", 30)


def test_the_policy_stops_inline_scripts(page, host, site):
    page.goto(host.publish(site))
    ran = page.evaluate(
        """() => {
            document.head.append(Object.assign(document.createElement("script"), { textContent: "self.ran = true" }));
            return self.ran ?? false;
        }"""
    )
    assert ran is False


def test_no_page_needs_more_than_80_kb_to_be_drawn(site):
    for route, lang in product(ROUTES, LANGUAGES):
        page = site[f"{route}index.html"]
        first, *_ = named = re.findall(r'(?:src|href)="[./]*(app/[^"]+)"', page.decode())
        app, more = first.removesuffix("js/first.js"), ["fonts/latin.woff2"]
        texts = ["texts.json", f"{route}page.json"]
        if json.loads(site[f"{app}pages/en/{route}page.json"])["view"] not in FIRST_VIEWS:
            more.append("css/more.css")
            texts.append("more-texts.json")
        more += [f"pages/{lang}/{name}" for name in texts if lang != "en"]
        files = [page, *map(site.get, {*named, *(app + name for name in more)})]
        assert sum(len(gzip.compress(body)) for body in files) <= 80_000, (route, lang)


def test_a_script_that_is_loaded_later_waits_for_its_texts_and_styles():
    first = first_modules()
    for name, source in first.items():
        code = re.sub(r"(?s)/\*\*.*?\*/", "", source.decode())
        for path in re.findall(r'(?<!lazily\()(?<!withRest\()import\("([^"]+)"\)', code):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            assert target in first or target.startswith("js/python/"), (name, path)


def test_try_again_sends_the_corrected_question_and_not_the_one_that_stalled(app):
    app.page.add_init_script(  # a stand-in for a request that Python never gets through
        """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            this.stuck ||= message.payload?.includes("777");
            if (!this.stuck) post.call(this, message);
        };"""
    )
    app.page.clock.install()
    app.open("bx/travel/").wait_for_python()
    app.control("distance_miles").fill("777")
    app.control("distance_miles").fill("72")
    app.page.clock.run_for(31_000)
    app.tap("Try again")
    app.shows("days", 3)
