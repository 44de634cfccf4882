"""Reads a day's sections of a pack, and lays them over the day that the game has already."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from farstride.days import plain
from farstride.days.calendar_reading import read_calendar
from farstride.days.formula import Formula
from farstride.days.plain_rows import with_plain_steps
from farstride.days.rules import (
    CHECKS,
    CREATURES,
    EXPLORING,
    MOMENTS,
    PARTY,
    PERSON,
    Action,
    Counter,
    DayRules,
)
from farstride.days.step_reading import StepReader
from farstride.days.steps import Check, Encounter, GetLost, Hasten, Search, Step, Steps
from farstride.days.table_reading import Known, read_tables, refuse_loops, table_keys
from farstride.days.tables import Cases, RandomTable, Rows, TableRow
from farstride.engine.packs.figures import read_factor
from farstride.engine.packs.scalars import LONGEST_NOTE, as_key
from farstride.engine.records import Json
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import Text, _

MOST_ACTIONS = 20
MOST_COUNTERS = 12
MOST_BEASTS = 12
ALWAYS_KNOWN = (
    "day",
    "night",
    "moving",
    "overtime",
    "lost",
    "short",
    "half",
    EXPLORING,
    "land",
    "water",
    "air",
)
ACTION_KEYS = ("label", "icon", "turns", "moves", "speed", "forced", "rests", "once", "do", "if", "unless")
COUNTER_KEYS = (
    "label",
    "icon",
    "note",
    "each",
    "use",
    "if",
    "unless",
    "start",
    "most",
    "when_short",
    "when_out",
    "when_met",
    "secret",
)
COMMANDS = (
    "day go_on go walk_on found heading timer timer_ended picture overrule party food supplies note place goal "
    "date levels reaction evade hex entry find_in_key import_key export_key regions reveal tell fog paint "
    "handout new_party choose_party rename_party share"
)
"""What an expedition's own commands are called, so that no action can be."""
ALSO_CREATURES = "encounters"
"""What the table of what is met is often called instead."""
AN_ENCOUNTER = "encounter moment"
"""Stands for the steps of an encounter among the tables, when loops are looked for."""


class Setting(NamedTuple):
    """What a day's sections can name in the rest of their book."""

    choosers: Mapping[str, Mapping[str, Row]]
    """The terrains, regions, times and weathers."""
    words: Collection[str]
    """The keys and the tags of all its circumstances."""
    targets: Collection[str]
    watches: Collection[str]
    longest: int
    """The most turns that an action can take."""
    context: str


def known_in(book: Any) -> Known:
    """What a table that is read for this book can name."""
    known: Known = book.day_rules.known
    return known


def read_day(own: DayRules, layers: Sequence[Json], setting: Setting) -> tuple[DayRules, StepReader]:
    """The game's `own` day with each layer over it in turn, and the reader that knows all its words."""
    rules = _declared(own, layers, setting)
    choosers = {**setting.choosers, "season": rules.calendar.seasons}
    names = {by: _by_name(rows) for by, rows in choosers.items()}
    words = [*ALWAYS_KNOWN, *setting.words, *rules.actions, *(f"did_{key}" for key in rules.actions)]
    words += [f"no_{key}" for key in rules.counters]
    known = {word: word for word in words} | {
        name: key for one in names.values() for name, key in one.items()
    }
    tables = [*own.tables, *(key for layer in layers for key in table_keys(_section(layer, "tables")))]
    reader = StepReader(known, rules.counters, setting.targets, names, tables, setting.context)
    for layer in layers:
        rules = _with_layer(rules, layer, reader, setting)
    rules = _with_usual_checks(replace(rules, choosers=choosers, known=reader.known))
    if (
        CREATURES not in rules.tables
        and ALSO_CREATURES in rules.tables
        and ALSO_CREATURES not in rules.reached
    ):
        same = replace(rules.tables[ALSO_CREATURES], key=CREATURES, listed=False)
        rules = replace(rules, tables={**rules.tables, CREATURES: same})
    refuse_loops_in(rules)
    _refuse_late_steps(rules)
    seasonal = any(
        isinstance(part, Cases) and part.by == "season"
        for one in rules.tables.values()
        for part in one.parts()
    )
    guarded = any(
        isinstance(step, Step) and choosers["season"].keys() & {*step.only, *step.unless}
        for step in rules.reached
    )
    return replace(rules, dated=rules.dated or seasonal or guarded), reader


def _section(layer: Json, name: str) -> Json:
    plain.keyed(layer.get(name, ""), name)
    section: Json = layer.get(name) or {}
    return section


def _by_name(rows: Mapping[str, Row]) -> dict[str, str]:
    names = {as_key(name): key for key, row in rows.items() for name in (*row.also, row.label.message)}
    return names | {key: key for key in rows}


def _entries(
    layer: Json, name: str, known: Collection[str], most: int
) -> Iterator[tuple[str, str, Json | None, str]]:
    """Each entry of a section: its key, its name as typed, its values or none if it is taken away, and its path."""
    names = plain.names_in(layer.get(name))
    for key, value in plain.keyed(layer.get(name, ""), name, most=most).items():
        path = f"{name}.{key}"
        yield key, names[key], None if plain.is_nothing(value) else plain.keyed(value, path, known), path


def _declared(own: DayRules, layers: Sequence[Json], setting: Setting) -> DayRules:
    """The day with its calendar and beasts, and with every action and counter named, since steps refer to those."""
    actions, counters, beasts, calendar = (
        dict(own.actions),
        dict(own.counters),
        dict(own.beasts),
        own.calendar,
    )
    for layer in layers:
        if "calendar" in layer:
            calendar = read_calendar(calendar, layer["calendar"], setting.context)
        for key, name, _given, path in _entries(layer, "actions", ACTION_KEYS, MOST_ACTIONS):
            if key in COMMANDS.split():
                raise DataError(
                    path, _("Farstride uses this name itself. Choose another, and give it a “label”.")
                )
            actions.setdefault(key, Action(plain.label(name, path, setting.context), "hourglass"))
        for key, name, given, path in _entries(layer, "counters", COUNTER_KEYS, MOST_COUNTERS):
            counters.setdefault(key, Counter(plain.label(name, path, setting.context)))
            if given and "each" in given:
                counters[key] = counters[key]._replace(each=plain.yes(given["each"], f"{path}.each"))
            if given and isinstance(use := given.get("use"), dict):
                kinds = {
                    kind: name
                    for kind, name in plain.names_in(use).items()
                    if kind not in (PERSON, PARTY, *beasts)
                }
                beasts |= {
                    kind: Row(key=kind, label=plain.label(name, path, setting.context))
                    for kind, name in kinds.items()
                }
        for key, value in plain.keyed(layer.get("beasts", ""), "beasts", most=MOST_BEASTS).items():
            beasts[key] = Row(key=key, label=plain.label(value, f"beasts.{key}", setting.context))
    if len(beasts) > MOST_BEASTS:
        raise DataError("counters", _("There can be {most} kinds of beast.", most=MOST_BEASTS))
    dated = any("calendar" in layer for layer in layers)
    return replace(own, actions=actions, counters=counters, beasts=beasts, calendar=calendar, dated=dated)


def _with_layer(rules: DayRules, layer: Json, reader: StepReader, setting: Setting) -> DayRules:
    actions, counters, when = dict(rules.actions), dict(rules.counters), dict(rules.when)
    for key, _name, given, path in _entries(layer, "actions", ACTION_KEYS, MOST_ACTIONS):
        if key in actions:
            actions[key] = _action(actions[key], given or {}, path, reader, setting)
        if given is None:
            actions.pop(key, None)
    if not (
        "travel" in actions
        and actions["travel"].moves
        and any(one.rests and one.turns != 0 for one in actions.values())
    ):
        raise DataError("actions", _("A day needs the action “travel”, which moves, and one that rests."))
    for key, _name, given, path in _entries(layer, "counters", COUNTER_KEYS, MOST_COUNTERS):
        counters[key] = _counter(counters[key], {"use": "none"} if given is None else given, path, reader)
    for moment, value in plain.keyed(layer.get("when", ""), "when", (*MOMENTS, *setting.watches)).items():
        path = f"when.{moment}"
        if isinstance(value, dict) and [as_key(key) for key in value] == ["instead"]:
            when[moment] = reader.steps(next(iter(value.values())), f"{path}.instead")
        else:
            when[moment] = (*when.get(moment, ()), *reader.steps(value, path))
    tables = {
        **rules.tables,
        **with_plain_steps(read_tables(_section(layer, "tables"), reader.known), reader.known),
    }
    return replace(rules, actions=actions, counters=counters, when=when, tables=tables)


def _common(given: Json, path: str, reader: StepReader) -> Json:
    """What both an action and a counter may have."""
    found: Json = {}
    for name, value in given.items():
        where = f"{path}.{name}"
        if name == "label":
            found[name] = plain.label(value, where, reader.known.context)
        elif name == "icon":
            found[name] = plain.icon(value, where)
        elif name in ("if", "unless"):
            found["only" if name == "if" else name] = reader.words(value, where)
    return found


def _action(action: Action, given: Json, path: str, reader: StepReader, setting: Setting) -> Action:
    changes = _common(given, path, reader)
    changes |= {
        name: plain.yes(given[name], f"{path}.{name}")
        for name in ("moves", "forced", "rests", "once")
        if name in given
    }
    if "turns" in given:
        changes["turns"] = plain.whole(given["turns"], f"{path}.turns", 0, setting.longest)
    if "speed" in given:
        figure = read_factor(plain.single(given["speed"], where := f"{path}.speed"), plain.place_of(where))
        if figure.doubt:
            raise DataError(where, figure.doubt)
        changes |= {"speed": plain.number(str(figure.value), where, 0, 10), "moves": True}
    if "do" in given:
        changes["steps"] = (*action.steps, *reader.steps(given["do"], f"{path}.do"))
    action = action._replace(**changes)
    if action.moves and (action.rests or action.turns == 0):
        raise DataError(path, _("An action that moves takes at least one turn, and is no rest."))
    return action._replace(icon="boot") if action.moves and action.icon == "hourglass" else action


def _counter(counter: Counter, given: Json, path: str, reader: StepReader) -> Counter:
    changes = _common(given, path, reader)
    for name, value in given.items():
        where = f"{path}.{name}"
        if name == "note":
            changes[name] = plain.label(value, where, "", LONGEST_NOTE)
        elif name == "secret":
            changes[name] = plain.yes(value, where)
        elif name in ("start", "most"):
            changes[name] = plain.number(value, where)
        elif name in ("when_short", "when_met"):
            changes[name] = reader.steps(value, where)
        elif name == "when_out":
            changes[name] = _by_day(value, where, reader)
        elif name == "use" and plain.is_nothing(value):
            changes[name] = {}
        elif name == "use":
            each = plain.keyed(value, where) if isinstance(value, dict) else {PERSON: value}
            changes[name] = {
                **counter.use,
                **{kind: plain.number(n, f"{where}.{kind}") for kind, n in each.items()},
            }
    counter = counter._replace(**changes)
    if counter.each and counter.use:
        raise DataError(path, _("Give either “{one}” or “{other}”.", one="each", other="use"))
    return counter


def _by_day(data: object, path: str, reader: StepReader) -> dict[int, Steps]:
    """Steps for every day without a supply, or by the number of the day from which on they happen."""
    if not (isinstance(data, dict) and data and all(key.strip().isdecimal() for key in data)):
        return {1: reader.steps(data, path)}
    days = plain.keyed(data, path).items()
    return dict(
        sorted(
            (plain.whole(day, f"{path}.{day}", 1, 1000), reader.steps(steps, f"{path}.{day}"))
            for day, steps in days
        )
    )


def _with_usual_checks(rules: DayRules) -> DayRules:
    """The day with a check for getting lost, and one for an encounter, unless it has its own for these chances."""
    used, when = {step.chance for step in rules.reached if isinstance(step, Check)}, dict(rules.when)
    if "lost" not in used:
        lost = Check(key="lost", label=_("Getting lost"), chance="lost", passed=(GetLost(),))
        when["march"] = (*when.get("march", ()), lost)
    if "encounter" not in used:
        met = Check(key="encounter", label=_("Encounter"), chance="encounter", passed=(Encounter(),))
        when[CHECKS] = (*when.get(CHECKS, ()), met)
    return replace(rules, when=when)


def refuse_loops_in(rules: DayRules) -> None:
    def rolled_by(steps: Steps) -> Iterator[str]:
        for step in steps:
            if isinstance(step, Encounter):
                yield from {step.table or CREATURES} & rules.tables.keys()
                yield AN_ENCOUNTER
            else:
                for inner in rules.inside(step):
                    yield from [inner] if isinstance(inner, str) else rolled_by((inner,))

    row = TableRow(1, 1, None, rules.on_encounter(), "when.encounter")
    moment = RandomTable(
        key=AN_ENCOUNTER, label=Text("encounter", {}), body=Rows(dice=Formula(plus=1), rows=(row,))
    )
    refuse_loops({**rules.tables, AN_ENCOUNTER: moment}, rolled_by)


def _refuse_late_steps(rules: DayRules) -> None:
    """Once the supplies are used, the day's encounters and its way are settled."""
    for step in replace(rules, actions={}, when={"sleep": rules.when.get("sleep", ())}).reached:
        if isinstance(step, Encounter | GetLost | Hasten | Search):
            raise DataError(
                step.path, _("This can't happen once the day's supplies are used. Put it under “dusk”.")
            )
