"""When a party marches, hurries and rests."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import _
from farstride.travel.way import MOST_DAYS, ZERO, Way


class Schedule(NamedTuple):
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


def marches(way: Way, schedule: Schedule) -> list[March]:
    if ceil(way.days) > MOST_DAYS:
        message = _("This is more than {most} days of travel. Plan it in shorter parts.", most=MOST_DAYS)
        raise InputError("legs", message)
    found: list[March] = []
    dawn = ZERO
    while dawn < way.days:
        forced = schedule.forced != "never" and schedule.forces(way.days - dawn)
        found.append(March(dawn, min(dawn + (schedule.forced_factor if forced else 1), way.days), forced))
        dawn = found[-1].dusk
    return found


def travel_days(days: Sequence[March], schedule: Schedule) -> Fraction:
    """The exact time on the move: only the last day can be part of one."""
    if not days:
        return ZERO
    dawn, dusk, forced = days[-1]
    return len(days) - 1 + (dusk - dawn) / (schedule.forced_factor if forced else 1)


def calendar(days: Sequence[March], schedule: Schedule) -> list[March | None]:
    """Every day until arrival, with none for a day of rest."""
    dates: list[March | None] = []
    since_rest = 0
    for march in days:
        dates.append(march)
        since_rest += 1
        if march is not days[-1] and (march.forced or since_rest == schedule.rest_after):
            dates.append(None)
            since_rest = 0
    return dates
