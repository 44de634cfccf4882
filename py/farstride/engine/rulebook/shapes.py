"""What a book's types say about its data, and the one walk over them.

Nothing else takes a book's annotations apart. Building a book and laying a pack over one are both a `Walker`.
"""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, Literal, ParamSpec, TypeVar, Union, get_args, get_origin

from farstride.engine.rulebook.tables import Bands, RowOf, Table, Within

P = ParamSpec("P")
N = TypeVar("N")


class Shape:
    """A type annotation taken apart, such as `Annotated[int, Within(1, 6)] | None` or `Table[Terrain]`."""

    item: "Shape"
    """What a list, a mapping or a table holds. No other shape has one."""

    def __init__(self, annotation: Any, required: bool = True) -> None:
        self.required = required
        """Whether a record's data must give it, because the field has no default."""
        self.optional = get_origin(annotation) in (Union, UnionType)
        """Whether it may be `None`."""
        if self.optional:
            annotation = next(one for one in get_args(annotation) if one is not NoneType)
        self.notes: list[object] = []
        """What it is `Annotated` with."""
        if get_origin(annotation) is Annotated:
            annotation, *self.notes = get_args(annotation)
        self.bounds, self.row_of = self.note(Within), self.note(RowOf)
        self.kind: Any = get_origin(annotation) or annotation
        """The bare type, such as `int`, `Literal`, `tuple`, `Table` or a record's class."""
        self.choices = get_args(annotation) if self.kind is Literal else ()
        """The words that a `Literal` allows."""
        self.is_record = is_dataclass(self.kind)
        if self.kind in (tuple, dict, Table, Bands):
            self.item = Shape(get_args(annotation)[1 if self.kind is dict else 0])

    def note(self, kind: type[N]) -> N | None:
        """The note of this class that it is annotated with, if it has one."""
        return next((note for note in self.notes if isinstance(note, kind)), None)

    @property
    def fields(self) -> Mapping[str, "Shape"]:
        """The shapes of a record's fields, by name."""
        return shapes_in(self.kind)


@cache
def shapes_in(kind: Any) -> Mapping[str, Shape]:
    """The shapes of the fields of a record's class, by name."""
    return {field.name: _shape_of(field) for field in fields(kind)}


@cache
def _shape_of(field: Any) -> Shape:
    """The shape of one field. The classes that inherit the field share it."""
    return Shape(field.type, field.default is MISSING)


class Walker(Generic[P]):
    """Goes through data by its shape. A subclass has a method for each form that data takes, all with the same `P`."""

    def walk(self, shape: Shape, /, *args: P.args, **named: P.kwargs) -> Any:
        """Calls the method for the shape's form. That walks on into the parts, if there are any."""
        if shape.is_record:
            return self.record(shape, *args, **named)
        if shape.kind is tuple:
            return self.sequence(shape, *args, **named)
        if shape.kind is dict:
            return self.mapping(shape, *args, **named)
        if shape.kind is Table or shape.kind is Bands:
            return self.table(shape, *args, **named)
        return self.value(shape, *args, **named)

    def record(self, shape: Shape, /, *args: P.args, **named: P.kwargs) -> Any:
        """Handles a record, whose keys are its fields."""
        raise NotImplementedError

    def sequence(self, shape: Shape, /, *args: P.args, **named: P.kwargs) -> Any:
        """Handles a `tuple`, which is a list in YAML."""
        raise NotImplementedError

    def mapping(self, shape: Shape, /, *args: P.args, **named: P.kwargs) -> Any:
        """Handles a `dict`, which takes any keys."""
        raise NotImplementedError

    def table(self, shape: Shape, /, *args: P.args, **named: P.kwargs) -> Any:
        """Handles a `Table` or `Bands`: rows by their keys, under a heading."""
        raise NotImplementedError

    def value(self, shape: Shape, /, *args: P.args, **named: P.kwargs) -> Any:
        """Handles a single number, text, flag or choice."""
        raise NotImplementedError
