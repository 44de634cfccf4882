"""Reads a key that is a table: Markdown, CSV or pasted spreadsheet rows."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from farstride.engine.text.errors import InputError
from farstride.engine.text.names import loosely
from farstride.engine.text.texts import ENGLISH, about
from farstride.maps.formats.table_hexes import hexes_of
from farstride.maps.formats.table_rows import HEADERS, LONGEST_HEADER, SEPARATORS, Row, rows_of
from farstride.maps.keys.entries import part_called
from farstride.maps.keys.passages import Passage

MOST_LINES_ABOVE = 50
"""A header may have so many lines of title and introduction above it."""
OF_THE_MAP, OF_A_HEX = set(HEADERS["terrain"].split()), HEADERS["hex"].split()


class KeyTable:
    """The rows under a header that has a column of hexes, and any other. A later header starts another table."""

    def __init__(self, lines: Sequence[str], header: Row, separator: str) -> None:
        self.line, self._tables = header.line, [(header, list[Row]())]
        for row in rows_of(lines, header.line, separator):
            if not row.cell(0)[:1].isdecimal() and _hex_column(row.cells) is not None:
                self._tables.append((row, []))
            elif any(row.cells):
                self._tables[-1][1].append(row)
        self._unplaced = [
            Passage(at + 1, lines[at], None, [("secret", lines[at])])
            for at in range(header.line, len(lines))
            if separator == "|" and "|" not in lines[at] and lines[at].strip() and lines[at][0] != "#"
        ]
        others = dict.fromkeys(
            name
            for own, _rows in self._tables
            for at, name in enumerate(own.cells)
            if at != _hex_column(own.cells) and not part_called(name)
        )
        self.left_out = [name for name in others if loosely(name) in OF_THE_MAP]
        """The columns that are the map's, and not the key's."""
        self.secret = [name for name in others if name and name not in self.left_out]
        """The columns of other names, which are kept as secrets."""

    def passages(self) -> Iterator[Passage]:
        for header, rows in self._tables:
            yield from self._passages_under(header, rows)
        yield from self._unplaced

    def _passages_under(self, header: Row, rows: Sequence[Row]) -> Iterator[Passage]:
        hexes = _hex_column(header.cells) or 0
        for row, at in zip(rows, hexes_of([row.cell(hexes) for row in rows]), strict=True):
            parts = []
            for column, cell in enumerate(row.cells):
                name, text = header.cell(column), re.sub("^'(?=[=+@])", "", cell)
                if text.strip("-–— ") and column != hexes and name not in self.left_out:
                    part = part_called(name)
                    parts.append((part or "secret", text if part or not name else ENGLISH(about(name, text))))
            yield Passage(row.line, row.cell(hexes) or " ".join(row.cells), at, parts)


def table_in(lines: Sequence[str]) -> KeyTable | None:
    filled = [at for at, line in enumerate(lines) if line.strip(SEPARATORS + " ")][:MOST_LINES_ABOVE]
    for at in filled:
        for separator in SEPARATORS if len(lines[at]) < LONGEST_HEADER else "":
            cells = _cells(lines[at], separator)
            if len(cells) > 1 and _hex_column(cells) is not None:
                return KeyTable(lines, Row(at + 1, cells), separator)
    return None


def _cells(line: str, separator: str) -> list[str]:
    with suppress(InputError):
        return next((row.cells for row in rows_of([line], 0, separator)), [])
    return []


def _hex_column(cells: Sequence[str]) -> int | None:
    """Where the hexes are, if these cells are a key's header."""
    names = [loosely(re.sub(r"\([^()]*\)", "", cell[:100])) for cell in cells]
    found = next((names.index(name) for name in OF_A_HEX if name in names), None)
    plain = found is not None and names[found] == "hex" and all(len(name) < 30 for name in names)
    return found if plain or any(map(part_called, cells)) else None
