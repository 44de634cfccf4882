"""What the book of a game with overland travel has."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from farstride.engine.records import record
from farstride.engine.rulebook.book import Book, Change
from farstride.engine.rulebook.tables import (
    ABSOLUTE,
    Chance,
    ChanceShift,
    Factor,
    Figures,
    Measure,
    Modifier,
    Row,
    RowOf,
    RuleId,
    Table,
    Within,
    Word,
)
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known
from farstride.engine.text.texts import Text, _
from farstride.travel.turns import Turns

if TYPE_CHECKING:
    from farstride.days.rules import DayRules

STAGES = ("factors", "flat", "limits")
"""What changes a day's distance, in the order that it does unless a pack gives another."""
WATER = "water"


@record
class Maps(Figures):
    hex_size: Annotated[Fraction, Within(Fraction(1, 100), 10_000), ABSOLUTE]
    grounds: dict[str, Annotated[str, RowOf("terrains")]]
    """For each ground of `data/maps/`, the terrain that it counts as."""
    sight: Measure | None = None
    """How far one sees in open country."""
    sight_from: dict[str, Factor] | None = None
    """By ground, a factor on that, in place of the one in `data/maps/`."""


@record
class Condition(Row):
    """A circumstance of travel, such as a weather or a region, and all that it changes."""

    speed: Factor = Fraction(1)
    note: Text | None = None
    plus: Annotated[Fraction, Within(-10_000, 10_000), ABSOLUTE] | None = None
    """A flat distance that is added to an ordinary day's."""
    at_most: Measure | None = None
    fastest: Annotated[str, RowOf("own_paces")] | None = None
    lifts: Annotated[int, Within(-10, 10)] | None = None
    """By how many paces it raises the terrain's `fastest`."""
    lost: Chance | None = None
    lost_plus: ChanceShift | None = None
    encounter: Chance | None = None
    encounter_plus: ChanceShift | None = None
    targets: dict[str, Modifier] | None = None
    bonus: dict[str, Modifier] | None = None
    """What is added to a roll, by the name of its check, its target or its table."""
    better: tuple[Word, ...] = ()
    """The rolls that are the better of two."""
    worse: tuple[Word, ...] = ()
    uses: dict[str, Factor] | None = None
    """A factor on the daily use of each of these supplies."""
    tags: tuple[Word, ...] = ()
    """More words that hold while it does."""
    only: tuple[Word, ...] = ()
    """It counts only while one of these words holds."""
    always: bool = False
    """A condition that needs no tick."""
    rule: RuleId | None = None

    may_name_rows = frozenset(
        [
            "plus",
            "at_most",
            "fastest",
            "lifts",
            "lost",
            "lost_plus",
            "encounter",
            "encounter_plus",
            "targets",
            "bonus",
            "better",
            "worse",
            "uses",
            "tags",
            "only",
            "always",
            "rule",
        ]
    )

    def effects(self, book: "TravelBook") -> object:
        """What it does beside its factor, in words, for a column of its table."""
        from farstride.travel.effects import effects_of

        return effects_of(self, book)


@record
class Mode(Condition):
    """A way of going, which keeps to land, to rivers or the sea, or to the air."""

    on: tuple[Literal["land", "river", "sea", "air"], ...] = ("land",)
    distance: Measure | None = None
    """A day's distance, in place of the party's own."""
    hours: Annotated[int, Within(1, 24)] | None = None
    """How long that takes, in a game that counts hours."""

    main_figure = "distance"

    @property
    def element(self) -> str:
        return self.on[0] if self.on[0] in ("land", "air") else WATER


OVERLAND = Mode(key="land", label=_("Overland"), icon="boot")
FAIR = Condition(key="fair", label=_("Fair weather"), icon="sun")
ANYWHERE = Condition(key="none", label=_("No region"))


@record
class TravelBook(Book):
    map: Maps
    conditions: Table[Condition]
    weather: Table[Condition] | None = None
    regions: Table[Condition] | None = None
    modes: Table[Mode] | None = None
    day: Turns = Turns()
    order: tuple[Literal["factors", "flat", "limits"], ...] = ("factors", "flat", "limits")

    annexed = ("actions", "when", "tables", "counters", "beasts", "calendar")
    costly = ("day_rules",)

    def check(self) -> None:
        from farstride.maps.words import glossary  # only a pack or a map pays for this

        for name, grounds in (("grounds", self.map.grounds), ("sight_from", self.map.sight_from or {})):
            for ground in grounds:
                if ground not in glossary().grounds:
                    raise DataError(f"map.{name}.{ground}", not_known(ground, glossary().grounds))
        if sorted(self.order) != sorted(STAGES):
            raise DataError("order", _("List each of these once: {keys}.", keys=STAGES))
        self.day.check()
        for key, mode in (self.modes or {}).items():
            self._check_mode(f"modes.{key}", mode)
        if self.has_day or any(
            row.only or row.bonus or row.better or row.worse or row.uses
            for _path, row in self.circumstances()
        ):
            assert self.day_rules is not None  # reading them checks them

    def _check_mode(self, path: str, mode: Mode) -> None:
        if not mode.on or (len(mode.on) > 1 and set(mode.on) != {"river", "sea"}):
            raise DataError(f"{path}.on", _("Give land, air, river or sea, or both river and sea."))
        if mode.distance is None and (
            mode.element == WATER or (mode.element == "air" and not self.own_paces)
        ):
            raise DataError(path, _("“{name}” is missing. Add it.", name="distance"))
        if mode.distance is not None and mode.element == "land" and not self.own_paces:
            raise DataError(
                f"{path}.distance", _("On land this game has its own pace. Give a “speed” instead.")
            )

    @classmethod
    def icon_for(cls, name: str) -> str | None:
        from farstride.maps.words import glossary

        sense = glossary().sense(name)
        return glossary().grounds[sense.grounds[-1]].icon if sense and sense.grounds else None

    @property
    def road_names(self) -> frozenset[str]:
        """What a map's line may be called to be one of the game's own kinds of road."""
        return frozenset()

    @property
    def sight(self) -> Fraction | None:
        """How far one sees in open country, if the game says."""
        return self.map.sight

    @property
    def regrounded(self) -> dict[str, Change]:
        """The grounds that a pack has given another terrain."""
        changes = self.house.changes if self.house else ()
        return {change.path[2]: change for change in changes if change.path[:2] == ("map", "grounds")}

    @property
    def terrains(self) -> Mapping[str, Row]:
        """The terrains that a hex can have."""
        raise NotImplementedError

    @property
    def own_paces(self) -> Mapping[str, Row]:
        """The paces that a terrain or a condition can hold the party to."""
        return {}

    @cached_property
    def water_terrain(self) -> str:
        """The terrain that stands for open water and for nothing else. It needn't be one of the game's."""
        key = self.map.grounds.get(WATER, WATER)
        return key if list(self.map.grounds.values()).count(key) == 1 else WATER

    @cached_property
    def all_weather(self) -> Mapping[str, Condition]:
        return {FAIR.key: FAIR, **(self.weather or {})}

    @cached_property
    def all_regions(self) -> Mapping[str, Condition]:
        return {ANYWHERE.key: ANYWHERE, **(self.regions or {})}

    @cached_property
    def all_modes(self) -> Mapping[str, Mode]:
        return {OVERLAND.key: OVERLAND, **(self.modes or {})}

    def circumstances(self) -> Iterator[tuple[str, Condition]]:
        """Every row that is a circumstance of travel, with its path."""
        for name in ("paces", "terrain", "roads", "modes", "regions", "weather", "conditions"):
            rows = getattr(self, name, None) or {}
            yield from ((f"{name}.{key}", row) for key, row in rows.items() if isinstance(row, Condition))

    @cached_property
    def has_day(self) -> bool:
        """Whether a pack has put more in the game's day than a pace, and a terrain's chance of getting lost."""
        chances = (
            (row.lost is not None and not path.startswith("terrain."))
            or row.lost_plus
            or row.encounter
            or row.encounter_plus
            for path, row in self.circumstances()
        )
        return bool(self.annex) or self.day.kind != "days" or any(chances)

    @cached_property
    def day_rules(self) -> "DayRules":
        """The game's day, with what its packs add."""
        from farstride.travel.day_rules import day_rules_of  # no plain calculator pays for this

        return day_rules_of(self, self.annex)

    def own_day(self) -> "DayRules | None":
        """The part of the day that the book itself has, and that is not in its annex."""
        return None
