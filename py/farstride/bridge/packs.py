"""Checks a pack, for the page's editor and for `farstride check`."""

from typing import TYPE_CHECKING, Any

from farstride.editing.mending import Repair, repair_of, still_comments
from farstride.editing.outline import changes_in, first_offered, sections
from farstride.editing.template import template
from farstride.engine.game import Game
from farstride.engine.packs.merging import open_keys
from farstride.engine.packs.reading import ABOUT, game_of
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.rulebook.sources import read_document
from farstride.engine.text.errors import InputError, at_line
from farstride.engine.text.texts import Language
from farstride.games import load_game, printed_games

if TYPE_CHECKING:
    from farstride.messages.packs import Checked, PackChange, PackRequest, Slip, Unusable


class RepairableError(InputError):
    def __init__(self, repair: Repair) -> None:
        super().__init__("pack", at_line("pack", repair.line, repair.hint).text, line=repair.line)
        self.repaired = repair.text


def pack_game(pack: object) -> Game[Any]:
    """The game that a pack is for. Raises `InputError` if anything in the pack is wrong."""
    try:
        return _game_of(pack)
    except InputError as error:
        repair = isinstance(pack, str) and repair_of(pack, error, _game_of, _sections_of(pack))
        raise RepairableError(repair) if repair else error from None


def _game_of(pack: object) -> Game[Any]:
    game = load_game(game_of(pack, printed_games()))
    game.fresh_book(pack)
    return game


def _sections_of(pack: str) -> list[str]:
    """The keys that a pack may have at the top, as far as its game can be told."""
    try:
        kind = load_game(game_of(pack, printed_games())).book_type
    except InputError:
        return list(ABOUT)
    return [*ABOUT, *open_keys(kind), *kind.annexed]


def editor_reply(request: "PackRequest", say: Language) -> "Checked | Unusable":
    try:
        return pack_reply(request, say)
    except InputError as error:
        fault: Slip = {"field": "pack", "message": say(error.text), "line": error.line}
        return {
            "fault": {**fault, "repaired": error.repaired} if isinstance(error, RepairableError) else fault
        }


def pack_reply(request: "PackRequest", say: Language) -> "Checked":
    """What a pack changes and what is doubtful in it. Raises `InputError` if it can't be used."""
    game = pack_game(pack := request["pack"])
    book: Book = game.book_with(pack)
    assert book.house
    changes = None if game.key == OWN_GAME else changes_in(book, game.book)
    listed: list[PackChange] = [
        {"path": ".".join(path), "what": say(what), "before": say(before), "after": say(after)}
        for path, what, before, after in changes or ()
    ]
    return {
        "game": game.key,
        "name": say(book.house.name),
        "changes": None if changes is None else listed,
        "is_idle": changes == [] and not book.house.notes and "rules" not in read_document(pack).data,
        "warnings": _warnings(game, pack, book, say),
        "sections": sections(book, [one.path for one in changes or ()], say),
        "adding": first_offered(book, say),
    }


def _warnings(game: Game[Any], pack: str, book: Book, say: Language) -> "list[Slip]":
    def outcome(text: str) -> object:
        house = game.fresh_book(text).house
        return text if game.key == OWN_GAME else house.changes

    assert book.house
    doubts: list[Slip] = [
        {"field": "pack", "message": say(one.text), "line": one.line} for one in book.house.doubts
    ]
    for repair in still_comments(pack, template(game, say), outcome):
        message = say(RepairableError(repair).text)
        doubts.append({"field": "pack", "message": message, "line": repair.line, "repaired": repair.text})
    return doubts
