"""A day of an expedition: the party travels or stays, and nothing is rolled."""

from farstride.expedition.position import Ground
from farstride.expedition.procedure import Procedure
from farstride.games.hunters.journey import Leg
from farstride.games.hunters.route import OVERLAND


class HuntersProcedure(Procedure):
    overland = OVERLAND
    leg_inputs = Leg
    distance_input = "distance_km"

    def terrain_of(self, leg: Leg) -> Ground:
        return Ground((leg.land,), name=leg.name)
