"""Measures and labels as people type them, and the errors that name labels."""

from fractions import Fraction

import pytest

from farstride import InputError, calculate, describe
from farstride.engine.forms.choices import pick
from farstride.games import load_game

NAMES = """extends: bx
conditions:
  a: {label: Cañón, speed: 1}
  b: {label: Łódź Straße, speed: 1, also: [Tromsø]}
  c: {label: Sõda, speed: 1}
  d: {label: Şoda, speed: 1}
"""


def understood(calculator, name, typed, **more):
    return calculate({"calculator": calculator, "inputs": {name: typed}, **more})["inputs"][name]


@pytest.mark.parametrize(
    ("calculator", "name", "typed", "value"),
    [
        ("hunters.fall", "height", "20 ft.", "6.096"),
        ("hunters.fall", "height", "10’", "3.048"),
        ("hunters.fall", "height", "5' 6\"", "1.6764"),
        ("hunters.fall", "height", "150cm", "1.5"),
        ("hunters.fall", "slope_run", "10 Yards", "9.144"),
        ("hunters.chase", "lead_m", "1,5 km", "1500"),
        ("hunters.chase", "hunter_speed", "36 km/h", "10"),
        ("hunters.travel", "distance_km", "500 m", "0.5"),
        ("dozen.cross", "width", "1 ft", "12"),
        ("dozen.cross", "width", "6 in.", "6"),
        ("bx.travel", "distance_miles", "12mi.", "12"),
        ("bx.travel", "distance_miles", "880 yd", "0.5"),
        ("bx.scale", "feet", "30.48 m", "100"),
        ("bx.travel", "base_rate", "120 (40)", "120"),
        ("bx.travel", "base_rate", "60’(20’)", "60"),
        ("bx.carry", "hit_dice", "4+1", "4"),
        ("bx.carry", "hit_dice", "3-1", "3"),
        ("bx.carry", "hit_dice", "1/2", "1/2"),
        ("bx.carry", "hit_dice", "½*", "1/2"),
        ("bx.carry", "hit_dice", "12 + 2** (56hp)", "12"),
    ],
)
def test_a_measure_is_read_exactly(calculator, name, typed, value):
    assert Fraction(understood(calculator, name, typed)) == Fraction(value)


@pytest.mark.parametrize(
    ("calculator", "name", "typed"),
    [
        ("bx.carry", "hit_dice", "5-12"),
        ("bx.carry", "hit_dice", "1d4"),
        ("bx.travel", "base_rate", "(40')"),
        ("bx.travel", "base_rate", "120 (40) 360 (120)"),
        ("hunters.fall", "size", "2 ft"),
        ("hunters.fall", "height", "3 km/h"),
    ],
)
def test_what_has_no_one_reading_is_refused(calculator, name, typed):
    with pytest.raises(InputError) as caught:
        understood(calculator, name, typed)
    assert caught.value.field == name


@pytest.mark.parametrize(
    ("typed", "key"),
    [("canon", "a"), ("Can\u0303on", "a"), ("lodz strasse", "b"), ("TROMSO", "b"), ("sõda", "c")],
)
def test_any_accent_may_be_left_out(typed, key):
    assert understood("bx.travel", "conditions", typed, pack=NAMES) == key


def test_unless_that_leaves_two_labels_alike():
    with pytest.raises(InputError, match=r"ambiguous\. Choose “Sõda” or “Şoda”"):
        understood("bx.travel", "conditions", "soda", pack=NAMES)


def test_a_hex_is_found_by_the_closer_spelling():
    text = '0101 grass "Cañón"\n0102 grass "Canon"\n0103 grass "Łąka"'
    inputs = calculate({"calculator": "bx.route", "inputs": {"map": text, "from": "canon", "to": "laka"}})[
        "inputs"
    ]
    assert (inputs["from"], inputs["to"]) == ("0102", "0103")


def labels(calculator, lang):
    """Of the form's inputs and choices, by name and by `name=key`."""
    fields = describe(calculator, lang)["inputs"]
    fields += [inner for field in fields for inner in field.get("fields", [])]
    options = {f"{f['name']}={o['key']}": o["label"] for f in fields for o in f.get("options", [])}
    return {field["name"]: field["label"] for field in fields} | options


@pytest.mark.parametrize("lang", ["en", "fi"])
@pytest.mark.parametrize(
    ("calculator", "inputs", "named"),
    [
        ("dozen.cover", {"piece": "dense_forest", "position": "hidden"}, ["position=hidden", "position=in"]),
        ("dozen.cover", {"piece": "dense_forrest"}, ["piece=dense_forest", "piece=stone_wall"]),
        ("bx.party", {"members": [{"rate": 90, "coins": 1}]}, ["rate", "coins", "by=armour"]),
    ],
)
def test_an_error_names_the_labels_of_the_form(calculator, inputs, named, lang):
    with pytest.raises(InputError) as caught:
        calculate({"calculator": calculator, "inputs": inputs, "lang": lang})
    assert [name for name in named if labels(calculator, lang)[name] not in caught.value.message] == []
    assert "_forest" not in caught.value.message


def test_a_form_suggests_what_a_request_does_not_assume():
    base = next(field for field in describe("hunters.speed")["inputs"] if field["name"] == "base")
    assert (base["default"], base["suggested"]) == (5, {"value": 12, "when": [{"four_legged": [True]}]})
    chance = describe("hunters.task", pack="extends: hunters\nchance: {acrobat: 4 in 6}")["inputs"][-1]
    when = [{"task": ["climb", "balance", "jump"], "trained": [True]}]
    assert (chance["default"], chance["suggested"]) == (3, {"value": 4, "when": when})


@pytest.mark.parametrize(
    ("game", "table", "key", "former"),
    [
        ("dozen", "field", "plain", ["Plain", "Síkság", "Plaine", "Pláň"]),
        ("dozen", "kind", "construct", ["Gépezet"]),
        ("hunters", "outcome", "dead", ["Halál"]),
        ("li", "mode", "camel_caravan", ["Caravane à chameau"]),
        ("li", "mode", "horse_caravan", ["Caravane à cheval"]),
    ],
)
def test_a_choice_can_be_typed_by_a_label_that_it_used_to_have(game, table, key, former):
    rows = getattr(load_game(game).book, table)
    assert [pick(label, rows, table) for label in former] == [key] * len(former)
