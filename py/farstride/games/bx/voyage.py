"""A day in a vessel: its miles, the wind, and what a storm may do to it."""

from fractions import Fraction
from typing import NamedTuple

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import named, quantity, styled, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import Choice, choice, pick
from farstride.engine.forms.conditions import given, where
from farstride.engine.forms.fields import Scope, flag, number
from farstride.engine.forms.units import MILES, PERCENT, Unit
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Ratio, Text, _, either, ngettext
from farstride.games.bx import printed
from farstride.games.bx.book import BxBook, Vessel, Water, Wind
from farstride.games.bx.day import checks
from farstride.games.bx.waters import encounter_figure, lost_figure, with_current

FULL_TURN = 360
ALL_ROLLS = given("all_rolls", True)


class Boat(NamedTuple):
    """A vessel, how it is moved, and the state that it is in."""

    vessel: Vessel
    by: str
    missing_rowers_percent: Fraction = Fraction(0)
    hull_lost_percent: Fraction = Fraction(0)
    shipped_water: bool = False
    rate: Fraction | None = None
    """A base movement rate that takes the place of the vessel's listed miles."""


def ways_to_move(vessel: Vessel) -> list[str]:
    """Which of `sail` and `oars` a vessel can go by."""
    return [by for by, miles in (("sail", vessel.sailed), ("oars", vessel.rowed)) if miles is not None]


def wind_factor(band: Wind, by: str, ruling: str) -> Fraction:
    """What a wind multiplies a speed by, under the `wind` ruling's choice. For gales, see `vessel_miles`."""
    if ruling == "basic":
        return band.basic if by == "sail" else Fraction(1)
    return band.sailing if by == "sail" else band.rowing


def is_near_gale(band: Wind, ruling: str) -> bool:
    """Whether a vessel may ship water in this wind, under the `wind` ruling's choice."""
    return band.near_gale and ruling != "basic"


def runs_with_gale(vessel: Vessel) -> bool:
    """Whether a gale drives this vessel on a random heading. Any other makes no miles in one."""
    return vessel.seaworthy and vessel.sailed is not None


def degrees_off_course(face: int, book: BxBook) -> Fraction:
    """How far to the right of the course a roll of the heading die points."""
    return Fraction(FULL_TURN * (face - 1), book.dice.heading.sides)


def near_gale_warning(vessel: Vessel, book: BxBook) -> Text:
    """What a near gale may do to a vessel, for the referee to roll."""
    figures = book.boating
    return _(
        "In a near gale, the chance that this vessel ships water is {percent}%. If it does, it keeps {share} of its "
        "speed from the next day until it is mended in a port.",
        percent=figures.seaworthy_leak_percent if vessel.seaworthy else figures.unseaworthy_leak_percent,
        share=str(figures.waterlogged),
    )


def gale_warning(vessel: Vessel, book: BxBook) -> Text:
    """What a gale may do to a vessel, for the referee to roll."""
    if runs_with_gale(vessel):
        return _(
            "In a gale, this vessel is driven under sail on a random heading. If it meets land, the chance of a "
            "wreck is {percent}%.",
            percent=book.boating.wreck_percent,
        )
    if vessel.seaworthy:
        return _("In a gale, this vessel makes no headway, as it has no sails to run with.")
    return _(
        "In a gale, this vessel makes no headway, and the chance that it sinks is {percent}%. Near land, it can "
        "avoid that by beaching: always on a safe shore, and on {n} in {sides} on a dangerous one.",
        percent=book.boating.sink_percent,
        n=book.boating.beach,
        sides=book.dice.beach.sides,
    )


def vessel_miles(boat: Boat, wind: Wind | None, book: BxBook, trace: Trace) -> Fraction:
    """A day's miles before any current. `wind` is none on inland water."""
    miles = _own_miles(boat, book, trace)
    if wind is None:
        trace.ruling("no_wind_inland")
        return miles
    ruling = trace.ruling("wind")
    if wind.gale:
        trace.ruling("run_with_gale" if boat.vessel.seaworthy else "unseaworthy_in_gale")
        if not runs_with_gale(boat.vessel):
            return _scaled(miles, Fraction(0), wind.label, "wind.gale", trace)
        if boat.by != "sail":
            trace.step("wind.gale", _("The crew stops rowing, and sets sail to run with the gale."))
            boat = boat._replace(by="sail", rate=None)
            miles = _own_miles(boat, book, trace)
    factor = wind_factor(wind, boat.by, ruling)
    if not factor and boat.by == "sail":
        trace.warn("wind.roll", _("There is no wind to sail by today."))
    return _scaled(miles, factor, wind.label, "wind.roll", trace)


def _own_miles(boat: Boat, book: BxBook, trace: Trace) -> Fraction:
    """The miles that a vessel in this state makes with neither wind nor current counted."""
    miles = _listed_miles(boat, book, trace)
    if boat.by == "oars" and boat.missing_rowers_percent:
        trace.ruling("whole_steps_of_rowers")
        share = _share_left(boat.missing_rowers_percent, book)
        miles = _scaled(miles, share, _("Missing rowers"), "water.rowers", trace)
    if boat.hull_lost_percent:
        trace.ruling("whole_steps_of_hull")
        share = _share_left(boat.hull_lost_percent, book)
        miles = _scaled(miles, share, _("Damaged hull"), "water.hull", trace)
    if boat.shipped_water:
        trace.ruling("shipped_water")
        miles = _scaled(miles, book.boating.waterlogged, _("Shipped water"), "wind.near_gale", trace)
    if not miles:
        trace.warn("water.miles", _("The vessel has no speed of its own."))
    return miles


def _listed_miles(boat: Boat, book: BxBook, trace: Trace) -> Fraction:
    vessel = boat.vessel
    if boat.rate is not None:
        miles = boat.rate / book.travel.rate_per_mile
        text = ngettext(
            "Rate {rate} ÷ {by} is {n} mile a day.",
            "Rate {rate} ÷ {by} is {n} miles a day.",
            miles,
            rate=boat.rate,
            by=book.travel.rate_per_mile,
        )
    elif boat.by == "sail":
        miles = vessel.sailed or Fraction(0)
        text = ngettext(
            "{vessel}: {n} mile a day under sail.",
            "{vessel}: {n} miles a day under sail.",
            miles,
            vessel=vessel.label,
        )
    else:
        miles = vessel.rowed or Fraction(0)
        text = ngettext(
            "{vessel}: {n} mile a day when rowed.",
            "{vessel}: {n} miles a day when rowed.",
            miles,
            vessel=vessel.label,
        )
    trace.step("water.miles", text)
    return miles


def _share_left(lost_percent: Fraction, book: BxBook) -> Fraction:
    """The share of its speed that a vessel keeps when so much of its rowers or its hull is gone."""
    step = book.boating.step_percent
    return 1 - Fraction(lost_percent // step * step, 100)


def _scaled(miles: Fraction, factor: Fraction, cause: Text, rule: str, trace: Trace) -> Fraction:
    if factor != 1:
        trace.ruling("water_factors")
    trace.step(rule, _("{cause}: × {factor} makes {n}.", cause=cause, factor=Ratio(factor), n=miles * factor))
    return miles * factor


class _Advised(Choice):
    """A choice whose form and default keep to the rows on offer, but whose request may name any row."""

    def read(self, raw: object, field: str, scope: Scope) -> str:
        return pick(raw, self.rows(scope.book), field)


@record
class Passage:
    vessel: str = Choice(_("Vessel"), "vessel", {}, first="longship").declare()
    by: str = choice(_("Moved by"), "propulsion", offer=("vessel", ways_to_move))
    water: str = _Advised(_("Water"), "water", {}, ("vessel", lambda vessel: vessel.waters)).declare()
    all_rolls: bool = flag(_("Also roll for the course and monsters"), icon="die")
    navigator: bool = flag(
        _("A navigator is aboard"),
        True,
        icon="compass",
        rare=True,
        when=where("water", lambda water: water.needs_navigator),
    )
    missing_rowers_percent: Fraction = number(
        _("Rowers missing"), 0, 100, PERCENT, step=10, rare=True, when=given("by", "oars")
    )
    hull_lost_percent: Fraction = number(_("Hull points lost"), 0, 100, PERCENT, step=10, rare=True)
    shipped_water: bool = flag(_("Has shipped water"), icon="drop", rare=True)
    vessel_rate: Fraction | None = printed.rate(
        _("The vessel's base rate"), None, rare=True, help=_("Leave it empty to use the listed speed.")
    )
    checks: int = checks()


def _in_degrees(degrees: Fraction) -> Text:
    return _("{n}° to the right of its course", n=degrees) if degrees else _("Along its course")


@record
class Voyage:
    """`lost`, `gale_heading` and `encounters` are none unless all the rolls were asked for."""

    miles: Fraction = quantity(_("The vessel covers"), MILES)
    wind: str | None = named(_("Wind"), "wind", quiet=(None,))
    lost: bool | None = verdict(_("The way"), _("Lost"), _("On course"), good=False, when=ALL_ROLLS)
    gale_heading: Fraction | None = styled(_("A gale drives it"), _in_degrees, none=_("No"), quiet=(None,))
    encounters: int | None = quantity(
        _("Wandering monsters"), Unit(ngettext("encounter", "encounters", 2)), when=ALL_ROLLS
    )


def voyage(passage: Passage, book: BxBook, dice: Dice, trace: Trace) -> Voyage:
    vessel, water = book.vessel[passage.vessel], book.water[passage.water]
    boat = Boat(
        vessel,
        passage.by,
        passage.missing_rowers_percent,
        passage.hull_lost_percent,
        passage.shipped_water,
        passage.vessel_rate,
    )
    if water.key not in vessel.waters:
        _warn_of_water(vessel, book, trace)
    lost = _lost(passage, water, book, dice, trace)
    wind = _roll_wind(book, dice, trace) if water.at_sea else None
    miles = with_current(vessel_miles(boat, wind, book, trace), water, book, dice, trace)
    heading = None
    if wind:
        _tell_storms(vessel, wind if dice.shown(book.dice.wind) else None, book, trace)
        if wind.gale and runs_with_gale(vessel):
            trace.remind("wind.heading")
            heading = degrees_off_course(dice.roll(book.dice.heading), book) if passage.all_rolls else None
    figure = encounter_figure(water, passage.checks, book, trace)
    encounters = dice.successes(book.dice.encounter, passage.checks, figure) if passage.all_rolls else None
    trace.remind("water.sequence")
    if water.at_sea:
        trace.remind("water.sight")
    return Voyage(
        miles=miles, wind=wind.key if wind else None, lost=lost, gale_heading=heading, encounters=encounters
    )


def _warn_of_water(vessel: Vessel, book: BxBook, trace: Trace) -> None:
    trace.ruling("wrong_water")
    waters = either([book.water[key].label for key in vessel.waters])
    trace.warn(
        "water.vessels", _("This vessel isn't made for this water. It is made for: {waters}.", waters=waters)
    )


def _lost(passage: Passage, water: Water, book: BxBook, dice: Dice, trace: Trace) -> bool | None:
    figure, die = lost_figure(water, passage.navigator, book, trace), book.dice.lost
    if not passage.all_rolls:
        return None
    lost = dice.passes(die, figure) if 0 < figure < die.sides else figure > 0
    if lost:
        trace.warn(
            "lost.effect",
            _("The party is lost, so these miles go in a direction that the referee picks in secret."),
        )
    return lost


def _roll_wind(book: BxBook, dice: Dice, trace: Trace) -> Wind:
    trace.step("wind.roll", _("The wind is rolled on {die}.", die=book.dice.wind.notation))
    return book.wind.find(dice.roll(book.dice.wind))


def _tell_storms(vessel: Vessel, wind: Wind | None, book: BxBook, trace: Trace) -> None:
    """Warns of today's storm, if there is one. With the wind not yet known, it reminds of each that may come."""
    winds = [wind] if wind else list(book.wind.values())
    tell = trace.warn if wind else trace.remind
    if any(is_near_gale(one, trace.ruling("wind")) for one in winds):
        trace.ruling("shipped_water")
        tell("wind.near_gale", near_gale_warning(vessel, book))
    if any(one.gale for one in winds):
        tell("wind.gale", gale_warning(vessel, book))


VOYAGE = Calculator(
    name="voyage",
    title=_("A day on the water"),
    question=_("How far do we sail or row?"),
    icon="boat",
    inputs=Passage,
    result=Voyage,
    rule=voyage,
    dice=("lost", "wind", "heading", "current", "encounter"),
    rulings=("wind",),
)
