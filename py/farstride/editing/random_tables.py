"""The forms for random tables, whose rows are pasted or typed as lines."""

from copy import deepcopy
from typing import TYPE_CHECKING, Any

from farstride.days.grids import LONGEST_PASTE
from farstride.days.pasting import case_words
from farstride.days.reading import ALSO_CREATURES
from farstride.days.rules import CREATURES
from farstride.days.spans import read_span
from farstride.days.table_reading import SETTINGS
from farstride.days.tables import OTHER
from farstride.days.telling import word_in_words
from farstride.editing.controls import HINTS, choice_field, cleaned, text_field
from farstride.editing.figures import PASTED, Path
from farstride.editing.labels import ADDING, ANYWHERE
from farstride.editing.part import BACK_TO_THE_BOOK, REMOVE, Form, Part, new_key, taken
from farstride.engine.packs.scalars import as_key
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Commas, Text, _, aside
from farstride.travel.book import TravelBook
from farstride.travel.day_rules import has_encounters

if TYPE_CHECKING:
    from farstride.messages.forms import Field

ROWS_HINT = _("Paste it from your book, or type a row on each line, as in “1-2 2d6 wolves”.")
AT_THE_TOP = ("label", "secret")
CHANCE: Path = ("conditions", "with_the_table")
"""Where a game with no check for encounters is given one, which comes and goes with its encounter table."""


def typed_tables(book: Book | None) -> dict[str, Any]:
    """The book's tables as they were written, by their keys."""
    layers = (layer.get("tables") or {} for layer in (book.annex if book else ()))
    return {as_key(name): table for tables in layers for name, table in tables.items()}


def _setting(table: object, name: str) -> str | None:
    """How one of a table's settings is spelt, if it has it."""
    return (
        next((typed for typed in table if as_key(typed) == name), None) if isinstance(table, dict) else None
    )


def _cases_in(table: Any) -> Json | None:
    """The mapping that has a table's cases, beside any settings."""
    if not _setting(table, "by"):
        return None
    cases: Json = table[rows] if (rows := _setting(table, "rows")) else table
    return cases


def _as_lines(body: object) -> str | None:
    """A table's rows as a text that reads the same, unless they have steps or cases."""
    if isinstance(body, str):
        return body.strip("\n")
    if isinstance(body, list):
        body = {str(number): row for number, row in enumerate(body, 1)}
    assert isinstance(body, dict)
    rows = {typed: row for typed, row in body.items() if as_key(typed) not in AT_THE_TOP}
    head = [f"{rows.pop(dice)}"] if (dice := _setting(rows, "dice")) else []
    if inner := _setting(rows, "rows"):
        lines = None if _setting(rows, "by") else _as_lines(rows[inner])
        return lines and "\n".join([*head, lines])
    if not all(isinstance(row, str) and read_span(typed) for typed, row in rows.items()):
        return None
    return "\n".join([*head, *(f"{typed}  {row or '–'}" for typed, row in rows.items())])


class _TablePart(Part):
    book: TravelBook

    def rows_field(self, lines: str) -> "Field":
        return {**text_field("rows", _("Rows"), lines, self.say, LONGEST_PASTE), "help": self.say(ROWS_HINT)}

    def rows_in(self, values: Json) -> str:
        lines = [line.replace("\u00a0", " ").rstrip(" ") for line in str(values["rows"]).splitlines()]
        text = "\n".join(lines).lstrip(" \n").rstrip()
        if not text:
            raise InputError("rows", ROWS_HINT)
        return text + "\n" * ("\n" in text)

    def table(self, key: str) -> Any:
        """A copy of a table as it is written, to change."""
        return self.draft.given(("tables", key)) or deepcopy(typed_tables(self.book).get(key))

    def field_at(self, path: Path) -> str | None:
        return {"tables": "rows", "conditions": "chance"}.get(path[0] if path else "")


class NewEncounters(_TablePart):
    """What is met in one terrain, or wherever there is no table for the terrain."""

    def form(self) -> Form:
        places = {OTHER: _("Everywhere else") if self._used() - {OTHER} else _("Everywhere")}
        places |= {key: row.label for key, row in self.book.terrains.items()}
        free = {key: label for key, label in places.items() if key not in self._used()}
        fields = [
            self.rows_field(""),
            choice_field("where", _("Where it is used"), next(iter(free), ""), free, self.say),
        ]
        if not has_encounters(self.book.day_rules, self.book):
            chance = text_field("chance", _("Chance of an encounter in a day"), "1/6", self.say)
            fields.append({**chance, "help": self.say(HINTS["chance"])})
        links: dict[Path, object] = {("tables", PASTED): _("Add a table for something else")}
        if self._key in typed_tables(self.book):
            links["tables", self._key] = _("Change the encounter table that is there")
        return Form(ADDING["tables"], fields if free else [], links=links)

    @property
    def _key(self) -> str:
        there = typed_tables(self.book)
        return ALSO_CREATURES if ALSO_CREATURES in there and CREATURES not in there else CREATURES

    def _by_terrain(self) -> Any:
        """The present table as one whose cases are terrains."""
        table = self.table(self._key)
        if table is None:
            return {"by": "terrain"}
        if (by := _setting(table, "by")) and as_key(table[by]) == "terrain":
            return table
        typed = (_setting(table, name) for name in AT_THE_TOP)
        top = {name: table.pop(name) for name in typed if name}
        return {**top, "by": "terrain", OTHER: table}

    def _used(self) -> set[str]:
        words = self.book.day_rules.known.words["terrain"]
        return {
            word for typed in _cases_in(self._by_terrain()) or () for word in case_words(typed, words) or ()
        }

    def change(self, changed: Json, values: Json) -> None:
        rows, where, table = self.rows_in(values), values["where"], self._by_terrain()
        cases = _cases_in(table)
        assert cases is not None
        cases[where] = rows
        self.draft.put(("tables", self._key), rows if where == OTHER and not self._used() else table)
        if "chance" in values:
            always = {
                "label": self.say(_("Encounters")),
                "always": "yes",
                "encounter": cleaned(values["chance"]),
            }
            self.draft.put(CHANCE, always)


class NewTable(_TablePart):
    """A table to roll on by itself, or from another."""

    def form(self) -> Form:
        about = _("A table named “distance” or “reaction” is rolled at each encounter.")
        name = text_field("label", ANYWHERE["label"], "", self.say)
        return Form(_("Add a table for something else"), [name, self.rows_field("")], about)

    def change(self, changed: Json, values: Json) -> None:
        key, name = new_key(values["label"]), cleaned(values["label"])
        if key in typed_tables(self.book):
            raise taken(name)
        self.draft.put(("tables", key), {"label": name, "rows": self.rows_in(values)})


class TableRows(_TablePart):
    """A table that is there, or one of its cases."""

    def is_printed(self) -> bool:
        return self.path[1] in typed_tables(self.draft.printed)

    def _cases(self, table: Any) -> dict[str, str]:
        """How each case is spelt, by its key."""
        return {as_key(typed): typed for typed in _cases_in(table) or () if as_key(typed) not in SETTINGS}

    def _case_words(self, table: Any, typed: str) -> object:
        rules = self.book.day_rules
        words = case_words(typed, rules.known.words[as_key(table[_setting(table, "by")])]) or ()
        return Commas([_("Elsewhere") if word == OTHER else word_in_words(word, rules) for word in words])

    def form(self) -> Form:
        table, title = self.table(self.path[1]), self.book.day_rules.tables[self.path[1]].label
        cases = self._cases(table)
        if cases and not self.path[2:]:
            links = {(*self.path, key): self._case_words(table, typed) for key, typed in cases.items()}
            return Form(title, [], _("This table has these parts."), links)
        if cases:
            title = aside(title, self._case_words(table, cases[self.path[2]]))
            table = (_cases_in(table) or {})[cases[self.path[2]]]
        lines = _as_lines(table)
        about = _(
            "Its rows are too complex for a plain list. Change them under Text, or paste new ones here."
        )
        return Form(title, [self.rows_field(lines or "")], None if lines else about)

    def change(self, changed: Json, values: Json) -> None:
        table, rows = self.table(self.path[1]), self.rows_in(values)
        if self.path[2:]:
            (_cases_in(table) or {})[self._cases(table)[self.path[2]]] = rows
        else:
            top = {typed: table[typed] for name in AT_THE_TOP if (typed := _setting(table, name))}
            table = {**top, "rows": rows} if top else rows
        self.draft.put(self.path[:2], table)

    def removal(self) -> Text | None:
        if self.path[2:]:
            return REMOVE
        return (
            None if self.draft.given(self.path) is None else BACK_TO_THE_BOOK if self.is_printed() else REMOVE
        )

    def remove(self) -> None:
        table = self.table(self.path[1])
        if self.path[2:] and len(cases := self._cases(table)) > 1:
            del (_cases_in(table) or {})[cases[self.path[2]]]
            self.draft.put(self.path[:2], table)
        else:
            self.draft.drop(self.path[:2])
            if self.path[1] == CREATURES and not self.is_printed():
                self.draft.drop(CHANCE)

    def exists(self) -> bool:
        table = self.table(self.path[1])
        return table is not None and (not self.path[2:] or self.path[2] in self._cases(table))
