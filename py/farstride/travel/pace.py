"""From a day's pace to the days that a distance takes."""

from fractions import Fraction

from farstride.engine.messages import ngettext
from farstride.engine.trace import Trace
from farstride.engine.units import Unit


def days_for(distance: Fraction, pace: Fraction, unit: Unit, rule: str, trace: Trace) -> Fraction | None:
    """None if the party doesn't move."""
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
