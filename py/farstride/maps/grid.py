"""Hexes by column and row: their names, and which of them touch."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

Hex: TypeAlias = tuple[int, int]

POINT = r"(-?[0-9]{1,5})\.(-?[0-9]{1,5})(?:\.([0-9]{1,3}))?|(-?[0-9]{2})(-?[0-9]{2})([0-9]{2})?"
"""A hex as a map file writes it: `100.100` or `0304`, each with an optional level."""
TYPED = r"\(?(-?[0-9]{1,5})(?: ?[,;/:] ?| )(-?[0-9]{1,5})\)?"
DASHES = str.maketrans("−–—‐‑", "-----")
# The order settles ties when a gap in a line is filled, so it must stay Text Mapper's.
AROUND_LOW = ((-1, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 1))
AROUND_HIGH = ((-1, -1), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 0))
DIRECTION_OF = [{step: at for at, step in enumerate(around)} for around in (AROUND_HIGH, AROUND_LOW)]
POINTY_ORDER = (0, 5, 4, 3, 2, 1)
"""The directions in the order that the Obsidian plugin tries them on pointy hexes."""


class Layout(NamedTuple):
    """How the hexes lie: flat-topped with even columns half a hex lower, or pointy with the axes exchanged."""

    pointy: bool = False
    swapped: bool = False
    """The odd columns or rows are shifted instead."""

    def upright(self, at: Hex) -> Hex:
        """Converts a hex to the flat-topped layout, or back from it."""
        return (at[1], at[0]) if self.pointy else at

    def neighbours(self, at: Hex) -> list[Hex]:
        """The six hexes around one, in turn. A place in this list is a direction."""
        x, y = at
        if self.pointy:
            return [(x + dx, y + dy) for dy, dx in (AROUND_LOW if y % 2 == self.swapped else AROUND_HIGH)]
        return [(x + dx, y + dy) for dx, dy in (AROUND_LOW if x % 2 == self.swapped else AROUND_HIGH)]

    def is_unbroken(self, hexes: Iterable[Hex]) -> bool:
        """Whether each of some hexes touches the next."""
        return None not in self.directions(hexes)

    def directions(self, hexes: Iterable[Hex]) -> list[int | None]:
        """The direction of each step along some hexes, or none where two don't touch."""
        low, steps = self.swapped, pairwise(map(self.upright, hexes) if self.pointy else hexes)
        return [DIRECTION_OF[x % 2 == low].get((to_x - x, to_y - y)) for (x, y), (to_x, to_y) in steps]

    def joined(self, points: Iterable[Hex]) -> tuple[Hex, ...]:
        """The hexes of a line, with its gaps filled as Text Mapper draws them."""
        line: list[Hex] = []
        for x, y in points:
            if not line:
                line.append((x, y))
            while line[-1] != (x, y):
                around = self.neighbours(line[-1])
                if self.pointy:
                    around = [around[direction] for direction in POINTY_ORDER]
                gaps = [(column - x) ** 2 + (row - y) ** 2 for column, row in around]
                line.append(around[gaps.index(min(gaps))])
        return tuple(line)


def hex_name(at: Hex, dotted: bool = False) -> str:
    x, y = at
    dot = "." if dotted or max(abs(x), abs(y)) > 99 else ""
    return f"{x:0{2 + (x < 0)}}{dot}{y:0{2 + (y < 0)}}"


def point_of(found: re.Match[str]) -> tuple[Hex, int]:
    """The hex and the level in a match of `POINT`."""
    x, y, level = found.group(1, 2, 3) if found[1] else found.group(4, 5, 6)
    return (int(x), int(y)), int(level or 0)


def hex_names(hexes: Iterable[Hex]) -> str:
    return " ".join(map(hex_name, hexes))


def typed_hex(raw: object) -> Hex | None:
    """The hex typed as `0304`, `3.4` or `3, 4`, or as `304` by something that took it for a number."""
    if type(raw) is int and 100 <= raw <= 9999:
        raw = str(raw)
    if not isinstance(raw, str) or len(raw) > 40:
        return None
    if len(raw) == 4 and raw.isascii() and raw.isdecimal():  # by far the commonest
        return int(raw[:2]), int(raw[2:])
    text = " ".join(raw.translate(DASHES).split())
    if found := re.fullmatch(TYPED, text):
        return int(found[1]), int(found[2])
    found = re.fullmatch(POINT, f"0{text}" if len(text) == 3 and text.isdecimal() else text)
    if not found:
        return None
    at, level = point_of(found)
    return None if level else at


@lru_cache(maxsize=50_000)
def stored_hex(name: str) -> Hex | None:
    """`typed_hex`, for a log, which names the same hexes again and again."""
    return typed_hex(name)
