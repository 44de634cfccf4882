"""Catalogs as translators leave them. Babel says what a good one holds."""

import io
import shutil
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po as babel_read_po

from farstride import InputError
from farstride.engine.text.po import read_po
from farstride_site import texts
from tests.worked import ROOT

GOOD = r"""msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"Content-Type: text/plain; charset=utf-8\n"

# also: metsikkö, korpi
#: data/bx
msgctxt "bx.terrain"
msgid "Forest"
msgstr "Metsä"

#, fuzzy
#| msgid "Hill"
msgid "Hills"
msgstr "Mäki"

msgid "Forest"
msgstr "\"Metsä\"\t\\n # ei kommentti\n"

msgid "Untranslated"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Poissa"

msgid ""
"{n} "
"day"
msgid_plural "{n} days"
msgstr[0] "{n} päivä"
msgstr[1] ""
"{n} "
"päivää"
"""
LAYOUTS = {
    "as written": GOOD,
    "no blank lines": GOOD.replace("\n\n", "\n"),
    "blank lines everywhere": GOOD.replace("\n", "\n\n"),
    "indented, with spaces after": GOOD.replace("\n", " \n\t"),
    "from Notepad": "\ufeff" + GOOD.replace("\n", "\r\n").rstrip(),
}


def read(content, folder):
    (folder / "fi.po").write_bytes(content)
    return read_po(folder / "fi.po", 2)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_gives_what_babel_reads(layout, tmp_path):
    theirs = {}
    for entry in babel_read_po(io.StringIO(GOOD), abort_invalid=True):
        if entry.id and entry.string and not entry.fuzzy:
            key, forms = (entry.id[0], entry.string) if entry.pluralizable else (entry.id, [entry.string])
            theirs["\x04".join(filter(None, [entry.context, key]))] = list(forms)
    assert len(theirs) == 3
    assert read(LAYOUTS[layout].encode(), tmp_path) == (
        theirs,
        {"bx.terrain\x04Forest": ["metsikkö", "korpi"]},
    )


@pytest.mark.parametrize(
    ("good", "bad", "line", "cause"),
    [
        ('msgstr "Metsä"', 'msgstr "Metsä', 10, 'starts and ends with "'),
        ('msgstr "Metsä"', 'msgstr "Se "Metsä""', 10, 'is written \\"'),
        ('msgstr "Metsä"', "msgstr “Metsä”", 10, 'starts and ends with "'),
        ('msgstr "Metsä"', 'msgstr "Met\\sä"', 10, "\\s is not known"),
        ('msgstr "Metsä"', 'msgtsr "Metsä"', 10, "starts with msgctxt, msgid, msgstr"),
        ('msgstr "Metsä"', 'msgstr "Metsä"\nmsgstr "Korpi"', 11, "should start with msgctxt or msgid"),
        ('msgstr "Metsä"', '<<<<<<< HEAD\nmsgstr "Metsä"', 10, "starts with msgctxt, msgid, msgstr"),
        ('msgstr "Metsä"', "", 14, "should start with msgstr"),
        ('msgid ""\n"{n} "', '#msgid ""\n"{n} "', 28, "should start with msgctxt or msgid"),
        ('"Untranslated"', '"Forest"', 20, "also at line 17"),
        ("msgstr[1]", "msgstr[2]", 32, "should start with msgstr[1]"),
        ('"päivää"', '"päivää"\nmsgstr[2] "x"', 27, "2 plural forms, not 3"),
        ('"päivää"', '"päivää"\nmsgid "Last"', 35, "no msgstr"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(good, bad, line, cause, tmp_path):
    with pytest.raises(InputError) as caught:
        read(GOOD.replace(good, bad).encode(), tmp_path)
    assert caught.value.message.startswith(f"{tmp_path / 'fi.po'}, line {line}: ")
    assert cause in caught.value.message


def test_a_code_page_is_refused(tmp_path):
    with pytest.raises(InputError, match="line 6: This is not text in UTF-8"):
        read(GOOD.encode("cp1252"), tmp_path)


def test_a_file_in_utf_16_is_read_and_keeps_its_translations_when_it_is_updated(tmp_path, monkeypatch):
    assert read(GOOD.encode("utf-16"), tmp_path).forms["bx.terrain\x04Forest"] == ["Metsä"]
    monkeypatch.setattr(texts, "po_file", lambda code: tmp_path / "fi.po")
    monkeypatch.setattr(texts, "LANGUAGES", ("en", "fi"))
    texts.update()
    assert 'msgid "Forest"\nmsgstr "Metsä"' in (tmp_path / "fi.po").read_text("utf-8")


CALCULATE = """import farstride, sys
try:
    farstride.calculate({"calculator": "bx.travel", "lang": "hu"})
except farstride.InputError as error:
    sys.exit(error.message)"""


@pytest.mark.parametrize(
    "command",
    [
        ["-c", CALCULATE],
        ["-m", "farstride", "calc", "bx.travel", "--lang", "hu"],
        ["-m", "farstride", "calc", "bx.travel", "terrain=hory"],  # looked for in every language
        pytest.param(["-m", "farstride", "site", "dist"], marks=pytest.mark.slow),
        ["-m", "farstride_site.texts"],
    ],
    ids=["calculate", "calc", "a translated choice", "site", "texts"],
)
def test_every_way_in_names_the_line_and_leaves_the_file(command, tmp_path, monkeypatch):
    for name in ("py", "data", "web"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "LICENSE", tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "py"))
    file, broken = tmp_path / "data/locale/hu.po", b'msgid "Day"\nmsgstr "Nap"\n\nmsgid "Night"\nmsgstr "Ej\n'
    file.write_bytes(broken)
    done = subprocess.run(
        [sys.executable, *command], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode != 0
    assert "hu.po, line 5: A text starts and ends" in done.stderr
    assert "Traceback" not in done.stderr
    assert file.read_bytes() == broken
