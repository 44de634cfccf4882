from fractions import Fraction

import pytest

from farstride import InputError
from farstride.engine.text.languages import language
from farstride.engine.text.numerals import read_number
from farstride.engine.text.texts import ENGLISH, Percent, Ratio, Signed, ngettext

READINGS = {
    "7,5": "15/2", "7.5": "15/2", " 15 / 2 ": "15/2", "7 1/2": "15/2", "7½": "15/2", ".5": "1/2", "7.": "7",
    "1 200": "1200", "1\u00a0200": "1200", "1\u202f200,5": "2401/2", "1'200": "1200", "1,200,000": "1200000",
    "1,200.5": "2401/2", "1.200,5": "2401/2", "0,250": "1/4", "1234,567": "1234567/1000", "1,2000": "6/5",
    "−3": "-3", "+3": "3", "１２": "12",
}  # fmt: skip


@pytest.mark.parametrize(("typed", "value"), READINGS.items())
def test_numbers_are_read_as_people_type_them(typed, value):
    assert read_number(typed, "n") == Fraction(value)


@pytest.mark.parametrize(
    "raw",
    [
        "",
        "far",
        "1 2",
        "12 34",
        "1/0",
        "1 3/2",
        "1e9",
        "nan",
        "--1",
        "1,2,3",
        "1_000",
        "²",
        "9" * 99,
        True,
        None,
        [1],
        1e-99,
    ],
)
def test_other_things_are_refused(raw):
    with pytest.raises(InputError):
        read_number(raw, "n")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("1,200", "1200 .* 1,2 "), ("12.500", "12500 .* 12.5 "), ("1,125", "1125 .* 1,1250 ")],
)
def test_two_readings_are_refused_with_a_way_to_type_each(typed, advice):
    with pytest.raises(InputError, match=f"ambiguous.*{advice}"):
        read_number(typed, "n", 100_000)


def test_a_point_has_one_reading_where_thousands_would_be_out_of_bounds():
    assert read_number("1.125", "n", 100) == Fraction(9, 8)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Fraction(15, 2), "7.5"),
        (Fraction(20, 3), "6.67"),
        (Fraction(6001, 1000), "6.001"),
        (-2, "−2"),
        (12345, "12\u202f345"),
        (Signed(3), "+3"),
        (Ratio(Fraction(2, 3)), "2/3"),
        (Percent(Fraction(1, 3)), "33%"),
        (Percent(Fraction(1, 216)), "0.5%"),
        (Percent(1e-7), "<0.1%"),
        (Percent(Fraction(215, 216)), "99.5%"),
        (Percent(1 - 1e-7), ">99.9%"),
        (ngettext("{n} day", "{n} days", Fraction(3, 2)), "1.5 days"),
        (ngettext("{n} day", "{n} days", 1), "1 day"),
        (["a", "b", "c"], "a, b and c"),
    ],
)
def test_how_things_are_shown(value, shown):
    assert ENGLISH(value) == shown


def test_the_decimal_mark_follows_the_language():
    assert language("fi")(Fraction(15, 2)) == "7,5"
