"""Plays one command: the only place that rolls dice or reads the rules. Each event is made from the state so far."""

from collections.abc import Sequence
from contextlib import suppress

from farstride.engine.log.event import Event, written
from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Objection
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import as_mapping
from farstride.engine.text.texts import _
from farstride.expedition.events import apply, true_stops
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.outlook import heading, suggested, worth_a_stop
from farstride.expedition.position import Paces, Position
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import Outcome, State
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import Hex, hex_name, hex_names
from farstride.maps.hexmap import hex_on

MOST_DAYS_AT_ONCE = 30
PLAN_ENDED = _("The plan ends here. To go further, untick “Following the plan”.")
NOWHERE_TO_GO = _("The party is at the end of its way. Say where it goes next.")


class Turn:
    def __init__(self, procedure: Procedure, state: State, command: Json) -> None:
        self.procedure, self.state, self.command = procedure, state, command
        self.events: list[Json] = []

    @property
    def paces(self) -> Paces:
        return self.procedure.paces(self.state)

    @property
    def on_map(self) -> OnHexes:
        if not isinstance(self.state.believed, OnHexes):
            raise InputError("type", _("This expedition is not on a map."))
        return self.state.believed

    def roller(self) -> Roller:
        return Roller(self.command, self.state.day)

    def add(self, event: Json) -> None:
        self.state = apply(self.state, Event(event := written(event)))
        self.events.append(event)

    def day(self, key: str, steps: int | None = None) -> None:
        """A new day: its checks, and then its march, which on a map may stop after so many steps."""
        state, action = self._with_course(), self.procedure.actions[key]
        paces = self.procedure.paces(state)
        if action.moves and state.believed.arrived and not state.believed.has_way(paces):
            raise InputError("type", PLAN_ENDED if state.course.get("follow") else NOWHERE_TO_GO)
        leg = self.procedure.really(state, state.actual.leg(paces, action.moves and not state.lost))
        outcome = self.procedure.roll(state, key, leg, roller := self.roller())
        if action.moves and (barred := state.believed.barred(paces)):
            raise InputError("type", barred)
        believed = state.believed.leg(paces, action.moves)
        ground, really = (one and paces.ground(one) for one in (believed, leg if state.lost else None))
        dawn = {
            "type": "dawn",
            "action": key,
            "forced": action.forced,
            "time": self.procedure.schedule.forced_factor if action.forced else int(action.moves),
            "course": state.course if state.course != self.state.course else None,
            "ground": ground,
            "really": really if really != ground else None,
            "eaten": state.party.heads if state.party else 0,
            "outcome": outcome._replace(lost=outcome.lost or state.lost, rolls=tuple(roller.rolls)),
            "weariness": state.weariness.after(action.moves, action.forced, action.rests),
        }
        self.add(dawn)
        self.walk(steps)

    def _with_course(self) -> State:
        said = as_mapping(self.command.get("course") or {}, "course")
        state = self.state._replace(course={**self.state.course, **said})
        form = self.procedure.forms(state).get("course")
        return state._replace(course=form.values if form else {})

    def walk(self, steps: int | None = None) -> None:
        """Along the way ahead, for what is left of the day."""
        state = self.state
        if not (state.today and state.spare):
            return
        walk = state.believed.walk(self.paces, state.spare, steps, state.today.outcome.distance)
        if not walk.time:
            return
        passed = [{"ground": ground, "distance": distance} for ground, distance in walk.passed]
        event = {"type": "walk", "steps": steps, **walk._asdict(), "passed": passed}
        if state.lost and state.drift.veer is not None:
            event["astray"] = self._astray(apply(state, Event(written(event))), state.drift.veer)
        self.add(event)

    def _astray(self, state: State, veer: int) -> Json:
        """A lost party's true walk, from its beginning today."""
        start, _stops, turns, time, _veer = state.drift
        assert isinstance(start, OnHexes)
        walk = start.stray(self.paces, turns, veer, time)
        return walk.to | {"veer": veer, "barred": bool(turns) and walk.time < time}

    def go_on(self) -> None:
        """Day after day, until the party itself would notice something."""
        if not self.state.believed.has_way(self.procedure.paces(self._with_course())):
            raise InputError("type", NOWHERE_TO_GO)
        self.walk()
        for _day in range(MOST_DAYS_AT_ONCE):
            before = self._with_course()
            paces = self.procedure.paces(before)
            if not before.believed.has_way(paces) or (self.events and before.believed.barred(paces)):
                break
            if before.lost and before.drift.veer is None and isinstance(before.believed, OnHexes):
                self.head(None)
            self.day(suggested(self.procedure, before))
            if worth_a_stop(before, self.state):
                break

    def go(self, at: Hex) -> None:
        """A neighbour is stepped into, with the rest of the day or a new one. Any other hex becomes the goal."""
        here = self.on_map
        if at not in here.map.layout.neighbours(here.at):
            self.make_for([at])
            return
        if barred := self.paces.party_map.barred(here.at, at):
            raise InputError("hex", barred)
        had_time = self.state.spare
        self._step_aside(at)
        self.walk(1)
        if self.on_map.at == at:
            return
        if self.procedure.schedule.rests(self.state.weariness) and not self.command.get("anyway"):
            if had_time:
                return
            raise Objection(self.procedure.rest_rule, _("A day of rest is due before the party goes on."))
        self.day(suggested(self.procedure, self.state, resting=False), 1)

    def _step_aside(self, at: Hex) -> None:
        """Makes a neighbour the next step. From there the party heads for its goal again, if it has one."""
        here = self.on_map
        to = here.where() | {"ahead": hex_names(here.ahead if here.ahead[:1] == (at,) else [at])}
        if here.ahead[:1] != (at,):
            with suppress(InputError):
                to = here.aimed(self.paces, here.stops, first=at)
        self.add({"type": "goal", "first": hex_name(at), "to": to})

    def make_for(self, stops: Sequence[Hex]) -> None:
        if list(stops) == [self.on_map.at]:
            raise InputError("hex", _("The party is there already."))
        self.add({"type": "goal", "to": self.on_map.aimed(self.paces, stops)})

    def head(self, direction: int | None) -> None:
        """Gives a lost party the true heading that the referee has picked, or else rolls one."""
        if direction is None:
            direction = self.roller().roll(self.procedure.dice["heading"])
        self._veer((direction - heading(self.state)) % DIRECTIONS)

    def _veer(self, veer: int) -> None:
        self.add({"type": "heading", "astray": self._astray(self.state, veer)})

    def put(self, position: Position, kind: str = "place") -> None:
        """A party that knows where it is heads for what is truly left. With no way on, it has no goal."""
        to, was = position.where(), self.state.actual.where()
        if kind == "place" and all(to.get(name) == was.get(name) for name in ("at", "along")):
            return
        if isinstance(position, OnHexes) and (kind == "found" or not self.state.lost):
            stops, to = true_stops(self.state), to | {"stops": "", "ahead": ""}
            with suppress(InputError):
                to = position.aimed(self.paces, stops) | {"arrived": stops[-1:] == (position.at,)}
        self.add({"type": kind, "to": to})

    def overrule(self, outcome: Outcome) -> None:
        """Plays today again with these results, and then all that has been done since, in its order."""
        dawn, *later = self.state.since_dawn()[1]
        self.add({"type": "rewind"})
        self.add(dawn.data | {"outcome": outcome})
        for played in later:
            event, count = played.part("event") if "event" in played.data else played, len(self.events)
            if event.text("type") != "walk":
                with suppress(InputError):  # such as a goal where the party turns out to be already
                    self._again(event)
            elif "first" not in self.events[-1].get("event", ()):  # unless its step has been skipped
                self.walk(event.whole("steps") if "steps" in event.data else None)
            if len(self.events) == count:  # another overruling may bring it back
                self.add({"type": "skipped", "event": written(event.data)})

    def _again(self, event: Event) -> None:
        """What was chosen is chosen again, and comes out as it would have, if it still applies."""
        match event.text("type"):
            case "goal" if "first" in event.data:
                self._step_aside(hex_on(self.on_map.map, event.text("first"), "first"))
            case "goal" if not event.flag("followed"):
                self.make_for(self.on_map.hexes(event.part("to"), "stops"))
            case "heading" if self.state.lost and "veer" in event.part("astray").data:
                self._veer(event.part("astray").whole("veer"))
            case "found" if self.state.lost:
                self.put(self.state.actual, "found")
            case "place":
                self.put(self.state.believed.after(event.part("to")))
            case "supplies" | "party" | "timer" | "timer_ended" | "note":
                self.add(event.data)
