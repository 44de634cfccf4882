"""The search for a party with a vessel. It may walk to the water, sail, and walk on, but it can't carry the vessel.

So each hex is searched three times over: before boarding, aboard, and after landing.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from heapq import heappop, heappush
from math import floor, lcm

from farstride.maps.chart import NO_LINE, Chart, Footing
from farstride.maps.grid import Hex
from farstride.maps.search import Days

BEFORE, ABOARD, LANDED = range(3)
Node = tuple[int, int]
"""A hex's index, and the part of the journey."""


class Voyages:
    """It answers as a `Network` does."""

    def __init__(self, chart: Chart, days: Days, aboard: Callable[[Footing | None], bool]) -> None:
        footings = {step: chart.footing_in(*step) for step in chart.steps}
        times = {step: days(footing) for step, footing in footings.items()}
        self._chart, self._scale = chart, lcm(*(time.denominator for time in times.values() if time))
        self._steps = {
            step: (int(time * self._scale), aboard(footings[step])) for step, time in times.items() if time
        }
        self._ways = {(chart.index(start), chart.index(end)): way for (start, end), way in chart.ways.items()}

    def path(self, start: Hex, goal: Hex) -> list[Hex] | None:
        came: dict[Node, Node | None] = {}
        last = self._chart.index(goal)
        node = next(
            (
                node
                for _time, node in self._spread(start, came, self._chart.off_line(start, goal))
                if node[0] == last
            ),
            None,
        )
        path = []
        while node:
            path.append(self._chart.hexes[node[0]])
            node = came[node]
        return path[::-1] or None

    def reach(self, start: Hex, budgets: list[Fraction]) -> dict[Hex, int]:
        limits, number = [floor(time * self._scale) for time in budgets], 0
        reached: dict[Hex, int] = {}
        for time, (index, _part) in self._spread(start, {}, lambda _index: 0):
            if time > limits[-1]:
                break
            while time > limits[number]:
                number += 1
            reached.setdefault(self._chart.hexes[index], number + 1)
        del reached[start]
        return reached

    def _spread(
        self, start: Hex, came: dict[Node, Node | None], off_line: Callable[[int], int]
    ) -> Iterator[tuple[int, Node]]:
        """Each node with its time, the nearest first. `came` is given the node that each was entered from.

        Of ways that tie, it takes that with fewer hexes, and then that which is the least `off_line` in all.
        """
        kinds, first = self._chart.kinds, self._chart.index(start)
        at_sea = self._steps.get((kinds[first], NO_LINE), (0, False))[1]
        heap: list[tuple[int, int, int, Node, Node | None]] = [
            (0, 0, 0, (first, ABOARD if at_sea else BEFORE), None)
        ]
        best: dict[Node, tuple[int, int, int]] = {}
        while heap:
            time, count, astray, node, previous = heappop(heap)
            if node in came:
                continue
            came[node] = previous
            yield time, node
            (here, part), astray = node, astray + off_line(node[0])
            for there in (here + offset for offset in self._chart.offsets):
                cost, aboard = self._steps.get(
                    (kinds[there], self._ways.get((here, there), NO_LINE)), (0, False)
                )
                after, reached = (
                    (there, ABOARD if aboard else part and LANDED),
                    (time + cost, count + 1, astray),
                )
                if cost and not (aboard and part == LANDED) and (after not in best or reached < best[after]):
                    best[after] = reached
                    heappush(heap, (*reached, after, node))
