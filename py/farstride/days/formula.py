"""Dice as people write them, such as `2d6+1`, `2d8 × 10` or `2d20kh1`: what they come to, and their odds."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

from farstride.engine.dice.odds import Odds, sum_weights
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _

MOST_DICE = 20
MOST_SIDES = 100
MOST_PIPS = 400
"""The most that the dice of one formula can show together, before any multiplier."""
MOST_HANDS = 6000
"""The most different sets of faces that dice may show, where only some of them are kept."""
LARGEST = 100_000
LONGEST = 60
TERM = r"([+-])(?:([0-9]{0,3})[dkw]([0-9]{1,4}|%)(?:k([hl])([1-9]?))?|([0-9]{1,6}))"
SCALED = r"(?:\((.*)\)|(.*?))(?:[x*]([0-9]{1,6}))?"
SIGNS = str.maketrans({"−": "-", "–": "-", "×": "x"})

Throw = Callable[[int, int], Sequence[int]]
"""Gives the faces of so many dice with so many sides."""


class Term(NamedTuple):
    """Some dice of one kind."""

    dice: int
    sides: int
    weight: int = 1
    """What each pip counts for: −1 for dice that are subtracted, and 10 for the first die of a d66."""
    keep: int = 0
    """How many of the highest count, or if negative, of the lowest. With 0 they all do."""

    def total(self, faces: Sequence[int]) -> int:
        ordered = sorted(faces, reverse=self.keep > 0)
        return self.weight * sum(ordered[: abs(self.keep)] if self.keep else ordered)

    def odds(self, shown: Sequence[int] = ()) -> Odds[int]:
        """The odds of the total, once some of the dice have `shown` their faces."""
        faces, left, ways = range(1, self.sides + 1), self.dice - len(shown), Counter[int]()
        for pips, count in () if self.keep else sum_weights((tuple(faces),) * left):
            ways[self.weight * (sum(shown) + pips)] = count
        for hand in combinations_with_replacement(faces, left) if self.keep else ():
            ways[self.total((*shown, *hand))] += factorial(left) // prod(
                map(factorial, Counter(hand).values())
            )
        return Odds(ways, self.sides**left)


class Formula(NamedTuple):
    """Dice, with a number added and the sum multiplied. With no dice, it is just that number."""

    terms: tuple[Term, ...] = ()
    plus: int = 0
    times: int = 1
    written: str = ""

    def roll(self, throw: Throw, edge: int = 0) -> int:
        """With an `edge` above 0 it is the higher of two rolls, and below 0 the lower."""
        totals = [
            (sum(term.total(throw(term.dice, term.sides)) for term in self.terms) + self.plus) * self.times
            for _roll in range(2 if edge else 1)
        ]
        return max(totals) if edge > 0 else min(totals)

    def odds(self, edge: int = 0) -> Odds[int]:
        """The odds of `roll`, lowest first."""
        return _odds(self, (edge > 0) - (edge < 0))

    def odds_after(self, shown: Sequence[Sequence[int]]) -> Odds[int]:
        """The odds of one roll, once each term's dice have shown these faces."""
        total = Odds({self.plus: 1})
        for term, faces in zip(self.terms, shown, strict=True):
            total = total.plus(term.odds(faces))
        return total.map(lambda n: n * self.times).in_order()


def die(sides: int, dice: int = 1) -> Formula:
    return Formula((Term(dice, sides),), written=f"{dice if dice > 1 else ''}d{sides}")


@lru_cache(maxsize=256)
def _odds(formula: Formula, edge: int) -> Odds[int]:
    total = formula.odds_after([()] * len(formula.terms))
    if not edge:
        return total
    weights: dict[int, float] = {}
    beaten: float = 0
    for value, weight in sorted(total.weights.items(), reverse=edge < 0):
        weights[value], beaten = weight * (weight + 2 * beaten), beaten + weight
    return Odds(weights, total.total**2).in_order()


def read_formula(text: str) -> Formula | Text | None:
    """The formula in a text, or why it is past the limits. None if the text is no formula at all."""
    scaled = len(text) <= LONGEST and re.fullmatch(SCALED, "".join(text.lower().translate(SIGNS).split()))
    if not scaled or re.search(r"[0-9]\s+[0-9]", text):
        return None
    added, times = scaled[1] or scaled[2] or "", int(scaled[3] or 1)
    added = added if added.startswith(("+", "-")) else f"+{added}"
    if not re.fullmatch(f"(?:{TERM})+", added):
        return None
    terms, plus = list[Term](), 0
    for sign, count, sides, end, kept, number in re.findall(TERM, added):
        weight, dice = int(f"{sign}1"), int(count or 1)
        if number:
            plus += weight * int(number)
        elif sides == "66" and dice == 1:
            terms += [Term(1, 6, 10 * weight), Term(1, 6, weight)]
        else:
            keep = int(kept or 1) * {"h": 1, "l": -1, "": 0}[end]
            terms.append(Term(dice, 100 if sides in ("%", "00") else int(sides), weight, keep))
    if scaled[2] and scaled[3] and len(re.findall(TERM, added)) > 1:
        return _("{given} is ambiguous. Put brackets around what is multiplied.", given=quoted(text))
    if not (_within_limits(terms) and abs(plus) <= LARGEST and 0 < times <= LARGEST):
        return _(
            "{given} is past the limits: {dice} dice of 2 to {sides} sides, with {pips} pips in all.",
            given=quoted(text),
            dice=MOST_DICE,
            sides=MOST_SIDES,
            pips=MOST_PIPS,
        )
    return Formula(tuple(terms), plus, times, " ".join(text.split()))


def _within_limits(terms: Sequence[Term]) -> bool:
    return (
        all(term.dice >= max(abs(term.keep), 1) and 2 <= term.sides <= MOST_SIDES for term in terms)
        and sum(term.dice for term in terms) <= MOST_DICE
        and sum(term.dice * term.sides * abs(term.weight) for term in terms) <= MOST_PIPS
        and sum(comb(term.sides + term.dice - 1, term.dice) for term in terms if term.keep) <= MOST_HANDS
    )
