"""Lets long work say how far it has come. The page shows that; in a program nobody listens."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
LOOKS = 50
"""How many times one job looks at the clock, at most."""
QUIET_SECONDS = 0.1
"""The least time before a report, since each costs a message."""

listeners: list[Callable[[float], object]] = []
"""Each is told the share that is done, from 0 to 1."""


def with_progress(items: Sequence[T]) -> Iterator[T]:
    """The items, reporting the share of them that has been dealt with."""
    stride, told = len(items) // LOOKS + 1, monotonic()
    for done in range(0, len(items), stride):
        if monotonic() - told >= QUIET_SECONDS:
            told = monotonic()
            for listener in listeners:
                listener(done / len(items))
        yield from items[done : done + stride]
