"""Distances that can be typed and shown in km, miles or li."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from farstride.engine.forms.choices import Choice
from farstride.engine.forms.fields import Amount, Figure, Scope
from farstride.engine.forms.units import KILOMETRES, LI, MILES, Unit
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.texts import Language, Number, Text, _

if TYPE_CHECKING:
    from farstride.messages import forms

UNITS = {"km": KILOMETRES, "miles": MILES, "li": LI}
OWN = "own"
"""Stands for the book's own `unit`, which in a pack's game may be any word."""
FARTHEST = 100_000


def metres_in(unit: str, book: Book) -> Fraction:
    """How many metres a unit is. A game may have a ruling on that."""
    return UNITS[unit].size_in(book)


def units_of(native: str, book: Book) -> dict[str, Unit]:
    """The game's unit, then those that it converts to. A pack's own, such as leagues, converts to none."""
    if native == OWN:
        typed = book.at("unit")
        native = next((key for key, unit in UNITS.items() if typed.lower() in unit.typed), OWN)
        if native == OWN:
            return {OWN: Unit(Text(typed, {}), (typed.lower(),))}
    return {key: UNITS[key] for key in (native, *UNITS)}


def own_unit(book: Book) -> Unit:
    return next(iter(units_of(OWN, book).values()))


class Ruler(NamedTuple):
    """Shows distances that are in the game's unit in the one that was asked for."""

    unit: Unit
    factor: Fraction
    suffix: str = ""
    """What follows a number that is typed in this unit, unless it is the game's own."""

    @classmethod
    def of(cls, native: str, shown: str, book: Book) -> "Ruler":
        first, *_others = units = units_of(native, book)
        if first == shown:
            return cls(units[shown], Fraction(1))
        return cls(units[shown], metres_in(first, book) / metres_in(shown, book), f" {shown}")

    def number(self, distance: Number) -> Number:
        return distance if self.factor == 1 else round(distance * self.factor, 2)

    def typed(self, distance: Number) -> Text:
        """A distance as a form shows it: a decimal, in the unit that was asked for."""
        return Text("{n}" + self.suffix, {"n": round(distance * self.factor, 2)})

    def look_alike(self, one: Number, other: Number) -> bool:
        """Whether a form shows these the same, so that saving it unchanged changes nothing."""
        return self.typed(one) == self.typed(other)

    def name(self, n: Number = 2) -> Text:
        return self.unit.name.counted(n)

    def __call__(self, distance: Number) -> Text:
        shown = self.number(distance)
        return _("{number} {unit}", number=shown, unit=self.name(shown))


class Distance(Amount):
    """An input that is a distance in the game's unit."""

    def __init__(
        self, label: Text, default: Figure, native: str, step: int, above_zero: bool = False
    ) -> None:
        super().__init__(label, default, 0, FARTHEST, None, step, above_low=above_zero)
        self._native = native

    def unit_in(self, book: Book) -> Unit:
        return own_unit(book) if self._native == OWN else UNITS[self._native]

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        units: list[forms.Option] = [
            {"key": key, "label": say(unit.name)} for key, unit in units_of(self._native, scope.book).items()
        ]
        details = super().details(scope, say) | {"unit": say(self.unit_in(scope.book).name)}
        return {**details, "units": units} if units[1:] else details


class UnitChoice(Choice):
    """The choice of a unit to show distances in. Its `table` is the game's own unit, which comes first."""

    def rows(self, book: Book) -> Mapping[str, Row]:
        return {
            key: Row(key=key, label=unit.name, also=unit.typed)
            for key, unit in units_of(self.table, book).items()
        }


def distance(label: Text, default: Figure, native: str, step: int) -> Any:
    """A distance in the game's unit. Typed with another, such as `20 km`, it is converted."""
    return Distance(label, default, native, step).declare()


def shown_unit(native: str) -> Any:
    return UnitChoice(_("Show distances in"), native, {"rare": True}).declare()
