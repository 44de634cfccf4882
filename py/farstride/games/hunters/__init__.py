"""Movement and falls in a Hungarian monster-hunting game."""

from farstride.engine.calculator import Game
from farstride.games.hunters.book import HuntersBook

GAME = Game(
    "hunters",
    HuntersBook,
    [
        "fall.FALL",
        "speed.SPEED",
        "chase.CHASE",
        "task.TASK",
        "travel.TRAVEL",
        "journey.JOURNEY",
        "route.ROUTE",
    ],
)
