"""Plays one command into events: its turns, its walks and its goals. Each event is made from the state so far."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from farstride.days.rules import TRAVEL
from farstride.days.steps import Ask, AskAmounts
from farstride.engine.log.event import Event, written
from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import UndecidedError
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import as_mapping
from farstride.engine.text.texts import _
from farstride.expedition import scouting
from farstride.expedition.asking import Answers
from farstride.expedition.doing import Doing
from farstride.expedition.events import apply, true_stops, with_gains
from farstride.expedition.journal import news_so_far
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.outlook import heading, heading_question
from farstride.expedition.position import Paces, Position
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import Outcome, State
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import Hex, hex_name, hex_names
from farstride.travel.clock import Clock, time_for

ROLL_THEMSELVES = ("go_on", "overrule")
"""The commands that roll a lost party's heading without asking."""


class Again(NamedTuple):
    """How a turn that is overruled is played a second time."""

    outcome: Outcome
    upkeep: Outcome
    rolls_again: bool
    """Its steps are done again with the same dice, since one of their results has been changed."""
    amend: Callable[[Outcome], Outcome]


class Turn:
    def __init__(self, procedure: Procedure, state: State, command: Json) -> None:
        self.procedure, self.state, self.command = procedure, state, command
        self.events: list[Json] = []
        self.dice = Roller(command, state.day)
        self.answers = Answers(command, procedure.book, self._so_far)

    def _so_far(self, pending: Sequence[Outcome]) -> list[object]:
        return news_so_far(self.state, pending, self.procedure)

    @property
    def paces(self) -> Paces:
        return self.procedure.paces(self.state)

    @property
    def own_paces(self) -> Paces:
        """By the party's own map, which it chooses its way on."""
        return self.procedure.paces(self.state.by_own_map())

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

    def with_course(self) -> State:
        """The state with the course that the command gives."""
        said = as_mapping(self.command.get("course") or {}, "course")
        state = self.state._replace(course={**self.state.course, **said})
        form = self.procedure.forms(state).get("course")
        return state._replace(course=form.values if form else {})

    def doing(self, state: State, leg: Any, key: str, part: int, earlier: Outcome | None = None) -> Doing:
        """Something to do steps with, on a leg. Each `part` of a day has its own dice, or the `earlier` ones."""
        procedure, action = self.procedure, self.procedure.actions.get(key, TRAVEL)
        self.dice.begin(state.day - bool(state.clock.did), part, earlier.rolls if earlier else ())
        asked = {key for key, test in procedure.rules.tests.items() if isinstance(test, Ask | AskAmounts)}
        ruled = [
            one._replace(ruled=one.ruled or one.key in asked) for one in (earlier.results if earlier else ())
        ]
        return Doing(
            procedure.rules,
            state,
            procedure.really_where(state, leg),
            self.dice,
            self.answers,
            lambda name, doing: procedure.built_in(name, doing, action, leg),
            ruled,
        )

    def true_leg(self, state: State, moving: bool) -> Any:
        """The ground that the party is really on."""
        leg = state.actual.leg(self.procedure.paces(state), moving and not state.lost)
        return self.procedure.really(state, leg)

    def spend(self, state: State, key: str, turns: int, again: "Again | None" = None) -> None:
        """One action with all its steps, by the ground that it begins on. `state` has its course."""
        procedure, keeper, clock = self.procedure, self.procedure.keeper, state.clock
        action, later, part = (
            procedure.actions[key],
            keeper.after(clock, key, turns),
            3 * len(state.today.spent if state.today and clock.did else ()),
        )
        doing = self.doing(
            state, leg := self.true_leg(state, action.moves), key, part, again and again.outcome
        )
        for one in keeper.parts(clock, key, turns) if again is None or again.rolls_again else ():
            doing.do(one.steps, one.words, one.turn, one.routine)
        outcome = doing.finished() if again is None or again.rolls_again else again.outcome
        outcome = again.amend(outcome) if again else outcome
        if outcome.weather:  # the referee's word on it stands over the dice
            outcome = outcome._replace(weather=procedure.going(leg, state, outcome.weather).weather)
        paces, speed = (
            procedure.paces(state, outcome.weather or state.weather),
            outcome.speed,
        )
        speed *= state.today.outcome.speed if state.today and clock.did else 1
        believed = state.believed.leg(procedure.paces(state), action.moves)
        ground, really = (one and procedure.ground(one) for one in (believed, leg if state.lost else None))
        if state.explored:  # the party knows only the ground that it really stands on
            underfoot = state.actual.leg(procedure.paces(state), False)
            ground, really = underfoot and procedure.ground(underfoot), None
        share = action.moves and time_for(
            procedure.going(believed or leg, state), paces.stretch, clock.marched, turns, procedure.book
        )
        event: Json = {
            "type": "turn" if clock.did else "dawn",
            "action": key,
            "forced": action.forced,
            "brief": action.moves and action.turns is not None,
            "time": share * action.speed * speed,
            "course": state.course if state.course != self.state.course else None,
            "outcome": outcome._replace(lost=outcome.lost or state.lost),
        }
        if not clock.did:
            event |= {"ground": ground, "really": really if really != ground else None}
        if clock.did or not later.over:
            event |= {"clock": later, "turns": turns}
        if later.over:
            after = state._replace(
                counters=with_gains(state.counters, outcome.gains), weather=outcome.weather or state.weather
            )
            event |= self._dusk(self.doing(after, leg, key, part + 1, again and again.upkeep), key, later)
        self.add(event)

    def _dusk(self, doing: Doing, key: str, clock: Clock) -> Json:
        keeper, done = (
            self.procedure.keeper,
            [self.procedure.actions[one] for one in clock.did if one in self.procedure.actions],
        )
        used, lacking = doing.use_supplies(keeper.nightfall(clock, key), keeper.last_turn)
        moves, forced, rests = (
            any(one.moves for one in done),
            any(one.forced for one in done),
            not clock.worked,
        )
        upkeep = doing.finished()
        return {
            "used": used or None,
            "lacking": lacking or None,
            "upkeep": upkeep if upkeep != Outcome() else None,
            "weariness": doing.state.weariness.after(moves, forced, rests),
        }

    def stride(
        self,
        steps: int | None = None,
        distance: Fraction | None = None,
        time: Fraction | None = None,
        onward: bool = False,
    ) -> None:
        """A walk with no steps of the day in it: for so many hexes, so much `time`, or the `distance` that is ruled.

        One that goes `onward` from another of the same command is not played again by itself.
        """
        state = self.state
        if not (state.today and (state.spare or distance)):
            return
        if world := state.explored:
            if state.lost and state.drift.veer is None and self.on_map.ahead:
                self.ask_heading()
            if scouted := scouting.stride(self.procedure, self.state, world, steps, time or state.spare):
                self.add(scouted | {"onward": onward})
            return
        walk = state.believed.walk(self.procedure.paces_now(state), time or state.spare, steps, distance)
        if not (walk.time or distance):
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
        walk = start.stray(self.procedure.paces_now(state), turns, veer, time)
        return walk.to | {"veer": veer, "barred": bool(turns) and walk.time < time}

    def step_aside(self, at: Hex) -> None:
        """Makes a neighbour the next step. From there the party heads for its goal again, if it has one."""
        here = self.on_map
        to = here.where() | {"ahead": hex_names(here.ahead if here.ahead[:1] == (at,) else [at])}
        if here.ahead[:1] != (at,):
            with suppress(InputError):
                to = here.aimed(self.own_paces, here.stops, first=at)
        self.add({"type": "goal", "first": hex_name(at), "to": to})

    def make_for(self, stops: Sequence[Hex]) -> None:
        if list(stops) == [self.on_map.at]:
            raise InputError("hex", _("The party is there already."))
        self.add({"type": "goal", "to": self.on_map.aimed(self.own_paces, stops)})

    def head(self, direction: int | None) -> None:
        """Gives a lost party the true heading that the referee has picked, or else rolls one."""
        if direction is None:
            direction = self.roller().roll(self.procedure.heading)
        self.veer((direction - heading(self.state)) % DIRECTIONS)

    def ask_heading(self) -> None:
        """A party that explores needs its true heading before it walks, since it sees what is really there."""
        said = self.command.get("heading", "roll" if self.command.get("type") in ROLL_THEMSELVES else None)
        if said is None:
            raise UndecidedError(heading_question(self.state))
        self.head(None if said == "roll" else Event(self.command).whole("heading", high=DIRECTIONS - 1))

    def veer(self, veer: int) -> None:
        since_dawn = None if self.state.explored else self._astray(self.state, veer)
        self.add(
            {"type": "heading", "astray": since_dawn} if since_dawn else {"type": "heading", "veer": veer}
        )

    def look(self) -> None:
        """The party learns what it can see from where it is."""
        if event := scouting.look(self.procedure, self.state):
            self.add(event)

    def think_again(self) -> None:
        """The party heads for its goal by the best way that it now knows, if that has changed."""
        here = self.on_map
        if here.stops and (ahead := scouting.way_ahead(self.procedure, self.state)) != hex_names(here.ahead):
            self.add({"type": "goal", "again": True, "to": here.where() | {"ahead": ahead}})

    def put(self, position: Position, kind: str = "place") -> None:
        """A party that knows where it is heads for what is truly left. With no way on, it has no goal."""
        to, was = position.where(), self.state.actual.where()
        if kind == "place" and all(to.get(name) == was.get(name) for name in ("at", "along")):
            return
        if isinstance(position, OnHexes) and (kind == "found" or not self.state.lost):
            stops, to = true_stops(self.state), to | {"stops": "", "ahead": ""}
            knowing = apply(self.state, Event(written({"type": kind, "to": to}))).by_own_map()
            with suppress(InputError):
                to = position.aimed(self.procedure.paces(knowing), stops) | {
                    "arrived": stops[-1:] == (position.at,)
                }
        self.add({"type": kind, "to": to})
        self.look()
