"""Finds the title and the rows of a pasted list, with or without numbers."""

import re
from collections import Counter
from itertools import pairwise

from farstride.days.grids import Line
from farstride.days.printed import NUMBERED, Layout, Printed, carry_on, dice_in, follows
from farstride.days.spans import read_span

BULLET = r"\s*(?:[-*+–—]\s+|[•◦▪●·‣]\s*)"
MOST_SIDE_BY_SIDE = 8


def numbered_list(grid: list[Line]) -> Layout | None:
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
        if found and (found["mark"] or follows(rows, span) or not (marked or indented)):
            rows.append(Printed(line.number, span, [text[found.end() :].strip()]))
            column = max(found.end(), 3)
        elif not rows:
            above += [line] if text else []
        elif text and not text.startswith("#") and all(line.cells != one.cells for one in above):
            is_note = line.number > max(starts) and line.number - 1 not in texts and not (spaced or indented)
            if is_note:
                break
            carry_on(rows[-1].cells, [text])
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
            and not follows([Printed(0, spans[0], [])], spans[1])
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
    in_turn = all(follows([before], row.span) for before, row in pairwise(rows))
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
                if found and follows(before, span := read_span(found["span"])):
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


def plain_list(grid: list[Line]) -> Layout:
    """A row on each line, or at each bullet. A first line is a title only if something marks it as one."""
    said = [line for line in grid if line.text.strip(",; \t")]
    bullets = [line.number for line in said if re.match(BULLET, line.text)]
    titles = sum(line.number < bullets[0] for line in said) if len(bullets) > 1 else _count_titles(said)
    rows: list[Printed] = []
    for line in said[titles:]:
        if len(bullets) > 1 and line.number not in bullets and line.text.startswith((" ", "\t")):
            carry_on(rows[-1].cells, [line.text])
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
