"""Hexes laid on the cells of Azgaar's Full JSON."""

import random
from fractions import Fraction

import pytest

from farstride import InputError, calculate
from farstride.engine.text.languages import language
from farstride.maps.formats.files import map_in
from farstride.maps.formats.textmapper import read_text, write_text
from tests.map_files import azgaar

WORDS = {1: "grassland", 2: "temperate-deciduous-forest", 3: "hot-desert"}
TOWNS = [{}, {"x": 0, "y": 0, "name": "North", "capital": 1}, {"x": 0, "y": 24, "name": "South"}]


def strip(**pack):
    """Forest, with 48 miles between two towns."""
    cells = [(0, y, 30, 2) for y in range(0, 25, 3)]
    return azgaar(
        cells, 3, 24, scale="2", burgs=[*TOWNS, {"x": 0, "y": 9, "name": "Gone", "removed": True}], **pack
    )


def values(text, game="bx", **inputs):
    request = {"map": text, "from": "North", "to": "South", **inputs}
    return calculate({"calculator": f"{game}.route", "inputs": request})["values"]


def test_each_hex_has_the_terrain_of_the_cell_that_its_centre_is_in():
    chance = random.Random(1)
    cells = [(chance.uniform(0, 90), chance.uniform(0, 40), 30, chance.randint(1, 3)) for _ in range(200)]
    for (column, row), words in map_in(azgaar(cells, 100, 100), {"hex_size": "4 mi"}).hexes.items():
        x, y = (column - 1) * 4 * 3**0.5 / 2, (row - 1) * 4 + (2 if column % 2 == 0 else 0)
        assert words == (WORDS[min(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)[3]],)


@pytest.mark.parametrize(
    ("height", "words"),
    [(19, ("sea",)), (20, ("grassland",)), (50, ("grassland", "hills")), (71, ("grassland", "mountains"))],
)
def test_heights(height, words):
    assert map_in(azgaar([(0, 0, height, 1)], 1, 1)).hexes[1, 1] == words


@pytest.mark.parametrize(("size", "hexes"), [(6, 8), ("12", 4), ("4.828032 km", 16)])
def test_the_size_of_a_hex_changes_their_number_and_not_the_journey(size, hexes):
    found = values(strip(), hex_size=size)
    assert (found["hexes"], found["travel_days"]) == (hexes, 3)  # 16 miles a day


def test_the_files_own_scale_is_the_default_and_survives_an_export():
    # A cell is 5.7 miles across, so a hex is 5, and the nearest to 48 miles is ten of them.
    assert values(strip())["travel_days"] == "25/8"
    assert values(write_text(map_in(strip(), {"hex_size": "12"})))["travel_days"] == 3
    assert read_text(write_text(map_in(strip(), {"hex_size": "1/8"}))).scale == "1/8 mi"


def test_towns_roads_and_rivers():
    routes = [{"group": group, "points": [[0, 0, 0], [0, 24, 8]]} for group in ("roads", "searoutes")]
    text = strip(routes=routes, rivers=[{"name": "Wend", "cells": [0, 1, 2, -1]}])
    hexmap = map_in(text, {"hex_size": "6"})
    assert hexmap.labels == {(1, 1): "North", (1, 9): "South"}
    assert [(kind, len(hexes), name) for kind, hexes, name in hexmap.lines] == [
        ("river", 3, "Wend"),
        ("road", 9, ""),
    ]
    assert Fraction(values(text, hex_size=6)["travel_days"]) == Fraction(48, 36)


def test_an_older_exports_roads_join_its_cells():
    cells = [
        (0, 0, 30, 1, {"road": 5, "c": [1]}),
        (0, 6, 30, 1, {"road": 6, "c": [0, 2]}),
        (0, 12, 30, 1, {"road": 1}),
    ]
    lines = map_in(azgaar(cells, 1, 12), {"hex_size": "6"}).lines
    assert lines == (("road", ((1, 1), (1, 2)), ""), ("trail", ((1, 2), (1, 3)), ""))


def test_a_port_is_on_land():
    text = azgaar([(0, 0, 5, 0), (4, 0, 30, 1)], 6, 6, burgs=[{"x": 2.2, "y": 0, "name": "Port"}])
    assert map_in(text, {"hex_size": "6"}).hexes[1, 1] == ("grassland", "village")


@pytest.mark.parametrize(
    ("text", "size", "says"),
    [
        (strip(), "0.0001", "Choose larger hexes"),
        (strip(), "0", "Give the distance"),
        (strip()[:-9], "6", "damaged"),
        (strip(routes=[{"group": "roads", "points": [[0], None]}]), "6", "damaged"),
        (azgaar([], 1, 1), "6", "Full under JSON"),
    ],
)
def test_refusals(text, size, says):
    with pytest.raises(InputError, match=says):
        map_in(text, {"hex_size": size})


@pytest.mark.parametrize("game", ["bx", "hunters", "li"])
def test_a_saved_map_warns_of_another_size_than_it_was_laid_at(game):
    def warns(text, **inputs):
        request = {"calculator": f"{game}.route", "inputs": {"map": text, "from": "North", **inputs}}
        return "were laid" in str(calculate(request)["steps"])

    saved = write_text(map_in(strip(), {"hex_size": "12 mi"}))
    assert [warns(saved), warns(saved, hex_size="19.3 km"), warns(strip(), hex_size=7)] == [False] * 3
    assert warns(saved, hex_size="6 mi")


@pytest.mark.parametrize(
    ("lang", "size"), [("en", "12 miles"), ("cs", "12 mil"), ("hu", "12 mérföld"), ("fi", "12 mailia")]
)
def test_the_size_of_the_hexes_is_told_in_the_readers_language(lang, size):
    def told(text, hex_size):
        inputs = {"map": text, "from": "North", "hex_size": hex_size}
        steps = calculate({"calculator": "bx.route", "inputs": inputs, "lang": lang})["steps"]
        return " ".join(step["text"] for step in steps)

    laid = map_in(strip(), {"hex_size": "12 mi"})
    assert size in " ".join(map(language(lang), laid.remarks))
    assert size in told(write_text(laid), "6 mi")
