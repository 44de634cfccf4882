"""A game's day as tables for its reference page: its modes, actions, moments, counters, calendar and random tables."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from farstride.days.calendar import USUAL
from farstride.days.rules import CHECKS, PARTY, PERSON, Counter, DayRules
from farstride.days.steps import Check
from farstride.days.tables import OTHER, Cases, Rows, TableRow
from farstride.days.telling import guarded, row_in_words, steps_in_words, unrolled, word_in_words
from farstride.engine.packs.scalars import as_key
from farstride.engine.rulebook.cells import NOTHING
from farstride.engine.text.texts import Commas, Percent, Ratio, Text, _, about, aside
from farstride.travel.book import Condition, TravelBook
from farstride.travel.day_rules import DAY_TEXTS, gives_chance

if TYPE_CHECKING:
    from farstride.messages.reference import ReferenceTable

MOMENTS = {
    "dawn": _("At dawn"),
    "march": _("On setting out each day"),
    CHECKS: _("Each day"),
    "turn": _("In each turn"),
    "overtime": _("In each turn of overtime"),
    "hex": _("On entering a hex"),
    "board": _("On boarding during the day"),
    "encounter": _("At an encounter"),
    "dusk": _("At dusk"),
    "sleep": _("After the day's supplies are used"),
}
KEEPS_TO = {"land": _("land"), "river": _("rivers"), "sea": _("open water"), "air": _("the air")}
Cells = Sequence[object]


def day_tables(book: TravelBook) -> "list[ReferenceTable]":
    """Ready for `worded`. It is empty for a game that has no more of a day than its book's rules tell."""
    own_weather = {} if book.weather is None or book.weather.heading else book.weather
    modes = [
        (
            row.icon,
            [
                row.label,
                Commas([KEEPS_TO[one] for one in row.on]),
                row.distance or NOTHING,
                *_changes(row, book),
            ],
        )
        for row in (book.modes or {}).values()
    ]
    tables = [
        _table(
            "modes",
            _("Ways of going"),
            [_("Going by"), _("Keeps to"), _("In a day"), _("Speed"), _("Also")],
            modes,
            book.modes or {},
        ),
        _circumstances("regions", _("Region"), book.regions or {}, book),
        _circumstances("weather", _("Weather"), own_weather, book),
    ]
    if book.has_day:
        tables += [_actions(book), _moments(book), _counters(book.day_rules), _months(book.day_rules)]
    return [table for table in tables if table["rows"]]


def random_tables(book: TravelBook) -> "list[ReferenceTable]":
    """Those that a pack has given the game, with a table for each of their cases."""
    if not book.annex:
        return []
    rules = book.day_rules
    listed = [
        table
        for key, table in rules.tables.items()
        if table.listed and key == as_key(key) and table.label.context == DAY_TEXTS
    ]
    return [
        {**one, "path": f"tables.{table.key}"}
        for table in listed
        for one in _cases(f"table-{table.key}", table.label, table.body, rules)
    ]


def _table(
    key: str, title: object, head: Cells, rows: Sequence[tuple[str | None, Cells]], keys: Collection[str] = ()
) -> "ReferenceTable":
    """Without the columns that have nothing in them. Rows that a form can change have `keys`."""
    kept = [at for at in range(len(head)) if any(cells[at] != NOTHING for _icon, cells in rows)]
    table: ReferenceTable = {
        "key": key,
        "title": title,
        "head": [head[at] for at in kept],
        "rows": [[cells[at] for at in kept] for _icon, cells in rows],
        "icons": [icon for icon, _cells in rows],
    }
    return {**table, "paths": [f"{key}.{row}" for row in keys], "path": f"{key}.+"} if keys else table


def _changes(row: Condition, book: TravelBook) -> Cells:
    return [
        _("× {factor}", factor=Ratio(row.speed)) if row.speed != 1 else NOTHING,
        row.effects(book) or NOTHING,
    ]


def _circumstances(
    key: str, title: Text, rows: Mapping[str, Condition], book: TravelBook
) -> "ReferenceTable":
    cells = [(row.icon, [row.label, *_changes(row, book), row.note or NOTHING]) for row in rows.values()]
    return _table(key, title, [title, _("Speed"), _("Also"), _("Note")], cells, rows)


def _actions(book: TravelBook) -> "ReferenceTable":
    rules, day, rows = book.day_rules, book.day, []
    for action in rules.actions.values():
        turns = (
            (day.ordinary if action.moves and not day.turns else 1) if action.turns is None else action.turns
        )
        time: object = (
            _("{number} {unit}", number=turns, unit=day.unit.counted(turns)) if turns else _("No time")
        )
        if action.rests and day.kind in ("hours", "points"):
            time = _("The rest of the day")
        pace = _("× {factor}", factor=Ratio(action.speed)) if action.moves else NOTHING
        rows.append(
            (
                action.icon,
                [
                    guarded(action.label, action, rules),
                    time,
                    pace,
                    steps_in_words(action.steps, rules) if action.steps else NOTHING,
                ],
            )
        )
    return _table("actions", _("Actions"), [_("Action"), _("Takes"), _("Speed"), _("What happens")], rows)


def _moments(book: TravelBook) -> "ReferenceTable":
    rules, rows = book.day_rules, list[tuple[None, Cells]]()
    idle = {chance: not gives_chance(book, chance) for chance in ("lost", "encounter")}
    labels = list(MOMENTS.items())
    labels[3:3] = book.day.watches.items() if book.day.turns else ()
    for moment, label in labels:
        steps = rules.on_encounter() if moment == "encounter" else rules.when.get(moment, ())
        if told := [
            step
            for step in steps
            if not (isinstance(step, Check) and idle.get(str(step.chance))) and (step.path or not step.only)
        ]:
            rows.append((None, [label, steps_in_words(told, rules)]))
    return _table(
        "moments",
        _("What happens when"),
        [_("When"), _("What happens")],
        [row for row in rows if row[1][1] != _("Nothing")],
    )


def _counters(rules: DayRules) -> "ReferenceTable":
    rows = [
        (one.icon, [one.label, use_in_words(one, rules), _running_out(one, rules), one.note or NOTHING])
        for one in rules.counters.values()
    ]
    return _table(
        "counters",
        _("What is counted"),
        [_("What"), _("Used in a day"), _("When it runs out"), _("Note")],
        rows,
        rules.counters,
    )


def use_in_words(counter: Counter, rules: DayRules) -> object:
    users = {PERSON: _("Each person"), PARTY: _("The party")} | {
        key: row.label for key, row in rules.beasts.items()
    }
    return (
        guarded(Commas([about(users[kind], n) for kind, n in counter.use.items()]), counter, rules)
        if counter.use
        else NOTHING
    )


def _running_out(counter: Counter, rules: DayRules) -> object:
    parts = (
        [about(_("With too little"), steps_in_words(counter.when_short, rules))] if counter.when_short else []
    )
    parts += [
        about(_("From day {n}", n=day), steps_in_words(steps, rules))
        for day, steps in counter.when_out.items()
    ]
    return Commas(parts) if parts else NOTHING


def _months(rules: DayRules) -> "ReferenceTable":
    calendar = rules.calendar
    months = () if calendar.months is USUAL.months else calendar.months.values()
    rows = [
        (None, [one.label, Fraction(one.days), calendar.seasons[one.season].label if one.season else NOTHING])
        for one in months
    ]
    return _table("months", _("Calendar"), [_("Month"), _("Days"), _("Season")], rows)


def _cases(key: str, title: object, body: Rows | Cases, rules: DayRules) -> "Iterator[ReferenceTable]":
    if isinstance(body, Rows):
        yield _rows(key, title, body, rules)
        return
    sharing: dict[Rows | Cases, list[object]] = {}
    for word, inner in body.cases.items():
        sharing.setdefault(inner, []).append(_("Elsewhere") if word == OTHER else word_in_words(word, rules))
    if all(isinstance(inner, Rows) and len(inner.rows) == 1 for inner in sharing):
        rows = [
            (None, [Commas(words), _row(inner.rows[0], rules)])
            for inner, words in sharing.items()
            if isinstance(inner, Rows)
        ]
        yield _table(key, title, [_("Where or when"), _("Result")], rows)
        return
    for number, (inner, words) in enumerate(sharing.items(), 1):
        yield from _cases(f"{key}-{number}", aside(title, Commas(words)), inner, rules)


def _row(row: TableRow, rules: DayRules) -> object:
    if row.wording and row.steps:
        return aside(unrolled(row.wording, rules), steps_in_words(row.steps, rules))
    return row_in_words(row, rules)


def _rows(key: str, title: object, body: Rows, rules: DayRules) -> "ReferenceTable":
    rows = [
        (
            None,
            [
                str(row.low) if row.low == row.high else _("{low} to {high}", low=row.low, high=row.high),
                _row(row, rules),
                Percent(chance),
            ],
        )
        for row, chance in zip(body.rows, body.chances(), strict=True)
    ]
    return _table(key, title, [body.dice.written or _("Roll"), _("Result"), _("Chance")], rows)
