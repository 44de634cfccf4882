"""A day of an expedition in a game of one's own, with the pack's rest and its chances of getting lost."""

from dataclasses import replace

from farstride.engine.log.roller import Roller
from farstride.engine.rulebook.die import Die
from farstride.engine.text.texts import _
from farstride.expedition.position import Ground
from farstride.expedition.procedure import REST, TRAVEL, Procedure
from farstride.expedition.state import Outcome, State
from farstride.games.custom.book import OwnBook
from farstride.games.custom.journey import Leg
from farstride.games.custom.route import OVERLAND
from farstride.games.custom.travel import lost_chance
from farstride.travel.schedule import Schedule

LOST = Die(key="lost", label=_("Getting lost"), sides=6)
USUAL_DICE = (6, 4, 8, 10, 12, 20, 100)


class OwnProcedure(Procedure):
    overland = OVERLAND
    distance_input = "distance"

    def __init__(self, book: OwnBook, inputs: object, planned: bool) -> None:
        super().__init__(book, inputs, planned)
        self.schedule = Schedule(book.rest.after_days)
        self.can_get_lost = any(terrain.lost for terrain in book.terrain.values())
        self.actions = {"travel": TRAVEL._replace(results=("lost",) * self.can_get_lost), "rest": REST}
        self.roads = {key: road.label for key, road in book.roads.items()}
        self.dice = {**self.dice, "lost": LOST}

    def ground(self, leg: Leg) -> Ground:
        return Ground((leg.terrain,), "" if leg.road == next(iter(self.book.roads)) else leg.road, leg.name)

    def roll(self, state: State, action: str, leg: Leg | None, roller: Roller) -> Outcome:
        """The chance is rolled on the first usual die that can show it exactly."""
        if not (action == "travel" and leg and not state.lost and (chance := lost_chance(leg, self.book))):
            return Outcome()
        sides = next((one for one in USUAL_DICE if one % chance.denominator == 0), chance.denominator)
        return Outcome(lost=roller.roll(replace(LOST, sides=sides)) <= chance * sides)
