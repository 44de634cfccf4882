"""Terrain in the Dozen Die skirmish game."""

from farstride.engine.calculator import Game
from farstride.games.dozen.book import DozenBook

GAME = Game(
    "dozen",
    DozenBook,
    [
        "move.MOVE",
        "move.CROSS",
        "climb.CLIMB",
        "cover.COVER",
        "sight.SIGHT",
        "ground.TERRAIN",
        "ground.FIELD",
        "magic.SPELL",
        "magic.RICOCHET",
        "fire.FIRE",
        "water.LANDING",
        "water.DRIFT",
        "water.WRECK",
    ],
)
