"""Where a party is: on the legs of a plan, or nowhere in particular. `on_hexes.py` has its place on a map."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, Self

from farstride.engine.log.event import Event
from farstride.engine.records import Json, record
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _
from farstride.travel.distances import Ruler
from farstride.travel.way import ZERO, Stretch

FOREVER = Fraction(10**30)


class Ground(NamedTuple):
    """What a stretch of country is called, as keys that any language can word. It holds no figures."""

    terrains: tuple[str, ...]
    road: str = ""
    name: str = ""
    mode: str = ""
    """The way of going, unless it is overland."""


class Paces(NamedTuple):
    """How fast the party crosses each leg, as it stands today. It is all that a position knows of the game."""

    stretch: Callable[[Any], Stretch]
    ground: Callable[[Any], Ground]
    situations: dict[Any, Any]
    """Those that have been worked out for this party, by their leg, season and weather."""
    party_map: Any = None
    """A `PartyMap`, if the party is on a map."""
    named_leg: Any = None
    """The ground that the referee has named, if the party is not following a plan."""


class Walk(NamedTuple):
    """What comes of moving for a while."""

    to: Json
    """The new position, for `Position.after`."""
    time: Fraction
    passed: list[tuple[Ground, Fraction]]
    held_up: bool = False


@record
class Position:
    """As it stands, that of a party with neither plan nor map, whose ground the referee names each day."""

    arrived: bool = False

    def leg(self, paces: Paces, moving: bool) -> Any:
        """The ground that a day is checked by, as a leg of the game's journey. None where it isn't known."""
        return paces.named_leg

    def has_way(self, paces: Paces) -> bool:
        """Whether there is somewhere to go."""
        return True

    def barred(self, paces: Paces) -> Text | None:
        """Why the party can't move on, if it can't."""
        stretch = paces.stretch(self.leg(paces, True))
        return None if stretch.pace else _("{cause} stops the party.", cause=stretch.label)

    def walk(self, paces: Paces, time: Fraction, steps: int | None, distance: Fraction | None) -> Walk:
        """For so long, or so many hexes, or for just the distance that the referee has ruled."""
        leg = paces.named_leg
        covered = paces.stretch(leg).pace * time if distance is None else distance
        return Walk(self.where(), time, [(paces.ground(leg), covered)])

    def stages(self, paces: Paces) -> Iterator[tuple[Any, Fraction, Fraction]]:
        """The way ahead as far as it is open: each piece's leg, its length, and the time that it takes."""
        if pace := paces.stretch(paces.named_leg).pace:
            yield paces.named_leg, FOREVER, FOREVER / pace

    def time_left(self, paces: Paces) -> Fraction:
        """The days on the move to the goal, as far as the way is open."""
        return ZERO

    def where(self) -> Json:
        """For an event, which puts another position here with `after`."""
        return {}

    def after(self, to: Event) -> Self:
        return self

    def told(self, ruler: Ruler, found: bool) -> Text:
        """For the journal, when the party is put here or finds that it is here."""
        return _("The party finds its bearings.")


@record
class OnLegs(Position):
    """So far along a plan. At the end of a leg, the party stays on that leg until any hold-up there is over."""

    legs: tuple[Any, ...]
    ends: tuple[Fraction, ...]
    """How far along each leg ends."""
    number: int = 0
    along: Fraction = ZERO
    waited: Fraction = ZERO

    @property
    def length(self) -> Fraction:
        return self.ends[-1]

    def leg(self, paces: Paces, moving: bool) -> Any:
        return paces.named_leg or self.legs[min(self.number, len(self.legs) - 1)]

    def has_way(self, paces: Paces) -> bool:
        return bool(paces.named_leg) or not self.arrived

    def walk(self, paces: Paces, time: Fraction, steps: int | None, distance: Fraction | None) -> Walk:
        if paces.named_leg:
            return super().walk(paces, time, steps, distance)
        if distance is not None and self.along + distance > self.length:
            raise InputError("distance", _("The route ends before that."))
        end, held_up = (self.put(self.along + distance, paces), False) if distance else (self, False)
        if distance is None:
            end, _left, held_up = self._onward(paces, time)
        return Walk(end.where(), time, list(self.between(end.along, paces)), held_up)

    def _onward(self, paces: Paces, time: Fraction) -> tuple[Self, Fraction, bool]:
        """Where it gets to, the time left over, and whether it has waited."""
        number, along, waited, held_up = self.number, self.along, self.waited, False
        while number < len(self.legs) and (stretch := paces.stretch(self.legs[number])).pace:
            step = min(self.ends[number] - along, time * stretch.pace)
            along, time = along + step, time - step / stretch.pace
            wait = min(max(stretch.delay - waited, ZERO), time)
            waited, time, held_up = waited + wait, time - wait, held_up or bool(wait)
            if along < self.ends[number] or waited < stretch.delay:
                break
            number, waited = number + 1, ZERO
        return replace(self, number=number, along=along, waited=waited), time, held_up

    def stages(self, paces: Paces) -> Iterator[tuple[Any, Fraction, Fraction]]:
        if paces.named_leg:
            yield from super().stages(paces)
            return
        along, waited = self.along, self.waited
        for leg, end in zip(self.legs[self.number :], self.ends[self.number :], strict=True):
            if not (stretch := paces.stretch(leg)).pace:
                return
            yield leg, end - along, (end - along) / stretch.pace
            if stretch.delay > waited:
                yield leg, ZERO, stretch.delay - waited
            along, waited = end, ZERO

    def between(self, along: Fraction, paces: Paces) -> Iterator[tuple[Ground, Fraction]]:
        """The ground from here to there, with the distance on each."""
        start, number = self.along, bisect_right(self.ends, self.along)
        while start < along:
            end = min(self.ends[number], along)
            yield paces.ground(self.legs[number]), end - start
            start, number = end, number + 1

    def put(self, along: Fraction, paces: Paces) -> Self:
        """At the end of a leg, any hold-up there is still ahead."""
        ending = range(bisect_left(self.ends, along), past := bisect_right(self.ends, along))
        number = next((one for one in ending if paces.stretch(self.legs[one]).delay), past)
        return replace(self, number=number, along=along, waited=ZERO)

    def time_left(self, paces: Paces) -> Fraction:
        return ZERO if paces.named_leg else FOREVER - self._onward(paces, FOREVER)[1]

    def where(self) -> Json:
        return {"leg": self.number, "along": self.along, "waited": self.waited}

    def after(self, to: Event) -> Self:
        number, along = to.whole("leg"), to.amount("along")
        first, last = bisect_left(self.ends, along), bisect_right(self.ends, along)
        if along > self.length or not first <= number <= last:
            raise to.wrong("along")
        arrived = number == len(self.legs)
        return replace(self, number=number, along=along, waited=to.amount("waited"), arrived=arrived)

    def told(self, ruler: Ruler, found: bool) -> Text:
        along = ruler(self.along)
        if found:
            return _("The party finds its bearings: it is {distance} along the route.", distance=along)
        return _("The party is {distance} along the route.", distance=along)
