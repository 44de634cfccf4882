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
        """The die's face with this index, counted from 0 through all its rolls. None if it isn't known."""
        given = self._given.get(die.key, ())
        if index < len(given):
            return given[index]
        if self._seed is None:
            return None
        from hashlib import blake2b  # only a roll pays for this import

        digest = blake2b(f"{self._seed}/{die.key}/{index}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % die.sides + 1


class Asked(NamedTuple):
    """A die that a rule asked for, once or more: the faces that are known, and how many are still to roll."""

    die: Die
    faces: tuple[int, ...]
    missing: int


class Repeated(NamedTuple, Generic[S]):
    """A repeated roll: each `(face, state)` so far, and the odds of where it stops and after how many rolls."""

    history: list[tuple[int, S]]
    stop: Odds[S]
    rolls: Odds[int]


class Dice:
    """The dice of one run of a rule.

    A die that is asked for again takes the next of its faces: the next in the table's list, or the seed's next.
    """

    def __init__(self, faces: Faces, path: Sequence[int] = ()) -> None:
        self._faces = faces
        self._path = path
        self.asked: dict[str, Asked] = {}
        """All the rolls of each die together, by its key."""
        self._latest: dict[str, Asked] = {}
        self.forks: list[tuple[int, int]] = []
        """At each roll that wasn't known: the result taken, and how many there were."""
        self.weight = 1
        self.total_weight = 1

    def roll(self, die: Die) -> int:
        """Rolls the die, `count` of it together, and gives the sum."""
        asked = self._ask(die, die.count)
        return sum(asked.faces) + self._fork((tuple(range(1, die.sides + 1)),) * asked.missing)

    def faces(self, die: Die) -> tuple[int, ...]:
        """Asks for the die, `count` of it together, and gives the faces that are known. The rule finds any odds."""
        return self._ask(die, die.count).faces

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
        state, first = start, self._next_index(die)
        while not chain.stops(state) and (face := self._faces.at(die, first + len(history))) is not None:
            state = step(state, face)
            history.append((face, state))
        self._note(Asked(die, tuple(face for face, _state in history), int(not chain.stops(state))))
        stop, rolls = chain.odds(state)
        return Repeated(history, stop, rolls.map(lambda more: len(history) + more))

    def shown(self, die: Die) -> int | None:
        """The sum of the die's latest roll, if all the faces of that are known."""
        asked = self._latest[die.key]
        return None if asked.missing else sum(asked.faces)

    def _ask(self, die: Die, count: int) -> Asked:
        first = self._next_index(die)
        faces = tuple(
            face for at in range(first, first + count) if (face := self._faces.at(die, at)) is not None
        )
        return self._note(Asked(die, faces, count - len(faces)))

    def _next_index(self, die: Die) -> int:
        """How many of the die's faces this run has asked for so far."""
        so_far = self.asked.get(die.key)
        return len(so_far.faces) + so_far.missing if so_far else 0

    def _note(self, roll: Asked) -> Asked:
        die, so_far = roll.die, self.asked.get(roll.die.key)
        self._latest[die.key] = roll
        self.asked[die.key] = (
            Asked(die, so_far.faces + roll.faces, so_far.missing + roll.missing) if so_far else roll
        )
        return roll

    def _fork(self, unknown: tuple[tuple[int, ...], ...]) -> int:
        """The sum that this run takes for dice that aren't known, each given as what its faces count for."""
        if not unknown:
            return 0
        sums = sum_weights(unknown)
        taken = self._path[len(self.forks)] if len(self.forks) < len(self._path) else 0
        self.forks.append((taken, len(sums)))
        self.weight *= sums[taken][1]
        self.total_weight *= prod(map(len, unknown))
        return sums[taken][0]
