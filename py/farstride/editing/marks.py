"""Where a reference page's figures are changed, and which of them a pack has changed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from farstride.editing.figures import NEW, figure_at
from farstride.editing.outline import can_grow
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.cells import NOTHING, shown_columns
from farstride.engine.text.texts import Language, Text

if TYPE_CHECKING:
    from farstride.messages.reference import ReferenceTable, TextFigure

FENCE = "\x1f"
"""No text of a book or a pack has a control character."""


def with_paths(table: "ReferenceTable", book: Book) -> "ReferenceTable":
    """One of the book's own tables, with the ways to its forms."""
    key = table["key"]
    columns = [column.key for column in shown_columns(key, book)]
    fields = [
        name if name not in ("label", "low") and figure_at(book, (key, NEW, name)) else None
        for name in columns
    ]
    table = {**table, "paths": [f"{key}.{row}" for row in book.at(key)], "fields": fields}
    return {**table, "path": f"{key}.{NEW}"} if can_grow(book, key) else table


def mark_changes(tables: "Iterable[ReferenceTable]", printed: "Iterable[ReferenceTable]") -> None:
    """Gives each table the book's words for the cells that differ from it."""
    theirs = {table["key"]: _cells(table) for table in printed}
    for table in tables:
        before, was = theirs.get(table["key"], {}), []
        for at, (row, cells) in enumerate(_cells(table).items()):
            if row not in before:
                was.append((at, 0, ""))
                continue
            in_book = (
                (column, before[row].get(head, NOTHING), cell)
                for column, (head, cell) in enumerate(cells.items())
            )
            was += [(at, column, words) for column, words, cell in in_book if words != cell]
        if was:
            table["was"] = was


def _cells(table: "ReferenceTable") -> dict[tuple[str, int], dict[object, str]]:
    """By row and by heading. A row is known by its path, or else by its first cell and how many before it have that."""
    heads = [(head, table["head"][:at].count(head)) if at else None for at, head in enumerate(table["head"])]
    paths = table.get("paths") or [None] * len(table["rows"])
    names = [path or str(row[0]) for path, row in zip(paths, table["rows"], strict=True)]
    return {
        (name, names[:at].count(name)): dict(zip(heads, map(str, row), strict=True))
        for at, (name, row) in enumerate(zip(names, table["rows"], strict=True))
    }


def figures_in_text(text: Text, book: Book, printed: Book | None, say: Language) -> "list[TextFigure]":
    """Those of a rule's or a ruling's wording, as `say(book.filled(text))` has them."""
    filled = book.filled(text)
    fenced = say(filled._replace(args={path: f"{FENCE}{path}{FENCE}" for path in filled.args}))
    found, at = list["TextFigure"](), 0
    for number, piece in enumerate(fenced.split(FENCE)):
        words = say(filled.args[piece]) if number % 2 else piece
        if number % 2:
            before = say(printed.filled(Text(f"{{{piece}}}", {}))) if printed else words
            found.append(
                (at, at + len(words), piece.removesuffix(".number"), None if before == words else before)
            )
        at += len(words)
    return found
