"""The plain kinds of input. Each reads what was typed, and describes itself for forms, help and docs."""

from collections.abc import Callable, Mapping
from dataclasses import field as dataclass_field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict, Unpack

from farstride.engine.forms.conditions import Rows, When
from farstride.engine.forms.units import MILES, Unit, split_unit
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import quoted, showable, simplified
from farstride.engine.text.numerals import exact, read_number
from farstride.engine.text.texts import Fine, Language, Number, Text, _

if TYPE_CHECKING:
    from farstride.messages import forms

YES = ("true", "yes", "y", "on", "1", "igen", "kyllä", "kylla", "oui", "ano")
NO = ("false", "no", "n", "off", "0", "nem", "ei", "non", "ne")
LONGEST_NAME = 80
LONGEST_LINE = 200
"""A text that may be longer than this may have several lines."""
TYPED_RULE = "input.units"
"""The rule, in every game, that says how typed measures are read."""


class Scope(NamedTuple):
    """What a field can see: the book, its sibling choices' rows, and the siblings read before it."""

    book: Book
    rows: Rows
    values: Mapping[str, Any]
    given: Mapping[str, Any] = {}
    """All the siblings as they were typed, while they are being read."""


Figure = Number | Callable[[Any], Number]
"""A number, or a function that finds it in the book."""


class Suggestion(NamedTuple):
    """What a form moves an untouched number to while a condition holds. A request's default is not affected."""

    value: Figure
    when: When


class Common(TypedDict, total=False):
    """The options that every kind of input can be declared with."""

    help: Text
    when: When
    """The form hides the input unless this holds. The rule must then ignore it."""
    rare: bool
    """The form folds the input away."""
    rare_in_list: bool
    """It is folded away where its record is one of a list's."""
    shared: bool
    """The value carries over to the game's other calculators."""
    icon: str
    needs: Callable[[Any], object]
    """The form leaves the input out unless the book passes this test."""


class Field:
    """One kind of input: how it is read, what it defaults to, and how it is described."""

    kind: "forms.FieldKind"

    def __init__(self, label: Text, common: Common) -> None:
        self.label = label
        self.common = common

    def label_in(self, book: Book) -> Text:
        """A label may have a figure of the book in it, as a rule's wording may."""
        return self.label if self.label.args or "{" not in self.label.message else book.filled(self.label)

    def default(self, scope: Scope) -> Any:
        raise NotImplementedError

    def read(self, raw: object, field: str, scope: Scope) -> Any:
        raise NotImplementedError

    def explain(self, raw: object, scope: Scope, trace: Trace) -> None:
        """Tells the working how a valid input was read, if that took more than meets the eye."""

    def described_default(self, scope: Scope) -> object:
        """The default as JSON, for a form to start from."""
        return exact(self.default(scope))

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        """The part of the description that is particular to this kind of input."""
        return {}

    def describe(self, name: str, scope: Scope, say: Language) -> "forms.Field":
        common = self.common
        described: forms.Field = {
            "name": name,
            "kind": self.kind,
            "label": say(self.label_in(scope.book)),
            "default": self.described_default(scope),
            **self.details(scope, say),
        }
        if "help" in common:
            described["help"] = say(common["help"])
        if "when" in common:
            described["when"] = common["when"].cases(scope.rows)
        if "icon" in common:
            described["icon"] = common["icon"]
        if "rare" in common:
            described["rare"] = common["rare"]
        if "shared" in common:
            described["shared"] = common["shared"]
        if "needs" in common and not common["needs"](scope.book):
            described["fixed"] = True
        return described

    def declare(self) -> Any:
        """This field as a line of an inputs record."""
        return dataclass_field(metadata={"field": self})


class Amount(Field):
    """An input that is a number within bounds. It may be typed with a unit."""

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
        suggested: Suggestion | None = None,
        common: Common | None = None,
    ) -> None:
        super().__init__(label, common or {})
        self._default, self._low, self._high = default, low, high
        self._step, self._whole, self._above_low = step, whole, above_low
        self.unit, self._suggested = unit, suggested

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

    def unit_in(self, book: Book) -> Unit | None:
        return self.unit

    def explain(self, raw: object, scope: Scope, trace: Trace) -> None:
        own, figure = self.unit_in(scope.book), self._figure_in(raw)
        unit = split_unit(figure, own)[1] or own
        if unit == own and figure == raw:
            return
        for one in (unit, own):
            if one and unit != own and one.ruling in scope.book.rulings:
                trace.ruling(one.ruling)
        value = self._number(raw, "", _figure(self._high, scope.book), scope)
        read = _("{number} {unit}", number=Fine(value), unit=own.name.counted(value)) if own else value
        trace.step(
            TYPED_RULE,
            _(
                "{label}: {given} is read as {value}.",
                label=self.label_in(scope.book),
                given=quoted(raw),
                value=read,
            ),
        )

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        high = _figure(self._high, scope.book)
        details: forms.FieldDetails = {
            "low": exact(self._low),
            "high": exact(high),
            "above_low": self._above_low,
            "whole": self._whole,
            "step": float(self._step),
            "unit": say(self.unit.name) if self.unit else "",
        }
        if self._suggested:
            value, when = self._suggested
            details["suggested"] = {
                "value": exact(_figure(value, scope.book)),
                "when": when.cases(scope.rows),
            }
        return details

    def _number(self, raw: object, field: str, high: Number, scope: Scope) -> Fraction:
        own = self.unit_in(scope.book)
        number, unit = split_unit(self._figure_in(raw), own)
        if own is None or unit is None or unit == own:
            return read_number(number, field, high)
        if self._ambiguous(str(raw), unit, own):
            raise InputError(
                field,
                _("{given} is ambiguous here. Use this unit: {unit}.", given=quoted(raw), unit=own.name),
            )
        factor = unit.size_in(scope.book) / own.size_in(scope.book)
        return read_number(number, field, min(high, high / factor)) * factor

    def _figure_in(self, raw: object) -> object:
        """The part of what was typed that counts, where the books print more than a number and its unit."""
        return raw

    def _ambiguous(self, typed: str, unit: Unit, own: Unit) -> bool:
        """Whether converting from this unit could be a misreading, as `12m` is of miles."""
        return own == MILES and split_unit(typed, Unit(own.name, ("m",)))[1] is not None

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
    """An input that is yes or no."""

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
            simplified(raw)
            if isinstance(raw, str)
            else str(int(raw))
            if isinstance(raw, int) and raw in (0, 1)
            else ""
        )
        if word not in YES + NO:
            raise InputError(field, _("{given} won't do. Give yes or no.", given=quoted(raw)))
        return word in YES

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        return {"default_when": self._default.cases(scope.rows)} if isinstance(self._default, When) else {}


class Name(Field):
    """An input that is a text. A short one is kept to one line."""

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
        return raw.strip() if self._longest > LONGEST_LINE else line

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        return {"longest": self._longest, "lines": self._longest > LONGEST_LINE}


def number(
    label: Text,
    default: Figure | None,
    high: Figure,
    unit: Unit | None = None,
    *,
    low: Number = 0,
    above_low: bool = False,
    step: Number = 1,
    suggested: Suggestion | None = None,
    **common: Unpack[Common],
) -> Any:
    """An exact number. With a default of none it may be left empty."""
    return Amount(
        label, default, low, high, unit, step, above_low=above_low, suggested=suggested, common=common
    ).declare()


def whole(
    label: Text,
    default: Figure | None,
    high: Figure,
    unit: Unit | None = None,
    *,
    low: int = 0,
    step: int = 1,
    suggested: Suggestion | None = None,
    **common: Unpack[Common],
) -> Any:
    return Amount(
        label, default, low, high, unit, step, whole=True, suggested=suggested, common=common
    ).declare()


def flag(label: Text, default: bool | When = False, **common: Unpack[Common]) -> Any:
    return Flag(label, default, common).declare()


def name(label: Text, longest: int = LONGEST_NAME, **common: Unpack[Common]) -> Any:
    return Name(label, longest, common).declare()
