"""Tables in the form that Hex Describe reads: a `;name` line, and then a `weight,text` line for each row."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from farstride.days.covering import refuse_count
from farstride.days.nesting import DEEPEST
from farstride.days.wording import LONGEST_WORDING, named, no_such_table
from farstride.engine.packs.scalars import as_key
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import quoted
from farstride.engine.text.texts import Text, _

NAME = r";([^;#]*[^;#\s])\s*(?:#.*)?"
ROW = r"([0-9]{1,6}) ?,(.*)"
KEYWORDS = (
    r"(?:same|here|nearby|closest|other|append|later|with|and|save|store|global|quote|redirect|capitalize"
    r"|titlecase|highlightcase|normalize-elvish|names? for|adjacent hex)\b"
)
"""What starts a reference that remembers results, reads a map or changes a text. None of these is supported."""


class Weighted(NamedTuple):
    line: int
    weight: int
    text: str


class Described(NamedTuple):
    """One table. Alternatives such as `[red|grey]` are tables too, with keys that nobody can type."""

    key: str
    name: str
    line: int
    rows: list[Weighted]


def is_hex_describe(lines: Sequence[str]) -> bool:
    """Whether some line names a table, and the next that says anything is a row of it."""
    said = [line.strip() for line in lines if line.strip() and not line.lstrip().startswith("#")]
    return any(
        line.startswith(";")
        and re.fullmatch(NAME, line)
        and re.fullmatch(ROW, after)
        and ";" not in after[:9]
        for line, after in pairwise(said)
    )


def described_tables(lines: Sequence[str], path: str) -> list[Described]:
    """The named tables in their order, and then their alternatives. What is above the first is a title."""
    tables: list[Described] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        name, row = re.fullmatch(NAME, line), re.fullmatch(ROW, line)
        if name and as_key(name[1]):
            tables.append(Described(as_key(name[1]), name[1].strip(), number, []))
        elif row and tables:
            if not int(row[1]):
                raise DataError(path, _unsupported("0,"), below=number)
            tables[-1].rows.append(Weighted(number, int(row[1]), row[2].strip()))
            refuse_count(len(tables[-1].rows), path, number)
        elif line and not line.startswith("#") and (tables or row):
            cause = _("In Hex Describe's form, a table starts with “;name”, and each row is like “1,Wolves”.")
            raise DataError(path, cause, below=number)
    alternatives: list[Described] = []
    for table in tables:
        refuse_count(len(table.rows), path, table.line)
        table.rows[:] = [_without_alternatives(row, table, alternatives, path) for row in table.rows]
    return tables + alternatives


def refuse_references(text: str, path: str, tables: Collection[str]) -> None:
    """Refuses brackets that hold neither dice nor a table, and names the feature if they use one."""
    for name in re.findall(r"\[([^\[\]]*)\](?!\()", text):
        if named(name, path, tables) is None:
            feature = re.search(rf"^{KEYWORDS}|\bas\b(?= )|[<>]=|^[-+*/%<>=()0-9]+$|^[0-9]+d[0-9]+x.*", name)
            raise DataError(path, _unsupported(feature[0]) if feature else no_such_table(name, tables))


def _without_alternatives(
    row: Weighted, owner: Described, found: list[Described], path: str, depth: int = 1
) -> Weighted:
    """A row with each `[a|b]` replaced by the key of a new table, which is added to `found`."""
    if len(row.text) > LONGEST_WORDING:
        raise DataError(
            path, _("Give a text of at most {most} characters.", most=LONGEST_WORDING), below=row.line
        )
    text, done = "", 0
    for start, end, options in _outer_brackets(row.text):
        if len(options) == 1 and "[" not in options[0]:
            continue
        if len(options) == 1 or depth == DEEPEST:
            raise DataError(path, _unsupported("[… […]]"), below=row.line)
        refuse_count(len(options), path, row.line)
        table = Described(f"{owner.key}__{len(found) + 1}", owner.name, row.line, [])
        found.append(table)
        for option in options:
            inner = Weighted(row.line, 1, option.strip())
            table.rows.append(_without_alternatives(inner, owner, found, path, depth + 1))
        text, done = f"{text}{row.text[done:start]}[{table.key}]", end
    return row._replace(text=text + row.text[done:])


def _outer_brackets(text: str) -> Iterator[tuple[int, int, list[str]]]:
    """Where each outermost pair of brackets starts and ends, with what stands between its own bars."""
    depth, cuts = 0, [0]
    for mark in re.finditer(r"[\[\]|]", text):
        if mark[0] == "[":
            depth, cuts = depth + 1, cuts if depth else [mark.start()]
        elif depth == 1:
            cuts.append(mark.start())
        if mark[0] == "]" and depth:
            depth -= 1
            if not depth:
                yield cuts[0], mark.end(), [text[a + 1 : b] for a, b in pairwise(cuts)]


def _unsupported(feature: str) -> Text:
    return _(
        "Hex Describe's {feature} is not supported. Use only weights, dice, tables and [this|that].",
        feature=quoted(feature),
    )
