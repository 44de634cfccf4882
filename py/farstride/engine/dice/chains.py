"""Rolls that repeat until something happens. Equal states are merged, so the work grows with the states."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from farstride.engine.dice.odds import TAIL, Odds

S = TypeVar("S", bound=Hashable)


class Chain(Generic[S]):
    """Every state that `step(state, face)` can reach from `start`, up to those where `ended` holds."""

    def __init__(self, start: S, step: Callable[[S, int], S], ended: Callable[[S], bool], sides: int) -> None:
        self._sides = sides
        self._states = [start]
        self._index = {start: 0}
        self._moves: list[list[tuple[int, int]]] = []
        for state in self._states:  # grows as new states are found
            ways: dict[int, int] = {}
            for face in () if ended(state) else range(1, sides + 1):
                after = step(state, face)
                if after not in self._index:
                    self._index[after] = len(self._states)
                    self._states.append(after)
                ways[self._index[after]] = ways.get(self._index[after], 0) + 1
            self._moves.append(list(ways.items()))
        self._stop_hopeless_states()

    def _stop_hopeless_states(self) -> None:
        """Makes each state that can never reach an end a place to stop."""
        sources: list[list[int]] = [[] for _ in self._states]
        for state, moves in enumerate(self._moves):
            for after, _ways in moves:
                sources[after].append(state)
        frontier = [state for state, moves in enumerate(self._moves) if not moves]
        hopeful = set(frontier)
        for state in frontier:
            frontier += [source for source in sources[state] if source not in hopeful]
            hopeful.update(sources[state])
        self._moves = [moves if state in hopeful else [] for state, moves in enumerate(self._moves)]

    def stops(self, state: S) -> bool:
        """Whether the rolling stops in this state: it has ended, or never can."""
        return not self._moves[self._index[state]]

    def odds(self, start: S) -> tuple[Odds[S], Odds[int]]:
        """The odds of the state that the rolling stops in, and of how many rolls that takes."""
        first = self._index[start]
        longest = self._most_rolls(first)
        return self._endless_odds(first) if longest is None else self._exact_odds(first, longest)

    def _most_rolls(self, first: int) -> int | None:
        """The most rolls that it can take, or none if it can go round in a circle."""
        ways_in = Counter(
            after for state in self._reachable_from(first) for after, _ways in self._moves[state]
        )
        rolls, frontier = -1, [] if ways_in[first] else [first]
        while frontier:  # a state joins once all that lead to it have, which those on a circle never do
            leading = [after for state in frontier for after, _ways in self._moves[state]]
            ways_in.subtract(leading)
            rolls, frontier = rolls + 1, [state for state in set(leading) if not ways_in[state]]
        return None if ways_in.total() else rolls

    def _reachable_from(self, first: int) -> set[int]:
        reached, frontier = {first}, {first}
        while frontier:
            frontier = {after for state in frontier for after, _ways in self._moves[state]} - reached
            reached |= frontier
        return reached

    def _exact_odds(self, first: int, longest: int) -> tuple[Odds[S], Odds[int]]:
        """`odds` in whole weights, for a chain that stops within `longest` rolls."""
        stops: dict[S, int] = {}
        lengths: dict[int, int] = {}
        going = {first: 1}
        # States that differ only in where the highest faces lead share the rest of their moves, and so the work.
        shared = list(dict.fromkeys(tuple(moves[:-1]) for moves in self._moves))
        group_of = {moves: group for group, moves in enumerate(shared)}
        groups = [group_of[tuple(moves[:-1])] for moves in self._moves]
        for rolls in range(longest + 1):
            scale = self._sides ** (longest - rolls)
            after_roll: dict[int, int] = {}
            together: dict[int, int] = {}
            for state, weight in going.items():
                if not self._moves[state]:
                    stops[self._states[state]] = stops.get(self._states[state], 0) + weight * scale
                    lengths[rolls] = lengths.get(rolls, 0) + weight * scale
                    continue
                after, ways = self._moves[state][-1]
                after_roll[after] = after_roll.get(after, 0) + weight * ways
                together[groups[state]] = together.get(groups[state], 0) + weight
            for group, weight in together.items():
                for after, ways in shared[group]:
                    after_roll[after] = after_roll.get(after, 0) + weight * ways
            going = after_roll
        return Odds(stops, self._sides**longest), Odds(lengths, self._sides**longest)

    def _endless_odds(self, first: int) -> tuple[Odds[S], Odds[int]]:
        """`odds` in decimals, for a chain that can go on for ever. It is followed until less than `TAIL` is left."""
        edges = [
            (state, after, ways / self._sides)
            for state, moves in enumerate(self._moves)
            for after, ways in moves
        ]
        ends = [state for state, moves in enumerate(self._moves) if not moves]
        stops: dict[S, float] = {}
        lengths: dict[int, float] = {}
        mass = [float(state == first) for state in range(len(self._states))]
        rolls, left = 0, 1.0
        while left >= TAIL:
            rolls += 1
            before, mass = mass, [0.0] * len(mass)
            for state, after, chance in edges:
                mass[after] += before[state] * chance
            for end in ends:
                if mass[end]:
                    stops[self._states[end]] = stops.get(self._states[end], 0.0) + mass[end]
                    lengths[rolls] = lengths.get(rolls, 0.0) + mass[end]
                    mass[end] = 0.0
            left = sum(mass)
        where = Odds(dict.fromkeys(stops, 1)) if len(stops) == 1 else Odds(stops, 1, left)
        return where, Odds(lengths, 1, left)
