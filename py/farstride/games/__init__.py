"""The games. Each is imported only when it is asked for."""

from typing import Any

from farstride.engine.answers.calculator import Calculator
from farstride.engine.game import Game
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import not_known
from farstride.games.shelf import shelf_game, shelf_keys

GAMES = ("hunters", "dozen", "li", "bx")
"""The games that have a book."""
TABLE_GAME = "dozen"
"""The game that is kept track of at the table."""


def load_game(key: str) -> Game[Any]:
    match key:
        case "hunters":
            from farstride.games.hunters import GAME as HUNTERS

            return HUNTERS
        case "dozen":
            from farstride.games.dozen import GAME as DOZEN

            return DOZEN
        case "li":
            from farstride.games.li import GAME as LI

            return LI
        case "bx":
            from farstride.games.bx import GAME as BX

            return BX
        case "custom":
            from farstride.games.custom import GAME as CUSTOM

            return CUSTOM
    if key in shelf_keys():
        return shelf_game(key, load_game(OWN_GAME))
    raise InputError("game", not_known(key, (*printed_games(), OWN_GAME)))


def printed_games() -> tuple[str, ...]:
    """The games that need no pack, and that a pack can extend: those with a book, and those on the shelf."""
    return (*GAMES, *shelf_keys())


def calculator_ids() -> list[str]:
    return [f"{key}.{name}" for key in printed_games() for name in load_game(key).calculators]


def find_calculator(raw: object) -> tuple[Game[Any], Calculator[Any, Any, Any]]:
    key, _dot, name = raw.strip().lower().partition(".") if isinstance(raw, str) else ("", "", "")
    if key not in (*GAMES, OWN_GAME) and key not in shelf_keys():
        raise InputError("calculator", not_known(raw, calculator_ids()))
    game = load_game(key)
    if name not in game.calculators:
        raise InputError("calculator", not_known(raw, [f"{key}.{known}" for known in game.calculators]))
    return game, game.calculators[name]
