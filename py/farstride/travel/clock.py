"""How far a day has got, and which steps its next turns bring. Play and forecasts both go by this."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from farstride.days.rules import CHECKS, Action, DayRules
from farstride.days.steps import Steps
from farstride.travel.book import TravelBook
from farstride.travel.going import turns_a_day
from farstride.travel.turns import Turns
from farstride.travel.way import ZERO, Stretch


class Clock(NamedTuple):
    """The turns of today so far."""

    spent: int = 0
    worked: int = 0
    """Those that weren't rest."""
    marched: int = 0
    did: tuple[str, ...] = ()
    """The keys of the actions, each once."""
    over: bool = False


class Part(NamedTuple):
    """Steps that happen together."""

    turn: int
    words: frozenset[str]
    steps: Steps
    routine: bool = False
    """What they say is no reason to stop."""


def time_for(
    leg: Any, stretch: Callable[[Any], Stretch], marched: int, turns: int, book: TravelBook
) -> Fraction:
    """The share of the leg's day on the move that so many turns cover, after those that are `marched` already.

    Hours needn't all cover the same distance, so theirs is found from the paces of a shorter and a longer day.
    """
    daily = turns_a_day(leg, book)
    even = (
        not book.day.hours
        or book.all_modes[leg.going_by].distance is not None
        or (marched, turns) == (0, daily)
    )
    if even or not (whole := stretch(leg).pace):
        return Fraction(turns, daily)
    before = stretch(replace(leg, hours=marched)).pace if marched else 0
    return max(stretch(replace(leg, hours=marched + turns)).pace - before, ZERO) / whole


class Timekeeper:
    """One game's actions, laid over its turns."""

    def __init__(self, turns: Turns, rules: DayRules) -> None:
        self.rules, self.kind, self.ordinary, self.most = rules, turns.kind, turns.ordinary, turns.most
        self.watches = list(turns.watches) if turns.turns else []
        self._night = turns.night or self.watches[1:][-1:]
        self.last_turn = max(len(self.watches) - 1, 0)
        self.budgeted = self.kind in ("hours", "points")
        """The day ends when the party makes camp."""
        self.rest = next(key for key, action in rules.actions.items() if action.rests)

    def length(self, action: Action, clock: Clock, daily: int, needed: int | None = None) -> int:
        """The turns that an action takes, for a party that travels so many `daily`, or has just so many `needed`."""
        if action.turns is not None:
            return action.turns
        if not (action.moves and self.budgeted):
            return 1
        return max(min(daily - clock.worked, needed if needed and action.speed >= 1 else daily), 1)

    def allows(self, key: str, clock: Clock, turns: int) -> bool:
        """Whether the day has room for an action."""
        action = self.rules.actions[key]
        if action.once and key in clock.did:
            return False
        if self.budgeted:
            return action.rests or clock.worked + turns <= self.most
        limited = action.moves and clock.worked + turns > self.most
        return not limited and clock.spent + turns <= (len(self.watches) or 1)

    def usual(self, clock: Clock, march: str | None, daily: int) -> str:
        """The action that comes next in an ordinary day: this kind of `march` while there is time, and then rest."""
        if march and clock.worked < daily:
            for key in (march, "travel"):
                if self.allows(key, clock, self.length(self.rules.actions[key], clock, daily)):
                    return key
        return self.rest

    def after(self, clock: Clock, key: str, turns: int) -> Clock:
        action, spent = self.rules.actions[key], clock.spent + turns
        return Clock(
            spent,
            clock.worked + turns * (not action.rests),
            clock.marched + turns * action.moves,
            clock.did if key in clock.did else (*clock.did, key),
            action.rests and turns > 0 if self.budgeted else spent >= (len(self.watches) or 1),
        )

    def words(self, clock: Clock, key: str, turn: int) -> frozenset[str]:
        """The words that hold during one turn of an action."""
        action = self.rules.actions[key]
        watch = self.watches[turn : turn + 1]
        night = watch[0] in self._night if watch else self.budgeted and action.rests
        doing = [key, *(f"did_{done}" for done in (*clock.did, key)), *["moving"] * action.moves]
        return frozenset([*doing, *watch, "night" if night else "day"])

    def nightfall(self, clock: Clock, key: str) -> frozenset[str]:
        """The words that hold as the day ends."""
        return self.words(clock, key, self.last_turn) - {"day"} | {"night"}

    def parts(self, clock: Clock, key: str, turns: int) -> Iterator[Part]:
        """All that happens when an action is taken, in order, up to the use of supplies if that ends the day."""
        action, when, first = self.rules.actions[key], self.rules.when, self.words(clock, key, clock.spent)
        opening = {"dawn": not clock.did, "march": action.moves and not clock.marched, CHECKS: not clock.did}
        early = first if clock.did else first - {"night"} | {"day"}  # even a day in camp begins by day
        yield from (
            Part(clock.spent, early, when.get(moment, ()), moment != CHECKS)
            for moment, now in opening.items()
            if now
        )
        for number in range(turns):
            turn, late = clock.spent + number, action.moves and clock.worked + number >= self.ordinary
            moments = [*self.watches[turn : turn + 1], "turn", *["overtime"] * late]
            if steps := tuple(step for moment in moments for step in when.get(moment, ())):
                yield Part(turn, self.words(clock, key, turn) | set(moments[-1:] * late), steps)
        yield Part(clock.spent, first, action.steps)
        if self.after(clock, key, turns).over:
            yield Part(self.last_turn, self.nightfall(clock, key), when.get("dusk", ()))
