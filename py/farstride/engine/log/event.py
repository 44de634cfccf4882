"""One event of a log, or one command, with checked access to its parts."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import TypeVar

from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import _
from farstride.engine.text.numerals import exact

T = TypeVar("T")


LARGEST = 10**12


AMOUNT = re.compile(r"([0-9]{1,400})/([1-9][0-9]{0,399})")


class Event:
    """Typed access to one event. It may come from a file, so nothing in it is taken on trust."""

    def __init__(self, data: object) -> None:
        self.data: Json = data if isinstance(data, dict) else {}

    def _get(self, name: str, kind: type[T]) -> T:
        value = self.data.get(name)
        if type(value) is not kind:
            raise self.wrong(name)
        return value

    def wrong(self, name: str) -> InputError:
        return InputError(name, _("“{name}” is missing or wrong.", name=name))

    def text(self, name: str) -> str:
        return self._get(name, str)

    def key(self, name: str, keys: Collection[str]) -> str:
        if (value := self.text(name)) not in keys:
            raise self.wrong(name)
        return value

    def flag(self, name: str) -> bool:
        """Left out means no."""
        return name in self.data and self._get(name, bool)

    def whole(self, name: str, low: int = 0) -> int:
        if not low <= (value := self._get(name, int)) <= LARGEST:
            raise self.wrong(name)
        return value

    def amount(self, name: str) -> Fraction:
        if isinstance(value := self.data.get(name), Fraction):  # in an event that is made, and not read
            return value
        if not isinstance(value, str):
            return Fraction(self.whole(name))
        found = AMOUNT.fullmatch(self.data[name])
        if not found or int(found[1]) > LARGEST * int(found[2]):
            raise self.wrong(name)
        return Fraction(int(found[1]), int(found[2]))

    def texts(self, name: str) -> list[str]:
        if not all(isinstance(one, str) for one in self._get(name, list)):
            raise self.wrong(name)
        return self._get(name, list)

    def part(self, name: str) -> "Event":
        return Event(self._get(name, dict))

    def parts(self, name: str) -> list["Event"]:
        return [Event(part) for part in self._get(name, list)]


def start_event(book: Book, command: Json) -> Json:
    """A save keeps its pack, and every switchable ruling, in case a default ever changes."""
    rulings = {key: one.choice or exact(one.number) for key, one in book.rulings.items() if one.switchable}
    return {"type": "start", "rulings": rulings} | ({"pack": command["pack"]} if book.house else {})
