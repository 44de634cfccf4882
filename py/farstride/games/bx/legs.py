"""A B/X journey's legs and party, in the terms that `farstride.travel` works with."""

from collections.abc import Sequence
from fractions import Fraction

from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, name, whole
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.bx.book import BxBook
from farstride.games.bx.day import checks, encounter_figure, lost_figure
from farstride.games.bx.party import MOST_MEMBERS
from farstride.games.bx.travel import PaceInputs, base_rate, daily_miles
from farstride.travel.distances import distance, shown_unit
from farstride.travel.forecast import Risk
from farstride.travel.journey import legs
from farstride.travel.pace import conditions
from farstride.travel.schedule import March, Schedule
from farstride.travel.way import Stretch, Way


@record
class Leg:
    terrain: str = choice(_("Terrain"), "terrain")
    distance_miles: Fraction = distance(_("Distance"), 48, "miles", 6)
    road: bool = flag(_("Road"), icon="road")
    guided: bool = flag(_("Guided"), icon="compass", when=given("road", False))
    conditions: str = conditions()
    name: str = name(_("Name"), rare=True)


@record
class Legs:
    legs: tuple[Leg, ...] = legs(
        Leg,
        [
            {"terrain": "settled", "road": True, "distance_miles": 54},
            {"terrain": "forest", "distance_miles": 40},
            {"terrain": "mountains", "distance_miles": 24},
        ],
    )


@record
class Travellers:
    base_rate: Fraction = base_rate()
    party_size: int = whole(_("Mouths to feed"), 4, MOST_MEMBERS, shared=True)
    forage: bool = flag(_("Foraging"), icon="berry")
    rest: bool = flag(_("Rests when due"), True, icon="tent")
    flying: bool = flag(_("Flying"), icon="wing", shared=True)
    camels: bool = flag(_("Camels"), icon="camel", shared=True, when=given("flying", False))
    forced: str = choice(_("Forced marches"), "haste")
    deadline_day: int | None = whole(_("Deadline (day)"), None, 100_000, rare=True)
    checks: int = checks()
    unit: str = shown_unit("miles")


@record
class Plan(Travellers, Legs):
    """A journey's inputs."""


class Pacer:
    """Turns legs into stretches for one party. Legs of one kind share the work."""

    def __init__(self, rate: Fraction, flying: bool, camels: bool, book: BxBook) -> None:
        self._party, self._book = (rate, flying, camels), book
        self._paces: dict[tuple[str, bool, str], Fraction] = {}

    def __call__(self, leg: Leg, trace: Trace) -> Stretch:
        terrain, (rate, flying, camels) = self._book.terrain[leg.terrain], self._party
        kind = (leg.terrain, leg.road, leg.conditions)
        if not self._paces.get(kind):
            march = PaceInputs(rate, terrain, leg.road, False, flying, camels, leg.conditions)
            self._paces[kind] = daily_miles(march, self._book, trace)
        return Stretch(label_of(leg, self._book), terrain.icon, leg.distance_miles, self._paces[kind])


def label_of(leg: Leg, book: BxBook) -> object:
    terrain = book.terrain[leg.terrain].label
    return leg.name or (_("{terrain}, by road", terrain=terrain) if leg.road else terrain)


def schedule_of(rest: bool, forced: str, book: BxBook) -> Schedule:
    return Schedule(book.rest.after_days, forced, book.travel.forced, takes_rest=rest)


def risks_of(plan: Plan, way: Way, days: Sequence[March], book: BxBook, trace: Trace) -> list[Risk]:
    """Each day's chances, by the leg that the party is on at dawn."""
    kinds: dict[tuple[str, bool], Risk] = {}
    risks, ignored = [], False
    for day in days:
        leg = plan.legs[way.leg_at(day.dawn)]
        kind = (leg.terrain, leg.road or leg.guided)
        if kind not in kinds:
            terrain, own = book.terrain[leg.terrain], Trace(book)
            lost = lost_figure(terrain, kind[1], plan.flying, book, own)
            trace.absorb(own)
            if lost and trace.ruling("lost_day") == "ignored":
                lost = 0
                ignored = True
            on_march, in_camp = (encounter_figure(terrain, aloft, book) for aloft in (plan.flying, False))
            sides = book.dice.encounter.sides
            kinds[kind] = Risk(
                Fraction(lost, book.dice.lost.sides),
                Fraction(on_march, sides),
                Fraction(in_camp, sides),
                False,
            )
        risks.append(kinds[kind]._replace(forced=True) if day.forced else kinds[kind])
    if ignored:
        trace.warn(
            "journey.forecast", _("The party can get lost on this way, but the forecast leaves that out.")
        )
    return risks
