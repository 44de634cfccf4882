"""Splits a Markdown table, a CSV file or pasted spreadsheet rows into cells, and finds the columns."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from farstride.engine.text.errors import at_line
from farstride.engine.text.names import loosely
from farstride.engine.text.texts import _

SEPARATORS = "|\t;,"
MOST_COLUMNS = 200
LONGEST_HEADER = 5000
MOST_TRIED = 2000
"""How many lines that might be a header are split to see."""
HEADERS = {
    "hex": "hex hexes hexid hexno hexnr hexnumber hexnum hexref hexcode hexcoord hexcoords hexcoordinate "
    "hexcoordinates hexagon coordinates coordinate coords coord hatszog heksa hexa hexagone location position id",
    "column": "column col x hexx oszlop sarake colonne sloupec",
    "row": "row y hexy sor rivi ligne radek",
    "terrain": "terrain terrains terraintype primaryterrain mainterrain baseterrain hexterrain terep maasto teren "
    "biome ground landscape environment hextype type",
    "name": "name names hexname placename locationname nev nimi nom nazev label title place settlement location "
    "landmark site",
}
"""What each column may be headed, without spaces or accents. Of several in a table, the earliest here is taken."""
NUMBER = "# no nr num number"
"""These head the hexes only if nothing else does, since they may as well count rows or a die's faces."""
HINT = r"(?i)terrain|terep|maasto|ter[eé]n|biome|ground|landscape|environment|type"
"""A line without this is no header, which is quicker to see than to split it."""


class Row(NamedTuple):
    """The cells of a row, and the line that it starts on."""

    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Header(NamedTuple):
    """Where a table starts: the index of a line, and what separates its cells."""

    start: int
    separator: str
    numbered: bool
    """Its hexes are headed by a `NUMBER`."""


@lru_cache(maxsize=1000)
def _heading(cell: str) -> str:
    return loosely(re.sub(r"\([^()]*\)", "", cell)) or "#" * ("#" in cell or "№" in cell)


def columns_of(cells: Sequence[str], numbered: bool = False) -> dict[str, int] | None:
    """Where the columns of `HEADERS` are, if these cells are the header of a map's table."""
    if not re.search(HINT, " ".join(cells)):
        return None
    names = {_heading(cell[:100]): at for at, cell in reversed(list(enumerate(cells[:MOST_COLUMNS])))}
    found: dict[str, int] = {}
    for column, headers in (HEADERS | {"hex": f"{HEADERS['hex']} {NUMBER}"} if numbered else HEADERS).items():
        free = (names[one] for one in headers.split() if one in names and names[one] not in found.values())
        if (at := next(free, None)) is not None:
            found[column] = at
    if {"column", "row"} <= found.keys() and not loosely(cells[found.get("hex", 0)]).startswith(
        ("hex", "coord")
    ):
        found.pop("hex", None)  # an id or a location beside them is something else
    return found if "terrain" in found and ("hex" in found or {"column", "row"} <= found.keys()) else None


def find_header(lines: Sequence[str]) -> Header | None:
    """The first header that names its hexes, or else the first that has a `NUMBER` for them."""
    hint, numbered = re.compile(HINT), None
    likely = (
        (at, line, separator)
        for at, line in enumerate(lines)
        if len(line) <= LONGEST_HEADER and hint.search(line)
        for separator in filter(line.__contains__, SEPARATORS)
    )
    for at, line, separator in islice(likely, MOST_TRIED):
        cells = _markdown(line) if separator == "|" else next(csv.reader([line], delimiter=separator))
        if columns_of(cells):
            return Header(at, separator, False)
        if not numbered and columns_of(cells, numbered=True):
            numbered = Header(at, separator, True)
    return numbered


def rows_of(lines: Sequence[str], start: int, separator: str) -> Iterator[Row]:
    """The rows from a line on. Of Markdown, a line that is not in a table has no cells."""
    if separator == "|":
        for at in range(start, len(lines)):
            if "|" not in lines[at]:
                yield Row(at + 1, [])
            elif lines[at].strip("|-:+=> \t") or "-" not in lines[at]:
                yield Row(at + 1, _markdown(lines[at]))
        return
    reader = csv.reader((f"{line}\n" for line in lines[start:]), delimiter=separator, skipinitialspace=True)
    number = start + 1
    try:
        for cells in reader:
            spanned = lines[number - 1 : start + reader.line_num]
            if len(spanned) > 1:  # a stray quotation mark must not swallow the rows below
                next(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
            yield Row(number, [_unguarded(cell.strip()) for cell in cells[:MOST_COLUMNS]])
            number = start + reader.line_num + 1
    except csv.Error as error:
        too_long = _(
            "A cell may have {most} characters. Shorten this one, or close its quotation mark.",
            most=csv.field_size_limit(),
        )
        unclosed = _("A quotation mark opens here, and is never closed.")
        raise at_line("map", number, too_long if "field limit" in str(error) else unclosed) from None


def _unguarded(cell: str) -> str:
    """A cell without what keeps a spreadsheet from taking it for a number, as in `="0101"` and `'0101`."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if re.match("'[-0-9]", cell) else cell


def _markdown(line: str) -> list[str]:
    line = re.sub(r"\[\[(?:[^][|]{0,300}\|)?([^][|]{0,300})\]\]", r"\1", line)
    cells = re.split(r"(?<!\\)\|", line.strip("> \t").removeprefix("|"), maxsplit=MOST_COLUMNS)
    return [_plain(cell) for cell in cells]


def _plain(cell: str) -> str:
    """A Markdown cell's text, without its links and emphasis."""
    cell = re.sub(r"\[([^][]{0,300})\]\([^()]{0,500}\)", r"\1", cell.replace("\\|", "|"))
    cell = re.sub(r"<br ?/?>", "\n", cell.replace("**", "").replace("`", "")).strip()
    return cell[1:-1] if len(cell) > 2 and cell[0] == cell[-1] and cell[0] in "*_" else cell
