"""Terrain in the Dozen Die skirmish game."""

from farstride.engine.calculator import Game
from farstride.games.dozen.book import DozenBook
from farstride.games.dozen.climb import CLIMB
from farstride.games.dozen.cover import COVER
from farstride.games.dozen.fire import FIRE
from farstride.games.dozen.ground import FIELD, TERRAIN
from farstride.games.dozen.magic import RICOCHET, SPELL
from farstride.games.dozen.move import CROSS, MOVE
from farstride.games.dozen.sight import SIGHT
from farstride.games.dozen.water import DRIFT, LANDING, WRECK

GAME = Game(
    "dozen",
    DozenBook,
    [MOVE, CROSS, CLIMB, COVER, SIGHT, TERRAIN, FIELD, SPELL, RICOCHET, FIRE, LANDING, DRIFT, WRECK],
)
