"""A day's travel."""

from fractions import Fraction
from typing import Any

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.fields import number
from farstride.engine.forms.units import DAYS, KILOMETRES, PERCENT, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.hunters.book import HuntersBook
from farstride.travel.distances import distance
from farstride.travel.going import Going, InForce, in_force
from farstride.travel.pace import day_distance, days_for


def weather() -> Any:
    return number(
        _("Lost to weather"), 0, 100, PERCENT, step=5, help=_("The referee's call: the book gives no figure.")
    )


@record
class Ground:
    land: str = choice(_("Land"), "land")
    mount: str = choice(_("Mount"), "mount", shared=True)
    distance_km: Fraction = distance(_("Distance"), 60, "km", 5)
    weather_percent: Fraction = weather()


@record
class Trip(Going, Ground):
    """All that a day's distance depends on."""


@record
class Travel:
    km_per_day: Fraction = quantity(_("Pace"), Unit(_("km a day")))
    days: Fraction | None = quantity(_("For the distance"), DAYS, none=_("Never"))


def force(trip: Trip, book: HuntersBook) -> InForce:
    return in_force(trip, [trip.land], book)


def daily_km(trip: Trip, book: HuntersBook, trace: Trace) -> Fraction:
    return day_distance(trip, force(trip, book), lambda: _over_the_land(trip, book, trace), book, trace)


def _over_the_land(trip: Trip, book: HuntersBook, trace: Trace) -> Fraction:
    land, mount = book.land[trip.land], book.mount[trip.mount]
    pace = land.km
    trace.step("travel.day", _("{land}: {pace} km a day on foot.", land=land.label, pace=pace))
    if mount.factor != 1:
        pace *= mount.factor
        text = _("{mount}: × {factor} makes {pace} km.", mount=mount.label, factor=mount.factor, pace=pace)
        trace.step("travel.mount", text)
    if trip.mount == "skilled_rider":
        trace.ruling("riding_instead")
    if trip.weather_percent:
        pace *= 1 - trip.weather_percent / 100
        trace.step(
            "travel.weather", _("Weather takes {n}%, leaving {pace} km.", n=trip.weather_percent, pace=pace)
        )
    if trip.weather_percent == 100:
        trace.warn("travel.weather", _("The weather stops all travel."))
    if not land.km * mount.factor:
        trace.warn("travel.day", _("{cause} stops the party.", cause=mount.label if land.km else land.label))
    return pace


def travel(trip: Trip, book: HuntersBook, dice: Dice, trace: Trace) -> Travel:
    pace = daily_km(trip, book, trace)
    return Travel(km_per_day=pace, days=days_for(trip.distance_km, pace, KILOMETRES, "travel.day", trace))


TRAVEL = Calculator(
    name="travel",
    title=_("Travel"),
    question=_("How far do we get in a day?"),
    icon="road",
    inputs=Trip,
    result=Travel,
    rule=travel,
)
