"""The dice that a rule asks for.

A face comes from the table, else from the seed. With neither, the rule is run once for each possible result
(see `replay`), so rolling, the player's own dice and the odds all go through the same function.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from math import prod
from typing import Generic, NamedTuple, TypeVar

from farstride.engine.dice.chains import Chain
from farstride.engine.dice.odds import Odds, sum_weights
from farstride.engine.rulebook.die import Die

S = TypeVar("S", bound=Hashable)


class Faces:
    """The faces that are known: those rolled at the table, then the seed's."""

    def __init__(self, given: Mapping[str, Sequence[int]] | None = None, seed: int | None = None) -> None:
        self._given = given or {}
        self._seed = seed

    def at(self, die: Die, index: int) -> int | None:
        given = self._given.get(die.key, ())
        if index < len(given):
            return given[index]
        if self._seed is None:
            return None
        from hashlib import blake2b  # only a roll pays for this import

        digest = blake2b(f"{self._seed}/{die.key}/{index}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % die.sides + 1


class Asked(NamedTuple):
    """A die that a rule asked for: the faces known, and how many are still to roll."""

    die: Die
    faces: tuple[int, ...]
    missing: int


class Repeated(NamedTuple, Generic[S]):
    """The `(face, state)` of each roll so far, where it will stop, and after how many rolls in all."""

    history: list[tuple[int, S]]
    stop: Odds[S]
    rolls: Odds[int]


class Dice:
    """The dice of one run of a rule. Each named die is asked for once."""

    def __init__(self, faces: Faces, path: Sequence[int] = ()) -> None:
        self._faces = faces
        self._path = path
        self.asked: dict[str, Asked] = {}
        self.forks: list[tuple[int, int]] = []
        """At each roll that wasn't known: the result taken, and how many there were."""
        self.weight = 1
        self.total_weight = 1

    def roll(self, die: Die) -> int:
        """The sum of the die's faces."""
        asked = self._ask(die, die.count)
        return sum(asked.faces) + self._fork((tuple(range(1, die.sides + 1)),) * asked.missing)

    def successes(self, die: Die, count: int, target: int) -> int:
        """How many of `count` rolls are at or under `target`."""
        asked = self._ask(die, count)
        counts_for = tuple(int(face <= target) for face in range(1, die.sides + 1))
        return sum(face <= target for face in asked.faces) + self._fork((counts_for,) * asked.missing)

    def passes(self, die: Die, target: int) -> bool:
        """Whether one roll is at or under `target`."""
        return self.successes(die, 1, target) == 1

    def spread(self, *terms: Die | tuple[int, Die]) -> Odds[int]:
        """A sum of dice, each with a sign or not, as odds. Where no branch depends on it, that saves the replays."""
        known = 0
        unknown: list[tuple[int, ...]] = []
        for term in terms:
            sign, die = (1, term) if isinstance(term, Die) else term
            asked = self._ask(die, die.count)
            known += sign * sum(asked.faces)
            unknown += [tuple(range(sign, sign * (die.sides + 1), sign))] * asked.missing
        return Odds(
            {known + rest: ways for rest, ways in sum_weights(tuple(unknown))}, prod(map(len, unknown))
        )

    def repeat(
        self, die: Die, start: S, step: Callable[[S, int], S], ended: Callable[[S], bool]
    ) -> Repeated[S]:
        """Rolls until `ended` holds, or never can."""
        chain = Chain(start, step, ended, die.sides)
        history: list[tuple[int, S]] = []
        state = start
        while not chain.stops(state) and (face := self._faces.at(die, len(history))) is not None:
            state = step(state, face)
            history.append((face, state))
        self.asked[die.key] = Asked(die, tuple(face for face, _s in history), int(not chain.stops(state)))
        stop, rolls = chain.odds(state)
        return Repeated(history, stop, rolls.map(lambda more: len(history) + more))

    def shown(self, die: Die) -> int | None:
        """The sum of a die that was asked for, if all its faces are known."""
        asked = self.asked[die.key]
        return None if asked.missing else sum(asked.faces)

    def _ask(self, die: Die, count: int) -> Asked:
        assert die.key not in self.asked, f"the {die.key} die was asked for twice"
        faces = tuple(face for index in range(count) if (face := self._faces.at(die, index)) is not None)
        asked = self.asked[die.key] = Asked(die, faces, count - len(faces))
        return asked

    def _fork(self, unknown: tuple[tuple[int, ...], ...]) -> int:
        if not unknown:
            return 0
        sums = sum_weights(unknown)
        taken = self._path[len(self.forks)] if len(self.forks) < len(self._path) else 0
        self.forks.append((taken, len(sums)))
        self.weight *= sums[taken][1]
        self.total_weight *= prod(map(len, unknown))
        return sums[taken][0]
