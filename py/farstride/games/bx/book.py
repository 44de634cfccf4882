"""The shape of `data/bx/`."""

from fractions import Fraction
from typing import Annotated

from farstride.engine.forms.inputs import Alternative
from farstride.engine.records import record
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.tables import (
    Band,
    Bands,
    Factor,
    Figures,
    Measure,
    RolledOn,
    Row,
    Table,
    Within,
)
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import _
from farstride.travel.book import TravelBook

FACE = Within(0, 100)
"""The bounds of a figure that is the highest roll to bring something about. It is checked against its die too."""
Count = Annotated[int, Within(1, 1000)]


@record
class BxDice:
    lost: Die
    heading: Die
    encounter: Die
    forage: Die
    food: Die
    hunt: Die
    party_surprise: Die
    monster_surprise: Die
    distance: Die
    close_distance: Die


@record
class Terrain(Row):
    speed: Factor
    lost: Annotated[int, FACE, RolledOn(("lost",))]
    encounter: Annotated[int, FACE, RolledOn(("encounter",))]
    camels: bool = False
    """Camels aren't slowed here."""
    lost_ruled: bool = False
    """The chance of getting lost is our ruling."""


@record
class Travelling(Figures):
    rate_per_mile: Count
    road: Factor
    forced: Annotated[Fraction, Within(1, 10)]
    flying: Factor
    sight_miles: Measure
    overload: Factor
    overloaded_rate: Factor


@record
class Resting(Figures):
    after_days: Count
    penalty: Annotated[int, Within(-100, 0)]


@record
class Encounters(Figures):
    in_air: Annotated[int, FACE, RolledOn(("encounter",))]
    yards: Count
    surprise: Annotated[int, FACE, RolledOn(("party_surprise", "monster_surprise"))]
    surround: Count


@record
class Food(Figures):
    forage: Annotated[int, FACE, RolledOn(("forage",))]
    hunt: Annotated[int, FACE, RolledOn(("hunt",))]


@record
class Load(Band):
    rate: Measure


@record
class Armour(Row):
    rate: Measure
    with_treasure: Measure


@record
class Mount(Row):
    rate: Measure
    load: Annotated[int, Within(0, 1_000_000)]


@record
class Scale(Row):
    factor: Factor


@record
class BxBook(TravelBook):
    unit = "miles"

    dice: BxDice
    terrain: Table[Terrain]
    travel: Travelling
    rest: Resting
    encounter: Encounters
    food: Food
    activity: Table[Row]
    haste: Table[Row]
    basis: Table[Alternative]
    load: Bands[Load]
    armour: Table[Armour]
    mount: Table[Mount]
    carry: Bands[Band]
    kind: Table[Scale]

    @property
    def terrains(self) -> Table[Terrain]:
        return self.terrain

    def check(self) -> None:
        super().check()
        dice = self.dice
        figures = {"food.forage": dice.forage, "food.hunt": dice.hunt, "encounter.in_air": dice.encounter}
        figures["encounter.surprise"] = min(
            dice.party_surprise, dice.monster_surprise, key=lambda die: die.sides
        )
        for key in self.terrain:
            figures |= {f"terrain.{key}.lost": dice.lost, f"terrain.{key}.encounter": dice.encounter}
        for path, die in figures.items():
            if self.at(path) > die.sides:
                raise DataError(path, _("Give a whole number from {low} to {high}.", low=0, high=die.sides))
