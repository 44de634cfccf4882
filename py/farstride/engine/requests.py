"""Reads the parts of a request that every calculator has: language, rulings, dice and seed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from farstride.engine.book import Book, Ruling
from farstride.engine.calculator import Calculator, Game
from farstride.engine.choices import Choice
from farstride.engine.dice import Die, Faces
from farstride.engine.errors import InputError
from farstride.engine.fields import Amount, Field, Scope
from farstride.engine.messages import LANGUAGES, Language, _, language, ngettext
from farstride.engine.names import as_mapping, fold, not_known, quoted, refuse_unknown
from farstride.engine.numerals import exact, read_number
from farstride.engine.records import Json

B = TypeVar("B", bound=Book)
MOST_FACES = 10_000
LARGEST_SEED = 2**64


def read_language(raw: object) -> Language:
    """`fi`, `FI` and `fi-FI` all give Finnish."""
    code = fold(raw).partition("_")[0] if isinstance(raw, str) else "en" if raw is None else ""
    if code not in LANGUAGES:
        raise InputError("lang", not_known(raw, LANGUAGES))
    return language(code)


def ruling_field(ruling: Ruling) -> Field:
    """A switchable ruling is read and drawn like any other input."""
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
    return replace(book, rulings=rulings)


def read_faces(calculator: Calculator[Any, Any, Any], book: Book, raw: object, seed: object) -> Faces:
    given = {} if raw is None else as_mapping(raw, "dice")
    refuse_unknown(given, calculator.dice, "dice")
    faces = {}
    for name, listed in given.items():
        die: Die = book.at(f"dice.{name}")
        faces[name] = read_die(listed, die, MOST_FACES if calculator.repeats else die.count)
    return Faces(faces, None if seed is None else read_seed(seed))


def read_die(raw: object, die: Die, most: int) -> list[int]:
    """One face, a list of them, or a text such as `3, 1, 6`."""
    field = f"dice.{die.key}"
    if isinstance(raw, str) and raw.strip():
        raw = raw.replace(",", " ").replace(";", " ").split()
    listed = raw if isinstance(raw, list) else [raw]
    if len(listed) > most:
        raise InputError(field, ngettext("Give just {n} face here.", "Give at most {n} faces here.", most))
    faces = []
    for typed in listed:
        face = _whole(typed)
        if face is None or not 1 <= face <= die.sides:
            message = _(
                "{given} is not a face of this die. Give a whole number from 1 to {sides}.",
                given=quoted(typed),
                sides=die.sides,
            )
            raise InputError(field, message)
        faces.append(face)
    return faces


def read_seed(raw: object) -> int:
    seed = _whole(raw)
    if seed is None or abs(seed) > LARGEST_SEED:
        raise InputError(
            "seed", _("{given} won't do. Give a whole number of up to 19 digits.", given=quoted(raw))
        )
    return seed


def _whole(raw: object) -> int | None:
    try:
        number = read_number(raw, "")
    except InputError:
        return None
    return int(number) if number.denominator == 1 else None


def book_for(game: Game[B], request: Mapping[str, Any]) -> B:
    """With the `pack` and the `rulings` of a request, a command or a `start` event."""
    return with_rulings(game.book_with(request.get("pack")), request.get("rulings"))


def start_event(book: Book, command: Json) -> Json:
    """A save keeps its pack, and every switchable ruling, in case a default ever changes."""
    rulings = {key: one.choice or exact(one.number) for key, one in book.rulings.items() if one.switchable}
    return {"type": "start", "rulings": rulings} | ({"pack": command["pack"]} if book.house else {})
