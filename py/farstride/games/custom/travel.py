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
from farstride.games.custom.book import OwnBook, Pace
from farstride.travel.book import WATER, Condition
from farstride.travel.distances import OWN, distance, own_unit
from farstride.travel.going import NOT_AFLOAT, ON_LAND, OWN_PACE, Going, InForce, in_force, turns_a_day
from farstride.travel.pace import days_for, for_turns, in_order, mode_distance, warn_of_rest
from farstride.travel.way import ZERO

ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "down": floor,
    "up": ceil,
    "nearest": lambda value: floor(value + Fraction(1, 2)),
}


def pace_input(when: Any) -> Any:
    return choice(_("Pace"), "paces", shared=True, when=when)


def speed_input(when: Any) -> Any:
    with_factor = where("pace", lambda row: row.factor)
    return number(_("Speed"), lambda book: book.speed, 10_000, shared=True, when=with_factor & when)


@record
class Party:
    pace: str = pace_input(OWN_PACE)
    speed: Fraction = speed_input(OWN_PACE)


@record
class Ground:
    terrain: str = choice(_("Terrain"), "terrain", when=NOT_AFLOAT)
    road: str = choice(_("Road"), "roads", when=ON_LAND)
    costs: str = several(_("On the way"), "costs")
    distance: Fraction = distance(_("Distance"), lambda book: 8 * book.map.hex_size, OWN, 1)


@record
class Trip(Going, Party, Ground):
    """All that a day's distance depends on."""


def _per_day(book: Any) -> Unit:
    return Unit(_("{unit} a day", unit=own_unit(book).name))


@record
class Travel:
    per_day: Fraction = quantity(_("Pace"), _per_day)
    days: Fraction | None = quantity(_("For the distance"), DAYS, none=_("Never"))
    lost_chance: Fraction = chance(_("Daily risk of getting lost"), quiet=(0,))


def _full(pace: Pace, trip: Trip) -> Fraction:
    """An ordinary day's distance at a pace."""
    return trip.speed * pace.factor if pace.factor is not None else pace.distance or ZERO


def _in_force_at(pace: Pace, trip: Trip, book: OwnBook) -> InForce:
    mode, terrain, road = book.all_modes[trip.going_by], book.terrain[trip.terrain], book.roads[trip.road]
    own: list[Condition] = [pace] * (mode.distance is None)
    if mode.element == "land":
        return in_force(
            trip, ["road"] * (trip.road != next(iter(book.roads))), book, [*own, terrain, road]
        )._replace(guided=road.guides)
    below = book.terrain.get(book.water_terrain) if mode.element == WATER else terrain
    return in_force(trip, (), book, [*own, *filter(None, [below])])


def _slowing(force: InForce, book: OwnBook) -> list[Condition]:
    """The rows that bear on the pace. The ground has no hold on those who sail or fly over it."""
    return [row for row in force.rows if force.mode.element == "land" or row is not book.terrain.get(row.key)]


def _held(trip: Trip, book: OwnBook, trace: Trace) -> tuple[Pace, InForce]:
    """The chosen pace or the fastest allowed, and the circumstances at it. A road lifts only the terrain's limit."""
    pace, force = book.paces[trip.pace], _in_force_at(book.paces[trip.pace], trip, book)
    rows = _slowing(force, book) if force.mode.distance is None else []
    for row in (row for row in rows if row.fastest):
        lifts = sum(one.lifts or 0 for one in rows) if row is book.terrain[trip.terrain] else 0
        limit = book.paces[str(row.fastest)]
        if lifts:
            ranked = sorted(book.paces.values(), key=lambda one: _full(one, trip))
            limit = ranked[min(max(ranked.index(limit) + lifts, 0), len(ranked) - 1)]
        for lifting in (one for one in rows if one.lifts and lifts):
            trace.step(
                lifting.rule or "travel.limits",
                _("{cause} changes the fastest pace to: {pace}.", cause=lifting.label, pace=limit.label),
            )
        if _full(limit, trip) < _full(pace, trip):
            pace = limit
            trace.warn(
                row.rule or "travel.limits",
                _("{cause} holds the party to: {pace}.", cause=row.label, pace=pace.label),
            )
    return pace, force if pace.key == trip.pace else _in_force_at(pace, trip, book)


def force(trip: Trip, book: OwnBook) -> InForce:
    return _held(trip, book, Trace(book))[1]


def daily(trip: Trip, book: OwnBook, trace: Trace) -> Fraction:
    pace, now = _held(trip, book, trace)
    rows = _slowing(now, book)
    own = now.mode.distance is None
    full = _at_pace(pace, trip, book, trace) if own else mode_distance(now.mode, "travel.pace", book, trace)
    factors = [one for one in _factors(rows, trip, book) if one[2] != 1]
    for rule, cause, factor in factors:
        trace.step(rule, _("{row} × {factor}", row=cause, factor=Ratio(factor)))
    for row in (row for row in rows if row.note):
        trace.remind(row.rule or "travel.pace", row.note)
    left = in_order(
        full,
        lambda so_far: _combined(so_far, [one[2] for one in factors], book, trace),
        rows,
        "travel.limits",
        book,
        trace,
    )
    turns = turns_a_day(trip, book)
    left = _rounded(
        for_turns(left, turns, _share(pace, full, turns, book), "travel.turns", book, trace), book, trace
    )
    if not left:
        trace.warn(
            "travel.terrain", _("{cause} stops the party.", cause=[one[1] for one in factors] or pace.label)
        )
    for ruling in book.rulings.values():
        if any(step.rule == ruling.rule for step in trace.steps):
            trace.ruling(ruling.key)
    return left


def _at_pace(pace: Pace, trip: Trip, book: OwnBook, trace: Trace) -> Fraction:
    full = _full(pace, trip)
    if pace.factor is not None:
        cause = _("Speed {n}", n=trip.speed)
        trace.step(
            "travel.speed",
            _("{cause}: × {factor} makes {n}.", cause=cause, factor=Ratio(pace.factor), n=full),
        )
    unit = own_unit(book).name.counted(full)
    trace.step("travel.pace", _("{pace}: {n} {unit} a day.", pace=pace.label, n=full, unit=unit))
    return full


def _share(pace: Pace, full: Fraction, turns: int, book: OwnBook) -> Fraction:
    """How much of an ordinary day's distance so many turns cover. A shorter day never covers more than it."""
    usual = book.day.ordinary
    if not (pace.per_hour and full and book.day.hours) or turns == usual:
        return Fraction(turns, usual)
    return (
        min(turns * pace.per_hour / full, Fraction(1))
        if turns < usual
        else 1 + (turns - usual) * pace.per_hour / full
    )


def _factors(rows: list[Condition], trip: Trip, book: OwnBook) -> list[tuple[str, object, Fraction]]:
    """Each factor, with its rule and its cause. A road may give one in place of its own and the terrain's."""
    terrain, road = book.terrain[trip.terrain], book.roads[trip.road]
    joint = (terrain.roads or {}).get(trip.road)
    if joint is None and road.up_to is not None and terrain.speed * road.speed > road.up_to:
        joint = max(road.up_to, terrain.speed)
    factors: list[tuple[str, object, Fraction]] = []
    for row in rows:
        if joint is None or road not in rows or row not in (terrain, road):
            factors.append(
                (row.rule or ("travel.roads" if row is road else "travel.terrain"), row.label, row.speed)
            )
        elif row is road:
            factors.append((road.rule or "travel.roads", aside(terrain.label, road.label), joint))
    return factors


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
    return force(trip, book).chance("lost")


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
