"""The referee's last word on today: its form, and the day played again as that has it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from farstride.days.rules import PERSON
from farstride.days.steps import Ask, Check
from farstride.days.tables import Rows
from farstride.days.telling import row_in_words
from farstride.engine.forms.choices import Choice
from farstride.engine.forms.fields import flag, name, number, whole
from farstride.engine.forms.inputs import inputs_record, items, read_inputs
from farstride.engine.forms.units import YARDS
from farstride.engine.log.phrases import phrase, text_of
from farstride.engine.log.tools import Form
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Text, _, about, aside
from farstride.expedition.asking import who_fails
from farstride.expedition.counters import heads_in
from farstride.expedition.doing import Doing
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.procedure import Procedure
from farstride.expedition.replay import Replay, Ruling
from farstride.expedition.state import Day, Line, Meeting, Outcome, Result, State
from farstride.expedition.turn import Turn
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
        "what": name(_("What is met (empty: roll for it)"), LONGEST_TEXT),
        "was": name(_("Name"), LONGEST_TEXT, **hidden),
    }
    fields["number"] = whole(_("Encounter"), None, 1000, **hidden)
    if placed:
        fields["party_surprised"] = flag(_("The party is surprised"))
        fields["monsters_surprised"] = flag(_("The monsters are surprised"))
        fields["yards"] = whole(_("Distance (empty: roll for it)"), None, 100_000, YARDS, step=10)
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
        self.form = Form(_("Overrule day {n}", n=today.number), "die", fields, values, fixed)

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
        ruled = vars(read_inputs(form.record, usual | given, self._procedure.book))
        results = {
            place: ruled[key] for key, (place, _field, value) in self._rolls.items() if ruled[key] != value
        }
        standing = today.outcome.ruled  # what an earlier overruling has settled outlasts a changed roll
        changes: Json = {
            key: ruled[key]
            for key in ("lost", "game_found")
            if key in standing or ruled[key] != getattr(today.outcome, key)
        }
        changes |= {"encounters": today.outcome.encounters} if "encounters" in standing else {}
        gains = {
            key: ruled[field]
            for field, key in self._gains.items()
            if f"gains.{key}" in standing or ruled[field] != today.outcome.gained(key)
        }
        rolls: tuple[Any, ...] = ()
        if "encounters" in given:
            doing = turn.doing(self._before, turn.true_leg(self._state, False), today.action, RULING_PART)
            doing.do((), frozenset(), max(today.clock.spent - 1, 0))
            met = tuple(self._meeting(one, doing) for one in ruled["encounters"])
            changes |= {"encounters": met} if met != today.outcome.encounters else {}
            rolls = doing.finished().rolls
        same = self._state.ruler.look_alike(ruled["distance"], today.distance)
        covered = (
            ruled["distance"] if not same else None if today.outcome.distance is None else today.distance
        )
        Replay(turn, Ruling(changes, gains, covered, results, rolls)).play(self._events)

    def _meeting(self, met: Any, doing: Doing) -> Meeting:
        rolled = self._today.outcome.encounters
        kept: Meeting | None = (
            rolled[met.number] if met.number is not None and met.number < len(rolled) else None
        )
        typed = (
            Line(phrase(met.what), kept.what.turn if kept else max(self._today.clock.spent - 1, 0))
            if met.what
            else None
        )
        if kept and met.what == met.was:
            meeting = kept
        elif kept and typed:
            meeting = kept._replace(what=typed)
        else:
            meeting = doing.encounter(what=typed, ruled=True)
        meeting = meeting._replace(**self._procedure.placed(met, doing))
        doing.change(encounters=(*doing.outcome.encounters, meeting))
        return meeting


def overruling(procedure: Procedure, state: State) -> Overruling | None:
    """None before the first day, and for a day in which there is nothing to overrule."""
    if not (today := state.today) or not procedure.actions.keys() >= set(today.clock.did):
        return None
    found = Overruling(procedure, state, today)
    return found if found.open else None
