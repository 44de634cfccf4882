"""What a B/X expedition has beside its day as data: a party with a rate, leaving the plan, surprise and fatigue."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from farstride.days.rules import PERSON, Action, DayRules
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag
from farstride.engine.forms.inputs import as_json, fields_of, inputs_record, read_inputs
from farstride.engine.log.tools import Form
from farstride.engine.records import Json, record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Text, _, ngettext
from farstride.expedition import course
from farstride.expedition.doing import Doing
from farstride.expedition.party import DAYS_OF_SUPPLIES_WITHOUT_A_PLAN, first_supplies
from farstride.expedition.position import Ground, Paces
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import RATIONS, Party, State
from farstride.games.bx import day, encounter, parley
from farstride.games.bx.book import BxBook
from farstride.games.bx.legs import Leg, Plan, schedule_of, water
from farstride.games.bx.party import Company, muster
from farstride.games.bx.route import OVERLAND, Route
from farstride.travel.book import WATER
from farstride.travel.going import conditions, going_by
from farstride.travel.outset import Beasts, beasts

OFF_THE_PLAN = given("follow", False)
NOBODY = Party(0, members=[{}], rate=Fraction(0), checks=0)


@record
class Course:
    """What the referee says of the day ahead."""

    follow: bool = flag(_("Following the plan"), icon="flag")
    guided: bool = flag(_("Guided"), icon="compass")
    road: bool = flag(_("Road"), icon="road", when=OFF_THE_PLAN)
    terrain: str = choice(_("Terrain today"), "terrain", when=OFF_THE_PLAN)
    conditions: str = conditions()
    astray: bool = flag(_("Really in other terrain"), icon="blind")
    really: str = choice(_("Really in (the players aren't told)"), "terrain", when=given("astray", True))


@record
class Outfit(Company):
    """The party's members, and what else it travels with."""

    camels: bool = flag(_("Camels"), icon="camel")
    checks: int = day.checks()
    beasts: tuple[Beasts, ...] = beasts()


class BxProcedure(Procedure):
    overland = OVERLAND
    leg_inputs = Leg
    distance_input = "distance_miles"
    rest_rule = "rest.needed"
    leaves_plan = places_meetings = True

    def __init__(self, book: BxBook, inputs: Plan | Route, planned: bool, rules: DayRules) -> None:
        super().__init__(book, inputs, planned, rules)
        self.schedule, self.heading = schedule_of(inputs, book), book.dice.heading
        self.rest_warning = _("Rest is due. Travelling on means {n} to hit and damage.", n=book.rest.penalty)
        self.usual, self.can_get_lost = "forage" if inputs.forage else "travel", True
        self._course: tuple[object, Any] = (None, None)
        if isinstance(inputs, Route):
            self.first_course = {"conditions": inputs.conditions}
        elif planned:
            self.first_course = {"follow": True, "terrain": inputs.legs[0].terrain}

    def terrain_of(self, leg: Leg) -> Ground:
        return Ground((leg.terrain,), "road" * leg.road, leg.name)

    @cached_property
    def course_inputs(self) -> type:
        fields = course.fields(self.book, Leg, self.on_map) | fields_of(Course)
        if not self.on_map:
            fields |= {"going_by": going_by(rare=True, when=OFF_THE_PLAN), "water": water(rare=True)}
        return inputs_record(dict(sorted(fields.items(), key=lambda one: one[0] not in fields_of(Course))))

    def _said(self, state: State) -> Any:
        if self._course[0] != state.course:
            self._course = state.course, read_inputs(self.course_inputs, state.course, self.book)
        return self._course[1]

    def travellers(self, state: State) -> Any:
        party = state.party or NOBODY
        checks = min(party.checks, self.book.dice.encounter.count)
        return replace(
            self.inputs,
            base_rate=party.rate or Fraction(0),
            flying=party.flying,
            camels=party.camels,
            checks=checks,
        )

    def paces_for(self, inputs: Plan | Route, state: State, weather: str) -> Paces:
        said, paces = self._said(state), super().paces_for(inputs, state, weather)
        if self.on_map or said.follow:
            return paces
        named = {key: getattr(said, key) for key in ("terrain", "road", "going_by", "water")}
        return paces._replace(named_leg=read_inputs(Leg, named, self.book))

    def really(self, state: State, leg: Leg | None) -> Leg:
        said = self._said(state)
        leg = leg or read_inputs(Leg, {"terrain": self.book.map.grounds["plain"]}, self.book)
        leg = replace(leg, guided=leg.guided or said.guided)
        return replace(leg, terrain=said.really, road=False, name="") if said.astray else leg

    def refuse_to_march(self, state: State) -> None:
        afloat = self.book.all_modes[self.believed_leg(state).going_by].element == WATER
        if not (afloat or (state.party or NOBODY).rate):
            raise InputError("type", _("At rate 0 the party can't move. Change its members or loads."))

    def built_in(self, name: str, doing: Doing, action: Action, leg: Leg) -> None:
        match name:
            case "game":
                doing.change(game_found=True)
            case "guided":
                doing.change(
                    guided=leg.guided and not (leg.road or doing.lost or WATER in doing.situation.words)
                )
            case "fatigue":
                marched = action.moves or bool(doing.state.clock.marched)
                rested = action.rests and not doing.state.clock.worked
                overdue = self.schedule.is_overdue(doing.state.weariness.after(marched, rests=rested))
                doing.change(fatigue=self.book.rest.penalty if overdue else 0)
            case "surprise" if doing.meeting:
                group, n = (
                    encounter.Meeting(monsters=1, party_aware=False, monsters_aware=False),
                    doing.met_today,
                )
                met = doing.roller.run(
                    encounter.encounter, group, self.book, n, _("Encounter {n}, {die}", n=n)
                )
                doing.meeting = doing.meeting._replace(
                    **self._placed(met.yards.value, met.party_surprised, met.monsters_surprised)
                )

    def _placed(self, yards: int, party: bool, monsters: bool) -> Json:
        """How many monsters there are may be the referee's to roll, so it says how many could surround the party."""
        surround = self.book.encounter.surround if encounter.outflanked(party, monsters) else 0
        return {
            "yards": yards,
            "party_surprised": party,
            "monsters_surprised": monsters,
            "surround": surround,
        }

    def placed(self, met: Any, doing: Doing) -> Json:
        party, monsters, yards = met.party_surprised, met.monsters_surprised, met.yards
        if yards is None:
            yards = doing.roller.run(encounter.distance, party or monsters, self.book, doing.met_today).value
        return self._placed(yards, party, monsters)

    def gain_input(self, key: str, number: int) -> str:
        return "fed" if key == RATIONS else super().gain_input(key, number)

    def gain_label(self, key: str) -> Text:
        return _("Rations found") if key == RATIONS else super().gain_label(key)

    def gain_text(self, key: str, amount: Fraction) -> Text:
        found = ngettext("The party finds {n} ration.", "The party finds {n} rations.", amount)
        return found if key == RATIONS and amount > 0 else super().gain_text(key, amount)

    def short_text(self, key: str, amount: Fraction) -> Text:
        hungry = ngettext("{n} member goes hungry.", "{n} members go hungry.", amount)
        return (
            hungry
            if key == RATIONS and self.rules.counters[key].use == {PERSON: 1}
            else super().short_text(key, amount)
        )

    def setting_out(self, members: object, forecast: Any) -> list[Json]:
        """A planned party has the rations that its plan calls for, and any other a week's."""
        plan = self.inputs
        if members is None:
            member = {"rate": exact(plan.base_rate), "flies": plan.flying, "eats": plan.party_size > 0}
            members = {
                "members": [member] * (plan.party_size or 1),
                "camels": plan.camels,
                "checks": plan.checks,
                "beasts": as_json(plan)["beasts"],
            }
        event = self.party_event(read_inputs(Outfit, members, self.book))
        rations = (forecast and forecast.rations) or event["heads"] * DAYS_OF_SUPPLIES_WITHOUT_A_PLAN
        packed = (forecast.supplies or {}) if forecast and forecast.rations is not None else None
        return [
            event,
            {"type": "supplies", "how": "set", "rations": rations},
            *first_supplies(self.rules, event, packed, RATIONS),
        ]

    def forms(self, state: State) -> dict[str, Form]:
        fixed = ("follow",) * (not self.planned) + ("astray",) * (not state.lost)
        if self.on_map:
            fixed = ("follow", "road", "terrain", "astray", "really")
        said = as_json(self._said(state)) | {name: False for name in ("follow", "astray") if name in fixed}
        party = state.party or NOBODY
        outfit = {
            "members": party.members,
            "camels": party.camels,
            "checks": party.checks,
            "beasts": exact(party.beasts),
        }
        return {
            "course": Form(_("Today"), "compass", self.course_inputs, said, fixed),
            "party": Form(_("Party"), "people", Outfit, outfit),
        }

    def party_event(self, inputs: Outfit) -> Json:
        party = muster(inputs.members, self.book, Trace(self.book))
        names = [member.name for member in inputs.members if member.eats]
        counts = {
            "rate": party.base_rate,
            "heads": party.party_size,
            "flying": party.flying,
            "names": names if any(names) else None,
        }
        return {"type": "party", **as_json(inputs), **counts, "beasts": as_json(inputs)["beasts"] or None}

    def responses(self, state: State) -> dict[str, tuple[Form, Callable[[Any, Any], Json]]]:
        return parley.responses(state, self.book) if state.today and state.today.outcome.encounters else {}
