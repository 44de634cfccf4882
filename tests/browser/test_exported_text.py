"""Texts in CSV and Markdown, as a real spreadsheet and a CommonMark parser read them."""

import csv
import io
import subprocess
from html import escape

from markdown_it import MarkdownIt

from tests.browser.app import require
from tests.browser.wikis import AWKWARD

HEXES = ["1110", "0304", "-0102", "100.20", "0304 (Keep)"]
VALUES = [
    "1/2",
    "1e5",
    "50%",
    "$5",
    "(5)",
    "May 5",
    "5 Sept 2024",
    "5 pm",
    "2024-01-02T10:00:00",
    "TRUE",
    "#N/A",
]
FORMULAS = ["=1+1", " =1+1", "+A1", "-1+2", "@SUM(A1)", '=HYPERLINK("x")']
PLAIN = ["Forest", "24 miles through the hills", 'Two "lines"\n\nof a note']
TEXTS = HEXES + VALUES + FORMULAS + PLAIN


def table(app):
    return app.open("about/").call(
        "js/shared/csv.js", "csv", [["Text", "Day"], *([t, "7.5"] for t in TEXTS)], [1]
    )


def test_libreoffice_finds_text_where_text_is_meant(app, tmp_path):
    require("soffice")
    (tmp_path / "table.csv").write_text(table(app), "utf-8-sig", newline="")
    # Read with dates and special numbers detected, and written as shown, with quotes around just the texts.
    options = ["--infilter=CSV:44,34,76,1,,1033,false,true", "--convert-to"]
    options += ["csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,true", "--outdir", "shown", "table.csv"]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", *options], cwd=tmp_path, check=True)
    shown = io.StringIO((tmp_path / "shown/table.csv").read_text("utf-8"))
    _head, *rows = csv.reader(shown, quoting=csv.QUOTE_NONNUMERIC)
    assert [(text.strip(), day) for text, day in rows] == [
        (f"'{text}" if text in FORMULAS else text, 7.5) for text in TEXTS
    ]


def test_a_note_keeps_its_lines_and_paragraphs_and_stays_text(app):
    paragraphs = [["Title", "===", "---", "1) one", "> quoted", "a | b", "-|-", "end\\", "```"], AWKWARD]
    note = "\n \n\n    ".join("\n".join(lines) for lines in paragraphs)
    app.open("bx/expedition/").tap("Start with no plan", "Note")
    app.control("text").fill(note)
    app.control("secret").uncheck()  # or a mark would come before its first line
    app.tap("Save")
    on_page = app.page.locator(".journal li", has_text="quoted").inner_text()
    assert "\n".join(paragraphs[0]) + "\n\n" in on_page

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    html = parser.render(app.downloaded("Export the journal as Markdown")).replace("&quot;", '"')
    expected = ["<br />\n".join(escape(line, quote=False) for line in lines) for lines in paragraphs]
    assert html.endswith("".join(f"<p>{paragraph}</p>\n" for paragraph in expected))
    *_before, last = csv.reader(io.StringIO(app.downloaded("Export the journal as CSV")))
    assert last[1] == note
