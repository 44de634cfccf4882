"""An expedition in a game that a pack describes. All of its day is data."""

from typing import Any

from farstride.days.rules import DayRules
from farstride.expedition.position import Ground
from farstride.expedition.procedure import Procedure
from farstride.games.custom.book import OwnBook
from farstride.games.custom.journey import Leg
from farstride.games.custom.route import OVERLAND
from farstride.travel.schedule import Schedule


class OwnProcedure(Procedure):
    overland = OVERLAND
    leg_inputs = Leg
    distance_input = "distance"
    rest_rule = "journey.rest"

    def __init__(self, book: OwnBook, inputs: Any, planned: bool, rules: DayRules) -> None:
        super().__init__(book, inputs, planned, rules)
        self.schedule = Schedule(book.rest.after_days)
        self.roads = {key: road.label for key, road in book.roads.items()}

    def terrain_of(self, leg: Leg) -> Ground:
        return Ground((leg.terrain,), "" if leg.road == next(iter(self.book.roads)) else leg.road, leg.name)
