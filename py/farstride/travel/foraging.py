"""The chance that foraging falls short, for any dice and any number of days.

Adding the days up one by one is too slow for a long journey with large dice. Where few finds are expected, the odds
are mixed over their number. Where there are many, their sum is smooth, and a few dozen terms of its Fourier series
give it. Neither is an approximation beyond the rounding of decimals.
"""

from bisect import bisect_left
from cmath import rect
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from math import log, pi, sin, sqrt
from operator import mul
from typing import NamedTuple

from farstride.travel.runs import NEGLIGIBLE, Run

FEW_FINDS = 40
UNLIKELY = 30
"""A chance of e to the minus this is left out."""

Shortfall = Callable[[int], float]
"""The chance that the food found is at most a given amount."""


class Find(NamedTuple):
    """A day's foraging: its chance of finding food, and the dice of how much."""

    chance: float
    dice: int
    sides: int


class Delay(NamedTuple):
    """A last march without foraging, which fails with this `chance` at each try, and then costs so much `food`."""

    chance: float = 0.0
    food: int = 1

    def tries_to(self, amount: int, least: int) -> int:
        """How many failures raise an amount to `least`."""
        return max(-((amount - least) // self.food), 0)


class Foraging:
    """The odds of all the food that is found in so many days, less what a delay costs."""

    def __init__(self, find: Find, delay: Delay) -> None:
        self._find, self._delay = find, delay
        self._total = Run(0, [1.0])
        self._after_finds = [self._at_most(self._total)]
        self._columns: dict[int, list[float]] = {}
        self._waves = cache(self._waves_of)
        self._within = cache(self._shortfall)
        chance, count, sides = find
        roll = count * (sides + 1) / 2
        self._mean = chance * roll
        self._variance = chance * (count * (sides**2 - 1) / 12 + (1 - chance) * roll**2)

    def at_most(self, days: int, amount: int) -> float:
        """The chance that it comes to no more than the amount."""
        least, most = self._bounds(days)
        tries = self._delay.tries_to(amount, least)
        chance, amount = self._delay.chance**tries, amount + tries * self._delay.food
        return chance if amount >= most or chance < NEGLIGIBLE else chance * self._within(days)(amount)

    def _bounds(self, days: int) -> tuple[int, int]:
        """The least and the most food that so many days are as good as sure to find, by Bernstein's inequality."""
        largest = self._find.dice * self._find.sides
        skew = largest * UNLIKELY / 3
        reach = skew + sqrt(skew**2 + 2 * UNLIKELY * days * self._variance)
        mean = days * self._mean
        return max(int(mean - reach), 0), min(int(mean + reach) + 1, days * largest)

    def _shortfall(self, days: int) -> Shortfall:
        return self._by_finds(days) if days * self._find.chance <= FEW_FINDS else self._by_waves(days)

    def _by_finds(self, days: int) -> Shortfall:
        weights = _binomial(days, self._find.chance)
        while len(self._after_finds) < len(weights):
            for _die in range(self._find.dice):
                self._total = self._total.plus_die(self._find.sides)
            self._after_finds.append(self._at_most(self._total))

        def shortfall(amount: int) -> float:
            column = self._columns.setdefault(amount, [])
            column += [after(amount) for after in self._after_finds[len(column) : len(weights)]]
            return float(sum(map(mul, weights, column)))

        return shortfall

    def _at_most(self, found: Run) -> Shortfall:
        """The chance of each shortfall, given the odds of the food from one number of finds."""
        again, food, first = self._delay.chance, self._delay.food, found.first
        below = list(accumulate(found.chances))
        size = len(below)
        for at in reversed(range(size if again else 0)):
            below[at] += again * ((below[at + food] if at + food < size else 1.0) - below[at])

        def shortfall(amount: int) -> float:
            at = amount - first
            if at >= 0:
                return below[at] if at < size else 1.0
            tries, at = divmod(at, food)
            return again**-tries * (below[at] if at < size else 1.0)

        return shortfall

    def _by_waves(self, days: int) -> Shortfall:
        (least, most), (again, food) = self._bounds(days), self._delay
        period = 2 ** (most - least).bit_length() + 1
        roots, waves = self._waves(period)
        strong = waves[: bisect_left(waves, (UNLIKELY / days,))]
        numbers = [number for _fading, number, _day in strong]
        terms = [2 / period * day**days / (1 - roots[number]) for _fading, number, day in strong]
        delayed = [
            term * (1 - again) / (1 - again * roots[number * food % period])
            for term, number in zip(terms, numbers, strict=True)
        ]

        def ripple(weights: list[complex], amount: int) -> float:
            return float(sum(map(mul, weights, [roots[number * amount % period] for number in numbers])).real)

        start = ripple(terms, least) + (food * again / (1 - again) - least + 1) / period

        def series(amount: int) -> float:
            """The chance of a shortfall, right up to `most`. Past that it rises on, where the truth stays at 1."""
            return float(start + amount / period - ripple(delayed, amount + 1))

        def shortfall(amount: int) -> float:
            tries = self._delay.tries_to(amount, most)
            beyond = again**tries
            return series(amount) + (
                beyond * (1 - series(amount + tries * food)) if beyond > NEGLIGIBLE else 0
            )

        return shortfall

    def _waves_of(self, period: int) -> tuple[list[complex], list[tuple[float, int, complex]]]:
        """The roots of unity, and the waves that outlast `FEW_FINDS`, the most lasting first.

        Each is how fast it fades, its number, and one day's characteristic function at its frequency.
        """
        chance, count, sides = self._find
        waves = []
        for number in range(1, period // 2 + 1):
            half = pi * number / period
            if (1 - chance + chance * min(1 / (sides * sin(half)), 1) ** count) ** (
                FEW_FINDS / chance
            ) < NEGLIGIBLE:
                break  # nor does any later one last
            roll = rect((sin(sides * half) / (sides * sin(half))) ** count, count * (sides + 1) * half)
            if day := 1 - chance + chance * roll:
                waves.append((-log(abs(day)), number, day))
        return [rect(1, -2 * pi * at / period) for at in range(period)], sorted(waves)


def _binomial(days: int, chance: float) -> list[float]:
    """The chances of no finds, of one, and so on."""
    if chance == 1:
        return [0.0] * days + [1.0]
    weights = [(1 - chance) ** days]
    while (finds := len(weights)) <= days * chance + 1 or weights[-1] > NEGLIGIBLE:
        weights.append(weights[-1] * (days - finds + 1) / finds * chance / (1 - chance))
    return weights
