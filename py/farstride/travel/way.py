"""Legs laid end to end, and the days that cover them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from farstride.engine.errors import InputError
from farstride.engine.messages import _

MOST_LEGS = 500
MOST_DAYS = 1000
FINEST_BITS = 1000
"""Exact sums of unrelated fractions grow without end. Real distances never come near this."""
ZERO = Fraction(0)


class Stretch(NamedTuple):
    """All that a journey needs to know of a leg, in any game."""

    label: object
    icon: str | None
    distance: Fraction
    pace: Fraction
    delay: Fraction = ZERO
    """Days spent at its end without moving, such as at a river."""


class Way:
    """A place along it is a `time`: the days of travel at the normal pace that it takes to get there."""

    def __init__(self, stretches: Sequence[Stretch]) -> None:
        self.stretches = stretches
        self._times, self._marks = [ZERO], [ZERO]
        for stretch in stretches:
            self._times.append(self._times[-1] + stretch.distance / stretch.pace + stretch.delay)
            self._marks.append(self._marks[-1] + stretch.distance)
            if max(self._times[-1].denominator, self._marks[-1].denominator).bit_length() > FINEST_BITS:
                raise InputError("legs", _("These numbers are too fine to add up exactly. Round them."))
        self.days, self.length = self._times[-1], self._marks[-1]

    def leg_at(self, time: Fraction) -> int:
        """At a boundary, the leg ahead."""
        return min(bisect_right(self._times, time), len(self.stretches)) - 1

    def leg_until(self, time: Fraction) -> int:
        """At a boundary, the leg behind."""
        return max(bisect_left(self._times, time), 1) - 1

    def distance_at(self, time: Fraction) -> Fraction:
        leg = self.leg_at(time)
        return min(
            self._marks[leg] + (time - self._times[leg]) * self.stretches[leg].pace, self._marks[leg + 1]
        )

    def time_at(self, distance: Fraction) -> Fraction:
        if distance >= self.length:
            return self.days
        leg = bisect_right(self._marks, distance) - 1
        return self._times[leg] + (distance - self._marks[leg]) / self.stretches[leg].pace


class Habits(NamedTuple):
    """When a party rests and when it hurries."""

    rest_after: int | None = None
    forced: str = "never"
    forced_factor: Fraction = Fraction(1)

    def forces(self, time_left: Fraction) -> bool:
        return self.forced == "always" or (self.forced == "last_day" and 1 < time_left <= self.forced_factor)

    def reach(self, days: int) -> Fraction:
        """The most time on the way that ends within so many days of the calendar."""
        if self.forced == "always":
            return ceil(days / 2) * self.forced_factor
        travelled = days - (days // (self.rest_after + 1) if self.rest_after else 0)
        return travelled + (max(self.forced_factor - 1, ZERO) if self.forced == "last_day" else ZERO)


class March(NamedTuple):
    """A day of travel on which nothing goes wrong."""

    dawn: Fraction
    dusk: Fraction
    forced: bool


def marches(way: Way, habits: Habits) -> list[March]:
    if ceil(way.days) > MOST_DAYS:
        message = _("This is more than {most} days of travel. Plan it in shorter parts.", most=MOST_DAYS)
        raise InputError("legs", message)
    found: list[March] = []
    dawn = ZERO
    while dawn < way.days:
        forced = habits.forced != "never" and habits.forces(way.days - dawn)
        found.append(March(dawn, min(dawn + (habits.forced_factor if forced else 1), way.days), forced))
        dawn = found[-1].dusk
    return found


def travel_days(days: Sequence[March], habits: Habits) -> Fraction:
    """The exact time on the move: only the last day can be part of one."""
    if not days:
        return ZERO
    dawn, dusk, forced = days[-1]
    return len(days) - 1 + (dusk - dawn) / (habits.forced_factor if forced else 1)


def calendar(days: Sequence[March], habits: Habits) -> list[March | None]:
    """Every day until arrival, with none for a day of rest."""
    dates: list[March | None] = []
    since_rest = 0
    for march in days:
        dates.append(march)
        since_rest += 1
        if march is not days[-1] and (march.forced or since_rest == habits.rest_after):
            dates.append(None)
            since_rest = 0
    return dates
