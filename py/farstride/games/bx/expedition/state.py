"""What an expedition keeps count of, and how its events are read back."""

from fractions import Fraction
from typing import NamedTuple

from farstride.engine.forms.choices import ticked
from farstride.engine.log.event import Event
from farstride.engine.records import Json, record
from farstride.engine.rulebook.trace import Trace
from farstride.games.bx.book import BxBook
from farstride.games.bx.legs import Leg, Pacer, Plan
from farstride.travel.expedition import State
from farstride.travel.journey import way_of
from farstride.travel.way import Way


class Band(NamedTuple):
    """The party, and the route at its pace: none without a plan, or if it can't move."""

    members: object
    rate: Fraction
    heads: int
    flying: bool
    camels: bool
    checks: int
    way: Way | None


def read_band(event: Event, plan: Plan | None, book: BxBook) -> Band:
    rate, flying, camels = event.amount("rate"), event.flag("flying"), event.flag("camels")
    pacer, scratch = Pacer(rate, flying, camels, book), Trace(book)
    way = way_of([pacer(leg, scratch) for leg in plan.legs]) if plan else None
    checks = min(event.whole("checks"), book.dice.encounter.count)
    return Band(
        [member.data for member in event.parts("members")],
        rate,
        event.whole("heads"),
        flying,
        camels,
        checks,
        way,
    )


class Meeting(NamedTuple):
    yards: int
    party_surprised: bool
    monsters_surprised: bool
    may_surround: bool


class Day(NamedTuple):
    activity: str
    forced: bool
    forage: bool
    follow: bool
    terrain: str
    """What the party believes that it is in."""
    road: bool
    guided: bool
    really: str | None
    """Where a lost party is in truth, if the referee has said."""
    lost: bool
    distance: Fraction
    meetings: tuple[Meeting, ...]
    fed: int
    game_found: bool
    hungry: int
    rolls: tuple[tuple[str, str], ...]
    overruled: bool


def conditions_in(event: Event, book: BxBook) -> str:
    if not all(key in book.conditions for key in ticked(event.text("conditions"))):
        raise event.wrong("conditions")
    return event.text("conditions")


def read_day(event: Event, book: BxBook) -> Day:
    return Day(
        event.key("activity", book.activity),
        event.flag("forced"),
        event.flag("forage"),
        event.flag("follow"),
        event.key("terrain", book.terrain),
        event.flag("road"),
        event.flag("guided"),
        event.key("really", book.terrain) if "really" in event.data else None,
        event.flag("lost"),
        event.amount("distance"),
        tuple(
            Meeting(one.whole("yards"), *map(one.flag, Meeting._fields[1:]))
            for one in event.parts("encounters")
        ),
        event.whole("fed"),
        event.flag("game_found"),
        event.whole("hungry"),
        tuple((roll.text("die"), roll.text("faces")) for roll in event.parts("rolls")),
        event.flag("overruled"),
    )


@record
class Trek(State[BxBook]):
    plan: Plan | None
    band: Band
    course: Json
    """The referee's last word on where the party goes."""
    forages: bool
    rations: int = 0
    since_rest: int = 0
    fatigue: int = 0
    rest_due: bool = False
    rest_owed: bool = False
    """After a forced march."""
    last: Day | None = None
    dawn: "Trek | None" = None
    """The state before the last day, which is what overruling it goes back to."""
    since: tuple[Event, ...] = ()
    """What has been done since that day, to be done again after it."""

    @property
    def may_follow(self) -> bool:
        """Whether, as far as the party knows, there is a route ahead of it."""
        return self.believed < self.length

    def leg_at(self, place: Fraction) -> Leg:
        assert self.plan
        ahead = Fraction(0)
        for leg in self.plan.legs:
            if (ahead := ahead + leg.distance_miles) > place:
                break
        return leg
