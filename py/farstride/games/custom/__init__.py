"""A game of one's own, which a pack describes by its tables alone."""

from farstride.engine.game import AnyCalculator, Calculators, Game
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.games.custom.book import OwnBook

NAMES = ("travel", "journey", "route", "roll")
"""The calculators, in the order that they are offered."""


def _load(name: str) -> AnyCalculator:
    match name:
        case "travel":
            from farstride.games.custom.travel import TRAVEL

            return TRAVEL
        case "journey":
            from farstride.games.custom.journey import JOURNEY

            return JOURNEY
        case "route":
            from farstride.games.custom.route import ROUTE

            return ROUTE
        case "roll":
            from farstride.travel.roll import ROLL

            return ROLL
    raise KeyError(name)


GAME = Game(OWN_GAME, OwnBook, Calculators(NAMES, _load))
