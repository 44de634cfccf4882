"""B/X-style wilderness travel."""

from farstride.engine.game import AnyCalculator, Calculators, Game
from farstride.games.bx.book import BxBook

NAMES = (
    "travel",
    "journey",
    "route",
    "day",
    "voyage",
    "encounter",
    "reaction",
    "evade",
    "party",
    "carry",
    "scale",
    "roll",
)
"""The calculators, in the order that they are offered."""


def _load(name: str) -> AnyCalculator:  # noqa: C901 (it is a list)
    match name:
        case "travel":
            from farstride.games.bx.travel import TRAVEL

            return TRAVEL
        case "journey":
            from farstride.games.bx.journey import JOURNEY

            return JOURNEY
        case "route":
            from farstride.games.bx.route import ROUTE

            return ROUTE
        case "day":
            from farstride.games.bx.day import DAY

            return DAY
        case "voyage":
            from farstride.games.bx.voyage import VOYAGE

            return VOYAGE
        case "encounter":
            from farstride.games.bx.encounter import ENCOUNTER

            return ENCOUNTER
        case "reaction":
            from farstride.games.bx.reaction import REACTION

            return REACTION
        case "evade":
            from farstride.games.bx.evade import EVADE

            return EVADE
        case "party":
            from farstride.games.bx.party import PARTY

            return PARTY
        case "carry":
            from farstride.games.bx.lookups import CARRY

            return CARRY
        case "scale":
            from farstride.games.bx.lookups import SCALE

            return SCALE
        case "roll":
            from farstride.travel.roll import ROLL

            return ROLL
    raise KeyError(name)


GAME = Game("bx", BxBook, Calculators(NAMES, _load))
