"""A day of a B/X expedition, through the same rules as `bx.day` and `bx.encounter`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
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
from farstride.engine.text.messages import Text, _
from farstride.engine.text.numerals import exact
from farstride.expedition.position import Ground, OnLegs, Paces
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
    actions = {  # noqa: RUF012
        "travel": TRAVEL,
        "forage": Action(_("Travel and forage"), "berry", _("{where}: {distance}, foraging."), moves=True),
        "forced": Action(
            _("Forced march"), "run", _("{where}: a forced march of {distance}."), moves=True, forced=True
        ),
        "hunt": Action(_("Hunt"), "bow", _("{where}: a day of hunting.")),
        "rest": REST,
    }
    rest_rule = "rest.needed"
    can_get_lost = True

    def __init__(self, book: BxBook, inputs: Plan | Route) -> None:
        super().__init__(book, inputs)
        self.schedule, self.dice = schedule_of(inputs.rest, inputs.forced, book), vars(book.dice)
        self._on_map = isinstance(inputs, Route)

    def ground(self, leg: Leg) -> Ground:
        return Ground((leg.terrain,), "road" * leg.road, leg.name)

    def distance_of(self, leg: Leg) -> Fraction:
        return leg.distance_miles

    def paces_for(self, party: Party | None, course: Json) -> Paces:
        said, party = read_inputs(Course, course, self.book), party or NOBODY
        travellers = replace(self.inputs, base_rate=party.rate, flying=party.flying, camels=party.camels)
        if self._on_map:
            return self.paces_of(replace(travellers, conditions=said.conditions))
        plain = self.paces_of(travellers).stretch
        paces = Paces(lambda leg: plain(_under(leg, said)), self.ground, None)
        if not said.follow:
            paces.named_leg = read_inputs(Leg, {"terrain": said.terrain, "road": said.road}, self.book)
        return paces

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
        group = encounter.Meeting(monsters=1, party_aware=False, monsters_aware=False)
        met = [
            roller.run(encounter.encounter, group, self.book, number, _("Encounter {n}, {die}", n=number))
            for number in range(1, rolled.encounters + 1)
        ]
        return Outcome(
            rolled.lost,
            tuple(self._meeting(one.yards.value, one.party_surprised, one.monsters_surprised) for one in met),
            rolled.fed,
            rolled.game_found,
            rolled.fatigue,
            guided=chosen.moves and leg.guided and not (leg.road or state.lost),
            rolls=tuple(roller.rolls),
        )

    def _meeting(self, yards: int, party: bool, monsters: bool) -> Meeting:
        """How many monsters there are is the referee's to roll, so it says how many could surround the party."""
        return Meeting(
            yards, party, monsters, self.book.encounter.surround * encounter.outflanked(party, monsters)
        )

    def in_question(self, action: str) -> set[str]:
        return {
            "fed",
            "encounters",
            *["lost"] * self.actions[action].moves,
            *["game_found"] * (action == "hunt"),
        }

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
        planned, rations = self.inputs, None
        if party is None:
            member = {
                "rate": exact(planned.base_rate),
                "flies": planned.flying,
                "eats": planned.party_size > 0,
            }
            party = {
                "members": [member] * max(planned.party_size, 1),
                "camels": planned.camels,
                "checks": planned.checks,
            }
            forecast = (
                unrolled(route, planned, self.book)
                if self._on_map
                else foreseen(planned, self.book, Trace(self.book))
            )
            rations = forecast.rations
        event = self.party_event(read_inputs(Outfit, party, self.book))
        rations = rations or event["heads"] * DAYS_OF_FOOD_WITHOUT_A_PLAN
        return [event, {"type": "supplies", "how": "set", "rations": rations}]

    def first_course(self, planned: bool) -> tuple[Json, str]:
        course = {"follow": True, "terrain": self.inputs.legs[0].terrain} if planned else {}
        return course | (
            {"conditions": self.inputs.conditions} if self._on_map else {}
        ), "forage" if self.inputs.forage else "travel"

    def read_course(self, state: State, given: object) -> Json:
        course = as_json(read_inputs(Course, given, self.book))
        fixed = self._fixed(state)
        return course | {name: False for name in ("follow", "astray") if name in fixed}

    def _fixed(self, state: State) -> tuple[str, ...]:
        """The parts of the course that don't apply now."""
        if self._on_map:
            return ("follow", "road", "terrain", "astray", "really")
        return ("follow",) * (not isinstance(state.believed, OnLegs)) + ("astray",) * (not state.lost)

    def course_form(self, state: State) -> Form:
        return Form(_("Today"), "compass", Course, self.read_course(state, state.course), self._fixed(state))

    def party_form(self, state: State) -> Form:
        party = state.party or NOBODY
        return Form(
            _("Party"),
            "people",
            Outfit,
            {"members": party.members, "camels": party.camels, "checks": party.checks},
        )

    def party_event(self, inputs: Outfit) -> Json:
        party = muster(inputs.members, self.book, Trace(self.book))
        return {
            "type": "party",
            **as_json(inputs),
            "rate": party.base_rate,
            "heads": party.party_size,
            "flying": party.flying,
        }

    def rest_warning(self) -> Text:
        return _("Rest is due. Travelling on means {n} to hit and damage.", n=self.book.rest.penalty)


def _under(leg: Leg, said: Course) -> Leg:
    """A leg with today's conditions beside its own."""
    return replace(leg, conditions=",".join(dict.fromkeys(ticked(leg.conditions) + ticked(said.conditions))))
