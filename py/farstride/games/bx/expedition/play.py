"""Plays one day, through the same rules as `bx.day` and `bx.encounter`, and writes it down as an event."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from farstride.engine.forms.choices import choice, ticked
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, whole
from farstride.engine.forms.inputs import items
from farstride.engine.forms.units import YARDS
from farstride.engine.log.roller import Roller
from farstride.engine.records import Json, record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.messages import _
from farstride.engine.text.numerals import exact
from farstride.games.bx import day as day_rule
from farstride.games.bx import encounter as encounter_rule
from farstride.games.bx.expedition.state import Meeting, Trek
from farstride.games.bx.travel import PaceInputs, daily_miles
from farstride.travel.distances import distance
from farstride.travel.pace import conditions, under

OFF_THE_PLAN = given("follow", False)
MOST_MEETINGS = 12


@record
class Course:
    follow: bool = flag(_("Following the plan"), icon="flag")
    guided: bool = flag(_("Guided"), icon="compass")
    road: bool = flag(_("Road"), icon="road", when=OFF_THE_PLAN)
    terrain: str = choice(_("Terrain today"), "terrain", when=OFF_THE_PLAN)
    conditions: str = conditions()
    astray: bool = flag(_("Really in other terrain"), icon="blind")
    really: str = choice(_("Really in (the players aren't told)"), "terrain", when=given("astray", True))


class Choice(NamedTuple):
    activity: str
    forced: bool = False
    forage: bool = False


CHOICES = {
    "travel": Choice("travel"),
    "forage": Choice("travel", forage=True),
    "forced": Choice("travel", forced=True),
    "hunt": Choice("hunt"),
    "rest": Choice("rest"),
}


@record
class Met:
    party_surprised: bool = flag(_("The party is surprised"))
    monsters_surprised: bool = flag(_("The monsters are surprised"))
    yards: int | None = whole(_("Distance, or empty to roll"), None, 100_000, YARDS, step=10)


@record
class Outcome:
    """A day's results, as the referee would have them."""

    lost: bool = flag(_("Lost"), icon="compass")
    game_found: bool = flag(_("Game found"), icon="bow")
    distance: Fraction = distance(_("Covered"), 0, "miles", 1)
    fed: int = whole(_("Rations found"), 0, 100_000)
    encounters: tuple[Met, ...] = items(
        _("Encounters"),
        Met,
        title=_("Encounter"),
        add=_("Add an encounter"),
        example=[],
        most=MOST_MEETINGS,
        least=0,
    )


def _ground(state: Trek, course: Course, place: Fraction) -> tuple[str, bool, bool]:
    """The terrain at dawn, whether there is a road, and whether there is a guide."""
    if not (course.follow and state.may_follow):
        return course.terrain, course.road, course.guided
    leg = state.leg_at(place)
    return leg.terrain, leg.road, leg.guided or course.guided


def _rule_inputs(state: Trek, chosen: Choice, course: Course) -> day_rule.Plan:
    terrain, road, guided = _ground(state, course, state.along)
    return day_rule.Plan(
        activity=chosen.activity,
        terrain=terrain,
        road=road,
        guided=guided or state.lost,  # a party that is lost already doesn't roll for it
        forage=chosen.forage,
        forced=chosen.forced,
        flying=state.band.flying,
        camels=state.band.camels,
        conditions=course.conditions,
        base_rate=state.band.rate,
        days_since_rest=state.since_rest,
        checks=state.band.checks,
    )


def play(state: Trek, chosen: Choice, course: Course, roller: Roller) -> Json:
    inputs = _rule_inputs(state, chosen, course)
    # A lost party meets the monsters of the terrain that it is really in, but counts its miles as it believes.
    rolled = roller.run(
        day_rule.day, replace(inputs, terrain=course.really) if course.astray else inputs, state.book
    )
    # The group's size is the referee's to roll, so each is asked about as one that could surround.
    group = encounter_rule.Meeting(
        monsters=state.book.encounter.surround, party_aware=False, monsters_aware=False
    )
    meetings = []
    for number in range(1, rolled.encounters + 1):
        met = roller.run(
            encounter_rule.encounter, group, state.book, number, _("Encounter {n}, {die}", n=number)
        )
        meetings.append(
            Meeting(met.yards.value, met.party_surprised, met.monsters_surprised, met.may_surround)
        )
    march = PaceInputs(
        inputs.base_rate,
        state.book.terrain[inputs.terrain],
        inputs.road,
        inputs.forced,
        inputs.flying,
        inputs.camels,
        inputs.conditions,
    )
    miles = daily_miles(march, state.book, Trace(state.book)) if chosen.activity == "travel" else Fraction(0)
    way = state.band.way
    if chosen.activity == "travel" and way and course.follow and state.may_follow:
        planned = ticked(state.leg_at(state.believed).conditions)
        besides = ",".join(key for key in ticked(course.conditions) if key not in planned)
        days = under(
            besides, state.book.travel.forced if chosen.forced else Fraction(1), state.book, Trace(state.book)
        )
        miles = way.distance_at(min(way.time_at(state.believed) + days, way.days)) - state.believed
    results = Results(miles, state.lost or rolled.lost, meetings, rolled.fed, rolled.game_found)
    return _event(state, chosen, course, results, rolled.fatigue, rolled.must_rest) | {"rolls": roller.rolls}


def overrule(state: Trek, outcome: Outcome, course: Course, roller: Roller) -> Json:
    """The last day again, with the referee's results."""
    assert state.dawn
    assert state.last
    meetings = []
    for number, met in enumerate(outcome.encounters, 1):
        party, monsters, yards = met.party_surprised, met.monsters_surprised, met.yards
        if yards is None:
            yards = roller.run(encounter_rule.distance, party or monsters, state.book, number).value
        meetings.append(Meeting(yards, party, monsters, encounter_rule.outflanked(party, monsters)))
    results = Results(
        outcome.distance, outcome.lost or state.dawn.lost, meetings, outcome.fed, outcome.game_found
    )
    chosen = Choice(state.last.activity, state.last.forced, state.last.forage)
    rolls = [{"die": die, "faces": faces} for die, faces in state.last.rolls]
    event = _event(state.dawn, chosen, course, results, state.fatigue, state.rest_due)
    return event | {"rolls": rolls + roller.rolls, "overruled": True}


class Results(NamedTuple):
    miles: Fraction
    lost: bool
    meetings: Sequence[Meeting]
    fed: int
    game_found: bool


def _event(
    state: Trek, chosen: Choice, course: Course, results: Results, fatigue: int, rest_due: bool
) -> Json:
    following = course.follow and state.may_follow
    gain = results.miles if following else 0
    along = state.along if results.lost else min(state.along + gain, state.length)
    food = state.rations + results.fed - state.band.heads
    terrain, road, _guided = _ground(state, course, state.believed)
    resting = chosen.activity == "rest"
    event: Json = {
        "type": "day",
        **chosen._asdict(),
        "follow": course.follow,
        "terrain": terrain,
        "road": road,
        "guided": course.guided,
        "conditions": course.conditions or False,
        "really": course.astray and course.really,
        "distance": results.miles,
        "along": along,
        "believed": min(state.believed + gain, state.length) if results.lost else along,
        "lost": results.lost,
        "encounters": results.meetings,
        "fed": results.fed,
        "game_found": results.game_found,
        "rations": max(food, 0),
        "hungry": max(-food, 0),
        "since_rest": 0 if resting else state.since_rest + (chosen.activity == "travel"),
        "fatigue": fatigue,
        "rest_due": rest_due,
        "rest_owed": chosen.forced or (state.rest_owed and not resting),
    }
    return {name: exact(value) for name, value in event.items() if value is not False}
