"""The kinds of value that a rule gives, and how each is put into words."""

from collections.abc import Callable, Mapping
from dataclasses import field as dataclass_field
from typing import Any, NamedTuple, TypedDict, Unpack

from farstride.engine.forms.conditions import When
from farstride.engine.forms.units import Unit
from farstride.engine.records import declared
from farstride.engine.rulebook.book import Book
from farstride.engine.text.texts import Commas, Percent, Signed, Text, _

AnyUnit = Unit | Callable[[Any], Unit] | None
"""A unit, or a function that finds it in the book."""


class Worded(NamedTuple):
    """A value in words, with the unit, tone and icon that go with it."""

    text: object
    unit: Text | None = None
    tone: str | None = None
    icon: str | None = None


class Common(TypedDict, total=False):
    """The options that every kind of value can be declared with."""

    none: Text
    """What to say when there is no value."""
    quiet: tuple[object, ...]
    """Values that aren't worth showing."""
    when: When
    """The value is shown only if this holds for the inputs."""
    unless: When
    aside: Callable[[Any, Any], Text]
    """A few more words, from the value and the book."""
    needs: Callable[[Any], object]
    """The value is shown only if the book passes this test."""
    odds_only: bool
    """The value is shown only while it is uncertain."""
    unsettled: Text
    """What stands above its odds, in place of the likeliest outcome."""
    unwelcome: bool
    """Any of it is bad news, and none is good."""
    shared: bool
    """The value carries over to the input of the same name in the game's other calculators."""


class Output:
    """A value shown as it is, such as a name."""

    kind = "text"

    def __init__(self, label: Text, common: Common) -> None:
        self.label = label
        self.common = common

    def given(self, inputs: Mapping[str, Any], book: Book) -> "Output":
        """The output that words this value for these inputs. Most values read the same whatever was asked."""
        return self

    def parts(self, name: str, value: Any, book: Book) -> "list[tuple[str, Output, Any]]":
        """The values that this one is shown as, each with its name and its output. Most are just themselves."""
        return [(name, self, value)]

    def word(self, value: Any, book: Book) -> Worded:
        if value is None or value == ():
            return Worded(self.common.get("none", _("None")))
        return self._word(value, book)

    def _word(self, value: Any, book: Book) -> Worded:
        return Worded(value)

    def declare(self) -> Any:
        """This value as a line of a result. One that isn't shown when it is none may be left out."""
        if None in self.common.get("quiet", ()):
            return dataclass_field(default=None, metadata={"output": self})
        return dataclass_field(metadata={"output": self})


class Quantity(Output):
    """A value that is a number, with a unit or a style."""

    kind = "number"

    def __init__(self, label: Text, unit: AnyUnit, style: Callable[[Any], object], common: Common) -> None:
        super().__init__(label, common)
        self._unit = unit
        self._style = style

    def unit(self, book: Book) -> Unit | None:
        return self._unit(book) if callable(self._unit) else self._unit

    def _word(self, value: Any, book: Book) -> Worded:
        unit = self.unit(book)
        tone = ("bad" if value else "good") if self.common.get("unwelcome") else None
        return Worded(self._style(value), unit.name.counted(value) if unit else None, tone)


class Verdict(Output):
    """A value that is true or false."""

    kind = "flag"

    def __init__(self, label: Text, yes: Text, no: Text, good: bool | None, common: Common) -> None:
        super().__init__(label, common)
        self._yes, self._no, self._good = yes, no, good

    def _word(self, value: Any, book: Book) -> Worded:
        tone = None if self._good is None else "good" if value == self._good else "bad"
        return Worded(self._yes if value else self._no, tone=tone)


class Named(Output):
    """A value that is the key of a row in one of the book's tables."""

    kind = "choice"

    def __init__(self, label: Text, table: str, common: Common) -> None:
        super().__init__(label, common)
        self.table = table

    def _word(self, value: Any, book: Book) -> Worded:
        rows = book.at(self.table)
        if isinstance(value, tuple):
            return Worded(Commas([rows[key].label for key in value]))
        return Worded(rows[value].label, tone=rows[value].tone, icon=rows[value].icon)


def outputs_of(kind: type) -> dict[str, Output]:
    """A result's values in the order that they are shown. Its other fields are facts for its calculator to lay out."""
    return declared(kind, "output")


def quantity(label: Text, unit: AnyUnit = None, **common: Unpack[Common]) -> Any:
    return Quantity(label, unit, lambda value: value, common).declare()


def modifier(label: Text, **common: Unpack[Common]) -> Any:
    return Quantity(label, None, Signed, common).declare()


def styled(label: Text, style: Callable[[Any], Text], **common: Unpack[Common]) -> Any:
    """A number inside a few words, such as a day."""
    return Quantity(label, None, style, common).declare()


def data(label: Text) -> Any:
    """A value that is only for programs, such as rows. People see it in the calculator's `figures`."""
    output = Output(label, {"odds_only": True})
    output.kind = "list"
    return output.declare()


def chance(label: Text, **common: Unpack[Common]) -> Any:
    return Quantity(label, None, Percent, common).declare()


def verdict(
    label: Text,
    yes: Text | None = None,
    no: Text | None = None,
    *,
    good: bool | None,
    **common: Unpack[Common],
) -> Any:
    """A value that is true or false. `good` is the one that the player hopes for."""
    return Verdict(label, yes or _("Yes"), no or _("No"), good, common).declare()


def named(label: Text, table: str, **common: Unpack[Common]) -> Any:
    """The key of a row in one of the book's tables, or a tuple of them."""
    return Named(label, table, common).declare()


def words(label: Text, **common: Unpack[Common]) -> Any:
    return Output(label, common).declare()
