"""The shape of `data/custom/`, which a pack fills in."""

from fractions import Fraction
from typing import Annotated, Literal

from farstride.engine.forms.choices import names_of
from farstride.engine.records import record
from farstride.engine.rulebook.tables import Chance, Factor, Measure, Row, Table, Within
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known
from farstride.engine.text.texts import Text, _
from farstride.travel.book import Condition, TravelBook


@record
class Pace(Condition):
    """A way of travelling, with a day's `distance`, or a `factor` on the party's speed."""

    distance: Measure | None = None
    factor: Factor | None = None
    per_hour: Measure | None = None
    """The distance in each hour of a shorter or a longer day, where that isn't the day's divided evenly."""

    main_figure = "distance"
    may_name_rows = Condition.may_name_rows | {"speed", "per_hour"}


@record
class Terrain(Condition):
    lost: Chance = Fraction(0)
    roads: dict[str, Factor] | None = None
    """The speed on a kind of road here, in place of both the terrain's and the road's."""

    may_name_rows = Condition.may_name_rows - {"lost"}


@record
class Road(Condition):
    guides: bool = True
    """Nobody gets lost on it."""
    up_to: Factor | None = None
    """The most that it raises the terrain's factor to."""

    may_name_rows = Condition.may_name_rows | {"up_to"}


@record
class Cost(Row):
    """A hold-up that is paid once on a leg: in `days`, or as a `distance` that isn't gained."""

    days: Measure | None = None
    distance: Measure | None = None
    note: Text | None = None


@record
class Rest:
    after_days: Annotated[int, Within(1, 100)] | None = None


@record
class OwnBook(TravelBook):
    unit: str
    paces: Table[Pace]
    terrain: Table[Terrain]
    roads: Table[Road]
    weather: Table[Condition] | None = None
    costs: Table[Cost]
    rest: Rest
    speed: Measure = Fraction(30)
    combine: Literal["multiply", "add", "worst"] = "multiply"
    rounding: Literal["exact", "down", "up", "nearest"] = "exact"
    round_to: Annotated[Fraction, Within(Fraction(1, 100), 1000)] = Fraction(1)

    @property
    def terrains(self) -> Table[Terrain]:
        return self.terrain

    @property
    def road_names(self) -> frozenset[str]:
        return frozenset(name for road in list(self.roads.values())[1:] for name in names_of(road))

    @property
    def own_paces(self) -> Table[Pace]:
        return self.paces

    def check(self) -> None:
        super().check()
        pairs = {f"paces.{key}": ("distance", "factor") for key in self.paces}
        for path, keys in (pairs | {f"costs.{key}": ("days", "distance") for key in self.costs}).items():
            if [self.at(f"{path}.{key}") for key in keys].count(None) != 1:
                raise DataError(path, _("Give either “{one}” or “{other}”.", one=keys[0], other=keys[1]))
        for key, terrain in self.terrain.items():
            for road in (terrain.roads or {}).keys() - self.roads.keys():
                raise DataError(f"terrain.{key}.roads.{road}", not_known(road, self.roads))

    def has_rule(self, key: str) -> bool:
        topic, _dot, name = key.partition(".")
        if topic in ("combine", "rounding"):
            return bool(name == getattr(self, topic))
        return {
            "travel.speed": any(pace.factor is not None for pace in self.paces.values()),
            "travel.roads": len(self.roads) > 1,
            "travel.turns": self.day.kind != "days",
            "travel.limits": any(
                row.plus or row.fastest or row.at_most is not None for _path, row in self.circumstances()
            ),
            "travel.costs": bool(self.costs),
            "journey.rest": bool(self.rest.after_days),
            "journey.lost": any(terrain.lost for terrain in self.terrain.values()),
        }.get(key, True)
