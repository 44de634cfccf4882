"""Checks a pack, for the page's editor and for `farstride check`, and finds a question that shows its effect."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from farstride.api import answer_to, description_of
from farstride.bridge.reference import changes_table
from farstride.engine.game import Game
from farstride.engine.packs.reading import game_of
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Language
from farstride.games import load_game, printed_games

if TYPE_CHECKING:
    from farstride.messages.forms import Description
    from farstride.messages.packs import Checked, PackRequest, Trial

MOST_TRIALS = 40


def pack_game(pack: object) -> Game[Any]:
    """The game that a pack is for. Raises `InputError` if anything in the pack is wrong."""
    game = load_game(game_of(pack, printed_games()))
    game.fresh_book(pack)
    return game


def pack_reply(request: "PackRequest", say: Language) -> "Checked":
    """What a pack changes and what is doubtful in it. Raises `InputError` if it can't be used."""
    game = pack_game(pack := request["pack"])
    book: Book = game.book_with(pack)
    assert book.house
    names = [name for name in game.calculators if name != "roll" or book.annex]  # it is costly to import
    forms = [
        description_of(f"{game.key}.{name}", say.code, pack)
        for name in names
        if not game.calculators[name].on_map
    ]
    forms = [form for form in forms if all(field["kind"] != "list" for field in form["inputs"])]
    return {
        "game": game.key,
        "name": say(book.house.name),
        "changes": changes_table(book, say) if game.key in printed_games() else None,
        "warnings": [
            {"field": "pack", "message": say(doubt.text), "line": doubt.line} for doubt in book.house.doubts
        ],
        "forms": forms,
        "trial": _trial(forms, book, pack),
    }


def _trial(forms: "list[Description]", book: Book, pack: str) -> "Trial":
    """The first question whose answer the pack changes. One that the book can answer too is better."""
    fallback = None
    for _count, question in zip(range(MOST_TRIALS), _questions(forms, book), strict=False):
        with suppress(InputError):
            ours = answer_to({**question, "pack": pack})
            if any(step.get("kind") == "house" for step in ours["steps"]):
                fallback = fallback or question
                theirs = answer_to(question)
                if (theirs["values"], theirs["odds"]) != (ours["values"], ours["odds"]):
                    return question
    return fallback or {"calculator": forms[0]["id"], "inputs": {}}


def _questions(forms: "list[Description]", book: Book) -> "Iterator[Trial]":
    """Each form's defaults, and each choice or flag that is named after something that the pack changes."""
    assert book.house
    named = {name for change in book.house.changes for name in change.path[1:]}
    for form in forms:
        yield {"calculator": form["id"], "inputs": {}}
        for field in form["inputs"]:
            values = [option["key"] for option in field.get("options", []) if option["key"] in named]
            for value in [True] if field["kind"] == "flag" and field["name"] in named else values:
                yield {"calculator": form["id"], "inputs": {field["name"]: value}}
