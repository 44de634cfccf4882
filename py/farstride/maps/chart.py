"""A map in one game's terms, laid out in a flat list for the search."""

from collections.abc import Callable
from copy import copy
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from farstride.maps.grid import Hex
from farstride.maps.hexmap import HexMap
from farstride.maps.words import WATER, Legend, Matcher, Meaning

BEST_WAY_LAST = ("river", "trail", "road")


class Footing(NamedTuple):
    """All that the pace of a step depends on, besides the party."""

    terrains: tuple[str, ...]
    """The terrains of the hex that is entered. There are none over open water."""
    way: str
    """The kind of line that joins the two hexes, or empty."""
    drawn: str
    """That line's own word."""
    crosses: bool = False
    """The step crosses a drawn river: it enters one of its hexes, and neither along it nor by a road."""


Line = tuple[str, bool]
"""The word of the best line that joins two hexes, and whether a road or a river joins them."""
NO_LINE: Line = ("", False)


class Chart:
    """A map whose words have been given one game's meanings, with each hex at an index of a flat list.

    A hex's index is skewed by half its column, so that its neighbours are always the same offsets away.
    """

    def __init__(self, hexmap: HexMap, key: Legend) -> None:
        self.map, self.terrains = hexmap, key.terrains
        self.matcher = Matcher(key)
        self._line = cache(self.matcher.line)
        numbers = {words: number for number, words in enumerate(dict.fromkeys(hexmap.hexes.values()), 1)}
        self.meanings = [self.matcher.meaning(words) for words in numbers]
        self._dry_kinds = len(numbers)
        """The kinds after this many are the same again, but with a river in them."""
        self.unknown = sorted({word for meaning in self.meanings for word in meaning.unknown})
        box, upright = hexmap.box, hexmap.layout.upright
        (self._left, self._top), (width, height) = upright(box[:2]), upright(box[2:])
        self.stride = height + 3
        self.offsets = (1, -1, self.stride, -self.stride, self.stride - 1, 1 - self.stride)
        self._starts = {
            x: (x - self._left + 2) * self.stride - self._skew(x) + self._skew(self._left) + 1 - self._top
            for x in range(self._left, self._left + width)
        }
        self.kinds = [0] * ((width + 4) * self.stride)
        """The kind of hex at each index: 0 off the map, else one more than its place in `meanings`."""
        self.hexes: list[Hex] = [(0, 0)] * len(self.kinds)
        for at, words in hexmap.hexes.items():
            index = self.index(at)
            self.kinds[index], self.hexes[index] = numbers[words], at
        self._lay_lines()

    def redrawn(self, hexmap: HexMap, meanings: list[Meaning], kinds: list[int]) -> "Chart":
        """The same hexes, with another map's lines and labels, and these `meanings` and `kinds`."""
        other = copy(self)
        other.map, other.meanings, other.kinds, other._dry_kinds = hexmap, meanings, kinds, len(meanings)
        other.unknown = sorted({word for meaning in meanings for word in meaning.unknown})
        other._lay_lines()
        return other

    def _lay_lines(self) -> None:
        self._mark_rivers()
        self.ways = self._ways()
        along = {(self.kinds[self.index(end)], drawn) for (_start, end), drawn in self.ways.items()}
        self.steps = sorted(along | {(kind, NO_LINE) for kind in range(1, len(self.meanings) + 1)})
        """Every sort of step on the map: the kind of hex that it enters, and the line that it follows."""

    def _skew(self, column: int) -> int:
        return (column + 1 - self.map.layout.swapped) // 2

    def index(self, at: Hex) -> int:
        return self._starts[at[1]] + at[0] if self.map.layout.pointy else self._starts[at[0]] + at[1]

    def off_line(self, start: Hex, goal: Hex) -> Callable[[int], int]:
        """Gives how far the hex at an index is from the straight line through two others, in some unit."""

        def axial(at: Hex) -> tuple[int, int]:
            column, row = self.map.layout.upright(at)
            return column, row - self._skew(column)

        (x0, y0), (x1, y1) = axial(start), axial(goal)

        def distance(index: int) -> int:
            x, y = axial(self.hexes[index])
            return abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

        return distance

    def _mark_rivers(self) -> None:
        """Gives the hexes with a river in them kinds of their own, so that a step's cost still goes by its hex."""
        rivers = (line.hexes for line in self.map.lines if self._line(line.kind)[0] == "river")
        wet: dict[int, int] = {}
        for index in sorted({self.index(at) for hexes in rivers for at in hexes if at in self.map.hexes}):
            if (kind := self.kinds[index]) not in wet:
                self.meanings.append(self.meanings[kind - 1])
                wet[kind] = len(self.meanings)
            self.kinds[index] = wet[kind]

    def _ways(self) -> dict[tuple[Hex, Hex], Line]:
        ways: dict[tuple[Hex, Hex], Line] = {}
        kinds = {word: self.matcher.line(word)[0] for word in {line.kind for line in self.map.lines}}
        for way in BEST_WAY_LAST:
            for line in self.map.lines:
                for a, b in pairwise(line.hexes) if kinds[line.kind] == way else ():
                    if a in self.map.hexes and b in self.map.hexes:
                        ways[a, b] = ways[b, a] = line.kind, way != "trail" or ways.get((a, b), NO_LINE)[1]
        return ways

    def footing_in(self, kind: int, line: Line = NO_LINE) -> Footing | None:
        """The footing of a step into a kind of hex, along a line or not. None where the terrain isn't known."""
        terrains = self.meanings[kind - 1].terrains
        if not terrains:
            return None
        way, drawn = self._line(line[0]) if line[0] else ("", "")
        crosses = kind > self._dry_kinds and not line[1] and WATER not in terrains
        return Footing(
            () if WATER in terrains and WATER not in self.terrains else terrains, way or "", drawn, crosses
        )

    def footing(self, start: Hex, end: Hex) -> Footing | None:
        if end not in self.map.hexes:
            return None
        footing = self.footing_in(self.kinds[self.index(end)], self.ways.get((start, end), NO_LINE))
        return footing._replace(crosses=False) if footing and footing.crosses and start == end else footing
