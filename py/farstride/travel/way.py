"""Legs laid end to end, and the days that cover them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _

MOST_LEGS = 2000
MOST_DAYS = 1000
FINEST_BITS = 1000
"""The most bits in a denominator. Exact sums of unrelated fractions grow without end, but real distances don't."""
ZERO = Fraction(0)


class Stretch(NamedTuple):
    """All that a journey needs to know of a leg, in any game."""

    label: object
    icon: str | None
    distance: Fraction
    pace: Fraction
    delay: Fraction = ZERO
    """Days spent at its end without moving, such as at a river."""


def _in_order(time: Fraction) -> tuple[int, Fraction]:
    """Sorts as the time does, but mostly by an integer, which is far quicker to compare."""
    return time.numerator * 1000 // time.denominator, time


class Way:
    """Stretches laid end to end. A place along them is a `time`: the days at the normal pace that it takes to reach."""

    def __init__(self, stretches: Sequence[Stretch]) -> None:
        self.stretches = stretches
        self._times, self._marks = [ZERO], [ZERO]
        distinct = {id(stretch): stretch for stretch in stretches}  # a route repeats a few
        days = {key: one.distance / one.pace + one.delay for key, one in distinct.items()}
        for stretch in stretches:
            self._times.append(self._times[-1] + days[id(stretch)])
            self._marks.append(self._marks[-1] + stretch.distance)
            if max(self._times[-1].denominator, self._marks[-1].denominator).bit_length() > FINEST_BITS:
                raise InputError("legs", _("These numbers are too fine to add up exactly. Round them."))
        self.days, self.length = self._times[-1], self._marks[-1]
        self._order = list(map(_in_order, self._times))

    def leg_at(self, time: Fraction) -> int:
        """The index of the leg at a time. At a boundary it is the leg ahead."""
        return min(bisect_right(self._order, _in_order(time)), len(self.stretches)) - 1

    def leg_until(self, time: Fraction) -> int:
        """The index of the leg at a time. At a boundary it is the leg behind."""
        return max(bisect_left(self._order, _in_order(time)), 1) - 1

    def distance_at(self, time: Fraction) -> Fraction:
        leg = self.leg_at(time)
        return min(
            self._marks[leg] + (time - self._times[leg]) * self.stretches[leg].pace, self._marks[leg + 1]
        )
