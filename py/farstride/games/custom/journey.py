"""A journey of several legs, with its rests and its odds of getting lost."""

from dataclasses import replace

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity
from farstride.engine.dice.odds import Odds
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.units import DAYS
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, aside
from farstride.games.custom.book import OwnBook
from farstride.games.custom.travel import Trip, daily, delay, lost_chance
from farstride.travel import journey as shared
from farstride.travel.distances import OWN, Ruler, shown_unit
from farstride.travel.figures import journey_figures
from farstride.travel.forecast import Forecast, Risk
from farstride.travel.schedule import Schedule, calendar, marches, travel_days
from farstride.travel.way import ZERO, Stretch

MOST_OPTIONS = 6


@record
class Leg(shared.Named, Trip):
    """A trip's inputs, and a name."""


@record
class Plan:
    """A journey's inputs."""

    legs: tuple[Leg, ...] = shared.legs(Leg, [{}])
    unit: str = shown_unit(OWN)


@record
class Journey(shared.Journey):
    """The values of a journey on which the party may get lost."""

    day_9_in_10: int | None = shared.likely_by()
    likeliest_day: int | None = shared.likeliest()
    days: Odds[int] | None = quantity(_("Time to arrive"), DAYS, odds_only=True)


NOWHERE = Journey(**vars(shared.NOWHERE), day_9_in_10=None, likeliest_day=None, days=None)


def stretch(leg: Leg, book: OwnBook, trace: Trace) -> Stretch:
    terrain, pace = book.terrain[leg.terrain], daily(leg, book, trace)
    label = terrain.label
    if leg.road != next(iter(book.roads)):
        label = aside(label, book.roads[leg.road].label)
    return Stretch(leg.name or label, terrain.icon, leg.distance, pace, delay(leg, pace, book, trace))


def foreseen(plan: Plan, book: OwnBook, trace: Trace) -> Journey:
    ruler, schedule = Ruler.of(OWN, plan.unit, book), Schedule(book.rest.after_days)
    way = shared.lay_out(plan.legs, lambda leg, own: stretch(leg, book, own), ruler, book, trace)
    if way is None:
        return NOWHERE
    days = marches(way, schedule)
    risks = [Risk(lost_chance(plan.legs[way.leg_at(day.dawn)], book), ZERO, ZERO, False) for day in days]
    if shared.never_found(risks, "journey.lost", trace):
        return NOWHERE
    plain, forecast = shared.scheduled(way, days, schedule), Forecast(risks, schedule)
    if plain.arrival_day != len(days):
        trace.remind("journey.rest")
    if forecast.certain:
        return Journey(**vars(plain), day_9_in_10=None, likeliest_day=None, days=forecast.days())
    trace.remind("journey.lost")
    likely = forecast.day_by(shared.LIKELY)
    return Journey(
        **vars(plain), day_9_in_10=likely, likeliest_day=forecast.likeliest(), days=forecast.days()
    )


def journey(plan: Plan, book: OwnBook, dice: Dice, trace: Trace) -> Journey:
    def arrives(other: Plan) -> shared.Arrival | None:
        way = shared.way_of([stretch(leg, book, Trace(book)) for leg in other.legs])
        schedule = Schedule(book.rest.after_days)
        days = marches(way, schedule) if way else []
        if way is None or any(lost_chance(other.legs[way.leg_at(day.dawn)], book) == 1 for day in days):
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
