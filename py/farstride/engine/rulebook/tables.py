"""The shapes that a game's data takes."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Generic, Literal, NamedTuple, Self, TypeVar

from farstride.engine.records import Unique, record
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known
from farstride.engine.text.texts import Number, Text, _


class Within(NamedTuple):
    """Annotates a number with its bounds."""

    low: Number
    high: Number


class RowOf(NamedTuple):
    """Annotates a string that must be the key of a row in another table."""

    table: str


class RolledOn(NamedTuple):
    """Annotates a chance that is given as the highest successful face of these dice."""

    dice: tuple[str, ...]


Factor = Annotated[Fraction, Within(0, 10_000)]
ABSOLUTE = "absolute"
Measure = Annotated[Fraction, Within(0, 10_000), ABSOLUTE]
"""A distance, a rate or a time. Unlike a factor, it can't be given as a percentage."""
Modifier = Annotated[int, Within(-100, 100)]
TAKEN_OFF = "taken off"
Penalty = Annotated[int, Within(-100, 100), TAKEN_OFF]
"""A figure that its rule subtracts, so that a minus sign makes it a bonus."""
CHANCE = "chance"
Chance = Annotated[Fraction, Within(0, 1), CHANCE]
SHIFT = "shift"
ChanceShift = Annotated[Fraction, Within(-1, 1), SHIFT]
"""What is added to a chance, or taken off it."""
WORD = "word"
Word = Annotated[str, WORD]
"""A name that is matched as a key is, however it is typed."""
RuleId = Annotated[str, RowOf("rules")]


@record
class Row(Unique):
    """One row of a table: something that can be chosen or be an outcome."""

    key: str
    label: Text
    short: Text | None = None
    """What a form shows, where the field's own label makes the full one long-winded."""
    icon: str | None = None
    tone: Literal["good", "warn", "bad"] | None = None
    also: tuple[str, ...] = ()
    """Other names that it may be typed by."""

    main_figure = ""
    """What a pack sets with `row: figure`, if that isn't the first of the row's figures."""
    may_name_rows = frozenset[str]()
    """The fields whose names a pack may also give to rows, as it could before there were such fields."""


@record
class Band(Row):
    """A row for the whole numbers from `low` to `high`. The last band has no `high`."""

    low: int | None = None
    high: int | None = None


@record
class Figures:
    """Single numbers that belong together."""

    source: str


@record
class Column:
    """A column of a table on the reference page: the rows' field, and how it is written."""

    key: str
    label: Text
    style: Literal["plain", "factor", "signed", "percent", "chance", "dice"] = "plain"


@record
class Heading:
    """How a table is shown on the reference page, and where it comes from."""

    title: Text
    source: str
    columns: dict[str, Column]
    optional: bool = False
    """Whether the table may be empty until a pack gives it rows."""


R = TypeVar("R", bound=Row, covariant=True)
B = TypeVar("B", bound=Band, covariant=True)


class Table(Mapping[str, R], Generic[R]):
    """Rows by key, in the order of the file. The first is the default choice."""

    def __init__(self, rows: Mapping[str, R], heading: Heading | None) -> None:
        self._rows = rows
        self.heading = heading

    def __getitem__(self, key: str) -> R:
        return self._rows[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def changed(self, rows: Mapping[str, R]) -> Self:
        """A copy of the table with these rows in place of its own."""
        return type(self)({**self._rows, **rows}, self.heading)

    def __len__(self) -> int:
        return len(self._rows)

    def check(self, path: str) -> None:
        """Raises `DataError` if the rows don't make a table."""
        if not self._rows and not (self.heading and self.heading.optional):
            raise DataError(path, _("This table needs at least one row."))
        for column in self.heading.columns if self.heading else ():
            if not all(hasattr(row, column) for row in self._rows.values()):
                raise DataError(f"{path}.columns.{column}", not_known(column, ()))


class Bands(Table[B]):
    """Rows that cover the whole numbers in order, with no gap or overlap."""

    def find(self, number: int) -> B:
        """The row that a number falls in."""
        for band in self._rows.values():
            if band.high is None or number <= band.high:
                break
        return band

    def check(self, path: str) -> None:
        super().check(path)
        bands = list(self._rows.values())
        for band in bands:
            if band.low is not None and band.high is not None and band.low > band.high:
                raise DataError(f"{path}.rows.{band.key}", _("“low” can't be more than “high”."))
        for before, band in pairwise(bands):
            if before.high is None or band.low is None or band.low <= before.high:
                raise DataError(
                    f"{path}.rows.{band.key}",
                    _(
                        "It overlaps “{row}”. Its “low” must be one more than that row's “high”.",
                        row=before.key,
                    ),
                )
            if band.low > before.high + 1:
                raise DataError(
                    f"{path}.rows.{band.key}",
                    _(
                        "There is a gap after “{row}”. Its “low” must be one more than that row's “high”.",
                        row=before.key,
                    ),
                )
        if bands[0].low is not None:
            raise DataError(f"{path}.rows.{bands[0].key}", _("The first row takes no “low”."))
        if bands[-1].high is not None:
            raise DataError(f"{path}.rows.{bands[-1].key}", _("The last row takes no “high”."))
