"""A journey of several legs, with its rests and its odds of getting lost."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from farstride.engine.answers.calculator import Calculator
from farstride.engine.dice.rolling import Dice
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, aside
from farstride.games.custom.book import OwnBook
from farstride.games.custom.travel import Trip, daily, delay, force, lost_chance
from farstride.travel import journey as shared
from farstride.travel.distances import OWN, Ruler, shown_unit
from farstride.travel.figures import journey_figures
from farstride.travel.forecast import Forecast, Risk
from farstride.travel.journey import NOWHERE, Journey
from farstride.travel.outset import Outset, PlannedWay, with_day
from farstride.travel.schedule import March, Schedule, calendar, marches, travel_days
from farstride.travel.way import ZERO, Stretch, Way

MOST_OPTIONS = 6


@record
class Leg(shared.Named, Trip):
    """A trip's inputs, and a name."""


@record
class Legs:
    legs: tuple[Leg, ...] = shared.legs(Leg, [{}])


@record
class Plan(Outset, Legs):
    """A journey's inputs."""

    unit: str = shown_unit(OWN)


def stretch(leg: Leg, book: OwnBook, trace: Trace) -> Stretch:
    terrain, pace = book.terrain[leg.terrain], daily(leg, book, trace)
    label = terrain.label
    if leg.road != next(iter(book.roads)):
        label = aside(label, book.roads[leg.road].label)
    return shared.by_mode(
        Stretch(leg.name or label, terrain.icon, leg.distance, pace, delay(leg, pace, book, trace)), leg, book
    )


def foreseen(plan: Plan, book: OwnBook, trace: Trace, hex_size: Fraction | None = None) -> Journey:
    ruler, schedule = Ruler.of(OWN, plan.unit, book), Schedule(book.rest.after_days)
    way = shared.lay_out(plan.legs, lambda leg, own: stretch(leg, book, own), ruler, book, trace)
    if way is None:
        return NOWHERE
    risks = _risks(plan, way, days := marches(way, schedule), book)
    if shared.never_found(risks, "journey.lost", trace):
        return NOWHERE
    journey = shared.scheduled(way, days, schedule)
    if journey.arrival_day != len(days):
        trace.remind("journey.rest")
    if not book.has_day:
        forecast = Forecast(risks, schedule)
        journey = replace(journey, days=forecast.days())
        if not forecast.certain:
            trace.remind("journey.lost")
            journey = replace(
                journey, day_9_in_10=forecast.day_by(shared.LIKELY), likeliest_day=forecast.likeliest()
            )
    trip = PlannedWay(
        plan.legs,
        lambda leg: stretch(leg, book, Trace(book)),
        lambda leg: force(leg, book),
        schedule,
        hex_size=hex_size,
    )
    return with_day(journey, plan, trip, book, trace)


def _risks(plan: Plan, way: Way, days: Sequence[March], book: OwnBook) -> list[Risk]:
    """Each day's chance of getting lost, by the leg at dawn."""
    if not any(row.lost or row.lost_plus for _path, row in book.circumstances()):
        return [Risk(ZERO, ZERO, ZERO, False)] * len(days)
    risk = cache(lambda number: Risk(lost_chance(plan.legs[number], book), ZERO, ZERO, False))
    return [risk(way.leg_at(day.dawn)) for day in days]


def journey(plan: Plan, book: OwnBook, dice: Dice, trace: Trace) -> Journey:
    def arrives(other: Plan) -> shared.Arrival | None:
        if other is plan:
            return (
                None if result.arrival_day is None else shared.Arrival(result.arrival_day, result.travel_days)
            )
        way = shared.way_of([stretch(leg, book, Trace(book)) for leg in other.legs])
        schedule = Schedule(book.rest.after_days)
        days = marches(way, schedule) if way else []
        if way is None or any(risk.lost == 1 for risk in _risks(other, way, days, book)):
            return None
        return shared.Arrival(len(calendar(days, schedule)), travel_days(days, schedule))

    result = foreseen(plan, book, trace)
    options = [shared.Option(pace.label, {}, {"pace": key}) for key, pace in book.paces.items()][
        :MOST_OPTIONS
    ]
    return replace(result, alternatives=shared.alternatives_to(plan, options, arrives))


JOURNEY = Calculator(
    name="journey",
    title=_("Journey"),
    question=_("When do we get there?"),
    icon="flag",
    inputs=Plan,
    result=Journey,
    rule=journey,
    figures=journey_figures,
    plan=True,
    launch=_("Set out"),
)
