"""Reads a table's column of hexes, undoing what a spreadsheet does to them when it takes them for numbers."""

import re
from collections.abc import Sequence

from farstride.maps.grid import DASHES, Hex, typed_hex

PAIR = r"[(\[]?(-?[0-9]{1,5}) ?[-_.,;/:x ] ?(-?[0-9]{1,5})[)\]]?"


def hexes_of(cells: Sequence[str]) -> list[Hex | None]:
    """The hex in each cell, or none. How one is read can depend on the others."""
    texts = [re.sub(r"(?i)^(?:hex|#) ?", "", " ".join(cell[:60].translate(DASHES).split())) for cell in cells]
    numbers = [text for text in texts if text[:1].isdecimal()]
    if all(re.fullmatch(r"[0-9]+[.,]00?", text) for text in numbers) and any(
        len(text) > 4 for text in numbers
    ):
        texts = [re.sub(r"[.,]00?$", "", text) for text in texts]  # 101.0 is 0101
    elif any(re.fullmatch("[0-9]{3}", text) for text in numbers):
        texts = [re.sub(r"^([0-9])[,. '’]([0-9]{3})$", r"\1\2", text) for text in texts]  # 1,010 is 1010
    elif any(re.fullmatch(r"[0-9][.,]0[0-9]", text) for text in numbers):
        texts = [_with_two_decimals(text) for text in texts]  # beside 1.01, 1.1 is 01.10
    padded = any(re.fullmatch("[0-9]{3,4}", text) for text in texts)
    return [_hex(text, padded) for text in texts]


def _with_two_decimals(text: str) -> str:
    found = re.fullmatch(r"([0-9]{1,2})(?:[.,]([0-9]))?", text)
    return f"{found[1]}.{found[2] or 0}0" if found else text


def _hex(text: str, padded: bool) -> Hex | None:
    """A hex. Among `padded` ones such as 0101, a number as short as 7 has lost its zeros."""
    if re.fullmatch("[0-9]{1,6}", text):
        if len(text) > 4:
            return int(text[:-3]), int(text[-3:])
        return divmod(int(text), 100) if padded else None
    if at := typed_hex(text):
        return at
    found = re.fullmatch(PAIR, text)
    return (int(found[1]), int(found[2])) if found else None
