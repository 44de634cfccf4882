"""Keys as referees write them, and as Farstride hands them out."""

import base64
import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride.cli.commands import main
from farstride.engine.answers.requests import read_language
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import ENGLISH, LANGUAGES
from farstride.maps.formats.files import map_in
from farstride.maps.formats.textmapper import write_text
from farstride.maps.keys import writing
from farstride.maps.keys.entries import LONGEST_PART, HexKey, KeyEntry, entry_of
from farstride.maps.keys.in_maps import key_in, keyed
from farstride.maps.keys.reading import KeyFile, files_in, read_key
from tests.campaigns import Referee, country

TEXT = country(more='0909 grass town "Ash"')
MAP = map_in(TEXT, {})
MILL = KeyEntry("Old Mill", "A broken wheel.", "A purse.", "The miller lives.", "Fens")
WANTED = {(3, 4): MILL, (5, 12): KeyEntry(landmark="A cairn.")}
ROWS = [
    ["Hex", "Name", "Landmark", "Hidden", "Secret", "Region"],
    ["0304", *MILL],
    ["0512", "", "A cairn.", "", "", ""],
]


def read(text, name="", **more):
    return read_key([KeyFile(name, text)], MAP, **more)


def joined(separator, rows=ROWS):
    return "\n".join(map(separator.join, rows))


@pytest.mark.parametrize(
    "text",
    [
        joined(","),
        joined(";").replace("\n", "\r\n"),
        joined("\t"),
        "\ufeffMy key,,,,,\n,,,,,\n" + joined(",").replace("\n", "\n,,,,,\n"),
        joined(",", [[cell.upper() for cell in ROWS[0]], *ROWS[1:]]),
        joined(",", [row[::-1] for row in ROWS]),
        joined(",").replace("0304", "304").replace("0512", "512"),
        joined(",").replace("0304", "03.04").replace("0512", "05.12"),
        "# Key\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 6, *ROWS[1:]]),
        "## 0304 Old Mill\nRegion: Fens\n\nA broken\nwheel.\n\n**Hidden:** A purse.\n\n"
        "**Secret:** The miller lives.\n## 0512\nA cairn.",
        "# Hex 0304: Old Mill\n### Landmark\nA broken wheel.\n### Hidden\n- A purse.\n"
        "### Secrets\n1. The miller lives.\n### Region\nFens\n# Hex 0512\n### Landmark\nA cairn.",
        "## 0304 Old Mill\nRegion: Fens\nA broken wheel.\n🔍 **Hidden:**\xa0A purse.\n⚠️ Secret\xa0: The miller lives.\n"
        "## 0512\nA cairn.",
        "**0304 Old Mill.** A broken wheel. Hidden: A purse. Secret: The miller lives. Region: Fens\n\n0512 - A cairn.",
        "## Old Mill (0304)\nRegion: Fens\nA broken wheel.\n\n"
        "Hidden: A purse.\n%%The miller lives.%%\n## 0512\nA cairn.",
    ],
)
def test_every_way_of_writing_a_key_gives_the_same(text):
    reading = read(text)
    assert (reading.key.entries, reading.unplaced) == (WANTED, [])


NOTES = {
    "key/0304 Old Mill.md": "---\nregion: Fens\n---\nA broken wheel.\n\n"
    "Hidden: A purse.\n\n> [!secret]\n> The miller lives.",
    "key/hex-0512.md": "Landmark: A cairn.",
}


def test_a_note_for_each_hex_as_files_or_in_a_zip():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in (NOTES | {"key/.obsidian/0101.md": "no note"}).items():
            archive.writestr(name, text)
    for files in ([KeyFile(*note) for note in NOTES.items()], files_in("key.zip", file.getvalue())):
        assert read_key(files, MAP, "landmark").key.entries == WANTED


def test_any_column_but_the_first_may_be_missing_and_a_place_may_go_by_its_name():
    assert read("Hex,Secret\nAsh,A cult").key.entries == {(9, 9): KeyEntry(secret="A cult")}


def test_text_that_says_nothing_of_its_layer_is_kept_from_the_players():
    reading = read("## 0304 Old Mill\nThe miller is a spy.")
    assert (reading.key.entries[3, 4].secret, reading.unlabelled) == ("The miller is a spy.", "secret")
    assert read("Hex,Notes\n0304,A spy").key.entries[3, 4] == KeyEntry(secret="Notes: A spy")


def test_what_cannot_be_placed_is_listed_with_its_line():
    long = "x" * (LONGEST_PART + 1)
    reading = read(f"Hex,Name,Secret\n0304,Mill,\n9999,Far,\nsomewhere,Lost,\n0101,,{long}", "key.csv")
    assert list(map(ENGLISH, reading.unplaced)) == [
        "key.csv, Line 3, “9999”: 9999 is not on the map.",
        "key.csv, Line 4, “somewhere”: It names no hex.",
        "key.csv, Line 5, “0101”: A part of an entry may have 20\u202f000 characters.",
    ]
    assert list(reading.key.entries) == [(3, 4)]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"Just some words.", "No hex was found"),
        (b"PK\x03\x04 cut off", "damaged or cut off"),
        (b"0101 x\n" * 1_500_000, "10 MB"),
    ],
    ids=["no hex", "broken zip", "too large"],
)
def test_a_file_that_is_no_key_is_refused_with_the_cause(content, says):
    with pytest.raises(InputError, match=says):
        read_key(files_in("key", content), MAP)


WORDS = st.sampled_from(
    [
        "mill",
        "Öreg",
        "Secret:",
        "**bold**",
        "<b>",
        "%%",
        "<!--",
        "0101",
        "a, b",
        '"x"',
        "a|b",
        "=1+1",
        "\\",
        "![a](b)",
        "#1",
    ]
)
LINE = st.lists(WORDS, max_size=4).map(lambda words: " ".join(["It", *words]))
ENTRY = st.lists(st.tuples(st.sampled_from(KeyEntry._fields), LINE), min_size=1, max_size=6).map(entry_of)
KEYS = st.builds(
    HexKey,
    st.dictionaries(st.sampled_from([(1, 1), (3, 4), (9, 19)]), ENTRY, min_size=1),
    st.sampled_from([{}, {"The Fens": "1-3 2d4 frogs\n4-6 eels"}]),
)


@settings(max_examples=150)
@given(KEYS, st.sampled_from(LANGUAGES).map(read_language))
def test_each_export_is_read_back_as_it_was(key, say):
    table = io.StringIO()
    csv.writer(table).writerows(writing.rows_of(key, say))
    assert read(table.getvalue()).key == key
    assert read(writing.markdown_of(key, say)).key == key
    assert read_key(files_in("key.zip", writing.notes_of(key, say)), MAP).key == key
    assert key_in(map_in(write_text(keyed(MAP, key)), {})) == key


def test_a_campaign_takes_files_and_gives_its_key_back():
    referee = Referee()
    files = [{"name": "key.csv", "base64": base64.b64encode(joined(";").encode("utf-16")).decode()}]
    referee.do("import_key", files=files, confirmed=True)
    assert referee.do("export_key", **{"as": "table"})["file"]["rows"] == ROWS
    again = Referee(text=referee.do("export_key", **{"as": "map"})["file"]["text"])
    assert again.state.world.key.entries == WANTED


@pytest.fixture
def convert(tmp_path, capsysbinary):
    (tmp_path / "map.txt").write_text(TEXT + '\n#farstride ["referee\'s place", "0202", "ruin", "Den"]')
    (tmp_path / "key.csv").write_text(joined(",") + "\n7070,Far,,,,")

    def run(*flags):
        assert main(["map", str(tmp_path / "map.txt"), "--key", str(tmp_path / "key.csv"), *flags]) == 0
        return [stream.decode() for stream in capsysbinary.readouterr()]

    return run


def test_the_command_line_writes_a_map_with_its_whole_key(convert):
    text, notices = convert()
    assert key_in(map_in(text, {})).entries == WANTED | {(2, 2): KeyEntry(secret="Den (ruin)")}
    assert "7070 is not on the map" in notices


def test_for_the_players_it_writes_only_what_a_passer_by_would_know(convert):
    text, _notices = convert("--players")
    assert '0304 grass "Old Mill"' in text
    assert "A broken wheel." in text
    assert not [word for word in ("purse", "miller", "Fens", "Den") if word in text]


@pytest.mark.parametrize(
    "line",
    [
        "> [!secret] The miller\n> He is zq.",
        "> [!gm]- GM only\n> zq",
        "> [!warning]\n> zq",
        "### For the GM\nzq",
        "### Treasure\nzq",
        "**Secret door:** zq",
        "**Secret (DC 15):** zq",
        "**GM's note:** zq",
        "Referee notes: zq",
        "**Treasure:** zq",
        "**Hidden** - zq",
        "*Secret* — zq",
        "Secret: A hag.\nName: zq",
    ],
)
def test_what_a_referee_has_set_apart_is_never_taken_for_public(line):
    entry = read(f"## 0304\nA wheel.\n\n{line}\n\n## 0305\nStones.\n\nHidden: a purse").key.entries[3, 4]
    assert (entry.name, entry.landmark) == ("", "A wheel.")
    assert "zq" in entry.hidden + entry.secret


def test_each_table_of_a_file_has_its_own_columns():
    text = "| Hex | Name | Secret |\n|---|---|---|\n| 0304 | Mill | alive |\n\n# East\n"
    text += "| Hex | Secret |\n|--|--|\n| 0306 | a lich |"
    reading = read(text)
    assert reading.key.entries == {
        (3, 4): KeyEntry("Mill", secret="alive"),
        (3, 6): KeyEntry(secret="a lich"),
    }
    assert reading.unplaced == []


def test_a_notes_other_properties_are_secrets():
    note = '---\ntags: [hex]\nfaction: The worm\nregion: "[[The Fens]]"\n---\nLandmark: A hut.'
    assert read(note, "0304.md").key.entries[3, 4] == KeyEntry(
        "", "A hut.", "", "faction: The worm", "The Fens"
    )
