"""Makes a table's rows of a text that was pasted from a book, a Markdown file or a spreadsheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise

from farstride.days.covering import Entry, listed_rows, numbered_rows, refuse_count, totals, weighted_rows
from farstride.days.formula import Formula
from farstride.days.grids import Line, grid_of
from farstride.days.hex_describe import Described, refuse_references
from farstride.days.layouts import layout_of
from farstride.days.printed import Layout, Printed, dice_in
from farstride.days.spans import Span, read_span
from farstride.days.tables import OTHER, Cases, Rows
from farstride.days.wording import BARE_DICE, STATS, Known, pasted_wording
from farstride.engine.packs.scalars import as_key
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known
from farstride.engine.text.texts import _

NOTHING = ("", "-", "–", "—", "~")
"""What stands for a row in which nothing happens."""


def pasted_body(
    lines: Sequence[str], path: str, known: Known, dice: Formula | None = None, usual: Formula | None = None
) -> Rows | Cases:
    """The rows in some lines. They are rolled with `dice`, else those that the lines name, else the `usual`."""
    layout = layout_of(*grid_of(lines, path, _between_cases(lines, known)), path)
    refuse_count(min(len(layout.rows), 1), path)
    header, rows = _header_and_rows(layout, known)
    refuse_count(len(rows), path, rows[-1].line)
    dice = dice or _dice_above(layout.above, rows) or usual
    names = header.cells[1:]
    by = _chooser(names, known, path, header.number)
    if by is None:
        _refuse_lost_columns(header, known, path)
        return _rows(rows, [_joined(row.cells, names) for row in rows], header, dice, path, known)
    cases: dict[str, Rows | Cases] = {}
    for at, name in enumerate(names):
        filled = [row for row in rows if row.span or any(row.cells[at : at + 1])]
        refuse_count(len(filled), path, header.number)
        column = _rows(filled, ["".join(row.cells[at : at + 1]) for row in filled], header, dice, path, known)
        for word in case_words(name, known.words[by]) or ():
            if cases.setdefault(word, column) is not column:
                raise DataError(
                    path, _("Two columns are for “{word}”. Keep one.", word=word), below=header.number
                )
    return Cases(by=by, cases=cases, path=path)


def described_rows(table: Described, path: str, known: Known) -> Rows:
    """The rows of one of Hex Describe's tables, where only what is in brackets is rolled."""
    entries = []
    for row in table.rows:
        with _on_line(row.line):
            refuse_references(row.text, path, known.tables)
        entries.append(_entry(row.text, row.line, path, known, bare_dice=False))
    return weighted_rows([row.weight for row in table.rows], entries)


def case_words(name: str, words: Mapping[str, str]) -> list[str] | None:
    """The keys that a case such as `Forest, jungle` is for. None unless all are known."""
    typed = [as_key(name)] if as_key(name) in words else [as_key(one) for one in case_names(name)]
    keys = [words.get(one, OTHER) for one in typed if one in words or one == OTHER]
    return keys if len(keys) == len(typed) else None


def case_names(name: str) -> list[str]:
    """The names that a case lists."""
    return re.split(r"[,/&]| or | and ", name)


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except DataError as error:
        raise DataError(error.path, error.text, below=line) from None


def _entry(text: str, line: int, path: str, known: Known, bare_dice: bool = True) -> Entry:
    with _on_line(line):
        return Entry(
            None if text in NOTHING else pasted_wording(text, path, known, bare_dice), (), path, line
        )


def _rows(
    rows: list[Printed], texts: list[str], header: Line, dice: Formula | None, path: str, known: Known
) -> Rows:
    entries = [_entry(text, row.line, path, known) for row, text in zip(rows, texts, strict=True)]
    spans = [row.span for row in rows if row.span]
    if as_key(header.cells[0]) in ("weight", "weights") and spans:
        for span, entry in zip(spans, entries, strict=True):
            if span.low < 1 or span != Span(span.low, span.low):
                raise entry.wrong(_("Give a weight as a whole number, from 1 up."))
        return weighted_rows([span.low for span in spans], entries)
    if set(spans) <= {Span(1, 1)} and not (dice and len(spans) == 1):  # Markdown may number every item 1
        return listed_rows(entries, dice)
    return numbered_rows(spans, entries, dice)


def _header_and_rows(layout: Layout, known: Known) -> tuple[Line, list[Printed]]:
    """The header, whose first cell is over the rolls, and the rows, with columns of further rolls undone."""
    header, rows = layout.above[-1] if layout.above else Line(0, [""]), layout.rows
    if rows[0].span is None:
        top = rows[0].cells
        if rows[1:] and top[1:] and _are_cases(top, known):
            header, rows = Line(rows[0].line, top), rows[1:]
        return header._replace(cells=["", *header.cells]), rows
    width = max(len(row.cells) for row in rows)
    rows = [row._replace(cells=row.cells + [""] * (width - len(row.cells))) for row in rows]
    if len(header.cells) == width > 1 and not dice_in(header.cells[0]) and _are_cases(header.cells, known):
        header = header._replace(cells=["", *header.cells])
    if width > 1 and (ranges := _from_and_to(rows)):
        return header._replace(cells=header.cells[:1] + header.cells[2:]), ranges
    starts = [at for at in range(1, width - 1) if _holds_rolls(at, header, rows)]
    if not starts:
        return header, rows
    parts = [row._replace(cells=row.cells[: starts[0]]) for row in rows]
    for start, end in pairwise([*starts, width]):
        parts += [
            Printed(row.line, read_span(row.cells[start]), row.cells[start + 1 : end])
            for row in rows
            if row.cells[start]
        ]
    return header._replace(cells=header.cells[: starts[0] + 1]), parts


def _are_cases(names: Sequence[str], known: Known) -> bool:
    """Whether some names are all terrains, or all seasons, or the like."""
    return any(all(case_words(name, words) for name in names) for words in known.words.values())


def _between_cases(lines: Sequence[str], known: Known) -> str:
    """The comma or semicolon in a header such as `Forest,Desert`, if every line has one."""
    said = [line for line in lines if line.strip()]
    marks = [mark for mark in ";," if said and all(mark in line for line in said)]
    return next((mark for mark in marks if _are_cases(said[0].split(mark), known)), "")


def _refuse_lost_columns(header: Line, known: Known, path: str) -> None:
    """Refuses a header such as `d6 Forest Desert`, as a PDF gives it, over rows whose columns have run together."""
    dice, *names = header.cells[0].split() or [""]
    if len(names) > 1 and not header.cells[1:] and dice_in(dice) and _are_cases(names, known):
        cause = _("The columns have run together. Put a tab, a semicolon or a | between the columns.")
        raise DataError(path, cause, below=header.number)


def _from_and_to(rows: list[Printed]) -> list[Printed] | None:
    """The rows with their ranges, if those have a column for each end."""
    ranges = []
    for row in rows:
        high = read_span(row.cells[0]) or (None if row.cells[0] else row.span)
        if not (row.span and high and high.low == high.high >= row.span.high == row.span.low):
            return None
        ranges.append(Printed(row.line, Span(row.span.low, high.high), row.cells[1:]))
    lows = sorted(row.span.low for row in rows if row.span)
    return ranges if lows[-1] - lows[0] >= len(lows) and any(row.cells[0] for row in rows) else None


def _holds_rolls(column: int, header: Line, rows: list[Printed]) -> bool:
    """Whether a column starts a further part of the table, printed beside the first."""
    cells = [row.cells[column] for row in rows if row.cells[column]]
    lows = [span.low for span in map(read_span, cells) if span]
    if not lows or len(lows) < len(cells):
        return False
    if len(header.cells) > column + 1:
        return as_key(header.cells[column + 1]) == as_key(header.cells[0])
    first = {row.span.low for row in rows if row.span}
    return lows == sorted(set(lows)) and 2 * len(first.intersection(lows)) < len(lows)


def _dice_above(above: list[Line], rows: list[Printed]) -> Formula | None:
    """The dice that a header or a title names. Those inside a sentence count only if they fit the rows."""
    spans = [row.span for row in rows if row.span]
    ends = (min(span.low for span in spans), max(span.high for span in spans)) if spans else None
    for line in reversed(above[-10:]):
        text = line.cells[0].strip("#*_: ")[:200]
        if dice := dice_in(text):
            return dice
        for found in re.finditer(f"(?i){BARE_DICE}", text):
            if dice := dice_in(found[0]):
                shown = totals(dice)
                stands_out = text[: found.start()][-1:] in ("", "(") or text.lower() == f"roll {found[0]}"
                if (shown[0], shown[-1]) == ends or (stands_out and line is above[-1] and len(text) < 50):
                    return dice
    return None


def _chooser(names: list[str], known: Known, path: str, line: int) -> str | None:
    """What the columns are chosen by, if their headers are terrains, seasons or the like."""
    if len(names) < 2:
        return None
    unknown = {
        by: [name for name in names if not case_words(name, words)] for by, words in known.words.items()
    }
    by = min(unknown, key=lambda by: len(unknown[by]), default=None)
    if by is None or 2 * len(unknown[by]) >= len(names):
        return None
    if unknown[by]:
        choices = [*dict.fromkeys(known.words[by].values()), OTHER]
        cause = _("Rename or remove a column. {unknown}", unknown=not_known(unknown[by][0], choices))
        raise DataError(path, cause, below=line)
    return by


def _joined(cells: list[str], names: list[str]) -> str:
    """A row's cells as one text. A cell under `Damage` or the like gets that word, and so isn't rolled."""
    names = names + [""] * len(cells)
    return ", ".join(
        f"{name} {cell}" if re.fullmatch(f"(?i){STATS}", name) and at else cell
        for at, (cell, name) in enumerate(zip(cells, names, strict=False))
        if cell not in NOTHING
    ).replace("\t", ", ")
