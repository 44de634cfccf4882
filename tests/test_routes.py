"""The search, against networkx."""

from fractions import Fraction
from itertools import pairwise
from math import dist

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride import InputError, calculate
from farstride.maps.search import search_from
from tests.maps import MILES, around, country, graph, name, text_of
from tests.playing import Trek


@st.composite
def maps(draw):
    left, top, swapped = draw(st.integers(-105, 105)), draw(st.integers(-8, 3)), draw(st.booleans())
    box = [
        (left + x, top + y) for x in range(draw(st.integers(1, 7))) for y in range(draw(st.integers(1, 7)))
    ]
    words = st.sampled_from([*MILES, None])
    hexes = {at: word for at in box if (word := draw(words))} or {box[0]: "grass"}
    starts = draw(st.lists(st.sampled_from(box), max_size=12))
    roads = [(start, draw(st.sampled_from(around(*start, swapped)))) for start in starts]
    return hexes, roads, swapped, draw(st.sampled_from(list(hexes))), draw(st.sampled_from(list(hexes)))


def point(text, pointy):
    cut = 2 + text.startswith("-")
    pair = tuple(map(int, text.split(".") if "." in text else (text[:cut], text[cut:])))
    return pair[::-1] if pointy else pair


@settings(max_examples=300)
@given(maps(), st.booleans())
def test_the_cost_the_hex_count_and_the_reach_equal_those_of_networkx(drawn, pointy):
    hexes, roads, swapped, start, goal = drawn
    named = (lambda x, y: name(y, x)) if pointy else name
    text = "option horizontal\n" * pointy + "option swap-even-odd\n" * swapped + text_of(hexes, roads, named)
    inputs = {"map": text, "from": named(*start), "to": named(*goal), "reach_days": 2}
    values = calculate({"calculator": "bx.route", "inputs": inputs})["values"]
    network = graph(hexes, roads, swapped)
    costs = nx.single_source_dijkstra_path_length(network, start)
    reach = {at: -(-cost // 144) for at, cost in costs.items() if 0 < cost <= 2 * 144}
    assert {point(at, pointy): day for at, day in values["reach"].items()} == reach
    assert values["passable"] == (goal in costs)
    if goal in costs:
        path = [point(at, pointy) for at in values["path"]]
        assert Fraction(values["travel_days"]) * 144 == costs[goal]
        assert (path[0], path[-1]) == (start, goal)
        assert sum(network.edges[step]["weight"] for step in pairwise(path)) == costs[goal]
        assert len(path) == min(map(len, nx.all_shortest_paths(network, start, goal, "weight")))


@pytest.mark.parametrize(
    ("game", "party"),
    [
        ("bx", {"base_rate": 60, "forage": True, "forced": "last_day", "deadline_day": 9}),
        ("hunters", {}),
        ("li", {}),
    ],
)
def test_a_route_has_all_that_a_journey_over_its_legs_has(game, party):
    route = calculate({"calculator": f"{game}.route", "inputs": party | {"from": "0403", "to": "1411"}})
    journey = calculate(
        {"calculator": f"{game}.journey", "inputs": party | {"legs": route["values"]["legs"]}}
    )
    assert len(route["values"]["legs"]) > 1
    assert journey["values"].items() <= route["values"].items()
    assert journey["odds"] == route["odds"]


@pytest.mark.parametrize("forced", ["never", "last_day", "always"])
@pytest.mark.parametrize("rest", [True, False])
def test_a_hex_is_within_reach_on_the_day_that_a_route_arrives(forced, rest):
    party = {"base_rate": 30, "forced": forced, "rest": rest}
    reach = calculate({"calculator": "bx.route", "inputs": party | {"reach_days": 30}})["values"]["reach"]
    for goal in list(reach)[::9]:
        assert (
            calculate({"calculator": "bx.route", "inputs": party | {"to": goal}})["values"]["arrival_day"]
            == reach[goal]
        )


def test_hexes_by_their_labels():
    text = '0101 grass "Old Mill"\n0102 grass "Well"\n0103 grass "Černá Věž"\n0104 grass "well"\n0105 grass "0101"'

    def path(**inputs):
        return calculate({"calculator": "bx.route", "inputs": {"map": text} | inputs})["values"]["path"]

    assert path(**{"from": "cerna vez", "to": "0101"}) == ["0103", "0102", "0101"]
    assert path(**{"from": "0102", "via": "Old mill, 0102 0103", "to": "0102"})[1::2] == ["0101", "0103"]
    for typed, says in (("Well", "Give 0102 or 0104"), ("Mill", "or its name on the map")):
        with pytest.raises(InputError, match=says):
            path(**{"from": typed})


def route(game="bx", pack=None, **inputs):
    return calculate({"calculator": f"{game}.route", "inputs": inputs, "pack": pack})


GRASS = "\n".join(f"{x:02}{y:02} grass" for x in range(1, 14) for y in range(1, 14))


@pytest.mark.parametrize("layout", ["", "option swap-even-odd\n", "option horizontal\n"])
@pytest.mark.parametrize("going_by", ["land", "longship"])
@pytest.mark.parametrize("goal", ["1305", "0113", "1313", "0901"])
def test_of_tied_routes_the_straightest_is_taken(layout, going_by, goal):
    def centre(at):
        x, y = point(at, "horizontal" in layout)
        return x * 3**0.5 / 2, y + ((x + ("swap" in layout)) % 2 == 0) / 2

    values = route(map=layout + GRASS, to=goal, going_by=going_by, **{"from": "0105"})["values"]
    (x0, y0), (x1, y1) = centre("0105"), centre(goal)
    off = [
        abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) / dist((x0, y0), (x1, y1))
        for x, y in map(centre, values["path"])
    ]
    assert max(off) < 0.58  # the line passes through every one of its hexes
    assert values["distance"] == 6 * values["hexes"]


FORDS = "unit: miles\npaces: {walk: 6}\nterrain: {grass: 1}\nmodes: {wings: {on: air}}\ncosts: {river: {days: 1/2}}"
STRIP = "".join(f"010{y} grass\n" for y in range(1, 6))


@pytest.mark.parametrize(
    ("lines", "crossings"),
    [
        ("0102-0202 river", 1),
        ("0102-0202 river\n0103-0203 stream", 2),
        ("0102-0202 rivers", 1),
        ("0101-0201 river", 0),
        ("0102-0104 river", 1),
        ("0102-0104 river\n0101-0105 trail", 1),
        ("0102-0202 river\n0101-0102 road", 0),
        ("0102-0202 river\n0102-0103 road", 1),
    ],
)
def test_a_river_is_paid_for_on_entering_its_hex_but_not_along_it_or_by_road(lines, crossings):
    inputs = {"map": STRIP + lines, "from": "0101", "to": "0105"}
    assert Fraction(route("custom", FORDS, **inputs)["values"]["travel_days"]) == 4 + Fraction(crossings, 2)
    assert route("custom", FORDS, going_by="wings", **inputs)["values"]["travel_days"] == 4
    free, wide = (route("li", hex_size=45, river_li=width, **inputs) for width in (0, 2))
    assert (free["values"]["travel_days"], wide["values"]["travel_days"]) == (4, 4 + 2 * crossings)
    assert any("cost nothing" in step["text"] for step in free["steps"]) == bool(crossings)
    party = Trek("custom", FORDS, "route", **inputs).do("go_on")
    assert party.ask()["view"]["day"] == 4 + -(-crossings // 2)


def test_a_route_goes_round_by_the_bridge_if_that_is_faster():
    land = GRASS + "\n0103-1303 river\n0302-0304 road"
    for days, bridged in ((1, False), (9, True)):
        pack = FORDS.replace("1/2", str(days))
        assert (
            "0303" in route("custom", pack, map=land, to="0105", **{"from": "0101"})["values"]["path"]
        ) == bridged


@pytest.mark.parametrize("rows", [160, 480])
def test_a_route_of_very_many_legs_can_become_a_journey(rows):
    ends = {(x, 1 if x % 4 == 0 else rows) for x in range(2, 9, 2)}
    hexes = {
        (x, y): ("grass", "hill")[y % 2]
        for x in range(1, 10)
        for y in range(1, rows + 1)
        if x % 2 or (x, y) in ends
    }
    inputs = {"map": text_of(hexes, []), "from": name(1, 1), "to": name(9, rows), "hex_size": 1}
    routed = route(**inputs)["values"]
    assert routed["hexes"] > 4 * rows
    journey = calculate({"calculator": "bx.journey", "inputs": {"legs": routed["legs"]}})["values"]
    assert (journey["travel_days"], journey["arrival_day"]) == (routed["travel_days"], routed["arrival_day"])


def test_a_search_that_is_carried_on_gives_what_a_new_one_does():
    inputs = {"map": text_of(*country(25)), "from": "0101"}
    asked = [{"to": "1010"}, {"reach_days": 9}, {"to": "2525"}, {"to": "0202", "reach_days": 2}]

    def values(more):
        return calculate({"calculator": "bx.route", "inputs": inputs | more})["values"]

    for more, carried_on in zip(asked, list(map(values, asked)), strict=True):
        search_from.cache_clear()
        assert values(more) == carried_on
