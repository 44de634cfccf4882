"""A day's pace, and the days that a stretch takes."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import quantity, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import Several, choice, ticked
from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import flag, number
from farstride.engine.forms.units import DAYS, LI, PERCENT, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Text, _, ngettext
from farstride.games.li.book import Hindrance, LiBook
from farstride.travel.distances import Ruler, distance, metres_in
from farstride.travel.going import Going, InForce, in_force
from farstride.travel.pace import day_distance, days_for

TICKED = ("desert", "hills", "marsh", "mountain")


class _NewGround(Several):
    """The rows that a pack adds to those that have ticks of their own."""

    def rows(self, book: Book) -> Mapping[str, Row]:
        return {key: row for key, row in super().rows(book).items() if key not in TICKED}


@record
class Ground:
    mode: str = choice(_("Travelling by"), "mode", shared=True)
    vegetation: str = choice(_("Vegetation"), "vegetation")
    good_path: bool = flag(_("Good path"), icon="road", when=where("vegetation", lambda row: row.percent))
    desert: bool = flag(_("Desert"), icon="desert")
    hills: bool = flag(_("Hills"), icon="hills")
    marsh: bool = flag(_("Marsh"), icon="swamp")
    mountain: bool = flag(_("Mountains"), icon="mountain")
    ground: str = _NewGround(_("Other ground"), "terrain", {}).declare()
    distance_li: Fraction = distance(_("Distance"), 90, "li", 10)
    river_li: Fraction = number(_("Width of a river to cross"), 0, 1000, LI, step=Fraction(1, 2))
    bridge: bool = flag(_("Bridge or shallow ford"), icon="bridge", rare=True)


@record
class Trip(Going, Ground):
    """All that a day's distance depends on."""


def terrains_of(trip: Trip) -> tuple[str, ...]:
    growing = [trip.vegetation] * (trip.vegetation != "none")
    return (*growing, *(key for key in TICKED if getattr(trip, key)), *ticked(trip.ground))


def force(trip: Trip, book: LiBook) -> InForce:
    return in_force(trip, (*(terrains_of(trip) or ["none"]), *["road"] * trip.good_path), book)


def _in_km_and_miles(li: Fraction, book: LiBook) -> Text:
    return _("{km} or {miles}", km=Ruler.of("li", "km", book)(li), miles=Ruler.of("li", "miles", book)(li))


@record
class Travel:
    li_per_day: Fraction = quantity(_("Pace"), Unit(_("li a day")), aside=_in_km_and_miles)
    days: Fraction | None = quantity(_("For the distance"), DAYS, none=_("Never"))
    reduction_percent: Fraction = quantity(_("Terrain takes off"), PERCENT)
    passable: bool = verdict(_("The way"), _("Passable"), _("Impassable"), good=True, quiet=(True,))


def hindrances(trip: Trip, book: LiBook, trace: Trace) -> list[Hindrance]:
    """The terrains of a trip that count against its pace."""
    found = [
        book.terrain[key] for key in (*(key for key in TICKED if getattr(trip, key)), *ticked(trip.ground))
    ]
    if trip.desert and trip.hills and trace.ruling("desert_hills") == "once":
        found.remove(min(found[1::-1], key=lambda row: row.percent))
        trace.step("terrain.rough", _("Desert and hills count only once."))
    vegetation = book.vegetation[trip.vegetation]
    if vegetation.percent and trip.good_path:
        trace.step("terrain.good_path", _("The good path cancels the vegetation."))
    elif vegetation.percent:
        found.append(vegetation)
    return found


def daily_li(trip: Trip, book: LiBook, trace: Trace) -> tuple[Fraction, Fraction]:
    """The pace, and the percentage that terrain takes off."""
    pace = reduction = Fraction(0)
    if book.all_modes[trip.going_by].distance is None:
        pace, reduction = _over_the_ground(trip, book, trace)
        if not book.mode[trip.mode].li:
            trace.warn("pace.mode", _("{cause} stops the party.", cause=book.mode[trip.mode].label))
    return day_distance(trip, force(trip, book), lambda: pace, book, trace), reduction


def _over_the_ground(trip: Trip, book: LiBook, trace: Trace) -> tuple[Fraction, Fraction]:
    mode = book.mode[trip.mode]
    trace.step(mode.rule, _("{mode}: {pace} li a day.", mode=mode.label, pace=mode.li))
    counted = hindrances(trip, book, trace)
    for terrain in counted:
        trace.step(terrain.rule, _("{terrain}: {n}% off.", terrain=terrain.label, n=terrain.percent))
    reduction = sum((terrain.percent for terrain in counted), Fraction(0))
    if reduction < 100:
        pace = mode.li * (1 - reduction / 100)
        if reduction:
            text = _("{full} less {n}% in all is {pace} li a day.", full=mode.li, n=reduction, pace=pace)
            trace.step("terrain.cumulative", text)
        return pace, reduction
    terrains = [terrain.label for terrain in counted]
    if trace.ruling("overflow") == "impassable":
        text = _("{terrains} add up to {n}%, so there is no way through.", terrains=terrains, n=reduction)
        trace.warn("terrain.cumulative", text)
        return Fraction(0), reduction
    kept = book.limits.crawl_percent
    text = _(
        "{terrains} add up to {n}%. The party crawls at {kept}% of its pace.",
        terrains=terrains,
        n=reduction,
        kept=kept,
    )
    trace.warn("terrain.cumulative", text)
    return mode.li * kept / 100, reduction


def river_days(trip: Trip, book: LiBook, trace: Trace) -> Fraction:
    if not trip.river_li:
        return Fraction(0)
    if trip.bridge:
        trace.step("river.crossing", _("With a bridge or a ford, the river costs no time."))
        return Fraction(0)
    days = trip.river_li * book.limits.river_days
    if trace.ruling("river_days") == "whole":
        days = Fraction(ceil(days))
    text = ngettext(
        "Crossing {width} li of river adds {n} day.",
        "Crossing {width} li of river adds {n} days.",
        days,
        width=trip.river_li,
    )
    trace.step("river.crossing", text)
    trace.remind("river.swim")
    return days


def warn_of_best_pace(modes: Iterable[str], book: LiBook, trace: Trace) -> None:
    """Warns that the book's figure for Mongol remounts is an upper limit."""
    if any(book.mode[key].rule == "pace.mongol" for key in modes):
        trace.warn("pace.mongol")


def note_the_li(book: LiBook, trace: Trace, *, asked: bool) -> None:
    """Tells the working how long a li is taken to be.

    `asked` is whether the request wants distances in another unit, rather than only seeing them beside li.
    """
    trace.remind("unit.li", _("Kilometres and miles are shown at {n} m to the li.", n=metres_in("li", book)))
    if asked or book.rulings["li_metres"].switched:
        trace.ruling("li_metres")


def travel(trip: Trip, book: LiBook, dice: Dice, trace: Trace) -> Travel:
    pace, reduction = daily_li(trip, book, trace)
    days = days_for(trip.distance_li, pace, LI, "pace.mode", trace)
    if days is not None:
        days += river_days(trip, book, trace)
    warn_of_best_pace([trip.mode], book, trace)
    note_the_li(book, trace, asked=False)
    return Travel(li_per_day=pace, days=days, reduction_percent=reduction, passable=days is not None)


RULINGS = ("desert_hills", "overflow", "river_days", "li_metres")
TRAVEL = Calculator(
    name="travel",
    title=_("Travel"),
    question=_("How many li in a day?"),
    icon="road",
    inputs=Trip,
    result=Travel,
    rule=travel,
    rulings=RULINGS,
)
