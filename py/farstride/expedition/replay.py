"""Plays today again as the referee has ruled it, and then all that has been done since."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from farstride.days.rules import BOARD, PERSON
from farstride.days.steps import Ask
from farstride.engine.log.event import Event, written
from farstride.engine.records import Json
from farstride.engine.text.errors import InputError
from farstride.expedition.asking import numbers_in
from farstride.expedition.counters import heads_in
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.state import Gain, Outcome, Result
from farstride.expedition.turn import Again, Turn
from farstride.expedition.walking import walk
from farstride.maps.hexmap import hex_on

KEPT_AS_THEY_WERE = ("supplies", "party", "timer", "timer_ended", "note", "date", "said", "revealed", "told")


class Ruling(NamedTuple):
    changes: Json
    """Parts of the whole day's outcome."""
    gains: Mapping[str, Fraction]
    distance: Fraction | None
    results: Mapping[tuple[int, str, int], Any]
    """The inputs of the rolls that are changed, by each one's event, its part of that, and its place there."""
    rolls: tuple[Any, ...]
    """The dice that the ruling itself has needed."""


class Replay:
    """What is ruled of the whole day is put in its first turn, and a ruled distance is covered in its first walk."""

    def __init__(self, turn: Turn, ruling: Ruling) -> None:
        self._turn, self._ruling, self._left = turn, ruling, ruling.distance
        self._rolls_again = any(part == "outcome" for _at, part, _index in ruling.results)
        self._halts: dict[str, Iterator[Outcome]] = {}

    def play(self, events: list[Event]) -> None:
        turn, played = self._turn, [one.part("event") if "event" in one.data else one for one in events]
        for moment in ("hex", BOARD):
            halts = [one.read("outcome", Outcome) for one in played if one.data.get("moment") == moment]
            self._halts[moment] = iter([self._amended(outcome, False) for outcome in halts])
        turn.add({"type": "rewind"})
        for at, event in enumerate(played):
            count = len(turn.events)
            if self._played(at, event) and len(turn.events) == count:  # another overruling may bring it back
                turn.add({"type": "skipped", "event": written(event.data)})
        if self._left:
            turn.stride(None, self._left)

    def _played(self, at: int, event: Event) -> bool:
        """Plays one event again. It gives false for those that the walks make anew."""
        turn, kind = self._turn, event.text("type")
        on_map = isinstance(turn.state.believed, OnHexes)
        if kind in ("dawn", "turn"):
            self._spend(at, event)
            if not on_map:
                self._walk(None)
        elif kind == "passing" and self._left is not None:  # a ruled distance has no halts, so these stand
            turn.add(event.data | {"outcome": next(self._halts[event.key("moment", self._halts)])})
        elif kind == "passing" or (kind == "walk" and (not on_map or event.flag("onward"))):
            return False
        elif kind != "walk":
            with suppress(InputError):  # such as a goal where the party turns out to be already
                self._again(event)
        elif "first" not in turn.events[-1].get("event", ()):  # unless its step has been skipped
            self._walk(event.whole("steps") if "steps" in event.data else None)
        return True

    def _walk(self, steps: int | None) -> None:
        if self._left is None:
            walk(self._turn, steps, self._halts)
        elif self._turn.state.spare:
            self._turn.stride(steps, self._left)
            self._left = Fraction(0)

    def _spend(self, at: int, event: Event) -> None:
        turn = self._turn
        outcome, upkeep = (
            self._with_results(event.maybe(part, Outcome) or Outcome(), at, part)
            for part in ("outcome", "upkeep")
        )
        state = (
            turn.state._replace(course=event.part("course").data) if "course" in event.data else turn.state
        )
        turns = event.whole("turns") if "turns" in event.data else 1
        turn.spend(
            state,
            event.key("action", turn.procedure.actions),
            turns,
            Again(outcome, upkeep, self._rolls_again, lambda one: self._amended(one, at == 0)),
        )

    def _with_results(self, outcome: Outcome, at: int, part: str) -> Outcome:
        results = list(outcome.results)
        for index, result in enumerate(results):
            if (value := self._ruling.results.get((at, part, index))) is not None:
                results[index] = Result(result.key, self._value(result, value), True)
        return outcome._replace(results=tuple(results))

    def _value(self, result: Result, ruled: Any) -> tuple[int, ...]:
        """A result as a log keeps it, from its input."""
        test = self._turn.procedure.rules.tests.get(result.key)
        if isinstance(test, Ask):
            return (
                numbers_in(ruled)
                if isinstance(ruled, str)
                else ()
                if ruled
                else tuple(range(heads_in(self._turn.state)[PERSON]))
            )
        return (int(ruled),) if isinstance(ruled, bool) else (result.value[0], int(ruled) - 1)

    def _amended(self, outcome: Outcome, first: bool) -> Outcome:
        gains = tuple(gain for gain in outcome.gains if gain.counter not in self._ruling.gains)
        if not first:
            cleared: Json = {key: Outcome._field_defaults[key] for key in self._ruling.changes}
            return outcome._replace(**cleared, gains=gains)
        gains += tuple(Gain(key, amount) for key, amount in self._ruling.gains.items() if amount)
        return outcome._replace(
            **self._ruling.changes,
            gains=gains,
            distance=self._ruling.distance,
            rolls=outcome.rolls + self._ruling.rolls,
            overruled=True,
            ruled=(*self._ruling.changes, *(f"gains.{key}" for key in self._ruling.gains)),
        )

    def _again(self, event: Event) -> None:
        """What was chosen is chosen again, and comes out as it would have, if it still applies."""
        turn = self._turn
        match event.text("type"):
            case kind if kind in KEPT_AS_THEY_WERE:
                turn.add(event.data)
            case "goal" if "first" in event.data:
                turn.step_aside(hex_on(turn.on_map.map, event.text("first"), "first"))
            case "goal" if event.flag("again"):
                turn.think_again()
            case "look":
                turn.look()
            case "heading" if "veer" in event.data and turn.state.lost:
                turn.veer(event.whole("veer"))
            case "goal" if not event.flag("followed"):
                turn.make_for(turn.on_map.hexes(event.part("to"), "stops"))
            case "heading" if turn.state.lost and "veer" in event.part("astray").data:
                turn.veer(event.part("astray").whole("veer"))
            case "found" if turn.state.lost:
                turn.put(turn.state.actual, "found")
            case "place":
                turn.put(turn.state.believed.after(event.part("to")))
