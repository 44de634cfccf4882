"""Distributions, as integer weights over a total."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import gcd, lcm
from typing import Generic, TypeVar

from farstride.engine.records import Json
from farstride.engine.text.numerals import as_key, exact

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

TAIL = 1e-9
"""An endless distribution stops where less than this is left."""


class Odds(Generic[T]):
    """The chance of each outcome.

    Exact odds have integer weights. Those with an endless tail have decimal weights over a total of 1, and
    `more` is the chance left beyond the last outcome.
    """

    __slots__ = ("more", "total", "weights")

    def __init__(self, weights: Mapping[T, float], total: int = 1, more: float | None = None) -> None:
        self.weights = weights
        self.total = total
        self.more = more

    @property
    def certain(self) -> bool:
        return len(self.weights) == 1 and self.more is None

    def written(self, weight: float) -> str | float:
        """A weight as a chance in JSON: a fraction in its lowest terms, or a decimal if the tail is endless."""
        if not isinstance(weight, int):
            rounded: float = exact(weight / self.total)
            return rounded
        common = gcd(weight, self.total)
        return f"{weight // common}/{self.total // common}"

    def map(self, change: Callable[[T], U]) -> "Odds[U]":
        weights: dict[U, float] = {}
        for outcome, weight in self.weights.items():
            changed = change(outcome)
            weights[changed] = weights.get(changed, 0) + weight
        return Odds(weights, self.total, self.more)

    @property
    def value(self) -> T:
        """The outcome of odds that are certain."""
        (only,) = self.weights
        return only

    def plus(self: "Odds[int]", other: "Odds[int]") -> "Odds[int]":
        """The sum of two exact odds that don't depend on each other."""
        weights: dict[int, float] = {}
        for first, weight in self.weights.items():
            for second, ways in other.weights.items():
                weights[first + second] = weights.get(first + second, 0) + weight * ways
        return Odds(weights, self.total * other.total)

    def in_order(self) -> "Odds[T]":
        """The same odds with numbers ascending and none last. Other outcomes stay as they came."""
        if len(self.weights) == 1:
            return self
        ordered = sorted(
            self.weights.items(),
            key=lambda item: (item[0] is None, item[0] if isinstance(item[0], int | Fraction) else 0),
        )
        return Odds(dict(ordered), self.total, self.more)

    def as_json(self) -> Json:
        chances = {as_key(outcome): self.written(weight) for outcome, weight in self.weights.items()}
        return chances if self.more is None else {**chances, "more": exact(self.more)}


def mix(parts: Iterable[tuple["T | Odds[T]", int, int]]) -> Odds[T]:
    """One distribution from `(outcome or odds, weight, total)` parts whose chances add up to 1."""
    listed = list(parts)
    if len(listed) == 1:
        only = listed[0][0]
        return only if isinstance(only, Odds) else Odds({only: 1})
    common = lcm(*{total * (part.total if isinstance(part, Odds) else 1) for part, _w, total in listed})
    weights: dict[T, float] = {}
    more = None
    for part, weight, total in listed:
        if not isinstance(part, Odds):
            weights[part] = weights.get(part, 0) + weight * (common // total)
            continue
        scale = weight * (common // (total * part.total))
        for outcome, share in part.weights.items():
            weights[outcome] = weights.get(outcome, 0) + share * scale
        if part.more is not None:
            more = (more or 0.0) + part.more * weight / total
    if more is None:
        return Odds(weights, common)
    return Odds({outcome: weight / common for outcome, weight in weights.items()}, 1, more)


@lru_cache(maxsize=256)
def sum_weights(dice: tuple[tuple[int, ...], ...]) -> tuple[tuple[int, int], ...]:
    """Each sum that some dice can show, with its number of ways. A die is given as what its faces count for."""
    ways = {0: 1}
    for faces in dice:
        after: dict[int, int] = {}
        for so_far, count in ways.items():
            for face in faces:
                after[so_far + face] = after.get(so_far + face, 0) + count
        ways = after
    return tuple(sorted(ways.items()))
