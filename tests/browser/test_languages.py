import re

import pytest
from playwright.sync_api import expect

from farstride.engine.text.languages import catalog
from farstride.engine.text.texts import LANGUAGES, PLACEHOLDER
from tests.browser.app import ROUTES
from tests.browser.faces import CLOUDS, ON_COURSE, QUIET

CUT_OFF = """() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const boxes = [...document.querySelectorAll(".chip, .button, .tile, .headline, .games a, .questions a, dialog")];
    const spilling = boxes.filter((one) => one.checkVisibility() && one.scrollWidth > one.clientWidth + 2);
    const wide = document.documentElement.scrollWidth > 320 ? ["the page"] : [];
    return [...wide, ...spilling.map((one) => one.textContent)];
}"""
# A word may be split at a soft hyphen.
SPLIT_WORDS = """() => {
    const [texts, split] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (texts.nextNode()) {
        const [node, range] = [texts.currentNode, new Range()];
        if (!node.parentElement.closest(".chip, .button, .tile")?.checkVisibility()) continue;
        node.parentElement.style.hyphens = "manual"; // only some systems have the dictionaries
        for (const { 0: word, index } of node.data.matchAll(/(?<![\\p{L}\\xad])\\p{L}+/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (range.getClientRects().length > 1) split.push(word);
        }
    }
    return split;
}"""
WORDS = """() => [document.title, ...document.body.innerText.split(/[\\n\\t]/),
    ...[...document.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel)]"""
CREDIT = re.compile(r"SRD 5\.|mausritter\.com|Document v1\.0")
"""A licence's attribution stays in its English."""


def said(lang, english, context="page"):
    return catalog(lang).forms[f"{context}\x04{english}" if context else english][0]


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_no_page_shows_english_or_overflows_at_320_px(app, lang):
    forms = catalog(lang).forms
    theirs = {form for texts in forms.values() for form in texts}
    english = {key.rpartition("\x04")[2] for key in forms} - theirs

    found = []

    def look(where):
        expect(app.page.locator("[data-state=waiting], .map-card:empty")).to_have_count(0)
        found.extend(f"{where}: overflows: {text}" for text in app.page.evaluate(CUT_OFF))
        found.extend(f"{where}: is split: {word}" for word in app.page.evaluate(SPLIT_WORDS))
        lines = [line.strip() for line in app.page.evaluate(WORDS) if not CREDIT.search(line)]
        left = [line for line in lines if line in english or re.search(r" (the|and|with) ", line)]
        found.extend(f"{where}: {line}" for line in left + list(filter(PLACEHOLDER.search, lines)))

    app.page.set_viewport_size({"width": 320, "height": 640})
    app.open(f"?lang={lang}").wait_for_python()
    for route in (
        *ROUTES,
        "bx/day/?terain=x&base_rate=far",
        "hunters/fall/?cause=climb&surface=thorns&seed=1",
    ):
        app.go(route)
        look(route)
    app.tap(said(lang, "Share"))
    expect(app.page.get_by_role("dialog")).to_be_visible()
    look("Share")
    app.page.keyboard.press("Escape")
    app.go("bx/route/?from=1210&to=0605")
    app.choose("tap", "paint")
    look("painting")
    app.tap(said(lang, "Start the expedition", ""))
    look("what the players know")
    app.knowing(said(lang, "The whole map"))
    app.control("own_dice").check()
    app.tap(said(lang, "Forced march", ""), *CLOUDS, *ON_COURSE, *QUIET)
    app.shows("day", 1)
    for tool in reversed(app.control("tool").all()):
        tool.check()
        look("a campaign")
    app.page.locator("[data-focus=overrule]").click()
    app.control("lost").check()
    look("overruling")
    app.tap(said(lang, "Save"))
    expect(app.page.locator("[data-focus=found]")).to_be_visible()
    look("a lost party")
    app.go("dozen/table/?field=desert&pieces=rapids.B2,tent.A1")
    app.page.locator("[data-focus^=add]").first.click()
    expect(app.control("piece")).to_be_visible()
    look("a game")
    app.go("saved/")
    look("the saves")
    assert not found, "\n".join(found)


@pytest.mark.browser_context_args(locale="cs-CZ")
def test_the_browser_chooses_then_the_menu_and_the_address_wins(app, host):
    html = app.page.locator("html")
    app.open("bx/travel/?terrain=mountains&distance_miles=18").says("1,5")
    expect(html).to_have_attribute("lang", "cs")
    assert {found for path in host.log for found in re.findall(r"(?:locale|pages)/(\w\w)", path)} == {"cs"}
    app.page.get_by_label(said("cs", "Language")).select_option("fi")
    expect(html).to_have_attribute("lang", "fi")
    app.shows("days", "3/2")
    app.open("bx/travel/?terrain=Forêt").shows("miles_per_day", 16)
    expect(html).to_have_attribute("lang", "fi")
    app.open("bx/travel/?lang=en").says("How far do we get in a day?")
    frame = app.shared("Embed", "Address for an embed block")
    app.page.goto(frame)
    app.says("How far do we get in a day?")
    app.choose("terrain", "hills")
    app.page.get_by_label("Language").select_option("fr")
    expect(html).to_have_attribute("lang", "fr")
    app.shows("miles_per_day", 16)


def test_an_export_has_the_languages_numbers(app):
    app.open('li/journey/?lang=fi&legs=[{"distance_li":"2,5"}]').shows("arrival_day", 1)
    app.tap(said("fi", "Share"))
    app.page.get_by_role("radio", name=said("fi", "Export")).check()
    assert app.downloaded(said("fi", "Download as CSV")).splitlines()[1].endswith(";2,5;2,5")
