"""The shape of `data/bx/`."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from farstride.engine.forms.inputs import Alternative
from farstride.engine.records import record
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.tables import (
    Band,
    Bands,
    Factor,
    Figures,
    Measure,
    Modifier,
    RolledOn,
    Row,
    RowOf,
    Table,
    Within,
)
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import _
from farstride.travel.book import OVERLAND, Mode, TravelBook

if TYPE_CHECKING:
    from farstride.days.rules import DayRules

VESSEL = "vessel"
"""The tag of each mode that is one of the book's vessels."""
FACE = Within(0, 100)
"""The bounds of a figure that is the highest roll to bring something about. It is checked against its die too."""
Count = Annotated[int, Within(1, 1000)]
Percentage = Annotated[int, Within(0, 100)]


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
    reaction: Die
    evade: Die
    catch: Die
    wind: Die
    current: Die
    beach: Die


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
class Charisma(Band):
    modifier: Modifier


@record
class Evasion(Band):
    """The chances of a fleeing group of some size: against up to `few` pursuers, up to `more`, and any beyond."""

    few: Count
    few_percent: Percentage
    more: Count
    more_percent: Percentage
    most_percent: Percentage


@record
class Pursuit(Figures):
    chase_up_to: Modifier
    """The highest reaction total at which monsters give chase."""
    much_faster: Annotated[Fraction, Within(1, 100)]
    speed_percent: Percentage
    least_percent: Percentage
    catch_percent: Percentage


@record
class Vessel(Row):
    rowed: Measure | None = None
    """Miles a day under oars, if it has any."""
    sailed: Measure | None = None
    rowers: Count | None = None
    sailors: Count | None = None
    seaworthy: bool = False
    waters: tuple[Annotated[str, RowOf("water")], ...]
    """The waters that it is made for."""


@record
class Water(Row):
    """Its figures aren't checked against their dice, so that a pack with smaller dice need not mention water."""

    lost: Annotated[int, FACE, RolledOn(("lost",))]
    encounter: Annotated[int, FACE, RolledOn(("encounter",))]
    current: Annotated[int, Within(-1, 1)] = 0
    """Whether a current is added to the day's miles (1) or taken off them (-1)."""
    at_sea: bool = False
    """The wind is rolled here."""
    needs_navigator: bool = False
    """No land is in sight, so a vessel without a navigator is always lost."""


@record
class Wind(Band):
    """`sailing` and `rowing` are the factors of the graded rule, and `basic` is the basic rule's for sailing."""

    sailing: Factor
    rowing: Factor
    basic: Factor
    near_gale: bool = False
    gale: bool = False


@record
class Boating(Figures):
    current_miles: Measure
    """What a river's current has on top of its die."""
    step_percent: Annotated[int, Within(1, 100)]
    """Missing rowers and lost hull points count in whole steps of this size."""
    seaworthy_leak_percent: Percentage
    unseaworthy_leak_percent: Percentage
    waterlogged: Factor
    wreck_percent: Percentage
    sink_percent: Percentage
    beach: Annotated[int, FACE, RolledOn(("beach",))]
    land_miles: Measure
    ship_yards: Measure
    fog_yards: Measure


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
    reaction: Bands[Band]
    charisma: Bands[Charisma]
    evasion: Bands[Evasion]
    surprised: Table[Row]
    pursuit: Pursuit
    vessel: Table[Vessel]
    propulsion: Table[Row]
    water: Table[Water]
    wind: Bands[Wind]
    boating: Boating

    @property
    def terrains(self) -> Table[Terrain]:
        return self.terrain

    @property
    def sight(self) -> Fraction:
        return self.map.sight or self.travel.sight_miles

    @cached_property
    def boats(self) -> dict[str, tuple[Vessel, str]]:
        """Each vessel with each way that it can be moved, by the key of that mode."""
        ways = [
            (one, by)
            for one in self.vessel.values()
            for by, miles in (("sail", one.sailed), ("oars", one.rowed))
            if miles
        ]
        return {one.key + "_rowed" * bool(by == "oars" and one.sailed): (one, by) for one, by in ways}

    @cached_property
    def all_modes(self) -> Mapping[str, Mode]:
        vessels = {}
        for key, (vessel, by) in self.boats.items():
            flowing = {bool(self.water[water].current) for water in vessel.waters if water != "swamp"}
            vessels[key] = Mode(
                key=key,
                label=vessel.label if key == vessel.key else _("{vessel}, rowed", vessel=vessel.label),
                icon="boat",
                on=("river",) if flowing == {True} else ("river", "sea") if True in flowing else ("sea",),
                distance=vessel.sailed if by == "sail" else vessel.rowed,
                rule="water.miles",
                tags=(VESSEL, by, *(f"made_for_{water}" for water in vessel.waters)),
            )
        return {OVERLAND.key: OVERLAND, **vessels, **(self.modes or {})}

    def own_day(self) -> "DayRules":
        from farstride.games.bx.own_day import own_day  # no plain calculator pays for this

        return own_day(self)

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
        for key, vessel in self.vessel.items():
            if vessel.rowed is None and vessel.sailed is None:
                raise DataError(f"vessel.{key}", _("Give “rowed”, “sailed” or both."))
            if not vessel.waters:
                raise DataError(f"vessel.{key}.waters", _("Name at least one water."))
