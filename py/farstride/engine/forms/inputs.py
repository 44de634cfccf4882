"""Reads and describes a whole record of inputs, and the inputs that are made of others."""

from collections.abc import Mapping, Sequence
from keyword import iskeyword
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, Unpack

from farstride.engine.forms.choices import Choice
from farstride.engine.forms.fields import Common, Field, Flag, Scope
from farstride.engine.records import Json, declared, record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import as_mapping, not_known, path
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Language, Text, _, either

if TYPE_CHECKING:
    from farstride.messages import forms

T = TypeVar("T")
MOST_PROBLEMS = 20


def fields_of(kind: type) -> dict[str, Field]:
    return declared(kind, "field")


def values_of(inputs: object) -> dict[str, Any]:
    """A record's inputs by their names, without any other fields that it has."""
    known = fields_of(type(inputs))
    return {name: value for key, value in vars(inputs).items() if (name := key.removesuffix("_")) in known}


def inputs_record(fields: Mapping[str, Any]) -> type:
    """A record of inputs that aren't known until a book is. Each is a `Field`, or what `declare` gives."""
    lines = {name: one.declare() if isinstance(one, Field) else one for name, one in fields.items()}
    return record(type("Inputs", (), {"__annotations__": dict.fromkeys(lines, object), **lines}))


def scope_of(kind: type, book: Book, values: Mapping[str, Any]) -> Scope:
    def rows(name: str) -> Mapping[str, Row]:
        field = fields_of(kind)[name]
        assert isinstance(field, Choice)
        return field.rows(book)

    return Scope(book, rows, values)


class Reading(NamedTuple):
    """All that could be read, and a problem for each input that couldn't."""

    values: dict[str, Any]
    problems: list[InputError]


def review(kind: type, raw: object, book: Book, parent: str = "") -> Reading:
    known = fields_of(kind)
    values: dict[str, Any] = {}
    try:
        given = as_mapping(raw, parent or "inputs")
    except InputError as error:
        return Reading(values, [error])
    unknown = [name for name in given if name not in known][:MOST_PROBLEMS]
    problems = [InputError(path(parent, name), not_known(name, known)) for name in unknown]
    scope = scope_of(kind, book, values)._replace(given=given)
    for name, field in known.items():
        try:
            if name in given and isinstance(field, Items):
                values[name] = field.review(given[name], path(parent, name), book, problems)
            elif name in given:
                values[name] = field.read(given[name], path(parent, name), scope)
            elif isinstance(field, OneOf):
                values[name] = field.implied(given, known, parent, scope)
            else:
                values[name] = field.default(scope)
        except InputError as error:
            problems.append(error)
    return Reading(values, problems)


def read_inputs(kind: type[T], raw: object, book: Book, parent: str = "") -> T:
    values, problems = review(kind, raw, book, parent)
    if problems:
        raise problems[0]
    return _build(kind, values)


def _build(kind: type[T], values: Mapping[str, Any]) -> T:
    built = dict(values)
    for name, field in fields_of(kind).items():
        if isinstance(field, Items):
            built[name] = tuple(_build(field.item, item) for item in values[name])
    return kind(**{f"{name}_" if iskeyword(name) else name: value for name, value in built.items()})


def explain_inputs(kind: type, raw: Mapping[str, Any], inputs: object, book: Book, trace: Trace) -> None:
    """Tells the working how the typed inputs that apply were read, such as a length in another unit."""
    known, values = fields_of(kind), values_of(inputs)
    scope = scope_of(kind, book, values)
    for name, typed in raw.items():
        field = known[name]
        if isinstance(field, Items):
            for raw_item, item in zip(typed, values[name], strict=True):
                explain_inputs(field.item, raw_item, item, book, trace)
        elif isinstance(typed, str) and (
            "when" not in field.common or field.common["when"].holds(scope.rows, values)
        ):
            field.explain(typed, scope, trace)


def as_json(inputs: object) -> Json:
    """A record of inputs as it was understood."""
    fields = fields_of(type(inputs))
    return {
        name: [as_json(item) for item in value] if isinstance(fields[name], Items) else exact(value)
        for name, value in values_of(inputs).items()
    }


def describe_inputs(kind: type, book: Book, say: Language) -> "list[forms.Field]":
    scope = scope_of(kind, book, review(kind, {}, book).values)
    return [field.describe(name, scope, say) for name, field in fields_of(kind).items()]


class Items(Field):
    """A list of records, such as a party's members."""

    kind = "list"

    def __init__(
        self,
        label: Text,
        item: type,
        title: Text,
        add: Text,
        example: Sequence[Json],
        most: int,
        least: int,
        common: Common,
    ) -> None:
        super().__init__(label, common)
        self._least = least
        self.item, self._title, self._add, self._example, self._most = item, title, add, example, most

    def default(self, scope: Scope) -> list[dict[str, Any]]:
        return self.review(list(self._example), "", scope.book, [])

    def review(self, raw: object, field: str, book: Book, problems: list[InputError]) -> list[dict[str, Any]]:
        if not isinstance(raw, list) or not self._least <= len(raw) <= self._most:
            raise InputError(
                field, _("Give a list of {least} to {most} entries.", least=self._least, most=self._most)
            )
        items = []
        for index, item in enumerate(raw):
            reading = review(self.item, item, book, f"{field}.{index}")
            items.append(reading.values)
            problems += reading.problems
            if len(problems) >= MOST_PROBLEMS:
                break
        return items

    def described_default(self, scope: Scope) -> object:
        return list(self._example)

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        fields, declared_as = describe_inputs(self.item, scope.book, say), fields_of(self.item)
        for field in fields:
            if "rare_in_list" in declared_as[field["name"]].common:
                field["rare"] = True
        return {
            "fields": fields,
            "title": say(self._title),
            "add": say(self._add),
            "least": self._least,
            "most": self._most,
        }


@record
class Alternative(Row):
    """One way to say something, and the inputs that it takes."""

    inputs: tuple[str, ...]


class OneOf(Choice):
    """A choice between ways to say one thing. If it is left out, the inputs that were given imply it."""

    def implied(self, given: Mapping[str, Any], known: Mapping[str, Field], parent: str, scope: Scope) -> str:
        alternatives = [
            alternative
            for alternative in self.rows(scope.book).values()
            if isinstance(alternative, Alternative)
        ]
        fitting = alternatives
        used: list[str] = []
        for name, raw in given.items():
            if not any(name in alternative.inputs for alternative in alternatives):
                continue
            if isinstance(known[name], Flag) and not known[name].read(raw, path(parent, name), scope):
                continue
            fitting = [alternative for alternative in fitting if name in alternative.inputs]
            if not fitting:
                message = _(
                    "“{name}” doesn't go with “{other}”. Give just one of these: {ways}.",
                    name=known[name].label,
                    other=known[used[0]].label,
                    ways=either([alternative.label for alternative in alternatives]),
                )
                raise InputError(path(parent, name), message)
            used.append(name)
        return fitting[0].key


def items(
    label: Text,
    item: type,
    *,
    title: Text,
    add: Text,
    example: Sequence[Json],
    most: int,
    least: int = 1,
    **common: Unpack[Common],
) -> Any:
    """A list of `item` records. `example` is the default, and `title` is what one of them is called."""
    return Items(label, item, title, add, example, most, least, common).declare()


def one_of(label: Text, table: str, **common: Unpack[Common]) -> Any:
    return OneOf(label, table, common).declare()
