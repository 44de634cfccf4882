"""A day's distance, and the days that a stretch takes."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor, prod
from typing import Any

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import chance, quantity
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice, several, ticked
from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import number
from farstride.engine.forms.units import DAYS, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Ratio, _, aside, ngettext
from farstride.games.custom.book import OwnBook
from farstride.travel.distances import OWN, distance, own_unit
from farstride.travel.pace import conditions, days_for, warn_of_rest
from farstride.travel.way import ZERO

ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "down": floor,
    "up": ceil,
    "nearest": lambda value: floor(value + Fraction(1, 2)),
}


@record
class Party:
    pace: str = choice(_("Pace"), "paces", shared=True)
    speed: Fraction = number(
        _("Speed"), lambda book: book.speed, 10_000, shared=True, when=where("pace", lambda row: row.factor)
    )
    weather: str = choice(_("Weather"), "weather", shared=True)
    conditions: str = conditions()


@record
class Ground:
    terrain: str = choice(_("Terrain"), "terrain")
    road: str = choice(_("Road"), "roads")
    costs: str = several(_("On the way"), "costs")
    distance: Fraction = distance(_("Distance"), lambda book: 8 * book.map.hex_size, OWN, 1)


@record
class Trip(Party, Ground):
    """All that a day's distance depends on."""


def _per_day(book: Any) -> Unit:
    return Unit(_("{unit} a day", unit=own_unit(book).name))


@record
class Travel:
    per_day: Fraction = quantity(_("Pace"), _per_day)
    days: Fraction | None = quantity(_("For the distance"), DAYS, none=_("Never"))
    lost_chance: Fraction = chance(_("Gets lost, each day"), quiet=(0,))


def daily(trip: Trip, book: OwnBook, trace: Trace) -> Fraction:
    pace, unit = book.paces[trip.pace], own_unit(book).name
    full = trip.speed * pace.factor if pace.factor is not None else pace.distance or ZERO
    if pace.factor is not None:
        text = _(
            "{cause}: × {factor} makes {n}.",
            cause=_("Speed {n}", n=trip.speed),
            factor=Ratio(pace.factor),
            n=full,
        )
        trace.step("travel.speed", text)
    trace.step(
        "travel.pace", _("{pace}: {n} {unit} a day.", pace=pace.label, n=full, unit=unit.counted(full))
    )
    terrain, road = book.terrain[trip.terrain], book.roads[trip.road]
    others = [book.weather[trip.weather], *(book.conditions[key] for key in ticked(trip.conditions))]
    factors = [("travel.terrain", terrain.label, terrain.speed), ("travel.roads", road.label, road.speed)]
    if trip.road in (on_road := terrain.roads or {}):
        factors = [("travel.roads", aside(terrain.label, road.label), on_road[trip.road])]
    factors += [("travel.terrain", other.label, other.speed) for other in others]
    counted = [(rule, cause, factor) for rule, cause, factor in factors if factor != 1]
    for rule, cause, factor in counted:
        trace.step(rule, _("{row} × {factor}", row=cause, factor=Ratio(factor)))
    for note in filter(None, [pace.note, *(row.note for row in (terrain, road, *others))]):
        trace.remind("travel.pace", note)
    left = _rounded(_combined(full, [factor for _rule, _cause, factor in counted], book, trace), book, trace)
    if not left:
        trace.warn(
            "travel.terrain", _("{cause} stops the party.", cause=[one[1] for one in counted] or pace.label)
        )
    return left


def _combined(full: Fraction, factors: list[Fraction], book: OwnBook, trace: Trace) -> Fraction:
    if not factors:
        return full
    ways = {
        "multiply": prod(factors),
        "add": max(1 + sum(one - 1 for one in factors), 0),
        "worst": min(factors),
    }
    factor = Fraction(ways[book.combine] if min(factors) else 0)
    trace.step(
        f"combine.{book.combine}",
        _("{cause}: × {factor} makes {n}.", cause=_("In all"), factor=Ratio(factor), n=full * factor),
    )
    return full * factor


def _rounded(pace: Fraction, book: OwnBook, trace: Trace) -> Fraction:
    if book.rounding == "exact" or not pace % book.round_to:
        return pace
    rounded: Fraction = ROUNDINGS[book.rounding](pace / book.round_to) * book.round_to
    trace.step(f"rounding.{book.rounding}", _("{exact} is rounded to {n}.", exact=pace, n=rounded))
    return rounded


def delay(trip: Trip, pace: Fraction, book: OwnBook, trace: Trace) -> Fraction:
    total = ZERO
    for cost in (book.costs[key] for key in ticked(trip.costs) if pace):
        days = cost.days or (cost.distance or ZERO) / pace
        trace.step(
            "travel.costs", ngettext("{cost} adds {n} day.", "{cost} adds {n} days.", days, cost=cost.label)
        )
        if cost.note:
            trace.remind("travel.costs", cost.note)
        total += days
    return total


def lost_chance(trip: Trip, book: OwnBook) -> Fraction:
    return ZERO if book.roads[trip.road].guides else book.terrain[trip.terrain].lost


def travel(trip: Trip, book: OwnBook, dice: Dice, trace: Trace) -> Travel:
    pace = daily(trip, book, trace)
    days = days_for(trip.distance, pace, own_unit(book), "travel.pace", trace)
    days = None if days is None else days + delay(trip, pace, book, trace)
    warn_of_rest(days, book.rest.after_days, "journey.rest", trace)
    return Travel(per_day=pace, days=days, lost_chance=lost_chance(trip, book))


TRAVEL = Calculator(
    name="travel",
    title=_("Travel"),
    question=_("How far do we get in a day?"),
    icon="road",
    inputs=Trip,
    result=Travel,
    rule=travel,
)
