"""B/X-style wilderness travel."""

from farstride.engine.calculator import Game
from farstride.games.bx.book import BxBook

GAME = Game(
    "bx",
    BxBook,
    [
        "travel.TRAVEL",
        "journey.JOURNEY",
        "route.ROUTE",
        "day.DAY",
        "encounter.ENCOUNTER",
        "party.PARTY",
        "lookups.CARRY",
        "lookups.SCALE",
    ],
)
