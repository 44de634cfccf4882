"""Reads the `tables:` of a pack: lists, ranges, weights, pasted texts, and cases of any of those."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from farstride.days.covering import Entry, listed_rows, numbered_rows, refuse_count, weighted_rows
from farstride.days.formula import Formula, read_formula
from farstride.days.grids import lines_of
from farstride.days.hex_describe import Described, described_tables, is_hex_describe
from farstride.days.nesting import refuse_loops
from farstride.days.pasting import NOTHING, case_names, case_words, described_rows, pasted_body
from farstride.days.spans import read_span
from farstride.days.tables import CHOOSERS, OTHER, Cases, RandomTable, Rows
from farstride.days.wording import Known, read_wording
from farstride.engine.forms.fields import LONGEST_NAME, NO, YES
from farstride.engine.packs.scalars import Place, as_key, plain_text
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known, quoted
from farstride.engine.text.texts import Text, _

__all__ = ["Known", "read_pasted", "read_tables", "read_wording", "refuse_loops", "table_keys"]

MOST_TABLES = 300
MOST_ROWS_IN_ALL = 5000
MOST_CHARACTERS = 100_000
"""The most text in all the tables, with every alias counted as all that it stands for."""
DEEPEST_CASES = 5
SETTINGS = ("label", "secret", "dice", "by", "rows", "weights")
"""The keys of a table that are neither rolls nor cases."""


class _Given(NamedTuple):
    """A value of a mapping, with its key as it was typed."""

    typed: str
    value: object
    path: str


def table_keys(data: Mapping[str, object]) -> list[str]:
    """The keys of the tables that `read_tables` gives, with those inside Hex Describe's texts."""
    keys: dict[str, None] = {}
    texts: dict[str, None] = {}
    for given in _entries(data, "tables"):
        keys[as_key(given.typed)] = None
        for text, path in _pasted_texts(given.value, given.path):
            lines = [] if text in texts else lines_of(text, path)
            texts[text] = None
            if is_hex_describe(lines):
                keys |= dict.fromkeys(table.key for table in described_tables(lines, path))
        if len(keys) > MOST_TABLES:
            raise DataError(given.path, _("There may be at most {most} tables.", most=MOST_TABLES))
    return list(keys)


def read_tables(data: Mapping[str, object], known: Known) -> dict[str, RandomTable]:
    """A pack's tables by their keys. `refuse_loops` is still to be run on them."""
    reader = _Reader(known, [as_key(given.typed) for given in _entries(data, "tables")])
    for given in _entries(data, "tables"):
        reader.add(given)
    return {key: reader.tables[key] for key in table_keys(data)}


def read_pasted(text: str, key: str, label: Text, known: Known) -> dict[str, RandomTable]:
    """A text that is in no pack as the table `key`, with any inside it. Its errors have `key` as their path."""
    lines = lines_of(text, key)
    inner = [table.key for table in described_tables(lines, key)] if is_hex_describe(lines) else []
    if len(inner) > MOST_TABLES:
        raise DataError(key, _("There may be at most {most} tables.", most=MOST_TABLES))
    reader = _Reader(known._replace(tables={*known.tables, *inner}), [])
    body = reader.pasted(text, key)
    return {**reader.tables, key: RandomTable(key=key, label=label, body=body)}


def _entries(data: object, path: str) -> list[_Given]:
    if not isinstance(data, Mapping):
        raise DataError(path, _("Give names with their values here, not {given}.", given=quoted(data)))
    return [_Given(typed, value, f"{path}.{as_key(typed)}") for typed, value in data.items()]


def _split(data: object, path: str) -> tuple[dict[str, _Given], list[_Given]]:
    """A table's settings by their keys, and its other entries."""
    settings, others = dict[str, _Given](), list[_Given]()
    for given in _entries(data, path):
        if as_key(given.typed) not in SETTINGS:
            others.append(given)
        elif settings.setdefault(as_key(given.typed), given) is not given:
            raise DataError(given.path, _("This is given twice. Keep one."))
    return settings, others


def _pasted_texts(value: object, path: str, are_cases: bool = False) -> Iterator[tuple[str, str]]:
    """The texts of several lines that stand for a table or one of its cases, with their paths."""
    if isinstance(value, str) and _is_pasted(value):
        yield value, path
    elif isinstance(value, Mapping):
        settings, others = _split(value, path)
        if "rows" in settings:
            yield from _pasted_texts(settings["rows"].value, settings["rows"].path, "by" in settings)
        for case in others if are_cases or "by" in settings else ():
            yield from _pasted_texts(case.value, case.path)


def _is_pasted(text: str) -> bool:
    return re.search(r"[\r\n]", text.strip()) is not None


class _Reader:
    """Reads one table after another, within the limits for them all."""

    def __init__(self, known: Known, keys: list[str]) -> None:
        self.tables: dict[str, RandomTable] = {}
        self._known, self._keys = known, keys
        self._key, self._secret = "", False
        """Of the table that is being read."""
        self._described: dict[str, Rows] = {}
        self._rows = self._characters = 0

    def add(self, given: _Given) -> None:
        """Reads a table, and any that are inside it."""
        self._key = as_key(given.typed)
        if not self._key or len(given.typed) > LONGEST_NAME:
            cause = _("Give a table a name of at most {most} letters or digits.", most=LONGEST_NAME)
            raise DataError(given.path, cause)
        if self._key in self.tables:
            raise DataError(given.path, _("This is given twice. Keep one."))
        refuse_count(int(given.value != ""), given.path)
        settings = _split(given.value, given.path)[0] if isinstance(given.value, Mapping) else {}
        label = settings.get("label", given._replace(value=_as_label(given.typed)))
        self._secret = "secret" in settings and _yes(settings["secret"])
        self._keep(self._key, label.value, label.path, self._body(given.value, given.path))

    def _keep(self, key: str, label: object, path: str, body: Rows | Cases) -> None:
        name = plain_text(label, Place(path=(path,)), LONGEST_NAME)
        text = Text(name, {}, context=self._known.context)
        self.tables[key] = RandomTable(key=key, label=text, body=body, secret=self._secret)

    def _body(self, value: object, path: str, usual: Formula | None = None, depth: int = 0) -> Rows | Cases:
        """A table or one of its cases. `usual` are the dice of the table around it."""
        if not isinstance(value, Mapping):
            return self._plain_body(value, path, None, usual)
        settings, others = _split(value, path)
        for key in ("label", "secret") if depth else ():
            if key in settings:
                raise DataError(settings[key].path, _("This belongs at the top of the table."))
        dice = _dice(settings["dice"]) if "dice" in settings else None
        _refuse_mixed(settings, others)
        if "weights" in settings:
            return self._weighted(settings["weights"])
        if rows := settings.get("rows"):
            if "by" not in settings and not isinstance(rows.value, Mapping):
                return self._plain_body(rows.value, rows.path, dice, usual)
            if "by" not in settings:
                return self._body(rows.value, rows.path, dice or usual, depth or 1)
            others = _entries(rows.value, rows.path)
        refuse_count(min(len(others), 1), path)
        if "by" in settings:
            return self._cases(settings["by"], others, path, dice or usual, depth)
        return self._numbered(others, path, dice or usual)

    def _plain_body(
        self, value: object, path: str, dice: Formula | None, usual: Formula | None
    ) -> Rows | Cases:
        """A list, a pasted text or a single row."""
        if isinstance(value, list):
            refuse_count(len(value), path)
            return listed_rows(
                [self._row(row, f"{path}.{at}") for at, row in enumerate(value)], dice or usual
            )
        if not (isinstance(value, str) and _is_pasted(value)):
            return listed_rows([self._row(value, path)], None)
        return self.pasted(value, path, dice, usual)

    def pasted(
        self, text: str, path: str, dice: Formula | None = None, usual: Formula | None = None
    ) -> Rows | Cases:
        """Reads a pasted text, and keeps any tables that are inside it."""
        if text in self._described:
            return self._described[text]
        self._spend(0, len(text), path)
        lines = lines_of(text, path)
        if is_hex_describe(lines):
            return self._described.setdefault(text, self._hex_describe(described_tables(lines, path), path))
        body = pasted_body(lines, path, self._known, dice, usual)
        columns = set(body.cases.values()) if isinstance(body, Cases) else {body}
        self._spend(sum(len(one.rows) for one in columns if isinstance(one, Rows)), 0, path)
        return body

    def _hex_describe(self, tables: list[Described], path: str) -> Rows:
        """Keeps the tables of a text. It gives the one with the name of the table around it, or the first."""
        bodies: dict[str, Rows] = {}
        for table in tables:
            is_own = table.key == self._key
            if table.key in bodies or (not is_own and (table.key in self._keys or table.key in self.tables)):
                cause = _("There are two tables named {name}. Rename one.", name=quoted(table.name))
                raise DataError(path, cause, below=table.line)
            self._spend(len(table.rows), 0, path)
            bodies[table.key] = described_rows(table, path, self._known)
            if not is_own:
                self._keep(table.key, _as_label(table.name)[:LONGEST_NAME], path, bodies[table.key])
        return bodies.get(self._key, bodies[tables[0].key])

    def _cases(self, by: _Given, entries: list[_Given], path: str, dice: Formula | None, depth: int) -> Cases:
        chooser = as_key(by.value) if isinstance(by.value, str) else ""
        if chooser not in CHOOSERS:
            raise DataError(by.path, not_known(by.value, CHOOSERS))
        if depth >= DEEPEST_CASES:
            raise DataError(by.path, _("Cases may be at most {most} deep.", most=DEEPEST_CASES))
        words, cases = self._known.words.get(chooser, {}), dict[str, Rows | Cases]()
        for case in entries:
            keys = case_words(case.typed, words)
            if keys is None:
                unknown = next(name for name in case_names(case.typed) if not case_words(name, words))
                raise DataError(case.path, not_known(unknown, [*dict.fromkeys(words.values()), OTHER]))
            if cases.keys() & keys:
                twice = next(key for key in keys if key in cases)
                raise DataError(case.path, _("Two cases are for “{word}”. Keep one.", word=twice))
            cases |= dict.fromkeys(keys, self._body(case.value, case.path, dice, depth + 1))
        return Cases(by=chooser, cases=cases, path=path)

    def _numbered(self, entries: list[_Given], path: str, dice: Formula | None) -> Rows:
        refuse_count(len(entries), path)
        spans = []
        for given in entries:
            span = read_span(given.typed)
            if span is None:
                raise DataError(given.path, self._not_a_roll(given))
            spans.append(span)
        return numbered_rows(spans, [self._row(given.value, given.path) for given in entries], dice)

    def _not_a_roll(self, given: _Given) -> Text:
        """Says what a key that is no roll may have been meant as."""
        for by, words in self._known.words.items():
            if case_words(given.typed, words):
                return _("To choose rows by {given}, add “by: {by}”.", given=quoted(given.typed), by=by)
        return _(
            "{given} is not a roll or a range, such as 3, 2-5 or 12+, nor one of these: {keys}.",
            given=quoted(given.typed),
            keys=", ".join(SETTINGS),
        )

    def _weighted(self, given: _Given) -> Rows:
        entries = _entries(given.value, given.path)
        refuse_count(len(entries), given.path)
        weights = []
        for entry in entries:
            whole = re.fullmatch(r"0*([1-9][0-9]{0,5}) ?%?", str(entry.value).strip())
            if not whole:
                raise DataError(entry.path, _("Give a weight as a whole number, from 1 up."))
            weights.append(int(whole[1]))
        return weighted_rows(weights, [self._row(entry.typed, entry.path) for entry in entries])

    def _row(self, value: object, path: str) -> Entry:
        """A text, or steps. A `say` among those is the row's own text, unless it is secret or conditional."""
        self._spend(1, len(value) if isinstance(value, str) else 0, path)
        if isinstance(value, str):
            return Entry(
                None if value.strip() in NOTHING else read_wording(value, path, self._known), (), path
            )
        keys = {as_key(typed): typed for typed in value} if isinstance(value, Mapping) else {}
        if not isinstance(value, Mapping) or "say" not in keys or keys.keys() & {"if", "unless", "secret"}:
            return Entry(None, self._known.read_steps(value, path) if value else (), path)
        said, rest = value[keys["say"]], {typed: one for typed, one in value.items() if typed != keys["say"]}
        self._spend(0, len(said) if isinstance(said, str) else 0, path)
        wording = read_wording(said, f"{path}.say", self._known)
        return Entry(wording, self._known.read_steps(rest, path) if rest else (), path)

    def _spend(self, rows: int, characters: int, path: str) -> None:
        self._rows, self._characters = self._rows + rows, self._characters + characters
        if self._rows > MOST_ROWS_IN_ALL or self._characters > MOST_CHARACTERS:
            cause = _(
                "The tables are too large. Together they may have {rows} rows and {most} characters.",
                rows=MOST_ROWS_IN_ALL,
                most=MOST_CHARACTERS,
            )
            raise DataError(path, cause)


def _refuse_mixed(settings: dict[str, _Given], others: list[_Given]) -> None:
    """Refuses a table that gives its rows in two ways."""
    beside = [*others, *(settings[key] for key in ("rows", "by", "dice") if key in settings)]
    if "weights" in settings and beside:
        raise DataError(beside[0].path, _("This can't stand beside “{key}”. Keep one.", key="weights"))
    if "rows" in settings and others:
        raise DataError(others[0].path, _("This can't stand beside “{key}”. Keep one.", key="rows"))


def _as_label(name: str) -> str:
    spaced = name.replace("_", " ").strip()
    return spaced[:1].upper() + spaced[1:]


def _yes(given: _Given) -> bool:
    word = as_key(given.value) if isinstance(given.value, str) else ""
    if word not in YES + NO:
        raise DataError(given.path, not_known(given.value, ("yes", "no")))
    return word in YES


def _dice(given: _Given) -> Formula:
    formula = read_formula(given.value) if isinstance(given.value, str) else None
    if isinstance(formula, Formula) and formula.terms:
        return formula
    if isinstance(formula, Text):
        raise DataError(given.path, formula)
    raise DataError(given.path, _("{given} is not dice, such as d20 or 2d6.", given=quoted(given.value)))
