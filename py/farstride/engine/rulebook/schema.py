"""Checks plain data against a game's typed book, and builds it. Every scalar arrives as text."""

from collections.abc import Mapping
from typing import Any, TypeVar

from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.shapes import Shape, Walker
from farstride.engine.rulebook.tables import Heading
from farstride.engine.text.errors import DataError, InputError
from farstride.engine.text.names import not_known, quoted
from farstride.engine.text.numerals import read_number
from farstride.engine.text.texts import Text, _

B = TypeVar("B", bound=Book)
T = TypeVar("T")
SENTENCES = ("text", "source", "note", "name", "summary", "credit")
"""The keys whose texts have one translation everywhere. Other texts are labels, translated table by table."""
LARGEST = 1_000_000
HEADING = Shape(Heading)


def build_book(kind: type[B], data: object, game: str) -> B:
    """A game's book from its data. Raises `DataError` for the first fault."""
    book = build_checked(kind, data, game)
    _check_wordings(book)
    return book


def build_checked(kind: type[T], data: object, name: str) -> T:
    """Any record from its data, with its references checked. Its labels are translated under `name`."""
    builder = _Builder(name)
    built: T = builder.walk(Shape(kind), data, "", "")
    for path, table, key in builder.references:
        if key not in getattr(built, table):
            raise DataError(path, not_known(key, getattr(built, table)))
    return built


def _check_wordings(book: Book) -> None:
    """Refuses a ruling whose choice is not an option, and a placeholder that names no figure of the book."""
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


class _Builder(Walker[[object, str, str]]):
    """Checks data and makes records of it. Each method gets the data, its dotted path, and the key that it is under."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.references: list[tuple[str, str, str]] = []
        """The path, table and key of each value that names a row. They are checked once every table is built."""

    def record(self, shape: Shape, data: object, path: str, key: str) -> Any:
        shapes = shape.fields
        if isinstance(data, str) and "label" in shapes:  # a row that is only a label may be written as one
            data = {"label": data}
        values = {"key": key} if "key" in shapes else {}
        for name, item in mapping_at(data, path).items():
            where = f"{path}.{name}".lstrip(".")
            if name not in shapes or name == "key":
                raise DataError(where, not_known(name, [known for known in shapes if known != "key"]))
            values[name] = self.walk(shapes[name], item, where, name)
        for name, field in shapes.items():
            if field.required and name not in values:
                raise DataError(path, _("“{name}” is missing. Add it.", name=name))
        return shape.kind(**values)

    def sequence(self, shape: Shape, data: object, path: str, key: str) -> tuple[Any, ...]:
        if not isinstance(data, list):
            raise DataError(path, _("Give a list here, as in [a, b]."))
        return tuple(self.walk(shape.item, item, f"{path}.{index}", "") for index, item in enumerate(data))

    def mapping(self, shape: Shape, data: object, path: str, key: str) -> dict[str, Any]:
        items = mapping_at(data, path).items()
        return {name: self.walk(shape.item, item, f"{path}.{name}", name) for name, item in items}

    def table(self, shape: Shape, data: object, path: str, key: str) -> Any:
        heading = dict(mapping_at(data, path))
        rows = self.mapping(shape, heading.pop("rows", {}), f"{path}.rows", "rows")
        table = shape.kind(rows, self.walk(HEADING, heading, path, "") if heading else None)
        table.check(path)
        return table

    def value(self, shape: Shape, data: object, path: str, key: str) -> Any:
        if shape.kind is Any:
            return data
        if shape.choices:
            if data not in shape.choices:
                raise DataError(path, not_known(data, shape.choices))
            return data
        context = "" if key in SENTENCES else f"{self._name}.{path.partition('.')[0]}"
        value = _scalar(shape.kind, data, path, context)
        if shape.row_of:
            self.references.append((path, shape.row_of.table, value))
        if (bounds := shape.bounds) and not bounds.low <= value <= bounds.high:
            raise DataError(path, _("Give a number from {low} to {high}.", low=bounds.low, high=bounds.high))
        return value


def mapping_at(data: object, path: str) -> Mapping[str, object]:
    """The data at a path, which is refused unless it is keys with values."""
    if not isinstance(data, dict):
        raise DataError(path, _("Give keys with values here, as in “speed: 1/2”."))
    return data


def _scalar(kind: type, data: object, path: str, context: str) -> Any:
    """A value that arrived as text, as a `str`, `Text`, `bool`, `int` or `Fraction`."""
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
