"""A game's tables, rules and rulings in words."""

from collections.abc import Sequence
from typing import TypedDict

from farstride.messages.basics import Words
from farstride.messages.forms import Field


class ReferenceTable(TypedDict):
    """One of a book's tables, with an icon or none for each row."""

    key: str
    title: Words
    head: Sequence[Words]
    rows: Sequence[Sequence[Words]]
    icons: Sequence[str | None]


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

    source: str | None
    rulings: list[ReferenceRuling]


class ReferenceTopic(TypedDict):
    """One section of a reference page."""

    key: str
    label: str
    source: str
    tables: list[ReferenceTable]
    rules: list[ReferenceRule]
