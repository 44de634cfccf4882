"""Dijkstra's search, made for a hex map.

A step's cost depends only on the hex that it enters, so the first way found into a hex is the best one, and no
cost is ever lowered. Only the hexes on roads need the general method. Each entry in the heap is one integer: the
time, then the number of steps, then the hex's index. That breaks ties by fewer hexes. The path is then traced
back from the goal, always through the hex nearest the straight line of those that are as good.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from heapq import heappop, heappush
from math import floor, lcm

from farstride.maps.chart import NO_LINE, Chart, Footing, Line
from farstride.maps.grid import Hex

Days = Callable[[Footing | None], Fraction | None]
"""The time that a step takes, or none if it can't be taken."""


def network_of(chart: Chart, days: Days) -> "Network":
    """A chart with the time of each step. It is reused for as long as the party's paces stay the same."""
    return _network(chart, tuple(days(chart.footing_in(*step)) for step in chart.steps))


@lru_cache(maxsize=2)
def _network(chart: Chart, times: tuple[Fraction | None, ...]) -> "Network":
    return Network(chart, dict(zip(chart.steps, times, strict=True)))


class Network:
    def __init__(self, chart: Chart, times: Mapping[tuple[int, Line], Fraction | None]) -> None:
        self._chart = chart
        index, kinds = chart.index, chart.kinds
        ways = {(index(a), index(b)): way for (a, b), way in chart.ways.items()}
        self._bits = len(kinds).bit_length()
        self._scale = lcm(*(time.denominator for time in times.values() if time))
        costs = {
            step: (int(time * self._scale) << self._bits | 1) << self._bits if time else 0
            for step, time in times.items()
        }
        plain = [0, *(costs[kind, NO_LINE] for kind in range(1, len(chart.meanings) + 1))]
        self._entering = [plain[kind] and plain[kind] + at for at, kind in enumerate(kinds)]
        self._into_roads: dict[int, list[tuple[int, int]]] = {}
        for end in {
            end for (_start, end), way in ways.items() if costs[kinds[end], way] != plain[kinds[end]]
        }:
            self._entering[end] = 0
            self._into_roads.setdefault(end, [])
            for start in (end + offset for offset in chart.offsets):
                if cost := costs[kinds[end], ways.get((start, end), NO_LINE)]:
                    self._into_roads.setdefault(start, []).append((end, cost + end))

    def path(self, start: Hex, goal: Hex) -> list[Hex] | None:
        first, last = self._chart.index(start), self._chart.index(goal)
        settled, mask = self._spread(first, last, None), (1 << self._bits) - 1
        if settled[-1] & mask != last:
            return None
        keys, off_line = {key & mask: key for key in settled}, self._chart.off_line(start, goal)
        indexes = [last]
        while (here := indexes[-1]) != first:
            near = (here + offset for offset in self._chart.offsets)
            tied = [
                one for one in near if one in keys and keys[one] - one + self._step(one, here) == keys[here]
            ]
            indexes.append(min(tied, key=lambda one: (off_line(one), one)))
        return [self._chart.hexes[index] for index in reversed(indexes)]

    def _step(self, start: int, end: int) -> int:
        """What a step adds to a key, with the index that it ends at, or 0 if it can't be taken."""
        return self._entering[end] or dict(self._into_roads.get(start, ())).get(end, 0)

    def reach(self, start: Hex, budgets: list[Fraction]) -> dict[Hex, int]:
        """For each hex but the start, the number of the first of these rising times that it is reached within."""
        limits = [(floor(time * self._scale) + 1) << 2 * self._bits for time in budgets]
        settled = self._spread(self._chart.index(start), -1, limits[-1])
        reached, number, mask = {}, 0, (1 << self._bits) - 1
        for key in settled[1:]:
            while key >= limits[number]:
                number += 1
            reached[self._chart.hexes[key & mask]] = number + 1
        return reached

    def _spread(self, start: int, goal: int, limit: int | None) -> list[int]:
        """The heap's entries in the order that they were settled."""
        entering, into_roads, stride = self._entering.copy(), self._into_roads, self._chart.stride
        best, mask = {start: start}, (1 << self._bits) - 1
        entering[start] = 0
        heap = [start]
        settled: list[int] = []
        while heap:
            key = heappop(heap)
            if limit and key >= limit:
                break
            here = key & mask
            base = key - here
            if here in into_roads:
                if key > best.get(here, key):
                    continue
                for there, cost in into_roads[here]:
                    if there not in best or base + cost < best[there]:
                        best[there] = base + cost
                        heappush(heap, base + cost)
            settled.append(key)
            if here == goal:
                break
            left, right = here - stride, here + stride
            for there in (here - 1, here + 1, left, left + 1, right, right - 1):
                if entering[there]:
                    heappush(heap, base + entering[there])
                    entering[there] = 0
        return settled
