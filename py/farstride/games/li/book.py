"""The shape of `data/li/`."""

from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from farstride.engine.records import record
from farstride.engine.rulebook.tables import Figures, Measure, Row, RuleId, Table, Within
from farstride.travel.book import TravelBook

if TYPE_CHECKING:
    from farstride.days.rules import DayRules

Percentage = Annotated[Fraction, Within(0, 100)]


@record
class Mode(Row):
    li: Measure
    rule: RuleId = "pace.mode"


@record
class Hindrance(Row):
    percent: Percentage
    rule: RuleId = "terrain.vegetation"


@record
class Limits(Figures):
    river_days: Measure
    crawl_percent: Percentage


@record
class LiBook(TravelBook):
    unit = "li"

    mode: Table[Mode]
    vegetation: Table[Hindrance]
    terrain: Table[Hindrance]
    limits: Limits

    def own_day(self) -> "DayRules":
        from farstride.days.rules import STAY_OR_GO  # no plain calculator pays for this

        return STAY_OR_GO

    @property
    def terrains(self) -> dict[str, Hindrance]:
        return {**self.vegetation, **self.terrain}
