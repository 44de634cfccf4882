"""Lets long work say how far it has come. The page shows that; in a program nobody listens."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
REPORTS = 50
"""The most that one job makes, since each costs a message."""

listeners: list[Callable[[float], object]] = []
"""Each is told the share that is done, from 0 to 1."""


def with_progress(items: Sequence[T]) -> Iterator[T]:
    """The items, reporting the share of them that has been dealt with."""
    stride = len(items) // REPORTS + 1
    for done in range(0, len(items), stride):
        for listener in listeners if done else ():
            listener(done / len(items))
        yield from items[done : done + stride]
