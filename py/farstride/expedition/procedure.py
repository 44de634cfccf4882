"""What a game's day does, wherever the party is: its day as data, joined to the game's own legs and paces."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, ClassVar

from farstride.days.rules import EXPLORING, Action, DayRules, counter_words
from farstride.days.situation import Situation, holds
from farstride.engine.forms.choices import names_of
from farstride.engine.forms.inputs import as_json, inputs_record, read_inputs
from farstride.engine.log.event import Event
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.names import simplified
from farstride.engine.text.texts import Signed, Text, _, about, aside, together
from farstride.expedition import course, party
from farstride.expedition.doing import Doing
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.position import Ground, Paces
from farstride.expedition.state import State
from farstride.exploring.knowledge import Knowledge
from farstride.exploring.own_chart import own_chart
from farstride.exploring.regions import word_for
from farstride.exploring.world import World
from farstride.maps.chart import Chart
from farstride.maps.hexmap import HexMap
from farstride.travel.book import FAIR, OVERLAND, WATER
from farstride.travel.clock import Timekeeper, time_for
from farstride.travel.day_rules import can_get_lost, has_encounters, situation_of
from farstride.travel.going import turns_a_day
from farstride.travel.overland import Overland, PartyMap, chart_of
from farstride.travel.route_inputs import Ends
from farstride.travel.schedule import Schedule

PACES_KEPT = 8
HEADING = Die(key="heading", label=_("True heading"), sides=6)


_own_paces: list[tuple[Paces, Chart, Paces]] = []


def _on_own_chart(paces: Paces, knowledge: Knowledge, world: World) -> Paces:
    chart = own_chart(paces.party_map.chart, knowledge, world)
    if not (_own_paces and _own_paces[0][0] is paces and _own_paces[0][1] is chart):
        _own_paces[:] = [(paces, chart, paces._replace(party_map=paces.party_map.on(chart)))]
    return _own_paces[0][2]


class Procedure:
    """A game gives `overland`, `leg_inputs`, `distance_input` and `terrain_of`. All else is for what only it has."""

    overland: ClassVar[Overland]
    leg_inputs: ClassVar[type]
    distance_input: ClassVar[str]
    """The name that a leg of the game's journey has for its length."""
    heading = HEADING
    roads: Mapping[str, Text] = {}
    schedule = Schedule()
    held_up = _("The party is held up.")
    rest_warning = _("A day of rest is due.")
    rest_rule = "journey.legs"
    usual = "travel"
    """The kind of march that the party sets out with."""
    leaves_plan = False
    """The referee can name the ground of a day, in place of the plan's."""
    places_meetings = False
    """An encounter has a distance in yards, and surprise."""

    start = Event({})
    """The event that the party set out by."""

    def __init__(self, book: Any, inputs: Any, planned: bool, rules: DayRules) -> None:
        """`inputs` are those of the game's route, or of its journey, whose legs count only if it is `planned`."""
        self.book, self.inputs, self.planned, self.rules = book, inputs, planned, rules
        self.on_map, self.keeper = isinstance(inputs, Ends), Timekeeper(book.day, rules)
        self.first_course: Json = (
            {"conditions": inputs.conditions} if self.on_map and inputs.conditions else {}
        )
        self.can_get_lost, self.has_encounters = can_get_lost(rules, book), has_encounters(rules, book)
        self.secret_counters = [key for key, counter in rules.counters.items() if counter.secret]
        self._has_vessel = any(leg.going_by != OVERLAND.key for leg in getattr(inputs, "legs", ()))
        self._left: tuple[object, object, Fraction] = (None, None, Fraction(0))
        self._offered: tuple[object, dict[str, int]] = (None, {})
        self._counted: tuple[object, tuple[str, ...]] = (None, ())
        self._scope = {word for _path, row in book.circumstances() for word in row.only}
        self._paces: list[tuple[object, Paces]] = []

    def under(self, rules: DayRules) -> "Procedure":
        """The same party's, with another day."""
        other = type(self)(self.book, self.inputs, self.planned, rules)
        other.start = self.start
        return other

    @property
    def actions(self) -> Mapping[str, Action]:
        return self.rules.actions

    @cached_property
    def dice(self) -> Mapping[str, Text]:
        """What each roll is called, by the name of its dice."""
        own = {key: die.label for key, die in vars(self.book.dice).items()} if self.places_meetings else {}
        return {"heading": self.heading.label, "text": _("Dice"), **self.rules.labels, **own}

    @property
    def rolls_dice(self) -> bool:
        return self.can_get_lost or self.book.has_day or bool(self.rules.tables)

    def terrain_of(self, leg: Any) -> Ground:
        raise NotImplementedError

    def ground(self, leg: Any) -> Ground:
        mode = self.book.all_modes[leg.going_by]
        ground = Ground((), name=leg.name) if mode.element == WATER else self.terrain_of(leg)
        return ground if mode.key == OVERLAND.key else ground._replace(mode=mode.key)

    def label(self, ground: Ground) -> tuple[object, str | None]:
        """A ground's words and icon."""
        mode = self.book.all_modes.get(ground.mode)
        if mode and mode.element == WATER:
            return ground.name or mode.label, "waves"
        rows = [self.book.terrains[key] for key in ground.terrains if key in self.book.terrains]
        words: object = together([row.label for row in rows] or [_("Open country")])
        if ground.road or mode:
            words = aside(words, mode.label if mode else self.roads.get(ground.road, _("by road")))
        return ground.name or words, rows[-1].icon if rows else "plain"

    def _known(self, state: State) -> tuple[str, ...]:
        """The words that a condition may depend on, and that only play can know."""
        if not self._scope:
            return ()
        if self._counted[0] is not state.counters:
            words = counter_words(self.rules, state.counters)
            self._counted = state.counters, tuple(word for word in words if word in self._scope)
        return (*{self.season(state)} & self._scope, *self._counted[1])

    def season(self, state: State) -> str:
        return self.rules.calendar.season(state.today.date if state.today and state.clock.did else state.date)

    def going(self, inputs: Any, state: State, weather: str = "") -> Any:
        """A leg, or a route's inputs, as the party goes today. A `weather` counts unless the referee has set one."""
        changes = course.changes(state.course, inputs, self.on_map)
        if weather in self.book.all_weather and "weather" not in changes and inputs.weather == FAIR.key:
            changes["weather"] = weather
        known = self._known(state)
        return replace(inputs, **changes, known=known) if changes or known else inputs

    def paces(self, state: State, weather: str = "") -> Paces:
        """For planning, unless they are in a `weather`. The last few are kept, since little changes from day to day."""
        world = state.own_map[1] if state.own_map else state.world
        stamp = (state.party, state.course, self._known(state), weather, world and world.map)
        found = next((paces for known, paces in self._paces if known == stamp), None)
        if found is None:
            found = self.paces_for(self.travellers(state), state, weather)
            if world and world.map is not found.party_map.map:
                found = found._replace(party_map=found.party_map.on(self._chart_of(world.map)))
            self._paces = [(stamp, found), *self._paces[: PACES_KEPT - 1]]
        return _on_own_chart(found, *state.own_map) if state.own_map and world and world.fog else found

    def _chart_of(self, hexmap: HexMap) -> Chart:
        return chart_of(hexmap, self.book, self.inputs.map.terrain_words | self.inputs.terrain_words)

    def paces_now(self, state: State) -> Paces:
        """Those of the turn that is being walked: in its weather, and with the party as that began."""
        if not state.today:
            return self.paces(state)
        weather = state.today.outcome.weather or state.weather
        return self.paces(state._replace(counters=state.today.began_with, date=state.today.date), weather)

    def travellers(self, state: State) -> Any:
        """The plan's or the route's inputs, for the party as it is now."""
        return self.inputs

    def paces_for(self, inputs: Any, state: State, weather: str) -> Paces:
        stretch = cache(
            lambda leg: self.overland.stretch(
                inputs, self.going(leg, state, weather), self.book, Trace(self.book)
            )
        )
        party_map = (
            PartyMap(self.going(inputs, state, weather), self.overland, self.book) if self.on_map else None
        )
        return Paces(stretch, self.ground, {}, party_map)

    def really(self, state: State, leg: Any) -> Any:
        """The leg that a turn is checked by, given the one that the party's position has, if it has one."""
        return leg or read_inputs(self.leg_inputs, {}, self.book)

    def where(self, state: State, leg: Any) -> Callable[[str], Situation]:
        """Gives the situation on a leg in any weather."""
        season, paces = self.season(state), self.paces(state)

        def situation(weather: str) -> Situation:
            if (leg, season, weather) not in paces.situations:
                force = self.overland.force(
                    self.travellers(state), self.going(leg, state, weather), self.book
                )
                paces.situations[leg, season, weather] = situation_of(
                    force._replace(words=force.words | {season})
                )
            found: Situation = paces.situations[leg, season, weather]
            return found

        return cache(situation)

    def really_where(self, state: State, leg: Any) -> Callable[[str], Situation]:
        """`where`, in the region that the key gives the party's true hex. That may be one of the game's own too."""
        world = state.explored
        region = world.entry(state.actual.at).region if world and isinstance(state.actual, OnHexes) else ""
        own = (key for key, row in (self.book.regions or {}).items() if simplified(region) in names_of(row))
        where = self.where(state, replace(leg, region=next(own, leg.region)) if region else leg)
        more = {word_for(region), EXPLORING}
        return (
            (lambda weather: where(weather)._replace(words=where(weather).words | more)) if world else where
        )

    def time_left(self, state: State) -> Fraction:
        """The days on the move to the goal, as the party believes. A view asks for it several times."""
        paces = self.paces(state)
        if self._left[0] is not state.believed or self._left[1] is not paces:
            self._left = state.believed, paces, state.believed.time_left(paces)
        return self._left[2]

    def may_board(self, state: State) -> bool:
        """Whether the party's way can have both land and water on it."""
        if not self.on_map:
            return self._has_vessel or state.course.get("going_by", OVERLAND.key) != OVERLAND.key
        return bool(self.paces(state).party_map.mode.element == WATER)

    def believed_leg(self, state: State) -> Any:
        """The leg that the party takes itself to be setting out on."""
        return Procedure.really(self, state, state.believed.leg(self.paces(state), True))

    def daily(self, state: State) -> int:
        """The turns that the party means to travel today."""
        return (
            1
            if self.keeper.kind == "days"
            else turns_a_day(self.going(self.believed_leg(state), state), self.book)
        )

    def offered(self, state: State) -> dict[str, int]:
        """The actions that can be taken next, each with the turns that it would take."""
        if self._offered[0] is not state:
            self._offered = state, self._open_actions(state)
        return self._offered[1]

    def _open_actions(self, state: State) -> dict[str, int]:
        leg, clock, daily = self.believed_leg(state), state.clock, self.daily(state)
        known = {*(f"did_{key}" for key in clock.did), *counter_words(self.rules, state.counters)}
        known |= {EXPLORING} if state.explored else set()
        here = (
            Procedure.really(self, state, state.believed.leg(self.paces(state), False))
            if self.on_map
            else leg
        )
        ahead = self.where(state, leg)(state.weather).words | known
        words = {
            True: ahead,
            False: ahead if here is leg else self.where(state, here)(state.weather).words | known,
        }
        fixed_day = self.book.all_modes[leg.going_by].distance is not None
        needed = self._turns_to_goal(state, leg, daily)
        lengths = {
            key: self.keeper.length(action, clock, daily, needed) for key, action in self.actions.items()
        }
        return {
            key: turns
            for key, turns in lengths.items()
            if self.keeper.allows(key, clock, turns)
            and (
                key in ("travel", self.keeper.rest)
                or holds(self.actions[key], words[self.actions[key].moves])
            )
            and not (fixed_day and self.actions[key].moves and clock.marched + turns > daily)
        }

    def hours_of(self, state: State, key: str, turns: int) -> int:
        """An action's turns as they are shown. A vessel's day takes an ordinary day's, but may have more hours."""
        hours = (
            self.book.day.hours
            and self.actions[key].moves
            and self.book.all_modes[self.believed_leg(state).going_by].hours
        )
        return -(-turns * hours // self.keeper.ordinary) if hours else turns

    def _turns_to_goal(self, state: State, leg: Any, daily: int) -> int | None:
        """The hours or points that are left to the goal, if those are less than a day's."""
        paces, time = self.paces(state), Fraction(0)
        for _leg, _distance, needed in state.believed.stages(paces) if self.keeper.budgeted else ():
            if (time := time + needed) >= 1:
                return None
        shares = (
            (n, time_for(self.going(leg, state), paces.stretch, state.clock.marched, n, self.book))
            for n in range(1, daily)
        )
        return next((n for n, share in shares if share >= time), None) if time else None

    def refuse_to_march(self, state: State) -> None:
        """Raises `InputError` if the party itself can't move."""

    def built_in(self, name: str, doing: Doing, action: Action, leg: Any) -> None:
        """Does one of the game's own steps."""
        raise KeyError(name)

    def placed(self, met: Any, doing: Doing) -> Json:
        """The distance and the surprise of an encounter that the referee has ruled, if the game has those."""
        return {}

    def gain_input(self, key: str, number: int) -> str:
        """The name that an overruling has for what is gained of a supply."""
        return f"gained_{number}"

    def gain_label(self, key: str) -> Text:
        return _("{supply} gained", supply=self.rules.counters[key].label)

    def gain_text(self, key: str, amount: Fraction) -> Text:
        return about(self.rules.counters[key].label, Signed(amount))

    def short_text(self, key: str, amount: Fraction) -> Text:
        return _("{supply}: short by {n} today.", supply=self.rules.counters[key].label, n=amount)

    def setting_out(self, members: object, forecast: Any) -> list[Json]:
        """The events that follow `start`. `members` is what was given in place of a plan and its `forecast`."""
        counted = bool(self.rules.counters) or self.rules.asks
        if not counted:
            return []
        beasts = [as_json(some) for some in self.inputs.beasts]
        first = {"type": "party", "heads": self.inputs.party_size, "beasts": beasts or None}
        return [
            first,
            *party.first_supplies(
                self.rules, first, (forecast.supplies or {}) if forecast and forecast.days else None
            ),
        ]

    @cached_property
    def course_inputs(self) -> type | None:
        fields = course.fields(self.book, self.leg_inputs, self.on_map)
        return inputs_record(fields) if fields else None

    def forms(self, state: State) -> dict[str, Form]:
        """The `course`, which each day's command may fill in, and the `party`, if the game has them."""
        found = {"party": party.form(state.party)} if state.party else {}
        if inputs := self.course_inputs:
            found["course"] = Form(
                _("Today"), "compass", inputs, as_json(read_inputs(inputs, state.course, self.book))
            )
        return found

    def party_event(self, inputs: Any) -> Json:
        return party.event(inputs)

    def responses(self, state: State) -> dict[str, tuple[Form, Callable[[Any, Any], Json]]]:
        """What the party can do about the day's events. Each has a form, and makes an event with a `Roller`."""
        return {}
