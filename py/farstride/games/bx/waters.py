"""What the water that a vessel is on brings: a current, losing the way, and monsters."""

from fractions import Fraction

from farstride.engine.dice.rolling import Dice
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _, ngettext
from farstride.games.bx.book import BxBook, Water


def with_current(miles: Fraction, water: Water, book: BxBook, dice: Dice, trace: Trace) -> Fraction:
    """A day's miles once the water's current, if it has one, is rolled and counted."""
    if not water.current:
        return miles
    trace.ruling("daily_current")
    die, extra = book.dice.current, book.boating.current_miles
    if water.current > 0:
        text = _("The current adds {die} + {extra} miles.", die=die.notation, extra=extra)
    else:
        text = _("The current takes off {die} + {extra} miles.", die=die.notation, extra=extra)
    trace.step("water.current", text)
    current = dice.roll(die) + extra
    miles = max(miles + water.current * current, Fraction(0))
    trace.step("water.current", _("A current of {current} makes {n}.", current=current, n=miles))
    if not miles:
        trace.warn("water.current", _("The vessel makes no headway against the current."))
    return miles


def lost_figure(water: Water, navigator: bool, book: BxBook, trace: Trace) -> int:
    """The highest roll that gets a vessel lost. It is the die's highest face where that is certain."""
    sides = book.dice.lost.sides
    if water.needs_navigator and not navigator:
        trace.warn("water.lost", _("With no navigator and no land in sight, the vessel is sure to get lost."))
        return sides
    if not water.at_sea:
        trace.ruling("lost_inland")
    figure = min(water.lost, sides)
    if figure:
        text = _("{terrain}: lost on {n} in {sides}.", terrain=water.label, n=figure, sides=sides)
    else:
        text = _("The vessel can't get lost on this water.")
    trace.step("water.lost", text)
    return figure


def encounter_figure(water: Water, checks: int, book: BxBook, trace: Trace) -> int:
    """The highest roll that brings wandering monsters, on each of the day's checks."""
    if water.key in ("lake", "coast"):
        trace.ruling("monsters_near_shore")
    sides = book.dice.encounter.sides
    figure = min(water.encounter, sides)
    text = ngettext(
        "{n} check for monsters, at {figure} in {sides}.",
        "{n} checks for monsters, each at {figure} in {sides}.",
        checks,
        figure=figure,
        sides=sides,
    )
    trace.step("water.encounter", text)
    return figure
