"""The kinds of input. Each reads what was typed, and describes itself for forms, help and docs."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import field as dataclass_field
from fractions import Fraction
from typing import Any, NamedTuple, TypedDict, Unpack

from farstride.engine.book import Book
from farstride.engine.conditions import Rows, When, where
from farstride.engine.errors import InputError
from farstride.engine.messages import Language, Number, Text, _, either
from farstride.engine.names import fold, not_known, quoted, showable
from farstride.engine.numerals import exact, read_number
from farstride.engine.records import Json
from farstride.engine.tables import Row
from farstride.engine.units import Unit, without_unit

YES = ("true", "yes", "y", "on", "1")
NO = ("false", "no", "n", "off", "0")
LONGEST_NAME = 80


class Scope(NamedTuple):
    """What a field can see: the book, its sibling choices' rows, and the siblings read before it."""

    book: Book
    rows: Rows
    values: Mapping[str, Any]


class Common(TypedDict, total=False):
    help: Text
    when: When
    """The form hides the input unless this holds. The rule must then ignore it."""
    rare: bool
    """Folded away in the form."""
    shared: bool
    """Carries over to the game's other calculators."""
    icon: str


class Field:
    kind: str

    def __init__(self, label: Text, common: Common) -> None:
        self.label = label
        self.common = common

    def default(self, scope: Scope) -> Any:
        raise NotImplementedError

    def read(self, raw: object, field: str, scope: Scope) -> Any:
        raise NotImplementedError

    def details(self, scope: Scope, say: Language) -> Json:
        return {}

    def describe(self, name: str, scope: Scope, say: Language) -> Json:
        described = {"name": name, "kind": self.kind, "label": say(self.label)}
        extras = {
            key: value.cases(scope.rows)
            if isinstance(value, When)
            else say(value)
            if key == "help"
            else value
            for key, value in self.common.items()
        }
        return described | {"default": exact(self.default(scope))} | extras | self.details(scope, say)

    def declare(self) -> Any:
        """This field as a line of an inputs record."""
        return dataclass_field(metadata={"field": self})


Figure = Number | Callable[[Any], Number]
"""A number, or a function that finds it in the book."""


class Amount(Field):
    kind = "number"

    def __init__(
        self,
        label: Text,
        default: Figure | None,
        low: Number,
        high: Figure,
        unit: Unit | None = None,
        step: Number = 1,
        *,
        whole: bool = False,
        above_low: bool = False,
        common: Common | None = None,
    ) -> None:
        super().__init__(label, common or {})
        self._default, self._low, self._high = default, low, high
        self._step, self._whole, self._above_low = step, whole, above_low
        self.unit = unit

    def default(self, scope: Scope) -> Number | None:
        return None if self._default is None else self._typed(_figure(self._default, scope.book))

    def read(self, raw: object, field: str, scope: Scope) -> Number | None:
        high = _figure(self._high, scope.book)
        if raw is None or (isinstance(raw, str) and not raw.strip()):
            if self._default is None:
                return None
            raise InputError(field, self._wanted(high))
        value = self._number(raw, field, high, scope)
        in_bounds = self._low <= value <= high and not (self._above_low and value == self._low)
        if not in_bounds or (self._whole and value.denominator != 1):
            raise InputError(
                field, _("{given} won't do. {wanted}", given=quoted(raw), wanted=self._wanted(high))
            )
        return self._typed(value)

    def details(self, scope: Scope, say: Language) -> Json:
        high = _figure(self._high, scope.book)
        return {
            "low": exact(self._low),
            "high": exact(high),
            "above_low": self._above_low,
            "whole": self._whole,
            "step": float(self._step),
            "unit": say(self.unit.name) if self.unit else "",
        }

    def _number(self, raw: object, field: str, high: Number, scope: Scope) -> Fraction:
        return read_number(without_unit(raw, self.unit), field, high)

    def _typed(self, value: Number) -> Number:
        return int(value) if self._whole else Fraction(value)

    def _wanted(self, high: Number) -> Text:
        if self._whole:
            return _("Give a whole number from {low} to {high}.", low=self._low, high=high)
        if self._above_low:
            return _("Give a number above {low}, up to {high}.", low=self._low, high=high)
        return _("Give a number from {low} to {high}.", low=self._low, high=high)


def _figure(figure: Figure, book: Book) -> Number:
    return figure(book) if callable(figure) else figure


class Flag(Field):
    kind = "flag"

    def __init__(self, label: Text, default: bool | When, common: Common) -> None:
        super().__init__(label, common)
        self._default = default

    def default(self, scope: Scope) -> bool:
        return (
            self._default.holds(scope.rows, scope.values)
            if isinstance(self._default, When)
            else self._default
        )

    def read(self, raw: object, field: str, scope: Scope) -> bool:
        word = (
            fold(raw)
            if isinstance(raw, str)
            else str(int(raw))
            if isinstance(raw, int) and raw in (0, 1)
            else ""
        )
        if word not in YES + NO:
            raise InputError(field, _("{given} won't do. Give yes or no.", given=quoted(raw)))
        return word in YES

    def details(self, scope: Scope, say: Language) -> Json:
        return {"default_when": self._default.cases(scope.rows)} if isinstance(self._default, When) else {}


Offer = tuple[str, Callable[[Any], Collection[str]]]
"""An earlier choice's name, and which keys its chosen row allows."""


class Choice(Field):
    kind = "choice"
    no_choice = 1
    """With no more rows than this, the form leaves it out."""

    def __init__(
        self, label: Text, table: str, common: Common, offer: Offer | None = None, first: str = ""
    ) -> None:
        super().__init__(label, common)
        self.table, self._first = table, first
        self._offer = offer

    def rows(self, book: Book) -> Mapping[str, Row]:
        rows: Mapping[str, Row] = book.at(self.table)
        return rows

    def default(self, scope: Scope) -> str:
        return self._first or self._offered(scope)[0]

    def read(self, raw: object, field: str, scope: Scope) -> str:
        key = pick(raw, self.rows(scope.book), field)
        offered = self._offered(scope)
        if self._offer and key not in offered:
            other = scope.rows(self._offer[0])[scope.values[self._offer[0]]]
            message = _(
                "{given} doesn't go with “{other}”. Choose {choices}.",
                given=quoted(raw),
                other=other.label,
                choices=either(offered),
            )
            raise InputError(field, message)
        return key

    def details(self, scope: Scope, say: Language) -> Json:
        options = [self._option(row, scope, say) for row in self.rows(scope.book).values()]
        return {"options": options} | ({"fixed": True} if len(options) <= self.no_choice else {})

    def _option(self, row: Row, scope: Scope, say: Language) -> Json:
        option: Json = {"key": row.key, "label": say(row.short or row.label)}
        if row.icon:
            option["icon"] = row.icon
        if self._offer:
            name, allowed = self._offer
            option["when"] = where(name, lambda other: row.key in allowed(other)).cases(scope.rows)
        return option

    def _offered(self, scope: Scope) -> list[str]:
        keys = list(self.rows(scope.book))
        if self._offer is None or self._offer[0] not in scope.values:
            return keys
        name, allowed = self._offer
        return [key for key in keys if key in allowed(scope.rows(name)[scope.values[name]])]


class Several(Choice):
    """Any number of a table's rows. The value is their keys, with commas between."""

    kind = "several"
    no_choice = 0

    def default(self, scope: Scope) -> str:
        return ""

    def read(self, raw: object, field: str, scope: Scope) -> str:
        rows = self.rows(scope.book)
        listed = raw.split(",") if isinstance(raw, str) else raw if isinstance(raw, list) else [raw]
        picked = {pick(one, rows, field) for one in listed if one is not None and one != ""}
        return ",".join(key for key in rows if key in picked)


def ticked(value: str) -> list[str]:
    """The keys in the value of a `Several`."""
    return value.split(",") if value else []


def pick(raw: object, rows: Mapping[str, Row], field: str) -> str:
    """The key of the row that was typed by its key, its label or another of its names."""
    if isinstance(raw, str):
        if raw in rows:
            return raw
        typed = fold(raw)
        if typed in rows:
            return typed
        for row in rows.values():
            if typed in names_of(row):
                return row.key
    raise InputError(field, not_known(raw, rows))


def names_of(row: Row) -> list[str]:
    return [fold(name) for name in (row.key, row.label.message, (row.short or row.label).message, *row.also)]


class Name(Field):
    """A short one is kept to one line."""

    kind = "text"

    def __init__(self, label: Text, longest: int, common: Common) -> None:
        super().__init__(label, common)
        self._longest = longest

    def default(self, scope: Scope) -> str:
        return ""

    def read(self, raw: object, field: str, scope: Scope) -> str:
        if not isinstance(raw, str) or len(raw) > self._longest:
            raise InputError(field, _("Give a text of at most {most} characters.", most=self._longest))
        line = " ".join(raw.split())
        if not showable(line):
            raise InputError(field, _("This has characters that can't be shown. Type it again."))
        return raw.strip() if self._longest > LONGEST_NAME else line

    def details(self, scope: Scope, say: Language) -> Json:
        return {"longest": self._longest, "lines": self._longest > LONGEST_NAME}


def number(
    label: Text,
    default: Figure | None,
    high: Figure,
    unit: Unit | None = None,
    *,
    low: Number = 0,
    above_low: bool = False,
    step: Number = 1,
    **common: Unpack[Common],
) -> Any:
    """An exact number. With a default of none it may be left empty."""
    return Amount(label, default, low, high, unit, step, above_low=above_low, common=common).declare()


def whole(
    label: Text,
    default: Figure | None,
    high: Figure,
    unit: Unit | None = None,
    *,
    low: int = 0,
    step: int = 1,
    **common: Unpack[Common],
) -> Any:
    return Amount(label, default, low, high, unit, step, whole=True, common=common).declare()


def flag(label: Text, default: bool | When = False, **common: Unpack[Common]) -> Any:
    return Flag(label, default, common).declare()


def choice(label: Text, table: str, offer: Offer | None = None, **common: Unpack[Common]) -> Any:
    """The key of a row in one of the book's tables. The first row on offer is the default."""
    return Choice(label, table, common, offer).declare()


def several(label: Text, table: str, **common: Unpack[Common]) -> Any:
    return Several(label, table, common).declare()


def name(label: Text, longest: int = LONGEST_NAME, **common: Unpack[Common]) -> Any:
    return Name(label, longest, common).declare()
