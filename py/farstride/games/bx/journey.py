"""A journey with its odds: when the party arrives, what it meets, and what it must pack."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import chance, data, modifier, quantity, verdict
from farstride.engine.dice.odds import Odds
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.units import DAYS
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, ngettext
from farstride.games.bx.book import BxBook
from farstride.games.bx.day import can_forage, tell_forage
from farstride.games.bx.legs import Leg, Pacer, Plan, force_on, risks_of, schedule_of
from farstride.travel import outset
from farstride.travel.book import OVERLAND
from farstride.travel.distances import Ruler
from farstride.travel.figures import forecast_figures
from farstride.travel.foraging import Find
from farstride.travel.forecast import Forecast, Risk
from farstride.travel.going import InForce
from farstride.travel.journey import (
    LIKELY,
    Alternative,
    Arrival,
    ItineraryDay,
    Option,
    Planned,
    alternatives_to,
    arrival,
    days_on_the_move,
    lay_out,
    likeliest,
    likely_by,
    never_found,
    timetable_of,
    way_of,
)
from farstride.travel.schedule import March, calendar, marches, travel_days

ENOUGH_FOOD = 19 / 20
LONGEST_FRACTION_BITS = 10_000
UNKNOWN = (None,)


@record
class Journey(Planned):
    """The values of a journey on which the party may get lost and meet monsters."""

    arrival_day: int | None = arrival(_("Arrives, if nothing goes wrong"))
    arrival_turn: int | None = outset.arrival_turn()
    arrival_date: str | None = outset.arrival_date()
    day_9_in_10: int | None = likely_by()
    likeliest_day: int | None = likeliest()
    deadline_chance: float | None = chance(_("Makes the deadline"), quiet=UNKNOWN)
    rations: int | None = quantity(
        _("Rations to pack"), quiet=UNKNOWN, aside=lambda _rations, _book: _("enough 19 times in 20")
    )
    supplies: outset.Entries | None = outset.supplies()
    travel_turns: Fraction | None = outset.travel_turns()
    travel_days: Fraction | None = days_on_the_move()
    expected_encounters: Fraction | float | None = quantity(_("Encounters to expect"), quiet=UNKNOWN)
    no_encounter_chance: Fraction | float | None = chance(_("No encounter at all"), quiet=UNKNOWN)
    fatigue: int = modifier(_("Fatigue, from lack of rest"), quiet=(0,))
    days: Odds[int] | None = quantity(_("Time to arrive"), DAYS, odds_only=True)
    passable: bool = verdict(_("Passable"), good=True, quiet=(True, False, None))
    itinerary: tuple[ItineraryDay, ...] = data(_("Itinerary"))


def journey(plan: Plan, book: BxBook, dice: Dice, trace: Trace) -> Journey:
    result = foreseen(plan, book, trace)
    if result.arrival_day is None or result.day_9_in_10 is None:
        return result
    planned = Arrival(
        result.arrival_day, result.travel_days, None if _by_data(plan, book) else result.day_9_in_10
    )
    return replace(result, alternatives=_alternatives(plan, planned, book))


def foreseen(plan: Plan, book: BxBook, trace: Trace, hex_size: Fraction | None = None) -> Journey:
    """The forecast for a plan as it is, with no options beside it."""
    ruler, schedule = Ruler.of("miles", plan.unit, book), schedule_of(plan, book)
    way = lay_out(plan.legs, Pacer(plan.base_rate, plan.flying, plan.camels, book), ruler, book, trace)
    if way is None:
        return NOWHERE
    if plan.forced != schedule.forced:
        trace.warn("travel.forced", _("A vessel can't make a forced march, so this journey has none."))
    days = marches(way, schedule)
    dates, risks = calendar(days, schedule), risks_of(plan, way, days, book, trace)
    if never_found(risks, "lost.check", trace):
        return NOWHERE
    forecast, timetable = Forecast(risks, schedule), timetable_of(way, dates)
    tired = any(day and day.overdue for day in dates)
    _explain_rest(plan, dates, tired, book, trace)
    expected, none = (
        _known_encounters(dates, risks, plan.checks) if forecast.certain else forecast.encounters(plan.checks)
    )
    plain = Journey(
        arrival_day=len(dates),
        day_9_in_10=forecast.day_by(LIKELY),
        likeliest_day=forecast.likeliest(),
        deadline_chance=None if plan.deadline_day is None else forecast.chance_by(plan.deadline_day),
        rations=forecast.rations(plan.party_size, _daily_find(plan, book, trace), ENOUGH_FOOD),
        travel_days=travel_days(days, schedule),
        expected_encounters=expected,
        no_encounter_chance=none,
        fatigue=book.rest.penalty if tired else 0,
        days=forecast.days(),
        passable=True,
        itinerary=timetable.days,
        timetable=timetable,
    )
    return outset.with_day(plain, plan, _planned_way(plan, book, hex_size), book, trace)


def _by_data(plan: Plan, book: BxBook) -> bool:
    """Whether the plan's days have more in them than the forecast in closed form knows of."""
    return book.has_day or any(leg.going_by != OVERLAND.key for leg in plan.legs)


def _planned_way(plan: Plan, book: BxBook, hex_size: Fraction | None) -> outset.PlannedWay:
    pacer, ignored = (
        Pacer(plan.base_rate, plan.flying, plan.camels, book),
        book.rulings["lost_day"].choice == "ignored",
    )

    def force(leg: Leg) -> InForce:
        found = force_on(leg, plan.flying, plan.checks, book)
        return found._replace(guided=True) if ignored else found

    return outset.PlannedWay(
        plan.legs,
        lambda leg: pacer(leg, Trace(book)),
        force,
        schedule_of(plan, book),
        "forage" if plan.forage and not plan.flying else "travel",
        hex_size,
        _by_data(plan, book),
    )


NOWHERE = Journey(
    arrival_day=None,
    day_9_in_10=None,
    likeliest_day=None,
    deadline_chance=None,
    rations=None,
    travel_days=None,
    expected_encounters=None,
    no_encounter_chance=None,
    fatigue=0,
    days=None,
    passable=False,
    itinerary=(),
)


def _explain_rest(plan: Plan, dates: Sequence[March | None], tired: bool, book: BxBook, trace: Trace) -> None:
    if forced := sum(bool(march and march.forced) for march in dates):
        trace.step(
            "travel.forced", ngettext("{n} day is a forced march.", "{n} days are forced marches.", forced)
        )
        if plan.flying:
            trace.ruling("flying_pace")
    if rests := dates.count(None):
        trace.step("journey.rest", ngettext("Rest adds {n} day.", "Rest adds {n} days.", rests))
        if plan.flying:
            trace.ruling("camp_on_ground")
    if tired:
        text = _(
            "With no rest, the party is at {n} to hit and damage from day {day}.",
            n=book.rest.penalty,
            day=book.rest.after_days + 1,
        )
        trace.warn("rest.penalty", text)
    trace.remind("journey.forecast")
    trace.remind("journey.rations")


def _known_encounters(
    dates: Sequence[March | None], risks: Sequence[Risk], checks: int
) -> tuple[Fraction, Fraction | float]:
    """The encounters to expect and the chance of none, exactly, for a party that can't get lost."""
    days: Counter[Fraction] = Counter()
    ahead = 0
    for march in dates:
        days[risks[ahead].encounter if march else risks[ahead].camp] += 1
        ahead += march is not None
    none = Fraction(prod((1 - each) ** (count * checks) for each, count in days.items()))
    expected = checks * sum((each * count for each, count in days.items()), Fraction(0))
    return expected, none if none.denominator.bit_length() <= LONGEST_FRACTION_BITS else float(none)


def _daily_find(plan: Plan, book: BxBook, trace: Trace) -> Find | None:
    if not plan.forage or not can_forage(plan.forced == "always", plan.flying, trace):
        return None
    tell_forage(book, trace)
    return Find(book.food.forage / book.dice.forage.sides, book.dice.food.count, book.dice.food.sides)


def _alternatives(plan: Plan, planned: Arrival, book: BxBook) -> tuple[Alternative, ...]:
    horse = book.mount["riding_horse"]
    options = []
    if horse.rate > plan.base_rate and not plan.flying:
        options.append(Option(_("On riding horses"), {"base_rate": horse.rate, "camels": False}, {}))
    options.append(Option(_("All by road"), {}, {"road": True}))
    if not all(leg.road or leg.guided for leg in plan.legs):
        options.append(Option(_("With a guide"), {}, {"guided": True}))
    options += [
        Option(label, {"forced": key}, {})
        for key, label in (("last_day", _("A forced last day")), ("never", _("No forced march")))
    ]
    return alternatives_to(plan, options, lambda other: planned if other is plan else _arrival(other, book))


def _arrival(plan: Plan, book: BxBook) -> Arrival | None:
    pacer, schedule, scratch = (
        Pacer(plan.base_rate, plan.flying, plan.camels, book),
        schedule_of(plan, book),
        Trace(book),
    )
    way = way_of([pacer(leg, scratch) for leg in plan.legs])
    days = marches(way, schedule) if way else []
    risks = risks_of(plan, way, days, book, scratch) if way else []
    if not way or never_found(risks, "lost.check", scratch):
        return None
    likely = None if _by_data(plan, book) else Forecast(risks, schedule).day_by(LIKELY)
    return Arrival(len(calendar(days, schedule)), travel_days(days, schedule), likely)


JOURNEY = Calculator(
    name="journey",
    title=_("Journey"),
    question=_("When do we get there?"),
    icon="flag",
    inputs=Plan,
    result=Journey,
    rule=journey,
    figures=forecast_figures,
    rulings=("road", "lost_day"),
    plan=True,
    launch=_("Start the expedition"),
)
