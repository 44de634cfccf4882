"""Makes sure that tables which roll on one another soon come to an end."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from farstride.days.steps import Steps
from farstride.days.tables import RandomTable, Rows, TableRow
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import Text, _

DEEPEST = 8
"""The most tables in a chain where each rolls on the next."""
MOST_ROLLS = 100
"""The most tables and dice in texts that one roll of a table may lead to, itself included."""


class _Size(NamedTuple):
    """The worst that one roll of a table can come to."""

    depth: int
    rolls: int


def refuse_loops(tables: Mapping[str, RandomTable], rolled_by: Callable[[Steps], Iterable[str]]) -> None:
    """Refuses loops, and nesting past the limits. `rolled_by` gives the tables that some steps roll on."""
    sizes: dict[str, _Size] = {}

    def table_size(chain: tuple[str, ...]) -> _Size:
        """The size of the last table of a chain. Each table is measured once."""
        if chain[-1] not in sizes:
            parts = tables[chain[-1]].parts()
            each = [row_size(row, chain) for part in parts if isinstance(part, Rows) for row in part.rows]
            sizes[chain[-1]] = _Size(
                max((size.depth for size in each), default=1), max((size.rolls for size in each), default=1)
            )
        return sizes[chain[-1]]

    def row_size(row: TableRow, chain: tuple[str, ...]) -> _Size:
        depth = rolls = 1
        for part in (*(row.wording.parts if row.wording else ()), *rolled_by(row.steps)):
            inner = _Size(0, 1)
            if isinstance(part, str) and part in tables:
                if part in chain:
                    raise _wrong(row, _loop([tables[key] for key in (*chain[chain.index(part) :], part)]))
                inner = table_size((*chain, part)) if len(chain) < DEEPEST else _Size(1, 1)
            depth, rolls = max(depth, inner.depth + 1), rolls + inner.rolls
            if len(chain) + inner.depth > DEEPEST:
                raise _wrong(row, _("Tables may roll on one another at most {most} deep.", most=DEEPEST))
            if rolls > MOST_ROLLS:
                raise _wrong(row, _("This row could lead to more than {most} rolls.", most=MOST_ROLLS))
        return _Size(depth, rolls)

    for key in tables:
        table_size((key,))


def _loop(tables: list[RandomTable]) -> Text:
    names = " → ".join(table.label.message for table in tables)
    return _("These tables roll on one another in a loop: {tables}.", tables=names)


def _wrong(row: TableRow, text: Text) -> DataError:
    return DataError(row.path, text, below=row.line or 0)
