"""Hexes as seen from one another: those within some steps, and where a lost party would mark them."""

from collections.abc import Iterator
from typing import NamedTuple

from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import Hex, Layout


def within(layout: Layout, at: Hex, steps: int) -> Iterator[Hex]:
    """A hex, and all that are at most so many steps from it."""
    q, r = _axial(layout, at)
    for dq in range(-steps, steps + 1):
        for dr in range(max(-steps, -dq - steps), min(steps, steps - dq) + 1):
            yield _hex_at(layout, q + dq, r + dr)


class Mistake(NamedTuple):
    """A party is `really` in one hex, believes that it is in another, and its headings are off by `veer`."""

    really: Hex
    believed: Hex
    veer: int

    def marked(self, layout: Layout, at: Hex) -> Hex:
        """Where the party would put a hex on its own map."""
        (q, r), (from_q, from_r), (to_q, to_r) = (
            _axial(layout, one) for one in (at, self.really, self.believed)
        )
        q, r = q - from_q, r - from_r
        for _sixth in range(-self.veer % DIRECTIONS):
            q, r = -r, q + r
        return _hex_at(layout, to_q + q, to_r + r)


def _axial(layout: Layout, at: Hex) -> tuple[int, int]:
    """Coordinates in which each direction is the same step from every hex."""
    column, row = layout.upright(at)
    return column, row - (column + 1 - layout.swapped) // 2


def _hex_at(layout: Layout, q: int, r: int) -> Hex:
    return layout.upright((q, r + (q + 1 - layout.swapped) // 2))
