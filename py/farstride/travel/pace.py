"""From a day's pace to the days that a distance takes."""

from fractions import Fraction
from typing import Any, Unpack

from farstride.engine.forms.choices import several, ticked
from farstride.engine.forms.fields import Common
from farstride.engine.forms.units import Unit
from farstride.engine.rulebook.book import HOUSE
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Ratio, _, ngettext
from farstride.travel.book import TravelBook


def days_for(distance: Fraction, pace: Fraction, unit: Unit, rule: str, trace: Trace) -> Fraction | None:
    """The days that a distance takes at a pace, told to the working. None if the party doesn't move."""
    if not pace:
        return None
    text = ngettext(
        "{distance} {unit} at {pace} a day is {n} day.",
        "{distance} {unit} at {pace} a day is {n} days.",
        distance / pace,
        distance=distance,
        unit=unit.name.counted(distance),
        pace=pace,
    )
    trace.step(rule, text)
    return distance / pace


def warn_of_rest(days: Fraction | None, rest_after: int | None, rule: str, trace: Trace) -> None:
    """Says that the days on the move leave out rest, if any falls due."""
    if days and rest_after and days > rest_after:
        trace.warn(rule, _("Rest is not counted here. Days of travel between rests: {n}.", n=rest_after))


def conditions(**common: Unpack[Common]) -> Any:
    """The input for a pack's conditions, such as snow. The form leaves it out until there are some."""
    common |= {"shared": True}
    return several(_("Conditions"), "conditions", **common)


def under(chosen: str, pace: Fraction, book: TravelBook, trace: Trace) -> Fraction:
    """The pace with the chosen conditions."""
    for condition in (book.conditions[key] for key in ticked(chosen)):
        pace *= condition.speed
        text = _(
            "{cause}: × {factor} makes {n}.", cause=condition.label, factor=Ratio(condition.speed), n=pace
        )
        (trace.step if condition.speed else trace.warn)(HOUSE, text)
        if condition.note:
            trace.remind(HOUSE, condition.note)
    return pace
