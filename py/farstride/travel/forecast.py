"""The odds of a whole journey, computed rather than sampled.

Each day's march is tried until the party isn't lost, so the tries are sums of geometric variables, and the
date follows from their number. Food is mixed in afterwards: tracking it day by day is a hundred times slower.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import exp, lgamma, log
from typing import NamedTuple

from farstride.engine.dice.odds import TAIL, Odds
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _
from farstride.travel.foraging import Delay, Find, Foraging
from farstride.travel.runs import NEGLIGIBLE, Run
from farstride.travel.schedule import Schedule

WIDEST_VARIANCE = 10_000
"""The greatest variance in the number of lost days that is forecast. Only house rules come near it."""
PASSES_A_MARCH = 3
"""Adding one march to the odds takes about as long as this many terms of a convolution."""
SLACK = 1e-12
"""Chances this close are taken as equal, so that rounding doesn't decide a tie."""


class Risk(NamedTuple):
    """The chances on one day's march."""

    lost: Fraction
    encounter: Fraction
    """The chance of an encounter at each check on the march."""
    camp: Fraction
    """The chance of an encounter at each check when resting where the march starts."""
    forced: bool


def _days_to_march(risks: Iterable[Risk]) -> Run:
    """The odds of how many days it takes to get through these marches."""
    total = Run(0, [1.0])
    for exactly, needed in Counter(risk.lost for risk in risks).items():
        lost = float(exactly)
        chances, mean = [] if lost else [1.0], needed * lost / (1 - lost)
        while lost and (len(chances) <= mean or chances[-1] > NEGLIGIBLE):
            wasted = len(chances)
            # The negative binomial, in logarithms so that a long journey doesn't underflow.
            ways = lgamma(needed + wasted) - lgamma(needed) - lgamma(wasted + 1)
            chances.append(exp(ways + needed * log(1 - lost) + wasted * log(lost)))
        these = Run(needed, chances).trimmed()
        if PASSES_A_MARCH * needed < min(len(these.chances), len(total.chances)):
            for _march in range(needed):
                total = total.plus_tries(lost)
        else:
            total = total.plus(these)
    return total


class Dates:
    """The odds of the day of arrival."""

    def __init__(self, chances: Mapping[int, float], certain: bool) -> None:
        self._dates, self.certain = chances, certain

    def days(self) -> Odds[int]:
        if self.certain:
            return Odds(dict.fromkeys(self._dates, 1))
        kept, more = dict(self._dates), 0.0
        for date in reversed(list(self._dates)):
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


class Forecast(Dates):
    """The odds of a journey's date, encounters and food. Forced marches, if there are any, must come last."""

    def __init__(self, risks: Sequence[Risk], schedule: Schedule) -> None:
        self._risks, self._schedule = risks, schedule
        if (
            sum(n * float(lost / (1 - lost) ** 2) for lost, n in Counter(r.lost for r in risks).items())
            > WIDEST_VARIANCE
        ):
            raise InputError(
                "legs", _("The party is lost too often for a forecast. Plan it in shorter parts.")
            )
        self._forced = [risk for risk in risks if risk.forced]
        self._normal = _days_to_march(risk for risk in risks if not risk.forced)
        dates = _as_run({self._date(normal): chance for normal, chance in self._normal.items()})
        if len(self._forced) == 1:
            dates = dates.plus_tries(float(self._forced[0].lost), each=2)
        elif self._forced:
            dates = dates.plus(
                _as_run({2 * tries: chance for tries, chance in _days_to_march(self._forced).items()})
            )
        super().__init__(
            {date: chance for date, chance in dates.items() if chance}, not any(risk.lost for risk in risks)
        )

    def _date(self, normal: int) -> int:
        """The day of arrival after so many normal days, less two for each forced one: its own, and a rest."""
        return self._schedule.date(normal, bool(self._forced)) - 2 * bool(self._forced)

    def encounters(self, checks: int) -> tuple[float, float]:
        """How many encounters to expect, and the chance of none."""
        return checks * self._flow(0)[1], self._flow(checks)[0]

    def _flow(self, checks: int) -> tuple[float, float]:
        """Follows the parties that meet nothing in `checks` checks a day, by their days since rest.

        Gives the share of them that arrives, and the sum of the encounter chances of all the days they live.
        """
        waiting, exposure = [1.0], 0.0
        for at, risk in enumerate(self._risks):
            cycle = 1 if risk.forced else self._schedule.cycle or 1
            waiting = [sum(waiting)] if cycle == 1 else waiting + [0.0] * (cycle - len(waiting))
            rests = risk.forced or self._schedule.cycle is not None
            lost, on_march = float(risk.lost), float(risk.encounter)
            here = float(risk.camp) if rests else 0.0
            ahead = float(self._risks[at + 1].camp) if rests and at + 1 < len(self._risks) else 0.0
            quiet, quiet_camp = (1 - on_march) ** checks, (1 - here) ** checks
            again = lost * quiet
            # Those who are lost try again one day further round the cycle. The geometric series closes the loop.
            trying = list(accumulate(waiting, lambda before, new: new + again * before))  # noqa: B023
            looped = again * quiet_camp * trying[-1] / (1 - quiet_camp * again**cycle)
            faint = looped * NEGLIGIBLE
            for days in range(cycle):
                if looped <= faint:
                    break
                trying[days] += looped
                looped *= again
            exposure += sum(trying) * on_march + trying[-1] * (lost * here + (1 - lost) * ahead)
            passing = (1 - lost) * quiet
            through = [share * passing for share in trying]
            waiting = [through.pop() * (1 - ahead) ** checks, *through]
        return sum(waiting), exposure

    def rations(self, heads: int, find: Find | None, confidence: float) -> int:
        """The fewest rations that suffice. `find` is the foraging of a day that isn't forced, if there is any."""
        most = heads * self.day_by(confidence)
        if find is None or not find.chance or len(self._forced) == len(self._risks):
            return most
        assert len(self._forced) <= 1, "only the last of a foraging party's marches is forced"
        delay = Delay(float(self._forced[0].lost), 2 * heads) if self._forced and heads else Delay()
        foraging, allowed = Foraging(find, delay), 1 - confidence + SLACK
        ways = [
            (chance, normal, heads * (self._date(normal) + 2 * len(self._forced)))
            for normal, chance in self._normal.items()
        ]
        ways.sort(reverse=True)

        def suffices(packed: int) -> bool:
            """Whether so many rations are enough. The likeliest ways mostly settle it."""
            short, unseen = 0.0, 1.0
            for chance, normal, eaten in ways:
                short += chance * foraging.at_most(normal, eaten - packed - 1)
                unseen -= chance
                if not short <= allowed < short + unseen:
                    break
            return short <= allowed

        return bisect_left(range(most), True, key=suffices)


def _as_run(chances: Mapping[int, float]) -> Run:
    first = min(chances)
    return Run(first, [chances.get(at, 0.0) for at in range(first, max(chances) + 1)])
