from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride import calculate
from tests import oracles
from tests.strategies import FORMS, records


def chances(answer, name):
    if name in answer["values"]:
        return {str(answer["values"][name]): 1}
    return {outcome: Fraction(chance) for outcome, chance in answer["odds"][name].items()}


@given(records(FORMS["hunters.fall"]["inputs"], every=True))
def test_falls(inputs):
    answer = calculate({"calculator": "hunters.fall", "inputs": inputs})
    numbers = {name: Fraction(inputs[name]) for name in ("height", "size", "slope_run")}
    for name, die in oracles.fall(**inputs | numbers).items():
        assert chances(answer, name) == oracles.chances(die)


@pytest.mark.parametrize("party", [False, True])
@pytest.mark.parametrize("monsters", [False, True])
def test_encounter_distance(party, monsters):
    answer = calculate(
        {"calculator": "bx.encounter", "inputs": {"party_aware": party, "monsters_aware": monsters}}
    )
    assert chances(answer, "yards") == oracles.chances(oracles.encounter_yards(2 - party - monsters))


@settings(max_examples=30)
@given(st.sampled_from(["quicksand", "mire"]), st.integers(1, 12), st.integers(0, 13), st.integers(1, 6))
def test_hard_crossings(piece, width, dx, mv):
    inputs = {"piece": piece, "width": width, "dx": dx, "mv": mv}
    answer = calculate({"calculator": "dozen.cross", "inputs": inputs})
    end = oracles.crossing(width, dx, mv, 1, piece == "quicksand", width)
    assert chances(answer, "orders") == oracles.chances(end.marginals[2])
    assert chances(answer, "result") == oracles.chances(
        end.marginals[1].map(lambda n: "downed" if n == 3 else "crossed")
    )


@pytest.mark.parametrize(("width", "dx"), [(1, 2), (4, 3), (6, 9)])
def test_a_crossing_with_an_endless_tail(width, dx):
    answer = calculate(
        {"calculator": "dozen.cross", "inputs": {"piece": "thorn_bush", "width": width, "dx": dx}}
    )
    assert answer["values"] == {"result": "crossed"}
    exact = oracles.chances(oracles.crossing(width, dx - 1, 3, 0, False, 16).marginals[2])
    for orders in map(str, range(1, 16)):
        assert answer["odds"]["orders"].get(orders, 0) == pytest.approx(
            float(exact.get(orders, 0)), abs=1e-12
        )
