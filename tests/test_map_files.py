"""Maps as people save them, and as they paint them."""

import base64
import gzip
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride import InputError
from farstride.bridge.dispatch import handle
from farstride.maps.formats.files import example_text, file_text, map_in
from farstride.maps.formats.textmapper import read_text, write_text
from farstride.maps.grid import Layout
from tests.maps import packed, wxx

PLAIN = '0101 green forest "Öreg #1 & <b>"\n0102 hill\n-0103 water\n0101-0102 road\n'
HEXES = {(1, 1): ("green", "forest"), (1, 2): ("hill",), (-1, 3): ("water",)}
DRAWING = """include https://example.org/styles.txt
forest attributes fill="#008800"
road path attributes stroke="black"
hill path M 0,0 L 1,1
<g id="a"
   d="0101 swamp"/>
<svg>
0102 swamp
</svg>
text font-size="20pt"
option coordinates-format {X}{Y}
"""


def parts(hexmap):
    return hexmap.layout, dict(hexmap.hexes), dict(hexmap.labels), hexmap.lines


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        PLAIN.encode("utf-16-le"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace(" ", "\t").encode(),
        PLAIN.replace(" ", "\xa0").replace("\n", ' # a "remark\n\n  ').encode(),
        PLAIN.replace("forest", "FOREST,").replace("road", "Road").encode(),
        PLAIN.replace('"Ö', "“Ö").replace('>"', ">” 30").replace("-", "–").encode(),
        PLAIN.replace('"Ö', 'note="x" name="Ö').encode(),
        PLAIN.replace("0102 ", "01.02 ").replace("0101 green", "010100 green\n0101").encode(),
        f"```text-mapper\n{DRAWING}{PLAIN}```".encode(),
        PLAIN.replace('"Ö', "«Ö").replace('>"', ">»").replace("0102 ", "\ufeff0102 ").encode(),
        gzip.compress(PLAIN.encode(), mtime=0),
    ],
)
def test_the_same_map_however_it_was_saved(content):
    lines = (("road", ((1, 1), (1, 2)), ""),)
    assert parts(read_text(file_text(content))) == (Layout(), HEXES, {(1, 1): "Öreg #1 & <b>"}, lines)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"0101 hill\n\n101 forest", "Line 3: “101” is not a hex"),
        (b"My map\n0101 hill", "Line 1: “my map” is not a hex"),
        (b'0101 hill\n0102 hill "Open', "Line 2: A label's closing quote is missing"),
        (b"0101 hill\n0101 - 0102 road", "Line 2: “-” is not a hex"),
        (b"0101 hill\n0101 0102 road", "Line 2: “0102” is not a hex"),
        (b"0101 hill\n0101-0102", "Line 2: Say what this line is"),
        (b"<svg>\n0101 hill", "Line 1: This SVG is never closed"),
        ('0101 hill\n0102 hill "Öreg"'.encode("cp1250"), "Line 2: This is not text in UTF-8"),
        (b"# nothing\n", "no hexes"),
        (b"0101 hill\n1200.1200 hill", "within 1000 columns and rows"),
        (b"0101 hill\n" * 250_001, "250\u202f000 hexes"),
        (b"0101 hill\n" + b"0.0-99999.0 road\n" * 3, "lines may run through"),
        (b"0101 hill\n0.0-99999.0 a b c", "lines may run through"),
        (b"#" * 10_000_001, "limit of 10 MB"),
        (gzip.compress(bytes(50_000_001), 1), "limit of 50 MB"),
        (wxx([["Hills"]])[:-12], "damaged or cut off"),
        (wxx([["Hills"]], "SQUARE"), "Only hexes can be read"),
        (wxx([["Hills"], ["Hills", "Hills"]]), "Line 10: The tiles don't match"),
        (packed("<map hexOrientation='ROWS'>\n<tiles tilesWide='900' tilesHigh='900'>"), "too large"),
        (packed("<!DOCTYPE map [<!ENTITY a 'aaaa'>]><map>&a;</map>"), "not a Worldographer map"),
        (packed("<map hexOrientation='ROWS'>\n\n<tiles"), "Line 3: The XML is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_line_and_cause(content, says):
    with pytest.raises(InputError, match=says) as caught:
        map_in(file_text(content))
    assert caught.value.field == "map"


def test_gaps_in_a_line_are_filled_as_text_mapper_draws_them():
    # From 0101, (2,1) and (1,2) are each 5 from 0303: the first in the list of neighbours wins.
    road, river = read_text("0101 x\n0101-0303 road\n01-01--01-01 river").lines
    assert road.hexes == ((1, 1), (2, 1), (3, 2), (3, 3))
    assert river.hexes == ((1, -1), (0, -1), (-1, -1))


def test_other_levels_are_left_out_and_said_to_be():
    hexmap = read_text("0101 hill\n010101 cave\n010201 cave\n010101-010201 road")
    assert (dict(hexmap.hexes), hexmap.lines, len(hexmap.notes)) == ({(1, 1): ("hill",)}, (), 1)


@pytest.mark.parametrize(("orientation", "version"), [("COLUMNS", "1.0"), ("ROWS", "1.1")])
def test_each_tilerow_is_a_column_in_both_orientations(orientation, version):
    place = "x='375.0' y='600.0'" if orientation == "COLUMNS" else "x='600.0' y='375.0'"
    label = f"<labels><label><location viewLevel='WORLD' {place}/>Ford &amp; Inn</label></labels>"
    columns = [
        ["Blank", "Classic/Flat Forest Deciduous Heavy"],
        ["Water Sea", "Hills Grassland"],
        ["Blank"] * 2,
    ]
    hexmap = map_in(file_text(wxx(columns, orientation, version, label)))
    assert hexmap.layout == Layout(pointy=orientation == "ROWS")
    assert [hexmap.hexes[at] for at in ((1, 2), (2, 1))] == [("flat-forest-deciduous-heavy",), ("water-sea",)]
    assert hexmap.labels == {(2, 2): "Ford & Inn"}
    opened = ask(file=base64.b64encode(wxx(columns)).decode())
    assert [opened["picture"]["looks"][code]["icon"] for code in opened["picture"]["cells"][:4]] == [
        None,
        "thicket",
        "waves",
        "hills",
    ]
    assert opened["about"]["unknown"] == ["blank"]
    assert "The first hex is 0101" in opened["about"]["notes"][0]


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*'0011-.. \n\t"“#<>=&;aé\u2028\x00', "0101 ", "0102-0304 ", "road", "&lt;", "name="])
    ).map("".join)
)
def test_any_text_is_refused_or_survives_an_export(text):
    with suppress(InputError):
        hexmap = read_text(text)
        try:
            assert parts(read_text(write_text(hexmap))) == parts(hexmap)
        except InputError as error:
            pytest.fail(error.message)


def ask(**request):
    return json.loads(handle("map", json.dumps({"game": "bx", **request})))


def painted(text, **edit):
    return read_text(ask(map=text, edit=edit)["text"])


def test_the_example_is_understood_in_every_game():
    assert [ask(game=game)["about"]["unknown"] for game in ("bx", "hunters", "li")] == [[]] * 3
    assert parts(read_text(write_text(map_in(example_text())))) == parts(map_in(example_text()))


def test_every_brush_paints_what_it_shows():
    for brush in ask()["about"]["brushes"]:
        picture = ask(map="0101 x", edit={"tool": "ground", "hexes": "0101", "words": brush["words"]})[
            "picture"
        ]
        assert picture["looks"][picture["cells"]]["icon"] == brush["icon"]


def test_a_stroke_fills_its_gaps_keeps_places_and_grows_the_map():
    hexmap = painted("0101 hill\n0102 sand ruin", tool="ground", hexes="0101 0103", words="forest")
    assert hexmap.hexes == {(1, 1): ("forest",), (1, 2): ("forest", "ruin"), (1, 3): ("forest",)}


def test_lines_are_drawn_and_rubbed_out():
    text = ask(map="0101 hill", edit={"tool": "line", "line": "road", "hexes": "0101 0105"})["text"]
    rows = [
        [[y for _x, y in line.hexes] for line in painted(text, tool="no_line", hexes=hexes).lines]
        for hexes in ("0103 0102", "0103")
    ]
    assert rows == [[[1, 2], [3, 4, 5]], [[1, 2], [4, 5]]]


def test_a_label_stays_text_in_an_export():
    label = '<a href="x">“#1”</a> &amp;'
    text = ask(
        map="0101 hill ruin", edit={"tool": "label", "hexes": "0101", "label": label, "place": "keep"}
    )["text"]
    assert "<" not in text
    assert parts(read_text(text))[1:3] == ({(1, 1): ("hill", "keep")}, {(1, 1): label})


def test_a_blank_map_and_its_limits():
    assert set(read_text(ask(sheet={"columns": 2, "rows": 1})["text"]).hexes) == {(1, 1), (2, 1)}
    assert ask(sheet={"columns": 900, "rows": 900})["errors"][0]["field"] == "rows"
    assert (
        "no hexes" in ask(map="0101 hill", edit={"tool": "no_hex", "hexes": "0101"})["errors"][0]["message"]
    )
