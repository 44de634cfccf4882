"""What a game adds to a hexcrawl: its days. The plainest has neither dice nor supplies."""

from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from farstride.engine.log.event import Event
from farstride.engine.log.tools import action
from farstride.engine.records import Json, record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.messages import _
from farstride.maps.chart import Footing
from farstride.travel.book import TravelBook
from farstride.travel.distances import Ruler
from farstride.travel.expedition import Expedition, State, Told
from farstride.travel.overland import PartyMap
from farstride.travel.way import ZERO

S = TypeVar("S", bound=State[Any])


class Dawn(NamedTuple):
    land: PartyMap
    footing: Footing | None
    """What the party believes lies ahead of it."""
    really: Footing | None
    """What a lost party is in."""


class Days(Expedition[S]):
    """An expedition with no plan, whose terrain and distance come from the map."""

    kinds: tuple[str, ...]
    """The commands that each play a day."""

    def outfit(self, route: Any, book: Any) -> list[Json]:
        """The events that follow `start`."""
        return []

    def first(self, route: Any, book: Any) -> S:
        raise NotImplementedError

    def party(self, state: S, route: Any) -> Any:
        """The route's inputs, with the party as it is now."""
        return route

    def suggested(self, state: S, time_left: Fraction) -> str:
        raise NotImplementedError

    def marches(self, state: S, kind: str) -> Fraction:
        """How long a day of this kind is on the move."""
        raise NotImplementedError

    def play(self, state: S, kind: str, dawn: Dawn, command: Json) -> Json:
        """The day's event, with no distance."""
        raise NotImplementedError

    def covering(self, state: S, today: Fraction) -> S:
        raise NotImplementedError

    def eventful(self, before: S, after: S) -> bool:
        return bool(after.ended)

    def roll_heading(self, state: S, command: Json) -> int:
        """One of the six directions."""
        raise NotImplementedError


@record
class Walked(State[TravelBook]):
    halted: bool = False
    icon: str | None = None
    today: Fraction = ZERO


class PlainDays(Days[Walked]):
    kinds = ("travel", "halt")

    def __init__(self, unit: str) -> None:
        self._unit = unit

    def first(self, route: Any, book: TravelBook) -> Walked:
        ruler, told = Ruler.of(self._unit, route.unit, book), Told("flag", _("The party sets out."))
        return Walked(book=book, ruler=ruler, route=(), length=ZERO, told=told)

    def suggested(self, state: Walked, time_left: Fraction) -> str:
        return "travel"

    def marches(self, state: Walked, kind: str) -> Fraction:
        return Fraction(kind == "travel")

    def play(self, state: Walked, kind: str, dawn: Dawn, command: Json) -> Json:
        stretch = dawn.land.stretch(dawn.footing, Trace(state.book))
        icon = (stretch and stretch.icon) or "boot"
        return {
            "type": "day",
            "halted": kind == "halt",
            "icon": icon,
            "distance": 0,
            "along": 0,
            "believed": 0,
        }

    def apply_own(self, state: Walked, event: Event) -> Walked:
        event.key("type", ["day"])
        return replace(self.next_day(state, event), halted=event.flag("halted"), icon=event.text("icon"))

    def covering(self, state: Walked, today: Fraction) -> Walked:
        return replace(state, today=today)

    def view(self, state: Walked, players: bool) -> Json:
        days = [
            action(_("Travel a day"), "boot", {"type": "travel"}),
            action(_("Stay a day"), "tent", {"type": "halt"}),
        ]
        return super().view(state, players) | {"actions": [] if players else days}

    def tell_day(self, state: Walked, players: bool) -> Json:
        if state.halted:
            return {"icon": "tent", "text": _("The party stays where it is."), "lines": []}
        return {
            "icon": state.icon,
            "text": _("The party covers {distance}.", distance=state.ruler(state.today)),
            "lines": [],
        }
