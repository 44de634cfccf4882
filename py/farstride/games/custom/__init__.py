"""A game of one's own, which a pack describes by its tables alone."""

from farstride.engine.calculator import OWN_GAME, Game
from farstride.games.custom.book import OwnBook

GAME = Game(OWN_GAME, OwnBook, ["travel.TRAVEL", "journey.JOURNEY", "route.ROUTE"])
