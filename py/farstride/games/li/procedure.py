"""A day of an expedition: the party travels, crosses a river or stays, and nothing is rolled."""

from farstride.engine.forms.choices import ticked
from farstride.engine.text.texts import _
from farstride.expedition.position import Ground
from farstride.expedition.procedure import Procedure
from farstride.games.li.journey import Leg
from farstride.games.li.route import OVERLAND
from farstride.games.li.travel import TICKED


class LiProcedure(Procedure):
    overland = OVERLAND
    distance_input = "distance_li"
    held_up = _("The party spends time crossing a river.")

    def ground(self, leg: Leg) -> Ground:
        growing = [leg.vegetation] * (leg.vegetation != "none")
        keys = (*growing, *(key for key in TICKED if getattr(leg, key)), *ticked(leg.ground))
        return Ground(keys, name=leg.name)
