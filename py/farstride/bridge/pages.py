"""The part of a game's page that depends on its pack. The site builder bakes it in, and the page asks for it again."""

from typing import TYPE_CHECKING, Any

from farstride.api import answer_to
from farstride.bridge.maps import map_reply
from farstride.bridge.reference import reference, rule_labels
from farstride.engine.answers.describing import form
from farstride.engine.game import Game
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Language
from farstride.games import load_game

if TYPE_CHECKING:
    from farstride.messages.answers import Answer, AnswerRequest
    from farstride.messages.pages import CalculatorPart, PackPart, PagePart, PageRequest, ReferencePart


def page_reply(request: "PageRequest", say: Language) -> "PagePart":
    """The part of the named page that depends on the request's pack."""
    game, name = load_game(request["game"]), request["name"]
    pack: str | None = request.get("pack")
    if name in game.calculators:
        return calculator_part(game, name, pack, say)
    return reference_part(game, pack, say) if name == "reference" else pack_part(game, pack, say)


def pack_part(game: Game[Any], pack: str | None, say: Language) -> "PackPart":
    """The pack and its name, which each of a game's pages has."""
    house = game.book_with(pack).house
    return {"pack": pack, "house": say(house.name) if house else None}


def reference_part(game: Game[Any], pack: str | None, say: Language) -> "ReferencePart":
    """A game's tables and rules under a pack."""
    printed = None if game.key == OWN_GAME else game.book
    return {**pack_part(game, pack, say), "topics": reference(game.book_with(pack), printed, say)}


def calculator_part(game: Game[Any], name: str, pack: str | None, say: Language) -> "CalculatorPart":
    """A calculator's form and its first answer under a pack."""
    book, calculator = game.book_with(pack), game.calculators[name]
    answer = _default_answer({"calculator": f"{game.key}.{name}", "lang": say.code, "pack": pack})
    if answer and calculator.on_map:
        answer["inputs"]["map"] = None  # which means the example, whose text a first paint has no bytes for
    return {
        **pack_part(game, pack, say),
        "form": form(game.key, calculator, book, say),
        "answer": answer,
        "rules": rule_labels(book, say),
        "map": map_reply({"game": game.key, "pack": pack}, say) if calculator.on_map else None,
    }


def _default_answer(request: "AnswerRequest") -> "Answer | None":
    """The answer to a form's defaults. Under a pack there may be none, as when it lacks the example map's terrains."""
    try:
        return answer_to(request, stored=True)
    except InputError:
        return None
