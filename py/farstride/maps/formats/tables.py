"""Reads a map from a table with a column of hexes and one of terrain: Markdown, CSV or pasted rows."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from farstride.engine.text.errors import at_line
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Commas, Text, _
from farstride.maps.formats.choosing import chosen
from farstride.maps.formats.table_hexes import hexes_of
from farstride.maps.formats.table_rows import SEPARATORS, Row, columns_of, find_header, rows_of
from farstride.maps.formats.textmapper import MOST_LINES, MOST_WORDS
from farstride.maps.formats.wording import label_of, names_of_hexes, paragraphs_of, word_of, words_of_signs
from farstride.maps.grid import Hex, Layout
from farstride.maps.hexmap import BLANK, LONGEST_LABEL, Choice, HexMap, Note, Place, Secrets, check_size

LAYOUTS = {
    "flat-even": (Layout(), _("Flat tops, even columns lower")),
    "flat-odd": (Layout(swapped=True), _("Flat tops, odd columns lower")),
    "pointy-even": (Layout(pointy=True), _("Pointed tops, even rows to the right")),
    "pointy-odd": (Layout(pointy=True, swapped=True), _("Pointed tops, odd rows to the right")),
}
LAYOUT = Choice(
    "layout", _("How the hexes lie"), "flat-even", tuple((key, one[1]) for key, one in LAYOUTS.items())
)
WITHOUT_HEADER = {"hex": 0, "terrain": 1, "name": 2}
NOTHING = ("", "-", "–", "—", "n/a", "none", "null")
MOST_LISTED = 10
DRAWN_LINE = r"[0-9]{4}(?:-[0-9]{4})+\s"
"""How a road starts in Text Mapper text. A text with one is no table, unless it has a header."""


class _Entry(NamedTuple):
    """A row of a table, by its columns."""

    line: int
    hex: str
    terrain: str
    name: str
    more: list[tuple[str, str]]
    """Its other cells that aren't empty, with their headers."""


def _lines(text: str) -> list[str]:
    seen = re.sub("[\ufeff\u200b\u2060\x00]", "", text).replace("\r\n", "\n").replace("\r", "\n")
    lines = seen.rstrip("\n\x1a").split("\n", MOST_LINES)
    check_size(len(lines) if len(lines) > MOST_LINES else 0)
    return lines


def read_table(text: str, read_as: Mapping[str, str]) -> HexMap | None:
    """The map in a text, or none if it has no such table. `read_as` may name its `layout`."""
    lines, remarks = _lines(text), []
    if found := find_header(lines):
        start, separator, numbered = found
        remarks += [_("The text above the table is left out.")] * any(
            re.search(r"\w", one) for one in lines[:start]
        )
    else:
        start, separator, numbered = 0, _separator_without_header(lines), False
        remarks.append(_("The table has no header, so its columns are taken as hex, terrain and name."))
    if not separator:
        _refuse_other_header(lines)
        return None
    entries, skipped = _entries(rows_of(lines, start, separator), separator == "|", numbered)
    if not entries:
        raise at_line("map", start + 1, _("This table has no rows of hexes under its header."))
    return _map_of(entries, skipped, remarks, chosen(LAYOUT, read_as))


def _refuse_other_header(lines: Sequence[str]) -> None:
    """Raises `InputError` if the first lines are plainly a table, whose header lacks a column that is needed."""
    first = [(number, line) for number, line in enumerate(lines[:200], 1) if line.strip()][:2]
    if len(first) == 2 and not re.match(r"\s*[-#<0-9]", first[0][1]):
        (number, header), (_next, row) = first
        if any(0 < header.count(mark) == row.count(mark) for mark in SEPARATORS):
            raise at_line("map", number, _("A table needs a column headed Hex and one headed Terrain."))


def _separator_without_header(lines: Sequence[str]) -> str:
    """What parts a hex from its terrain on the first line and most others, or empty."""
    said = [line[:200] for line in lines[:200] if line.strip()]
    if any(re.match(DRAWN_LINE, line) for line in lines):
        return ""
    for separator in SEPARATORS:
        start = rf'[ |"]*[0-9(][0-9_.,()-]*[ "]*{re.escape(separator)}[ "]*(?:[^\W\d]|[^\0-\u2000])'
        fits = [bool(re.match(start, line)) for line in said]
        if fits[:1] == [True] and 2 * sum(fits) > len(fits):
            return separator
    return ""


def _entries(rows: Iterable[Row], markdown: bool, numbered: bool) -> tuple[list[_Entry], list[int]]:
    """The rows under each header of a map's table, and the lines of the rows of any other table."""
    entries: list[_Entry] = []
    skipped: list[int] = []
    header, columns, apart, other_table = Row(0, []), WITHOUT_HEADER, False, False
    for row in rows:
        if not any(row.cells):
            apart |= markdown and not row.cells and bool(entries)
            continue
        key = row.cell(columns.get("hex", columns.get("column")))
        if not re.search("[0-9]", key) or apart:
            if found := columns_of(row.cells, numbered):
                header, columns, apart, other_table = row, found, False, False
                continue
            other_table, apart = (hexes_of([key]) == [None] if apart else other_table), False
        if other_table:
            skipped.append(row.line)
            continue
        if "hex" not in columns and key:
            key = ",".join(re.sub(r"\.0$", "", row.cell(columns[side])) + " " for side in ("column", "row"))
        used = set(columns.values())
        more = [
            (header.cell(at), cell) for at, cell in enumerate(row.cells) if at not in used and _said(cell)
        ]
        terrain, name = (_said(row.cell(columns.get(one))) for one in ("terrain", "name"))
        entries.append(_Entry(row.line, key, terrain, name, more))
        check_size(len(entries))
    return entries, skipped


def _said(cell: str) -> str:
    return "" if cell.lower() in NOTHING else cell


def _words(terrain: str) -> tuple[str, ...]:
    """A cell's terrains: `Dense forest / hills` has the words `dense-forest` and `hills`."""
    parts = re.split(r"(?i)[,;/&+\n]| (?:and|with) ", terrain[:1000])
    words = list(filter(None, map(word_of, parts))) or words_of_signs(terrain[:1000])
    return tuple(dict.fromkeys(words))[:MOST_WORDS]


def _map_of(entries: list[_Entry], skipped: list[int], remarks: list[Text], layout: str) -> HexMap:
    hexes: dict[Hex, tuple[str, ...]] = {}
    first_seen: dict[tuple[str, ...], tuple[Hex, int]] = {}
    places, notes, repeated, words_of = [], [], [], cache(_words)
    for entry, at in zip(entries, hexes_of([entry.hex for entry in entries]), strict=True):
        if at is None and entry.terrain and entry.hex.lower().strip(": ") not in ("total", "totals", "sum"):
            cause = _(
                "{given} is not a hex. Write its column and row, as in 0304, 03.04 or 3,4.",
                given=quoted(entry.hex),
            )
            raise at_line("map", entry.line, cause)
        if at is None:
            skipped.append(entry.line)
            continue
        words, before = words_of(entry.terrain), hexes.get(at, BLANK)
        if before != BLANK:
            repeated += [entry.line] * (bool(words) and words != before)
            words = tuple(dict.fromkeys(before + words))[:MOST_WORDS]
        hexes[at] = words or BLANK
        first_seen.setdefault(words, (at, entry.line))
        places.append(Place(at, "", label_of(entry.name)))
        more = [("", entry.name)] * (len(entry.name) > LONGEST_LABEL) + entry.more
        notes += [Note(at, label_of(title), paragraphs_of(text)) for title, text in more]
    left_out = []
    if skipped:
        left_out.append(_("These lines have no hex, and are left out: {lines}.", lines=_numbers(skipped)))
    if repeated:
        text = _(
            "These lines give a hex another terrain, and it counts as both: {lines}.",
            lines=_numbers(repeated),
        )
        left_out.append(text)
    remarks.append(
        _("A table doesn't say how its hexes lie. They are taken as: {layout}.", layout=LAYOUTS[layout][1])
    )
    remarks += [_("The table's other columns change no pace, and are kept as the referee's notes.")] * bool(
        notes
    )
    labels, others = names_of_hexes(places)
    return HexMap(
        layout=LAYOUTS[layout][0],
        hexes=hexes,
        labels=labels,
        other_names=others,
        secrets=Secrets(notes=tuple(notes)),
        notes=tuple(left_out),
        remarks=tuple(remarks),
        choices=(LAYOUT,),
        first_seen=tuple(first_seen.values()),
    ).checked()


def _numbers(lines: list[int]) -> Commas:
    return Commas([*map(str, sorted(lines)[:MOST_LISTED]), *["…"] * (len(lines) > MOST_LISTED)])
