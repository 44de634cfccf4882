"""Settles a text that reads both as Text Mapper's and as a table: hexes, terrains and a third column, with tabs."""

import re
from collections.abc import Mapping
from dataclasses import replace

from farstride.engine.text.texts import _
from farstride.maps.formats.choosing import chosen
from farstride.maps.formats.table_rows import columns_of
from farstride.maps.formats.tables import LAYOUT, read_table
from farstride.maps.hexmap import Choice, HexMap

FORMAT = Choice(
    "format",
    _("The third column has"),
    "text-mapper",
    (("table", _("Names, as in a table")), ("text-mapper", _("More terrain, as in Text Mapper"))),
)
AS_WORDS = _(
    "The third column is read as more terrain. If it has names, put a row above it: Hex, Terrain, Name."
)


def text_or_table(text: str, as_text: HexMap, read_as: Mapping[str, str]) -> HexMap:
    """The map that was read `as_text`, unless a header or the user says that its third column is a table's."""
    rows = [line.split("\t") for line in text[:20_000].lstrip("\ufeff").splitlines() if line.strip()]
    headed = bool(rows and rows[0][0].strip() == "#" and columns_of(rows[0], numbered=True))
    rows = rows[headed:]
    thirds = [row[2].strip() for row in rows if len(row) > 2 and re.match(r' *[^\s"“„«‘#0-9]', row[2])]
    if as_text.lines or not thirds or not all(re.fullmatch(r" *[-.0-9]+ *", row[0]) for row in rows):
        return as_text
    if (headed or chosen(FORMAT, read_as) == "table") and (table := read_table(text, read_as)):
        return table
    suggested = "table" if any(third[0].isupper() for third in thirds) else FORMAT.default
    return replace(
        as_text,
        notes=(*as_text.notes, *[AS_WORDS] * ("format" not in read_as)),
        choices=(FORMAT._replace(default=suggested), LAYOUT),
    )
