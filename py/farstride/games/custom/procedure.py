"""A day of an expedition in a game of one's own, with the pack's rest and its chances of getting lost."""

from fractions import Fraction

from farstride.engine.log.roller import Roller
from farstride.engine.rulebook.die import Die
from farstride.engine.text.messages import _, aside
from farstride.expedition.position import Ground
from farstride.expedition.procedure import REST, TRAVEL, Procedure
from farstride.expedition.state import Outcome, State
from farstride.games.custom.book import OwnBook
from farstride.games.custom.journey import Leg
from farstride.games.custom.route import OVERLAND
from farstride.games.custom.travel import lost_chance
from farstride.travel.schedule import Schedule

USUAL_DICE = (6, 4, 8, 10, 12, 20, 100)


class OwnProcedure(Procedure):
    overland = OVERLAND
    actions = {"travel": TRAVEL, "rest": REST}  # noqa: RUF012

    def __init__(self, book: OwnBook, inputs: object) -> None:
        super().__init__(book, inputs)
        self.schedule = Schedule(book.rest.after_days)
        self.can_get_lost = any(terrain.lost for terrain in book.terrain.values())
        self.dice = {**self.dice, "lost": _lost_die(6)}

    def ground(self, leg: Leg) -> Ground:
        return Ground((leg.terrain,), "" if leg.road == next(iter(self.book.roads)) else leg.road, leg.name)

    def distance_of(self, leg: Leg) -> Fraction:
        return leg.distance

    def with_road(self, terrain: object, road: str) -> object:
        return aside(terrain, self.book.roads[road].label) if road in self.book.roads else terrain

    def roll(self, state: State, action: str, leg: Leg | None, roller: Roller) -> Outcome:
        """The chance is rolled on the first usual die that can show it exactly."""
        if not (
            self.actions[action].moves and leg and not state.lost and (chance := lost_chance(leg, self.book))
        ):
            return Outcome()
        sides = next((one for one in USUAL_DICE if one % chance.denominator == 0), chance.denominator)
        return Outcome(lost=roller.roll(_lost_die(sides)) <= chance * sides, rolls=tuple(roller.rolls))

    def in_question(self, action: str) -> set[str]:
        return {"lost"} if self.can_get_lost and self.actions[action].moves else set()


def _lost_die(sides: int) -> Die:
    return Die(key="lost", label=_("Getting lost"), sides=sides)
