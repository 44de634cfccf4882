"""Finds the title, the header and the rows of a pasted table that has columns. Any other is a list."""

import re
from itertools import pairwise

from farstride.days.grids import Line
from farstride.days.lists import numbered_list, plain_list
from farstride.days.printed import NUMBERED, Layout, Printed, carry_on, dice_in, follows
from farstride.days.spans import read_span
from farstride.engine.packs.scalars import as_key
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _

DATE = (
    r"(?i)[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}(?: [0:]+)?"
    r"|(?:[0-9]{1,2}[-/. ])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[-/. ][0-9]{1,4})?"
)
ROLL_HEADERS = ("roll", "die", "dice", "range", "weight", "weights")


def layout_of(grid: list[Line], separator: str, path: str) -> Layout:
    """Reads the lines as columns if some start with a cell of rolls, and else as a list."""
    if separator:
        grid = _rolls_first(_without_empty_columns(grid))
        if any(len(line.cells) > 1 and read_span(line.cells[0]) for line in grid):
            return _columns(grid, separator, path)
    return numbered_list(grid) or plain_list(grid)


def _without_empty_columns(grid: list[Line]) -> list[Line]:
    """Leaves out the empty columns at the left. A title may stand in them."""
    wide = [line.cells for line in grid if sum(map(bool, line.cells)) > 1]
    empty = min((next(at for at, cell in enumerate(cells) if cell) for cells in wide), default=0)
    return [line if any(line.cells[:empty]) else line._replace(cells=line.cells[empty:]) for line in grid]


def _rolls_first(grid: list[Line]) -> list[Line]:
    """Moves the column of rolls to the front, where a header puts it elsewhere."""
    for at, (line, below) in enumerate(pairwise(line for line in grid if line.cells)):
        if read_span(line.cells[0]) or at > 10:
            break
        pairs = enumerate(zip(line.cells, below.cells, strict=False))
        column = next((n for n, (name, cell) in pairs if _heads_rolls(name) and read_span(cell)), None)
        if column is not None:
            return [one if one.number < line.number else _to_front(one, column) for one in grid]
    return grid


def _heads_rolls(cell: str) -> bool:
    return as_key(cell) in ROLL_HEADERS or dice_in(cell) is not None


def _to_front(line: Line, column: int) -> Line:
    cells = line.cells
    if len(cells) <= column:
        return line
    return line._replace(cells=[cells[column], *cells[:column], *cells[column + 1 :]])


def _columns(grid: list[Line], separator: str, path: str) -> Layout:
    """Rows that start with a cell of rolls. A line without one carries on the row above."""
    above, rows = list[Line](), list[Printed]()
    for before, line in pairwise([Line(0, []), *grid]):
        if not line.cells or (rows and any(line.cells == one.cells for one in above)):
            continue
        first, *rest = line.cells
        if re.fullmatch(DATE, first) and rest and not first.isalpha():
            cause = _(
                "{given} looks like a range that a spreadsheet has turned into a date. Type it again as text.",
                given=quoted(first),
            )
            raise DataError(path, cause, below=line.number)
        numbered = re.match(NUMBERED, first)
        if span := read_span(first):
            rows.append(Printed(line.number, span, rest))
        elif numbered and follows(rows, span := read_span(numbered["span"])):
            rows.append(Printed(line.number, span, [first[numbered.end() :], *rest]))
        elif not rows:
            above.append(line)
        elif first and rest:
            raise DataError(path, _not_a_span(first), below=line.number)
        elif rest or (before.cells and separator != "|" and not first.startswith("#")):
            carry_on(rows[-1].cells, rest or [*[""] * (len(rows[-1].cells) - 1), first])
    return Layout(above, rows)


def _not_a_span(given: str) -> Text:
    return _("{given} is not a roll or a range, such as 3, 2-5 or 12+.", given=quoted(given))
