"""What a game tells a map, and one party's steps across that map."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from farstride.engine.progress import with_progress
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Commas, Text, _
from farstride.maps.chart import Chart, Footing
from farstride.maps.grid import Hex
from farstride.maps.hexmap import HexMap
from farstride.maps.search import Network, network_of
from farstride.maps.words import Legend
from farstride.travel.book import OVERLAND, WATER, TravelBook
from farstride.travel.going import InForce
from farstride.travel.way import Stretch

if TYPE_CHECKING:
    from farstride.maps.voyages import Voyages

MOST_WORDS_LISTED = 20


class Overland(NamedTuple):
    """How a game travels on a map. The functions take the inputs of the game's route, which hold the party."""

    leg: Callable[[Any, Footing, Fraction, Any], Any]
    """Makes a leg of the game's journey from a footing and a length. It gives none if the party can't go there."""
    stretch: Callable[[Any, Any, Any, Trace], Stretch]
    force: Callable[[Any, Any, Any], InForce]
    charges_rivers: Callable[[Any, Any], object] = lambda _route, _book: False
    """Whether crossing a drawn river costs anything, given the route's inputs and the book."""


class PartyMap:
    """A map as one party finds it: how long each step takes, and the fastest ways."""

    def __init__(self, route: Any, overland: Overland, book: TravelBook) -> None:
        self.route, self._overland, self._book = route, overland, book
        self.map = route.map.hexmap
        chosen = route.map.terrain_words | route.terrain_words
        self.chart = chart_of(self.map, book, chosen)
        self.mode = book.all_modes[route.going_by]
        self._days: dict[Footing | None, Fraction | None] = {}
        self.pays_at_rivers = bool(overland.charges_rivers(route, book)) and self.mode.element != "air"
        self._ashore = replace(route, going_by=OVERLAND.key) if self.mode.element == WATER else route

    def on(self, chart: Chart) -> "PartyMap":
        """The same party on another chart of the same hexes."""
        other = copy(self)
        other.chart, other.map = chart, chart.map
        vars(other).pop("network", None)
        return other

    def aboard(self, footing: Footing | None) -> bool:
        """Whether a step is taken by the party's vessel: on open water, or along a river, if it is made for that."""
        if footing is None or self.mode.element != WATER:
            return False
        return (
            "sea" in self.mode.on
            if self._is_water(footing)
            else footing.way == "river" and "river" in self.mode.on
        )

    def _is_water(self, footing: Footing) -> bool:
        return not footing.terrains or self._book.water_terrain in footing.terrains

    def leg(self, footing: Footing | None, hexes: int = 1) -> Any:
        if footing is None:
            return None
        footing = footing._replace(crosses=footing.crosses and self.pays_at_rivers)
        route, water = self.route if self.aboard(footing) else self._ashore, self._is_water(footing)
        if self.aboard(footing) or (water and not footing.terrains and self.mode.element == "air"):
            # A leg must have one of the game's terrains, although it then counts for nothing.
            stand_in = self._book.map.grounds.get("plain") or next(iter(self._book.terrains))
            footing = Footing((stand_in,), "" if water else "river", "")
        return self._overland.leg(route, footing, hexes * self.route.hex_size, self._book)

    def stretch(self, footing: Footing | None, trace: Trace) -> Stretch | None:
        leg = self.leg(footing)
        return self._overland.stretch(self.route, leg, self._book, trace) if leg else None

    def days(self, footing: Footing | None) -> Fraction | None:
        """The days that one step takes, or none if it can't be taken."""
        if footing not in self._days:
            one = self.stretch(footing, Trace(self._book))
            self._days[footing] = one.distance / one.pace + one.delay if one and one.pace else None
        return self._days[footing]

    @cached_property
    def network(self) -> "Network | Voyages":
        if self.mode.element != WATER:
            return network_of(self.chart, self.days)
        from farstride.maps.voyages import Voyages  # only a party with a vessel pays for this

        return Voyages(self.chart, self.days, self.aboard)

    def legs(self, path: Sequence[Hex]) -> tuple[Any, ...]:
        """A path as the legs of a journey. Steps of one kind in a row make one leg, unless each pays a crossing."""
        footings = [self.chart.footing(start, end) for start, end in pairwise(path)]
        leg, legs = cache(self.leg), list[Any]()
        for footing, steps in groupby(map(self._alike, footings)):
            count = len(list(steps))
            legs += [leg(footing)] * count if footing and footing.crosses else [leg(footing, count)]
        return tuple(legs)

    def crossings(self, path: Sequence[Hex]) -> int:
        """How many of a path's steps cross a drawn river, whether that costs anything or not."""
        footings = (self.chart.footing(start, end) for start, end in pairwise(path))
        return (
            sum(bool(footing and footing.crosses) for footing in footings)
            if self.mode.element != "air"
            else 0
        )

    def _alike(self, footing: Footing | None) -> Footing | None:
        """One footing for the steps along a river aboard, whatever its banks, and for those across a free one."""
        if footing and self.aboard(footing) and not self._is_water(footing):
            return Footing(("",), "river", "")
        return footing and footing._replace(crosses=footing.crosses and self.pays_at_rivers)

    def path(self, stops: Sequence[Hex]) -> list[Hex] | Text:
        """The fastest way through all these in turn, or why there is none."""
        path = [stops[0]]
        for start, end in with_progress(list(pairwise(stops))):
            part = self.network.path(start, end)
            if part is None:
                return self._no_way(start, end)
            path += part[1:]
        return path

    def _no_way(self, start: Hex, end: Hex) -> Text:
        hopeful = network_of(self.chart, lambda footing: self.days(footing) if footing else Fraction(1))
        if self.chart.unknown and hopeful.path(start, end):
            message = _(
                "The way depends on map words that aren't known here: {words}. Match them to terrains.",
                words=self.unknown_words(),
            )
            raise InputError("terrain_words", message)
        if self.mode.element == WATER and network_of(self.chart, self.days).path(start, end):
            return _(
                "The way from {start} to {end} needs more than one voyage. "
                "Add a waypoint where the party is ashore between them.",
                start=self.map.named(start),
                end=self.map.named(end),
            )
        return self.barred(start, end) or _(
            "There is no way from {start} to {end}: water, impassable ground or the map's edge is between them.",
            start=self.map.named(start),
            end=self.map.named(end),
        )

    def barred(self, start: Hex, end: Hex) -> Text | None:
        """Why a hex can't be entered."""
        footing, own = self.chart.footing(start, end), Trace(self._book)
        if footing is None:
            return _("The terrain of {hex} isn't known.", hex=self.map.named(end))
        stretch = self.stretch(footing, own)
        if stretch is None:
            return _("There is no way to {hex}: it is open water.", hex=self.map.named(end))
        causes = [step.text for step in own.steps if step.kind == "warning"]
        return (
            None
            if stretch.pace
            else _("There is no way to {hex}. {cause}", hex=self.map.named(end), cause=causes)
        )

    def unknown_words(self) -> Commas:
        words = self.chart.unknown
        return Commas(words[:MOST_WORDS_LISTED] + ["…"] * (len(words) > MOST_WORDS_LISTED))


KEPT = 2


_charts: list[tuple[HexMap, object, Chart]] = []


def chart_of(hexmap: HexMap, book: TravelBook, chosen: Mapping[str, str]) -> Chart:
    """A map in a game's terms. It is reused for as long as the map and the meaning of its words stay the same."""
    key = Legend(book.terrains, book.map.grounds, chosen, set(book.regrounded), book.road_names)
    stamp = ([(row.key, row.label, row.icon, row.also) for row in key.terrains.values()], *key[1:])
    for known_map, known_stamp, chart in _charts:
        if known_map is hexmap and known_stamp == stamp:
            return chart
    _charts[KEPT - 1 :] = []
    _charts.insert(0, (hexmap, stamp, Chart(hexmap, key)))
    return _charts[0][2]
