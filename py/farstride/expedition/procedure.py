"""What a game's day does, wherever the party is. As it stands, a day has neither dice nor supplies."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.messages import Text, _, together
from farstride.expedition.position import Ground, Paces
from farstride.expedition.state import Meeting, Outcome, Party, State
from farstride.travel.overland import Overland, PartyMap
from farstride.travel.route_inputs import Ends
from farstride.travel.schedule import Schedule
from farstride.travel.way import Stretch


class Action(NamedTuple):
    """A way to spend a day."""

    label: Text
    icon: str
    told: Text
    """For the journal, which fills in `{where}` and `{distance}`."""
    moves: bool = False
    forced: bool = False
    rests: bool = False


TRAVEL = Action(_("Travel"), "boot", _("{where}: {distance}."), moves=True)
REST = Action(_("Rest"), "tent", _("{where}: a day of rest."), rests=True)
HALT = Action(_("Stay a day"), "tent", _("The party stays where it is."), rests=True)


class Procedure:
    """A game gives `overland`, `ground` and `distance_of`, and overrides whatever else its day has."""

    overland: ClassVar[Overland]
    actions: Mapping[str, Action] = {"travel": TRAVEL._replace(label=_("Travel a day")), "halt": HALT}
    held_up = _("The party is held up.")
    rest_rule = "journey.rest"
    can_get_lost = False

    def __init__(self, book: Any, inputs: Any) -> None:
        """`inputs` are those of the game's journey or its route."""
        self.book, self.inputs = book, inputs
        self.schedule = Schedule()
        self.dice: Mapping[str, Die] = {"heading": Die(key="heading", label=_("True heading"), sides=6)}
        self._paces: tuple[object, Paces] | None = None

    def ground(self, leg: Any) -> Ground:
        raise NotImplementedError

    def distance_of(self, leg: Any) -> Fraction:
        raise NotImplementedError

    def label(self, ground: Ground) -> tuple[object, str | None]:
        """A ground's words and icon."""
        rows = [self.book.terrains[key] for key in ground.terrains if key in self.book.terrains]
        words = self.with_road(together([row.label for row in rows] or [_("Open country")]), ground.road)
        return ground.name or words, rows[-1].icon if rows else "plain"

    def with_road(self, terrain: object, road: str) -> object:
        return _("{terrain}, by road", terrain=terrain) if road else terrain

    def paces(self, state: State) -> Paces:
        """The same again for as long as the party and its course stay the same."""
        if self._paces is None or self._paces[0] != (state.party, state.course):
            self._paces = (state.party, state.course), self.paces_for(state.party, state.course)
        return self._paces[1]

    def paces_for(self, party: Party | None, course: Json) -> Paces:
        return self.paces_of(self.inputs)

    def paces_of(self, inputs: Any) -> Paces:
        def stretch(leg: Any) -> Stretch:
            return self.overland.stretch(inputs, leg, self.book, Trace(self.book))

        return Paces(
            stretch,
            self.ground,
            PartyMap(inputs, self.overland, self.book) if isinstance(inputs, Ends) else None,
        )

    def offered(self, state: State) -> Mapping[str, Action]:
        return self.actions

    def roll(self, state: State, action: str, leg: Any, roller: Roller) -> Outcome:
        """The day's checks, by the ground that the party is really on, which may not be known."""
        return Outcome()

    def in_question(self, action: str) -> set[str]:
        """The results of such a day that the referee may overrule, beside its distance."""
        return set()

    def meetings(self, ruled: Sequence[Any], roller: Roller) -> tuple[Meeting, ...]:
        """The encounters that the referee has ruled, with any distance that is left to roll."""
        return ()

    def setting_out(self, party: object) -> list[Json]:
        """The events that follow `start`. `party` is what was given in place of a plan."""
        return []

    def first_course(self, planned: bool) -> tuple[Json, str]:
        """The course that an expedition starts with, and the key of its usual march."""
        return {}, "travel"

    def read_course(self, state: State, given: object) -> Json:
        return {}

    def course_form(self, state: State) -> Form | None:
        return None

    def really(self, state: State, leg: Any) -> Any:
        """The leg that a day is checked by, given the one that the party's position has."""
        return leg

    def party_form(self, state: State) -> Form | None:
        return None

    def party_event(self, inputs: Any) -> Json:
        raise NotImplementedError

    def rest_warning(self) -> Text:
        return _("A day of rest is due.")
