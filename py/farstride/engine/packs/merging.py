"""Lays a pack's keys over a game's data, guided by the book's types, and forgiving of how people type."""

import re
from collections.abc import Collection
from dataclasses import is_dataclass
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from farstride.engine.book import Book
from farstride.engine.dice import Die
from farstride.engine.errors import DataError, InputError
from farstride.engine.fields import LONGEST_NAME, NO, YES
from farstride.engine.messages import Text, _
from farstride.engine.names import not_known, quoted, showable
from farstride.engine.numerals import read_number
from farstride.engine.records import Json
from farstride.engine.schema import keys_of, mapping_at
from farstride.engine.tables import Bands, RowOf, Table

LONGEST_NOTE = 1000
LONGEST_KEY = 40
MOST_ROWS = 200
MOST_PIPS = 100
"""Of a roll: its dice times their sides."""
LOCKED = {"key", "source", "inputs", "about", "topics", "rulings", "house"}
WORDINGS = {"label": LONGEST_NAME, "short": LONGEST_NAME, "note": LONGEST_NOTE}
"""The only texts that a pack may give, with their lengths. The others have placeholders."""
NOTHING = ("", "~", "null", "none")
ICONS = (
    "plain grass fields hills mountain slope cliff rocks tree forest thicket palm swamp desert snow mud waves river "
    "thorns road bridge ruin house city tower tent boot run horse camel paw wing boat pack compass sun moon eye "
    "flame drop wind star"
)


class Place(NamedTuple):
    """A key of the pack: as it was typed, and as the book has it."""

    typed: tuple[str, ...] = ()
    path: tuple[str, ...] = ()

    def wrong(self, text: Text) -> DataError:
        return DataError(".".join(self.path), text)


def as_key(name: str) -> str:
    """`Dragon's Teeth` becomes `dragon_s_teeth`."""
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))


def bare(kind: Any) -> Any:
    """A type without its bounds and its `| None`."""
    if get_origin(kind) in (Union, UnionType):
        return bare(next(arg for arg in get_args(kind) if arg is not NoneType))
    return bare(get_args(kind)[0]) if get_origin(kind) is Annotated else kind


def open_keys(kind: Any) -> dict[str, Any]:
    """What a pack may give in a record, with the types."""
    keys = {name: inner for name, (inner, _required) in keys_of(kind).items() if name not in LOCKED}
    return {name: inner for name, inner in keys.items() if bare(inner) is not Text or name in WORDINGS}


def figures_of(row: Any) -> list[str]:
    return [name for name, inner in open_keys(row).items() if bare(inner) in (int, Fraction)]


def plain_text(given: object, place: Place, longest: int) -> str:
    text = " ".join(given.split()) if isinstance(given, str) else ""
    if not text or len(text) > longest or not showable(text):
        raise place.wrong(_("Give a text of at most {most} characters.", most=longest))
    return text


class Merger:
    def __init__(self, book: type[Book]) -> None:
        self._book = book
        self.places: dict[tuple[str, ...], tuple[str, ...]] = {}
        """How each path that the pack has was typed."""
        self.given: list[tuple[str, ...]] = []
        """The paths of its values, and of its new rows."""

    def keyed(
        self, given: object, place: Place, known: Collection[str] | None
    ) -> dict[str, tuple[Any, Place]]:
        """A mapping's values by their keys as the book spells them. A section with nothing in it is empty."""
        found = {}
        for typed, value in mapping_at({} if given == "" else given, ".".join(place.path)).items():
            key = as_key(typed)[: LONGEST_KEY + 1]
            inner = Place((*place.typed, typed), (*place.path, key or "?"))
            self.places[inner.path] = inner.typed
            if known is not None and key not in known:
                raise inner.wrong(
                    _("Put a space after the colon.") if ":" in typed else not_known(typed, known)
                )
            if not 0 < len(key) <= LONGEST_KEY or ":" in typed:
                raise inner.wrong(
                    _("Give a name of up to {most} letters, then a colon and a space.", most=LONGEST_KEY)
                )
            if key in found:
                raise inner.wrong(_("This is given twice. Keep one."))
            found[key] = (value, inner)
        return found

    def merged(self, kind: Any, base: Any, given: object, place: Place) -> Any:
        origin, inner = get_origin(bare(kind)), get_args(bare(kind))
        if origin in (Table, Bands):
            return self._table(origin, inner[0], base or {}, given, place)
        if origin is dict:
            entries = self.keyed(given, place, None).items()
            return (base or {}) | {key: self.merged(inner[1], None, *entry) for key, entry in entries}
        if is_dataclass(bare(kind)):
            return self._record(bare(kind), base, given, place)
        self.given.append(place.path)
        if origin is tuple:
            listed = (
                given if isinstance(given, list) else given.split(",") if isinstance(given, str) else [given]
            )
            return [_scalar(inner[0], item, place) for item in listed if item != ""]
        return _scalar(kind, given, place)

    def _record(self, kind: Any, base: Any, given: object, place: Place) -> Json:
        record: Json = {"label": base} if isinstance(base, str) else dict(base or {})
        keys = open_keys(kind)
        if kind is Die and "count" not in record:  # the rule rolls just one
            del keys["count"]
        if isinstance(given, str) and given and figures_of(kind):  # `hills: 1/2` gives the first figure
            given = {figures_of(kind)[0]: given}
        for key, (value, inner) in self.keyed(given, place, keys).items():
            optional = get_origin(keys[key]) in (Union, UnionType)
            if (
                optional
                and isinstance(value, str)
                and value.strip().lower() in NOTHING
                and key not in WORDINGS
            ):
                self.given.append(inner.path)
                record.pop(key, None)
            else:
                record[key] = self.merged(keys[key], record.get(key), value, inner)
        if (
            kind is Die
            and _number(record["sides"], place) * _number(record.get("count", "1"), place) > MOST_PIPS
        ):
            raise place.wrong(_("A roll may add up to {most} at most.", most=MOST_PIPS))
        return record

    def _table(self, shape: Any, row: Any, base: Json, given: object, place: Place) -> Json:
        rows = dict(base.get("rows", {}))
        # The rules go by the keys of a table that has no figures, so it takes no new rows.
        grows = "title" in base or figures_of(row)
        for key, (value, inner) in self.keyed(given, place, None if grows else rows).items():
            if key not in rows:
                self.given.append(inner.path)
            rows[key] = self._row(row, rows, key, value, inner)
        if len(rows) > MOST_ROWS:
            raise place.wrong(_("A table may have {most} rows.", most=MOST_ROWS))
        if shape is Bands:
            rows = dict(sorted(rows.items(), key=lambda one: _number(one[1].get("low", "-9999999"), place)))
        return base | {"rows": rows}

    def _row(self, row: Any, rows: Json, key: str, given: object, place: Place) -> Json:
        if key in rows:
            return self._record(row, rows[key], given, place)
        typed = plain_text(place.typed[-1].replace("_", " "), place, LONGEST_NAME)
        icon = self._book.icon_for(key)
        needed = [name for name, (_type, required) in keys_of(row).items() if required and name != "key"]
        start = {"label": typed[0].upper() + typed[1:]} | ({"icon": icon} if icon else {})
        record = self._record(
            row,
            start | ({"rule": next(iter(rows.values()))["rule"]} if "rule" in needed else {}),
            given,
            place,
        )
        if missing := [name for name in needed if name not in record]:
            raise place.wrong(_incomplete(place.typed[-1], missing, rows))
        return record


def _incomplete(typed: str, missing: list[str], rows: Collection[str]) -> Text:
    """A new row that lacks figures is often an old one misspelt."""
    from difflib import get_close_matches

    text = _("{given} is a new row, so it also needs: {keys}.", given=quoted(typed), keys=missing)
    near = get_close_matches(as_key(typed), rows, n=1)
    return _("{problem} Or did you mean “{near}”?", problem=text, near=near[0]) if near else text


def _number(text: str, place: Place) -> Fraction:
    try:
        return read_number(text, "", high=0)
    except InputError as error:
        raise place.wrong(error.text) from None


def _scalar(kind: Any, given: object, place: Place) -> str:
    """As the book's own data would have it."""
    if not isinstance(given, str) or not given.strip():
        raise place.wrong(_("Give a single value here."))
    plain, name = bare(kind), place.path[-1]
    if plain in (int, Fraction):
        return str(_figure(given.strip(), place, plain is int or name.endswith("percent")))
    if plain is bool:
        return "true" if as_key(given) in YES else "false" if as_key(given) in NO else given
    if name == "icon" and as_key(given) not in ICONS.split():
        raise place.wrong(not_known(given, ICONS.split()))
    if name == "icon" or get_origin(plain) is Literal or _names_a_row(kind):
        return given.strip() if "." in given else as_key(given)  # a rule's id keeps its dot
    return plain_text(given, place, WORDINGS.get(name, LONGEST_NAME))


def _figure(text: str, place: Place, counted: bool) -> Fraction:
    """`50%`, `2 in 6` and `×2` too. Where the figure is a count or a percentage, those are not shares of 1."""
    if found := re.fullmatch(r"([0-9]{1,4}) in ([1-9][0-9]{0,3})", text):
        if counted:
            raise place.wrong(_("{given} won't do. Give just {number}.", given=quoted(text), number=found[1]))
        return Fraction(int(found[1]), int(found[2]))
    number = _number(text.lstrip("x×").removesuffix("%"), place)
    if not text.endswith("%") or place.path[-1].endswith("percent"):
        return number
    if counted:
        raise place.wrong(_("{given} won't do. Give a whole number.", given=quoted(text)))
    return number / 100


def _names_a_row(kind: Any) -> bool:
    return isinstance(kind, RowOf) or any(map(_names_a_row, get_args(kind)))
