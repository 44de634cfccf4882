"""The steps that a day is made of. They are a closed set, with no expressions and no loops."""

from fractions import Fraction
from typing import Literal, TypeAlias

from farstride.days.formula import Formula
from farstride.engine.records import Unique, record
from farstride.engine.text.texts import Text


@record
class Wording:
    """A text with things to roll in it. Its `{part1}` is the first of `parts`: dice, or the key of a table."""

    text: Text
    parts: tuple[Formula | str, ...] = ()


@record
class Step(Unique):
    """Something that happens, if any of the words in `only` holds and none of those in `unless`."""

    only: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    secret: bool = False
    """The players aren't shown what it says."""
    path: str = ""
    """Where it is in its pack, for an error."""


Steps: TypeAlias = tuple[Step, ...]


@record
class Together(Step):
    """Several steps under one `only` and `unless`. Each may have more of its own."""

    steps: Steps


@record
class Say(Step):
    wording: Wording


@record
class RollOn(Step):
    table: str


@record
class Test(Step):
    """Something that passes or fails."""

    key: str
    label: Text
    dice: Formula | None = None
    target: int | str | None = None
    """A number, or the name of one that the terrain or another circumstance gives."""
    plus: int = 0
    """What is added to the target."""
    under: bool = False
    """It passes at or under the target, and not at or over it."""
    rises: int = 0
    """What each earlier time today adds to the target."""
    rises_daily: int = 0
    """What each earlier day in a row, at the same place, adds to the target."""
    passed: Steps = ()
    failed: Steps = ()

    @property
    def never_passes(self) -> bool:
        """Whether it fails where there is nothing to roll, as a chance of none does. Any other is then left out."""
        return getattr(self, "chance", None) is not None


@record
class Check(Test):
    """A roll that the referee makes: dice against a target, or a chance."""

    chance: Fraction | Literal["lost", "encounter"] | None = None
    """A chance, or the name of the one that the circumstances give."""
    sides: int = 6
    """The die that a chance is rolled on, if that can show it exactly."""
    times: int | None = 1
    """With none, it is made as often as the party checks for monsters."""


@record
class Ask(Test):
    """A character's roll, whose result is asked of the table."""

    each: bool = False
    """Everyone rolls. The steps that follow are for those who passed, and for those who failed."""


@record
class AskAmounts(Step):
    """Asks the table how much it has gained of some supplies."""

    key: str
    label: Text
    counters: tuple[str, ...]
    most: int


@record
class Add(Step):
    counter: str
    amount: Formula | Fraction
    sign: int = 1
    each: bool = False
    """A supply gains this once for each person."""
    key: str = ""
    """The name of its dice, if that isn't the counter's."""


@record
class Clear(Step):
    counter: str


@record
class SetWeather(Step):
    weather: str


@record
class Hasten(Step):
    """Multiplies the ground that is gained for the rest of today."""

    factor: Fraction


@record
class GetLost(Step):
    """The party is lost until the referee says that it is found."""


@record
class Search(Step):
    """The party finds what is hidden in its hex, once it has done this so many `times` there."""

    times: int = 1


@record
class Encounter(Step):
    """The party meets something. The steps of the `encounter` moment say what."""

    table: str = ""
    """The table of what is met, in place of `creatures`."""


@record
class BuiltIn(Step):
    """What only one of the books has, and Python does. It has no bearing on a forecast."""

    name: str
