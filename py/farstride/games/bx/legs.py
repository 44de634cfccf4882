"""A B/X journey's legs and party, in the terms that `farstride.travel` works with."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, Unpack

from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import given, where
from farstride.engine.forms.fields import Common, flag, name, whole
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Signed, _, about
from farstride.games.bx.book import VESSEL, BxBook
from farstride.games.bx.day import checks, encounter_figure, lost_figure
from farstride.games.bx.party import MOST_MEMBERS
from farstride.games.bx.travel import PaceInputs, base_rate, daily_miles, ground_words
from farstride.games.bx.waters import Advised, usual_current
from farstride.travel.book import WATER, Mode
from farstride.travel.distances import distance, shown_unit
from farstride.travel.forecast import Risk
from farstride.travel.going import NOT_AFLOAT, Going, InForce, going_by, going_of, in_force
from farstride.travel.journey import by_mode, legs
from farstride.travel.outset import Beasts, beasts, bonus, day_of_month, month
from farstride.travel.pace import day_distance
from farstride.travel.schedule import March, Schedule
from farstride.travel.way import Stretch, Way


def water(**common: Unpack[Common]) -> Any:
    """The input for the water that one of the book's vessels is on."""

    def waters(mode: Mode) -> list[str]:
        return [tag.removeprefix("made_for_") for tag in mode.tags if tag.startswith("made_for_")] or ["sea"]

    common |= {"when": where("going_by", lambda mode: VESSEL in mode.tags)}
    return Advised(_("Water"), "water", common, ("going_by", waters)).declare()


@record
class Ground:
    terrain: str = choice(_("Terrain"), "terrain", when=NOT_AFLOAT)
    distance_miles: Fraction = distance(_("Distance"), 48, "miles", 6)
    road: bool = flag(_("Road"), icon="road", when=NOT_AFLOAT)
    guided: bool = flag(_("Guided"), icon="compass", when=given("road", False) & NOT_AFLOAT)


@record
class Leg(Going, Ground):
    going_by: str = going_by(rare=True)
    water: str = water(rare=True)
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
    beasts: tuple[Beasts, ...] = beasts()
    month: str = month()
    day_of_month: int = day_of_month()
    bonus: int = bonus()
    unit: str = shown_unit("miles")


@record
class Plan(Travellers, Legs):
    """A journey's inputs."""


class Pacer:
    """Turns legs into stretches for one party. Legs of one kind share the work."""

    def __init__(self, rate: Fraction, flying: bool, camels: bool, book: BxBook) -> None:
        self._party, self._book = (rate, flying, camels), book
        self._paces: dict[tuple[object, ...], Fraction] = {}

    def __call__(self, leg: Leg, trace: Trace) -> Stretch:
        terrain, (rate, flying, camels) = self._book.terrain[leg.terrain], self._party
        kind = (leg.terrain, leg.road, leg.water, *going_of(leg).values())
        if not self._paces.get(kind):
            march = PaceInputs(rate, terrain, leg.road, False, flying, camels, leg)
            afloat = in_vessel(leg, self._book)
            self._paces[kind] = (
                _by_vessel(leg, self._book, trace) if afloat else daily_miles(march, self._book, trace)
            )
        stretch = Stretch(label_of(leg, self._book), terrain.icon, leg.distance_miles, self._paces[kind])
        return by_mode(stretch, leg, self._book)


def in_vessel(leg: Leg, book: BxBook) -> bool:
    """Whether a leg is gone in one of the book's vessels."""
    return VESSEL in book.all_modes[leg.going_by].tags


def _by_vessel(leg: Leg, book: BxBook, trace: Trace) -> Fraction:
    """A day's miles in a steady wind and an average current."""
    force, waterway = force_on(leg, False, 1, book), book.water[leg.water]
    vessel = book.boats[leg.going_by][0]
    if leg.water not in vessel.waters and not (leg.water == "river" and "river" in force.mode.on):
        trace.warn("water.vessels", about(force.mode.label, _("This vessel isn't made for this water.")))
    if current := usual_current(waterway, book):
        trace.step(
            "water.current",
            _("{cause}: an average current counts for {n} miles.", cause=waterway.label, n=Signed(current)),
        )
    if waterway.at_sea:
        trace.remind(
            "wind.roll",
            _(
                "The itinerary is for a steady wind, and the forecast rolls it. A navigator is taken to be aboard."
            ),
        )
    mode = replace(force.mode, distance=max((force.mode.distance or 0) + current, Fraction(0)))
    return day_distance(leg, force._replace(mode=mode), Fraction, book, trace)


def force_on(leg: Leg, flying: bool, checks: int, book: BxBook) -> InForce:
    """A leg's circumstances, with the book's chances on that terrain or that water. A flier rests on the ground."""
    force = in_force(leg, ground_words(leg.terrain, leg.road, flying), book)._replace(checks=checks)
    dice, terrain = book.dice, book.terrain[leg.terrain]
    if force.mode.element == WATER:
        waterway = book.water[leg.water]
        force = force._replace(words=force.words | {f"on_{leg.water}"})
        lost, met = min(waterway.lost, dice.lost.sides), min(waterway.encounter, dice.encounter.sides)
    else:
        force = force._replace(guided=leg.road or leg.guided)
        lost, met = terrain.lost, terrain.encounter
    aloft = force.mode.element == "air" or (flying and force.mode.element != WATER)
    return force._replace(
        lost=Fraction(lost, dice.lost.sides),
        encounter=Fraction(met, dice.encounter.sides),
        aloft=Fraction(book.encounter.in_air, dice.encounter.sides) if aloft else None,
    )


def label_of(leg: Leg, book: BxBook) -> object:
    terrain = book.terrain[leg.terrain].label
    return leg.name or (_("{terrain}, by road", terrain=terrain) if leg.road else terrain)


def has_vessel(plan: Any, book: BxBook) -> bool:
    """Whether a route, or any of a plan's legs, is gone by water."""
    return any(book.all_modes[one.going_by].element == WATER for one in getattr(plan, "legs", [plan]))


def schedule_of(plan: Any, book: BxBook) -> Schedule:
    """Of a plan or a route. One that has a vessel has no forced marches."""
    forced = plan.forced if plan.forced == "never" or not has_vessel(plan, book) else "never"
    return Schedule(book.rest.after_days, forced, book.travel.forced, takes_rest=plan.rest)


def risks_of(plan: Plan, way: Way, days: Sequence[March], book: BxBook, trace: Trace) -> list[Risk]:
    """Each day's chances, by the leg that the party is on at dawn."""
    kinds: dict[tuple[str, bool], Risk] = {}
    risks, ignored = [], False
    for day in days:
        leg = plan.legs[way.leg_at(day.dawn)]
        if book.all_modes[leg.going_by].element == WATER:  # the forecast of a day as data takes over
            risks.append(Risk(Fraction(0), Fraction(0), Fraction(0), day.forced))
            continue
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
