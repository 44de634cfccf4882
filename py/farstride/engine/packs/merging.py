"""Lays a pack's keys over a game's data, guided by the book's types, and forgiving of how people type."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import Any

from farstride.engine.forms.fields import LONGEST_NAME
from farstride.engine.packs.figures import Figure, read_figure
from farstride.engine.packs.scalars import WORDINGS, Place, as_key, number_at, plain_text, scalar
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.schema import mapping_at
from farstride.engine.rulebook.shapes import Shape, Walker, shapes_in
from farstride.engine.rulebook.tables import Bands, Row
from farstride.engine.text.names import not_known, quoted
from farstride.engine.text.texts import Text, _

LONGEST_KEY = 40
MOST_ROWS = 200
MOST_PIPS = 100
"""The most that a roll may add up to: its dice times their sides."""
LOCKED = {"key", "source", "inputs", "about", "topics", "rulings", "house", "annex"}
"""The keys of a book's data that a pack can't give."""
NOTHING = ("", "~", "null", "none")
"""The ways to say that an optional figure is taken away."""


def open_keys(kind: type) -> dict[str, Shape]:
    """The fields of a record's class that a pack may give, with their shapes."""
    return {
        name: shape
        for name, shape in shapes_in(kind).items()
        if name not in LOCKED and (shape.kind is not Text or name in WORDINGS)
    }


def figures_of(kind: type) -> list[str]:
    """The names of the numbers that a pack may give in a record of this class."""
    return [name for name, shape in open_keys(kind).items() if shape.kind in (int, Fraction)]


def spelt_out(kind: type, given: object, counted: bool) -> object:
    """A record that is written short, with its keys: `d8`, or `1/2` for a row's first figure.

    A die is `counted` if its rule rolls any number of them.
    """
    if not (isinstance(given, str) and given and figures_of(kind)):
        return given
    if kind is Die and (roll := re.fullmatch(r"([0-9]*)[dDkK]([0-9]+)", given)):
        return {"sides": roll[2]} | ({"count": roll[1] or "1"} if counted or roll[1] not in ("", "1") else {})
    return {getattr(kind, "main_figure", "") or figures_of(kind)[0]: given}


class Merger(Walker[[Any, object, Place]]):
    """Lays one pack over a book's data, and notes what the pack gave and where.

    Each step of the walk gets the book's data (`base`), the pack's (`given`) and its place, and returns them merged.
    """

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

    def note_places(self, given: object, place: Place) -> None:
        """Notes where everything is inside a part of the pack that is not merged, but read later as it stands."""
        parts = (
            given.items() if isinstance(given, dict) else enumerate(given if isinstance(given, list) else ())
        )
        for typed, value in parts:
            inner = Place((*place.typed, str(typed)), (*place.path, as_key(str(typed)) or "?"))
            self.places[inner.path] = inner.typed
            self.note_places(value, inner)

    def mapping(self, shape: Shape, base: Any, given: object, place: Place) -> Json:
        entries = self.keyed(given, place, None).items()
        return dict(base or {}) | {key: self.walk(shape.item, None, *entry) for key, entry in entries}

    def sequence(self, shape: Shape, base: Any, given: object, place: Place) -> list[str]:
        self.given.append(place.path)
        listed = given if isinstance(given, list) else given.split(",") if isinstance(given, str) else [given]
        return [self._read_value(shape.item, item, place) for item in listed if item != ""]

    def value(self, shape: Shape, base: Any, given: object, place: Place) -> str:
        self.given.append(place.path)
        return self._read_value(shape, given, place)

    def _read_value(self, shape: Shape, given: object, place: Place) -> str:
        """One value as people type it, spelt as the book's own data would have it."""
        if not isinstance(given, str) or not given.strip():
            raise place.wrong(_("Give a single value here."))
        if shape.kind not in (int, Fraction):
            return scalar(shape, given, place)
        figure = read_figure(given.strip(), shape, place, self.dice)
        if figure.doubt:
            self.doubtful[place.path] = figure
        return str(figure.value)

    def record(self, shape: Shape, base: Any, given: object, place: Place) -> Json:
        record: Json = {"label": base} if isinstance(base, str) else dict(base or {})
        kind, keys = shape.kind, open_keys(shape.kind)
        if kind is Die and "count" not in record:  # the rule rolls just one
            del keys["count"]
        for key, (value, inner) in self.keyed(spelt_out(kind, given, "count" in keys), place, keys).items():
            if (
                keys[key].optional
                and isinstance(value, str)
                and value.strip().lower() in NOTHING
                and key not in WORDINGS
            ):
                self.given.append(inner.path)
                record.pop(key, None)
            else:
                record[key] = self.walk(keys[key], record.get(key), value, inner)
        if (
            kind is Die
            and number_at(record["sides"], place) * number_at(record.get("count", "1"), place) > MOST_PIPS
        ):
            raise place.wrong(_("A roll may add up to {most} at most.", most=MOST_PIPS))
        return record

    def table(self, shape: Shape, base: Any, given: object, place: Place) -> Json:
        table: Json = base or {}
        row, rows = shape.item, dict(table.get("rows", {}))
        # The rules go by the keys of a table that has no figures, so it takes no new rows.
        grows = "title" in table or figures_of(row.kind)
        known = keys_by_name(rows)
        for typed, (value, where) in self.keyed(given, place, None if grows else rows).items():
            key = typed if typed in rows else known.get(typed, typed)
            inner = where._replace(path=(*place.path, key))
            if self.places.setdefault(inner.path, inner.typed) != inner.typed:
                raise where.wrong(_("This is given twice. Keep one."))
            if key not in rows:
                _refuse_slip(key, value, row.kind, known, inner)
                self.given.append(inner.path)
            rows[key] = self._row(row, rows, key, value, inner)
        if len(rows) > MOST_ROWS:
            raise place.wrong(_("A table may have {most} rows.", most=MOST_ROWS))
        if shape.kind is Bands:
            rows = dict(sorted(rows.items(), key=lambda one: number_at(one[1].get("low", "-9999999"), place)))
        return table | {"rows": rows}

    def _row(self, row: Shape, rows: Json, key: str, given: object, place: Place) -> Json:
        """A row of the book with the pack's changes, or a new row, which gets a label and an icon from its name."""
        if key in rows:
            return self.record(row, rows[key], given, place)
        typed = plain_text(place.typed[-1].replace("_", " "), place, LONGEST_NAME)
        icon = self._book.icon_for(key)
        needed = [name for name, field in row.fields.items() if field.required and name != "key"]
        start = {"label": typed[0].upper() + typed[1:]} | ({"icon": icon} if icon else {})
        record = self.record(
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


def keys_by_name(rows: Json) -> dict[str, str]:
    """The key of each of the book's rows, by every name that it goes by: its key, its label and its `also`."""
    cells = {key: row if isinstance(row, dict) else {"label": row} for key, row in rows.items()}
    return {
        as_key(name): key for key, row in cells.items() for name in (*row.get("also", ()), row["label"], key)
    }


def _refuse_slip(key: str, given: object, row: type[Row], known: dict[str, str], place: Place) -> None:
    """Refuses a new row that is more likely an old one misspelt, or a figure that is indented too little."""
    from difflib import get_close_matches

    if key in open_keys(row).keys() - row.may_name_rows and not isinstance(given, dict):
        raise place.wrong(_("This belongs to a row. Indent it further than the row's name."))
    near = get_close_matches(key, known, n=1, cutoff=0.85)
    if near and not (isinstance(given, dict) and "label" in map(as_key, given)):
        raise place.wrong(
            _("Did you mean “{near}”? To add a new row, give it a “label”.", near=known[near[0]])
        )
