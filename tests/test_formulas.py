"""Dice formulas, against icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d, highest, lowest

from farstride.days.covering import totals
from farstride.days.formula import Formula, read_formula
from farstride.engine.text.texts import ENGLISH

FORMULAS = {
    "d6": d(6),
    "2D6 + 1": 2 @ d(6) + 1,
    "3k6−2": 3 @ d(6) - 2,
    "2W4": 2 @ d(4),
    "2\u00a0d6": 2 @ d(6),
    "d%": d(100),
    "d00": d(100),
    "d66": 10 * d(6) + d(6),
    "d66 x 10": (10 * d(6) + d(6)) * 10,
    "d8+d12": d(8) + d(12),
    "d6-d6": d(6) - d(6),
    "10-2d4": 10 - 2 @ d(4),
    "2d8 × 10": (2 @ d(8)) * 10,
    "(d4+1)*100": (d(4) + 1) * 100,
    "(d4+1)": d(4) + 1,
    "2d20kh1": d(20).highest(2, 1),
    "2d20kl": d(20).lowest(2, 1),
    "4d6kh3": d(6).highest(4, 3),
    "d8-3d4kl2": d(8) - d(4).lowest(3, 2),
    "20d20": 20 @ d(20),
}


def chances(odds):
    return {total: Fraction(weight, odds.total) for total, weight in odds.weights.items()}


def expected(die):
    return dict(zip(die.outcomes(), die.probabilities(), strict=True))


@pytest.mark.parametrize("text", FORMULAS)
def test_odds_and_totals_match_icepool(text):
    formula, die = read_formula(text), FORMULAS[text]
    assert chances(formula.odds()) == expected(die)
    assert list(formula.odds().weights) == totals(formula) == list(die.outcomes())
    assert chances(formula.odds(1)) == expected(highest(die, die))
    assert chances(formula.odds(-1)) == expected(lowest(die, die))


@pytest.mark.parametrize("text", ["d66", "d6-d6", "(d4+1)*100", "3d3kh2", "d2-2d3kl1"])
@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_rolling_every_face_gives_the_odds(text, edge):
    formula = read_formula(text)
    sides = [term.sides for term in formula.terms for _die in range(term.dice)] * (2 if edge else 1)
    rolled = Counter()
    for faces in map(iter, product(*(range(1, most + 1) for most in sides))):
        rolled[
            formula.roll(lambda count, _sides, faces=faces: [next(faces) for _die in range(count)], edge)
        ] += 1
    assert {total: Fraction(ways, rolled.total()) for total, ways in rolled.items()} == chances(
        formula.odds(edge)
    )


@pytest.mark.parametrize(
    "text", ["", "wolves", "d", "2d", "d6 10", "1 2", "(d6+1x10", "d6)x10", "2d6kh0", "d6+"]
)
def test_other_texts_are_no_formula(text):
    assert read_formula(text) is None


@pytest.mark.parametrize(
    "text", ["21d2", "d101", "d1", "0d6", "5d100", "2d6kh3", "10d20kh1", "d6x0", "d6+100001"]
)
def test_dice_past_the_limits_are_refused(text):
    assert "past the limits" in ENGLISH(read_formula(text))


def test_a_sum_that_is_multiplied_needs_brackets():
    assert "ambiguous" in ENGLISH(read_formula("d6+1x10"))


@given(st.text("0123456789dkhlw%+-x() ", max_size=12))
def test_whatever_is_read_has_odds(text):
    formula = read_formula(text)
    if isinstance(formula, Formula):
        assert sum(chances(formula.odds()).values()) == 1
        assert list(formula.odds().weights) == totals(formula)
