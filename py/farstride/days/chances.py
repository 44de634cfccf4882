"""Follows a day's steps for every way that their dice can fall, as far as that bears on a forecast.

It is the counterpart of `expedition/doing.py`, which follows them for one.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from farstride.days.formula import Formula
from farstride.days.rules import CREATURES, DayRules
from farstride.days.situation import Situation, attempt_at, holds
from farstride.days.steps import (
    Add,
    Ask,
    Encounter,
    GetLost,
    Hasten,
    RollOn,
    Say,
    SetWeather,
    Step,
    Steps,
    Test,
    Together,
    Wording,
)
from farstride.days.tables import Cases

EVEN = Fraction(1, 2)
"""The chance of a character's roll whose dice or target only its player knows."""


class TooMuchWorkError(Exception):
    """A forecast has reached its limit."""


class Work:
    """Counts what a forecast does, so that no pack can make it take long."""

    def __init__(self, most: int) -> None:
        self._left = most

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise TooMuchWorkError


class Fortune(NamedTuple):
    """What the dice have made of a day so far."""

    weather: str
    lost: bool = False
    speed: float = 1.0
    gains: tuple[float, ...] = ()
    """Of each supply, in the order of the game's."""
    tries: tuple[str, ...] = ()
    """The tests that have been made, of those whose target rises."""


class Weight(NamedTuple):
    """The chance of something, with the encounters on the way to it."""

    chance: float
    met: float
    """The chance times the encounters to expect."""
    quiet: float
    """The chance that it happens with no encounter at all."""

    def then(self, other: "Weight") -> "Weight":
        return Weight(self[0] * other[0], self[1] * other[0] + self[0] * other[1], self[2] * other[2])

    def plus(self, other: "Weight | None") -> "Weight":
        return Weight(self[0] + other[0], self[1] + other[1], self[2] + other[2]) if other else self


SURE, ONE_ENCOUNTER = Weight(1.0, 0.0, 1.0), Weight(1.0, 1.0, 0.0)
Fortunes = dict[Fortune, Weight]
Where = Callable[[str], Situation]
"""Gives the situation in a weather."""


def _share(chance: float | Fraction) -> Weight:
    return Weight(float(chance), 0.0, float(chance))


class Chances:
    """The odds of what steps do to one party."""

    def __init__(self, rules: DayRules, people: int, bonus: int, work: Work, finds: bool = True) -> None:
        """Without `finds`, what steps add to the supplies is left out."""
        self._finds = finds
        self._rules, self._people, self._bonus, self._work = rules, people, bonus, work
        self._supplies = list(rules.supplies)
        self._bearing: dict[Step | str, bool] = {}
        self._follows_weather = False

    def words_that_matter(self) -> set[str]:
        """The words that decide whether the party is lost or delayed, meets something, or gains or uses supplies."""
        words: set[str] = set()
        for one in filter(self.bears, self._rules.reached):
            if isinstance(one, Step):
                words.update(one.only, one.unless)
            else:
                parts = self._rules.tables[one].parts()
                words.update(word for part in parts if isinstance(part, Cases) for word in part.cases)
        return words.union(*((*counter.only, *counter.unless) for counter in self._rules.supplies.values()))

    def follow_weather(self) -> None:
        """From now on the weather is kept track of, since something depends on it."""
        self._follows_weather, self._bearing = True, {}

    def bears(self, one: Step | str) -> bool:
        """Whether a step, or the table with a key, can lead to anything that a forecast counts."""
        if one not in self._bearing:
            inner = self._rules.in_table(one) if isinstance(one, str) else self._rules.inside(one)
            self._bearing[one] = (
                isinstance(one, GetLost | Hasten | Encounter)
                or (isinstance(one, Add) and one.counter in self._supplies and (self._finds or one.sign < 0))
                or (isinstance(one, SetWeather) and self._follows_weather)
                or any(map(self.bears, inner))
            )
        return self._bearing[one]

    def after(
        self, steps: Sequence[Step], start: Fortunes, where: Where, words: frozenset[str], who: int = -1
    ) -> Fortunes:
        """`words` hold beside the situation's. The steps are for so many people, or with −1, for everyone."""
        fortunes = start
        for step in filter(self.bears, steps):
            later: Fortunes = {}
            for fortune, weight in fortunes.items():
                now = words | where(fortune.weather).words | ({"lost"} if fortune.lost else set())
                ways = self._ways(step, fortune, where, words, who) if holds(step, now) else [(fortune, SURE)]
                for reached, more in ways:
                    self._work.spend(1)
                    later[reached] = weight.then(more).plus(later.get(reached))
            fortunes = later
        return fortunes

    def _ways(
        self, step: Step, fortune: Fortune, where: Where, words: frozenset[str], who: int
    ) -> Iterator[tuple[Fortune, Weight]]:
        match step:
            case GetLost():
                yield fortune._replace(lost=True), SURE
            case Hasten():
                yield fortune._replace(speed=round(fortune.speed * step.factor, 12)), SURE
            case SetWeather():
                yield fortune._replace(weather=step.weather), SURE
            case Add():
                yield from self._gains(step, fortune, self._people if who < 0 else who)
            case Together():
                yield from self.after(step.steps, {fortune: SURE}, where, words, who).items()
            case Say():
                yield from self.after(
                    self._rolls_in(step.wording), {fortune: SURE}, where, words, who
                ).items()
            case RollOn():
                yield from self._rows(step.table, fortune, where, words, who)
            case Encounter():
                what = (
                    [self._rules.roll_on(key)]
                    if (key := step.table or CREATURES) in self._rules.tables
                    else []
                )
                steps = (*what, *self._rules.on_encounter(step.table))
                yield from self.after(steps, {fortune: ONE_ENCOUNTER}, where, words).items()
            case Test():
                yield from self._tested(step, fortune, where, words, who)

    def _rolls_in(self, wording: Wording | None) -> Steps:
        return tuple(
            self._rules.roll_on(part) for part in (wording.parts if wording else ()) if isinstance(part, str)
        )

    def _rows(
        self, key: str, fortune: Fortune, where: Where, words: frozenset[str], who: int
    ) -> Iterator[tuple[Fortune, Weight]]:
        situation = where(fortune.weather)
        rows = self._rules.tables[key].rows_for(situation.words | words)
        if rows is None:
            yield fortune, SURE
            return
        for row, chance in zip(rows.rows, rows.chances(*situation.modifiers(key)), strict=True):
            if chance:
                steps = (*self._rolls_in(row.wording), *row.steps)
                yield from self.after(steps, {fortune: _share(chance)}, where, words, who).items()

    def _gains(self, step: Add, fortune: Fortune, people: int) -> Iterator[tuple[Fortune, Weight]]:
        at, times = self._supplies.index(step.counter), people if step.each else 1
        sums = {0.0: 1.0}
        if isinstance(step.amount, Formula):
            odds = step.amount.odds()
            for _person in range(times):
                self._work.spend(len(sums) * len(odds.weights) // 10)
                before, sums = sums, {}
                for so_far, chance in before.items():
                    for n, ways in odds.weights.items():
                        sums[so_far + max(n, 0)] = (
                            sums.get(so_far + max(n, 0), 0) + chance * ways / odds.total
                        )
        else:
            sums = {float(step.amount * times): 1.0}
        for amount, chance in sums.items():
            gains = list(fortune.gains)
            gains[at] = round(gains[at] + step.sign * amount, 9)
            yield fortune._replace(gains=tuple(gains)), _share(chance)

    def _tested(
        self, test: Test, fortune: Fortune, where: Where, words: frozenset[str], who: int
    ) -> Iterator[tuple[Fortune, Weight]]:
        situation = where(fortune.weather)
        attempt = attempt_at(test, situation, "moving" in words, fortune.tries.count(test.key))
        if attempt is None:
            yield from self.after(
                test.failed if test.never_passes else (), {fortune: SURE}, where, words, who
            ).items()
            return
        if isinstance(test, Ask):
            attempt = attempt._replace(bonus=attempt.bonus + self._bonus * (-1 if test.under else 1))
        chance = EVEN if (known := attempt.chance()) is None else known
        fortunes = {fortune._replace(tries=fortune.tries + (test.key,) * bool(test.rises)): SURE}
        each = isinstance(test, Ask) and test.each
        rolls = (self._people if who < 0 else who) if each else 1
        times = getattr(test, "times", 1)
        for _time in range(situation.checks if times is None else times):
            before, fortunes = fortunes, {}
            for passes in range(rolls + 1):
                if (
                    share := comb(rolls, passes)
                    * float(chance) ** passes
                    * float(1 - chance) ** (rolls - passes)
                ):
                    some = {one: weight.then(_share(share)) for one, weight in before.items()}
                    for steps, count in ((test.passed, passes), (test.failed, rolls - passes)):
                        some = (
                            self.after(steps, some, where, words, count if each else who) if count else some
                        )
                    self._work.spend(len(some))
                    fortunes |= {one: weight.plus(fortunes.get(one)) for one, weight in some.items()}
        yield from fortunes.items()
