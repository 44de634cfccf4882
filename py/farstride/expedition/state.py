"""All that an expedition keeps count of. It holds no rulebook, so no change of rules can change it."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from farstride.engine.log.event import Event, Modifier, Signed
from farstride.engine.log.link import Link
from farstride.engine.log.phrases import Phrase
from farstride.engine.log.roller import Roll
from farstride.engine.records import Json
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.position import Ground, Position
from farstride.exploring.discoveries import Discovery
from farstride.exploring.knowledge import Heard, Knowledge, knowledge_of
from farstride.exploring.world import World
from farstride.maps.bearings import Mistake
from farstride.maps.grid import Hex
from farstride.maps.hexmap import HexMap
from farstride.maps.keys.entries import KeyEntry
from farstride.travel.clock import Clock
from farstride.travel.distances import Ruler
from farstride.travel.schedule import Weariness
from farstride.travel.way import ZERO

RATIONS = "rations"
"""The counter of a log that names none."""


class Herd(NamedTuple):
    kind: str
    count: int  # type: ignore[assignment]


class Party(NamedTuple):
    """Who travels, in a game that keeps count of that. Only B/X has `members`, with their rate."""

    heads: int
    names: tuple[str, ...] = ()
    beasts: tuple[Herd, ...] = ()
    members: list[Json] = []  # noqa: RUF012 (it is never changed)
    rate: Fraction | None = None
    flying: bool = False
    camels: bool = False
    checks: int = 1


class Line(NamedTuple):
    """Something that a step has said."""

    phrase: Phrase
    turn: int = 0
    secret: bool = False
    routine: bool = False
    """It is no reason to stop, as a morning's weather isn't."""


class Meeting(NamedTuple):
    """How an encounter begins. The distance and the surprise are B/X's; other games say theirs in `lines`."""

    yards: int | None = None
    party_surprised: bool = False
    monsters_surprised: bool = False
    surround: int = 0
    """The fewest monsters that could surround the party, or 0 if none could."""
    what: Line = Line(())
    lines: tuple[Line, ...] = ()
    secret: bool = False


class Gain(NamedTuple):
    """A change to a counter. One person's level is the counter's key and their number, as in `strain.0`."""

    counter: str
    amount: Signed
    secret: bool = False


class Result(NamedTuple):
    """How one of a pack's rolls came out, so that it can be overruled and its turn played again."""

    key: str
    value: tuple[int, ...]
    """A table's part and row; 1 for a check that passed; the people who failed; or the amounts that were given."""
    ruled: bool = False


class Outcome(NamedTuple):
    """What the dice, or the referee, have made of a turn, or of a day's turns together. Movement follows from it."""

    lost: bool = False
    encounters: tuple[Meeting, ...] = ()
    gains: tuple[Gain, ...] = ()
    game_found: bool = False
    fatigue: Modifier = 0
    guided: bool = False
    """A guide or a trail has spared the roll for getting lost."""
    distance: Fraction | None = None
    """The referee's figure, in place of the party's pace."""
    rolls: tuple[Roll, ...] = ()
    overruled: bool = False
    weather: str = ""
    speed: Fraction = Fraction(1)
    """A factor on the ground that is gained for the rest of the day."""
    lines: tuple[Line, ...] = ()
    results: tuple[Result, ...] = ()
    ruled: tuple[str, ...] = ()
    """The parts that the referee has settled for the whole day."""
    search: int = 0
    """The hex has been searched, and gives up what is hidden in it at this many searches."""

    def then(self, later: "Outcome") -> "Outcome":
        """This and a later one of the same day together."""
        if later is NOTHING:
            return self
        joined: Json = {
            name: getattr(self, name) + getattr(later, name)
            for name in ("encounters", "gains", "rolls", "lines", "results", "ruled")
        }
        latest: Json = {
            name: getattr(later, name) or getattr(self, name)
            for name in ("lost", "game_found", "fatigue", "guided", "overruled", "weather")
        }
        ruled = self.distance if later.distance is None else later.distance + (self.distance or 0)
        return Outcome(**joined, **latest, distance=ruled, speed=self.speed * later.speed)

    def gained(self, counter: str) -> Fraction:
        return sum((gain.amount for gain in self.gains if gain.counter == counter), ZERO)


NOTHING = Outcome()


class Spent(NamedTuple):
    """An action of the day, and the turns that it took."""

    action: str
    turns: int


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
    at: Hex | None = None
    """The text's `{hex}`, which is named as `map` has it."""
    map: HexMap | None = None
    response: bool = False
    """It is what came of the party's response to the day's events."""


class Find(NamedTuple):
    """A keyed hex that the party has entered, or a search of any hex."""

    how: Literal["entered", "searching", "searched"]
    mark: Hex
    """Where the party believes it to be."""
    at: Hex
    entry: KeyEntry


class Day(NamedTuple):
    """One day so far, as the party believes it. The secrets are in `outcome`, `really`, `misled` and `truth`."""

    number: int
    action: str
    ground: Ground | None
    """What the party woke on."""
    outcome: Outcome
    short: Mapping[str, Fraction]
    """How much of each supply the party has gone without."""
    ended: tuple[Timer, ...]
    really: Ground | None
    """What a lost party was checked by, if that is other ground."""
    clock: Clock = Clock(over=True)
    spent: tuple[Spent, ...] = ()
    """Its actions, unless it is all one."""
    upkeep: Outcome = NOTHING
    """What has come of using its supplies, and of its night's sleep."""
    date: int | None = None
    began_with: Mapping[str, Fraction] = {}
    """The counters as its latest turn began, which that turn's pace goes by."""
    passed: tuple[tuple[Ground | None, Fraction], ...] = ()
    held_up: bool = False
    entered: tuple[Hex, ...] = ()
    camp: Hex | None = None
    arrived: bool = False
    misled: bool = False
    """It was still lost when it last walked."""
    truth: OnHexes | None = None
    """Where a lost party's day has really taken it, on a map."""
    finds: tuple[Find, ...] = ()
    map: HexMap | None = None
    """The map that names its hexes, as it was then."""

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
    unseen: tuple[str, ...] = ()
    """The counters that are kept from them."""
    today: Day | None = None
    spare: Fraction = ZERO
    """The time left of today's march."""
    walked: Fraction = ZERO
    weariness: Weariness = Weariness()
    party: Party | None = None
    counters: Mapping[str, Fraction] = {}
    lacking: Mapping[str, Fraction] = {}
    """The days in a row that the party has been without each supply."""
    streaks: Mapping[str, tuple[int, int]] = {}
    """For each roll that has been made at this place, the first and the last day of its latest run."""
    weather: str = ""
    date: int | None = None
    """That of the next day to begin, if the party keeps a calendar."""
    timers: tuple[Timer, ...] = ()
    timers_set: int = 0
    number: int = 0
    """Which of a campaign's parties this is."""
    name: str = ""
    days_before: int = 0
    """The days of its campaign before it set out."""
    world: World | None = None
    """On a map. The players' state has none."""
    discovered: Discovery | None = None
    heard: Heard = ()
    """The last discovery that it knows of, of each other party."""
    searches: tuple[Hex | None, int] = (None, 0)
    """The hex that it has last searched, and how often."""
    own_map: tuple[Knowledge, World] | None = None
    """With this, ways and their times go by what the party knows, and not by the real map."""
    entry: Entry | None = None
    """What the journal says of the last event."""
    event: Event = Event({})
    previous: "Link[State] | None" = None

    @property
    def day(self) -> int:
        return self.today.number if self.today else self.days_before

    @property
    def explored(self) -> World | None:
        """The world, if there is anything to discover in it."""
        return self.world if self.world and self.world.is_explored else None

    @property
    def knowledge(self) -> Knowledge:
        return knowledge_of(self.number, self.discovered, self.heard)

    @property
    def mistake(self) -> Mistake | None:
        """How a lost party's map is wrong."""
        if self.lost and isinstance(self.actual, OnHexes) and isinstance(self.believed, OnHexes):
            return Mistake(self.actual.at, self.believed.at, self.drift.veer or 0)
        return None

    def by_own_map(self) -> "State":
        """The state to plan in."""
        return self._replace(own_map=(self.knowledge, self.world)) if self.world and self.world.fog else self

    @property
    def clock(self) -> Clock:
        """How far the day has got in which the next action falls."""
        return self.today.clock if self.today and not self.today.clock.over else Clock()

    def history(self) -> Iterator["State"]:
        """This state and all before it, without those that an overruling has replaced."""
        state: State | None = self
        while state:
            yield state
            state = state.previous.to if state.previous else None

    def since_dawn(self) -> tuple["State", list[Event]]:
        """The state before today began, and today's events, from its dawn on."""
        events: list[Event] = []
        for state in self.history():
            events.append(state.event)
            if state.previous and state.event.data["type"] == "dawn":
                return state.previous.to, events[::-1]
        raise self.event.wrong("type")
