"""What a game's page needs to be drawn. The site builder bakes it in, and under a pack the page asks for it."""

from collections.abc import Iterator
from typing import Any

from farstride.api import calculate_stored
from farstride.bridge.maps import map_reply
from farstride.bridge.reference import reference
from farstride.engine.answers.describing import form, summary
from farstride.engine.game import Game
from farstride.engine.records import Json
from farstride.engine.rulebook.book import HOUSE
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import Language, Text, _
from farstride.games import load_game

TABLE_GAME = "dozen"
FOR_PROGRAMS = ("values", "dice")
"""The page has these from each answer, and its first paint has no bytes to spare."""


def game_about(game: Game[Any], say: Language) -> Json:
    about = {key: say(Text(text, {})) for key, text in game.data["about"].items() if key != "icon"}
    return about | {"key": game.key, "icon": game.data["about"]["icon"], "entries": list(_entries(game, say))}


def _entries(game: Game[Any], say: Language) -> Iterator[Json]:
    def page(name: str, icon: str, title: Text, question: Text) -> Json:
        return {"route": f"{game.key}/{name}/", "icon": icon, "title": say(title), "question": say(question)}

    if game.key == TABLE_GAME:
        yield page("table", "people", _("At the table"), _("Keep track of a whole game"))
    for name, calculator in game.calculators.items():
        yield summary(game.key, calculator, say) | {"route": f"{game.key}/{name}/"}
        if calculator.on_map and calculator.launch:
            yield page("expedition", "tent", _("Expedition"), _("How does the journey go?"))
    yield page("reference", "book", _("Rules and tables"), _("What does the book say?"))
    if game.key == OWN_GAME:
        yield page("pack", "pen", _("Edit the game"), _("How does travel work in your game?"))
    else:
        yield page("pack", "pen", _("House rules"), _("What do you play differently?"))


def page_reply(request: Json, say: Language) -> Json:
    """The part of a page that follows the `pack`, by its `game` and `name`."""
    game, name, pack = load_game(request["game"]), request["name"], request.get("pack")
    book = game.book_with(pack)
    page: Json = {"pack": pack, "house": book.house and say(book.house.name)}
    if name == "reference":
        return page | {"topics": reference(book, say)}
    if name not in game.calculators:
        return page
    calculator = f"{game.key}.{name}"
    return page | {
        "form": {
            key: part
            for key, part in form(game.key, game.calculators[name], book, say).items()
            if key not in FOR_PROGRAMS
        },
        "answer": _default_answer({"calculator": calculator, "lang": say.code, "pack": pack}),
        "rules": {rule.key: say(rule.label) for rule in book.rules.values() if book.has_rule(rule.key)}
        | {HOUSE: say(_("House rules"))},
        "map": map_reply({"game": game.key, "pack": pack}, say) if game.calculators[name].on_map else None,
    }


def _default_answer(request: Json) -> Json | None:
    """Under a pack it may have none, such as where the example map's words aren't known."""
    try:
        return calculate_stored(request)
    except InputError:
        return None
