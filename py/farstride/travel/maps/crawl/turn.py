"""The events of one command on the map, each made from the state that the last one left."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction

from farstride.engine.errors import InputError
from farstride.engine.logbook import Event
from farstride.engine.messages import Text
from farstride.engine.numerals import exact
from farstride.engine.records import Json
from farstride.travel.maps.crawl.state import Roaming
from farstride.travel.maps.crawl.walking import along, astray, names, time_for
from farstride.travel.maps.hexes import Hex, hex_name
from farstride.travel.maps.overland import Land


def aim(land: Land, here: Hex, stops: Sequence[Hex]) -> Json:
    """The event that sets the fastest way through these stops."""
    path = land.path([here, *stops])
    if isinstance(path, Text):
        raise InputError("hex", path)
    return {"type": "goal", "stops": names(stops), "ahead": names(path[1:])}


class Turn:
    def __init__(
        self, apply: Callable[[Roaming, Event], Roaming], land_of: Callable[[Roaming], Land], state: Roaming
    ) -> None:
        self._apply, self._land_of, self.state, self.land = apply, land_of, state, land_of(state)
        self.events: list[Json] = []

    def add(self, event: Json) -> None:
        self.state = self._apply(self.state, Event(event))
        self.land = self._land_of(self.state)  # a day may bring other conditions
        self.events.append(event)

    def time_left(self) -> Fraction:
        return time_for(self.land, self.state.crawl.believed, self.state.crawl.ahead)

    def march(self, most_steps: int | None = None) -> None:
        """Along the way ahead, for what is left of the day."""
        crawl = self.state.crawl
        walk = along(self.land, crawl.believed, crawl.ahead[:most_steps], crawl.spare)
        if not walk.time:
            return
        distance = walk.hexes * self.state.route.hex_size
        self.add({"type": "move", **walk.as_json(), "time": exact(walk.time), "distance": exact(distance)})
        if self.state.days.lost and crawl.veer is not None:
            self.stray(crawl.veer)

    def stray(self, veer: int | None) -> None:
        """Today's true walk, from its beginning."""
        crawl = self.state.crawl
        walk = astray(self.land, crawl.dawn, () if veer is None else crawl.turns, veer or 0, crawl.spent)
        heading = (
            {} if veer is None else {"veer": veer, "barred": bool(crawl.turns) and walk.time < crawl.spent}
        )
        self.add({"type": "stray", **walk.as_json(), **heading})

    def step_aside(self, at: Hex) -> None:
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
            self.aim_again()

    def aim_again(self) -> None:
        """From where the party now knows that it is. If there is no way on from there, it has no goal."""
        crawl = self.state.crawl
        with suppress(InputError):
            if crawl.stops:
                self.add(aim(self.land, crawl.believed.at, crawl.stops))
