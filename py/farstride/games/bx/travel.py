"""How many miles a party covers in a day."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple, Unpack

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import Choice, choice
from farstride.engine.forms.conditions import given, where
from farstride.engine.forms.fields import Common, flag
from farstride.engine.forms.units import DAYS, MILES, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.tables import Row
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Ratio, _, ngettext
from farstride.games.bx import printed
from farstride.games.bx.book import BxBook, Terrain
from farstride.travel.book import OVERLAND
from farstride.travel.distances import distance
from farstride.travel.going import Going, in_force
from farstride.travel.pace import day_distance, days_for, warn_of_rest

REST_AFTER_FORCED = _("A forced march must be followed by a whole day of rest.")
ON_THE_GROUND = given("flying", False)
CAMEL_COUNTRY = where("terrain", lambda terrain: terrain.camels) & ON_THE_GROUND


def base_rate(**common: Unpack[Common]) -> Any:
    common |= {"shared": True, "help": _("The slowest member's.")}
    return printed.rate(_("Base rate"), **common)


class PaceInputs(NamedTuple):
    """All that a day's distance depends on."""

    rate: Fraction
    terrain: Terrain
    road: bool
    forced: bool
    flying: bool
    camels: bool
    going: Going


def ground_words(terrain: str, road: bool, flying: bool) -> list[str]:
    return [terrain, *["road"] * road, *["flying"] * flying]


def daily_miles(march: PaceInputs, book: BxBook, trace: Trace) -> Fraction:
    force = in_force(march.going, ground_words(march.terrain.key, march.road, march.flying), book)
    return day_distance(march.going, force, lambda: _own_miles(march, book, trace), book, trace)


def _own_miles(march: PaceInputs, book: BxBook, trace: Trace) -> Fraction:
    miles = march.rate / book.travel.rate_per_mile
    text = ngettext(
        "Rate {rate} ÷ {by} is {n} mile a day.",
        "Rate {rate} ÷ {by} is {n} miles a day.",
        miles,
        rate=march.rate,
        by=book.travel.rate_per_mile,
    )
    trace.step("travel.miles", text)
    if not miles:
        trace.warn("travel.miles", _("At rate 0 the party can't move."))
        return miles
    factors = _in_the_air(march, book, trace) if march.flying else _on_the_ground(march, book, trace)
    if march.forced:
        factors.append(("travel.forced", _("Forced march"), book.travel.forced))
    for rule, cause, factor in factors:
        miles *= factor
        trace.step(rule, _("{cause}: × {factor} makes {n}.", cause=cause, factor=Ratio(factor), n=miles))
        if not factor:
            trace.warn(rule, _("{cause} stops the party.", cause=cause))
    return miles


Factors = list[tuple[str, object, Fraction]]


def _in_the_air(march: PaceInputs, book: BxBook, trace: Trace) -> Factors:
    if march.road or march.forced:
        trace.ruling("flying_pace")
    return [("travel.flying", _("Flying, over any terrain"), book.travel.flying)]


def _on_the_ground(march: PaceInputs, book: BxBook, trace: Trace) -> Factors:
    terrain = march.terrain
    road: Factors = [("travel.road", _("Road"), book.travel.road)] if march.road else []
    if (march.road and trace.ruling("road") == "replaces") or terrain.speed == 1:
        return road
    if march.camels and terrain.camels:
        trace.step("rate.camel", _("{terrain}: camels keep their full speed.", terrain=terrain.label))
        return road
    if terrain.speed == Fraction(2, 3):
        trace.ruling("exact_third")
    return [("travel.terrain", terrain.label, terrain.speed), *road]


class _HouseMode(Choice):
    """The modes that a pack adds. The book's vessels have a calculator of their own."""

    def rows(self, book: Any) -> Mapping[str, Row]:
        return {OVERLAND.key: OVERLAND, **(book.modes or {})}


@record
class Ground:
    terrain: str = choice(_("Terrain"), "terrain", shared=True)
    road: bool = flag(_("Maintained road"), icon="road", when=ON_THE_GROUND)
    forced: bool = flag(_("Forced march"), icon="run")
    flying: bool = flag(_("Flying"), icon="wing", shared=True)
    camels: bool = flag(_("Camels"), icon="camel", shared=True, when=CAMEL_COUNTRY)
    base_rate: Fraction = base_rate()
    distance_miles: Fraction = distance(_("Distance"), 48, "miles", 6)


@record
class Trip(Going, Ground):
    going_by: str = _HouseMode(_("Going by"), "modes", {}).declare()


@record
class Travel:
    miles_per_day: Fraction = quantity(_("Pace"), Unit(ngettext("mile a day", "miles a day", 2)))
    days: Fraction | None = quantity(_("On the move"), DAYS, none=_("Never arrives"))


def travel(trip: Trip, book: BxBook, dice: Dice, trace: Trace) -> Travel:
    march = PaceInputs(
        trip.base_rate,
        book.terrain[trip.terrain],
        trip.road,
        trip.forced,
        trip.flying,
        trip.camels,
        trip,
    )
    miles = daily_miles(march, book, trace)
    days = days_for(trip.distance_miles, miles, MILES, "travel.miles", trace)
    if days is not None and trip.forced:
        trace.warn("travel.forced", REST_AFTER_FORCED)
    else:
        warn_of_rest(days, book.rest.after_days, "rest.needed", trace)
    trace.remind("travel.party")
    return Travel(miles_per_day=miles, days=days)


TRAVEL = Calculator(
    name="travel",
    title=_("Travel"),
    question=_("How far do we get in a day?"),
    icon="road",
    inputs=Trip,
    result=Travel,
    rule=travel,
    rulings=("road",),
)
