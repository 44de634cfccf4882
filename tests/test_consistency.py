"""An answer agrees with itself: its headline, its other values, its working and its warnings."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farstride import calculate
from tests.strategies import requests
from tests.test_properties import answer_within_limits

STANDSTILLS = {
    "hunters.speed": "minutes",
    "hunters.chase": "seconds",
    "hunters.travel": "days",
    "hunters.journey": "arrival_day",
    "dozen.cross": "orders",
    "dozen.cover": "cover",
    "li.travel": "days",
    "li.journey": "arrival_day",
    "bx.travel": "days",
    "bx.journey": "arrival_day",
    "custom.travel": "days",
}
"""The value that is none when the thing can't be done."""


def said(answer, kind):
    return " ".join(step["text"] for step in answer["steps"] if step.get("kind") == kind)


@pytest.mark.parametrize(("calculator", "name"), STANDSTILLS.items())
@settings(max_examples=30)
@given(data=st.data())
def test_what_cannot_be_done_has_its_cause_beside_the_answer(calculator, name, data):
    answer = answer_within_limits(data.draw(requests(calculator)))
    assert answer["values"].get(name, "uncertain") is not None or said(answer, "warning")


@given(requests("hunters.fall", cap=4), st.integers(0, 1000))
def test_a_fall_ends_on_its_headline(request_, seed):
    answer = calculate(request_ | {"seed": seed})
    headline, values = answer["display"]["values"][0], answer["values"]
    assert answer["steps"][-1]["text"].endswith(f": {headline['text']}.")
    if values["extra_hindrance"]:
        assert "unhurt" not in headline["text"] + said(answer, None)
        assert headline["tone"] != "good"
    if values["total"] <= 3 and values["outcome"] != "on_feet":
        assert "nobody stays on their feet" in said(answer, "warning")


def test_the_odds_of_a_fall_into_thorns_never_say_unhurt():
    outcome = calculate({"calculator": "hunters.fall", "inputs": {"surface": "thorns"}})["display"]["values"][
        0
    ]
    assert [(bar["key"], bar["text"]) for bar in outcome["bars"]] == [
        ("prone", "Down, hindered by thorns"),
        ("hindered", "Down and hindered, plus thorns"),
    ]


# From the book: the shadow of each light, to ordinary eyes and to night vision.
LIGHTS = {"bright": (0, 0), "dim": (1, 0), "dark": (3, 1), "pitch_dark": (3, 3)}
PIECES = {"none": 0, "sparse_forest": 1, "dense_forest": 3}
EITHER = (False, True)


@pytest.mark.parametrize("light", LIGHTS)
def test_sight_in_every_light(light):
    for piece, torch, night, lit, inches in product(PIECES, EITHER, EITHER, EITHER, (None, 0, 4, 5)):
        inputs = {"light": light, "piece": piece, "torch": torch, "night_vision": night, "target_lit": lit}
        answer = calculate({"calculator": "dozen.sight", "inputs": inputs | {"aw": 4, "inches": inches}})
        far = max(PIECES[piece], 0 if lit and light != "pitch_dark" else LIGHTS[light][night])
        shadow = PIECES[piece] if torch and inches != 5 else far
        reach = {"dark": None if lit else 4, "pitch_dark": 4 if torch else 0}.get(light)
        assert answer["values"] == {
            "shadow": shadow,
            "can_hide": shadow > 0,
            "sight_inches": reach,
            "combat_modifier": -2 if light == "pitch_dark" and not torch else 0,
        }, (inputs, inches)
        warned = said(answer, "warning")
        assert ("spots sneakers" in warned) == (light == "dim" and night and not shadow)
        assert ("out of the observer's sight" in warned) == (None not in (inches, reach) and inches > reach)
        differs = torch and inches is None and (far != shadow or reach is not None)
        assert (f"Beyond that, a figure has shadow {far}" in warned) == differs
