"""Splits a pasted text into lines, and the lines of a Markdown table or a spreadsheet into cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from farstride.days.spans import read_span
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import _

LONGEST_PASTE = 20_000
MOST_LINES = 1000
MOST_COLUMNS = 40
INVISIBLE = str.maketrans(dict.fromkeys("\ufeff\u200b\u2060\u00ad"))
RULE = r"[-=_+:|*\s]*[-=_*]{3}[-=_+:|*\s]*|[\s:|]*-[-\s:]*\|[-\s:|]*"
"""A line that is only drawn, such as the one under a Markdown header."""


class Line(NamedTuple):
    """The cells of a line, which is counted from 1. An empty line has none."""

    number: int
    cells: list[str]
    underlined: bool = False

    @property
    def text(self) -> str:
        return "\t".join(self.cells)


def lines_of(text: str, path: str) -> list[str]:
    """A text's lines, without what can't be seen, code fences and Markdown's bold type."""
    seen = text[: LONGEST_PASTE + 1].translate(INVISIBLE)
    lines = [re.sub(r"[^\S\t]", " ", line) for line in re.split(r"\r\n|[\r\n\u2028\u2029]", seen)]
    if len(text) > LONGEST_PASTE or len(lines) > MOST_LINES:
        cause = _(
            "A pasted table may have at most {most} characters, on {lines} lines.",
            most=LONGEST_PASTE,
            lines=MOST_LINES,
        )
        raise DataError(path, cause)
    return [
        "" if re.fullmatch(r"\s*```\w*\s*|sep=.", line) else re.sub(r"\*\*(?=\S)([^*]+)\*\*", r"\1", line)
        for line in lines
    ]


def grid_of(lines: Sequence[str], path: str, separator: str = "") -> tuple[list[Line], str]:
    """The lines as cells, and what separates those. That is empty for a list, whose lines are one cell each.

    The `separator` is for lines that show none of their own.
    """
    separator = _separator(lines) or separator
    grid: list[Line] = []
    for line in _split(lines, separator, path):
        if _is_rule(lines[line.number - 1]):
            grid[-1:] = [above._replace(underlined=True) for above in grid[-1:]]
            continue
        while line.cells and not line.cells[-1].strip():
            line.cells.pop()
        if len(line.cells) > MOST_COLUMNS:
            cause = _("A table may have at most {most} columns.", most=MOST_COLUMNS)
            raise DataError(path, cause, below=line.number)
        grid.append(line)
    return grid, separator


def _is_rule(line: str) -> bool:
    return len(line) < 500 and not line.strip("-=_+:|* \t") and re.fullmatch(RULE, line) is not None


def _separator(lines: Sequence[str]) -> str:
    """What stands between the numbers and the texts on most lines, or else between the columns of a header."""
    said = [line for line in lines if line.strip()]
    if sum(line.lstrip().startswith("|") for line in said) > 1 or any(
        "|" in line for line in filter(_is_rule, said)
    ):
        return "|"
    counts = {mark: sum(_starts_with_roll(line, mark) for line in said) for mark in "|\t;,"}
    best = max(counts, key=counts.__getitem__)
    from_digit = sum(line.lstrip()[0].isdigit() for line in said)
    plainly = counts[best] > 1 or best in "|\t" or all(best in line for line in said)
    if counts[best] and 2 * counts[best] >= from_digit and plainly:
        return best
    for mark in "\t;,":
        widths = [line.count(mark) for line in said]
        ends_in_roll = sum(_starts_with_roll(mark.join(line.split(mark)[::-1]), mark) for line in said)
        if 2 * sum(map(bool, widths)) > len(said) and (mark == "\t" or 2 * ends_in_roll > len(said)):
            return mark
    aligned = {
        len(re.split(r" {2,}", line.strip())) for line in said if re.match(r"\s*[0-9dD][0-9d% -]", line)
    }
    return "  " if len(aligned) == 1 and min(aligned) > 2 and len(said) > 2 else ""


def _starts_with_roll(line: str, mark: str) -> bool:
    first, found, _rest = line.lstrip(f' "{mark}').partition(mark)
    thousands = re.match(r"\s*[0-9]+,000\b", line)
    return bool(found) and not thousands and read_span(first.strip('=" ')) is not None


def _split(lines: Sequence[str], separator: str, path: str) -> list[Line]:
    if separator in ("\t", ";", ","):
        return _spreadsheet(lines, separator, path)
    split = []
    for number, line in enumerate(lines, 1):
        cells = [line.rstrip()]
        if separator == "|":
            between = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
            cells = [re.sub(r"<br ?/?>", " ", cell).replace("\\|", "|").strip() for cell in between]
        elif separator:
            cells = re.split(r" {2,}", line.strip())
        split.append(Line(number, cells))
    return split


def _spreadsheet(lines: Sequence[str], separator: str, path: str) -> list[Line]:
    """Rows whose quoted cells may hold separators and run over several lines."""
    import csv  # only a spreadsheet pays for this import

    split, done = [], 0
    while done < len(lines):
        rest = (f"{lines[at].rstrip(' ')}\n" for at in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            if reader.line_num > 1:
                cause = _("A quotation mark opens here, and is never closed.")
                raise DataError(path, cause, below=done + 1) from None
            cells, length = lines[done].split(separator), 1  # its quotation marks are part of its text
        split.append(Line(done + 1, [" ".join(re.sub(r'^="(.*)"$', r"\1", cell).split()) for cell in cells]))
        done += length
    return split
