"""A map's words and labels, and what is said about them in the answer and on the command line."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest

from farstride import InputError, calculate
from farstride.bridge.dispatch import handle
from farstride.cli.commands import main
from farstride.engine.text.texts import ENGLISH
from farstride.maps.formats.files import file_text, map_in, saved_body
from farstride.maps.formats.textmapper import read_text, write_text
from farstride.maps.hexmap import Line, Secrets
from farstride.maps.notices import disagreements
from tests.map_files import of_each_format, path, tiles, world

PACK = """name: Lanes
unit: miles
paces: {walk: {distance: 24}}
terrain: {grass: 1, mud: 1/4, swamp: 1/2, quag: 1/3}
roads: {causeway: {speed: 2}}
map: {hex_size: 24}
"""


def answer(text, game="bx", pack=None, **inputs):
    inputs = {"map": text, "from": "0101", "to": "0102", **inputs}
    return calculate({"calculator": f"{game}.route", "inputs": inputs, "pack": pack})


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("haunted-forest", "3/8"),
        ("jungles", "1/2"),
        ("flat-mud", "1/2"),
        ("flat-dead-soil", "3/8"),
        ("mountains-lava", "1/2"),
        ("grass sea-serpent", "1/4"),
        ("underdark-open keep", "1/4"),
    ],
)
def test_adjectives_and_plurals(words, days):
    assert answer(f"0101 grass\n0102 {words}")["values"]["travel_days"] == days


def test_a_colour_with_an_unknown_word_is_no_terrain():
    with pytest.raises(InputError, match="green-dragon"):
        answer("0101 grass\n0102 green-dragon")


@pytest.mark.parametrize(
    ("rest", "days"),
    [("mud", 4), ("quags", 3), ("stinking-quag", 3), ("grass\n0101-0102 old-causeway", "1/2")],
)
def test_a_packs_own_names_count(rest, days):
    assert answer(f"0101 grass\n0102 {rest}", "custom", PACK)["values"]["travel_days"] == days


def test_words_that_disagree_are_told_with_their_line():
    text = "# The vale\n0101 grass\n0102 grass Lake Town"
    assert "Line 3: “grass” and “lake” disagree at 0102" in str(answer(text))
    assert "disagree" not in str(answer(text, terrain_words="lake=ignore"))
    assert "disagree" not in str(answer("0101 water town\n0102 green forest hill\n0103 ocean island"))


def test_the_answer_says_what_was_left_out():
    assert "aren't tagged road" in str(answer(world(tiles(1, 2), shapes=[path("", (150, 150), (150, 450))])))
    assert "“north.txt”" in str(answer("include north.txt\n0101 grass\n0102 grass"))


def test_labels():
    hexmap = read_text(
        '0101 hill "Moor" 40 translate(-6, 1.5) rotate(20) "Towns/Ash|Ash" 30 "Inn"\n0102 hill "A&#124;B"'
    )
    for one in (hexmap, read_text(write_text(hexmap))):
        assert (one.hexes[1, 1], one.labels) == (("hill",), {(1, 1): "Ash", (1, 2): "A|B"})
        assert [one.labelled(name) for name in ("Moor", "Inn", "Towns/Ash|Ash")] == [[(1, 1)]] * 3


def test_gaps_on_pointy_hexes_are_filled_as_the_plugin_fills_them():
    assert read_text("option horizontal\n0101 x\n0101-0202 road").lines[0].hexes == ((1, 1), (2, 1), (2, 2))


def test_an_error_in_a_note_has_the_notes_line():
    with pytest.raises(InputError, match="Line 4: “oops”"):
        map_in("Some prose.\n> ```text-mapper\n> 0101 hill\n> oops\n> ```\n")


def test_an_export_styles_its_lines_and_gives_dotted_points_a_level():
    lines = write_text(read_text("100.01 hill\n100.01-100.02 causeway")).splitlines()
    assert "100.01.00-100.02.00 causeway" in lines
    assert any(line.startswith("causeway path attributes") and 'fill="none"' in line for line in lines)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b'<?xml version="1.0"?>\n<map version="1.9" orientation="hexagonal"/>', "Tiled"),
        (b'{"width": 6, "infoLayer": []}', "Hex Kit"),
        (b'{"TerrainField": {}}', "Hexfriend"),
        (b'{"type": "FeatureCollection"}', "GeoJSON"),
        (
            b"1.97.05|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2024-4-20|1",
            "Full under JSON",
        ),
        (b'<map type="WORLD-CONFIG"/>', "set of icons"),
        (b"\x89PNG\r\n\x1a\n", "This is a picture"),
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04", "as CSV"),
    ],
)
def test_another_format_is_named(content, says):
    with pytest.raises(InputError, match=says):
        map_in(saved_body(file_text(content))["text"])


@pytest.mark.parametrize("name", of_each_format(1))
def test_the_command_line_writes_any_map_as_text(name, tmp_path, capsys):
    file = tmp_path / "map"
    file.write_text(of_each_format(7)[name])
    assert main(["map", str(file)]) == 0
    assert sorted(read_text(capsys.readouterr().out).labels.values()) == ["Town 0", "Town 1", "Town 2"]


def test_the_command_line_says_what_it_leaves_out(tmp_path, capsys):
    file = tmp_path / "map.wxx"
    file.write_text(world(tiles(1, 1), tiles(1, 2, "KINGDOM")))
    assert main(["map", str(file), "--level", "kingdom"]) == 0
    out, err = capsys.readouterr()
    assert len(read_text(out).hexes) == 2
    assert "left out: “world”" in err
    assert main(["calc", "bx.route", "--map", str(file), "--level", "kingdom", "from=0101", "to=0102"]) == 0
    assert "left out: “world”" in capsys.readouterr().out


@pytest.mark.parametrize("terrain", ["Grass Lake Town", "Plains (lake)"])
def test_words_that_disagree_in_a_table_cell_get_their_line(terrain):
    table = map_in(f"Hex,Terrain\n0101,Grass\n0102,{terrain}\n")
    [warning] = map(ENGLISH, disagreements(table, ()))
    assert warning.startswith("Line 3")
    assert "disagree at 0102" in warning


def test_a_guess_at_water_does_not_flood_a_hex_with_a_terrain():
    plain, named = (answer(f"0101 grass\n0102 grass {more}") for more in ("", "tower-by-lake"))
    assert named["values"] == plain["values"]


def test_the_command_line_says_that_it_has_no_use_for_a_picture(tmp_path, capsys):
    file = tmp_path / "map.json"
    file.write_text(json.dumps({"body": {"text": "0101 grass", "backdrop": {"picture": "a"}}}))
    for words in (["map", str(file)], ["calc", "bx.route", "--map", str(file), "from=0101"]):
        assert main(words) == 0
        assert "picture is left out" in capsys.readouterr().err


def opened(text, **more):
    request = {"game": "bx", "file": b64encode(text.encode()).decode(), **more}
    return json.loads(handle("map", json.dumps(request)))


def test_only_the_referee_hears_of_secret_lines(tmp_path, capsys):
    land = read_text("0101 grass\n0102 grass")
    text = write_text(replace(land, secrets=Secrets(lines=(Line("road", ((1, 1), (1, 2))),))))
    assert "secret lines" not in str(answer(text)["steps"]) + str(opened(text)["about"])
    assert str(opened(text, referee=True)["about"]).count("secret lines") == 1
    (tmp_path / "map").write_text(text)
    main(["map", str(tmp_path / "map")])
    assert "secret lines" in capsys.readouterr().err


def test_the_page_is_not_told_what_its_answer_says_too():
    reply = opened("include north.txt\n0101 grass\n0102 grass\n0101-0102 ley-line")
    assert ["north.txt" in text for text in reply["about"]["left_out"]] == [True]
    assert "ley-line" not in str(reply["about"]["left_out"] + reply["about"]["notes"])
    assert "ley-line" in str(answer(reply["text"])["steps"])


def test_a_save_remembers_what_its_file_had():
    saved = json.dumps({"text": "0101 grass", "left_out": ["Areas are left out.", 5]})
    assert opened(saved)["about"]["left_out"] == ["Areas are left out."]


def test_programs_get_the_map_back_and_the_page_does_not():
    assert answer("0101 grass\n0102 grass")["inputs"]["map"]["text"] == "0101 grass\n0102 grass"
    reply = json.loads(handle("answer", json.dumps({"calculator": "bx.route"})))
    assert "map" not in reply["answer"]["inputs"]
