"""The brushes for places, and the map that a traced picture becomes."""

import json

from farstride.bridge.dispatch import handle
from farstride.maps.formats.textmapper import read_text
from farstride.maps.grid import Layout


def ask(**request):
    return json.loads(handle("map", json.dumps({"game": "bx", **request})))


def test_a_place_is_put_on_hexes_of_the_map_and_taken_off_again():
    edit = {"tool": "place", "place": "ruin", "hexes": "0101 0103"}
    once = ask(map='0101 hill keep "Orm"\n0102 forest', edit=edit)["text"]
    assert read_text(once).hexes == {(1, 1): ("hill", "ruin"), (1, 2): ("forest", "ruin")}
    twice = read_text(ask(map=once, edit=edit)["text"])
    assert (twice.hexes, twice.labels) == ({(1, 1): ("hill",), (1, 2): ("forest",)}, {(1, 1): "Orm"})


def test_a_traced_map_has_its_layout_its_grounds_and_its_scale():
    grounds = [{"words": "green forest", "hexes": "0101 -0102"}, {"words": "water", "hexes": "0201"}]
    reply = ask(traced={"pointy": True, "swapped": True, "grounds": grounds, "hex_size": "10 km"})
    hexmap = read_text(reply["text"])
    assert (hexmap.layout, reply["hex_size"]) == (Layout(pointy=True, swapped=True), "10 km")
    assert hexmap.hexes == {(1, 1): ("green", "forest"), (-1, 2): ("green", "forest"), (2, 1): ("water",)}
    assert "no hexes" in ask(traced={"grounds": [], "hex_size": "6"})["errors"][0]["message"]
