"""The calculator that rolls a table by itself."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest
from icepool import d

from farstride import calculate, describe
from tests.strategies import holds

PACK = """
extends: bx
terrain:
  glacier: {speed: 1/3, lost: 3, encounter: 1}
day: {turns: [morning, evening, dark]}
tables:
  beasts:
    by: terrain
    forest: ["[d2] wolves, [mood]", {say: Tracks, roll: mood}]
    other: Crows
  mood: {by: time, day: shy, night: {weights: {bold: 2, hungry: 1}}}
  plain: [Fog, Rain]
  omen: [{say: A storm, speed: 1/2}]
"""


def ask(dice=None, seed=None, **inputs):
    return calculate({"calculator": "bx.roll", "pack": PACK, "inputs": inputs, "dice": dice, "seed": seed})


def outcomes(inputs, dice, chance):
    """Every finished text with its chance, from giving each face of each die that is asked for."""
    answer = ask(dice, **inputs)
    if not answer["needs"]:
        return Counter({answer["values"]["text"]: chance})
    name, sides = answer["needs"][0]["name"], answer["needs"][0]["sides"]
    each = (dice | {name: [*dice.get(name, []), face]} for face in range(1, sides + 1))
    return sum((outcomes(inputs, more, chance / sides) for more in each), Counter())


def test_own_dice_reach_every_text_with_its_chance():
    assert outcomes({"table": "beasts", "terrain": "forest", "time": "dark"}, {}, Fraction(1)) == {
        "1 wolves, bold": Fraction(1, 6),
        "2 wolves, bold": Fraction(1, 6),
        "1 wolves, hungry": Fraction(1, 12),
        "2 wolves, hungry": Fraction(1, 12),
        "Tracks · bold": Fraction(1, 3),
        "Tracks · hungry": Fraction(1, 6),
    }


@pytest.mark.parametrize("seed", range(5))
def test_a_seeded_roll_replays_from_its_faces(seed):
    inputs = {"table": "beasts", "terrain": "forest", "time": "night"}
    rolled = ask(seed=seed, **inputs)
    assert (rolled["needs"], rolled["odds"]) == ([], {})
    assert ask({roll["name"]: roll["faces"] for roll in rolled["rolls"]}, **inputs) == rolled


def test_the_odds_left_when_some_kept_dice_are_known():
    answer = ask({"roll1_d6": 3}, table="pasted", text="3d6kh2\n2-7 Low\n8-12 High")
    high = d(6).pool(2).expand().map(lambda two: sum(sorted((*two, 3))[1:]) >= 8).probability(True)
    assert Fraction(answer["odds"]["row"]["8-12"]) == high


def test_nested_rolls_are_asked_for_and_never_counted_out():
    text = ";a\n1," + "[b]" * 9 + "\n;b\n1," + "[4d100]" * 10
    assert ask(table="pasted", text=text)["needs"] == [{"name": "roll1_d100", "sides": 100, "count": 4}]
    assert len(ask(seed=1, table="pasted", text=text)["rolls"]) == 90


@pytest.mark.parametrize(
    ("inputs", "shown"),
    [
        ({"table": "plain"}, set()),
        ({"table": "mood"}, {"time"}),
        ({"table": "beasts"}, {"terrain", "time"}),
        ({"table": "pasted"}, {"text"}),
        ({"table": "pasted", "text": "d2,Summer,Winter\n1,a,b\n2,c,[mood]"}, {"text", "season", "time"}),
    ],
)
def test_the_form_shows_only_what_the_table_depends_on(inputs, shown):
    understood = ask(**inputs)["inputs"]
    fields = [field for field in describe("bx.roll", pack=PACK)["inputs"] if not field.get("fixed")]
    assert {field["name"] for field in fields if holds(field.get("when"), understood)} == {"table", *shown}


def test_the_working_marks_the_packs_table_but_not_its_terrain():
    steps = " ".join(step["text"] for step in ask(table="plain")["steps"] if step.get("kind") == "house")
    assert "plain" in steps
    assert "glacier" not in steps.lower()


def test_a_rows_steps_are_told():
    text = ask(table="omen")["values"]["text"]
    assert text.startswith("A storm · ")
    assert "1/2" in text


def test_a_pasted_text_is_ignored_while_another_table_is_chosen():
    assert ask(table="mood", text="1 a\n3 b")["values"]["text"] == "shy"


def test_no_other_calculator_imports_it():
    script = (
        "import sys, farstride; farstride.calculate({'calculator': 'li.travel'});"
        "sys.exit(any(name.startswith(('farstride.days', 'farstride.travel.roll')) for name in sys.modules))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
