"""The referee's last word on today: its form, and the day played again as that has it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from farstride.days.rules import PERSON
from farstride.days.steps import Ask, Check
from farstride.days.tables import Rows
from farstride.days.telling import row_in_words
from farstride.engine.forms.choices import Choice
from farstride.engine.forms.fields import flag, name, number, whole
from farstride.engine.forms.inputs import inputs_record, items, read_inputs
from farstride.engine.forms.units import YARDS
from farstride.engine.log.event import Event, written
from farstride.engine.log.phrases import phrase, text_of
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import InputError
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Text, _, about, aside
from farstride.expedition.asking import numbers_in, who_fails
from farstride.expedition.counters import heads_in
from farstride.expedition.doing import Doing
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import Day, Gain, Line, Meeting, Outcome, Result, State
from farstride.expedition.turn import Again, Turn
from farstride.maps.hexmap import hex_on
from farstride.travel.distances import OWN, distance

MOST_ENCOUNTERS = 50
MOST_ROLLS_OFFERED = 30
LONGEST_TEXT = 2000
RULING_PART = 999
"""The part of a day whose dice roll what an overruling leaves open."""


def _met(placed: bool) -> type:
    """One encounter in the form. `number` and `was` tie it to the one that was rolled."""
    hidden: Any = {"needs": lambda _book: False}
    fields = {
        "what": name(_("What is met, or empty to roll"), LONGEST_TEXT),
        "was": name(_("Name"), LONGEST_TEXT, **hidden),
    }
    fields["number"] = whole(_("Encounter"), None, 1000, **hidden)
    if placed:
        fields["party_surprised"] = flag(_("The party is surprised"))
        fields["monsters_surprised"] = flag(_("The monsters are surprised"))
        fields["yards"] = whole(_("Distance, or empty to roll"), None, 100_000, YARDS, step=10)
    return inputs_record(fields)


MET = {placed: _met(placed) for placed in (False, True)}


class _Rolled(Choice):
    """The choice of a table's row, by its number from 1."""

    def __init__(self, label: Text, rows: Mapping[str, Row]) -> None:
        super().__init__(label, "", {})
        self._rows = rows

    def rows(self, book: Book) -> Mapping[str, Row]:
        return self._rows


class Overruling:
    """Today's results, as a form."""

    def __init__(self, procedure: Procedure, state: State, today: Day) -> None:
        self._procedure, self._state, self._today = procedure, state, today
        self._before, self._events = state.since_dawn()
        outcome, actions = today.outcome, [procedure.actions[key] for key in today.clock.did]
        moves, fields = any(action.moves for action in actions), dict[str, Any]()
        values: Json = {}

        def add(key: str, field: Any, value: object) -> None:
            fields[key], values[key] = field, value

        self._rolls = dict(self._roll_fields())
        for key, (_place, field, value) in self._rolls.items():
            add(key, field, value)
        # A party that woke up lost is set right by being found, and one on a map by being moved.
        add("lost", flag(_("Lost"), icon="compass"), outcome.lost)
        add("game_found", flag(_("Game found"), icon="bow"), outcome.game_found)
        add("distance", distance(_("Covered"), 0, OWN, 1), state.ruler.typed(today.distance))
        self._gains = {
            procedure.gain_input(key, at): key for at, key in enumerate(procedure.rules.supplies, 1)
        }
        for field, key in self._gains.items():
            add(
                field,
                number(procedure.gain_label(key), 0, 100_000, low=0 if field == "fed" else -100_000),
                exact(outcome.gained(key)),
            )
        listed = items(
            _("Encounters"),
            MET[procedure.places_meetings],
            title=_("Encounter"),
            add=_("Add an encounter"),
            example=[],
            most=MOST_ENCOUNTERS,
            least=0,
        )
        add("encounters", listed, [self._shown(at, met) for at, met in enumerate(outcome.encounters)])
        offered = {
            "lost": moves and procedure.can_get_lost and not self._before.lost,
            "game_found": procedure.places_meetings and "hunt" in today.clock.did,
            "distance": moves and not isinstance(state.believed, OnHexes),
            "encounters": procedure.has_encounters,
        }
        fixed = tuple(key for key in fields if not offered.get(key, True))
        self.open = len(fixed) < len(fields)
        self.form = Form(_("Overrule day {n}", n=today.number), "die", inputs_record(fields), values, fixed)

    def _shown(self, number: int, met: Meeting) -> Json:
        what = text_of(met.what.phrase)
        shown: Json = {"what": what, "was": what, "number": number}
        placed = ("party_surprised", "monsters_surprised", "yards") * self._procedure.places_meetings
        return shown | {key: getattr(met, key) for key in placed}

    def _roll_fields(self) -> Iterator[tuple[str, tuple[tuple[int, str, int], Any, object]]]:
        """Each of the pack's rolls that can be changed: its event, part and place there, its input and its value."""
        count = Counter[str]()
        for at, event in enumerate(self._events):
            parts = [
                part
                for part in ("outcome", "upkeep")
                if part in event.data and event.data["type"] != "passing"
            ]
            for part in parts:
                for index, result in enumerate(event.read(part, Outcome).results):
                    count[result.key] += 1
                    found = self._roll_field(result, count[result.key])
                    if found and count.total() <= MOST_ROLLS_OFFERED:
                        yield f"roll_{count.total()}", ((at, part, index), *found)

    def _roll_field(self, result: Result, number: int) -> tuple[Any, object] | None:
        rules = self._procedure.rules
        test, table = rules.tests.get(result.key), rules.tables.get(result.key)
        if result.key not in rules.labels:
            return None
        label = rules.labels[result.key] if number == 1 else aside(rules.labels[result.key], number)
        if isinstance(test, Ask) and test.each and (people := heads_in(self._state)[PERSON]) > 1:
            return who_fails(_("{roll}: who fails", roll=label), range(people), self._state), ",".join(
                str(one + 1) for one in result.value if one < people
            )
        if isinstance(test, Ask):
            return flag(about(label, _("Passed"))), not result.value
        if isinstance(test, Check) and len(result.value) == 1:
            return None if isinstance(test.chance, str) else (flag(label, icon="die"), bool(result.value[0]))
        parts = list(table.parts()) if table and len(result.value) == 2 else []
        rows = parts[result.value[0]] if parts and result.value[0] < len(parts) else None
        if not isinstance(rows, Rows) or result.value[1] >= len(rows.rows):
            return None
        options = {
            str(at): Row(key=str(at), label=row_in_words(row, rules)) for at, row in enumerate(rows.rows, 1)
        }
        return _Rolled(label, options), str(result.value[1] + 1)

    def carry_out(self, turn: Turn, given: Json) -> None:
        """Plays today again with these results, and then all that has been done since, in its order.

        What is left out, or left as it was, stays so, unless it follows from a roll that is changed.
        """
        form, today = self.form, self._today
        given = {key: value for key, value in given.items() if key not in form.fixed}
        usual = form.values | {"distance": today.distance, "encounters": []}
        ruled = vars(read_inputs(form.inputs, usual | given, self._procedure.book))
        results = {
            place: ruled[key] for key, (place, _field, value) in self._rolls.items() if ruled[key] != value
        }
        changes: Json = {
            key: ruled[key] for key in ("lost", "game_found") if ruled[key] != getattr(today.outcome, key)
        }
        gains = {
            key: ruled[field]
            for field, key in self._gains.items()
            if ruled[field] != today.outcome.gained(key)
        }
        rolls: tuple[Any, ...] = ()
        if "encounters" in given:
            doing = turn.doing(self._before, turn.true_leg(self._state, False), today.action, RULING_PART)
            met = tuple(self._meeting(one, doing) for one in ruled["encounters"])
            changes |= {"encounters": met} if met != today.outcome.encounters else {}
            rolls = doing.finished().rolls
        same = self._state.ruler.look_alike(ruled["distance"], today.distance)
        _Replay(turn, changes, gains, rolls, results).play(
            self._events, today.outcome.distance if same else ruled["distance"]
        )

    def _meeting(self, met: Any, doing: Doing) -> Meeting:
        rolled = self._today.outcome.encounters
        kept: Meeting | None = (
            rolled[met.number] if met.number is not None and met.number < len(rolled) else None
        )
        typed = Line(phrase(met.what), kept.what.turn if kept else 0) if met.what else None
        if kept and met.what == met.was:
            meeting = kept
        elif kept and typed:
            meeting = kept._replace(what=typed)
        else:
            meeting = doing.encounter(what=typed, ruled=True)
        meeting = meeting._replace(**self._procedure.placed(met, doing))
        doing.change(encounters=(*doing.outcome.encounters, meeting))
        return meeting


class _Replay:
    """Today's events again. What the referee has ruled of the whole day is put in its first turn."""

    def __init__(
        self,
        turn: Turn,
        changes: Json,
        gains: Mapping[str, Fraction],
        rolls: tuple[Any, ...],
        results: Mapping[tuple[int, str, int], Any],
    ) -> None:
        self._turn, self._changes, self._gains, self._rolls, self._results = (
            turn,
            changes,
            gains,
            rolls,
            results,
        )
        self._distance: Fraction | None = None
        self._rolls_again = any(part == "outcome" for _at, part, _index in results)

    def play(self, events: list[Event], ruled: Fraction | None) -> None:
        turn, self._distance = self._turn, ruled
        left = ruled
        turn.add({"type": "rewind"})
        for at, played in enumerate(events):
            event, count = played.part("event") if "event" in played.data else played, len(turn.events)
            kind = event.text("type")
            if kind in ("dawn", "turn"):
                self._spend(at, event)
                if turn.state.spare and not any(
                    self._walks(events[at + 1 :])
                ):  # it had no time to walk before
                    left = self._walk(None, left)
                continue
            if kind != "walk":
                with suppress(InputError):  # such as a goal where the party turns out to be already
                    self._again(event)
            elif "first" not in turn.events[-1].get("event", ()):  # unless its step has been skipped
                left = self._walk(event.whole("steps") if "steps" in event.data else None, left)
            if len(turn.events) == count:  # another overruling may bring it back
                turn.add({"type": "skipped", "event": written(event.data)})
        if left:
            turn.stride(None, left)

    def _walks(self, later: list[Event]) -> Iterator[bool]:
        """For each event up to the next turn, whether it is a walk. On a map, a walk is the referee's to make."""
        yield isinstance(self._turn.state.believed, OnHexes)
        for event in later:
            if event.data["type"] == "turn":
                return
            yield event.data.get("event", event.data).get("type") == "walk"

    def _walk(self, steps: int | None, left: Fraction | None) -> Fraction | None:
        """A distance that is ruled is all covered in the day's first walk."""
        self._turn.stride(steps, left)
        return None if left is None else Fraction(0)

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
            event.text("action"),
            turns,
            Again(outcome, upkeep, self._rolls_again, lambda one: self._amended(one, at == 0)),
        )

    def _with_results(self, outcome: Outcome, at: int, part: str) -> Outcome:
        results = list(outcome.results)
        for index, result in enumerate(results):
            if (value := self._results.get((at, part, index))) is not None:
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
        gains = tuple(gain for gain in outcome.gains if gain.counter not in self._gains)
        if not first:
            cleared: Json = {key: Outcome._field_defaults[key] for key in self._changes}
            return outcome._replace(**cleared, gains=gains)
        gains += tuple(Gain(key, amount) for key, amount in self._gains.items() if amount)
        return outcome._replace(
            **self._changes,
            gains=gains,
            distance=self._distance,
            rolls=outcome.rolls + self._rolls,
            overruled=True,
        )

    def _again(self, event: Event) -> None:
        """What was chosen is chosen again, and comes out as it would have, if it still applies."""
        turn = self._turn
        match event.text("type"):
            case "goal" if "first" in event.data:
                turn.step_aside(hex_on(turn.on_map.map, event.text("first"), "first"))
            case "goal" if not event.flag("followed"):
                turn.make_for(turn.on_map.hexes(event.part("to"), "stops"))
            case "heading" if turn.state.lost and "veer" in event.part("astray").data:
                turn.veer(event.part("astray").whole("veer"))
            case "found" if turn.state.lost:
                turn.put(turn.state.actual, "found")
            case "place":
                turn.put(turn.state.believed.after(event.part("to")))
            case "passing" if turn.events[-1]["type"] in ("walk", "passing"):
                turn.add(event.data | {"outcome": self._amended(event.read("outcome", Outcome), False)})
            case "supplies" | "party" | "timer" | "timer_ended" | "note" | "date" | "said":
                turn.add(event.data)


def overruling(procedure: Procedure, state: State) -> Overruling | None:
    """None before the first day, and for a day in which there is nothing to overrule."""
    if not (today := state.today) or not procedure.actions.keys() >= set(today.clock.did):
        return None
    found = Overruling(procedure, state, today)
    return found if found.open else None
