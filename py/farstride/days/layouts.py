"""Finds the title, the header and the rows in the lines of a pasted table."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from farstride.days.formula import Formula, read_formula
from farstride.days.grids import Line
from farstride.days.spans import SPAN, Span, read_span
from farstride.engine.packs.scalars import as_key
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _

BULLET = r"\s*(?:[-*+–—]\s+|[•◦▪●·‣]\s*)"
NUMBERED = rf"(?i)\s*\(?(?P<span>{SPAN})(?:(?P<mark>[.):](?![0-9])|\s+[-–—:=](?=\s))\s*|%?\s+|$)"
DATE = (
    r"(?i)[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}(?: [0:]+)?"
    r"|(?:[0-9]{1,2}[-/. ])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[-/. ][0-9]{1,4})?"
)
MOST_SIDE_BY_SIDE = 8
ROLL_HEADERS = ("roll", "die", "dice", "range", "weight", "weights")


class Printed(NamedTuple):
    """A row as it was pasted. It has no span in a list without numbers."""

    line: int
    span: Span | None
    cells: list[str]


class Layout(NamedTuple):
    """The lines above the rows, the last of which may be a header, and the rows."""

    above: list[Line]
    rows: list[Printed]


def dice_in(text: str) -> Formula | None:
    """The dice that a text consists of, if it does."""
    formula = read_formula(text.strip(" *_#:()[]"))
    return formula if isinstance(formula, Formula) and formula.terms else None


def layout_of(grid: list[Line], separator: str, path: str) -> Layout:
    """Reads the lines as columns if some start with a cell of rolls, and else as a list."""
    if separator:
        grid = _rolls_first(_without_empty_columns(grid))
        if any(len(line.cells) > 1 and read_span(line.cells[0]) for line in grid):
            return _columns(grid, separator, path)
    return _numbered_list(grid) or _plain_list(grid)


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
        elif numbered and _follows(rows, span := read_span(numbered["span"])):
            rows.append(Printed(line.number, span, [first[numbered.end() :], *rest]))
        elif not rows:
            above.append(line)
        elif first and rest:
            raise DataError(path, _not_a_span(first), below=line.number)
        elif rest or (before.cells and separator != "|" and not first.startswith("#")):
            _carry_on(rows[-1].cells, rest or [*[""] * (len(rows[-1].cells) - 1), first])
    return Layout(above, rows)


def _not_a_span(given: str) -> Text:
    return _("{given} is not a roll or a range, such as 3, 2-5 or 12+.", given=quoted(given))


def _carry_on(cells: list[str], more: Sequence[str]) -> None:
    cells += [""] * (len(more) - len(cells))
    for at, text in enumerate(more):
        cells[at] = f"{cells[at]} {text.strip()}".strip()


def _follows(rows: Sequence[Printed], span: Span | None) -> bool:
    """Whether these rolls are the next after the rows so far."""
    last = rows[-1].span if rows else None
    return span is not None and span.low == (last.high + 1 if last else 1)


def _numbered_list(grid: list[Line]) -> Layout | None:
    """Lines such as `1. Wolves`, with wrapped lines joined. None if the numbers are only part of some texts."""
    texts = {line.number: re.sub(f"^{BULLET}", "", line.text) for line in grid if line.cells}
    starts = _numbered_lines(texts)
    marked = 2 * sum(bool(found["mark"]) for found in starts.values()) > len(starts)
    spaced = not any(number + 1 in texts for number in starts)
    above, rows = list[Line](), list[Printed]()
    column = 0
    for line in grid:
        text, found = texts.get(line.number, ""), starts.get(line.number)
        span = read_span(found["span"]) if found else None
        indented = bool(rows) and len(text) - len(text.lstrip()) >= column
        if found and (found["mark"] or _follows(rows, span) or not (marked or indented)):
            rows.append(Printed(line.number, span, [text[found.end() :].strip()]))
            column = max(found.end(), 3)
        elif not rows:
            above += [line] if text else []
        elif text and not text.startswith("#") and all(line.cells != one.cells for one in above):
            is_note = line.number > max(starts) and line.number - 1 not in texts and not (spaced or indented)
            if is_note:
                break
            _carry_on(rows[-1].cells, [text])
    return Layout(above, _side_by_side(rows)) if _are_numbered(rows, above, grid) else None


def _numbered_lines(texts: dict[int, str]) -> dict[int, re.Match[str]]:
    """The number that each line starts with. A numbered heading above a header such as `d6 Result` has none."""
    starts = {number: found for number, text in texts.items() if (found := re.match(NUMBERED, text))}
    if len(starts) > 2:
        (first, heading), (second, row) = list(starts.items())[:2]
        between = [text.split() for number, text in texts.items() if first < number < second]
        spans = read_span(heading["span"]), read_span(row["span"])
        if (
            between
            and dice_in("".join(between[-1][:1]))
            and not _follows([Printed(0, spans[0], [])], spans[1])
        ):
            del starts[first]
    return starts


def _are_numbered(rows: list[Printed], above: list[Line], grid: list[Line]) -> bool:
    """Whether the numbers are the rows' rolls, unlike those of `Fog`, `2 ogres`, `Rain`, `10 crows`."""
    numbers = {row.line for row in rows}
    bullets = {line.number for line in grid if re.match(BULLET, line.text)}
    if not rows or (bullets & numbers and bullets - numbers):
        return False
    if len(rows) == 1:
        return bool(above) and dice_in("".join(above[-1].text.split()[:1])) is not None
    in_turn = all(_follows([before], row.span) for before, row in pairwise(rows))
    starts_low = rows[0].span is not None and rows[0].span.low <= 1
    return (in_turn and (starts_low or len(rows) > 2)) or 2 * len(rows) > sum(
        bool(line.cells) for line in grid
    )


def _side_by_side(rows: list[Printed], columns: int = 1) -> list[Printed]:
    """Takes apart a list that was printed in columns, as `1 Wolves 3 Ogres` above `2 Bears 4 Crows`."""
    for across in (False, True) if columns < MOST_SIDE_BY_SIDE else ():
        left, right = list[Printed](), list[Printed]()
        for row in rows:
            before = [row] if across else right or rows
            for gap in re.finditer(r"(?<=[^\s,])\s+(?=[0-9])", row.cells[0]):
                found = re.match(NUMBERED, row.cells[0][gap.end() :])
                if found and _follows(before, span := read_span(found["span"])):
                    left.append(row._replace(cells=[row.cells[0][: gap.start()]]))
                    right.append(Printed(row.line, span, [row.cells[0][gap.end() + found.end() :]]))
                    break
            else:
                break
        lows = Counter(row.span.low for row in rows + right if row.span)
        if (
            len(right) >= max(2, len(rows) - 1)
            and max(lows.values()) == 1
            and all(row.cells[0] for row in right)
        ):
            return left + rows[len(left) :] + (right if across else _side_by_side(right, columns + 1))
    return rows


def _plain_list(grid: list[Line]) -> Layout:
    """A row on each line, or at each bullet. A first line is a title only if something marks it as one."""
    said = [line for line in grid if line.text.strip(",; \t")]
    bullets = [line.number for line in said if re.match(BULLET, line.text)]
    titles = sum(line.number < bullets[0] for line in said) if len(bullets) > 1 else _count_titles(said)
    rows: list[Printed] = []
    for line in said[titles:]:
        if len(bullets) > 1 and line.number not in bullets and line.text.startswith((" ", "\t")):
            _carry_on(rows[-1].cells, [line.text])
        elif not line.text.startswith("# "):
            cells = [re.sub(f"^{BULLET}", "", cell) if bullets else _unquoted(cell) for cell in line.cells]
            rows.append(Printed(line.number, None, cells))
    return Layout(said[:titles], rows)


def _count_titles(said: list[Line]) -> int:
    """How many lines at the top of a list are a heading, are underlined, name its dice or stand apart."""
    count = max((at for at, line in enumerate(said[:-1][:4], 1) if line.underlined), default=0)
    gaps = [at for at, (line, below) in enumerate(pairwise(said), 1) if below.number > line.number + 1]
    for at, line in enumerate(said[:-1][count:], count + 1):
        text = line.text.strip(",; \t")
        words = [dice_in(word) for word in text.split()]
        rows_below = len(said) - at
        is_title = (
            text.startswith("#")
            or text.endswith(":")
            or dice_in(text)
            or any(dice and dice.terms == ((1, rows_below, 1, 0),) for dice in (words[0], words[-1]))
            or (gaps == [at] and rows_below > 1)
            or (len(line.cells) == 1 and all(len(below.cells) > 1 for below in said[at : at + 2]))
        )
        if not is_title:
            break
        count = at
    return count


def _unquoted(cell: str) -> str:
    """A cell without the commas and quotation marks that a spreadsheet of one column adds."""
    text = cell.strip().rstrip(",;")
    inside = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return inside[1].replace('""', '"') if inside else text
