"""Runs a rule over every result of the dice that are not known yet."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from farstride.engine.dice.odds import Odds, mix
from farstride.engine.dice.rolling import Asked, Dice, Faces
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.trace import Step, Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _

MOST_RUNS = 3000
"""The most runs of a rule for one answer. The books' own dice need far fewer."""
MOST_STEPS = 50_000
"""The most steps of working, in all the runs together."""
R = TypeVar("R")
B = TypeVar("B", bound=Book)


class Replayed(NamedTuple, Generic[R]):
    """All the runs of a rule: one for each way that the unknown dice can fall."""

    results: list[tuple[R, int, int]]
    """Each run's result, with its chance as a weight and a total."""
    asked: list[Asked]
    """The dice that every run asks for."""
    steps: list[Step]
    """The steps that every run takes."""
    rulings: list[str]
    """The rulings that any run rests on."""

    def odds(self, name: str) -> Odds[Any]:
        return mix(
            (getattr(result, name), weight, total) for result, weight, total in self.results
        ).in_order()


def replay(rule: Callable[[Dice, Trace], R], book: Book, faces: Faces) -> Replayed[R]:
    results: list[tuple[R, int, int]] = []
    asked: list[Asked] = []
    steps: list[Step] = []
    rulings: dict[str, None] = {}
    path: list[int] | None = []
    work = 0
    while path is not None:
        dice, trace = Dice(faces, path), Trace(book)
        results.append((rule(dice, trace), dice.weight, dice.total_weight))
        if len(results) == 1:
            asked, steps = list(dice.asked.values()), trace.steps
        else:
            asked = [one for one in asked if one.die.key in dice.asked]
            steps = _shared(steps, trace.steps)
        rulings.update(trace.rulings)
        path = _next_path(dice.forks)
        work += len(trace.steps)
        if len(results) > MOST_RUNS or work > MOST_STEPS:
            raise InputError("pack", _("These dice have too many results to count. Use smaller ones."))
    return Replayed(results, asked, steps, list(rulings))


def _shared(steps: list[Step], others: list[Step]) -> list[Step]:
    """The steps that are among the others too. Runs mostly take a step at the same place, so that is tried first."""
    return [step for at, step in enumerate(steps) if others[at : at + 1] == [step] or step in others]


def unrolled(
    rule: Callable[[Any, B, Dice, Trace], R], inputs: object, book: B, trace: Trace | None = None
) -> R:
    """One run with no dice known. Only the values that depend on no die may be read from it."""
    return rule(inputs, book, Dice(Faces()), trace or Trace(book))


def _next_path(forks: list[tuple[int, int]]) -> list[int] | None:
    """The next run's results, counted up like an odometer: the last fork with a result left takes its next one."""
    for depth in reversed(range(len(forks))):
        taken, choices = forks[depth]
        if taken + 1 < choices:
            return [*(earlier for earlier, _choices in forks[:depth]), taken + 1]
    return None
