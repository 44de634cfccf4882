"""One event of a log, or one command, with checked access to its parts."""

import re
from collections.abc import Callable, Collection
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import Annotated, Any, TypeVar, get_args, get_origin

from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import _

T = TypeVar("T")
Modifier = Annotated[int, "may be negative"]
Signed = Annotated[Fraction, "may be negative"]

LARGEST = 10**12
AMOUNT = re.compile(r"([0-9]{1,400})/([1-9][0-9]{0,399})")
MOST_USUAL = 500
_usual: dict[tuple[type, str], Any] = {}


@lru_cache(maxsize=2000)
def _amount(written: int | str) -> Fraction | None:
    if isinstance(written, int):
        return Fraction(written) if 0 <= written <= LARGEST else None
    found = AMOUNT.fullmatch(written)
    if not found or int(found[1]) > LARGEST * int(found[2]):
        return None
    return Fraction(int(found[1]), int(found[2]))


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
        if type(value := self.data.get(name)) is not str:
            raise self.wrong(name)
        return value

    def key(self, name: str, keys: Collection[str]) -> str:
        if (value := self.text(name)) not in keys:
            raise self.wrong(name)
        return value

    def flag(self, name: str) -> bool:
        """Left out means no."""
        return name in self.data and self._get(name, bool)

    def whole(self, name: str, low: int = 0, high: int = LARGEST) -> int:
        if not low <= (value := self._get(name, int)) <= high:
            raise self.wrong(name)
        return value

    def amount(self, name: str) -> Fraction:
        value = self.data.get(name)
        found = _amount(value) if type(value) is int or type(value) is str else value
        if not isinstance(found, Fraction):  # an event that is made, and not read, has one already
            raise self.wrong(name)
        return found

    def signed(self, name: str) -> Fraction:
        """An amount that may be negative."""
        value = self.data.get(name)
        if isinstance(value, str) and value.startswith("-"):
            return -Event({name: value[1:]}).amount(name)
        return Fraction(self.whole(name, -LARGEST)) if isinstance(value, int) else self.amount(name)

    def amounts(self, name: str) -> dict[str, Fraction]:
        """Amounts by their names. Left out means none."""
        part = self.part(name) if name in self.data else Event({})
        return {key: part.amount(key) for key in part.data}

    def part(self, name: str) -> "Event":
        return Event(self._get(name, dict))

    def parts(self, name: str) -> list["Event"]:
        return [Event(part) for part in self._get(name, list)]

    def read(self, name: str, kind: type[T]) -> T:
        """A part as a `NamedTuple`, each field by its annotation. A field that has a default may be left out."""
        value = self.data.get(name)
        return value if isinstance(value, kind) else self.part(name).as_a(kind)

    def maybe(self, name: str, kind: type[T]) -> T | None:
        return self.read(name, kind) if self.data.get(name) else None

    def usual(self, name: str, kind: type[T]) -> T | None:
        """`maybe`, for a small part that is the same in many events. It is read once."""
        if not (value := self.data.get(name)):
            return None
        if (key := (kind, repr(value))) not in _usual:
            if len(_usual) >= MOST_USUAL:
                _usual.clear()
            _usual[key] = self.read(name, kind)
        found: T = _usual[key]
        return found

    def as_a(self, kind: type[T]) -> T:
        fields = _fields(kind)  # type: ignore[arg-type]
        return kind(
            **{name: read(self, name) for name, read, needed in fields if needed or name in self.data}
        )


Reader = Callable[[Event, str], Any]
PLAIN: dict[object, Reader] = {
    bool: Event.flag,
    int: Event.whole,
    Modifier: partial(Event.whole, low=-LARGEST),
    Signed: Event.signed,
    int | None: lambda event, name: None if event.data[name] is None else event.whole(name),
    str: Event.text,
    Fraction: Event.amount,
    Fraction | None: lambda event, name: None if event.data[name] is None else event.amount(name),
    list[Json]: lambda event, name: [part.data for part in event.parts(name)],
}


@cache
def _fields(kind: Any) -> list[tuple[str, Reader, bool]]:
    return [
        (name, _reader(one), name not in kind._field_defaults) for name, one in kind.__annotations__.items()
    ]


def _reader(kind: Any) -> Reader:
    if get_origin(kind) is tuple:
        item = _reader(get_args(kind)[0])
        return lambda event, name: tuple(item(Event({name: one}), name) for one in event._get(name, list))
    return PLAIN.get(kind) or partial(Event.read, kind=kind)


def written(event: Json) -> Json:
    """An event as JSON, without what a reader assumes: no, none, and a field's default.

    An event that is played again also loses its tie to the one before, and what it `was` in an older version.
    """
    parts = {name: part for name, part in event.items() if part is not False and part is not None}
    return {name: _as_json(part) for name, part in parts.items() if name not in ("joined", "was")}


def _as_json(value: Any) -> Any:
    if hasattr(value, "_fields"):
        usual, parts = value._field_defaults, value._asdict()
        value = {name: part for name, part in parts.items() if name not in usual or part != usual[name]}
    if isinstance(value, dict):
        return {name: _as_json(part) for name, part in value.items()}
    return [_as_json(part) for part in value] if isinstance(value, list | tuple) else exact(value)


def start_event(book: Book, command: Json) -> Json:
    """A save keeps its pack, and every switchable ruling, in case a default ever changes."""
    rulings = {key: one.choice or exact(one.number) for key, one in book.rulings.items() if one.switchable}
    return {"type": "start", "rulings": rulings} | ({"pack": command["pack"]} if book.house else {})
