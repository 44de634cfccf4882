"""A day of a B/X expedition, through the same rules as `bx.day` and `bx.encounter`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from farstride.engine.answers.replay import unrolled
from farstride.engine.forms.choices import choice, ticked
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag
from farstride.engine.forms.inputs import as_json, read_inputs
from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Form
from farstride.engine.records import Json, record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import _
from farstride.expedition.position import Ground, Paces
from farstride.expedition.procedure import REST, TRAVEL, Action, Procedure
from farstride.expedition.state import Meeting, Outcome, Party, State
from farstride.games.bx import day, encounter
from farstride.games.bx.book import BxBook
from farstride.games.bx.journey import foreseen
from farstride.games.bx.legs import Leg, Plan, schedule_of
from farstride.games.bx.party import Company, muster
from farstride.games.bx.route import OVERLAND, Route, route
from farstride.travel.pace import conditions

DAYS_OF_FOOD_WITHOUT_A_PLAN = 7
OFF_THE_PLAN = given("follow", False)
NOBODY = Party([{}], Fraction(0), 0, False, False, 0)
CAMPING = ("fed", "encounters")
MARCH = TRAVEL._replace(results=(*CAMPING, "lost"))
FORAGED, FORCED = _("{where}: {distance}, foraging."), _("{where}: a forced march of {distance}.")
ACTIONS = {
    "travel": MARCH,
    "forage": MARCH._replace(label=_("Travel and forage"), icon="berry", told=FORAGED),
    "forced": MARCH._replace(label=_("Forced march"), icon="run", told=FORCED, forced=True),
    "hunt": Action(_("Hunt"), "bow", _("{where}: a day of hunting."), results=(*CAMPING, "game_found")),
    "rest": REST._replace(results=CAMPING),
}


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


class BxProcedure(Procedure):
    overland = OVERLAND
    distance_input = "distance_miles"
    actions = ACTIONS
    rest_rule = "rest.needed"
    can_get_lost = True

    def __init__(self, book: BxBook, inputs: Plan | Route, planned: bool) -> None:
        super().__init__(book, inputs, planned)
        self.schedule, self.dice = schedule_of(inputs.rest, inputs.forced, book), vars(book.dice)
        self.rest_warning = _("Rest is due. Travelling on means {n} to hit and damage.", n=book.rest.penalty)
        self.usual = "forage" if inputs.forage else "travel"
        if isinstance(inputs, Route):
            self.first_course = {"conditions": inputs.conditions}
        elif planned:
            self.first_course = {"follow": True, "terrain": inputs.legs[0].terrain}

    def ground(self, leg: Leg) -> Ground:
        return Ground((leg.terrain,), "road" * leg.road, leg.name)

    def paces_for(self, inputs: Plan | Route, state: State) -> Paces:
        said, party = read_inputs(Course, state.course, self.book), state.party or NOBODY
        travellers = replace(inputs, base_rate=party.rate, flying=party.flying, camels=party.camels)
        if isinstance(travellers, Route):
            return super().paces_for(replace(travellers, conditions=said.conditions), state)
        plain = super().paces_for(travellers, state).stretch
        paces = Paces(cache(lambda leg: plain(_under(leg, said))), self.ground)
        named = read_inputs(Leg, {"terrain": said.terrain, "road": said.road}, self.book)
        return paces if said.follow else paces._replace(named_leg=named)

    def offered(self, state: State) -> Mapping[str, Action]:
        flying = state.party and state.party.flying
        return {key: action for key, action in self.actions.items() if not (flying and key == "forage")}

    def really(self, state: State, leg: Leg | None) -> Leg:
        said = read_inputs(Course, state.course, self.book)
        leg = leg or read_inputs(Leg, {"terrain": self.book.map.grounds["plain"]}, self.book)
        leg = replace(_under(leg, said), guided=leg.guided or said.guided)
        return replace(leg, terrain=said.really, road=False, name="") if said.astray else leg

    def roll(self, state: State, action: str, leg: Leg, roller: Roller) -> Outcome:
        party, chosen = state.party or NOBODY, self.actions[action]
        if chosen.moves and not party.rate:
            raise InputError("type", _("At rate 0 the party can't move. Change its members or loads."))
        inputs = day.Plan(
            activity="travel" if chosen.moves else action,
            terrain=leg.terrain,
            road=leg.road,
            guided=leg.guided or state.lost,  # a party that is lost already doesn't roll for it
            forage=action == "forage",
            forced=chosen.forced,
            flying=party.flying,
            camels=party.camels,
            conditions=leg.conditions,
            base_rate=party.rate,
            days_since_rest=state.weariness.since_rest,
            checks=min(party.checks, self.book.dice.encounter.count),
        )
        rolled = roller.run(day.day, inputs, self.book)
        meetings = tuple(self._rolled_meeting(number + 1, roller) for number in range(rolled.encounters))
        guided = chosen.moves and leg.guided and not (leg.road or state.lost)
        return Outcome(rolled.lost, meetings, rolled.fed, rolled.game_found, rolled.fatigue, guided)

    def _rolled_meeting(self, number: int, roller: Roller) -> Meeting:
        group = encounter.Meeting(monsters=1, party_aware=False, monsters_aware=False)
        met = roller.run(encounter.encounter, group, self.book, number, _("Encounter {n}, {die}", n=number))
        return self._meeting(met.yards.value, met.party_surprised, met.monsters_surprised)

    def _meeting(self, yards: int, party: bool, monsters: bool) -> Meeting:
        """How many monsters there are is the referee's to roll, so it says how many could surround the party."""
        surround = self.book.encounter.surround if encounter.outflanked(party, monsters) else 0
        return Meeting(yards, party, monsters, surround)

    def meetings(self, ruled: Sequence[Any], roller: Roller) -> tuple[Meeting, ...]:
        meetings = []
        for number, met in enumerate(ruled, 1):
            party, monsters, yards = met.party_surprised, met.monsters_surprised, met.yards
            if yards is None:
                yards = roller.run(encounter.distance, party or monsters, self.book, number).value
            meetings.append(self._meeting(yards, party, monsters))
        return tuple(meetings)

    def setting_out(self, party: object) -> list[Json]:
        """A planned party has the rations that its plan calls for, and any other a week's."""
        plan, book, rations = self.inputs, self.book, None
        if party is None:
            member = {"rate": exact(plan.base_rate), "flies": plan.flying, "eats": plan.party_size > 0}
            party = {
                "members": [member] * (plan.party_size or 1),
                "camels": plan.camels,
                "checks": plan.checks,
            }
            forecast = foreseen(plan, book, Trace(book)) if self.planned else unrolled(route, plan, book)
            rations = forecast.rations
        event = self.party_event(read_inputs(Outfit, party, book))
        rations = rations or event["heads"] * DAYS_OF_FOOD_WITHOUT_A_PLAN
        return [event, {"type": "supplies", "how": "set", "rations": rations}]

    def forms(self, state: State) -> dict[str, Form]:
        fixed = ("follow",) * (not self.planned) + ("astray",) * (not state.lost)
        if isinstance(self.inputs, Route):
            fixed = ("follow", "road", "terrain", "astray", "really")
        course = as_json(read_inputs(Course, state.course, self.book))
        course |= {name: False for name in ("follow", "astray") if name in fixed}
        party = state.party or NOBODY
        outfit = {"members": party.members, "camels": party.camels, "checks": party.checks}
        return {
            "course": Form(_("Today"), "compass", Course, course, fixed),
            "party": Form(_("Party"), "people", Outfit, outfit),
        }

    def party_event(self, inputs: Outfit) -> Json:
        party = muster(inputs.members, self.book, Trace(self.book))
        counts = {"rate": party.base_rate, "heads": party.party_size, "flying": party.flying}
        return {"type": "party", **as_json(inputs), **counts}


def _under(leg: Leg, said: Course) -> Leg:
    """A leg with today's conditions beside its own."""
    return replace(leg, conditions=",".join(dict.fromkeys(ticked(leg.conditions) + ticked(said.conditions))))
