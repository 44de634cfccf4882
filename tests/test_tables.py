"""A slip in a game's data is caught on load, and the rules follow the data."""

from fractions import Fraction

import pytest

from farstride.engine.answers.answering import answer
from farstride.engine.answers.describing import form
from farstride.engine.dice.rolling import Faces
from farstride.engine.forms.inputs import read_inputs
from farstride.engine.rulebook.schema import build_book
from farstride.engine.rulebook.sources import read_data
from farstride.engine.rulebook.yamls import read_yaml
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import ENGLISH
from farstride.games import load_game


def edited(game, path, value):
    data = holder = read_data(game)
    *parents, last = path.split("/")
    for name in parents:
        holder = holder[name]
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    return build_book(load_game(game).book_type, data, game)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("outcome/rows/prone/low", "5", "outcome.rows.prone: There is a gap after “on_feet”"),
        ("outcome/rows/prone/high", "8", "outcome.rows.hindered: It overlaps “prone”"),
        ("outcome/rows/dead/high", "30", "The last row takes no “high”"),
        ("land/rows/hills/kms", "20", "land.rows.hills.kms: .* Did you mean “km”"),
        ("land/rows/hills/km", None, "land.rows.hills: “km” is missing"),
        ("land/rows/hills/km", "far", "not a number"),
        ("land/rows/hills/km", "-1", "a number from 0"),
        ("land/columns/miles", "Miles", "“miles” is not known"),
        ("task/rows/hide/skill", "stelth", "task.rows.hide.skill: .* Did you mean “stealth”"),
        ("speed/running", "1/2", "a whole number"),
        ("rulings/cap_last/rule", "speed.nothing", "rulings.cap_last.rule"),
        ("rulings/cap_last/text", "At most {speed.cap}.", "rulings.cap_last: .*cap"),
    ],
)
def test_a_slip_is_named(path, value, message):
    with pytest.raises(DataError, match=message):
        edited("hunters", path, value)


def test_a_key_given_twice_is_named_with_its_line():
    with pytest.raises(DataError, match=r"line 3: land\.hills: This is given twice"):
        read_yaml("land:\n  hills: 1\n  hills: 2\n")


@pytest.mark.parametrize(
    "text", ["a: {no: 010, b: 2/3}\n", "\ufeffa:\r\n  no: 010\r\n\r\n  b: '2/3'  # a comment\r\n"]
)
def test_scalars_stay_text(text):
    assert read_yaml(text).data == {"a": {"no": "010", "b": "2/3"}}


def test_a_new_row_reaches_the_form_and_the_rule_of_its_own_book_only():
    book = edited(
        "bx", "terrain/rows/glacier", {"label": "Glacier", "speed": "1/3", "lost": "3", "encounter": "1"}
    )
    travel = load_game("bx").calculators["travel"]
    assert form("bx", travel, book, ENGLISH)["inputs"][0]["options"][-1] == {
        "key": "glacier",
        "label": "Glacier",
    }
    inputs = read_inputs(travel.inputs, {"terrain": "glacier"}, book)
    assert answer(travel, inputs, book, Faces(), ENGLISH)["values"]["miles_per_day"] == Fraction(24, 3)
    assert "glacier" not in load_game("bx").book.terrain
