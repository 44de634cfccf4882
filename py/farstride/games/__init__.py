"""The games. Each is imported only when it is asked for."""

from importlib import import_module
from typing import Any

from farstride.engine.calculator import OWN_GAME, Calculator, Game
from farstride.engine.errors import InputError
from farstride.engine.names import not_known

GAMES = ("hunters", "dozen", "li", "bx")


def load_game(key: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{__name__}.{key}").GAME
    return game


def calculator_ids() -> list[str]:
    return [f"{key}.{name}" for key in GAMES for name in load_game(key).calculators]


def find_calculator(raw: object) -> tuple[Game[Any], Calculator[Any, Any, Any]]:
    key, _dot, name = raw.strip().lower().partition(".") if isinstance(raw, str) else ("", "", "")
    if key not in (*GAMES, OWN_GAME):
        raise InputError("calculator", not_known(raw, calculator_ids()))
    game = load_game(key)
    if name not in game.calculators:
        raise InputError("calculator", not_known(raw, [f"{key}.{known}" for known in game.calculators]))
    return game, game.calculators[name]
