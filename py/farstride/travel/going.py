"""How the party goes, in any game: the inputs that a pack can give choices to, and which circumstances then hold."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from farstride.engine.forms.choices import Choice, Several, ticked
from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import Amount, Common, Scope
from farstride.engine.records import record
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.texts import Language, _
from farstride.travel.book import ANYWHERE, FAIR, OVERLAND, WATER, Condition, Mode, TravelBook
from farstride.travel.way import ZERO

if TYPE_CHECKING:
    from farstride.messages import forms

ON_LAND = where("going_by", lambda mode: mode.element == "land")
NOT_AFLOAT = where("going_by", lambda mode: mode.element != WATER)
OWN_PACE = where("going_by", lambda mode: mode.distance is None)
MAY_WALK = where("going_by", lambda mode: mode.distance is None or mode.element == WATER)
"""On a map, a party with a vessel goes overland at its own pace."""


class _Conditions(Several):
    def rows(self, book: Any) -> Mapping[str, Row]:
        return {key: row for key, row in book.conditions.items() if not row.always}


class _Turns(Amount):
    """How many turns of the day the party travels. It is none in a game that has no such turns."""

    def default(self, scope: Scope) -> Any:
        return super().default(scope) if self.common["needs"](scope.book) else None

    def read(self, raw: object, field: str, scope: Scope) -> Any:
        if raw is None:
            return self.default(scope)
        turns = super().read(raw, field, scope)
        return turns if self.common["needs"](scope.book) else None

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        return super().details(scope, say) | {"unit": say(scope.book.at("day").unit)}


def conditions(**common: Unpack[Common]) -> Any:
    """The input for a pack's conditions, such as snow. The form leaves it out until there are some."""
    return _Conditions(
        _("Conditions"), "conditions", common | {"shared": True, "rare_in_list": True}
    ).declare()


def going_by(**common: Unpack[Common]) -> Any:
    return Choice(_("Going by"), "all_modes", common | {"rare_in_list": True}).declare()


def _turns(kinds: tuple[str, ...], when: Any = OWN_PACE) -> Any:
    common: Common = {"when": when, "rare_in_list": True, "needs": lambda book: book.day.kind in kinds}
    label = _("Daily travel time")
    return _Turns(
        label,
        lambda book: book.day.ordinary,
        1,
        lambda book: book.day.most if book.day.kind in kinds else 1,
        whole=True,
        common=common,
    ).declare()


@record
class Going:
    """The inputs that every leg has. A form leaves out those that its game has no use for."""

    going_by: str = going_by()
    hours: int | None = _turns(("hours",))
    turns: int | None = _turns(("watches", "points"))
    weather: str = Choice(
        _("Weather"),
        "all_weather",
        {"needs": lambda book: book.weather, "shared": True, "rare_in_list": True},
    ).declare()
    region: str = Choice(
        _("Region"), "all_regions", {"needs": lambda book: book.regions, "shared": True, "rare_in_list": True}
    ).declare()
    conditions: str = conditions()
    known: tuple[str, ...] = ()
    """More words that hold, such as the season. They are no input."""


@record
class GoingOnMap(Going):
    """The same for a route."""

    hours: int | None = _turns(("hours",), MAY_WALK)
    turns: int | None = _turns(("watches", "points"), MAY_WALK)


def plain_going(conditions: str = "") -> Going:
    """An ordinary day overland, under these conditions."""
    return Going(
        going_by=OVERLAND.key,
        hours=None,
        turns=None,
        weather=FAIR.key,
        region=ANYWHERE.key,
        conditions=conditions,
    )


def going_of(inputs: Going) -> dict[str, Any]:
    """What a route's inputs say of how each of its legs is gone."""
    return {
        name: getattr(inputs, name)
        for name in ("going_by", "hours", "turns", "weather", "region", "conditions", "known")
    }


def turns_a_day(going: Going, book: TravelBook) -> int:
    """How many turns of each day are spent on the move. A mode with a day's distance takes an ordinary day."""
    if book.all_modes[going.going_by].distance is not None:
        return book.day.ordinary
    return going.hours or going.turns or book.day.ordinary


class InForce(NamedTuple):
    """The circumstances on one leg."""

    mode: Mode
    rows: tuple[Condition, ...]
    """Those that count. Where two set the same figure, the later does."""
    words: frozenset[str]
    lost: Fraction = ZERO
    """The game's own chance of getting lost here, before the rows change it."""
    encounter: Fraction = ZERO
    guided: bool = False
    """Nobody gets lost here."""
    aloft: Fraction | None = None
    """The game's chance of an encounter while the party is flying, if it is and the game has one."""
    checks: int = 1
    """How often the party checks for monsters in a day, in a game where it chooses that."""

    def chance(self, name: str) -> Fraction:
        """The chance of being `lost`, or of an `encounter`: the last that is set, with all that is added."""
        chance: Fraction = getattr(self, name)
        for row in self.rows:
            chance = chance if getattr(row, name) is None else getattr(row, name)
        chance += sum(getattr(row, f"{name}_plus") or 0 for row in self.rows)
        return ZERO if name == "lost" and self.guided else min(max(chance, ZERO), Fraction(1))


def in_force(going: Going, ground: Iterable[str], book: TravelBook, own: Sequence[Condition] = ()) -> InForce:
    """`ground` has the keys of the leg's terrains and road, and `own` those of its rows that are circumstances."""
    mode = book.all_modes[going.going_by]
    chosen = [*own, mode, book.all_regions[going.region], book.all_weather[going.weather]]
    chosen += [book.conditions[key] for key in ticked(going.conditions)]
    words = {*((book.water_terrain,) if mode.element == WATER else ground), mode.element, *going.known}
    words |= {word for row in chosen for word in (row.key, *row.tags)}
    chosen += [row for row in book.conditions.values() if row.always]
    rows = tuple(row for row in chosen if not row.only or words.intersection(row.only))
    return InForce(mode, rows, frozenset(words).union(*((row.key, *row.tags) for row in rows)))
