"""The odds of a journey in a game whose day is data: by a chain of its days if that is small enough, else by trials."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from farstride.days.chances import SURE, TooMuchWorkError, Weight, Work
from farstride.engine.dice.odds import TAIL
from farstride.travel.book import FAIR
from farstride.travel.day_model import NEAR, DayEnd, DayModel, drawn
from farstride.travel.forecast import SLACK, Dates
from farstride.travel.outset import PlannedWay
from farstride.travel.schedule import Weariness

ENOUGH = 19 / 20
"""How often the supplies that are packed must be enough."""
MOST_CHAIN_STEPS = 40_000
MOST_TRIAL_DAYS = 10_000
FEWEST_TRIALS, MOST_TRIALS = 10, 1000
FAINT = 1e-13
"""A way for the journey to go that is less likely than this is dropped."""


class Outlook(NamedTuple):
    dates: Dates
    encounters: float
    no_encounter: float
    supplies: tuple[int, ...]
    trials: int = 0
    """How many journeys the supplies were estimated from, or 0 if they are exact."""
    error: float | None = None
    """If the dates are estimated too: how far their average may be off, in days, 19 times in 20."""


class _Camp(NamedTuple):
    """Where a party stands at dawn."""

    place: float
    weather: str = FAIR.key
    weariness: Weariness = Weariness()
    used: tuple[float, ...] = ()


class Forecaster:
    def __init__(
        self, model: DayModel, trip: PlannedWay, forced: str | None, season_on: Callable[[int], str]
    ) -> None:
        """`forced` is the action of a forced march, and `season_on` gives the season of a day, counted from 1."""
        self._model, self._trip, self._forced, self._season_on = model, trip, forced, season_on

    def outlook(self, supplies: int) -> Outlook:
        """Exact as far as a chain can make it: with the supplies, or else without, or else not at all."""
        with suppress(TooMuchWorkError):
            return self._chain(supplies)
        tried = self.trials(supplies)
        with suppress(TooMuchWorkError):
            if supplies:
                return self._chain(0)._replace(supplies=tried.supplies, trials=tried.trials)
        return tried

    def _day(
        self, camp: _Camp, season: str, draw: Callable[[], float] | None = None
    ) -> tuple[list[DayEnd], Weariness]:
        schedule, march = self._trip.schedule, self._trip.march
        day: Callable[..., list[DayEnd]] = (
            partial(self._model.ends_of_day, draw=draw) if draw else self._model.day
        )
        if schedule.rests(camp.weariness):
            return day(camp.place, camp.weather, season, None), Weariness()
        forced = schedule.forced != "never" and schedule.forces(
            Fraction(self._model.time_left(camp.place) - NEAR)
        )
        weariness = camp.weariness.after(schedule.cycle is not None, forced)
        return day(camp.place, camp.weather, season, self._forced if forced else march), weariness

    def _chain(self, supplies: int) -> Outlook:
        model, work = self._model, Work(MOST_CHAIN_STEPS)
        camps = {_Camp(model.start, used=(0.0,) * supplies): SURE}
        dates, used = (
            defaultdict[int, float](float),
            [defaultdict[float, float](float) for _supply in range(supplies)],
        )
        arrived, day = Weight(0.0, 0.0, 0.0), 0
        while sum(weight.chance for weight in camps.values()) > TAIL / 10:
            before, camps, day = camps, {}, day + 1
            season = model.season(self._season_on(day))
            for camp, weight in before.items():
                ends, weariness = self._day(camp, season)
                work.spend(len(ends))
                for end in ends if weight.chance > FAINT else ():
                    total = weight.then(end.weight)
                    so_far = tuple(round(a + b, 9) for a, b in zip(camp.used, end.used, strict=False))
                    if end.place < model.end:
                        after = _Camp(end.place, end.weather, weariness, so_far)
                        camps[after] = total.plus(camps.get(after))
                        continue
                    arrived = total.plus(arrived)
                    dates[day] += total.chance
                    for amounts, amount in zip(used, so_far, strict=True):
                        amounts[amount] += total.chance
        return Outlook(Dates(dates, len(dates) == 1), arrived.met, arrived.quiet, tuple(map(_enough, used)))

    def trials(self, supplies: int) -> Outlook:
        """Always with the same dice, so that a plan's figures don't change from one look to the next."""
        model, chance = self._model, Random(1).random
        dates, used = list[int](), [Counter[float]() for _supply in range(supplies)]
        met = quiet = 0.0
        with suppress(TooMuchWorkError):
            work = Work(MOST_TRIAL_DAYS)
            while len(dates) < MOST_TRIALS:
                camp, day, weight = _Camp(model.start), 0, SURE
                so_far = most = (0.0,) * supplies
                while camp.place < model.end:
                    work.spend(1)
                    ends, weariness = self._day(camp, model.season(self._season_on(day := day + 1)), chance)
                    end, more = drawn(((end, end.weight) for end in ends), chance)
                    weight = weight.then(more)
                    so_far = tuple(a + b for a, b in zip(so_far, end.used, strict=True))
                    camp, most = _Camp(end.place, end.weather, weariness), tuple(map(max, most, so_far))
                dates.append(day)
                met, quiet = met + weight.met, quiet + weight.quiet
                for amounts, amount in zip(used, most, strict=True):
                    amounts[round(amount, 9)] += 1
        if (count := len(dates)) < FEWEST_TRIALS:
            raise TooMuchWorkError
        mean = sum(dates) / count
        error = 1.96 * sqrt(sum((day - mean) ** 2 for day in dates) / (count - 1) / count)
        shares = {day: times / count for day, times in sorted(Counter(dates).items())}
        return Outlook(
            Dates(shares, False), met / count, quiet / count, tuple(map(_enough, used)), count, error
        )


def _enough(amounts: Mapping[float, float]) -> int:
    """The least whole amount that is enough 19 times in 20."""
    ordered, total = sorted(amounts), sum(amounts.values())
    shares = list(accumulate(amounts[amount] / total for amount in ordered))
    return max(ceil(ordered[bisect(shares, ENOUGH - SLACK)] - NEAR), 0)
