"""Switchable rulings, read and described as inputs."""

from dataclasses import replace
from typing import TypeVar

from farstride.engine.forms.choices import Choice
from farstride.engine.forms.fields import Amount, Field, Scope
from farstride.engine.rulebook.book import Book, Ruling
from farstride.engine.text.names import as_mapping, refuse_unknown

B = TypeVar("B", bound=Book)


def ruling_field(ruling: Ruling) -> Field:
    """The input that a switchable ruling is read and drawn as."""
    if ruling.options:
        return Choice(ruling.label, f"rulings.{ruling.key}.options", {}, first=ruling.choice)
    return Amount(ruling.label, ruling.number, ruling.low, ruling.high, step=10)


def bare_scope(book: Book) -> Scope:
    return Scope(book, book.at, {})


def with_rulings(book: B, raw: object, by_pack: bool = False) -> B:
    given = {} if raw is None else as_mapping(raw, "rulings")
    if not given:
        return book
    refuse_unknown(given, [key for key, ruling in book.rulings.items() if ruling.switchable], "rulings")
    rulings = dict(book.rulings)
    for key, typed in given.items():
        value = ruling_field(rulings[key]).read(typed, f"rulings.{key}", bare_scope(book))
        setting = "choice" if rulings[key].options else "number"
        if value != getattr(rulings[key], setting):
            rulings[key] = replace(rulings[key], switched=True, by_pack=by_pack, **{setting: value})
    switched = any(ruling is not book.rulings[key] for key, ruling in rulings.items())
    # A book keeps what has been worked out from it, so an unchanged one is not copied.
    return replace(book, rulings=rulings) if switched else book
