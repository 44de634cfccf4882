"""A game's tables, rules and rulings in words."""

from collections.abc import Sequence
from typing import NotRequired, TypeAlias, TypedDict

from farstride.messages.basics import Words
from farstride.messages.forms import Field


class ReferenceTable(TypedDict):
    """One of a book's tables, with an icon or none for each row."""

    key: str
    title: Words
    head: Sequence[Words]
    rows: Sequence[Sequence[Words]]
    icons: Sequence[str | None]
    paths: NotRequired[Sequence[str | None]]
    """For each row, the path of the form that changes it."""
    fields: NotRequired[Sequence[str | None]]
    """For each column, the key of the row's figure that it shows, if it shows just one."""
    path: NotRequired[str]
    """The path of the form that adds a row, or else of the one that changes the whole table."""
    was: NotRequired[list[tuple[int, int, str]]]
    """The row, the column and the book's words of each cell that a pack has changed. A new row has none."""


TextFigure: TypeAlias = tuple[int, int, str, str | None]
"""A figure in a sentence: its start and end, the path of its form, and the book's words if a pack has changed it."""


class RulingOption(TypedDict):
    """One way that a ruling can be switched."""

    key: str
    label: str
    text: str


class ReferenceRuling(TypedDict):
    """How something that the book leaves open is settled."""

    name: str
    label: str
    text: str
    figures: list[TextFigure]
    field: Field | None
    """Its control, if it can be switched."""
    options: list[RulingOption]


class CitedRule(TypedDict):
    """A rule in words."""

    id: str
    label: Words
    text: Words


class ReferenceRule(CitedRule):
    """A rule with its source and its rulings."""

    figures: list[TextFigure]
    source: str | None
    rulings: list[ReferenceRuling]


class ReferenceTopic(TypedDict):
    """One section of a reference page."""

    key: str
    label: str
    source: str
    tables: list[ReferenceTable]
    rules: list[ReferenceRule]
