"""The odds of a whole number, as a list of decimal chances."""

from collections.abc import Iterator
from itertools import accumulate
from operator import sub
from typing import NamedTuple

NEGLIGIBLE = 1e-15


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

    def plus_die(self, sides: int) -> "Run":
        """Adds a die. Each new chance is a window's sum, which running totals give in a single pass."""
        totals = list(accumulate(self.chances + [0.0] * (sides - 1)))
        windows = map(sub, totals, [0.0] * sides + totals)
        return Run(self.first + 1, [window / sides for window in windows]).trimmed()

    def plus_tries(self, failure: float, each: int = 1) -> "Run":
        """Adds `each` for every try at something that fails with this chance, until one succeeds."""
        sums = [0.0] * each + [chance * (1 - failure) for chance in self.chances]
        for at in range(each, len(sums)):
            sums[at] += failure * sums[at - each]
        while max(sums[-each:]) > NEGLIGIBLE:
            sums += [failure * chance for chance in sums[-each:]]
        return Run(self.first, sums).trimmed()
