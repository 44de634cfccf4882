"""A hexcrawl: the game's `Days` keeps the calendar, and this the place on the map."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from farstride.engine.forms.inputs import as_json, read_inputs
from farstride.engine.game import Game
from farstride.engine.log.event import Event, start_event
from farstride.engine.log.log import LogKind
from farstride.engine.records import Json, record
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import _
from farstride.maps.formats.files import map_in
from farstride.maps.hexmap import hex_on
from farstride.maps.picture import picture
from farstride.travel.expedition import State, Told
from farstride.travel.maps.crawl import telling
from farstride.travel.maps.crawl.days import Days
from farstride.travel.maps.crawl.state import Crawl, Roaming, aimed, found, moved, new_day, put, strayed
from farstride.travel.maps.crawl.turn import Turn, aim
from farstride.travel.maps.crawl.walking import Place, names
from farstride.travel.overland import Overland, PartyMap
from farstride.travel.route import stops_of
from farstride.travel.route_inputs import Ends, HexField


@record
class Position:
    hex: str = HexField(_("The party is really in"), required=True).declare()


@record
class Goal:
    hex: str = HexField(_("Make for"), required=True).declare()


FORMS = {"goal": Goal, "place": Position}


class Hexcrawl(LogKind[Roaming]):
    def __init__(self, game: Game[Any], overland: Overland, days: Days[Any]) -> None:
        self._game, self._overland, self._days = game, overland, days

    def _turn(self, state: Roaming, command: Json) -> Turn:
        return Turn(self.apply, self._overland, self._days, state, command)

    def _read(self, inputs: object, source: Json) -> tuple[Ends, Any]:
        book = self._game.book_for(source)
        return read_inputs(self._game.calculators["route"].inputs, inputs, book), book

    def start(self, command: Json) -> list[Json]:
        """From the inputs of the game's route. It needs no goal."""
        route, book = self._read(command.get("inputs", {}), command)
        land, (here, *stops) = PartyMap(route, self._overland, book), stops_of(route)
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
        kind, turn = Event(command).text("type"), self._turn(state, command)
        if kind == "picture":
            return {"picture": picture(turn.land.chart)}
        if kind in FORMS and "values" not in command:
            goal = state.crawl.stops[-1:] or stops_of(state.route)[:1]  # with none left, the way home
            shown = {"hex": names(goal if kind == "goal" else [state.crawl.really.at])}
            return {"form": {"title": telling.TOOLS[kind][0], "inputs": FORMS[kind], "values": shown}}
        given = vars(read_inputs(FORMS[kind], command["values"], state.book)) if kind in FORMS else command
        at_a_hex = {"go": turn.go, "goal": turn.make_for, "place": turn.put}
        plain = {"go_on": turn.go_on, "walk_on": turn.march} | (
            {"heading": turn.head} if state.days.lost else {}
        )
        if kind in at_a_hex:
            at_a_hex[kind](hex_on(state.crawl.map, given.get("hex"), "hex"))
        elif kind in plain:
            plain[kind]()
        elif kind in self._days.kinds:
            turn.day(kind)
        elif "events" in (reply := self._days.act(state.days, command)):
            turn.follow(reply["events"])
        else:
            return reply
        if not turn.events:
            raise InputError("hex", _("Tap a hex to go to first."))
        return {"events": turn.events}

    def view(self, state: Roaming, players: bool) -> Json:
        turn = self._turn(state, {})
        return telling.view(
            self._days.view(state.days, players),
            state.days,
            state.crawl,
            turn.land,
            turn.suggested(),
            players,
        )

    def journal(self, states: Sequence[Roaming], players: bool, most: int) -> list[Json]:
        told = [one.days for one in states if not one.days.told or one.days.told.text]
        return self._days.journal(told, players, most)
