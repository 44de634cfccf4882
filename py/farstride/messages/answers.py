"""A question to a calculator, and its answer. `docs/api.md` says what the keys mean to programs."""

from typing import Literal, NotRequired, TypedDict

from farstride.messages.basics import Exact, Problem, Values
from farstride.messages.figures import Figure


class AnswerRequest(TypedDict):
    """A question to a calculator."""

    calculator: str
    inputs: NotRequired[Values]
    dice: NotRequired[Values]
    seed: NotRequired[str | int | None]
    rulings: NotRequired[Values]
    pack: NotRequired[str | None]
    lang: NotRequired[str]


class Worded(TypedDict):
    """A value in words."""

    text: str
    unit: NotRequired[str]
    tone: NotRequired[str]
    icon: NotRequired[str]


class Bar(Worded):
    """One outcome in a chart of odds."""

    key: str
    share: float
    percent: str
    chance: NotRequired[Exact | float]


class Shown(Worded):
    """One of an answer's values as people read it. A certain one is `exact`, and any other has a `chart`."""

    name: str
    label: str
    exact: NotRequired[str]
    aside: NotRequired[str]
    shared: NotRequired[bool]
    """It carries over to the input of the same name in the game's other calculators."""
    chart: NotRequired[Literal["rows", "columns", "meter"]]
    bars: NotRequired[list[Bar]]


class ShownDie(TypedDict):
    """What a die is for, and how it is written, such as `d6`."""

    label: str
    die: str


class Display(TypedDict):
    """An answer as the page shows it."""

    values: list[Shown]
    figures: list[Figure]
    dice: dict[str, ShownDie]


class Roll(TypedDict):
    """Dice whose faces were used."""

    name: str
    sides: int
    faces: list[int]


class Need(TypedDict):
    """Dice that are still to be rolled."""

    name: str
    sides: int
    count: int


class Step(TypedDict):
    """One line of the working."""

    rule: str
    text: str
    kind: NotRequired[Literal["reminder", "warning", "house"]]
    path: NotRequired[str]
    """The figure of the book that a house rule changes."""


class UsedRuling(TypedDict):
    """A ruling that an answer rests on."""

    name: str
    rule: str
    text: str
    choice: NotRequired[Exact]
    """The choice in force, if the ruling can be switched."""


class Answer(TypedDict):
    """What is certain, the odds of the rest, and the working."""

    values: Values
    odds: dict[str, Values]
    rolls: list[Roll]
    needs: list[Need]
    steps: list[Step]
    rulings: list[UsedRuling]
    inputs: Values
    display: Display


class Reply(TypedDict, total=False):
    """The answer, or else every input's problem along with the inputs that could be read."""

    answer: Answer
    errors: list[Problem]
    inputs: Values
