"""A reference to what came before, in a chain as long as a log."""

from typing import ClassVar, Generic, TypeVar

T = TypeVar("T")


class Link(Generic[T]):
    """Python frees a chain by recursion, which overflows a browser's stack. Links let go of one another in a loop."""

    __slots__ = ("to",)
    _loose: ClassVar[list[object]] = []

    def __init__(self, to: T) -> None:
        self.to = to

    def __del__(self) -> None:
        loose = self._loose
        if loose:  # this is being freed by the loop below
            loose.append(self.to)
            return
        loose += [None, self.to]
        del self.to
        while len(loose) > 1:
            loose.pop()
        loose.clear()
