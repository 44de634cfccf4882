"""Finds the hexes under points and lines that were drawn freely.

A point is an `x + yj` in units of the distance across a hex. The hexes are flat-topped, and 0101 has its centre at 0.
"""

from collections.abc import Container, Iterable, Iterator
from itertools import groupby, pairwise
from math import ceil, floor

from farstride.maps.grid import Hex, Layout
from farstride.maps.hexmap import check_lines

PITCH = 3**0.5 / 2
"""The distance between columns."""
SAMPLES = 6
"""How many points of a line are looked at in the width of one hex."""
GRAZE = 0.35
"""A line that comes no nearer than this to a hex's centre only grazes it."""


def centre(at: Hex) -> complex:
    return complex((at[0] - 1) * PITCH, at[1] - 1 + (at[0] + 1) % 2 / 2)


def hex_at(point: complex) -> Hex:
    """The hex whose centre is nearest."""
    left = floor(point.real / PITCH) + 1
    one, other = ((x, floor(point.imag - (x + 1) % 2 / 2 + 1.5)) for x in (left, left + 1))
    return one if abs(centre(one) - point) <= abs(centre(other) - point) + 1e-9 else other


class Tracer:
    """Turns drawn lines into hexes. It counts their length as it goes, and refuses too much before doing the work."""

    def __init__(self, on_map: Container[Hex], places: Container[Hex]) -> None:
        """A line keeps each of the `places` that it enters, however slightly."""
        self._on_map, self._places, self._length = on_map, places, 0.0

    def curve(self, *controls: complex) -> list[complex]:
        """Points along a cubic Bézier curve, after its start."""
        start, first, second, end = controls
        length = sum(abs(b - a) for a, b in pairwise(controls))
        self._spend(length / 2)
        steps = ceil(length * SAMPLES) or 1
        shares = (step / steps for step in range(1, steps + 1))
        return [
            (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
            for t in shares
        ]

    def runs(self, points: Iterable[complex]) -> list[tuple[Hex, ...]]:
        """The stretches of a line that are on the map, each as hexes that touch."""
        layout = Layout()
        line: list[tuple[Hex, bool]] = []
        for at, inside in groupby(self._along(points), hex_at):
            firm = at in self._places or min(abs(point - centre(at)) for point in inside) < GRAZE
            while len(line) > 1 and not line[-1][1] and line[-2][0] in (at, *layout.neighbours(at)):
                line.pop()
            if line and line[-1][0] == at:
                firm |= line.pop()[1]
            line.append((at, firm))
        hexes = layout.joined(at for at, _firm in line)
        stretches = (tuple(run) for on_map, run in groupby(hexes, self._on_map.__contains__) if on_map)
        return [run for run in stretches if len(run) > 1]

    def _along(self, points: Iterable[complex]) -> Iterator[complex]:
        for start, end in pairwise(points):
            self._spend(abs(end - start))
            steps = ceil(abs(end - start) * SAMPLES)
            yield from (start + (end - start) * step / steps for step in range(steps))
            yield end

    def _spend(self, length: float) -> None:
        self._length += length
        check_lines(int(self._length))
