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
from itertools import islice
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
        self.chart = chart
        index, kinds = chart.index, chart.kinds
        ways = {(index(a), index(b)): way for (a, b), way in chart.ways.items()}
        self.bits = len(kinds).bit_length()
        self._scale = lcm(*(time.denominator for time in times.values() if time))
        costs = {
            step: (int(time * self._scale) << self.bits | 1) << self.bits if time else 0
            for step, time in times.items()
        }
        self.plain = plain = [0, *(costs[kind, NO_LINE] for kind in range(1, len(chart.meanings) + 1))]
        """By kind, what a step into a hex adds to a key, or 0 if it can't be taken."""
        self.off_road = kinds.copy()
        """Each hex's kind, or 0 where the cost depends on the side that it is entered from."""
        self.into_roads: dict[int, list[tuple[int, int]]] = {}
        for end in {
            end for (_start, end), way in ways.items() if costs[kinds[end], way] != plain[kinds[end]]
        }:
            self.off_road[end] = 0
            self.into_roads.setdefault(end, [])
            for start in (end + offset for offset in chart.offsets):
                if cost := costs[kinds[end], ways.get((start, end), NO_LINE)]:
                    self.into_roads.setdefault(start, []).append((end, cost))

    def path(self, start: Hex, goal: Hex) -> list[Hex] | None:
        first, last = self.chart.index(start), self.chart.index(goal)
        search = search_from(self, first)
        search.go_on(last, None)
        keys, off_line = search.keys, self.chart.off_line(start, goal)
        if last not in keys:
            return None
        indexes = [last]
        while (here := indexes[-1]) != first:
            near = [here + offset for offset in self.chart.offsets]
            tied = [
                one
                for one in near
                if one in keys and keys[one] - one + self._step(one, here) + here == keys[here]
            ]
            indexes.append(min(tied, key=lambda one: (off_line(one), one)) if tied[1:] else tied[0])
        return [self.chart.hexes[index] for index in reversed(indexes)]

    def _step(self, start: int, end: int) -> int:
        """What a step adds to a key, or 0 if it can't be taken."""
        return self.plain[self.off_road[end]] or dict(self.into_roads.get(start, ())).get(end, 0)

    def reach(self, start: Hex, budgets: list[Fraction]) -> dict[Hex, int]:
        """For each hex but the start, the number of the first of these rising times that it is reached within."""
        limits = [(floor(time * self._scale) + 1) << 2 * self.bits for time in budgets]
        search = search_from(self, self.chart.index(start))
        search.go_on(-1, limits[-1])
        reached, number = {}, 0
        for index, key in islice(search.keys.items(), 1, None):
            if key >= limits[-1]:
                break
            while key >= limits[number]:
                number += 1
            reached[self.chart.hexes[index]] = number + 1
        return reached


class Search:
    """A search from one hex, which goes only as far as it has been asked to."""

    def __init__(self, network: Network, start: int) -> None:
        self._network, self._unreached = network, network.off_road.copy()
        self._unreached[start] = 0
        self._best, self._heap = {start: start}, [start]
        self.keys: dict[int, int] = {}
        """Each settled hex's entry in the heap, by its index and in the order that they were settled."""

    def go_on(self, goal: int, limit: int | None) -> None:
        """Until the goal is settled, or all that is below the limit."""
        unreached, best, heap, keys = self._unreached, self._best, self._heap, self.keys
        plain, into_roads, stride = self._network.plain, self._network.into_roads, self._network.chart.stride
        mask = (1 << self._network.bits) - 1
        while heap and goal not in keys and not (limit and heap[0] >= limit):
            key = heappop(heap)
            here = key & mask
            base = key - here
            if here in into_roads:
                if key > best.get(here, key):
                    continue
                for there, cost in into_roads[here]:
                    if there not in best or base + cost + there < best[there]:
                        best[there] = base + cost + there
                        heappush(heap, best[there])
            keys[here] = key
            left, right = here - stride, here + stride
            for there in (here - 1, here + 1, left, left + 1, right, right - 1):
                if unreached[there]:
                    if cost := plain[unreached[there]]:
                        heappush(heap, base + cost + there)
                    unreached[there] = 0


@lru_cache(maxsize=2)
def search_from(network: Network, start: int) -> Search:
    """The last searches are kept, since one goal after another is tried from the same start."""
    return Search(network, start)
