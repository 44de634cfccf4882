"""What a day's steps can know of where the party is, and the dice that a check then comes to."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from farstride.days.formula import Formula, die
from farstride.days.rules import Action, Counter
from farstride.days.steps import Check, Step, Test

USUAL_DICE = (6, 4, 8, 10, 12, 20, 100)


class Situation(NamedTuple):
    """The figures that the terrain, the weather and the other circumstances give."""

    words: frozenset[str]
    lost: Fraction
    encounter: Fraction
    targets: Mapping[str, int]
    bonus: Mapping[str, int]
    better: Collection[str]
    worse: Collection[str]
    uses: Mapping[str, Fraction]

    def modifiers(self, *names: object) -> tuple[int, int]:
        """The bonus to a roll with these names, and 1 if it is the better of two or −1 if it is the worse."""
        own = {name for name in names if isinstance(name, str)}
        edge = bool(own.intersection(self.better)) - bool(own.intersection(self.worse))
        return sum(self.bonus.get(name, 0) for name in own), edge


def holds(one: Step | Action | Counter, words: Collection[str]) -> bool:
    wanted = not one.only or any(word in words for word in one.only)
    return wanted and not any(word in words for word in one.unless)


class Attempt(NamedTuple):
    """A test, as it stands in one situation."""

    dice: Formula | None
    target: int | None
    under: bool
    bonus: int = 0
    edge: int = 0
    """Above 0 for the better of two rolls, and below it for the worse."""

    @property
    def upward(self) -> int:
        """The edge as a `Formula` takes it, where above 0 is the higher roll."""
        return -self.edge if self.under else self.edge

    def passes(self, total: int) -> bool:
        assert self.target is not None
        return total + self.bonus <= self.target if self.under else total + self.bonus >= self.target

    def chance(self) -> Fraction | None:
        """None where only the players know their dice or their target."""
        if self.dice is None or self.target is None:
            return None
        odds = self.dice.odds(self.upward)
        return Fraction(sum(int(ways) for total, ways in odds.weights.items() if self.passes(total)), odds.total)


def attempt_at(test: Test, situation: Situation, earlier: int = 0, days: int = 0) -> Attempt | None:
    """After so many `earlier` tries today, and so many `days` in a row. None if there is nothing to roll here."""
    dice: Formula | None
    target: int | None
    if isinstance(test, Check) and test.chance is not None:
        chance: Fraction = getattr(situation, test.chance) if isinstance(test.chance, str) else test.chance
        # A chance is rolled on the first usual die that can show it exactly.
        sides = next((one for one in (test.sides, *USUAL_DICE) if one % chance.denominator == 0), chance.denominator)
        if not (chance or test.rises or test.rises_daily or test.always_rolled):
            return None
        dice, target, under = die(sides), int(chance * sides), True
    elif isinstance(test.target, str) and test.target not in situation.targets:
        return None
    else:
        dice, under = test.dice, test.under
        target = situation.targets[test.target] if isinstance(test.target, str) else test.target
    if target is not None:
        target += test.plus + test.rises * earlier + test.rises_daily * days
    return Attempt(dice, target, under, *situation.modifiers(test.key, test.target))
