"""Checks plain data against a game's typed book, and builds it. Every scalar arrives as text."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Bands, Heading, RowOf, Table, Within
from farstride.engine.text.errors import DataError, InputError
from farstride.engine.text.messages import Text, _
from farstride.engine.text.names import not_known, quoted
from farstride.engine.text.numerals import read_number

B = TypeVar("B", bound=Book)
T = TypeVar("T")
SENTENCES = ("text", "source", "note", "name", "summary", "credit")
"""The other texts are labels, which are translated table by table."""
LARGEST = 1_000_000


def build_book(kind: type[B], data: object, game: str) -> B:
    book = build_checked(kind, data, game)
    _check_words(book)
    return book


def build_checked(kind: type[T], data: object, name: str) -> T:
    builder = _Builder(name)
    built: T = builder.build(kind, data, "")
    for path, table, key in builder.references:
        if key not in getattr(built, table):
            raise DataError(path, not_known(key, getattr(built, table)))
    return built


def _check_words(book: Book) -> None:
    texts = {f"rules.{key}": rule.text for key, rule in book.rules.items()}
    for key, ruling in book.rulings.items():
        if ruling.options and ruling.choice not in ruling.options:
            raise DataError(f"rulings.{key}.choice", not_known(ruling.choice, ruling.options))
        texts[f"rulings.{key}"] = ruling.wording
    for path, text in texts.items():
        try:
            book.filled(text)
        except (KeyError, AttributeError) as error:
            raise DataError(path, not_known(str(error), ())) from None


def keys_of(kind: Any) -> dict[str, tuple[Any, bool]]:
    """A record's keys, each with its type and whether it is required."""
    return {field.name: (field.type, field.default is MISSING) for field in fields(kind)}


class _Builder:
    def __init__(self, name: str) -> None:
        self._name = name
        self.references: list[tuple[str, str, str]] = []

    def build(self, kind: Any, data: object, path: str, key: str = "") -> Any:
        if kind in (str, Text, bool, int, Fraction):
            context = "" if key in SENTENCES else f"{self._name}.{path.partition('.')[0]}"
            return _scalar(kind, data, path, context)
        origin, args = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._annotated(self.build(args[0], data, path), args[1], path)
        if origin in (Union, UnionType):
            return self.build(next(arg for arg in args if arg is not NoneType), data, path, key)
        if origin is Literal:
            if data not in args:
                raise DataError(path, not_known(data, args))
            return data
        if origin is tuple:
            if not isinstance(data, list):
                raise DataError(path, _("Give a list here, as in [a, b]."))
            return tuple(self.build(args[0], item, f"{path}.{index}") for index, item in enumerate(data))
        if origin is dict:
            return self._keyed(args[1], data, path)
        if origin in (Table, Bands):
            return self._table(origin, args[0], data, path)
        return self._record(kind, data, path, key)

    def _annotated(self, value: Any, note: Within | RowOf, path: str) -> Any:
        if isinstance(note, RowOf):
            self.references.append((path, note.table, value))
        elif not note.low <= value <= note.high:
            raise DataError(path, _("Give a number from {low} to {high}.", low=note.low, high=note.high))
        return value

    def _keyed(self, kind: Any, data: object, path: str) -> dict[str, Any]:
        return {
            key: self.build(kind, item, f"{path}.{key}", key) for key, item in mapping_at(data, path).items()
        }

    def _table(self, kind: type[Table[Any]], row: Any, data: object, path: str) -> Table[Any]:
        heading = dict(mapping_at(data, path))
        rows = self._keyed(row, heading.pop("rows", {}), f"{path}.rows")
        table = kind(rows, self.build(Heading, heading, path) if heading else None)
        table.check(path)
        return table

    def _record(self, kind: Any, data: object, path: str, key: str) -> Any:
        keys = keys_of(kind)
        if isinstance(data, str) and "label" in keys:  # a row that is only a label may be written as one
            data = {"label": data}
        values = {"key": key} if "key" in keys else {}
        for name, item in mapping_at(data, path).items():
            where = f"{path}.{name}".lstrip(".")
            if name not in keys or name == "key":
                raise DataError(where, not_known(name, [known for known in keys if known != "key"]))
            values[name] = self.build(keys[name][0], item, where, name)
        for name, (_type, required) in keys.items():
            if required and name not in values:
                raise DataError(path, _("“{name}” is missing. Add it.", name=name))
        return kind(**values)


def mapping_at(data: object, path: str) -> Mapping[str, object]:
    if not isinstance(data, dict):
        raise DataError(path, _("Give keys with values here, as in “speed: 1/2”."))
    return data


def _scalar(kind: type, data: object, path: str, context: str) -> object:
    if not isinstance(data, str):
        raise DataError(path, _("Give a single value here."))
    if kind is str or kind is Text:
        return data if kind is str else Text(data, {}, context=context)
    if kind is bool:
        if data not in ("true", "false"):
            raise DataError(path, _("{given} won't do. Give yes or no.", given=quoted(data)))
        return data == "true"
    try:
        number = read_number(data, path, high=0)  # in YAML, a point is always a decimal one
    except InputError as error:
        raise DataError(path, error.text) from None
    if kind is int and number.denominator != 1:
        raise DataError(path, _("{given} won't do. Give a whole number.", given=quoted(data)))
    if abs(number) > LARGEST or number.denominator > LARGEST:
        raise DataError(path, _("{given} is too large, or has too many decimals.", given=quoted(data)))
    return int(number) if kind is int else number
