"""All that an expedition keeps count of. It holds no rulebook, so no change of rules can change it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from farstride.engine.log.event import Event, Modifier
from farstride.engine.log.roller import Roll
from farstride.engine.records import Json
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.position import Ground, Position
from farstride.maps.grid import Hex
from farstride.travel.distances import Ruler
from farstride.travel.schedule import Weariness
from farstride.travel.way import ZERO


class Party(NamedTuple):
    """Who travels, in a game that keeps count of that."""

    members: list[Json]
    rate: Fraction
    heads: int
    flying: bool
    camels: bool
    checks: int


class Meeting(NamedTuple):
    """How an encounter begins."""

    yards: int
    party_surprised: bool
    monsters_surprised: bool
    surround: int
    """The fewest monsters that could surround the party, or 0 if none could."""


class Outcome(NamedTuple):
    """What the dice, or the referee, have made of a day. Movement follows from it."""

    lost: bool = False
    encounters: tuple[Meeting, ...] = ()
    fed: int = 0
    game_found: bool = False
    fatigue: Modifier = 0
    guided: bool = False
    """A guide or a trail has spared the roll for getting lost."""
    distance: Fraction | None = None
    """The referee's figure, in place of the party's pace."""
    rolls: tuple[Roll, ...] = ()
    overruled: bool = False


class Timer(NamedTuple):
    number: int
    name: str
    last_day: int
    secret: bool


class Entry(NamedTuple):
    """A line of the journal that isn't a day."""

    day: int
    icon: str
    text: object
    secret: bool = False


class Day(NamedTuple):
    """One day so far, as the party believes it. The secrets are in `outcome`, `really`, `misled` and `truth`."""

    number: int
    action: str
    ground: Ground | None
    """What the party woke on."""
    outcome: Outcome
    hungry: int
    ended: tuple[Timer, ...]
    really: Ground | None
    """What a lost party was checked by, if that is other ground."""
    passed: tuple[tuple[Ground | None, Fraction], ...] = ()
    held_up: bool = False
    entered: tuple[Hex, ...] = ()
    camp: Hex | None = None
    arrived: bool = False
    misled: bool = False
    """It was still lost when it last walked."""
    truth: OnHexes | None = None
    """Where a lost party's day has really taken it, on a map."""

    @property
    def distance(self) -> Fraction:
        return sum((distance for _ground, distance in self.passed), ZERO)


class Drift(NamedTuple):
    """What a lost party's true walk on a map is worked out from. A new heading walks it again."""

    start: Position
    """Where it truly was at dawn, or was last put."""
    stops: tuple[Hex, ...] = ()
    """The waypoints and the goal that it had not truly reached by then."""
    turns: tuple[int, ...] = ()
    """The directions that it has meant to take since."""
    time: Fraction = ZERO
    veer: int | None = None
    """By how many sixths of a circle its heading is off. Until the referee has said, it goes in circles."""


class State(NamedTuple):
    ruler: Ruler
    actual: Position
    believed: Position
    drift: Drift
    course: Json
    """The referee's last word on how the party travels."""
    usual: str
    """The kind of march that the party last chose."""
    lost: bool = False
    unsure: bool = False
    """Whoever is shown this can't know whether the party is lost."""
    today: Day | None = None
    spare: Fraction = ZERO
    """The time left of today's march."""
    walked: Fraction = ZERO
    weariness: Weariness = Weariness()
    party: Party | None = None
    rations: int = 0
    timers: tuple[Timer, ...] = ()
    timers_set: int = 0
    entry: Entry | None = None
    """What the journal says of the last event."""
    event: Event = Event({})
    previous: "State | None" = None

    @property
    def day(self) -> int:
        return self.today.number if self.today else 0

    def history(self) -> Iterator["State"]:
        """This state and all before it, without those that an overruling has replaced."""
        state: State | None = self
        while state:
            yield state
            state = state.previous

    def since_dawn(self) -> tuple["State", list[Event]]:
        """The state before today began, and today's events, from its dawn on."""
        events: list[Event] = []
        for state in self.history():
            events.append(state.event)
            if state.previous and state.event.data["type"] == "dawn":
                return state.previous, events[::-1]
        raise self.event.wrong("type")
