"""The gadget, the template and the pasted text, in the wikis themselves."""

import re

import pytest
from playwright.sync_api import expect

from farstride_site.site import build_site
from tests.browser.app import App, require
from tests.browser.host import PREFIX
from tests.browser.wikis import (
    AWKWARD,
    DOKUWIKI,
    MEDIAWIKI,
    MediaWiki,
    awkward_document,
    dokuwiki_html,
    texts_of,
)
from tests.worked import ROOT


@pytest.fixture
def mediawiki(tmp_path):
    require("php", MEDIAWIKI)
    return MediaWiki(tmp_path)


def test_mediawiki_keeps_text_as_text(app, mediawiki):
    assert texts_of(mediawiki.html(awkward_document(app, "MEDIAWIKI"))) == AWKWARD * 4


def test_dokuwiki_keeps_text_as_text(app):
    require("php", DOKUWIKI)
    assert texts_of(dokuwiki_html(awkward_document(app, "DOKUWIKI"))) == AWKWARD * 4
    text = app.open("hunters/fall/?height=9&surface=mud").shared("Wiki", "DokuWiki")
    assert f'href="{app.root}hunters/fall/?height=9&amp;surface=mud"' in dokuwiki_html(text)


def test_the_gadget_and_template_installed_as_the_docs_say(page, host, mediawiki):
    site = build_site(host.url + PREFIX)
    app = App(page, host.publish(site))
    snippet = app.open("li/travel/?mode=horse&mountain=true").shared("Embed", "MediaWiki template")
    mediawiki.save("Template:Farstride", site["mediawiki/template.txt"].decode())
    assert f'href="{app.root}li/travel/?mode=horse&amp;mountain=true&amp;lang=en#z=' in mediawiki.html(
        snippet
    )

    definition = re.search(r"\* Farstride\[.*\.js", (ROOT / "docs/embedding.md").read_text("utf-8"))[0]
    mediawiki.save("MediaWiki:Gadget-Farstride.js", site["mediawiki/gadget.js"].decode())
    mediawiki.save("MediaWiki:Gadgets-definition", definition)
    mediawiki.save("Passes", f"Over the pass:\n\n{snippet}")
    pack = "extends: bx\nterrain:\n  hills: {speed: 1/4}"
    mediawiki.save("Template:Rules", f'<pre id="rules" style="display:none">{pack}</pre>')
    mediawiki.save("Hills", "{{Rules}}\n{{Farstride|calculator=bx/travel|inputs=terrain=hills|pack=rules}}")
    with mediawiki.serving():
        page.goto(f"{mediawiki.url}/index.php?title=Passes")
        frame = page.frame_locator("farstride-calculator iframe")
        expect(frame.locator("[data-value=li_per_day]")).to_have_attribute("data-exact", "30")
        frame.locator("[name=vegetation][value=dense]").check()
        expect(frame.locator("[data-value=li_per_day]")).to_have_attribute("data-exact", "15/2")
        page.goto(f"{mediawiki.url}/index.php?title=Hills")
        expect(frame.locator("[data-value=miles_per_day]")).to_have_attribute("data-exact", "6")
