"""A game: its book, with or without a pack, and its calculators."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from farstride.engine.answers.calculator import Calculator
from farstride.engine.forms.rulings import with_rulings
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.printed import Printed
from farstride.engine.text.errors import InputError

B = TypeVar("B", bound=Book)


AnyCalculator = Calculator[Any, Any, Any]


class Calculators(Mapping[str, AnyCalculator]):
    """A game's calculators, by name. Each is imported when it is first asked for, which the browser's start needs."""

    def __init__(self, names: Sequence[str], load: Callable[[str], AnyCalculator]) -> None:
        self._names, self._load = names, load

    def __getitem__(self, name: str) -> AnyCalculator:
        if name not in self._names:
            raise KeyError(name)
        return self._load(name)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Game(Printed[B]):
    """One game: its book, as printed or under a pack, and its calculators."""

    def __init__(self, key: str, book_type: type[B], calculators: Mapping[str, AnyCalculator]) -> None:
        super().__init__(key, book_type)
        self.calculators = calculators

    def book_for(self, source: Mapping[str, Any]) -> B:
        """The book under the `pack` and the `rulings` that a command or an event gives."""
        return with_rulings(self.book_with(source.get("pack")), source.get("rulings"))

    def book_with(self, pack: object) -> B:
        """The book under a pack's house rules, if there is one."""
        if pack is None:
            return self.book
        from farstride.engine.packs.reading import house_book  # only a pack pays for this

        book: B = house_book(self, pack)
        return book

    def fresh_book(self, pack: object) -> B:
        """The book under a pack that is new input. It refuses the slips that a stored pack is only warned of."""
        book = self.book_with(pack)
        for doubt in book.house.doubts if book.house else ():
            if doubt.refuses:
                raise InputError("pack", doubt.text, line=doubt.line)
        return book
