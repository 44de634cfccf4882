"""One ordinary day of a journey, for every way that its dice can fall. A forecast is these days laid end to end.

A place is a decimal: the number of a leg, or of the hold-up after it, plus the share of that which is behind.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate, pairwise
from math import ceil, floor
from typing import Any, NamedTuple, TypeVar

from farstride.days.chances import SURE, Chances, Fortune, Fortunes, Weight, Work
from farstride.days.rules import BOARD, MOST_LEVELS, DayRules, counter_words
from farstride.days.situation import Situation
from farstride.days.steps import SetWeather
from farstride.travel.book import FAIR, WATER, TravelBook
from farstride.travel.clock import Clock, Timekeeper, time_for
from farstride.travel.day_rules import situation_of
from farstride.travel.going import InForce, turns_a_day
from farstride.travel.outset import PlannedWay
from farstride.travel.way import Way

T = TypeVar("T")
NEAR = 1e-7
"""Places and times that are this close are the same."""
WEATHER_FIGURES = (
    "plus",
    "at_most",
    "fastest",
    "lifts",
    "lost",
    "lost_plus",
    "encounter",
    "encounter_plus",
    "targets",
    "bonus",
    "better",
    "worse",
    "uses",
)


class DayEnd(NamedTuple):
    place: float
    weather: str
    used: tuple[float, ...]
    """Of each supply, less what was found."""
    weight: Weight


class _Act(NamedTuple):
    speed: float
    """It is 0 for an action that doesn't move."""
    turns: int
    later: Clock
    words: frozenset[str]


class DayModel:
    def __init__(
        self,
        trip: PlannedWay,
        way: Way,
        heads: Mapping[str, int],
        bonus: int,
        book: TravelBook,
        work: Work,
        finds: bool,
    ) -> None:
        self._trip, self._heads, self._book, self._work = trip, heads, book, work
        self._rules, self._stretches = book.day_rules, way.stretches
        self._keeper = Timekeeper(book.day, self._rules)
        self.chances = Chances(self._rules, heads["person"], bonus, work, finds)
        self._scope = {word for _path, row in book.circumstances() for word in row.only}
        self._words = self._scope | self.chances.words_that_matter()
        if self._rules.has(SetWeather) and any(map(self._weather_matters, book.all_weather.values())):
            self.chances.follow_weather()
            self._words |= self.chances.words_that_matter()
        self._stocked = frozenset(_starting_words(self._rules))
        self.end = float(2 * len(trip.legs))
        self._marks = [0.0, *accumulate(float(stretch.distance) for stretch in way.stretches)]
        self._hex = float(trip.hex_size or book.map.hex_size)
        self._afloat = [book.all_modes[leg.going_by].element == WATER for leg in trip.legs]
        self._shores = [2.0 * at for at, (was, now) in enumerate(pairwise(self._afloat), 1) if was != now] + [
            self.end
        ]
        self._places: dict[float, float] = {}
        self._kinds: dict[tuple[InForce, int], int] = {}
        self._ahead = [0.0] * (2 * len(trip.legs) + 1)
        self._leg, self._days, self._kind = cache(self._leg_in), cache(self._days_for), cache(self._kind_of)
        self._situation, self._turn = cache(self._situation_on), cache(self._turn_on)
        self._time, self.day = cache(self._time_on), cache(self.ends_of_day)
        for part in reversed(range(2 * len(trip.legs))):
            self._ahead[part] = self._ahead[part + 1] + self._days(part, FAIR.key, "")
        self.start = self._onward(0.0, 0.0, FAIR.key, "", self.end)[0]

    def _weather_matters(self, row: Any) -> bool:
        figures = (getattr(row, name) not in (None, ()) for name in WEATHER_FIGURES)
        return row.speed != 1 or any(figures) or not self._words.isdisjoint((row.key, *row.tags))

    def season(self, key: str) -> str:
        """A season's key, if anything depends on it."""
        return key if key in self._words else ""

    def time_left(self, place: float) -> float:
        """The days on the move from a place to the end, in fair weather."""
        if (part := int(place)) >= self.end:
            return 0.0
        return self._ahead[part] - (place - part) * self._days(part, FAIR.key, "")

    def _leg_in(self, number: int, weather: str, season: str) -> Any:
        """A leg in the day's weather, unless the plan has given it its own."""
        leg = self._trip.legs[number]
        if weather == FAIR.key and not season:
            return leg
        return replace(leg, weather=weather if leg.weather == FAIR.key else leg.weather, known=(season,))

    def _days_for(self, part: int, weather: str, season: str) -> float:
        """How long a leg takes, or its hold-up. It is endless where the weather stops the party."""
        self._work.spend(10)
        plain = weather == FAIR.key and season not in self._scope
        stretch = (
            self._stretches[part // 2] if plain else self._trip.stretch(self._leg(part // 2, weather, season))
        )
        if not stretch.pace:
            return float("inf")
        return float(stretch.delay if part % 2 else stretch.distance / stretch.pace)

    def _onward(
        self, place: float, time: float, weather: str, season: str, limit: float
    ) -> tuple[float, float]:
        """Where so much time leads, and how much of it is left if that is to the `limit`."""
        while place < limit:
            part = int(place)
            days, end = self._days(part, weather, season), min(part + 1.0, limit)
            if (end - place) * days > time + NEAR:
                place, time = place + time / days, 0.0
                break
            place, time = end, max(time - (end - place) * days, 0.0)
        return self._places.setdefault(round(place, 7), place), time

    def _next_hex(self, place: float) -> float:
        """The place where the next whole hex's width is behind, or one past the end if there is none."""
        number = int(place) // 2
        along = self._marks[number] + min(place - 2 * number, 1.0) * float(self._stretches[number].distance)
        wanted = (floor(along / self._hex + NEAR) + 1) * self._hex
        if (number := bisect_left(self._marks, wanted - NEAR * self._hex) - 1) >= len(self._stretches):
            return self.end + 1
        return 2 * number + min((wanted - self._marks[number]) / float(self._stretches[number].distance), 1.0)

    def _kind_of(self, number: int) -> int:
        """The number of the first leg that has the same circumstances as this one."""
        leg = self._trip.legs[number]
        return self._kinds.setdefault((self._trip.force(leg), turns_a_day(leg, self._book)), number)

    def _kind_at(self, place: float) -> int:
        return self._kind(min(int(place) // 2, len(self._stretches) - 1))

    def _situation_on(self, number: int, season: str, weather: str) -> Situation:
        force = self._trip.force(self._leg(number, weather, season))
        return situation_of(force._replace(words=force.words | self._stocked))

    def _time_on(self, number: int, weather: str, season: str, marched: int, turns: int) -> float:
        return float(
            time_for(self._leg(number, weather, season), self._trip.stretch, marched, turns, self._book)
        )

    def _turn_on(
        self, number: int, season: str, fortune: Fortune, clock: Clock, march: str | None, needed: int | None
    ) -> tuple[_Act, Fortunes]:
        """The next action of an ordinary day, and what may come of it."""
        keeper, daily = self._keeper, self._daily(number)
        action = self._rules.actions[key := keeper.usual(clock, march, daily)]
        turns, fortunes = keeper.length(action, clock, daily, needed), {fortune: SURE}
        for part in keeper.parts(clock, key, turns):
            fortunes = self.chances.after(part.steps, fortunes, self._where(number, season), part.words)
        if (later := keeper.after(clock, key, turns)).over:
            fortunes = self._upkeep(fortunes, number, season, keeper.nightfall(clock, key))
        return _Act(
            float(action.speed * action.moves), turns, later, keeper.words(clock, key, clock.spent)
        ), fortunes

    def _daily(self, number: int) -> int:
        return turns_a_day(self._trip.legs[number], self._book)

    def _where(self, number: int, season: str) -> Callable[[str], Situation]:
        return lambda weather: self._situation(number, season, weather)

    def _upkeep(self, fortunes: Fortunes, number: int, season: str, words: frozenset[str]) -> Fortunes:
        """The day's end for a party that has all that it needs."""
        fed: Fortunes = {}
        for fortune, weight in fortunes.items():
            situation = self._situation(number, season, fortune.weather)
            needs = (
                situation.need(*one, self._heads, words | situation.words)
                for one in self._rules.supplies.items()
            )
            gains = tuple(round(gain - need, 9) for gain, need in zip(fortune.gains, needs, strict=True))
            after = fortune._replace(gains=gains)
            fed[after] = weight.plus(fed.get(after))
        met = [step for counter in self._rules.supplies.values() for step in counter.when_met]
        return self.chances.after(
            (*met, *self._rules.when.get("sleep", ())), fed, self._where(number, season), words
        )

    def ends_of_day(
        self,
        start: float,
        weather: str,
        season: str,
        march: str | None,
        draw: Callable[[], float] | None = None,
    ) -> list[DayEnd]:
        """Every way that a day can end, or with `draw`, those that follow from one fall of each turn's dice.

        A lost party gains no more ground, and is found by dusk.
        """
        going = {(start, Fortune(weather, gains=(0.0,) * len(self._rules.supplies)), Clock()): SURE}
        ends: dict[tuple[float, str, tuple[float, ...]], Weight] = {}
        while going:
            before, going = going, {}
            for (place, fortune, clock), weight in before.items():
                number = self._kind_at(place)
                left = self.time_left(place)
                needed = (
                    ceil(left * self._daily(number) - NEAR) if self._keeper.budgeted and left < 1 else None
                )
                act, fortunes = self._turn(
                    number, season, fortune, clock, march if place < self.end else None, needed
                )
                ways = [drawn(fortunes.items(), draw)] if draw else list(fortunes.items())
                self._work.spend(len(ways))
                for after, more in ways:
                    time = act.speed and act.speed * after.speed * self._time(
                        number, after.weather, season, clock.marched, act.turns
                    )
                    for there, last, total in self._walk(
                        place, time, after, weight.then(more), start, season, act.words
                    ):
                        if act.later.over:
                            end = (there, last.weather, last.gains)
                            ends[end] = total.plus(ends.get(end))
                        else:
                            going[there, last, act.later] = total.plus(going.get((there, last, act.later)))
        return [
            DayEnd(place, sky, tuple(-gain for gain in gains), weight)
            for (place, sky, gains), weight in ends.items()
        ]

    def _walk(
        self,
        start: float,
        spare: float,
        first: Fortune,
        chance: Weight,
        dawn: float,
        season: str,
        words: frozenset[str],
    ) -> Iterator[tuple[float, Fortune, Weight]]:
        """Every way that a turn's walk can end, with the steps of each hex entered and of any boarding on it."""
        walking, hexes = {(start, spare, first): chance}, self._rules.when.get("hex", ())
        while walking:
            before, walking = walking, {}
            for (place, time, fortune), weight in before.items():
                self._work.spend(1)
                if fortune.lost or time < NEAR or place >= self.end:
                    yield (
                        (place if fortune.lost else self._onward(place, 0.0, FAIR.key, "", self.end)[0]),
                        fortune,
                        weight,
                    )
                    continue
                edge = self._next_hex(place) if hexes else self.end + 1
                limit = min(edge, self._shores[bisect_right(self._shores, place)])
                for setting, so_far in self._boarded(place, dawn, season, words, {fortune: weight}).items():
                    moving = 0.0 if setting.lost else time * setting.speed / fortune.speed
                    there, left = self._onward(place, moving, setting.weather, season, limit)
                    steps = hexes if there >= edge - NEAR else ()
                    where = self._where(self._kind_at(max(there - NEAR, 0.0)), season)
                    for after, total in self.chances.after(steps, {setting: so_far}, where, words).items():
                        key = (there, round(left and left * after.speed / setting.speed, 9), after)
                        walking[key] = total.plus(walking.get(key))

    def _boarded(
        self, place: float, dawn: float, season: str, words: frozenset[str], fortunes: Fortunes
    ) -> Fortunes:
        """Boarding or landing during the day ends any haste, and boarding has steps of its own."""
        if place == dawn or place not in self._shores:
            return fortunes
        steps = self._rules.when.get(BOARD, ()) if self._afloat[int(place) // 2] else ()
        calm = {fortune._replace(speed=1.0): weight for fortune, weight in fortunes.items()}
        return self.chances.after(steps, calm, self._where(self._kind_at(place), season), words)


def drawn(ways: Iterable[tuple[T, Weight]], draw: Callable[[], float]) -> tuple[T, Weight]:
    """One of some ways, by their chances, with its weight as if it were the only one."""
    left = draw()
    for way in ways:
        if (left := left - way[1].chance) < 0:
            break
    found, (chance, met, quiet) = way
    return found, Weight(1.0, met / chance, quiet / chance)


def _starting_words(rules: DayRules) -> Iterator[str]:
    """A forecast takes each supply to be plentiful, and every other counter to stay as it starts."""
    amounts = {
        key: Fraction(MOST_LEVELS) if one.use else one.start or Fraction(0)
        for key, one in rules.counters.items()
    }
    return counter_words(rules, amounts)
