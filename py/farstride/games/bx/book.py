"""The shape of `data/bx/`."""

from typing import Annotated

from farstride.engine.dice import Die
from farstride.engine.inputs import Way
from farstride.engine.records import record
from farstride.engine.tables import Band, Bands, Factor, Figures, Row, Table, Within
from farstride.travel.book import TravelBook

InSix = Annotated[int, Within(0, 6)]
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
    lost: InSix
    encounter: InSix
    camels: bool = False
    """Camels aren't slowed here."""
    lost_ruled: bool = False
    """The chance of getting lost is our ruling."""


@record
class Travelling(Figures):
    rate_per_mile: Count
    road: Factor
    forced: Factor
    flying: Factor
    sight_miles: Factor
    overload: Factor
    overloaded_rate: Factor


@record
class Resting(Figures):
    after_days: Count
    penalty: int


@record
class Encounters(Figures):
    in_air: InSix
    yards: Count
    surprise: InSix
    surround: Count


@record
class Food(Figures):
    forage: InSix
    hunt: InSix


@record
class Load(Band):
    rate: Factor


@record
class Armour(Row):
    rate: Factor
    with_treasure: Factor


@record
class Mount(Row):
    rate: Factor
    load: int


@record
class Scale(Row):
    factor: Factor


@record
class BxBook(TravelBook):
    dice: BxDice
    terrain: Table[Terrain]
    travel: Travelling
    rest: Resting
    encounter: Encounters
    food: Food
    activity: Table[Row]
    haste: Table[Row]
    basis: Table[Way]
    load: Bands[Load]
    armour: Table[Armour]
    mount: Table[Mount]
    carry: Bands[Band]
    kind: Table[Scale]

    @property
    def terrains(self) -> Table[Terrain]:
        return self.terrain
