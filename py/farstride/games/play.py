"""The kinds of saved play that the games have. Each is imported only when it is asked for."""

from functools import cache
from typing import Any

from farstride.engine.log.log import LogKind
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import not_known
from farstride.games import TABLE_GAME, load_game
from farstride.games.shelf import shelf_keys

TRAVEL_GAMES = ("hunters", "li", "bx", "custom")


def expedition_of(game: object) -> LogKind[Any]:
    if not isinstance(game, str) or (game not in TRAVEL_GAMES and game not in shelf_keys()):
        raise InputError("game", not_known(game, (*TRAVEL_GAMES, *shelf_keys())))
    return _campaign_of(game)


@cache
def _campaign_of(game: str) -> LogKind[Any]:
    from farstride.campaign.play import Campaign

    match game:
        case "hunters":
            from farstride.games.hunters.procedure import HuntersProcedure

            return Campaign(load_game(game), HuntersProcedure)
        case "li":
            from farstride.games.li.procedure import LiProcedure

            return Campaign(load_game(game), LiProcedure)
        case "bx":
            from farstride.games.bx.procedure import BxProcedure

            return Campaign(load_game(game), BxProcedure)
        case _:
            from farstride.games.custom.procedure import OwnProcedure

            return Campaign(load_game(game), OwnProcedure)


def table() -> LogKind[Any]:
    """A game of Dozen Die."""
    from farstride.games.dozen.table.play import TablePlay

    return TablePlay(load_game(TABLE_GAME))
