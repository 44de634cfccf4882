"""The pictures and tables that go with an answer."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from farstride.messages.basics import Values, Words
from farstride.messages.maps import Point


class StripLeg(TypedDict):
    """One leg in the picture of a route."""

    label: Words
    icon: str | None
    text: Words
    share: float


class Night(TypedDict):
    """Where a day ends: at a share of a strip's length, or so many steps along a path on a map."""

    day: int
    at: float
    rest: bool


class Pin(TypedDict):
    """Where on a strip the party is, or believes that it is."""

    at: float
    label: Words
    believed: NotRequired[bool]


class Strip(TypedDict):
    """A picture of a route as a line. Places along it are shares of its length."""

    kind: Literal["strip"]
    title: Words
    legs: list[StripLeg]
    nights: list[Night]
    pins: NotRequired[list[Pin]]


class Change(TypedDict):
    """Inputs to set, and inputs to set on each item of a list."""

    inputs: Values
    each: dict[str, Values]


class FigureTable(TypedDict):
    """A table under an answer, such as the itinerary."""

    kind: Literal["table"]
    name: str
    title: Words
    head: Sequence[Words]
    rows: Sequence[Sequence[Words]]
    numbers: NotRequired[list[int]]
    """The columns that hold numbers."""
    changes: NotRequired[list[Change | None]]
    """For each row, the change to the inputs that tries it."""


class MapFigure(TypedDict):
    """A route, and the hexes within reach, to be drawn over the map."""

    kind: Literal["map"]
    stops: Sequence[Point]
    path: Sequence[Point]
    nights: list[Night]
    reach: list[tuple[int, int, int]]
    """The column and row of each hex within reach, and the day on which it is reached."""
    travellers: Values
    """The inputs that describe the party, which a journey over the same legs would take."""


Figure: TypeAlias = Strip | FigureTable | MapFigure
