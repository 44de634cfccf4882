"""The shape of `data/dozen/`."""

from fractions import Fraction
from typing import Annotated, Literal

from farstride.engine.records import record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.tables import (
    Factor,
    Figures,
    Measure,
    Modifier,
    Row,
    RowOf,
    RuleId,
    Table,
    Within,
)
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known
from farstride.engine.text.texts import Text

Count = Annotated[int, Within(0, 100)]
DifficultyKey = Annotated[str, RowOf("difficulty")]
ElementKey = Annotated[str, RowOf("element")]
FieldKey = Annotated[str, RowOf("field")]
HabitatKey = Annotated[str, RowOf("habitat")]
ProgressKey = Annotated[str, RowOf("progress")]


@record
class DozenDice:
    wade: Die
    climb: Die
    caster: Die
    opponent: Die
    landing: Die
    fire: Die
    recovery: Die


@record
class TableSize(Figures):
    inches: Count
    tile_inches: Count


@record
class Orders(Figures):
    normal: Count
    harsh: Count


@record
class Magic(Figures):
    bonus: Modifier
    death_pearls: Count


@record
class Wading(Figures):
    drowning_failures: Annotated[int, Within(1, 10)]
    habitat_bonus: Modifier


@record
class Rapids(Figures):
    drift: Measure
    landing: Modifier


@record
class Fire(Figures):
    test: Modifier
    damage: Count


@record
class Difficulty(Row):
    modifier: Modifier | None = None
    passed: ProgressKey
    failed: ProgressKey | None = None


@record
class Progress(Row):
    """How far a wading figure gets: the roll, or a share of its MV (rounded up) and some inches."""

    rolled: bool = False
    share: Factor = Fraction(0)
    inches: Count = 0


@record
class Piece(Row):
    cover: Count
    shadow: Count
    climb: DifficultyKey
    wade: DifficultyKey
    traits: tuple[Annotated[str, RowOf("trait")], ...] = ()
    rules: tuple[RuleId, ...] = ()
    """The rules that are special to it."""
    positions: tuple[Annotated[str, RowOf("position")], ...] = ("in",)
    cover_behind: Count | None = None
    """The cover from partly behind it, where that differs."""
    room: bool = False
    """It has doors and an inside."""
    with_handholds: DifficultyKey | None = None
    navigable: bool = False
    paved: bool = False
    burns_away: bool = False
    lifts: FieldKey | None = None
    counts_as: FieldKey | None = None
    favours: HabitatKey | None = None


@record
class Element(Row):
    creatures: Text


@record
class Battlefield(Row):
    helps: ElementKey | None = None
    bars: ElementKey | None = None
    habitat: HabitatKey | None = None
    exempt: tuple[Annotated[str, RowOf("kind")], ...] = ()
    wade: DifficultyKey = "very_easy"
    navigable: bool = False


@record
class Light(Row):
    rule: RuleId
    shadow: Count
    night_shadow: Count
    night_spots: bool = False
    """Night vision finds sneakers and hiders with no roll."""
    sight: Literal["far", "near", "none"] = "far"
    mv_share: Factor = Fraction(1)
    mv_limit: Count | None = None
    combat: Modifier = 0


@record
class Armour(Row):
    weight: Count


@record
class Test(Row):
    doing: Text
    passed: Text
    failed: Text


@record
class Status(Row):
    action: Text | None = None
    rule: RuleId | None = None
    recovery: Literal["plain", "with_armour"] | None = None


@record
class Dousing(Row):
    works: bool = False


@record
class DozenBook(Book):
    dice: DozenDice
    table: TableSize
    orders: Orders
    magic: Magic
    wading: Wading
    rapids: Rapids
    fire: Fire
    difficulty: Table[Difficulty]
    progress: Table[Progress]
    trait: Table[Row]
    position: Table[Row]
    piece: Table[Piece]
    element: Table[Element]
    field: Table[Battlefield]
    light: Table[Light]
    habitat: Table[Row]
    kind: Table[Row]
    armour: Table[Armour]
    attack: Table[Row]
    crossing: Table[Row]
    mover: Table[Row]
    event: Table[Row]
    test: Table[Test]
    status: Table[Status]
    dousing: Table[Dousing]
    tile: Table[Row]

    def check(self) -> None:
        for key, piece in self.piece.items():
            if not piece.positions:
                raise DataError(f"piece.{key}.positions", not_known("", self.position))
