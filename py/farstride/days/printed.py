"""A pasted table's rows as they were printed, before their dice and texts are read."""

from collections.abc import Sequence
from typing import NamedTuple

from farstride.days.formula import Formula, read_formula
from farstride.days.grids import Line
from farstride.days.spans import SPAN, Span

NUMBERED = rf"(?i)\s*\(?(?P<span>{SPAN})(?:(?P<mark>[.):](?![0-9])|\s+[-–—:=](?=\s))\s*|%?\s+|$)"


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


def carry_on(cells: list[str], more: Sequence[str]) -> None:
    """Adds the cells of a wrapped line to those of its row."""
    cells += [""] * (len(more) - len(cells))
    for at, text in enumerate(more):
        cells[at] = f"{cells[at]} {text.strip()}".strip()


def follows(rows: Sequence[Printed], span: Span | None) -> bool:
    """Whether these rolls are the next after the rows so far."""
    last = rows[-1].span if rows else None
    return span is not None and span.low == (last.high + 1 if last else 1)
