"""Adds rows to a table from pasted lines: a spreadsheet's, Markdown's, or names with their numbers."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from farstride.days.grids import LONGEST_PASTE, Line, grid_of, lines_of
from farstride.days.pasting import NOTHING
from farstride.editing.controls import text_field
from farstride.editing.draft import Draft
from farstride.editing.figures import NEW, Path, heading_at, title_of
from farstride.editing.part import Form, Part, new_key
from farstride.editing.rows import Figures
from farstride.engine.packs.changes import part_at
from farstride.engine.packs.merging import MOST_ROWS
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError, at_line
from farstride.engine.text.names import loosely, not_one_of
from farstride.engine.text.texts import ENGLISH, Commas, Language, _, about

if TYPE_CHECKING:
    from farstride.messages.forms import Field

BEFORE_A_NUMBER = r"\s*:\s+|(?<=[^\W\d])\s+[-–—]\s+|(?<![×x])\s+(?=[-−+×x]? ?\d)(?<! in )"
LONGEST_QUOTE = 60


class PastedRows(Part):
    """Each line is put through the form that adds one row, or through that of the row which has its name."""

    def __init__(
        self, draft: Draft, path: Path, say: Language, part_at: Callable[[Draft, Path, Language], Part]
    ) -> None:
        super().__init__(draft, path, say)
        self._part_at, self._new = part_at, (path[0], NEW)
        self._fields = part_at(draft, self._new, say).form().fields
        self._usual = [field for field in self._fields if not field.get("rare")]
        self._lines: dict[Path, int] = {}

    def form(self) -> Form:
        columns = Commas([field["label"] for field in self._usual])
        field = text_field("rows", _("Rows"), "", self.say, LONGEST_PASTE)
        field["help"] = self.say(
            _(
                "One on each line, with these columns unless a header says otherwise: {columns}.",
                columns=columns,
            )
        )
        given = [about(one["label"], one["default"]) for one in self._usual if one["default"]]
        assumed = (
            _("A new row's missing figures are taken to be: {figures}.", figures=Commas(given))
            if given
            else None
        )
        return Form(about(_("Paste several"), title_of(self.book, self.path[:1])), [field], assumed)

    def change(self, changed: Json, values: Json) -> None:
        lines = [line for line in _grid(str(values["rows"])) if line.cells]
        columns, rows = self._header_and_rows(lines)
        if not 0 < len(rows) <= MOST_ROWS:
            raise InputError("rows", _("Give from 1 to {most} rows.", most=MOST_ROWS))
        for line in rows:
            try:
                self._add(columns, line)
            except InputError as error:
                label = next((one["label"] for one in self._fields if one["name"] == error.field), None)
                raise at_line(
                    "rows", line.number, about(label, error.text) if label else error.text
                ) from None

    def _header_and_rows(self, lines: list[Line]) -> "tuple[Sequence[Field | None], list[Line]]":
        """A header names a column other than the first. What is above it is a title."""
        names = self._column_names()
        for at, line in enumerate(lines[:3]):
            if any(loosely(cell) in names for cell in line.cells[1:]):
                first = names.get(loosely(line.cells[0]), self._fields[0])
                for cell in line.cells[1:]:
                    if cell and loosely(cell) not in names:
                        known = [field["label"] for field in self._usual]
                        raise at_line("rows", line.number, not_one_of(cell, known, {}))
                return [first, *(names.get(loosely(cell)) for cell in line.cells[1:])], lines[at + 1 :]
        if lines[1:] and len(lines[0].cells) == 1 and all(line.cells[1:] for line in lines[1:]):
            if lines[1].number == lines[0].number + 1:
                text = _(
                    "“{name}” has no figures. Give it some, or if it is a title, put an empty line under it.",
                    name=lines[0].cells[0][:LONGEST_QUOTE],
                )
                raise at_line("rows", lines[0].number, text)
            return self._usual, lines[1:]
        return self._usual, lines

    def _column_names(self) -> "dict[str, Field]":
        """By its key, its label, or its heading on the page of tables, in the user's language or in English."""
        by_name = {field["name"]: field for field in self._fields}
        heading = heading_at(self.book, self.path[:1])
        english = self._part_at(self.draft, self._new, ENGLISH).form().fields
        named = [
            *(
                (one["name"], word)
                for one in (*english, *self._fields)
                for word in (one["name"], one["label"])
            ),
            *(
                (key, say(one.label))
                for key, one in (heading.columns if heading else {}).items()
                for say in (ENGLISH, self.say)
            ),
        ]
        return {loosely(word): by_name[name] for name, word in named if name in by_name}

    def _add(self, columns: "Sequence[Field | None]", line: Line) -> None:
        if len(line.cells) > len(columns):
            raise InputError("", _("It has more than the table's {n} columns.", n=len(columns)))
        cells = zip(columns, line.cells, strict=False)
        given = {field["name"]: _value(field, cell) for field, cell in cells if field and cell not in NOTHING}
        path = self._row_named(given.get("label", ""))
        if path in self._lines:
            raise InputError("", _("This is given twice. Keep one."))
        self._lines[path] = line.number
        is_there = part_at(self.book, path) is not None
        part = (
            Figures(self.draft, path, self.say)
            if is_there
            else self._part_at(self.draft, self._new, self.say)
        )
        present = {
            field["name"]: field["default"] for field in (part.form().fields if is_there else self._fields)
        }
        changed = {
            name: value
            for name, value in given.items()
            if name in present and not (is_there and name == "label")
        }
        part.change(changed, present | changed)

    def _row_named(self, name: str) -> Path:
        section = self.path[0]
        labels = {
            loosely(self.say(row.label)): key for key, row in (part_at(self.book, (section,)) or {}).items()
        }
        return section, labels.get(loosely(name)) or self.draft.key_named(section, new_key(name))

    def field_at(self, path: Path) -> str | None:
        return "rows"

    def line_at(self, path: Path) -> int | None:
        return self._lines.get(path[:2])


def _grid(text: str) -> list[Line]:
    lines = lines_of(text, "rows")
    said = "\n".join(lines)
    separator = next(
        (mark for mark in "\t|;" if mark in said), "," if re.search(r"(?<!\d),|,(?!\d)", said) else ""
    )
    if not separator:
        lines = [re.sub(BEFORE_A_NUMBER, "\t", re.sub(r"^\s*[-*•]\s+", "", line).strip()) for line in lines]
    return grid_of(lines, "rows", separator or "\t")[0]


def _value(field: "Field", cell: str) -> str:
    """A choice may be given by its label."""
    keys = {loosely(option["label"]): option["key"] for option in field.get("options", ())}
    return ",".join(keys.get(loosely(item), item) for item in cell.split(",")) if keys else cell
