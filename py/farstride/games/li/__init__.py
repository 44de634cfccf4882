"""Overland travel in a French game that measures in Chinese li."""

from farstride.engine.game import AnyCalculator, Calculators, Game
from farstride.games.li.book import LiBook

NAMES = ("travel", "journey", "route", "roll")
"""The calculators, in the order that they are offered."""


def _load(name: str) -> AnyCalculator:
    match name:
        case "travel":
            from farstride.games.li.travel import TRAVEL

            return TRAVEL
        case "journey":
            from farstride.games.li.journey import JOURNEY

            return JOURNEY
        case "route":
            from farstride.games.li.route import ROUTE

            return ROUTE
        case "roll":
            from farstride.travel.roll import ROLL

            return ROLL
    raise KeyError(name)


GAME = Game("li", LiBook, Calculators(NAMES, _load))
