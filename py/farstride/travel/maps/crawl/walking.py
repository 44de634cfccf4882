"""Moves a party from hex to hex for a time."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, pairwise, repeat
from typing import NamedTuple

from farstride.engine.log.event import Event
from farstride.engine.records import Json
from farstride.engine.text.numerals import exact
from farstride.maps.grid import Hex, hex_name, typed_hex
from farstride.maps.hexmap import HexMap
from farstride.travel.overland import PartyMap
from farstride.travel.way import ZERO

DIRECTIONS = 6
MOST_STEPS = 10_000
"""Of a lost party in a day, however small the hexes."""


class Place(NamedTuple):
    """In a hex, and perhaps part of the way to the next."""

    at: Hex
    toward: Hex | None = None
    done: Fraction = ZERO


class Walk(NamedTuple):
    entered: tuple[Hex, ...]
    end: Place
    time: Fraction = ZERO
    hexes: Fraction = ZERO

    def as_json(self) -> Json:
        toward = (
            {"toward": hex_name(self.end.toward), "done": exact(self.end.done)} if self.end.toward else {}
        )
        return {"entered": names(self.entered), **toward}


def names(hexes: Iterable[Hex]) -> str:
    return " ".join(map(hex_name, hexes))


def hexes_in(event: Event, name: str, hexmap: HexMap) -> tuple[Hex, ...]:
    found = [typed_hex(one) for one in event.text(name).split()]
    if not all(at in hexmap.hexes for at in found):
        raise event.wrong(name)
    return tuple(filter(None, found))


def way_in(event: Event, name: str, start: Hex, hexmap: HexMap) -> tuple[Hex, ...]:
    """Hexes that each touch the one before."""
    hexes = hexes_in(event, name, hexmap)
    if not all(b in hexmap.layout.neighbours(a) for a, b in pairwise((start, *hexes))):
        raise event.wrong(name)
    return hexes


def read_walk(event: Event, start: Hex, hexmap: HexMap) -> Walk:
    entered = way_in(event, "entered", start, hexmap)
    last = entered[-1] if entered else start
    if "toward" not in event.data:
        return Walk(entered, Place(last))
    toward, done = way_in(event, "toward", last, hexmap), event.amount("done")
    if len(toward) != 1 or done >= 1:
        raise event.wrong("toward")
    return Walk(entered, Place(last, toward[0], done))


def walk(land: PartyMap, start: Place, turns: Iterable[int], time: Fraction) -> Walk:
    """Stops when the time or the turns run out, or at a hex that can't be entered."""
    place, left, covered, entered = start, time, ZERO, []
    for turn in turns:
        target = land.map.layout.neighbours(place.at)[turn]
        days = land.days(land.chart.footing(place.at, target))
        if days is None or not left:
            break
        done = place.done if place.toward == target else ZERO
        share = min(1 - done, left / days)
        left, covered = left - share * days, covered + share
        if done + share < 1:
            place = Place(place.at, target, done + share)
            break
        place = Place(target)
        entered.append(target)
    return Walk(tuple(entered), place, time - left, covered)


def along(land: PartyMap, start: Place, ahead: Sequence[Hex], time: Fraction) -> Walk:
    return walk(land, start, turns_of(land.map, (start.at, *ahead)), time)


def turns_of(hexmap: HexMap, path: Iterable[Hex]) -> Iterator[int]:
    """The direction of each step."""
    return (hexmap.layout.neighbours(start).index(end) for start, end in pairwise(path))


def astray(land: PartyMap, start: Place, turns: Sequence[int], veer: int, time: Fraction) -> Walk:
    """The party takes the turns that it means to, but each is off by `veer` sixths of a circle."""
    meant = chain(turns, repeat(turns[-1], MOST_STEPS)) if turns else ()
    return walk(land, start, ((turn + veer) % DIRECTIONS for turn in meant), time)


def time_for(land: PartyMap, start: Place, ahead: Sequence[Hex]) -> Fraction:
    """As far as the way is open."""
    return along(land, start, ahead, Fraction(10**30)).time
