"""Overland travel in a French game that measures in Chinese li."""

from farstride.engine.calculator import Game
from farstride.games.li.book import LiBook
from farstride.games.li.journey import JOURNEY
from farstride.games.li.route import ROUTE
from farstride.games.li.travel import TRAVEL

GAME = Game("li", LiBook, [TRAVEL, JOURNEY, ROUTE])
