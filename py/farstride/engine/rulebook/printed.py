"""A game's book as it is printed, which a pack is laid over."""

from functools import cached_property
from typing import Generic, TypeVar

from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.schema import build_book
from farstride.engine.rulebook.sources import read_data
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _

B = TypeVar("B", bound=Book)
OWN_GAME = "custom"
"""The key of the game that has no book but a pack."""


class Printed(Generic[B]):
    """A game's own data, and the book that is built from it with no pack."""

    def __init__(self, key: str, book_type: type[B]) -> None:
        self.key, self.book_type = key, book_type

    @cached_property
    def data(self) -> Json:
        """The files of `data/<key>/`, unchecked."""
        return read_data(self.key)

    @cached_property
    def book(self) -> B:
        """The book as it is printed, with our default rulings."""
        if self.key == OWN_GAME:
            raise InputError("pack", _("This calculator needs a pack that describes your own game."))
        return build_book(self.book_type, self.data, self.key)
