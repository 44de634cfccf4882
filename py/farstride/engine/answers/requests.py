"""Reads the parts of a request that every calculator has: language, rulings, dice and seed."""

from typing import Any, TypeVar

from farstride.engine.answers.calculator import Calculator
from farstride.engine.dice.rolling import Faces
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.die import Die
from farstride.engine.text.errors import InputError
from farstride.engine.text.languages import language
from farstride.engine.text.names import as_mapping, not_known, quoted, refuse_unknown, simplified
from farstride.engine.text.numerals import read_number
from farstride.engine.text.texts import LANGUAGES, Language, _, ngettext

B = TypeVar("B", bound=Book)
MOST_FACES = 10_000
LARGEST_SEED = 2**64


def read_language(raw: object) -> Language:
    """The language that a request names. `fi`, `FI` and `fi-FI` all give Finnish."""
    code = simplified(raw).partition("_")[0] if isinstance(raw, str) else "en" if raw is None else ""
    if code not in LANGUAGES:
        raise InputError("lang", not_known(raw, LANGUAGES))
    return language(code)


def read_faces(calculator: Calculator[Any, Any, Any], book: Book, raw: object, seed: object) -> Faces:
    given = {} if raw is None else as_mapping(raw, "dice")
    if not calculator.die_named:
        refuse_unknown(given, calculator.dice, "dice")
    faces = {}
    for name, listed in given.items():
        die: Die = calculator.die_named(name) if calculator.die_named else book.at(f"dice.{name}")
        faces[name] = read_die(listed, die, MOST_FACES if calculator.repeats else die.count)
    return Faces(faces, None if seed is None else read_seed(seed))


def read_die(raw: object, die: Die, most: int) -> list[int]:
    """The faces of one die, given as one face, a list of them, or a text such as `3, 1, 6`."""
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
