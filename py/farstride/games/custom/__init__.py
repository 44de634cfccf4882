"""A game of one's own, which a pack describes by its tables alone."""

from farstride.engine.calculator import OWN_GAME, Game
from farstride.games.custom.book import OwnBook
from farstride.games.custom.journey import JOURNEY
from farstride.games.custom.route import ROUTE
from farstride.games.custom.travel import TRAVEL

GAME = Game(OWN_GAME, OwnBook, [TRAVEL, JOURNEY, ROUTE])
