"""A journey, ticked off day by day."""

from fractions import Fraction

from farstride.engine.records import record
from farstride.engine.text.messages import _
from farstride.games.hunters import GAME
from farstride.games.hunters.journey import Plan, stretch
from farstride.travel.distances import distance
from farstride.travel.ticking import Ticking


@record
class Whereabouts:
    along: Fraction = distance(_("Along the route"), 0, "km", 5)


COMPANION = Ticking(GAME, Plan, stretch, "km", Whereabouts)
