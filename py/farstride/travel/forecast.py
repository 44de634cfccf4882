"""The odds of a whole journey, computed rather than sampled.

Each day's march is tried until the party isn't lost, so the tries are sums of geometric variables, and the
date follows from their number. Food is mixed in afterwards: tracking it day by day is a hundred times slower.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import exp, lgamma, log
from typing import NamedTuple

from farstride.engine.errors import InputError
from farstride.engine.messages import _
from farstride.engine.odds import TAIL, Odds

WIDEST_VARIANCE = 10_000
"""Of the days that are lost. Only house rules come near it."""
NEGLIGIBLE = 1e-15
SLACK = 1e-12
"""Chances this close are taken as equal, so that rounding doesn't decide a tie."""


class Risk(NamedTuple):
    """The chances on one day's march."""

    lost: Fraction
    encounter: Fraction
    """Of each check, on the march."""
    camp: Fraction
    """Of each check, when resting where the march starts."""
    forced: bool


class Run(NamedTuple):
    """The chances of `first`, `first + 1` and so on."""

    first: int
    chances: list[float]

    def items(self) -> Iterator[tuple[int, float]]:
        return enumerate(self.chances, self.first)

    def trimmed(self) -> "Run":
        start, end = 0, len(self.chances)
        while self.chances[start] < NEGLIGIBLE:
            start += 1
        while self.chances[end - 1] < NEGLIGIBLE:
            end -= 1
        return Run(self.first + start, self.chances[start:end])

    def plus(self, other: "Run") -> "Run":
        short, long = sorted((self.chances, other.chances), key=len)
        sums = [0.0] * (len(short) + len(long) - 1)
        for at, chance in enumerate(short):
            if chance:
                window = zip(sums[at : at + len(long)], long, strict=True)
                sums[at : at + len(long)] = [so_far + chance * second for so_far, second in window]
        return Run(self.first + other.first, sums).trimmed()


def _tries(risks: Iterable[Risk]) -> Run:
    """How many days it takes to get through these marches."""
    total = Run(0, [1.0])
    for exactly, needed in Counter(risk.lost for risk in risks).items():
        lost = float(exactly)
        chances, mean = [] if lost else [1.0], needed * lost / (1 - lost)
        while lost and (len(chances) <= mean or chances[-1] > NEGLIGIBLE):
            wasted = len(
                chances
            )  # the negative binomial, in logarithms so that a long journey doesn't underflow
            ways = lgamma(needed + wasted) - lgamma(needed) - lgamma(wasted + 1)
            chances.append(exp(ways + needed * log(1 - lost) + wasted * log(lost)))
        total = total.plus(Run(needed, chances).trimmed())
    return total


class Forecast:
    """Forced marches, if there are any, must come last."""

    def __init__(self, risks: Sequence[Risk], rest_after: int | None) -> None:
        self._risks, self._rest_after = risks, rest_after
        if (
            sum(n * float(lost / (1 - lost) ** 2) for lost, n in Counter(r.lost for r in risks).items())
            > WIDEST_VARIANCE
        ):
            raise InputError(
                "legs", _("The party is lost too often for a forecast. Plan it in shorter parts.")
            )
        self.certain = not any(risk.lost for risk in risks)
        forced = _tries(risk for risk in risks if risk.forced)
        self._ways = [
            (normal, self._date(normal, hurried), chance * other)
            for normal, chance in _tries(risk for risk in risks if not risk.forced).items()
            for hurried, other in forced.items()
            if chance * other > NEGLIGIBLE
        ]
        dates: dict[int, float] = {}
        for _normal, date, chance in self._ways:
            dates[date] = dates.get(date, 0.0) + chance
        self._dates = dict(sorted(dates.items()))

    def _date(self, normal: int, forced: int) -> int:
        """Every forced day is followed by a rest, but nobody rests after arriving."""
        rests = (normal if forced else max(normal - 1, 0)) // self._rest_after if self._rest_after else 0
        return normal + rests + max(2 * forced - 1, 0)

    def days(self) -> Odds[int]:
        if self.certain:
            return Odds(dict.fromkeys(self._dates, 1))
        kept, more = dict(self._dates), 0.0
        for date in reversed(self._dates):
            if more + kept[date] >= TAIL:
                break
            more += kept.pop(date)
        return Odds(kept, 1, more)

    def likeliest(self) -> int:
        best = max(self._dates.values())
        return next(date for date, chance in self._dates.items() if chance >= best - SLACK)

    def day_by(self, confidence: float) -> int:
        return list(self._dates)[bisect_left(list(accumulate(self._dates.values())), confidence - SLACK)]

    def chance_by(self, deadline: int) -> int | float:
        chance = sum(chance for date, chance in self._dates.items() if date <= deadline)
        return round(chance) if self.certain or not chance else min(chance, 1 - SLACK)

    def encounters(self, checks: int) -> tuple[float, float]:
        """How many to expect, and the chance of none."""
        return checks * self._flow(0)[1], self._flow(checks)[0]

    def _flow(self, checks: int) -> tuple[float, float]:
        """Follows the parties that meet nothing in `checks` checks a day, by their days since rest.

        Gives the share of them that arrives, and the sum of the encounter chances of all the days they live.
        """
        waiting, exposure = [1.0], 0.0
        for at, risk in enumerate(self._risks):
            cycle = 1 if risk.forced else self._rest_after or 1
            waiting = [sum(waiting)] if cycle == 1 else waiting + [0.0] * (cycle - len(waiting))
            rests = risk.forced or self._rest_after is not None
            lost, on_march = float(risk.lost), float(risk.encounter)
            here = float(risk.camp) if rests else 0.0
            ahead = float(self._risks[at + 1].camp) if rests and at + 1 < len(self._risks) else 0.0
            quiet, quiet_camp = (1 - on_march) ** checks, (1 - here) ** checks
            again = lost * quiet
            # Those who are lost try again one day further round the cycle. The geometric series closes the loop.
            once = waiting[:1]
            for new in waiting[1:]:
                once.append(new + again * once[-1])
            looped = again * quiet_camp * once[-1] / (1 - quiet_camp * again**cycle)
            trying = [share + looped * again**days for days, share in enumerate(once)]
            exposure += sum(trying) * on_march + trying[-1] * (lost * here + (1 - lost) * ahead)
            through = [share * (1 - lost) * quiet for share in trying]
            waiting = [through[-1] * (1 - ahead) ** checks, *through[:-1]]
        return sum(waiting), exposure

    def rations(self, heads: int, daily_find: Mapping[int, Fraction], confidence: float) -> int:
        """The fewest that suffice. `daily_find` is the odds of what is foraged on a day that isn't forced."""
        find = Run(0, [float(daily_find.get(amount, 0)) for amount in range(max(daily_find) + 1)])
        ways = [way for way in self._ways if way[2] > SLACK]
        wanted = {normal for normal, _date, _chance in ways}
        at_most: dict[int, Run] = {}
        for days, found in zip(range(max(wanted) + 1), _sums_of(find), strict=False):
            if days in wanted:
                at_most[days] = Run(found.first, list(accumulate(found.chances)))

        def suffices(packed: int) -> bool:
            short = 0.0
            for normal, date, chance in ways:
                first, below = at_most[normal]
                if (too_little := heads * date - packed - 1 - first) >= 0:
                    short += chance * below[min(too_little, len(below) - 1)]
            return short <= 1 - confidence + SLACK

        return bisect_left(range(heads * max(self._dates) + 1), True, key=suffices)


def _sums_of(find: Run) -> Iterator[Run]:
    """The odds of the sum of none of them, of one, of two, and so on."""
    nothing, *amounts = find.chances
    total = Run(0, [1.0])
    while True:
        yield total
        if len(set(amounts)) != 1:
            total = total.plus(find)
            continue
        # One fair die: each new chance is a window's sum, which running totals give in a single pass.
        each, padding = amounts[0], [0.0] * len(amounts)
        padded = total.chances + padding
        before = [0.0, *accumulate(padded)]
        parts = zip(padded, before, padding + before, strict=False)
        total = Run(
            total.first, [nothing * same + each * (high - low) for same, high, low in parts]
        ).trimmed()
