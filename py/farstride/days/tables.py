"""Random tables: which rows apply, which of them a roll gives, and how likely each is."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from farstride.days.formula import Formula
from farstride.days.steps import Steps, Wording
from farstride.engine.records import Unique, record
from farstride.engine.text.texts import Text

CHOOSERS = ("terrain", "region", "season", "time", "weather")
"""What a table's rows can be chosen by. `time` is `day`, `night` or a watch, and `weather` is the latest."""
OTHER = "other"
"""The case for whatever has none of its own."""


class TableRow(NamedTuple):
    """What the rolls from `low` to `high` say and do."""

    low: int
    high: int
    wording: Wording | None
    steps: Steps = ()
    path: str = ""
    """Where it is in its pack, for an error."""
    line: int | None = None
    """Its line in a pasted text, counted from 1."""


@record
class Rows(Unique):
    """Rows in rising order, which cover all that the dice can show. A single row needs no dice."""

    dice: Formula
    rows: tuple[TableRow, ...]

    def index(self, total: int) -> int:
        """Which row a roll gives. One that a bonus has taken past an end gives the row at that end."""
        return next((at for at, row in enumerate(self.rows) if total <= row.high), len(self.rows) - 1)

    def chances(self, bonus: int = 0, edge: int = 0) -> list[Fraction]:
        """Each row's chance."""
        odds, ways = self.dice.odds(edge), [0] * len(self.rows)
        for total, weight in odds.weights.items():
            ways[self.index(total + bonus)] += int(weight)
        return [Fraction(count, odds.total) for count in ways]


@record
class Cases(Unique):
    """Rows, or further cases, for each terrain, season or the like."""

    by: str
    cases: Mapping[str, "Rows | Cases"]
    """By the word that must hold. Several words may share their rows."""
    path: str = ""


@record
class RandomTable(Unique):
    key: str
    label: Text
    body: Rows | Cases
    secret: bool = False
    listed: bool = True
    """It is offered for rolling by itself, which one that only serves a built-in rule is not."""

    def rows_for(self, words: Collection[str]) -> Rows | None:
        """The rows for where the party is, and when. A table may have none."""
        body: Rows | Cases | None = self.body
        while isinstance(body, Cases):
            body = next((one for word, one in body.cases.items() if word in words), body.cases.get(OTHER))
        return body

    def parts(self) -> Iterator[Rows | Cases]:
        """Its body, and all that is inside that, each once."""
        found = [self.body]
        for part in found:
            yield part
            found += dict.fromkeys(part.cases.values()) if isinstance(part, Cases) else ()
