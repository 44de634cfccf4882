"""A journey, ticked off day by day."""

from fractions import Fraction

from farstride.engine.records import record
from farstride.engine.text.messages import _
from farstride.games.li import GAME
from farstride.games.li.journey import Plan, stretch
from farstride.travel.distances import distance
from farstride.travel.ticking import Ticking


@record
class Whereabouts:
    along: Fraction = distance(_("Along the route"), 0, "li", 10)


COMPANION = Ticking(GAME, Plan, stretch, "li", Whereabouts)
