"""When a party marches, hurries and rests. Plans, forecasts, single days and expeditions all go by this."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _
from farstride.travel.way import MOST_DAYS, ZERO, Way


class Weariness(NamedTuple):
    """How a party stands for rest."""

    since_rest: int = 0
    """Its days of travel since it last rested."""
    owed: bool = False
    """It has made a forced march since."""

    def after(self, moves: bool, forced: bool = False, rests: bool = False) -> "Weariness":
        return Weariness() if rests else Weariness(self.since_rest + moves, self.owed or forced)


class Schedule(NamedTuple):
    """When the rules call for rest, whether the party takes it, and when it makes a forced march."""

    rest_after: int | None = None
    forced: str = "never"
    forced_factor: Fraction = Fraction(1)
    takes_rest: bool = True
    """The rest after a forced march is taken regardless."""

    @property
    def cycle(self) -> int | None:
        """The days of travel between the rests that the party takes."""
        return self.rest_after if self.takes_rest else None

    def is_due(self, weariness: Weariness) -> bool:
        return weariness.owed or (self.rest_after is not None and weariness.since_rest >= self.rest_after)

    def is_overdue(self, weariness: Weariness) -> bool:
        return self.rest_after is not None and weariness.since_rest > self.rest_after

    def rests(self, weariness: Weariness) -> bool:
        """Whether the party's next day is a rest."""
        return weariness.owed or (self.takes_rest and self.is_due(weariness))

    def forces(self, time_left: Fraction) -> bool:
        return self.forced == "always" or (self.forced == "last_day" and 1 < time_left <= self.forced_factor)

    def date(self, normal: int, forced: int, since_rest: int = 0) -> int:
        """The day of arrival after so many normal marches and then so many forced ones. Nobody rests after it."""
        before_rest = since_rest + normal - (not forced) if normal else 0
        return normal + (before_rest // self.cycle if self.cycle else 0) + max(2 * forced - 1, 0)

    def days_for(self, time: Fraction, weariness: Weariness) -> int:
        """The days that so much time on the move takes, starting tomorrow."""
        if time <= 0:
            return 0
        normal = 0 if self.forced == "always" else max(ceil(time - self.forced_factor), 0)
        forced = ceil((time - normal) / self.forced_factor) if self.forces(time - normal) else 0
        rests_first = self.rests(weariness)
        return rests_first + self.date(
            normal if forced else ceil(time), forced, 0 if rests_first else weariness.since_rest
        )

    def reach(self, days: int) -> Fraction:
        """The most time on the move that ends within so many days: the inverse of `days_for`."""
        if self.forced == "always":
            return ceil(days / 2) * self.forced_factor
        travelled = days - (days // (self.cycle + 1) if self.cycle else 0)
        return travelled + (max(self.forced_factor - 1, ZERO) if self.forced == "last_day" else ZERO)


class March(NamedTuple):
    """A day of travel on which nothing goes wrong, from one time on the way to another."""

    dawn: Fraction
    dusk: Fraction
    forced: bool
    overdue: bool = False
    """The party should have rested by now."""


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
    last = days[-1]
    return len(days) - 1 + (last.dusk - last.dawn) / (schedule.forced_factor if last.forced else 1)


def calendar(days: Sequence[March], schedule: Schedule) -> list[March | None]:
    """Every day until arrival, with none for a day of rest."""
    dates: list[March | None] = []
    weariness = Weariness()
    for march in days:
        if schedule.rests(weariness):
            dates.append(None)
            weariness = Weariness()
        weariness = weariness.after(True, march.forced)
        dates.append(march._replace(overdue=True) if schedule.is_overdue(weariness) else march)
    return dates
