"""Ticks a planned journey off day by day, in a game that has no chance and no supplies."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import Any, Generic, TypeVar

from farstride.engine.forms.inputs import as_json, read_inputs
from farstride.engine.forms.units import DAYS
from farstride.engine.game import Game
from farstride.engine.log.event import Event, start_event
from farstride.engine.log.tools import action, tile, unknown_command
from farstride.engine.records import Json, record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import _
from farstride.engine.text.numerals import exact
from farstride.travel.distances import Ruler
from farstride.travel.expedition import Expedition, State, Told
from farstride.travel.journey import way_of
from farstride.travel.way import ZERO, Stretch, Way

B = TypeVar("B", bound=Book)


@record
class Ticked(State[B]):
    way: Way
    time: Fraction = ZERO
    today: Fraction = ZERO
    halted: bool = False


class Ticking(Expedition[Ticked[B]], Generic[B]):
    def __init__(
        self,
        game: Game[B],
        plan: type,
        stretch: Callable[[Any, B, Trace], Stretch],
        unit: str,
        whereabouts: type,
    ) -> None:
        self._game, self._plan, self._stretch, self._unit = game, plan, stretch, unit
        self.whereabouts = whereabouts

    def _laid_out(self, plan: object, source: Json) -> tuple[Any, B, Way]:
        book = self._game.book_for(source)
        read: Any = read_inputs(self._plan, plan, book)
        way = way_of([self._stretch(leg, book, Trace(book)) for leg in read.legs])
        if way is None or not way.days:
            raise InputError("legs", _("This plan leads nowhere. Change it first."))
        return read, book, way

    def start(self, command: Json) -> list[Json]:
        plan, book, _way = self._laid_out(command.get("inputs", {}), command)
        return [start_event(book, command) | {"plan": as_json(plan)}]

    def begin(self, event: Event) -> Ticked[B]:
        plan, book, way = self._laid_out(event.data.get("plan"), event.data)
        return Ticked(
            book=book,
            ruler=Ruler.of(self._unit, plan.unit, book),
            route=tuple(stretch[:3] for stretch in way.stretches),
            length=way.length,
            way=way,
            told=Told("flag", _("The party sets out.")),
        )

    def placed(self, state: Ticked[B]) -> Ticked[B]:
        return replace(state, time=state.way.time_at(state.along))

    def apply_own(self, state: Ticked[B], event: Event) -> Ticked[B]:
        if event.text("type") != "day":
            raise event.wrong("type")
        after = self.next_day(state, event)
        return replace(
            after, time=event.amount("time"), today=event.amount("distance"), halted=event.flag("halted")
        )

    def act_own(self, state: Ticked[B], command: Json) -> Json:
        if command["type"] not in ("travel", "halt"):
            raise unknown_command(command, ["travel", "halt", *self.tools(state)])
        halted = command["type"] == "halt"
        time = state.time if halted else min(state.time + 1, state.way.days)
        along = max(state.way.distance_at(time), state.along)
        day = {
            "type": "day",
            "halted": halted,
            "time": time,
            "distance": along - state.along,
            "along": along,
            "believed": along,
        }
        return {"events": [exact(day)]}

    def view(self, state: Ticked[B], players: bool) -> Json:
        view = super().view(state, players)
        left = max(ceil(state.way.days - state.time), 0)
        view["tiles"].append(tile("days_left", _("Still ahead"), left, left, DAYS.name.counted(left)))
        if left:
            view["status"] = state.way.stretches[state.way.leg_at(state.time)].label
        if not players:
            view["actions"] = [action(_("Travel a day"), "boot", {"type": "travel"}, True)] if left else []
            view["actions"].append(action(_("Stay a day"), "tent", {"type": "halt"}))
        return view

    def tell_day(self, state: Ticked[B], players: bool) -> Json:
        if state.halted:
            return {"icon": "tent", "text": _("The party stays where it is."), "lines": []}
        leg = state.way.stretches[state.way.leg_until(min(state.time, state.way.days))]
        text = _("{where}: {distance}.", where=leg.label, distance=state.ruler(state.today))
        return {
            "icon": leg.icon,
            "text": text,
            "lines": [_("The party arrives.")] if state.time >= state.way.days else [],
        }
