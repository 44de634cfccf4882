"""An expedition as a kind of saved play: how its log starts, and what is done with it."""

from collections.abc import Sequence
from itertools import accumulate, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from farstride.days.rules import DayRules
from farstride.engine.answers.replay import unrolled
from farstride.engine.forms.inputs import as_json, inputs_record, read_inputs
from farstride.engine.game import Game
from farstride.engine.log.event import Event, start_event
from farstride.engine.log.log import Audience, LogKind
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _
from farstride.expedition import version1
from farstride.expedition.audience import visible_to
from farstride.expedition.commands import resolve
from farstride.expedition.controls import controls
from farstride.expedition.events import apply
from farstride.expedition.journal import entry
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.position import OnLegs, Position
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import Drift, Entry, State
from farstride.expedition.turn import Turn
from farstride.expedition.view import view
from farstride.exploring.regions import with_regions
from farstride.exploring.searching import with_search
from farstride.exploring.world import World, world_of
from farstride.maps.formats.files import example_text
from farstride.travel.day_values import first_date
from farstride.travel.distances import OWN, Ruler
from farstride.travel.example import with_example
from farstride.travel.route_inputs import stops_of

if TYPE_CHECKING:
    from farstride.messages.expedition import PlayView
    from farstride.messages.play import CommandResult, PlayEntry


NO_INPUTS = inputs_record({})


class Running(NamedTuple):
    """A state, and the procedure that it is played on with."""

    procedure: Procedure
    state: State
    parties: "tuple[Running, ...]" = ()
    """If a campaign has several: each as it was when it was last played, so this one's own is out of date."""

    @property
    def book(self) -> Any:
        return self.procedure.book


class Expedition(LogKind[Running]):
    def __init__(self, game: Game[Any], procedure: type[Procedure]) -> None:
        self._game, self._procedure = game, procedure

    def start(self, command: Json) -> list[Json]:
        """From the `inputs` of the `calculator` that it names: the game's journey, its route, or its party."""
        book, calculators = self._game.book_for(command), self._game.calculators
        given = command.get("inputs") or {}
        starts = [f"{self._game.key}.{name}" for name in ("party", "journey", "route") if name in calculators]
        name = Event({"calculator": starts[0]} | command).key("calculator", starts).partition(".")[2]
        inputs = None if name == "party" else as_json(read_inputs(calculators[name].inputs, given, book))
        start = start_event(book, command) | {"route" if name == "route" else "plan": inputs}
        if name == "route" and command.get("example", inputs and inputs["map"]["text"] == example_text()):
            start["example"] = True
        return [start, *self.set_out(start, command, None if inputs else given)]

    def set_out(self, start: Json, command: Json, members: object) -> list[Json]:
        """The events that follow a log's `start`."""
        running = self.begin(Event(start))
        return self.outfit(Turn(running.procedure, running.state, command), members)

    def outfit(self, turn: Turn, members: object) -> list[Json]:
        """Gives a new party its people, its supplies and its goal. `members` stand in place of a plan."""
        procedure = turn.procedure
        calculator = self._game.calculators["route" if procedure.on_map else "journey"]
        forecast = (
            unrolled(calculator.rule, procedure.inputs, procedure.book)
            if members is None and procedure.rules.supplies
            else None
        )
        for event in procedure.setting_out(members, forecast):
            turn.add(event)
        turn.look()
        position = turn.state.believed
        if isinstance(position, OnHexes) and set(stops := stops_of(turn.procedure.inputs)) != {position.at}:
            turn.make_for(stops[1:])
        if isinstance(position, OnLegs):
            open_legs = all(turn.paces.stretch(leg).pace for leg in position.legs)
            if not (open_legs and position.time_left(turn.paces)):
                raise InputError("legs", _("This plan leads nowhere. Change it first."))
        return turn.events

    def begin(self, event: Event, world: World | None = None) -> Running:
        """A campaign's later parties begin in its `world` as that is by then."""
        event.key("type", ["start"])
        book, calculators = self._game.book_for(event.data), self._game.calculators
        on_map = "route" in event.data
        given = event.data.get("route" if on_map else "plan")
        inputs = read_inputs(calculators["route" if on_map else "journey"].inputs, given or {}, book)
        planned = not on_map and (given is not None or "party" not in calculators)
        world = world or (world_of(inputs.map.hexmap) if on_map else None)
        rules = self.rules_for(book, event.flag("example"), world)
        procedure, position = self._procedure(book, inputs, planned, rules), Position()
        procedure.start = event
        if world:
            position = OnHexes(map=world.named, at=(start := stops_of(inputs)[0]), trail=(start,))
        elif planned:
            ends = tuple(accumulate(getattr(leg, procedure.distance_input) for leg in inputs.legs))
            position = OnLegs(legs=inputs.legs, ends=ends)
        ruler, first = Ruler.of(OWN, inputs.unit, book), Entry(0, "flag", _("The party sets out."))
        date = first_date(inputs, rules)
        date = rules.calendar.start if date is None and rules.dated else date
        state = State(ruler, position, position, Drift(position), procedure.first_course, procedure.usual)
        return Running(procedure, state._replace(entry=first, event=event, date=date, world=world))

    def rules_for(self, book: Any, example: bool, world: World | None) -> DayRules:
        rules: DayRules = with_example(book) if example else book.day_rules
        return with_regions(with_search(rules, book), world.key.tables, book) if world else rules

    def apply(self, running: Running, event: Event) -> Running:
        if version1.wrote(event):
            return running._replace(state=version1.apply(running.procedure, running.state, event))
        if "course" in event.data and event.part("course").data:
            read_inputs(running.procedure.course_inputs or NO_INPUTS, event.data["course"], running.book)
        return running._replace(state=apply(running.state, event))

    def act(self, running: Running, command: Json) -> "CommandResult":
        return resolve(running.procedure, running.state, command)

    def view(self, running: Running, audience: Audience) -> "PlayView":
        procedure = running.procedure
        state, _journal = visible_to(
            running.state, audience, procedure.can_get_lost, procedure.secret_counters
        )
        offered = controls(procedure, state) if audience == "referee" else None
        return {**view(procedure, state), "controls": offered}

    def journal(self, states: Sequence[Running], audience: Audience, most: int) -> "list[PlayEntry]":
        procedure = states[-1].procedure
        state, told = visible_to(
            states[-1].state, audience, procedure.can_get_lost, procedure.secret_counters
        )
        return [entry(one, procedure, state) for one in islice(told, most)]
