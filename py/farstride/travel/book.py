"""What the book of a game with overland travel has."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

from farstride.engine.records import record
from farstride.engine.rulebook.book import Book, Change
from farstride.engine.rulebook.tables import ABSOLUTE, Factor, Figures, Row, RowOf, Table, Within
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known
from farstride.engine.text.texts import Text


@record
class Maps(Figures):
    hex_size: Annotated[Fraction, Within(Fraction(1, 100), 10_000), ABSOLUTE]
    grounds: dict[str, Annotated[str, RowOf("terrains")]]
    """For each ground of `data/maps/`, the terrain that it counts as."""


@record
class Condition(Row):
    speed: Factor
    note: Text | None = None


@record
class TravelBook(Book):
    map: Maps
    conditions: Table[Condition]

    def check(self) -> None:
        from farstride.maps.words import glossary  # only a pack or a map pays for this

        for ground in self.map.grounds:
            if ground not in glossary().grounds:
                raise DataError(f"map.grounds.{ground}", not_known(ground, glossary().grounds))

    @classmethod
    def icon_for(cls, name: str) -> str | None:
        from farstride.maps.words import glossary

        sense = glossary().sense(name)
        return glossary().grounds[sense.grounds[-1]].icon if sense and sense.grounds else None

    @property
    def regrounded(self) -> dict[str, Change]:
        """The grounds that a pack has given another terrain."""
        changes = self.house.changes if self.house else ()
        return {change.path[2]: change for change in changes if change.path[:2] == ("map", "grounds")}

    @property
    def terrains(self) -> Mapping[str, Row]:
        """The terrains that a hex can have."""
        raise NotImplementedError
