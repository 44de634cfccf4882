"""What a game's day does, wherever the party is. As it stands, a day has neither dice nor supplies."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple

from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Text, _, aside, together
from farstride.expedition.position import Ground, Paces
from farstride.expedition.state import Meeting, Outcome, State
from farstride.travel.overland import Overland, PartyMap
from farstride.travel.route_inputs import Ends
from farstride.travel.schedule import Schedule


class Action(NamedTuple):
    """A way to spend a day."""

    label: Text
    icon: str
    told: Text
    """For the journal, which fills in `{where}` and `{distance}`."""
    moves: bool = False
    forced: bool = False
    rests: bool = False
    results: tuple[str, ...] = ()
    """The parts of its `Outcome` that the referee may overrule, beside the distance."""


TRAVEL = Action(_("Travel"), "boot", _("{where}: {distance}."), moves=True)
REST = Action(_("Rest"), "tent", _("{where}: a day of rest."), rests=True)
HALT = Action(_("Stay a day"), "tent", _("The party stays where it is."), rests=True)


class Procedure:
    """A game gives `overland`, `distance_input` and `ground`, and overrides whatever else its day has."""

    overland: ClassVar[Overland]
    distance_input: ClassVar[str]
    """The name that a leg of the game's journey has for its length."""
    actions: Mapping[str, Action] = {"travel": TRAVEL._replace(label=_("Travel a day")), "halt": HALT}
    dice: Mapping[str, Die] = {"heading": Die(key="heading", label=_("True heading"), sides=6)}
    roads: Mapping[str, Text] = {}
    schedule = Schedule()
    held_up = _("The party is held up.")
    rest_warning = _("A day of rest is due.")
    rest_rule = "journey.rest"
    can_get_lost = False
    usual = "travel"
    """The kind of march that the party sets out with."""

    def __init__(self, book: Any, inputs: Any, planned: bool) -> None:
        """`inputs` are those of the game's route, or of its journey, whose legs count only if it is `planned`."""
        self.book, self.inputs, self.planned = book, inputs, planned
        self.first_course: Json = {}
        self._paces: tuple[object, Paces] | None = None

    def ground(self, leg: Any) -> Ground:
        raise NotImplementedError

    def label(self, ground: Ground) -> tuple[object, str | None]:
        """A ground's words and icon."""
        rows = [self.book.terrains[key] for key in ground.terrains if key in self.book.terrains]
        words: object = together([row.label for row in rows] or [_("Open country")])
        if ground.road:
            words = aside(words, self.roads.get(ground.road, _("by road")))
        return ground.name or words, rows[-1].icon if rows else "plain"

    def paces(self, state: State) -> Paces:
        """The same again for as long as the party and its course stay the same."""
        if self._paces is None or self._paces[0] != (state.party, state.course):
            self._paces = (state.party, state.course), self.paces_for(self.inputs, state)
        return self._paces[1]

    def paces_for(self, inputs: Any, state: State) -> Paces:
        stretch = cache(lambda leg: self.overland.stretch(inputs, leg, self.book, Trace(self.book)))
        party_map = PartyMap(inputs, self.overland, self.book) if isinstance(inputs, Ends) else None
        return Paces(stretch, self.ground, party_map)

    def offered(self, state: State) -> Mapping[str, Action]:
        return self.actions

    def roll(self, state: State, action: str, leg: Any, roller: Roller) -> Outcome:
        """The day's checks, by the ground that the party is really on, which may not be known."""
        return Outcome()

    def meetings(self, ruled: Sequence[Any], roller: Roller) -> tuple[Meeting, ...]:
        """The encounters that the referee has ruled, with any distance that is left to roll."""
        return ()

    def setting_out(self, party: object) -> list[Json]:
        """The events that follow `start`. `party` is what was given in place of a plan."""
        return []

    def forms(self, state: State) -> dict[str, Form]:
        """The game's `course`, which each day's command may fill in, and its `party`, if it has them."""
        return {}

    def really(self, state: State, leg: Any) -> Any:
        """The leg that a day is checked by, given the one that the party's position has."""
        return leg

    def party_event(self, inputs: Any) -> Json:
        raise NotImplementedError
