"""Follows a day's steps with real dice, and with the table's answers. `days/chances.py` follows them for a forecast."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from farstride.days.formula import Formula
from farstride.days.rules import CREATURES, PERSON, DayRules, counter_words
from farstride.days.situation import Attempt, Situation, attempt_at, holds
from farstride.days.steps import (
    Add,
    Ask,
    AskAmounts,
    BuiltIn,
    Check,
    Clear,
    Encounter,
    GetLost,
    Hasten,
    RollOn,
    Say,
    Search,
    SetWeather,
    Step,
    Steps,
    Together,
    Wording,
)
from farstride.engine.log.phrases import phrase
from farstride.engine.log.roller import Roller
from farstride.engine.rulebook.die import Die
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import Text, _, about
from farstride.expedition.asking import Answers, verdict_of
from farstride.expedition.counters import heads_in, level_key
from farstride.expedition.state import Gain, Line, Meeting, Outcome, Result, State
from farstride.travel.way import ZERO

MOST_STEPS = 5000
"""The most steps and dice in one turn."""
MOST_ENCOUNTERS = 50
SLOWEST, FASTEST = Fraction(1, 10**6), Fraction(1000)
People = Sequence[int]


class Doing:
    """One turn's steps, done one after another. What has come of them so far is its `outcome`."""

    def __init__(
        self,
        rules: DayRules,
        state: State,
        where: Callable[[str], Situation],
        roller: Roller,
        answers: Answers,
        built_in: Callable[[str, "Doing"], None],
        ruled: Iterable[Result] = (),
    ) -> None:
        """`state` is that before the turn, and `where` gives the situation in a weather. `ruled` results stand."""
        self.rules, self.state, self.roller, self.outcome = rules, state, roller, Outcome()
        self.meeting: Meeting | None = None
        """The encounter whose steps are being done."""
        self.counters, self.words = dict(state.counters), frozenset[str]()
        self._where, self._answers, self._built_in, self._earlier = where, answers, built_in, list(ruled)
        self._today = state.today.outcome if state.today and state.clock.did else Outcome()
        self._everyone = range(heads_in(state)[PERSON])
        self._turn, self._routine, self._count = 0, False, 0
        self._hushed = False
        """The roll that has got the party lost is hidden already, so those that led to it needn't be."""

    @property
    def situation(self) -> Situation:
        return self._where(self.outcome.weather or self.state.weather)

    @property
    def lost(self) -> bool:
        return self.state.lost or self.outcome.lost

    @property
    def met_today(self) -> int:
        """The number of the encounter that is beginning."""
        return len(self._today.encounters) + len(self.outcome.encounters) + 1

    def holding(self) -> frozenset[str]:
        """All the words that hold now."""
        return self.situation.words.union(
            self.words, counter_words(self.rules, self.counters), ["lost"] * self.lost
        )

    def do(self, steps: Steps, words: frozenset[str], turn: int = 0, routine: bool = False) -> None:
        self.words, self._turn, self._routine = words, turn, routine
        self._steps(steps, self._everyone, False)

    def finished(self) -> Outcome:
        return self.outcome._replace(rolls=tuple(self.roller.rolls))

    def change(self, **changes: object) -> None:
        self.outcome = self.outcome._replace(**changes)  # type: ignore[arg-type]

    def _spend(self) -> None:
        self._count += 1
        if self._count > MOST_STEPS or self.met_today > MOST_ENCOUNTERS + 1:
            raise InputError("pack", _("Too much happens in this one turn. Give the game's day fewer steps."))

    def _steps(self, steps: Steps, who: People, secret: bool) -> None:
        for step in steps:
            self._spend()
            if not (step.only or step.unless) or holds(step, self.holding()):
                self._step(step, who, secret or step.secret)

    def _step(self, step: Step, who: People, secret: bool) -> None:
        match step:
            case Say():
                self._say(lambda: self._worded(step.wording, who, secret), secret)
            case Together():
                self._steps(step.steps, who, secret)
            case RollOn():
                self._roll_on(step.table, who, secret)
            case Check():
                self._check(step, who, secret)
            case Ask():
                self._ask(step, who, secret)
            case AskAmounts():
                amounts = self._result(
                    step.key, lambda: self._answers.amounts(step, self.rules, self._so_far())
                )
                for key, amount in zip(step.counters, amounts, strict=False):
                    self._gain(key, key, Fraction(amount), secret)
            case Add() | Clear():
                self._count_up(step, who, secret)
            case Encounter():
                self.change(encounters=(*self.outcome.encounters, self.encounter(step.table, secret)))
            case _:
                self._set(step)

    def _set(self, step: Step) -> None:
        match step:
            case SetWeather():
                self.change(weather=step.weather)
            case Hasten():
                speed = min(self.outcome.speed * step.factor, FASTEST)
                self.change(speed=speed.limit_denominator(SLOWEST.denominator))
            case GetLost():
                self.change(lost=True)
            case Search():
                self.change(search=step.times)
            case BuiltIn():
                self._built_in(step.name, self)

    def _total(self, key: str, label: Text, dice: Formula, edge: int = 0) -> int:
        self._spend()
        return dice.roll(
            lambda count, sides: self.roller.throw(Die(key=key, label=label, sides=sides, count=count)), edge
        )

    def _result(
        self, key: str, roll: Callable[[], tuple[int, ...]], fits: Callable[[tuple[int, ...]], bool] = bool
    ) -> tuple[int, ...]:
        """Rolls, or asks. What the referee has ruled, and what the table has answered once, stand instead."""
        earlier = next((one for one in self._earlier if one.key == key), None)
        if earlier:
            self._earlier.remove(earlier)
        result = earlier if earlier and earlier.ruled and fits(earlier.value) else Result(key, roll())
        self.change(results=(*self.outcome.results, result))
        return result.value

    def _say(self, make: Callable[[], object], secret: bool, label: Text | None = None) -> None:
        """Adds a line, before any that its making adds."""
        at = len((self.meeting or self.outcome).lines)
        if (text := make()) is None:
            return
        line = Line(phrase(about(label, text) if label else text), self._turn, secret, self._routine)
        lines = (self.meeting or self.outcome).lines
        if self.meeting:
            self.meeting = self.meeting._replace(lines=(*lines[:at], line, *lines[at:]))
        else:
            self.change(lines=(*lines[:at], line, *lines[at:]))

    def _so_far(self) -> list[Outcome]:
        return [self.outcome._replace(encounters=(*self.outcome.encounters, *filter(None, [self.meeting])))]

    def _worded(
        self, wording: Wording, who: People, secret: bool, key: str = "text", label: Text | None = None
    ) -> Text:
        parts = {
            f"part{number}": (self._row(part, who, secret) or "–")
            if isinstance(part, str)
            else self._total(key, label or _("Dice"), part)
            for number, part in enumerate(wording.parts, 1)
        }
        return wording.text._replace(args={**wording.text.args, **parts})

    def _roll_on(self, key: str, who: People, secret: bool) -> None:
        table, was_lost = self.rules.tables[key], self.lost
        at = len(self.outcome.lines)
        self._say(lambda: self._row(key, who, secret or table.secret), secret or table.secret, table.label)
        self._keep_quiet_if_lost(was_lost or self._hushed, at)

    def _keep_quiet_if_lost(self, was_lost: bool, first: int) -> None:
        """The lines of a roll that has got the party lost would tell the players so."""
        if self.lost and not was_lost:
            self._hushed = True
            lines = self.outcome.lines
            self.change(
                lines=(*lines[:first], *(line._replace(secret=True, routine=True) for line in lines[first:]))
            )

    def _row(self, key: str, who: People, secret: bool) -> Text | None:
        """Rolls on a table, does the row's steps, and gives its text."""
        table = self.rules.tables[key]
        if (rows := table.rows_for(self.holding())) is None:
            return None
        bonus, edge = self.situation.modifiers(key)

        def roll() -> tuple[int, int]:
            return list(table.parts()).index(rows), rows.index(
                self._total(key, table.label, rows.dice, edge) + bonus
            )

        if len(rows.rows) == 1 or self.meeting:
            row = rows.rows[0 if len(rows.rows) == 1 else roll()[1]]
        else:
            part = list(table.parts()).index(rows)
            row = rows.rows[
                self._result(
                    key,
                    roll,
                    lambda value: len(value) == 2 and value[0] == part and value[1] < len(rows.rows),
                )[1]
            ]
        text = self._worded(row.wording, who, secret, key, table.label) if row.wording else None
        self._steps(row.steps, who, secret)
        return text

    def _attempt(self, test: Check | Ask) -> Attempt | None:
        day = self.state.day + (not self.state.clock.did)
        earlier = sum(one.key == test.key for one in (*self._today.results, *self.outcome.results))
        first, last = self.state.streaks.get(test.key, (day, day))
        return attempt_at(
            test, self.situation, "moving" in self.words, earlier, day - first if last >= day - 1 else 0
        )

    def _check(self, check: Check, who: People, secret: bool) -> None:
        if check.chance == "lost" and self.lost:  # a party that is lost already doesn't roll for it
            return
        attempt = self._attempt(check)
        secret = secret or any(isinstance(step, GetLost) for step in (*check.passed, *check.failed))
        if attempt is None or attempt.dice is None:
            self._steps(check.failed if check.never_passes else (), who, secret)
            return
        dice, times = attempt.dice, self.situation.checks if check.times is None else check.times

        def roll() -> tuple[int, ...]:
            return (int(attempt.passes(self._total(check.key, check.label, dice, attempt.upward))),)

        if check.times is None:  # all its dice are thrown together
            die = Die(key=check.key, label=check.label, sides=dice.terms[0].sides, count=times)
            passes = (
                [attempt.passes(face) for face in self.roller.throw(die)]
                if times and not attempt.edge
                else [bool(roll()[0]) for _time in range(times)]
            )
        else:
            passes = [
                bool((self._result(check.key, roll) if check.path else roll())[0]) for _time in range(times)
            ]
        for passed in passes:
            self._steps(check.passed if passed else check.failed, who, secret)

    def _ask(self, ask: Ask, who: People, secret: bool) -> None:
        attempt = self._attempt(ask)
        if attempt is None or not who:
            return
        rollers, state = who if ask.each else who[:1], self.state
        failed = self._result(
            ask.key,
            lambda: self._answers.failed(ask, attempt, rollers, state, self._so_far(), self._turn),
            lambda _value: True,
        )
        failed = tuple(one for one in rollers if one in failed)
        self._say(lambda: verdict_of(ask, attempt, rollers, failed, state), secret)
        for steps, some in (
            (ask.passed, [one for one in rollers if one not in failed]),
            (ask.failed, failed),
        ):
            if some:
                self._steps(steps, some if ask.each else who, secret)

    def _count_up(self, step: Add | Clear, who: People, secret: bool) -> None:
        counter = self.rules.counters[step.counter]
        shared = [step.counter] * (len(who) if isinstance(step, Add) and step.each else 1)
        for key in [level_key(step.counter, one) for one in who] if counter.each else shared:
            if isinstance(step, Clear):
                amount = -self.counters.get(key, ZERO)
            elif isinstance(step.amount, Formula):
                amount = Fraction(
                    step.sign * max(self._total(step.key or step.counter, counter.label, step.amount), 0)
                )
            else:
                amount = step.sign * step.amount
            self._gain(step.counter, key, amount, secret)

    def _gain(self, name: str, key: str, amount: Fraction, secret: bool) -> None:
        had, most = self.counters.get(key, ZERO), self.rules.counters[name].most
        self.counters[key] = max(had + amount if most is None else min(had + amount, max(most, had)), ZERO)
        if self.counters[key] != had:
            self.change(
                gains=(
                    *self.outcome.gains,
                    Gain(key, self.counters[key] - had, secret or self.rules.counters[name].secret),
                )
            )

    def encounter(
        self, table: str = "", secret: bool = False, what: Line | None = None, ruled: bool = False
    ) -> Meeting:
        """Rolls `what` is met unless that is given, and does the moment's steps: for a `ruled` one, the pack's only."""
        self.meeting, key = Meeting(), table or CREATURES
        if what is None:
            text = self._row(key, self._everyone, secret) if key in self.rules.tables else None
            hidden = secret or (key in self.rules.tables and self.rules.tables[key].secret)
            what = Line(() if text is None else phrase(text), self._turn, hidden)
        steps = (step for step in self.rules.on_encounter(table) if not (ruled and isinstance(step, BuiltIn)))
        self._steps(tuple(steps), self._everyone, secret)
        meeting, self.meeting = self.meeting._replace(what=what, secret=secret), None
        return meeting

    def use_supplies(
        self, words: frozenset[str], turn: int
    ) -> tuple[Mapping[str, Fraction], Mapping[str, Fraction]]:
        """Ends a day. Gives what it takes of each supply, and the days in a row without each that is lacking."""
        self.words, heads = words, heads_in(self.state)
        now = self.holding()
        used = {
            key: n
            for key, one in self.rules.supplies.items()
            if (n := self.situation.need(key, one, heads, now))
        }
        had = {key: self.counters.get(key, ZERO) for key in used}
        self.counters |= {key: max(had[key] - n, ZERO) for key, n in used.items()}
        words |= {"short"} if any(had[key] < n for key, n in used.items()) else set()
        lacking = {}
        for key, counter in self.rules.supplies.items():
            if key not in used or had[key] >= used[key]:
                self.do(counter.when_met, words, turn, routine=True)
            elif had[key] and counter.when_short is not None:
                self.do(counter.when_short, words | ({"half"} if 2 * had[key] >= used[key] else set()), turn)
            else:
                lacking[key] = self.state.lacking.get(key, ZERO) + 1
                due = [steps for day, steps in counter.when_out.items() if day <= lacking[key]]
                self.do(due[-1] if due else (), words, turn)
        self.do(self.rules.when.get("sleep", ()), words, turn)
        return used, lacking
