"""Reads the single values and the mappings of a day's sections, as people type them."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any

from farstride.days.formula import Formula, read_formula
from farstride.engine.forms.fields import LONGEST_NAME, NO, YES
from farstride.engine.packs.merging import LONGEST_KEY, NOTHING
from farstride.engine.packs.scalars import ICONS, Place, as_key, number_at, plain_text
from farstride.engine.rulebook.schema import mapping_at
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known, quoted
from farstride.engine.text.texts import Text, _

LARGEST = 100_000


def place_of(path: str) -> Place:
    return Place((), tuple(path.split(".")))


def keyed(data: object, path: str, known: Collection[str] | None = None, most: int = 200) -> dict[str, Any]:
    """A mapping's values by their keys, however those are typed."""
    found: dict[str, Any] = {}
    for typed, value in mapping_at({} if data == "" else data, path).items():
        where = f"{path}.{(key := as_key(typed)[: LONGEST_KEY + 1]) or '?'}"
        if known is not None and key not in known:
            raise DataError(where, _("Put a space after the colon.") if ":" in typed else not_known(typed, known))
        if not 0 < len(key) <= LONGEST_KEY:
            raise DataError(where, _("Give a name of up to {most} letters, then a colon and a space.", most=LONGEST_KEY))
        if key in found:
            raise DataError(where, _("This is given twice. Keep one."))
        found[key] = value
    if len(found) > most:
        raise DataError(path, _("Give at most {most} entries here.", most=most))
    return found


def names_in(data: object) -> dict[str, str]:
    """How each key of a mapping was typed, as a label."""
    names = (" ".join(typed.replace("_", " ").split()) for typed in data) if isinstance(data, dict) else ()
    return {as_key(name): name[:1].upper() + name[1:] for name in names}


def is_nothing(data: object) -> bool:
    """Whether a value takes away what the book has."""
    return isinstance(data, str) and data.strip().lower() in NOTHING[1:]


def single(data: object, path: str) -> str:
    if not isinstance(data, str) or not data.strip():
        raise DataError(path, _("Give a single value here."))
    return data.strip()


def listed(data: object, path: str) -> list[str]:
    """A list of values, or one text with commas between them."""
    items = data.split(",") if isinstance(data, str) else data if isinstance(data, list) else [data]
    return [single(item, path) for item in items if item != ""]


def label(data: object, path: str, context: str, longest: int = LONGEST_NAME) -> Text:
    return Text(plain_text(data, place_of(path), longest), {}, context=context)


def icon(data: object, path: str) -> str:
    return one_of(data, path, {name: name for name in ICONS.split()})


def one_of(data: object, path: str, known: Mapping[str, str]) -> str:
    """The key that a name stands for."""
    if (name := as_key(single(data, path))) not in known:
        raise DataError(path, not_known(data, dict.fromkeys(known.values())))
    return known[name]


def yes(data: object, path: str) -> bool:
    if (word := as_key(single(data, path))) not in YES + NO:
        raise DataError(path, _("{given} won't do. Give yes or no.", given=quoted(data)))
    return word in YES


def number(data: object, path: str, low: int = 0, high: int = LARGEST) -> Fraction:
    value = number_at(single(data, path), place_of(path))
    if not low <= value <= high or value.denominator > LARGEST:
        raise DataError(path, _("Give a number from {low} to {high}.", low=low, high=high))
    return value


def whole(data: object, path: str, low: int, high: int) -> int:
    value = number_at(single(data, path), place_of(path))
    if not low <= value <= high or value.denominator != 1:
        raise DataError(path, _("Give a whole number from {low} to {high}.", low=low, high=high))
    return int(value)


def dice_in(data: object, path: str) -> Formula | None:
    """The dice in a value, or none if it has no dice."""
    found = read_formula(single(data, path))
    if isinstance(found, Text):
        raise DataError(path, found)
    return found if found and found.terms else None


def dice(data: object, path: str) -> Formula:
    if (found := dice_in(data, path)) is None:
        raise DataError(path, _("{given} won't do. Give dice, as in 2d6+1.", given=quoted(data)))
    return found
