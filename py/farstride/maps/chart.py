"""A map in one game's terms, laid out in a flat list for the search."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from farstride.maps.grid import Hex
from farstride.maps.hexmap import HexMap
from farstride.maps.words import WATER, Key, Matcher

BEST_WAY_LAST = ("river", "trail", "road")


class Footing(NamedTuple):
    """All that the pace of a step depends on, besides the party."""

    terrains: tuple[str, ...]
    """The terrains of the hex that is entered. There are none over open water."""
    way: str
    """The kind of line that joins the two hexes, or empty."""
    drawn: str
    """That line's own word."""


class Chart:
    """A map whose words have been given one game's meanings, with each hex at an index of a flat list.

    A hex's index is skewed by half its column, so that its neighbours are always the same offsets away.
    """

    def __init__(self, hexmap: HexMap, key: Key) -> None:
        self.map, self.terrains = hexmap, key.terrains
        self.matcher = Matcher(key)
        self._line = cache(self.matcher.line)
        numbers = {words: number for number, words in enumerate(dict.fromkeys(hexmap.hexes.values()), 1)}
        self.meanings = [self.matcher.meaning(words) for words in numbers]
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
        self.ways = self._ways()
        along = {(self.kinds[self.index(end)], drawn) for (_start, end), drawn in self.ways.items()}
        self.steps = sorted(along | {(kind, "") for kind in numbers.values()})
        """Every sort of step on the map: the kind of hex that it enters, and the line that it follows."""

    def _skew(self, column: int) -> int:
        return (column + 1 - self.map.layout.swapped) // 2

    def index(self, at: Hex) -> int:
        return self._starts[at[1]] + at[0] if self.map.layout.pointy else self._starts[at[0]] + at[1]

    def _ways(self) -> dict[tuple[Hex, Hex], str]:
        ways = {}
        kinds = {word: self.matcher.line(word)[0] for word in {line.kind for line in self.map.lines}}
        for way in BEST_WAY_LAST:
            for line in self.map.lines:
                for a, b in pairwise(line.hexes) if kinds[line.kind] == way else ():
                    if a in self.map.hexes and b in self.map.hexes:
                        ways[a, b] = ways[b, a] = line.kind
        return ways

    def footing_in(self, kind: int, drawn: str = "") -> Footing | None:
        """The footing of a step into a kind of hex, along a line or not. None where the terrain isn't known."""
        terrains = self.meanings[kind - 1].terrains
        if not terrains:
            return None
        way, drawn = self._line(drawn) if drawn else ("", "")
        return Footing(() if WATER in terrains and WATER not in self.terrains else terrains, way or "", drawn)

    def footing(self, start: Hex, end: Hex) -> Footing | None:
        if end not in self.map.hexes:
            return None
        return self.footing_in(self.kinds[self.index(end)], self.ways.get((start, end), ""))
