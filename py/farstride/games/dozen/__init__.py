"""Terrain in the Dozen Die skirmish game."""

from farstride.engine.game import AnyCalculator, Calculators, Game
from farstride.games.dozen.book import DozenBook

NAMES = (
    "move",
    "cross",
    "climb",
    "cover",
    "sight",
    "terrain",
    "field",
    "spell",
    "ricochet",
    "fire",
    "landing",
    "drift",
    "wreck",
)
"""The calculators, in the order that they are offered."""


def _load(name: str) -> AnyCalculator:  # noqa: C901 (it is a list)
    match name:
        case "move":
            from farstride.games.dozen.move import MOVE

            return MOVE
        case "cross":
            from farstride.games.dozen.move import CROSS

            return CROSS
        case "climb":
            from farstride.games.dozen.climb import CLIMB

            return CLIMB
        case "cover":
            from farstride.games.dozen.cover import COVER

            return COVER
        case "sight":
            from farstride.games.dozen.sight import SIGHT

            return SIGHT
        case "terrain":
            from farstride.games.dozen.ground import TERRAIN

            return TERRAIN
        case "field":
            from farstride.games.dozen.ground import FIELD

            return FIELD
        case "spell":
            from farstride.games.dozen.magic import SPELL

            return SPELL
        case "ricochet":
            from farstride.games.dozen.magic import RICOCHET

            return RICOCHET
        case "fire":
            from farstride.games.dozen.fire import FIRE

            return FIRE
        case "landing":
            from farstride.games.dozen.water import LANDING

            return LANDING
        case "drift":
            from farstride.games.dozen.water import DRIFT

            return DRIFT
        case "wreck":
            from farstride.games.dozen.water import WRECK

            return WRECK
    raise KeyError(name)


GAME = Game("dozen", DozenBook, Calculators(NAMES, _load))
