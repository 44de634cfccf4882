import io

import zxingcpp
from markdown_it import MarkdownIt
from PIL import Image
from playwright.sync_api import expect

from farstride_site.site import build_site
from tests.browser.app import App
from tests.browser.wikis import AWKWARD, awkward_document, texts_of

LI = "li/travel/?mode=horse&vegetation=dense&mountain=true"


def test_the_link_and_its_qr_code(app):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.open(LI + "&theme=dark&utm_source=x").tap("Share", "Copy: Link")
    app.says("Copied")
    link = f"{app.root}{LI}&_said=7.5+li+a+day%7CPace"
    assert app.page.evaluate("() => navigator.clipboard.readText()") == link
    picture = Image.open(io.BytesIO(app.page.get_by_role("img", name="QR code").screenshot()))
    assert zxingcpp.read_barcode(picture).text == link
    app.says("only on this computer")


def test_snippets_use_the_public_address(page, host):
    app = App(page, host.publish(build_site("https://example.org/tools/")))
    assert (
        app.open(LI)
        .shared("Embed", "Frame")
        .startswith('<iframe src="https://example.org/tools/li/travel/?mode=horse&amp;')
    )
    expect(page.get_by_text("only on this computer")).to_have_count(0)


def test_the_answer_as_text_for_a_chat(app):
    text = app.open("hunters/fall/?height=7,2&surface=rocks&dice.fall=4").shared("Chat", "Text for a chat")
    for part in (
        "Height: 7,2 m",
        "Lands on: Rocks or steps",
        "Fall (d6): 4",
        "Crippled twice: 50%",
        "Total: 13 to 18",
    ):
        assert part in text
    assert text.endswith("hunters/fall/?height=7,2&surface=rocks&dice.fall=4")


def test_without_a_clipboard_the_text_is_selected(app):
    app.page.add_init_script("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    app.open(LI).tap("Share", "Copy: Link")
    app.says("Now copy it")
    expect(app.page.get_by_role("textbox", name="Link")).to_be_focused()


def markdown(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)


def test_a_reference_table_as_markdown(app):
    app.open("bx/reference/").tap("Copy for a wiki: Terrain")
    html = markdown(app.page.get_by_role("textbox", name="Markdown").input_value())
    assert "<td>Desert</td>\n<td>× 2/3</td>\n<td>3</td>\n<td>2</td>" in html
    assert f'href="{app.root}bx/reference/#table-terrain"' in html


def test_markdown_keeps_text_as_text(app):
    assert texts_of(markdown(awkward_document(app, "MARKDOWN"))) == AWKWARD * 4
