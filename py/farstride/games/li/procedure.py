"""A day of an expedition: the party travels, crosses a river or stays, and nothing is rolled."""

from farstride.engine.text.texts import _
from farstride.expedition.position import Ground
from farstride.expedition.procedure import Procedure
from farstride.games.li.journey import Leg
from farstride.games.li.route import OVERLAND
from farstride.games.li.travel import terrains_of


class LiProcedure(Procedure):
    overland = OVERLAND
    leg_inputs = Leg
    distance_input = "distance_li"
    held_up = _("The party spends time crossing a river.")

    def terrain_of(self, leg: Leg) -> Ground:
        return Ground(terrains_of(leg), name=leg.name)
