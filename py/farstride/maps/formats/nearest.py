"""Finds the nearest of many points, with a k-d tree."""

from collections.abc import Sequence
from typing import TypeAlias

LEAF = 8
_Node: TypeAlias = "list[complex] | tuple[bool, float, _Node, _Node]"
"""A few points, or a cut: whether it is across y, where it is, and what lies on either side."""


class Nearest:
    """A set of points that can be asked for the one nearest to any other. Asking near the last place is quickest."""

    def __init__(self, points: Sequence[complex]) -> None:
        self._root, self._best, self._gap = _tree(list(points)), points[0], 0.0

    def to(self, point: complex) -> complex:
        self._gap = abs(self._best - point)
        self._search(self._root, point, 0j)
        return self._best

    def _search(self, node: _Node, point: complex, outside: complex) -> None:
        """Looks in a node whose box is `outside` away from the point."""
        if isinstance(node, list):
            for other in node:
                if (gap := abs(other - point)) < self._gap:
                    self._best, self._gap = other, gap
            return
        by_y, cut, low, high = node
        beyond = (point.imag if by_y else point.real) - cut
        self._search(high if beyond > 0 else low, point, outside)
        outside = complex(outside.real, beyond) if by_y else complex(beyond, outside.imag)
        if abs(outside) < self._gap:
            self._search(low if beyond > 0 else high, point, outside)


def _tree(points: list[complex]) -> _Node:
    if len(points) <= LEAF:
        return points
    xs, ys = [point.real for point in points], [point.imag for point in points]
    by_y = max(ys) - min(ys) > max(xs) - min(xs)
    points.sort(key=lambda point: point.imag if by_y else point.real)
    half = len(points) // 2
    return by_y, points[half].imag if by_y else points[half].real, _tree(points[:half]), _tree(points[half:])
