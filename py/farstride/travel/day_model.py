"""One ordinary day of a journey, for every way that its dice can fall. A forecast is these days laid end to end.

A place is a decimal: the number of a leg, or of the hold-up after it, plus the share of that which is behind.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from itertools import accumulate
from math import floor
from typing import Any, NamedTuple

from farstride.days.chances import SURE, Chances, Fortune, Fortunes, Weight, Work
from farstride.days.situation import Situation
from farstride.days.steps import SetWeather
from farstride.travel.book import FAIR, TravelBook
from farstride.travel.clock import ON_THE_MOVE, Clock, Timekeeper, time_for
from farstride.travel.day_rules import situation_of
from farstride.travel.going import InForce, turns_a_day
from farstride.travel.outset import PlannedWay
from farstride.travel.way import Way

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


class DayModel:
    def __init__(
        self, trip: PlannedWay, way: Way, heads: Mapping[str, int], bonus: int, book: TravelBook, work: Work
    ) -> None:
        self._trip, self._heads, self._book, self._work = trip, heads, book, work
        self._rules, self._stretches = book.day_rules, way.stretches
        self._keeper = Timekeeper(book.day, self._rules)
        self.chances = Chances(self._rules, heads["person"], bonus, work)
        self._scope = {word for _path, row in book.circumstances() for word in row.only}
        self._words = self._scope | self.chances.words_that_matter()
        if self._rules.has(SetWeather) and any(map(self._weather_matters, book.all_weather.values())):
            self.chances.follow_weather()
            self._words |= self.chances.words_that_matter()
        self.end = float(2 * len(trip.legs))
        self._marks = [0.0, *accumulate(float(stretch.distance) for stretch in way.stretches)]
        self._hex = float(trip.hex_size or book.map.hex_size)
        self._places: dict[float, float] = {}
        self._kinds: dict[tuple[InForce, int], int] = {}
        self._ahead = [0.0] * (2 * len(trip.legs) + 1)
        self._leg, self._days, self._kind = cache(self._leg_in), cache(self._days_for), cache(self._kind_of)
        self._situation, self._turn = cache(self._situation_on), cache(self._turn_on)
        self._time, self.day = cache(self._time_on), cache(self._day_from)
        for part in reversed(range(2 * len(trip.legs))):
            self._ahead[part] = self._ahead[part + 1] + self._days(part, FAIR.key, "")
        self.start = self._onward(0.0, 0.0, FAIR.key, "")

    def _weather_matters(self, row: Any) -> bool:
        figures = (getattr(row, name) not in (None, ()) for name in WEATHER_FIGURES)
        return row.speed != 1 or any(figures) or not self._words.isdisjoint((row.key, *row.tags))

    def season(self, key: str) -> str:
        """A season's key, if anything depends on it."""
        return key if key in self._words else ""

    def time_left(self, place: float) -> float:
        """The days on the move from a place to the end, in fair weather."""
        part = int(place)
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

    def _onward(self, place: float, time: float, weather: str, season: str) -> float:
        while place < self.end:
            part = int(place)
            days = self._days(part, weather, season)
            needed = (part + 1 - place) * days
            if needed > time + NEAR:
                place += time / days
                break
            place, time = part + 1.0, time - needed
        return self._places.setdefault(round(place, 7), place)

    def _hexes(self, place: float) -> int:
        """How many whole hexes' widths are behind a place."""
        number, share = min(int(place) // 2, len(self._stretches) - 1), place - int(place) // 2 * 2
        share = 1.0 if place >= self.end else min(share, 1.0)
        return floor(
            (self._marks[number] + share * float(self._stretches[number].distance)) / self._hex + NEAR
        )

    def _kind_of(self, number: int) -> int:
        """The number of the first leg that has the same circumstances as this one."""
        leg = self._trip.legs[number]
        return self._kinds.setdefault((self._trip.force(leg), turns_a_day(leg, self._book)), number)

    def _kind_at(self, place: float) -> int:
        return self._kind(min(int(place) // 2, len(self._stretches) - 1))

    def _situation_on(self, number: int, season: str, weather: str) -> Situation:
        return situation_of(self._trip.force(self._leg(number, weather, season)))

    def _time_on(self, number: int, weather: str, season: str, marched: int, turns: int) -> float:
        return float(
            time_for(self._leg(number, weather, season), self._trip.stretch, marched, turns, self._book)
        )

    def _turn_on(
        self, number: int, season: str, fortune: Fortune, clock: Clock, march: str | None
    ) -> tuple[float, int, Clock, Fortunes]:
        """The next action of an ordinary day: its speed, its turns, the clock after it, and what may come of it."""
        keeper, daily = self._keeper, turns_a_day(self._trip.legs[number], self._book)
        action = self._rules.actions[key := keeper.usual(clock, march, daily)]
        turns, fortunes = keeper.length(action, clock, daily), {fortune: SURE}
        for part in keeper.parts(clock, key, turns):
            fortunes = self.chances.after(part.steps, fortunes, self._where(number, season), part.words)
        if (later := keeper.after(clock, key, turns)).over:
            fortunes = self._upkeep(fortunes, number, season, keeper.nightfall(clock, key))
        return float(action.speed * action.moves), turns, later, fortunes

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

    def _day_from(self, start: float, weather: str, season: str, march: str | None) -> list[DayEnd]:
        """Every way that a day can end. A lost party gains no more ground, and is found by dusk."""
        going = {(start, Fortune(weather, gains=(0.0,) * len(self._rules.supplies)), Clock()): SURE}
        ends: dict[tuple[float, str, tuple[float, ...]], Weight] = {}
        while going:
            before, going = going, {}
            for (place, fortune, clock), weight in before.items():
                number = self._kind_at(place)
                speed, turns, later, fortunes = self._turn(
                    number, season, fortune, clock, march if place < self.end else None
                )
                self._work.spend(len(fortunes))
                for after, more in fortunes.items():
                    time = (
                        speed * after.speed * self._time(number, after.weather, season, clock.marched, turns)
                        if speed and not after.lost
                        else 0.0
                    )
                    there = self._onward(place, time, after.weather, season) if time else place
                    for last, total in self._passing(
                        place, there, season, {after: weight.then(more)}
                    ).items():
                        if later.over:
                            end = (there, last.weather, last.gains)
                            ends[end] = total.plus(ends.get(end))
                        else:
                            going[there, last, later] = total.plus(going.get((there, last, later)))
        return [
            DayEnd(place, sky, tuple(-gain for gain in gains), weight)
            for (place, sky, gains), weight in ends.items()
        ]

    def _passing(self, start: float, end: float, season: str, fortunes: Fortunes) -> Fortunes:
        """With the steps of each hex that is entered on the way."""
        steps = self._rules.when.get("hex", ())
        for _hex in range(self._hexes(end) - self._hexes(start) if steps else 0):
            self._work.spend(1)
            fortunes = self.chances.after(
                steps, fortunes, self._where(self._kind_at(end - NEAR), season), ON_THE_MOVE
            )
        return fortunes
