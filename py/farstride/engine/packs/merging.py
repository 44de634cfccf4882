"""Lays a pack's keys over a game's data, guided by the book's types, and forgiving of how people type."""

import re
from collections.abc import Collection
from dataclasses import is_dataclass
from fractions import Fraction
from types import UnionType
from typing import Any, Union, get_args, get_origin

from farstride.engine.forms.fields import LONGEST_NAME
from farstride.engine.packs.figures import Figure, read_figure
from farstride.engine.packs.scalars import WORDINGS, Place, as_key, bare, number_at, plain_text, scalar
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.schema import keys_of, mapping_at
from farstride.engine.rulebook.tables import Bands, Table
from farstride.engine.text.messages import Text, _
from farstride.engine.text.names import not_known, quoted

LONGEST_KEY = 40
MOST_ROWS = 200
MOST_PIPS = 100
"""Of a roll: its dice times their sides."""
LOCKED = {"key", "source", "inputs", "about", "topics", "rulings", "house"}
NOTHING = ("", "~", "null", "none")


def open_keys(kind: Any) -> dict[str, Any]:
    """What a pack may give in a record, with the types."""
    keys = {name: inner for name, (inner, _required) in keys_of(kind).items() if name not in LOCKED}
    return {name: inner for name, inner in keys.items() if bare(inner) is not Text or name in WORDINGS}


def figures_of(row: Any) -> list[str]:
    return [name for name, inner in open_keys(row).items() if bare(inner) in (int, Fraction)]


class Merger:
    def __init__(self, book: type[Book]) -> None:
        self._book = book
        self.places: dict[tuple[str, ...], tuple[str, ...]] = {}
        """How each path that the pack has was typed."""
        self.given: list[tuple[str, ...]] = []
        """The paths of its values, and of its new rows."""
        self.doubtful: dict[tuple[str, ...], Figure] = {}
        """The figures that may not be what was meant, by their paths."""
        self.dice: Json = {}
        """The game's dice as data, which a chance such as `1 in 6` is read against."""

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
            return [self._value(inner[0], item, place) for item in listed if item != ""]
        return self._value(kind, given, place)

    def _value(self, kind: Any, given: object, place: Place) -> str:
        if not isinstance(given, str) or not given.strip():
            raise place.wrong(_("Give a single value here."))
        if bare(kind) not in (int, Fraction):
            return scalar(kind, given, place)
        figure = read_figure(given.strip(), kind, place, self.dice)
        if figure.doubt:
            self.doubtful[place.path] = figure
        return str(figure.value)

    def _record(self, kind: Any, base: Any, given: object, place: Place) -> Json:
        record: Json = {"label": base} if isinstance(base, str) else dict(base or {})
        keys = open_keys(kind)
        if kind is Die and "count" not in record:  # the rule rolls just one
            del keys["count"]
        if (
            kind is Die
            and isinstance(given, str)
            and (roll := re.fullmatch(r"([0-9]*)[dDkK]([0-9]+)", given))
        ):
            given = {"sides": roll[2]} | (
                {"count": roll[1] or "1"} if roll[1] not in ("", "1") or "count" in keys else {}
            )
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
            and number_at(record["sides"], place) * number_at(record.get("count", "1"), place) > MOST_PIPS
        ):
            raise place.wrong(_("A roll may add up to {most} at most.", most=MOST_PIPS))
        return record

    def _table(self, shape: Any, row: Any, base: Json, given: object, place: Place) -> Json:
        rows = dict(base.get("rows", {}))
        # The rules go by the keys of a table that has no figures, so it takes no new rows.
        grows = "title" in base or figures_of(row)
        known = _names(rows)
        for typed, (value, where) in self.keyed(given, place, None if grows else rows).items():
            key = typed if typed in rows else known.get(typed, typed)
            inner = where._replace(path=(*place.path, key))
            if self.places.setdefault(inner.path, inner.typed) != inner.typed:
                raise where.wrong(_("This is given twice. Keep one."))
            if key not in rows:
                _refuse_slip(key, value, row, known, inner)
                self.given.append(inner.path)
            rows[key] = self._row(row, rows, key, value, inner)
        if len(rows) > MOST_ROWS:
            raise place.wrong(_("A table may have {most} rows.", most=MOST_ROWS))
        if shape is Bands:
            rows = dict(sorted(rows.items(), key=lambda one: number_at(one[1].get("low", "-9999999"), place)))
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
            raise place.wrong(
                _("{given} is a new row, so it also needs: {keys}.", given=quoted(typed), keys=missing)
            )
        return record


def _names(rows: Json) -> dict[str, str]:
    """The book's rows by their labels and other names too."""
    cells = {key: row if isinstance(row, dict) else {"label": row} for key, row in rows.items()}
    return {
        as_key(name): key for key, row in cells.items() for name in (*row.get("also", ()), row["label"], key)
    }


def _refuse_slip(key: str, given: object, row: Any, known: dict[str, str], place: Place) -> None:
    """What looks like a new row is often an old one misspelt, or a figure that is indented too little."""
    from difflib import get_close_matches

    if key in open_keys(row) and not isinstance(given, dict):
        raise place.wrong(_("This belongs to a row. Indent it further than the row's name."))
    near = get_close_matches(key, known, n=1, cutoff=0.85)
    if near and not (isinstance(given, dict) and "label" in map(as_key, given)):
        raise place.wrong(
            _("Did you mean “{near}”? To add a new row, give it a “label”.", near=known[near[0]])
        )
