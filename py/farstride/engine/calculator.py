"""A calculator is a question, the records of its inputs and values, and the rule between them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, TypeVar

from farstride.engine.book import Book
from farstride.engine.dice import Dice
from farstride.engine.errors import InputError
from farstride.engine.messages import Text, _
from farstride.engine.records import Json, record
from farstride.engine.schema import build_book
from farstride.engine.sources import read_data
from farstride.engine.trace import Trace

OWN_GAME = "custom"
In = TypeVar("In")
Out = TypeVar("Out")
B = TypeVar("B", bound=Book)


@record
class Calculator(Generic[In, B, Out]):
    name: str
    title: Text
    question: Text
    icon: str
    inputs: type[In]
    result: type[Out]
    rule: Callable[[In, B, Dice, Trace], Out]
    dice: tuple[str, ...] = ()
    """The names of the book's dice that it may roll."""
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


class Calculators(Mapping[str, Calculator[Any, Any, Any]]):
    """A game's calculators, by name. Each is imported when it is first asked for, which the browser's start needs."""

    def __init__(self, package: str, places: Sequence[str]) -> None:
        self._places = {place.rpartition(".")[2].lower(): f"{package}.{place}" for place in places}

    def __getitem__(self, name: str) -> Calculator[Any, Any, Any]:
        module, _dot, constant = self._places[name].rpartition(".")
        calculator: Calculator[Any, Any, Any] = getattr(import_module(module), constant)
        return calculator

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


class Game(Generic[B]):
    def __init__(self, key: str, book: type[B], calculators: Sequence[str]) -> None:
        """`calculators` are such as `fall.FALL`: a module beside the book's, and the calculator's name in capitals."""
        self.key = key
        self.book_type = book
        self.calculators = Calculators(book.__module__.rpartition(".")[0], calculators)

    @cached_property
    def book(self) -> B:
        """The book as printed, with our default rulings."""
        if self.key == OWN_GAME:
            raise InputError("pack", _("This calculator needs a pack that describes your own game."))
        return build_book(self.book_type, self.data, self.key)

    @cached_property
    def data(self) -> Json:
        return read_data(self.key)

    def book_with(self, pack: object) -> B:
        """The book under a pack's house rules, if there is one."""
        if pack is None:
            return self.book
        from farstride.engine.packs.reading import house_book  # only a pack pays for this

        book: B = house_book(self, pack)
        return book

    def fresh_book(self, pack: object) -> B:
        """`book_with` for a pack that is new input. It refuses the slips that a stored pack is only warned of."""
        book = self.book_with(pack)
        for doubt in book.house.doubts if book.house else ():
            if doubt.refuses:
                raise InputError("pack", doubt.text, line=doubt.line)
        return book
