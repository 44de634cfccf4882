"""What must hold for every calculator, whatever is asked."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from farstride import InputError, calculate
from farstride.games import load_game
from tests.strategies import FORMS, JSON, PACKS, field_values, holds, requests

EVERY = pytest.mark.parametrize("calculator", FORMS)
WITH_DICE = pytest.mark.parametrize("calculator", [name for name, form in FORMS.items() if form["dice"]])


def answer_within_limits(request):
    try:
        return calculate(request)
    except InputError as error:
        assume("days of travel" not in error.message and error.field not in ("terrain_words", "day_of_month"))
        raise


def key(value):
    return value if isinstance(value, str) else json.dumps(value)


@EVERY
@settings(max_examples=60)
@given(data=st.data())
def test_every_value_is_certain_or_has_odds_that_sum_to_one(calculator, data):
    answer = answer_within_limits(data.draw(requests(calculator, cap=data.draw(st.sampled_from([15, None])))))
    assert sorted([*answer["values"], *answer["odds"]]) == sorted(
        v["name"] for v in FORMS[calculator]["values"]
    )
    for odds in answer["odds"].values():
        assert len(odds) > 1
        if "more" in odds:
            assert 0 <= odds["more"] < 1e-9
            assert sum(odds.values()) == pytest.approx(1, abs=1e-9)
        else:
            assert sum(map(Fraction, odds.values())) == 1
            assert min(map(Fraction, odds.values())) > 0
    for shown in answer["display"]["values"]:
        assert sum(bar["share"] for bar in shown.get("bars", [{"share": 1}])) == pytest.approx(1, abs=1e-3)
    assert answer["steps"]
    assert {step["rule"] for step in answer["steps"]} <= set(
        load_game(calculator.split(".")[0]).book_with(PACKS.get(calculator)).rules
    )
    assert json.loads(json.dumps(answer, allow_nan=False)) == answer


@WITH_DICE
@settings(max_examples=40)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_rolled_answer_replays_from_its_rolls(calculator, data, seed):
    request = data.draw(requests(calculator))
    rolled = calculate(request | {"seed": seed})
    assert (rolled["odds"], rolled["needs"]) == ({}, [])
    assert calculate(request | {"dice": {roll["name"]: roll["faces"] for roll in rolled["rolls"]}}) == rolled
    before = calculate(request)
    for name, value in rolled["values"].items():
        assert key(value) in before["odds"].get(name, [key(before["values"].get(name))])


def brute_force(request, dice, chance, tally):
    """Rolls every face of every die that is asked for, one die at a time, and reads only finished answers."""
    answer = calculate(request | {"dice": dice})
    if not answer["needs"]:
        for name, value in answer["values"].items():
            tally[name][key(value)] += chance
        return
    name, sides = answer["needs"][0]["name"], answer["needs"][0]["sides"]
    for face in range(1, sides + 1):
        brute_force(request, dice | {name: [*dice.get(name, []), face]}, chance / sides, tally)


@WITH_DICE
@settings(max_examples=8)
@given(data=st.data(), seed=st.integers(0, 1000))
def test_odds_match_brute_force(calculator, data, seed):
    request = data.draw(requests(calculator))
    if calculator == "dozen.cross":  # at most three rolls, and no endless tail
        request["inputs"] |= {"width": data.draw(st.integers(1, 3)), "rounds_burning": 1}
    # All but three dice are fixed, to keep the tree small.
    rolls = calculate(request | {"seed": seed})["rolls"]
    faces = data.draw(st.permutations([(roll["name"], face) for roll in rolls for face in roll["faces"]]))
    dice = defaultdict(list)
    for name, face in faces[3:]:
        dice[name].append(face)
    tally = defaultdict(Counter)
    brute_force(request, dict(dice), Fraction(1), tally)
    answer = calculate(request | {"dice": dict(dice)})
    certain = {name: {key(value): 1} for name, value in answer["values"].items()}
    chances = {name: {k: Fraction(c) for k, c in odds.items()} for name, odds in answer["odds"].items()}
    assert certain | chances == {name: dict(counts) for name, counts in tally.items()}


@EVERY
@settings(max_examples=40)
@given(data=st.data())
def test_an_input_that_the_form_hides_changes_nothing(calculator, data):
    request = data.draw(requests(calculator))
    answer = answer_within_limits(request)
    hidden = {
        field["name"]: data.draw(field_values(field))
        for field in FORMS[calculator]["inputs"]
        if not holds(field.get("when"), answer["inputs"])
    }
    other = calculate(request | {"inputs": request["inputs"] | hidden})
    assert (other["values"], other["odds"]) == (answer["values"], answer["odds"])


def answer_or_input_error(request):
    try:
        answer = calculate(request)
    except InputError as error:
        answer = {"error": error.as_json()}
    assert "values" in answer or (isinstance(answer["error"]["field"], str) and answer["error"]["message"])
    json.dumps(answer, allow_nan=False)


@given(JSON)
@example({"calculator": "bx.travel", "inputs": {"base_rate": 1e-320}})
def test_any_json_gives_an_answer_or_an_input_error(request_):
    answer_or_input_error(request_)


@EVERY
@settings(max_examples=80)
@given(data=st.data())
def test_any_json_anywhere_in_a_request_gives_an_answer_or_an_input_error(calculator, data):
    form, request = FORMS[calculator], data.draw(requests(calculator))
    places = [(request, part) for part in ("calculator", "inputs", "dice", "seed", "rulings", "pack", "lang")]
    for part in ("inputs", "rulings", "dice"):
        places += [(request.setdefault(part, {}), field["name"]) for field in form[part]]
    for field in form["inputs"]:
        with suppress(KeyError):
            places += [(request["inputs"][field["name"]][0], inner["name"]) for inner in field["fields"]]
    holder, name = data.draw(st.sampled_from(places))
    holder[name] = data.draw(JSON)
    answer_or_input_error(request)


def test_a_face_depends_only_on_the_seed_the_name_and_the_index():
    def faces(seed, **inputs):
        answer = calculate({"calculator": "bx.day", "inputs": inputs, "seed": seed})
        return next(roll["faces"] for roll in answer["rolls"] if roll["name"] == "encounter")

    assert all(faces(seed, checks=4)[:2] == faces(seed, checks=2, activity="hunt") for seed in range(20))
    counts = Counter(face for seed in range(600) for face in faces(seed, checks=4))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert (
        sum((count - 400) ** 2 / 400 for count in counts.values()) < 20.5
    )  # chi-squared, 5 degrees, p = 0.001


def test_steps_hold_only_what_is_certain():
    request = {"calculator": "hunters.fall", "inputs": {"height": "7,2", "surface": "rocks"}}
    part, whole = (
        [s["text"] for s in calculate(request | {"dice": d})["steps"]]
        for d in ({"fall": 4}, {"fall": 4, "surface": 1})
    )
    assert "7.2 m counts as 8." in part
    assert not any("total" in text for text in part)
    assert "The total is 13: Crippled." in whole
