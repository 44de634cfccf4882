"""A calculator is a question, the records of its inputs and values, and the rule between them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from farstride.engine.dice.rolling import Dice
from farstride.engine.records import record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Text

if TYPE_CHECKING:
    from farstride.messages.figures import Figure

In = TypeVar("In")
Out = TypeVar("Out")
B = TypeVar("B", bound=Book)


@record
class Calculator(Generic[In, B, Out]):
    """One question that a game answers. Its `rule` gives facts, and `figures` and `headline` lay them out."""

    name: str
    title: Text
    question: Text
    icon: str
    inputs: type[In]
    result: type[Out]
    rule: Callable[[In, B, Dice, Trace], Out]
    figures: "Callable[[In, B, Out], list[Figure]] | None" = None
    """Draws the answer's pictures and tables. It may read only facts that depend on no die."""
    headline: Callable[[Out], str] | None = None
    """Names the value to show first, where that isn't always the first that the result declares."""
    dice: tuple[str, ...] = ()
    """The names of the book's dice that it may roll."""
    die_named: Callable[[object], Die] | None = None
    """Finds a die by its name in a request, where the inputs and not the book decide what is rolled."""
    repeats: bool = False
    """Its dice are rolled again and again, so a request may list any number of faces."""
    rulings: tuple[str, ...] = ()
    """The switchable rulings that its form offers."""
    plan: bool = False
    """The page saves its inputs as a named plan."""
    launch: Text | None = None
    """The label of a button that starts an expedition from its inputs."""
    on_map: bool = False
    """The page draws its `map` input, to tap and to paint."""
