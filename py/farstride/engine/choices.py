"""Inputs that choose among the rows of a table."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, Unpack

from farstride.engine.book import Book
from farstride.engine.catalogs import catalog
from farstride.engine.conditions import where
from farstride.engine.errors import InputError
from farstride.engine.fields import Common, Field, Scope
from farstride.engine.messages import LANGUAGES, Language, Text, _, either
from farstride.engine.names import fold, loosely, not_known, quoted
from farstride.engine.records import Json
from farstride.engine.tables import Row

Offer = tuple[str, Callable[[Any], Collection[str]]]
"""An earlier choice's name, and which keys its chosen row allows."""


class Choice(Field):
    kind = "choice"
    no_choice = 1
    """With no more rows than this, the form leaves it out."""

    def __init__(
        self, label: Text, table: str, common: Common, offer: Offer | None = None, first: str = ""
    ) -> None:
        super().__init__(label, common)
        self.table, self._first = table, first
        self._offer = offer

    def rows(self, book: Book) -> Mapping[str, Row]:
        rows: Mapping[str, Row] = book.at(self.table)
        return rows

    def default(self, scope: Scope) -> str:
        return self._first or self._offered(scope)[0]

    def read(self, raw: object, field: str, scope: Scope) -> str:
        key = pick(raw, self.rows(scope.book), field)
        offered = self._offered(scope)
        if self._offer and key not in offered:
            other = scope.rows(self._offer[0])[scope.values[self._offer[0]]]
            message = _(
                "{given} doesn't go with “{other}”. Choose {choices}.",
                given=quoted(raw),
                other=other.label,
                choices=either(offered),
            )
            raise InputError(field, message)
        return key

    def details(self, scope: Scope, say: Language) -> Json:
        options = [self._option(row, scope, say) for row in self.rows(scope.book).values()]
        return {"options": options} | ({"fixed": True} if len(options) <= self.no_choice else {})

    def _option(self, row: Row, scope: Scope, say: Language) -> Json:
        option: Json = {"key": row.key, "label": say(row.short or row.label)}
        if row.icon:
            option["icon"] = row.icon
        if self._offer:
            name, allowed = self._offer
            option["when"] = where(name, lambda other: row.key in allowed(other)).cases(scope.rows)
        return option

    def _offered(self, scope: Scope) -> list[str]:
        keys = list(self.rows(scope.book))
        if self._offer is None or self._offer[0] not in scope.values:
            return keys
        name, allowed = self._offer
        return [key for key in keys if key in allowed(scope.rows(name)[scope.values[name]])]


class Several(Choice):
    """Any number of a table's rows. The value is their keys, with commas between."""

    kind = "several"
    no_choice = 0

    def default(self, scope: Scope) -> str:
        return ""

    def read(self, raw: object, field: str, scope: Scope) -> str:
        rows = self.rows(scope.book)
        listed = raw.split(",") if isinstance(raw, str) else raw if isinstance(raw, list) else [raw]
        picked = {pick(one, rows, field) for one in listed if one is not None and one != ""}
        return ",".join(key for key in rows if key in picked)


def ticked(value: str) -> list[str]:
    """The keys in the value of a `Several`."""
    return value.split(",") if value else []


def pick(raw: object, rows: Mapping[str, Row], field: str) -> str:
    """The key of the row that was typed by its key, its label or another of its names, in any language."""
    if isinstance(raw, str):
        if raw in rows:
            return raw
        typed = fold(raw)
        if typed in rows:
            return typed
        for row in rows.values():
            if typed in names_of(row):
                return row.key
        for spelling in (fold, loosely):
            found = [
                key for key, row in rows.items() if spelling(raw) in map(spelling, _translated_names(row))
            ]
            if len(found) > 1:
                message = _(
                    "{given} is ambiguous. Choose {choices}.", given=quoted(raw), choices=either(found)
                )
                raise InputError(field, message)
            if found:
                return found[0]
    raise InputError(field, not_known(raw, rows))


def _translated_names(row: Row) -> Iterator[str]:
    for forms, also in map(catalog, LANGUAGES):
        for text in filter(None, (row.label, row.short)):
            yield from (*forms.get(text.key, ()), *also.get(text.key, ()))


def names_of(row: Row) -> list[str]:
    return [fold(name) for name in (row.key, row.label.message, (row.short or row.label).message, *row.also)]


def choice(label: Text, table: str, offer: Offer | None = None, **common: Unpack[Common]) -> Any:
    """The key of a row in one of the book's tables. The first row on offer is the default."""
    return Choice(label, table, common, offer).declare()


def several(label: Text, table: str, **common: Unpack[Common]) -> Any:
    return Several(label, table, common).declare()
