"""Ties the table's commands, events and views together."""

from collections.abc import Sequence

from farstride.engine.calculator import Game
from farstride.engine.inputs import read_inputs
from farstride.engine.logbook import Companion, Event, unknown_command
from farstride.engine.messages import _
from farstride.engine.records import Json
from farstride.engine.reference import table_words
from farstride.engine.requests import book_for, start_event
from farstride.games.dozen.book import DozenBook
from farstride.games.dozen.table import telling
from farstride.games.dozen.table.commands import COMMANDS
from farstride.games.dozen.table.folding import FOLDS
from farstride.games.dozen.table.layout import layout_events
from farstride.games.dozen.table.rolls import Objection
from farstride.games.dozen.table.state import SIDES, Party, Setup, Table, Told


class TableCompanion(Companion[Table]):
    def __init__(self, game: Game[DozenBook]) -> None:
        self._game = game

    def start(self, command: Json) -> list[Json]:
        book = book_for(self._game, command)
        return [start_event(book, command), *layout_events(command.get("layout", {}), book)]

    def begin(self, event: Event) -> Table:
        event.key("type", ["start"])
        book = book_for(self._game, event.data)
        return Table(
            book=book,
            setup=read_inputs(Setup, {}, book),
            parties=tuple(read_inputs(Party, {}, book) for _side in SIDES),
            figures={},
            pieces={},
            told=Told("flag", (_("A new game."),)),
        )

    def apply(self, state: Table, event: Event) -> Table:
        return FOLDS[event.key("type", FOLDS)](state, event)

    def act(self, state: Table, command: Json) -> Json:
        book, kind = state.book, Event(command).text("type")
        if kind == "sheet":
            chosen = telling.sheet(state)
            tables = [table_words(key, book, rows) for key, rows in chosen["rows"].items() if rows]
            return {"sheet": {"tables": tables, "rules": [_rule(book, rule) for rule in chosen["rules"]]}}
        if kind not in COMMANDS:
            raise unknown_command(command, list(COMMANDS))
        try:
            return COMMANDS[kind](state, Event(command))
        except Objection as objection:
            return {"objection": {"text": objection.text, "rule": _rule(book, objection.rule)}}

    def view(self, state: Table, players: bool) -> Json:
        return telling.view(state)

    def journal(self, states: Sequence[Table], players: bool, most: int) -> list[Json]:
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


def _rule(book: DozenBook, key: str) -> Json:
    return {"id": key, "label": book.rules[key].label, "text": book.filled(book.rules[key].text)}
