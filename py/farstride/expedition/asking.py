"""The rolls that are the players' own: what the table is asked, and what it answers."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from farstride.days.rules import DayRules
from farstride.days.situation import Attempt
from farstride.days.steps import Ask, AskAmounts
from farstride.engine.forms.choices import Several, ticked
from farstride.engine.forms.fields import whole
from farstride.engine.forms.inputs import inputs_record, read_inputs
from farstride.engine.log.tools import Form, UnansweredError, action
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import InputError
from farstride.engine.text.names import as_mapping
from farstride.engine.text.texts import Commas, Signed, Text, _, about, aside, joined
from farstride.expedition.counters import person
from farstride.expedition.state import Outcome, State

if TYPE_CHECKING:
    from farstride.messages.play import PlayAsk


class Listed(Several):
    """Any number of some rows that aren't a book's."""

    def __init__(self, label: Text, rows: Mapping[str, Row]) -> None:
        super().__init__(label, "", {})
        self._rows = rows

    def rows(self, book: Book) -> Mapping[str, Row]:
        return self._rows


def who_fails(label: Text, people: Sequence[int], state: State) -> Listed:
    """The input for those who fail, by their numbers from 1."""
    rows = (Row(key=str(one + 1), label=Text("{name}", {"name": person(state, one)})) for one in people)
    return Listed(label, {row.key: row for row in rows})


def numbers_in(value: str) -> tuple[int, ...]:
    return tuple(int(key) - 1 for key in ticked(value))


def _needed(ask: Ask, attempt: Attempt) -> list[object]:
    """The dice, the target and what else there is to say of a roll."""
    parts: list[object] = [ask.dice.written] if ask.dice else []
    if attempt.target is not None:
        parts.append(_("{n} or less", n=attempt.target) if ask.under else _("{n} or more", n=attempt.target))
    elif ask.under:
        parts.append(_("at or under the character's own score"))
    parts += [Signed(attempt.bonus)] * bool(attempt.bonus)
    return parts + [_("the better of two rolls") if attempt.edge > 0 else _("the worse of two rolls")] * bool(
        attempt.edge
    )


def verdict_of(
    ask: Ask, attempt: Attempt, rollers: Sequence[int], failed: Sequence[int], state: State
) -> Text:
    """How a roll went, for the journal."""
    label = ask.label if attempt.target is None else aside(ask.label, attempt.target)
    if len(rollers) == 1:
        return about(label, _("Failed") if failed else _("Passed"))
    if len(failed) in (0, len(rollers)):
        return about(label, _("Everyone fails") if failed else _("Everyone passes"))
    return about(label, _("Failed by {names}", names=joined([person(state, one) for one in failed], ", ")))


class Answers:
    """A command's `answers`. A roll's name is its key, with a number that counts its repeats in the command."""

    def __init__(
        self, command: Json, book: Book, told: Callable[[Sequence[Outcome]], Sequence[object]]
    ) -> None:
        """`told` words what has happened in the command so far, given the outcomes that aren't events yet."""
        self._given, self._book, self._told = as_mapping(command.get("answers", {}), "answers"), book, told
        self._asked = Counter[str]()

    def _answer(self, key: str, ask: "Callable[[str], PlayAsk]") -> tuple[str, Any]:
        self._asked[key] += 1
        if (name := f"{key}.{self._asked[key]}") not in self._given:
            raise UnansweredError(ask(name))
        return name, self._given[name]

    def failed(
        self,
        ask: Ask,
        attempt: Attempt,
        rollers: Sequence[int],
        state: State,
        so_far: Sequence[Outcome],
        turn: int,
    ) -> tuple[int, ...]:
        """Those of the rollers who fail. The answer is true for nobody, false for all, or the form's values."""
        inputs = inputs_record({"failed": who_fails(_("Or tick those who fail"), rollers, state)})
        several, day = len(rollers) > 1, self._book.at("day")
        watches = list(day.watches.values()) if day.turns else []
        labels = (_("Everyone passes"), _("Everyone fails")) if several else (_("Passed"), _("Failed"))
        needed = _needed(ask, attempt)
        rolling = _("Everyone rolls") if several else _("One of the party rolls")
        _name, answer = self._answer(
            ask.key,
            lambda name: {
                "name": name,
                "title": joined([*watches[turn : turn + 1], ask.label], " · "),
                "text": about(rolling, Commas(needed)) if needed else rolling,
                "before": self._told(so_far),
                "choices": [
                    action(labels[0], "check", {"answer": True}, True),
                    action(labels[1], "close", {"answer": False}),
                ],
                "form": Form(ask.label, "die", inputs, {}) if several else None,
            },
        )
        if isinstance(answer, bool):
            return () if answer else tuple(rollers)
        return numbers_in(vars(read_inputs(inputs, answer, self._book))["failed"])

    def amounts(self, ask: AskAmounts, rules: DayRules, so_far: Sequence[Outcome]) -> tuple[int, ...]:
        """How much of each supply the table says that it has gained."""
        names = [f"amount_{at + 1}" for at in range(len(ask.counters))]
        inputs = inputs_record(
            {
                name: whole(rules.counters[key].label, 0, ask.most)
                for name, key in zip(names, ask.counters, strict=True)
            }
        )
        _name, answer = self._answer(
            ask.key,
            lambda name: {
                "name": name,
                "title": ask.label,
                "text": _("How much is gained?"),
                "before": self._told(so_far),
                "choices": [],
                "form": Form(ask.label, "pack", inputs, {}),
            },
        )
        amounts = tuple(vars(read_inputs(inputs, answer, self._book)).values())
        if sum(amounts) > ask.most:
            raise InputError(names[-1], _("These may add up to {most} at most.", most=ask.most))
        return amounts
