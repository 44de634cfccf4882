"""Forms: what a calculator asks for, and how each input is drawn."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from farstride.messages.basics import Exact

Cases: TypeAlias = list[dict[str, list[object]]]
"""A condition. It holds if, in any one case, every named input has one of the listed values."""

FieldKind: TypeAlias = Literal["number", "flag", "choice", "text", "list", "several", "hex", "map", "words"]


class Option(TypedDict):
    """One of the things that can be chosen."""

    key: str
    label: str
    icon: NotRequired[str | None]
    when: NotRequired[Cases]
    """It is offered only while this holds."""


class Suggested(TypedDict):
    """The value that a form moves an untouched number to while a condition holds."""

    value: Exact
    when: Cases


class FieldDetails(TypedDict, total=False):
    """The parts of an input's description that only some kinds of input have."""

    low: int
    high: int
    above_low: bool
    """The number must be more than `low`."""
    whole: bool
    step: float
    unit: str
    units: list[Option]
    """The units that a distance may be typed in, with the game's own first."""
    suggested: Suggested
    default_when: Cases
    """A flag is on by default while this holds."""
    options: list[Option]
    fixed: bool
    """There is nothing to choose, so the form leaves it out."""
    longest: int
    lines: bool
    """A text may have more than one line."""
    several: bool
    """More than one hex may be given."""
    fields: list["Field"]
    """The inputs of each item of a list."""
    title: str
    """What one item of a list is called."""
    add: str
    """The label of the button that adds an item."""
    least: int
    most: int


class Field(FieldDetails):
    """One input of a form."""

    name: str
    kind: FieldKind
    label: str
    default: Any
    help: NotRequired[str]
    icon: NotRequired[str]
    when: NotRequired[Cases]
    """The form hides the input unless this holds."""
    rare: NotRequired[bool]
    """The form folds the input away."""
    shared: NotRequired[bool]
    """Its value carries over to the game's other calculators."""


class Form(TypedDict):
    """All that the page needs to draw a calculator's form."""

    id: str
    title: str
    question: str
    icon: str
    plan: bool
    """Its inputs can be saved as a named plan."""
    on_map: bool
    launch: str | None
    """The label of a button that starts an expedition from its inputs."""
    inputs: list[Field]
    rulings: list[Field]


class DescribedDie(TypedDict):
    """Dice that a calculator may roll."""

    name: str
    label: str
    sides: int
    count: int


class DescribedValue(TypedDict):
    """A value that a calculator gives."""

    name: str
    kind: str
    label: str
    choices: NotRequired[list[str]]
    unit: NotRequired[str]
    none: NotRequired[str]
    """What it means when the value is null."""


class Description(Form):
    """A calculator as it is described to programs: its form, its dice and its values."""

    dice: list[DescribedDie]
    values: list[DescribedValue]
