"""A hexcrawl's commands and events. The game's `Days` keeps the calendar, and this the place on the map."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from farstride.engine.calculator import Game
from farstride.engine.errors import InputError
from farstride.engine.inputs import as_json, read_inputs
from farstride.engine.logbook import Companion, Event
from farstride.engine.messages import _
from farstride.engine.numerals import exact
from farstride.engine.records import Json, record
from farstride.engine.requests import book_for, start_event
from farstride.travel.expedition import State, Told
from farstride.travel.maps.crawl import telling
from farstride.travel.maps.crawl.days import Dawn, Days
from farstride.travel.maps.crawl.state import Crawl, Roaming, aimed, found, moved, new_day, put, strayed
from farstride.travel.maps.crawl.turn import Turn, aim
from farstride.travel.maps.crawl.walking import (
    DIRECTIONS,
    Place,
    names,
)
from farstride.travel.maps.files import map_in
from farstride.travel.maps.hexes import Hex
from farstride.travel.maps.inputs import Ends, HexField, hex_on
from farstride.travel.maps.overland import Land, Overland
from farstride.travel.maps.picture import picture
from farstride.travel.maps.route import stops_of

MOST_DAYS_AT_ONCE = 30


@record
class Position:
    hex: str = HexField(_("The party is really in"), required=True).declare()


@record
class Goal:
    hex: str = HexField(_("Make for"), required=True).declare()


FORMS = {"goal": Goal, "place": Position}


class Hexcrawl(Companion[Roaming]):
    def __init__(self, game: Game[Any], overland: Overland, days: Days[Any]) -> None:
        self._game, self._overland, self._days = game, overland, days

    def _land(self, state: Roaming) -> Land:
        return Land(self._days.party(state.days, state.route), self._overland, state.book)

    def _read(self, inputs: object, source: Json) -> tuple[Ends, Any]:
        book = book_for(self._game, source)
        return read_inputs(self._game.calculators["route"].inputs, inputs, book), book

    def start(self, command: Json) -> list[Json]:
        """From the inputs of the game's route. It needs no goal."""
        route, book = self._read(command.get("inputs", {}), command)
        land, (here, *stops) = Land(route, self._overland, book), stops_of(route)
        goal = [aim(land, here, stops)] if route.to else []
        start = start_event(book, command) | {"route": as_json(route)}
        return [start, *self._days.outfit(route, book), *goal]

    def begin(self, event: Event) -> Roaming:
        event.key("type", ["start"])
        route, book = self._read(event.data.get("route"), event.data)
        here = Place(stops_of(route)[0])
        crawl = Crawl(map=map_in(route.map.text), believed=here, really=here, dawn=here, trail=(here.at,))
        return Roaming(self._days.first(route, book), crawl, route)

    def apply(self, state: Roaming, event: Event) -> Roaming:
        days, crawl, route = state
        match event.text("type"):
            case "goal":
                crawl = aimed(crawl, event)
                if not event.flag("quiet") and crawl.ahead:
                    days = replace(days, told=Told("flag", telling.making_for(crawl)))
                elif days.told:
                    days = replace(days, told=days.told._replace(text=None))
            case "move" | "stray" if not days.day:
                raise event.wrong("type")
            case "move":
                crawl, days = moved(crawl, event, days.lost), replace(days, told=None)
            case "stray":
                crawl, days = strayed(crawl, event), replace(days, told=None)
            case "place":
                crawl = put(crawl, Place(hex_on(crawl.map, event.text("hex"), "hex")))
                crawl = crawl if days.lost else found(crawl)
                days = replace(days, told=Told("compass", telling.placed(crawl), secret=days.lost))
            case "found":
                crawl = found(crawl)
                days = replace(self._days.apply(days, event), told=Told("compass", telling.found_at(crawl)))
            case _other:
                days, crawl = self._apply_in_days(state, event)
        days = self._days.covering(days, crawl.today)
        return Roaming(
            replace(days, walked=crawl.walked, remarks=telling.remarks(crawl, days.lost)), crawl, route
        )

    def _apply_in_days(self, state: Roaming, event: Event) -> tuple[State[Any], Crawl]:
        days, crawl = self._days.apply(state.days, event), state.crawl
        if event.text("type") == "day" and not event.flag("overruled"):
            return days, new_day(crawl, event.amount("time"))
        if state.days.lost and not days.lost:  # the referee has ruled that it never was
            return days, found(replace(crawl, really=crawl.believed))
        return days, crawl

    def act(self, state: Roaming, command: Json) -> Json:
        kind, turn = Event(command).text("type"), Turn(self.apply, self._land, state)
        if kind == "picture":
            return {"picture": picture(turn.land.chart)}
        if kind in FORMS and "values" not in command:
            shown = state.crawl.stops[-1:] if kind == "goal" else [state.crawl.really.at]
            return {
                "form": {
                    "title": telling.TOOLS[kind][0],
                    "inputs": FORMS[kind],
                    "values": {"hex": names(shown)},
                }
            }
        if kind in (*self._days.kinds, "go_on"):
            self._play(turn, kind, command)
        elif kind in ("go", "goal", "place"):
            typed = (
                read_inputs(Goal, command["values"], state.book).hex if kind in FORMS else command.get("hex")
            )
            at = hex_on(state.crawl.map, typed, "hex")
            self._go(turn, at, kind, command)
        elif kind == "walk_on":
            turn.march()
        elif kind == "heading" and state.days.lost:
            rolled = "direction" not in command
            direction = (
                self._days.roll_heading(state.days, command) if rolled else Event(command).whole("direction")
            )
            turn.stray((direction - state.crawl.heading) % DIRECTIONS)
        else:
            return self._hand_on(turn, command)
        if not turn.events:
            raise InputError("hex", _("Tap a hex to go to first."))
        return {"events": turn.events}

    def _hand_on(self, turn: Turn, command: Json) -> Json:
        """What the game's days do, and what follows from it on the map."""
        before = turn.state.days
        reply = self._days.act(before, command)
        if "events" not in reply:
            return reply
        for event in reply["events"]:
            turn.add(event)
        if turn.state.days.lost and not before.lost:
            turn.stray(None)
        elif command["type"] == "found":
            turn.aim_again()
        return {"events": turn.events}

    def _go(self, turn: Turn, at: Hex, kind: str, command: Json) -> None:
        """A neighbour is stepped into, with the rest of the day or a new one. Any other hex becomes the goal."""
        here = turn.state.crawl.believed.at
        if kind == "place":
            turn.put(at)
            return
        if at == here:
            raise InputError("hex", _("The party is there already."))
        if kind == "goal" or at not in turn.land.map.layout.neighbours(here):
            turn.add(aim(turn.land, here, [at]))
            return
        if barred := turn.land.barred(here, at):
            raise InputError("hex", barred)
        turn.step_aside(at)
        turn.march(1)
        best = self._days.suggested(turn.state.days, turn.time_left())
        if turn.state.crawl.believed.at != at and self._days.marches(turn.state.days, best):
            self._day(turn, best, command, 1)

    def _play(self, turn: Turn, kind: str, command: Json) -> None:
        if kind != "go_on":
            self._day(turn, kind, command)
            return
        for _day in range(MOST_DAYS_AT_ONCE):
            before = turn.state.days
            if turn.state.crawl.ahead:
                turn.march()
            if not turn.state.crawl.ahead:
                break
            self._day(turn, self._days.suggested(before, turn.time_left()), command)
            if self._days.eventful(before, turn.state.days):
                break

    def _day(self, turn: Turn, kind: str, command: Json, most_steps: int | None = None) -> None:
        (days, crawl, _route), chart = turn.state, turn.land.chart
        here, time = crawl.believed.at, self._days.marches(days, kind)
        if time and crawl.ahead and (barred := turn.land.barred(here, crawl.ahead[0])):
            raise InputError("hex", barred)
        leaving = crawl.ahead and (time or crawl.believed.toward == crawl.ahead[0])
        going = chart.going(here, crawl.ahead[0] if leaving else here)
        really = chart.going(crawl.really.at, crawl.really.at) if days.lost else None
        event = self._days.play(days, kind, Dawn(turn.land, going, really, turn.time_left()), command)
        turn.add(event | {"time": exact(time)})
        turn.march(most_steps)

    def view(self, state: Roaming, players: bool) -> Json:
        turn = Turn(self.apply, self._land, state)
        best = self._days.suggested(state.days, turn.time_left())
        return telling.view(
            self._days.view(state.days, players), state.days, state.crawl, turn.land, best, players
        )

    def journal(self, states: Sequence[Roaming], players: bool, most: int) -> list[Json]:
        told = [one.days for one in states if not one.days.told or one.days.told.text]
        return self._days.journal(told, players, most)
