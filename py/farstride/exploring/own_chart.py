"""The map as a party has drawn it under fog. It plans its way on this, and the players are shown this."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import compress
from operator import is_not

from farstride.exploring.knowledge import NAMED, NOT_KNOWN, Knowledge, Known
from farstride.exploring.world import World
from farstride.maps.chart import Chart
from farstride.maps.grid import Hex
from farstride.maps.hexmap import Line, Secrets
from farstride.maps.words import WATER, Meaning, glossary

ASSUMED = 1
"""The kind of a hex that isn't known."""
Exits = tuple[tuple[int, str], ...]


@lru_cache(maxsize=2)
def own_chart(real: Chart, knowledge: Knowledge, world: World) -> Chart:
    """A hex that isn't known is taken for open land. Of the `real` chart it takes only the shape and the legend."""
    drawing = _drawing_of(real)
    drawing.change_to(knowledge.hexes)
    labels = dict(sorted(drawing.names.items()))
    hexmap = replace(world.map, labels=labels, lines=drawing.lines, other_names=(), secrets=Secrets())
    return real.redrawn(hexmap, drawing.meanings(), drawing.kinds.copy())


class _Drawing:
    """The chart that was drawn last. The next is made from it, since a step changes few of the known hexes.

    Only the numbers of its kinds depend on what was drawn before.
    """

    def __init__(self, real: Chart) -> None:
        self._real, self._drawn = real, dict[Hex, Known]()
        self._numbers = {assumed_in(real): ASSUMED}
        self._uses = Counter[int]()
        self._kind_of = cache(self._number)
        self._exits: dict[Hex, Exits] = {}
        self.kinds = [ASSUMED if kind else 0 for kind in real.kinds]
        self.names: dict[Hex, str] = {}
        self.lines: tuple[Line, ...] = ()

    def change_to(self, hexes: dict[Hex, Known]) -> None:
        drawn, exits = self._drawn, dict(self._exits)
        changed = list(compress(hexes, map(is_not, map(drawn.get, hexes), hexes.values())))
        if len(drawn) + sum(at not in drawn for at in changed) > len(hexes):
            changed += drawn.keys() - hexes.keys()
        for at in changed:
            self._draw(at, hexes.get(at, NOT_KNOWN))
        self._drawn = hexes
        if self._exits != exits:
            self.lines = tuple(_lines(self._exits, self._real))

    def meanings(self) -> list[Meaning]:
        """By kind. One that no hex has any more keeps its number, but not what it was."""
        assumed = next(iter(self._numbers))
        return [meaning if self._uses[kind] else assumed for meaning, kind in self._numbers.items()]

    def _draw(self, at: Hex, known: Known) -> None:
        index = self._real.index(at)
        self._uses[self.kinds[index]] -= 1
        self.kinds[index] = self._kind_of(known.words, known.level >= NAMED) if known.level else ASSUMED
        self._uses[self.kinds[index]] += 1
        self.names.pop(at, None)
        self._exits.pop(at, None)
        if known.entry.name:
            self.names[at] = known.entry.name
        if known.exits:
            self._exits[at] = known.exits

    def _number(self, words: tuple[str, ...], named: bool) -> int:
        meaning = self._real.matcher.meaning(words)
        return self._numbers.setdefault(
            meaning if named else meaning._replace(place=None), len(self._numbers) + 1
        )


_drawing_of = lru_cache(maxsize=1)(_Drawing)


def assumed_in(chart: Chart) -> Meaning:
    """Open land, or in a game that has no terrain for that, its first."""
    ground = glossary().grounds[glossary().under_places]
    terrain = chart.matcher.by_ground.get(ground.key) or next(key for key in chart.terrains if key != WATER)
    return Meaning((terrain,), ground.icon, None, ())


def _lines(exits: Mapping[Hex, Exits], real: Chart) -> Iterator[Line]:
    """The roads, trails and rivers that leave the known hexes, with their steps joined up."""
    links: dict[str, dict[Hex, dict[Hex, None]]] = {}
    for at in sorted(exits):
        neighbours = real.map.layout.neighbours(at)
        for direction, kind in exits[at]:
            to, of_kind = neighbours[direction], links.setdefault(kind, {})
            of_kind.setdefault(at, {})[to] = of_kind.setdefault(to, {})[at] = None
    for kind, of_kind in links.items():
        ends_first = sorted(of_kind, key=lambda at: len(of_kind[at]) % 2 == 0)
        for start in ends_first if real.matcher.line(kind)[0] else ():
            while of_kind[start]:
                line = [start]
                while of_kind[line[-1]]:
                    line.append(of_kind[line[-1]].popitem()[0])
                    del of_kind[line[-1]][line[-2]]
                yield Line(kind, tuple(line))
