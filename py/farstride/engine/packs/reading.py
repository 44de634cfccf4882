"""From a pack's text to a book. Every error has the field `pack`, a line, a key and what would do."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from farstride.engine.forms.fields import LONGEST_NAME
from farstride.engine.forms.rulings import with_rulings
from farstride.engine.packs.changes import changes_between
from farstride.engine.packs.merging import Merger, open_keys
from farstride.engine.packs.own_rules import with_own_rules
from farstride.engine.packs.scalars import LONGEST_NOTE, WORDINGS, Place, as_key, plain_text
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book, Doubt, House, Note
from farstride.engine.rulebook.document import Document
from farstride.engine.rulebook.printed import OWN_GAME, Printed
from farstride.engine.rulebook.schema import build_book
from farstride.engine.rulebook.sources import read_document
from farstride.engine.text.errors import DataError, InputError, at_line
from farstride.engine.text.names import not_known, quoted
from farstride.engine.text.texts import Text, _, about

LONGEST_PACK = 50_000
MOST_NOTES = 50
ABOUT = ("name", "credit", "extends", "rulings", "notes", "summary", "icon", "source", "rules")
TEXTS = ("name", "credit", "unit", "also", *WORDINGS)
"""The keys whose values are free text, as all under `notes` are."""


class PackError(InputError):
    """What is wrong in a pack. A form shows the `cause` at the field for the `path`."""

    def __init__(self, path: tuple[str, ...], cause: Text, line: int, below: int) -> None:
        self.path, self.cause, self.below = path, cause, below
        placed = about(".".join(path), cause) if any(path) else cause
        super().__init__("pack", at_line("pack", line, placed).text, line=line)


@contextmanager
def _located(document: Document | None = None, merger: Merger | None = None) -> Iterator[None]:
    """Turns a `DataError` into an `InputError` of `pack`, with the line, the key and any hint."""
    try:
        yield
    except DataError as error:
        parts = error.path.strip(".").split(".")
        path = tuple(part for at, part in enumerate(parts) if (at, part) != (1, "rows") or len(parts) == 2)
        text = error.text
        if document and merger and (hint := _hints(document, merger).get(path)):
            text = _("{text} {hint}", text=text, hint=hint)
        line = error.line or _line_of(path, document, merger) + error.below
        raise PackError(path, text, line, error.below) from None


def _line_of(path: tuple[str, ...], document: Document | None, merger: Merger | None) -> int:
    """The line of a key in the pack, or else of the nearest key above it that the pack has."""
    if not (document and merger):
        return 1
    typed = (merger.places.get(path[:depth], ()) for depth in range(len(path), 0, -1))
    return next((document.lines[one] for one in typed if one in document.lines), 1)


def _hints(document: Document, merger: Merger) -> dict[tuple[str, ...], Text]:
    """What was probably meant, by the paths where that differs from what is read."""
    hints = {path: figure.doubt for path, figure in merger.doubtful.items() if figure.doubt}
    paths = {typed: path for path, typed in merger.places.items()}
    for typed, rest in document.cuts.items():
        keys = [as_key(name) for name in typed if not name.isdecimal()]
        if keys and (keys[0] == "notes" or keys[-1] in TEXTS):
            path = paths.get(typed) or tuple(map(as_key, typed))
            merger.places.setdefault(path, typed)
            hints[path] = _(
                "{rest} is left out, because # starts a comment. To keep it, put the whole text in quotes.",
                rest=quoted(rest),
            )
    return hints


def _doubts(document: Document, merger: Merger) -> tuple[Doubt, ...]:
    """The pack's likely slips, in the order of their lines. A pack that came with the site has no lines."""
    doubts = []
    for path, hint in _hints(document, merger).items():
        text, line = about(".".join(path), hint), _line_of(path, document, merger) if document.lines else None
        refuses = path in merger.doubtful and merger.doubtful[path].refuses
        doubts.append(Doubt(at_line("pack", line, text).text if line else text, line, refuses, path, hint))
    return tuple(sorted(doubts, key=lambda doubt: doubt.line or 0))


@lru_cache(maxsize=4)
def _parsed(text: str) -> Document:
    with _located():
        document = read_document(text)
        if not isinstance(document.data, dict) or not document.data:
            raise DataError("", _("A pack is keys with values, starting with “name: My rules”."))
    return document


def _document(pack: object) -> Document:
    if not isinstance(pack, str) or len(pack) > LONGEST_PACK:
        raise InputError("pack", _("A pack is a YAML text of at most {most} characters.", most=LONGEST_PACK))
    return _parsed(pack)


def game_of(pack: object, games: tuple[str, ...]) -> str:
    """The key of the game that a pack extends, or `custom`."""
    document = _document(pack)
    for typed, value in document.data.items():
        if as_key(typed) == "extends":
            if isinstance(value, str) and as_key(value) in games:
                return as_key(value)
            cause = about("extends", not_known(value, games))
            raise at_line("pack", document.lines.get((typed,), 1), cause)
    return OWN_GAME


def house_book(game: Printed[Any], pack: object) -> Any:
    """A game's book with a pack laid over it. The last few are kept."""
    _document(pack)
    return _house_book(game, pack)


def pack_data(game: Printed[Any], pack: str) -> Json:
    """A game's data with a pack laid over it, as the data of a game that is printed so."""
    document, merger = _parsed(pack), Merger(game.book_type)
    with _located(document, merger):
        data, given = _merged(game, document, merger)
        about = {key: plain_text(*given[key], LONGEST_NOTE) for key in data["about"] if key in given}
    return data | {"about": data["about"] | about}


def _merged(
    game: Printed[Any], document: Document, merger: Merger
) -> tuple[Json, dict[str, tuple[Any, Place]]]:
    """The game's data with the pack's tables in it, and the pack's sections by their keys."""
    tables, annexed = open_keys(game.book_type), game.book_type.annexed
    _check_game(game.key, document, merger)
    given = merger.keyed(document.data, Place(), [*ABOUT, *tables, *annexed])
    data = dict(game.data)
    for key in sorted(filter(tables.__contains__, given), key=lambda key: key != "dice"):
        merger.dice = data.get("dice", {})
        data[key] = merger.walk(tables[key], data.get(key), *given[key])
    if layer := {key: given[key][0] for key in annexed if key in given and given[key][0] != ""}:
        data["annex"] = [*data.get("annex", ()), layer]
        for key in layer:
            merger.note_places(*given[key])
    if "rules" in given or "source" in given:
        data = with_own_rules(data, given, merger)
    return data, given


@lru_cache(maxsize=4)
def _house_book(game: Printed[Any], pack: str) -> Book:
    document, merger = _parsed(pack), Merger(game.book_type)
    with _located(document, merger):
        data, given = _merged(game, document, merger)
        book: Book = build_book(game.book_type, data, game.key)
        book = _with_pack_rulings(book, merger.keyed(*given["rulings"], None) if "rulings" in given else {})
        book.check()
        texts = {
            key: Text(plain_text(*given[key], most), {})
            for key, most in (("name", LONGEST_NAME), ("credit", LONGEST_NOTE))
            if key in given
        }
        notes = _notes(*given["notes"], book, merger) if "notes" in given else ()
    changes = () if game.key == OWN_GAME else changes_between(game.book, book, merger.given)
    house = House(
        name=texts.get("name", _("House rules")),
        credit=texts.get("credit"),
        changes=changes,
        notes=notes,
        doubts=_doubts(document, merger),
    )
    return book.twin(house=house)


def _check_game(key: str, document: Document, merger: Merger) -> None:
    """Refuses a pack that is not for the game with this key."""
    value, place = merger.keyed(document.data, Place(), None).get("extends", (OWN_GAME, Place()))
    if key == OWN_GAME and place.path:
        raise place.wrong(_("A pack for your own game has no “extends”."))
    if key == OWN_GAME and "paces" not in map(as_key, document.data):
        merger.keyed(document.data, Place(), _keys_as_meant(document))
        raise DataError(
            "", _("Name the game that this changes, as in “extends: bx”, or give your own game's “paces”.")
        )
    if not isinstance(value, str) or as_key(value) != key:
        merger.keyed(document.data, Place(), None if place.path else _keys_as_meant(document))
        raise DataError(
            "extends", _("This pack is not for this game. For that, write “extends: {game}”.", game=key)
        )


def _keys_as_meant(document: Document) -> list[str]:
    """All a pack's top keys, with `extends` in place of a slip for it, so that the slip is what gets reported."""
    from difflib import get_close_matches

    keys = [as_key(typed) for typed in document.data]
    return ["extends" if key in get_close_matches("extends", keys, cutoff=0.75) else key for key in keys]


def _with_pack_rulings(book: Book, given: dict[str, tuple[Any, Place]]) -> Book:
    """The book with the rulings that a pack switches."""
    for key, (value, place) in given.items():
        try:
            book = with_rulings(book, {key: value}, by_pack=True)
        except InputError as error:
            raise place.wrong(error.text) from None
    return book


def _notes(given: object, place: Place, book: Book, merger: Merger) -> tuple[Note, ...]:
    """Reads a pack's notes: one text, a list of them, or texts by the ids of their rules."""
    if isinstance(given, dict):
        rules = {as_key(key): key for key in book.rules}
        keyed = merger.keyed(given, place, rules).items()
        return tuple(Note(Text(plain_text(*entry, LONGEST_NOTE), {}), rules[key]) for key, entry in keyed)
    listed = given if isinstance(given, list) else [given] if given else []
    for at, one in enumerate(listed):
        if at == MOST_NOTES or isinstance(one, dict):
            item = Place((*place.typed, str(at)), (*place.path, str(at)))
            merger.places[item.path] = item.typed
            raise item.wrong(_("Give up to {most} texts, and quote a text with a colon.", most=MOST_NOTES))
    return tuple(Note(Text(plain_text(one, place, LONGEST_NOTE), {}), None) for one in listed)
