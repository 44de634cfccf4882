"""B/X-style wilderness travel."""

from farstride.engine.calculator import Game
from farstride.games.bx.book import BxBook
from farstride.games.bx.day import DAY
from farstride.games.bx.encounter import ENCOUNTER
from farstride.games.bx.journey import JOURNEY
from farstride.games.bx.lookups import CARRY, SCALE
from farstride.games.bx.party import PARTY
from farstride.games.bx.route import ROUTE
from farstride.games.bx.travel import TRAVEL

GAME = Game("bx", BxBook, [TRAVEL, JOURNEY, ROUTE, DAY, ENCOUNTER, PARTY, CARRY, SCALE])
