"""`@record`: what it refuses, and how records compare."""

import subprocess
import sys
from dataclasses import FrozenInstanceError, replace

import pytest

from farstride.engine.records import record
from farstride.games import load_game
from farstride.maps.formats.textmapper import read_text


@record
class Camp:
    name: str
    tents: int = 1


@record
class Fort(Camp):
    pass


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Camp(name="Ford", tent=2), "Camp has no field tent"),
        (lambda: Fort(tents=2), "Fort needs name"),
        (lambda: Camp(nmae="Ford"), "Camp has no field nmae and needs name"),
        (lambda: replace(Camp(name="Ford"), tent=2), "Camp has no field tent"),
    ],
)
def test_a_misspelt_or_missing_field_is_refused(make, message):
    with pytest.raises(TypeError, match=f"^{message}$"):
        make()


def test_optimised_bytecode_like_the_browsers_pays_for_no_check():
    code = "from farstride.engine.rulebook.die import Die; print(Die(sides=6).sides)"
    assert (
        subprocess.run([sys.executable, "-OO", "-c", code], capture_output=True, check=True).stdout.strip()
        == b"6"
    )


def test_records_of_one_class_are_equal_if_their_fields_are():
    assert len({Camp(name="Ford"), Camp(tents=1, name="Ford")}) == 1
    assert Camp(name="Ford") != Camp(name="Ford", tents=2)
    assert Camp(name="Ford") != Fort(name="Ford")


def test_the_repr_has_every_field_in_order():
    assert repr(Fort(name="Ford")) == "Fort(name='Ford', tents=1)"


def test_a_record_is_frozen():
    with pytest.raises(FrozenInstanceError):
        Camp(name="Ford").tents = 2


def test_a_book_its_rows_and_a_map_are_never_compared_field_by_field():
    book = load_game("bx").book
    for large in (book, book.terrain["forest"], read_text("0101 hill")):
        assert len({large, large, replace(large)}) == 2
