"""Where a party on a map is, where it thinks it is, and how events change that."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from farstride.engine.log.event import Event
from farstride.engine.records import record
from farstride.maps.grid import Hex
from farstride.maps.hexmap import HexMap
from farstride.travel.expedition import State
from farstride.travel.maps.crawl.walking import DIRECTIONS, Place, hexes_in, read_walk, turns_of, way_in
from farstride.travel.route_inputs import Ends
from farstride.travel.way import ZERO

LONGEST_TRAIL = 300


@record
class Crawl:
    map: HexMap
    believed: Place
    really: Place
    dawn: Place
    """Where today's true walk began. A new heading walks it again from there."""
    trail: tuple[Hex, ...]
    """The last hexes behind the party, as it believes."""
    stops: tuple[Hex, ...] = ()
    """The waypoints and the goal that it has not truly reached."""
    ahead: tuple[Hex, ...] = ()
    spare: Fraction = ZERO
    """The time left of today's march."""
    spent: Fraction = ZERO
    turns: tuple[int, ...] = ()
    """The directions that it has meant to take today."""
    facing: int = 1
    veer: int | None = None
    """How far a lost party's true heading is off. Until the referee has said, it goes in circles."""
    strayed: tuple[Hex, ...] = ()
    """The hexes that a lost party has truly entered today."""
    barred: bool = False
    """Water or the map's edge has stopped it today."""
    arrived: bool = False
    """Today it has reached its goal, as it believes."""
    today: Fraction = ZERO
    walked: Fraction = ZERO

    @property
    def heading(self) -> int:
        """The direction that the party set out in today, or will."""
        return next(iter(self.turns or turns_of(self.map, (self.believed.at, *self.ahead[:1]))), self.facing)


class Roaming(NamedTuple):
    days: State[Any]
    crawl: Crawl
    route: Ends

    @property
    def book(self) -> Any:
        return self.days.book


def new_day(crawl: Crawl, time: Fraction) -> Crawl:
    return replace(put(crawl, crawl.really), spare=time, arrived=False, today=ZERO)


def _after(stops: tuple[Hex, ...], entered: Iterable[Hex]) -> tuple[Hex, ...]:
    for at in entered:
        stops = stops[1:] if stops[:1] == (at,) else stops
    return stops


def aimed(crawl: Crawl, event: Event) -> Crawl:
    ahead = way_in(event, "ahead", crawl.believed.at, crawl.map)
    return replace(crawl, stops=hexes_in(event, "stops", crawl.map), ahead=ahead)


def moved(crawl: Crawl, event: Event, lost: bool) -> Crawl:
    entered, place, *_rest = read_walk(event, crawl.believed.at, crawl.map)
    if entered != crawl.ahead[: len(entered)]:
        raise event.wrong("entered")
    turns = crawl.turns + tuple(
        turns_of(crawl.map, (crawl.believed.at, *entered, *filter(None, [place.toward])))
    )
    time, distance = event.amount("time"), event.amount("distance")
    return replace(
        crawl,
        believed=place,
        really=crawl.really if lost else place,
        trail=(crawl.trail + entered)[-LONGEST_TRAIL:],
        stops=crawl.stops if lost else _after(crawl.stops, entered),
        ahead=crawl.ahead[len(entered) :],
        spare=max(crawl.spare - time, ZERO),
        spent=crawl.spent + time,
        turns=turns,
        facing=turns[-1] if turns else crawl.facing,
        arrived=crawl.stops[-1:] == (place.at,) and entered == crawl.ahead,
        today=crawl.today + distance,
        walked=crawl.walked + distance,
    )


def strayed(crawl: Crawl, event: Event) -> Crawl:
    entered, place, *_rest = read_walk(event, crawl.dawn.at, crawl.map)
    veer = event.whole("veer") % DIRECTIONS if "veer" in event.data else None
    return replace(crawl, really=place, strayed=entered, veer=veer, barred=event.flag("barred"))


def put(crawl: Crawl, place: Place) -> Crawl:
    """The party is truly there. Waypoints that it strayed through are behind it, but its goal is still to find."""
    stops = _after(crawl.stops[:-1], crawl.strayed) + crawl.stops[-1:]
    return replace(
        crawl, really=place, dawn=place, stops=stops, spent=ZERO, turns=(), strayed=(), barred=False
    )


def found(crawl: Crawl) -> Crawl:
    """It learns where it is. The way ahead is then no longer from there."""
    same = crawl.believed.at == crawl.really.at
    crawl = put(crawl, crawl.really)
    return replace(
        crawl,
        stops=_after(crawl.stops, [crawl.really.at]),
        believed=crawl.really,
        trail=crawl.trail if same else (*crawl.trail, crawl.really.at),
        ahead=crawl.ahead if same else (),
        arrived=(same and crawl.arrived) or crawl.stops == (crawl.really.at,),
        veer=None,
    )
