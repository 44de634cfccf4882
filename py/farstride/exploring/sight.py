"""How far a party sees, and which of those hexes are news to it."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor

from farstride.exploring.knowledge import Knowledge
from farstride.exploring.world import World
from farstride.maps.bearings import Mistake, within
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import Hex
from farstride.maps.words import glossary
from farstride.travel.book import TravelBook
from farstride.travel.overland import PartyMap

FARTHEST = 12
"""In hexes, however small those are."""


def sight_from(at: Hex, party_map: PartyMap, book: TravelBook) -> int:
    """In hexes. One is seen if its near edge is in sight from the middle of the party's own."""
    chart, size = party_map.chart, party_map.route.hex_size
    icon = chart.meanings[chart.kinds[chart.index(at)] - 1].icon
    ground = next((ground for ground in glossary().grounds.values() if ground.icon == icon), None)
    factor = (book.map.sight_from or {}).get(ground.key, ground.sight) if ground else 1
    distance = size / 2 if book.sight is None else book.sight
    return min(floor(distance * factor / size + Fraction(1, 2)), FARTHEST)


def in_sight(hexes: Iterable[Hex], world: World, party_map: PartyMap, book: TravelBook) -> dict[Hex, None]:
    """The other hexes that can be seen from these. Nothing blocks the view."""
    own = set(hexes)
    around = (
        one for at in sorted(own) for one in within(world.map.layout, at, sight_from(at, party_map, book))
    )
    return dict.fromkeys(at for at in around if at not in own and at not in world.veiled)


def news_among(
    hexes: Iterable[Hex], world: World, knowledge: Knowledge, mistake: Mistake | None
) -> list[Hex]:
    """Those that the party's own map doesn't show as they are now."""
    hexmap, news = world.map, []
    for at in filter(hexmap.hexes.__contains__, hexes):
        mark, exits = at, hexmap.exits.get(at, ())
        if mistake:
            mark = mistake.marked(hexmap.layout, at)
            exits = tuple(((to - mistake.veer) % DIRECTIONS, kind) for to, kind in exits)
        known = knowledge.of(mark)
        if (known.words, known.exits) != (hexmap.hexes[at], exits) or (
            mistake and not knowledge.is_misplaced(mark)
        ):
            news.append(at)
    return news
