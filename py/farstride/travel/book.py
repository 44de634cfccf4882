"""What the book of a game with overland travel has."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

from farstride.engine.book import Book
from farstride.engine.records import record
from farstride.engine.tables import Figures, Row, RowOf, Within


@record
class Maps(Figures):
    hex_size: Annotated[Fraction, Within(Fraction(1, 100), 10_000)]
    grounds: dict[str, Annotated[str, RowOf("terrains")]]
    """For each ground of `data/maps/`, the terrain that it counts as."""


@record
class TravelBook(Book):
    map: Maps

    @property
    def terrains(self) -> Mapping[str, Row]:
        """What a hex can be."""
        raise NotImplementedError
