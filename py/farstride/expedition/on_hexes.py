"""Where a party is on a map, and how it moves from hex to hex."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, pairwise, repeat, takewhile
from typing import Any, Self, cast

from farstride.engine.log.event import Event
from farstride.engine.records import Json, changed, record
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _
from farstride.expedition.position import Paces, Position, Walk
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import Hex, hex_name, hex_names, stored_hex
from farstride.maps.hexmap import HexMap
from farstride.travel.distances import Ruler
from farstride.travel.overland import PartyMap
from farstride.travel.way import ZERO

LONGEST_TRAIL = 300
MOST_STEPS = 10_000
"""The most that a lost party takes in a day, however small the hexes."""


def unreached(stops: Sequence[Hex], entered: Iterable[Hex]) -> tuple[Hex, ...]:
    """The waypoints and the goal that are left. They count in order, and one that is listed twice counts twice."""
    reached = 0
    for at in entered:
        while reached < len(stops) and stops[reached] == at:
            reached += 1
    return tuple(stops[reached:])


@record
class OnHexes(Position):
    """In a hex, and perhaps part of the way `toward` the next."""

    map: HexMap
    at: Hex
    toward: Hex | None = None
    done: Fraction = ZERO
    stops: tuple[Hex, ...] = ()
    """The waypoints and the goal that are left."""
    ahead: tuple[Hex, ...] = ()
    """The hexes of the way through those."""
    trail: tuple[Hex, ...] = ()
    """The last hexes behind it, and its own."""
    entered: tuple[Hex, ...] = ()
    """The hexes of the move that brought it here."""
    turns: tuple[int, ...] = ()
    """The directions of that move's steps, as places in `Layout.neighbours`."""
    facing: int = 1
    stopped: bool = False
    """Water or the map's edge has cut that move short."""

    def leg(self, paces: Paces, moving: bool) -> Any:
        leaving = self.ahead and (moving or self.toward == self.ahead[0])
        footing = paces.party_map.chart.footing(self.at, self.ahead[0] if leaving else self.at)
        return paces.party_map.leg(footing)

    def has_way(self, paces: Paces) -> bool:
        return bool(self.ahead)

    def barred(self, paces: Paces) -> Text | None:
        return paces.party_map.barred(self.at, self.ahead[0]) if self.ahead else None

    def directions(self, hexes: Iterable[Hex]) -> Iterator[int]:
        """The direction of each step from here through these."""
        return (turn or 0 for turn in self.map.layout.directions((self.at, *hexes)))

    def walk(self, paces: Paces, time: Fraction, steps: int | None, distance: Fraction | None) -> Walk:
        return self.taking(self.directions(self.ahead[:steps]), paces, time)

    def stages(self, paces: Paces) -> Iterator[tuple[Any, Fraction, Fraction]]:
        party_map: PartyMap = paces.party_map
        for start, end in pairwise((self.at, *self.ahead)):
            if (days := party_map.days(footing := party_map.chart.footing(start, end))) is None:
                return
            share = 1 - self.done if (start, end) == (self.at, self.toward) else 1
            yield party_map.leg(footing), share * party_map.route.hex_size, share * days

    def stray(self, paces: Paces, turns: Sequence[int], veer: int, time: Fraction) -> Walk:
        """A lost party takes the turns that it means to, but each is off by `veer` sixths of a circle."""
        meant = chain(turns, repeat(turns[-1], MOST_STEPS)) if turns else ()
        return self.taking(((turn + veer) % DIRECTIONS for turn in meant), paces, time)

    def taking(
        self, turns: Iterable[int], paces: Paces, time: Fraction, halts: Callable[[Hex], bool] | None = None
    ) -> Walk:
        """It stops when time or turns run out, before a hex that can't be entered, or in one that `halts` it."""
        party_map: PartyMap = paces.party_map
        at, toward, done, left = self.at, self.toward, self.done, time
        entered, passed = [], []
        for turn in turns:
            target = self.map.layout.neighbours(at)[turn]
            days = party_map.days(footing := party_map.chart.footing(at, target))
            if days is None or not left:
                break
            done = done if toward == target else ZERO
            share = min(1 - done, left / days)
            left, toward, done = left - share * days, target, done + share
            passed.append((paces.ground(party_map.leg(footing)), share * party_map.route.hex_size))
            if done < 1:
                break
            at, toward, done = target, None, ZERO
            entered.append(at)
            if halts and halts(at):
                break
        partway = {"toward": hex_name(toward), "done": done} if toward else {}
        return Walk({"entered": hex_names(entered), **partway}, time - left, passed)

    def time_left(self, paces: Paces) -> Fraction:
        party_map: PartyMap = paces.party_map
        footings = (party_map.chart.footing(start, end) for start, end in pairwise((self.at, *self.ahead)))
        steps = list(takewhile(lambda days: days is not None, map(party_map.days, footings)))
        done = self.done * steps[0] if steps and steps[0] and self.toward == self.ahead[0] else ZERO
        return sum((days * count for days, count in Counter(steps).items() if days), -done)

    def where(self) -> Json:
        partway = {"toward": hex_name(self.toward), "done": self.done} if self.toward else {}
        return {"at": hex_name(self.at), "entered": "", **partway}

    def aimed(self, paces: Paces, stops: Sequence[Hex], first: Hex | None = None) -> Json:
        """`where`, with the fastest way through these stops, which may have to begin with a certain step."""
        stops = unreached(stops, [self.at])
        path = paces.party_map.path([first or self.at, *stops])
        if isinstance(path, Text):
            raise InputError("hex", path)
        return self.where() | {"stops": hex_names(stops), "ahead": hex_names(path if first else path[1:])}

    def after(self, to: Event) -> Self:
        jumped = self.hexes(to, "at")[:1] if "at" in to.data else ()
        start = replace(self, at=jumped[0], ahead=()) if jumped and jumped[0] != self.at else self
        entered = self.hexes(to, "entered")
        toward = self.hexes(to, "toward") if "toward" in to.data else ()
        at = entered[-1] if entered else start.at
        turns = self._turns(to, "entered", (start.at, *entered, *toward))
        done = to.amount("done") if toward else ZERO
        if len(toward) > 1 or done >= 1:
            raise to.wrong("toward")
        stops = self.hexes(to, "stops") if "stops" in to.data else unreached(self.stops, jumped + entered)
        ahead = start.ahead[len(entered) :] if start.ahead[: len(entered)] == entered else ()
        if "ahead" in to.data:
            self._turns(to, "ahead", (at, *(ahead := self.hexes(to, "ahead"))))
        turns = () if jumped else turns
        at_goal = to.flag("arrived") or self.stops[-1:] == (at,) or (self.arrived and at == self.at)
        return changed(
            self,
            at=at,
            toward=toward[0] if toward else None,
            done=done,
            stops=stops,
            ahead=ahead,
            trail=(self.trail + (start.at,) * (start is not self) + entered)[-LONGEST_TRAIL:],
            entered=entered,
            turns=turns,
            facing=turns[-1] if turns else self.facing,
            stopped=to.flag("barred"),
            arrived=at_goal and not (stops or ahead),
        )

    def hexes(self, event: Event, name: str) -> tuple[Hex, ...]:
        found = tuple(map(stored_hex, event.text(name).split()))
        if not all(map(self.map.hexes.__contains__, found)):
            raise event.wrong(name)
        return cast("tuple[Hex, ...]", found)

    def _turns(self, event: Event, name: str, hexes: Sequence[Hex]) -> tuple[int, ...]:
        """The directions along hexes that must each touch the one before."""
        if None in (turns := self.map.layout.directions(hexes)):
            raise event.wrong(name)
        return cast("tuple[int, ...]", tuple(turns))

    def told(self, ruler: Ruler, found: bool) -> Text:
        if found:
            return _("The party finds its bearings: it is in {hex}.")
        return _("The party is in {hex}.")
