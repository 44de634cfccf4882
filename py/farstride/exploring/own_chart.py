"""The map as a party has drawn it under fog. It plans its way on this, and the players are shown this."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache

from farstride.exploring.knowledge import NAMED, Knowledge, Known
from farstride.exploring.world import World
from farstride.maps.chart import Chart
from farstride.maps.grid import Hex
from farstride.maps.hexmap import Line
from farstride.maps.words import WATER, Meaning, glossary


@lru_cache(maxsize=2)
def own_chart(real: Chart, knowledge: Knowledge, world: World) -> Chart:
    """A hex that isn't known is taken for open land. Of the `real` chart it takes only the shape and the legend."""
    numbers = {assumed_in(real): 1}

    @cache
    def kind_of(words: tuple[str, ...], named: bool) -> int:
        meaning = real.matcher.meaning(words)
        return numbers.setdefault(meaning if named else meaning._replace(place=None), len(numbers) + 1)

    kinds, index = _all_unknown(real).copy(), real.index
    for at, (level, words, _exits, _entry) in knowledge.hexes.items():
        if level:
            kinds[index(at)] = kind_of(words, level >= NAMED)
    hexmap = replace(knowledge.map_of(world), lines=tuple(_lines(knowledge.hexes, real)))
    return real.redrawn(hexmap, list(numbers), kinds)


@lru_cache(maxsize=1)
def _all_unknown(real: Chart) -> list[int]:
    return [1 if kind else 0 for kind in real.kinds]


def assumed_in(chart: Chart) -> Meaning:
    """Open land, or in a game that has no terrain for that, its first."""
    ground = glossary().grounds[glossary().under_places]
    terrain = chart.matcher.by_ground.get(ground.key) or next(key for key in chart.terrains if key != WATER)
    return Meaning((terrain,), ground.icon, None, ())


def _lines(hexes: Mapping[Hex, Known], real: Chart) -> Iterator[Line]:
    """The roads, trails and rivers that leave the known hexes, with their steps joined up."""
    links: dict[str, dict[Hex, dict[Hex, None]]] = {}
    for at, known in hexes.items():
        for direction, kind in known.exits:
            to, of_kind = real.map.layout.neighbours(at)[direction], links.setdefault(kind, {})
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
