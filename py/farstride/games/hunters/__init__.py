"""Movement and falls in a Hungarian monster-hunting game."""

from farstride.engine.game import AnyCalculator, Calculators, Game
from farstride.games.hunters.book import HuntersBook

NAMES = ("fall", "speed", "chase", "task", "travel", "journey", "route", "roll")
"""The calculators, in the order that they are offered."""


def _load(name: str) -> AnyCalculator:
    match name:
        case "fall":
            from farstride.games.hunters.fall import FALL

            return FALL
        case "speed":
            from farstride.games.hunters.speed import SPEED

            return SPEED
        case "chase":
            from farstride.games.hunters.chase import CHASE

            return CHASE
        case "task":
            from farstride.games.hunters.task import TASK

            return TASK
        case "travel":
            from farstride.games.hunters.travel import TRAVEL

            return TRAVEL
        case "journey":
            from farstride.games.hunters.journey import JOURNEY

            return JOURNEY
        case "route":
            from farstride.games.hunters.route import ROUTE

            return ROUTE
        case "roll":
            from farstride.travel.roll import ROLL

            return ROLL
    raise KeyError(name)


GAME = Game("hunters", HuntersBook, Calculators(NAMES, _load))
