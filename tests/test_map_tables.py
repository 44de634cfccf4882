"""Maps that are tables, as people save them."""

import pytest

from farstride import InputError
from farstride.engine.text.texts import ENGLISH
from farstride.maps.formats import table_rows
from farstride.maps.formats.files import map_in

HEXES = {(1, 1): ("dense-forest",), (1, 10): ("hills",), (10, 10): ("swamp",)}
CSV = "Hex,Terrain,Name\n{},Dense forest,Old Mill\n{},Hills,\n{},Swamp,\n"
PLAIN = CSV.format("0101", "0110", "1010")
MARKDOWN = """---
tags: [map]
---
# The vale

Name | **Terrain type** | Hex #
:--|---|--:
[[Places/Mill\\|Old Mill]] | Dense forest | [0101](0101.md)
— | *Hills* | `0110`

| d6 | Encounter | Hex |
|---|---|---|
| 1 | Wolves | any |

| Hex | Terrain |
|-|-|
| 1010 | Swamp |
"""


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        MARKDOWN,
        PLAIN.replace(",", ";").replace("\n", "\r\n"),
        PLAIN.replace(",", "\t"),
        PLAIN.partition("\n")[2],
        PLAIN.replace("Hex", "#"),
        PLAIN.replace("Hex", "#").replace(",", "\t"),
        PLAIN.replace("Hex", "No.").replace(",", ";"),
        f"| # | Terrain |\n|-|-|\n| 1 | Hills |\n\n{MARKDOWN}",
        CSV.format(101, 110, 1010).partition("\n")[2].replace(",", "\t"),
        f"sep=,\nThe vale,,\n,,\n{PLAIN},,\nTotal,3,\n",
        CSV.format(101, 110, 1010),
        CSV.format(101, 110, '"1,010"'),
        CSV.format(101.0, 110.0, 1010.0),
        CSV.format(1.01, 1.1, 10.1),
        CSV.format("01.01", "01.10", "10.10"),
        CSV.format("1_1", '"(1, 10)"', '"10,10"'),
        CSV.format('="0101"', "'0110", "Hex 1010"),
        "id,x,y,biome,name\n1,1,1,Dense forest,Old Mill\n2,1,10,Hills\n3,10,10,Swamp",
    ],
)
def test_the_same_table_however_it_was_saved(text):
    hexmap = map_in(text)
    assert (hexmap.hexes, hexmap.labels) == (HEXES, {(1, 1): "Old Mill"})


def test_other_columns_are_the_referees_and_odd_rows_are_told():
    hexmap = map_in('hex,terrain,Lair\nThe north\n0101,forest / hills,"Ogre,\nasleep"\n0102,\n0101,swamp')
    assert hexmap.hexes == {(1, 1): ("forest", "hills", "swamp"), (1, 2): ("blank",)}
    assert hexmap.secrets.notes == (((1, 1), "Lair", "Ogre,\nasleep"),)
    assert [ENGLISH(note)[-4:] for note in hexmap.notes] == [": 2.", ": 6."]


def test_the_layout_can_be_chosen():
    assert map_in(PLAIN, {"layout": "pointy-odd"}).layout == (True, True)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (CSV.format("0101", "B7", "0103"), "Line 3: “B7” is not a hex"),
        (CSV.format("0101", "1-Jan", "0103"), "Line 3: “1-Jan” is not a hex"),
        (CSV.format(1, 2, 3), "Line 2: “1” is not a hex"),
        (CSV.format("0101", '"0102', "0103"), "Line 3: A quotation mark opens"),
        ("#,Terrain\n" + "".join(f"{n},Hills\n" for n in range(1, 150)), "Line 2: “1” is not a hex"),
        (CSV.format("0101", "1" * 200_000, "0103"), "Line 3: A cell may have 131.072 characters"),
        ("0101\tgrass\n0102\tgrass\n0101-0102\troad\noops", "Line 4: “oops” is not a hex or a line"),
        ("Hex,Name\n0101,Pellow\n", "Line 1: A table needs"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_table_gets_its_line(text, says):
    with pytest.raises(InputError, match=says):
        map_in(text)


@pytest.mark.parametrize(
    ("cells", "hexes"),
    [
        (["01-01", "01-02"], [(1, 1), (1, 2)]),
        (["9901", "10001"], [(99, 1), (100, 1)]),
        (["9001", "10001", "10002"], [(9, 1), (10, 1), (10, 2)]),
        (["1001", "100001"], [(1, 1), (100, 1)]),
        (["10.01", "10.09", "10.1", "10.11"], [(10, 1), (10, 9), (10, 10), (10, 11)]),
    ],
)
def test_a_column_of_hexes_is_read_as_a_whole(cells, hexes):
    assert list(map_in("Hex,Terrain\n" + "".join(f"{cell},Hills\n" for cell in cells)).hexes) == hexes


@pytest.mark.parametrize("cell", ["0102-0104", '"0101, 0102"', "0101 to 0103"])
def test_several_hexes_in_a_cell_are_refused(cell):
    with pytest.raises(InputError, match=r"Line 3.*is not a hex"):
        map_in(f"Hex,Terrain\n0101,Hills\n{cell},Hills\n")


def test_tabs_with_no_header_are_text_mappers_unless_the_user_says_otherwise():
    text = "0101\tGrass\n0102\tGrass\tBlack Swamp\n"
    unasked, table = map_in(text), map_in(text, {"format": "table"})
    assert (unasked.hexes[1, 2], unasked.labels) == (("grass", "black", "swamp"), {})
    assert "third column" in ENGLISH(unasked.notes[0])
    assert unasked.choices[0].default == "table"
    assert (table.hexes[1, 2], table.labels) == (("grass",), {(1, 2): "Black Swamp"})
    assert not map_in(text, {"format": "text-mapper"}).notes


@pytest.mark.parametrize(
    "rest", ['"Pellow"', "Forest Hill\n0101-0102\troad", "Forest Hill\ninclude gnomeyland.txt"]
)
def test_tabs_in_what_can_only_be_text_mappers_raise_no_question(rest):
    hexmap = map_in(f"0101\tgrass\n0102\tgreen\t{rest}\n")
    assert not hexmap.choices + hexmap.notes


@pytest.mark.parametrize("header", ["Hex,Terrain\n", ""])
def test_signs_are_words_by_their_names(header):
    hexmap = map_in(f"{header}0101,🌲\n0102,⛰️🌲\n0103,🌵 Desert\n0104,~\n")
    assert list(hexmap.hexes.values()) == [
        ("evergreen-forest",),
        ("mountain", "evergreen-forest"),
        ("desert",),
        ("tilde",),
    ]


def test_only_so_many_lines_are_tried_as_a_header(monkeypatch):
    tried = []
    monkeypatch.setattr(table_rows, "columns_of", lambda cells, numbered=False: tried.append(cells))
    assert table_rows.find_header(["type,a;b|c"] * 100_000) is None
    assert len(tried) == 2 * table_rows.MOST_TRIED
