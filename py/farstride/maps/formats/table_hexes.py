"""Reads a table's column of hexes, undoing what a spreadsheet does to them when it takes them for numbers."""

import re
from collections.abc import Sequence
from math import prod

from farstride.maps.grid import DASHES, Hex, typed_hex

PAIR = r"[(\[]?(-?[0-9]{1,5}) ?[-_.,;/:x ] ?(-?[0-9]{1,5})[)\]]?"
SEVERAL = r"[0-9]{4}[^0-9]{1,4}[0-9]{4}.*"
"""A range or a list of hexes, which looks like a column and a row."""


def hexes_of(cells: Sequence[str]) -> list[Hex | None]:
    """The hex in each cell, or none. How one is read can depend on the others."""
    texts = [re.sub(r"(?i)^(?:hex|#) ?", "", " ".join(cell[:60].translate(DASHES).split())) for cell in cells]
    numbers = [text for text in texts if text[:1].isdecimal()]
    if numbers[:1] in (["0"], ["1"]) and all(
        text == str(n) for n, text in enumerate(numbers, int(numbers[0]))
    ):
        return [None] * len(texts)  # they only count the rows
    if all(re.fullmatch(r"[0-9]+[.,]00?", text) for text in numbers) and any(
        len(text) > 4 for text in numbers
    ):
        texts = [re.sub(r"[.,]00?$", "", text) for text in texts]  # 101.0 is 0101
    elif any(re.fullmatch("[0-9]{3}", text) for text in numbers):
        texts = [re.sub(r"^([0-9])[,. '’]([0-9]{3})$", r"\1\2", text) for text in texts]  # 1,010 is 1010
    elif any(re.fullmatch(r"[1-9][0-9]?[.,]0[0-9]", text) for text in numbers) and not any(
        re.match("0[0-9]", text) for text in numbers
    ):
        texts = [_with_two_decimals(text) for text in texts]  # beside 1.01, 1.1 is 01.10
    rows = _rows_in_numbers([text for text in texts if re.fullmatch("[0-9]{3,6}", text)])
    return [_hex(text, rows) for text in texts]


def _rows_in_numbers(numbers: list[str]) -> int | None:
    """100 if these end in two digits of a row, and 1000 if in three. Five digits go as makes the smaller map."""
    if all(len(text) < 5 for text in numbers):
        return 100 if numbers else None

    def area(rows: int) -> int:
        sides = zip(*(divmod(int(text), rows) for text in numbers), strict=True)
        return prod(max(side) - min(side) + 1 for side in sides)

    return 1000 if any(len(text) == 6 for text in numbers) else min(1000, 100, key=area)


def _with_two_decimals(text: str) -> str:
    found = re.fullmatch(r"([0-9]{1,2})(?:[.,]([0-9]))?", text)
    return f"{found[1]}.{found[2] or 0}0" if found else text


def _hex(text: str, rows: int | None) -> Hex | None:
    """A hex. Among numbers such as 0101, one as short as 7 has lost its zeros."""
    if re.fullmatch("[0-9]{1,6}", text):
        return divmod(int(text), rows) if rows else None
    if re.fullmatch(SEVERAL, text):
        return None
    found = re.fullmatch(PAIR, text)
    return (int(found[1]), int(found[2])) if found else typed_hex(text)
