"""The events of one command on the map, each made from the state that the last one left."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from farstride.engine.log.event import Event
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import Text, _
from farstride.engine.text.numerals import exact
from farstride.maps.grid import Hex, hex_name
from farstride.travel.expedition import MOST_DAYS_AT_ONCE
from farstride.travel.maps.crawl.days import Dawn, Days
from farstride.travel.maps.crawl.state import Roaming
from farstride.travel.maps.crawl.walking import DIRECTIONS, along, astray, names, time_for
from farstride.travel.overland import Overland, PartyMap


def aim(land: PartyMap, here: Hex, stops: Sequence[Hex]) -> Json:
    """The event that sets the fastest way through these stops."""
    path = land.path([here, *stops])
    if isinstance(path, Text):
        raise InputError("hex", path)
    return {"type": "goal", "stops": names(stops), "ahead": names(path[1:])}


class Turn:
    def __init__(
        self,
        apply: Callable[[Roaming, Event], Roaming],
        overland: Overland,
        days: Days[Any],
        state: Roaming,
        command: Json,
    ) -> None:
        self._apply, self._overland, self._days, self._command = apply, overland, days, command
        self.state = state
        self.events: list[Json] = []

    @property
    def land(self) -> PartyMap:
        """For the party as it is now."""
        return PartyMap(self._days.party(self.state.days, self.state.route), self._overland, self.state.book)

    def add(self, event: Json) -> None:
        self.state = self._apply(self.state, Event(event))
        self.events.append(event)

    def suggested(self) -> str:
        crawl = self.state.crawl
        return self._days.suggested(self.state.days, time_for(self.land, crawl.believed, crawl.ahead))

    def go(self, at: Hex) -> None:
        """A neighbour is stepped into, with the rest of the day or a new one. Any other hex becomes the goal."""
        here = self.state.crawl.believed.at
        if at not in self.land.map.layout.neighbours(here):
            self.make_for(at)
            return
        if barred := self.land.barred(here, at):
            raise InputError("hex", barred)
        self._step_aside(at)
        self.march(1)
        if self.state.crawl.believed.at != at and self._days.marches(
            self.state.days, kind := self.suggested()
        ):
            self.day(kind, 1)

    def make_for(self, at: Hex) -> None:
        if at == self.state.crawl.believed.at:
            raise InputError("hex", _("The party is there already."))
        self.add(aim(self.land, self.state.crawl.believed.at, [at]))

    def go_on(self) -> None:
        self.march()
        for _day in range(MOST_DAYS_AT_ONCE if self.state.crawl.ahead else 0):
            before = self.state.days
            self.day(self.suggested())
            if not self.state.crawl.ahead or self._days.eventful(before, self.state.days):
                break

    def day(self, kind: str, most_steps: int | None = None) -> None:
        (days, crawl, _route), land = self.state, self.land
        here, time = crawl.believed.at, self._days.marches(days, kind)
        if time and crawl.ahead and (barred := land.barred(here, crawl.ahead[0])):
            raise InputError("hex", barred)
        leaving = crawl.ahead and (time or crawl.believed.toward == crawl.ahead[0])
        footing = land.chart.footing(here, crawl.ahead[0] if leaving else here)
        really = land.chart.footing(crawl.really.at, crawl.really.at) if days.lost else None
        self.add(
            self._days.play(days, kind, Dawn(land, footing, really), self._command) | {"time": exact(time)}
        )
        self.march(most_steps)

    def follow(self, events: Sequence[Json]) -> None:
        """Events of the game's own days, and what follows from them on the map."""
        was_lost = self.state.days.lost
        for event in events:
            self.add(event)
        if self.state.days.lost and not was_lost:
            self._stray(None)
        elif events[0]["type"] == "found":
            self._aim_again()

    def head(self) -> None:
        """Gives a lost party the true heading that was picked, or else rolls one."""
        picked = "direction" in self._command
        direction = (
            Event(self._command).whole("direction")
            if picked
            else self._days.roll_heading(self.state.days, self._command)
        )
        self._stray((direction - self.state.crawl.heading) % DIRECTIONS)

    def march(self, most_steps: int | None = None) -> None:
        """Along the way ahead, for what is left of the day."""
        crawl = self.state.crawl
        walk = along(self.land, crawl.believed, crawl.ahead[:most_steps], crawl.spare)
        if not walk.time:
            return
        distance = walk.hexes * self.state.route.hex_size
        self.add({"type": "move", **walk.as_json(), "time": exact(walk.time), "distance": exact(distance)})
        if self.state.days.lost and crawl.veer is not None:
            self._stray(crawl.veer)

    def _stray(self, veer: int | None) -> None:
        """Today's true walk, from its beginning."""
        crawl = self.state.crawl
        walk = astray(self.land, crawl.dawn, () if veer is None else crawl.turns, veer or 0, crawl.spent)
        heading = (
            {} if veer is None else {"veer": veer, "barred": bool(crawl.turns) and walk.time < crawl.spent}
        )
        self.add({"type": "stray", **walk.as_json(), **heading})

    def _step_aside(self, at: Hex) -> None:
        """Makes a neighbour the next step. From there the party heads for its goal again, if it has one."""
        crawl = self.state.crawl
        ahead: Sequence[Hex] | Text = crawl.ahead
        if crawl.ahead[:1] != (at,):
            ahead = [at]
            with suppress(InputError):
                ahead = self.land.path([at, *(stop for stop in crawl.stops if stop in crawl.ahead)])
        way = [at] if isinstance(ahead, Text) else ahead
        self.add({"type": "goal", "stops": names(crawl.stops), "ahead": names(way), "quiet": True})

    def put(self, at: Hex) -> None:
        self.add({"type": "place", "hex": hex_name(at)})
        if not self.state.days.lost:
            self._aim_again()

    def _aim_again(self) -> None:
        """From where the party now knows that it is. If there is no way on from there, it has no goal."""
        crawl = self.state.crawl
        with suppress(InputError):
            if crawl.stops:
                self.add(aim(self.land, crawl.believed.at, crawl.stops))
