"""What a plan says for a game whose day is data, and the values that it then gets: who sets out, and when."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from farstride.engine.answers.outputs import Output, Quantity, Worded, quantity
from farstride.engine.forms.choices import Choice
from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import Amount, Scope, whole
from farstride.engine.forms.inputs import items
from farstride.engine.forms.units import Unit
from farstride.engine.records import record
from farstride.engine.rulebook.tables import Row
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.travel.book import TravelBook
from farstride.travel.going import InForce
from farstride.travel.schedule import Schedule
from farstride.travel.way import Stretch

MOST_PEOPLE = 100
NO_DATE = Row(key="none", label=_("No date"))
J = TypeVar("J")


class Entries(dict[str, Any]):
    """A dict with a hash, which every value of a result must have."""

    __hash__ = object.__hash__  # type: ignore[assignment]


def _dated(book: Any) -> bool:
    return bool(book.annex and book.day_rules.dated)


class _Month(Choice):
    def rows(self, book: Any) -> Mapping[str, Row]:
        from farstride.days.calendar import USUAL  # a plan with no date doesn't pay for this

        months: Mapping[str, Row] = book.day_rules.calendar.months if book.annex else USUAL.months
        return months if _dated(book) else {NO_DATE.key: NO_DATE, **months}

    def default(self, scope: Scope) -> str:
        calendar = scope.book.at("day_rules").calendar if _dated(scope.book) else None
        return calendar.parts(calendar.start)[1].key if calendar else NO_DATE.key

    def read(self, raw: object, field: str, scope: Scope) -> str:
        return self.default(scope) if raw == NO_DATE.key else super().read(raw, field, scope)


def _first_day(book: Any) -> int:
    return int(book.day_rules.calendar.parts(book.day_rules.calendar.start)[2]) if _dated(book) else 1


class _Beast(Choice):
    no_choice = 0

    def rows(self, book: Any) -> Mapping[str, Row]:
        return (book.annex and book.day_rules.beasts) or {"none": Row(key="none", label=_("None"))}


@record
class Beasts:
    kind: str = _Beast(_("Beast"), "beasts", {}).declare()
    count: int = whole(_("How many"), 1, 1000)


def beasts() -> Any:
    return items(
        _("Beasts"),
        Beasts,
        title=_("Beasts"),
        add=_("Add beasts"),
        example=[],
        most=12,
        least=0,
        needs=lambda book: book.annex and book.day_rules.beasts,
    )


def month() -> Any:
    return _Month(_("Month of setting out"), "months", {"rare": True}).declare()


def day_of_month() -> Any:
    when = where("month", lambda row: row is not NO_DATE)
    return Amount(
        _("Day of the month"), _first_day, 1, 1000, whole=True, common={"rare": True, "when": when}
    ).declare()


def _asks_matter(book: Any) -> bool:
    from farstride.travel.day_values import asks_matter  # only a description pays for this

    return bool(book.annex) and asks_matter(book.day_rules)


def bonus() -> Any:
    return whole(
        _("Bonus to the characters' rolls"),
        0,
        100,
        low=-100,
        rare=True,
        help=_("Only the forecast uses it. In play, the table rolls."),
        needs=_asks_matter,
    )


@record
class Outset:
    party_size: int = whole(_("People"), 4, MOST_PEOPLE, low=1, shared=True, needs=lambda book: book.annex)
    beasts: tuple[Beasts, ...] = beasts()
    month: str = month()
    day_of_month: int = day_of_month()
    bonus: int = bonus()


def outset_of(inputs: Outset) -> dict[str, Any]:
    """What a route's inputs say of who sets out, and when."""
    return {name: getattr(inputs, name) for name in Outset.__annotations__}


class _Date(Output):
    def _word(self, value: Any, book: Any) -> Worded:
        calendar = book.day_rules.calendar
        return Worded(calendar.in_words(calendar.read(value)))


class _Supplies(Output):
    kind = "list"

    def parts(self, name: str, value: Any, book: Any) -> list[tuple[str, Output, Any]]:
        def output(key: str) -> Output:
            return Quantity(
                book.day_rules.counters[key].label,
                None,
                lambda n: n,
                {"aside": lambda _n, _book: _("to pack")},
            )

        return [(f"{name}.{key}", output(key), n) for key, n in value.items()]


class _Turn(Output):
    kind = "number"

    def _word(self, value: Any, book: Any) -> Worded:
        if book.day.turns:
            return Worded(list(book.day.watches.values())[value - 1])
        return Worded(_("after {number} {unit}", number=value, unit=book.day.unit.counted(value)))


def arrival_date() -> Any:
    return _Date(_("Date of arrival"), {"quiet": (None,)}).declare()


def arrival_turn() -> Any:
    return _Turn(_("On the last day"), {"quiet": (None,)}).declare()


def travel_turns() -> Any:
    return quantity(_("On the move"), lambda book: Unit(book.day.unit), quiet=(None,))


def supplies() -> Any:
    return _Supplies(
        _("Supplies to pack, by their keys: enough 19 times in 20"), {"quiet": (None,)}
    ).declare()


class PlannedWay(NamedTuple):
    """A plan, as its game sees it."""

    legs: Sequence[Any]
    stretch: Callable[[Any], Stretch]
    force: Callable[[Any], InForce]
    schedule: Schedule
    march: str = "travel"
    """The action that the party travels by."""
    hex_size: Fraction | None = None
    has_day: bool = False
    """The game's own rules make its days more than its plain forecast knows of."""


def with_day(journey: J, plan: Any, trip: PlannedWay, book: TravelBook, trace: Trace) -> J:
    """A journey with its date, its turns and its forecast, as far as the game's day gives it those."""
    if (
        not (book.has_day or trip.has_day or plan.month != NO_DATE.key)
        or vars(journey).get("timetable") is None
    ):
        return journey
    from farstride.travel.day_values import day_values  # a journey with no such day doesn't pay for this

    values = day_values(vars(journey)["timetable"], plan, trip, book, trace)
    return replace(journey, **{name: value for name, value in values.items() if hasattr(journey, name)})  # type: ignore[type-var]
