"""The search, against networkx."""

from fractions import Fraction
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride import InputError, calculate
from tests.maps import MILES, around, graph, name, text_of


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
