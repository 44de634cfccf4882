"""What the players see of a game of Dozen Die."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from farstride.messages.basics import Words
from farstride.messages.controls import PlayAction, Tile


class TableTest(TypedDict):
    """A roll that a figure can face."""

    test: str
    label: Words
    prompt: Words
    target: int | None
    """The highest roll that passes, or none if there is nothing to roll."""
    allowed: bool
    idle: bool
    """It would change nothing."""


class TableFigure(TypedDict):
    """A figure where it stands, and what it can do there."""

    number: int
    name: Words
    hit_points: int
    playing: bool
    piece: int | None
    place: Words
    icon: str | None
    marks: Sequence[Words]
    to_edge: Words | None
    facts: list[Tile]
    tests: list[TableTest]
    actions: list[PlayAction]


class TableParty(TypedDict):
    """One side and its figures."""

    name: Words
    figures: list[TableFigure]


class TablePiece(TypedDict):
    """A piece of terrain on the table."""

    number: int
    name: Words
    icon: str | None
    tile: str
    burning: bool
    about: Words
    handholds: Words | None
    fire: PlayAction
    """The button that sets it alight or puts it out."""


class PieceKind(TypedDict):
    """A kind of piece that can be placed."""

    key: str
    label: Words
    icon: str | None


class TableNote(TypedDict):
    """A remark, and a button if it calls for something to be done."""

    text: Words
    action: NotRequired[PlayAction]


class OwedRoll(TableNote):
    """A roll that a figure owes, or may owe, once the game has ended."""

    number: int
    name: Words


class TableView(TypedDict):
    """A whole game of Dozen Die as it stands."""

    round: int
    ended: bool
    setting: Sequence[Words]
    ground: str | None
    placing: TableNote
    """Which party places first."""
    warnings: Sequence[Words]
    parties: list[TableParty]
    tiles: Sequence[str]
    pieces: list[TablePiece]
    kinds: list[PieceKind]
    layout: dict[str, str]
    """The parameters of a link to the same set-up."""
    owed: list[OwedRoll]
    sides: int
    """How many sides the game's die has."""
