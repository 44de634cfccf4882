"""Overland travel in a French game that measures in Chinese li."""

from farstride.engine.calculator import Game
from farstride.games.li.book import LiBook

GAME = Game("li", LiBook, ["travel.TRAVEL", "journey.JOURNEY", "route.ROUTE"])
