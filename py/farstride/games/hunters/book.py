"""The shape of `data/hunters/`."""

from typing import TYPE_CHECKING, Annotated

from farstride.engine.records import record
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.tables import (
    Band,
    Bands,
    Factor,
    Figures,
    Measure,
    Modifier,
    Penalty,
    RolledOn,
    Row,
    RowOf,
    RuleId,
    Table,
    Within,
)
from farstride.travel.book import TravelBook

if TYPE_CHECKING:
    from farstride.days.rules import DayRules

Sign = Annotated[int, Within(-1, 1)]


@record
class HuntersDice:
    task: Die
    height: Die
    fall: Die
    surface: Die
    acrobatics: Die
    collision: Die
    stuck: Die


@record
class Speeds(Figures):
    human: Measure
    animal: Measure
    fast_animal: Measure
    running: Modifier
    leg_wound: Penalty
    crippled_leg: Penalty
    dazed: Factor
    crawl: Measure
    distracted: Measure
    sustained: Factor
    sprint_seconds: Measure


@record
class Chances(Figures):
    acrobat: Annotated[int, Within(0, 100), RolledOn(("task",))]


@record
class Falls(Figures):
    climb_percent: Factor
    stuck_seconds: Modifier
    slope_metres: Annotated[int, Within(1, 100)]


@record
class Land(Row):
    km: Measure


@record
class Mount(Row):
    factor: Factor


@record
class Skill(Row):
    rule: RuleId
    required: bool = False


@record
class Task(Row):
    skill: Annotated[str, RowOf("skill")]


@record
class Surface(Row):
    rule: RuleId
    dice: Sign = 0
    modifier: Modifier = 0
    sprawls: bool = False
    catches: bool = False
    hinders: bool = False


@record
class Collision(Row):
    rule: RuleId
    dice: Sign


@record
class HuntersBook(TravelBook):
    unit = "km"

    dice: HuntersDice
    speed: Speeds
    gait: Table[Row]
    land: Table[Land]
    mount: Table[Mount]
    skill: Table[Skill]
    task: Table[Task]
    chance: Chances
    fall: Falls
    cause: Table[Row]
    outcome: Bands[Band]
    surface: Table[Surface]
    collision: Table[Collision]

    def own_day(self) -> "DayRules":
        from farstride.days.rules import STAY_OR_GO  # no plain calculator pays for this

        return STAY_OR_GO

    @property
    def terrains(self) -> Table[Land]:
        return self.land
