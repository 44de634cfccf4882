"""A B/X expedition, run day by day."""

from farstride.games.bx import GAME
from farstride.games.bx.expedition.companion import BxExpedition

COMPANION = BxExpedition(GAME)
