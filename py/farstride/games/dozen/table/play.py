"""Ties the table's commands, events and views together."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from farstride.engine.forms.inputs import as_json, read_inputs
from farstride.engine.game import Game
from farstride.engine.log.event import Event, start_event
from farstride.engine.log.log import Audience, LogKind
from farstride.engine.log.tools import unknown_command
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _
from farstride.games.dozen.book import DozenBook
from farstride.games.dozen.table.commands import COMMANDS
from farstride.games.dozen.table.events import CHANGES
from farstride.games.dozen.table.layout import layout_events
from farstride.games.dozen.table.sheet import sheet
from farstride.games.dozen.table.state import SIDES, Party, Setup, Table, Told
from farstride.games.dozen.table.view import view

if TYPE_CHECKING:
    from farstride.messages.play import CommandResult, PlayEntry
    from farstride.messages.table import TableView

RULES = "rules"
"""The command, and the event, that puts a game under another pack or none."""


class TablePlay(LogKind[Table]):
    """A game of Dozen Die as a kind of saved play."""

    def __init__(self, game: Game[DozenBook]) -> None:
        self._game = game

    def start(self, command: Json) -> list[Json]:
        book = self._game.book_for(command)
        return [start_event(book, command), *layout_events(command.get("layout", {}), book)]

    def begin(self, event: Event) -> Table:
        event.key("type", ["start"])
        book = self._game.book_for(event.data)
        return Table(
            book=book,
            setup=read_inputs(Setup, {}, book),
            parties=tuple(read_inputs(Party, {}, book) for _side in SIDES),
            figures={},
            pieces={},
            told=Told("flag", (_("A new game."),)),
        )

    def apply(self, state: Table, event: Event) -> Table:
        if event.data.get("type") == RULES:
            return _under_book(state, self._game.book_for(event.data))
        return CHANGES[event.key("type", CHANGES)](state, event)

    def act(self, state: Table, command: Json) -> "CommandResult":
        kind = Event(command).text("type")
        if kind == "sheet":
            return {"sheet": sheet(state)}
        if kind == RULES:
            new = self._game.book_for(command)
            _under_book(state, new)  # so that a refusal gives its own cause
            return {"events": [start_event(new, command) | {"type": RULES}]}
        if kind not in COMMANDS:
            raise unknown_command(command, [*COMMANDS, "sheet", RULES])
        return COMMANDS[kind](state, Event(command))

    def view(self, state: Table, audience: Audience) -> "TableView":
        return view(state)

    def journal(self, states: Sequence[Table], audience: Audience, most: int) -> "list[PlayEntry]":
        return [
            {
                "day": one.round,
                "icon": one.told.icon,
                "tone": one.told.tone,
                "text": one.told.lines[0],
                "lines": one.told.lines[1:],
            }
            for one in states[: -most - 1 : -1]
        ]


def _under_book(table: Table, book: DozenBook) -> Table:
    """The same table with another book, which must know everything that is on it."""
    chosen = [table.setup, *(figure.profile for figure in table.figures.values())]
    used = [
        *((table.book.piece[one.kind], book.piece) for one in table.pieces.values()),
        *((table.book.status[one.status], book.status) for one in table.figures.values()),
    ]
    missing = [row.label for row, rows in used if row.key not in rows]
    for inputs in chosen:
        try:
            read_inputs(type(inputs), as_json(inputs), book)
        except InputError as error:
            missing.append(as_json(inputs)[error.field])
    if missing:
        raise InputError(
            "pack",
            _(
                "Those rules have no “{name}”, which this game uses. Change that, or start a new game.",
                name=missing[0],
            ),
        )
    text = (
        _("From here on, the house rules are {name}.", name=book.house.name)
        if book.house
        else _("From here on, play goes by the book.")
    )
    return replace(table, book=book, told=Told("pen", (text,)))
