"""Inputs that choose among the rows of a table."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import Common, Field, Scope
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import InputError
from farstride.engine.text.languages import catalog
from farstride.engine.text.names import QUOTED_LENGTH, loosely, not_one_of, quoted, simplified
from farstride.engine.text.texts import LANGUAGES, Language, Text, _, aside, either

if TYPE_CHECKING:
    from farstride.messages import forms

MOST_LISTED = 1000
"""The most choices in one list, which is far more than a table has rows."""
Offer = tuple[str, Callable[[Any], Collection[str]]]
"""An earlier choice's name, and which keys its chosen row allows."""


class Choice(Field):
    """An input whose value is the key of one row of a table."""

    kind: "forms.FieldKind" = "choice"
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
        rows = self.rows(scope.book)
        key = pick(raw, rows, field)
        offered = self._offered(scope)
        if self._offer and key not in offered:
            other = scope.rows(self._offer[0])[scope.values[self._offer[0]]]
            message = _(
                "{given} doesn't go with “{other}”. Choose {choices}.",
                given=_in_quotes(shown(rows[key])),
                other=other.label,
                choices=either([_in_quotes(shown(rows[one])) for one in offered]),
            )
            raise InputError(field, message)
        return key

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        options = [self._option(row, scope, say) for row in self.rows(scope.book).values()]
        return {"options": options, "fixed": True} if len(options) <= self.no_choice else {"options": options}

    def _option(self, row: Row, scope: Scope, say: Language) -> "forms.Option":
        option: forms.Option = {"key": row.key, "label": say(shown(row))}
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
        if len(listed) > MOST_LISTED:
            raise InputError(field, _("Give a list of {least} to {most} entries.", least=0, most=MOST_LISTED))
        picked = {pick(one, rows, field) for one in listed if one is not None and one != ""}
        return ",".join(key for key in rows if key in picked)


def ticked(value: str) -> list[str]:
    """The keys in the value of a `Several`."""
    return value.split(",") if value else []


def shown(row: Row) -> Text:
    """The label that a form offers a row by."""
    return row.short or row.label


def _in_quotes(label: object) -> Text:
    return _("“{text}”", text=label)


def pick(raw: object, rows: Mapping[str, Row], field: str) -> str:
    """The key of the row that was typed by its key, its label or another of its names, in any language."""
    if isinstance(raw, str):
        if raw in rows:
            return raw
        typed = simplified(raw)
        if typed in rows:
            return typed
        listed = tuple(rows.values())
        if typed in (own := _own_names(listed)):
            return own[typed].key
        names = _all_names(listed)
        found = names.folded.get(typed) or names.loose.get(loosely(raw))
        if found and len(found) > 1:
            raise InputError(field, _ambiguous_message(raw, found))
        if found:
            return found[0].key
    raise InputError(field, _unknown_message(raw, tuple(rows.values())))


def _unknown_message(raw: object, rows: tuple[Row, ...]) -> Text:
    """The message for a choice that no row has.

    A translated name is suggested only for a close slip, since four languages hold many chance likenesses.
    """
    from difflib import get_close_matches  # only an error pays for this import

    spellings = {name: shown(row) for name, row in _own_names(rows).items()}
    if isinstance(raw, str):
        folded = _all_names(rows).folded
        near = get_close_matches(simplified(raw[:QUOTED_LENGTH]), folded, n=1, cutoff=0.8)
        spellings |= {name: shown(folded[name][0]) for name in near}
    return not_one_of(raw, [shown(row) for row in rows], spellings)


def _ambiguous_message(raw: str, rows: list[Row]) -> Text:
    namesakes = len({row.label.message for row in rows}) < len(rows)
    choices = [_in_quotes(aside(row.label, row.key) if namesakes else row.label) for row in rows]
    return _("{given} is ambiguous. Choose {choices}.", given=quoted(raw), choices=either(choices))


def names_of(row: Row) -> list[str]:
    return [simplified(name) for name in (row.key, row.label.message, shown(row).message, *row.also)]


@lru_cache(maxsize=32)
def _own_names(rows: tuple[Row, ...]) -> dict[str, Row]:
    """The first row that has each folded name. These need no catalog, which the browser would have to fetch."""
    return {name: row for row in reversed(rows) for name in names_of(row)}


class _Names(NamedTuple):
    """The rows that have each name, in any language: by its folded spelling, and by that without accents."""

    folded: dict[str, list[Row]]
    loose: dict[str, list[Row]]


@lru_cache(maxsize=32)
def _all_names(rows: tuple[Row, ...]) -> _Names:
    index = _Names({}, {})
    for row in rows:
        names = names_of(row)
        for translated, also in map(catalog, LANGUAGES):
            for text in (row.label, shown(row)):
                names += (*translated.get(text.key, ()), *also.get(text.key, ()))
        for spelling, found in ((simplified, index.folded), (loosely, index.loose)):
            for name in filter(None, dict.fromkeys(map(spelling, names))):
                found.setdefault(name, []).append(row)
    return index


def choice(label: Text, table: str, offer: Offer | None = None, **common: Unpack[Common]) -> Any:
    """The key of a row in one of the book's tables. The first row on offer is the default."""
    return Choice(label, table, common, offer).declare()


def several(label: Text, table: str, **common: Unpack[Common]) -> Any:
    return Several(label, table, common).declare()
