"""The form for rolling a table: one of the book's or a pasted one, and what its rows are chosen by."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, Any

from farstride.days.grids import LONGEST_PASTE
from farstride.days.nesting import refuse_loops
from farstride.days.reading import known_in
from farstride.days.single_roll import rolled_by
from farstride.days.table_reading import read_pasted
from farstride.days.tables import CHOOSERS, Cases, RandomTable
from farstride.engine.forms.choices import Choice, Several, choice
from farstride.engine.forms.conditions import given, where
from farstride.engine.forms.fields import Name, Scope
from farstride.engine.packs.scalars import as_key
from farstride.engine.records import record
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import DataError, InputError, at_line
from farstride.engine.text.texts import ENGLISH, Language, _
from farstride.travel.book import TravelBook

if TYPE_CHECKING:
    from farstride.messages import forms

PASTED = "pasted-text"
"""The key of the pasted table. No pack's table can have it."""
LABELS = {
    "terrain": _("Terrain"),
    "region": _("Region"),
    "season": _("Season"),
    "time": _("Time of day"),
    "weather": _("Weather"),
}
EXAMPLE = {
    "2-4": _("{part1} wolves on a scent", part1="2d4"),
    "5-8": _("Nothing but the wind"),
    "9-11": _("A pedlar with {part1} mules", part1="1d4+1"),
    "12": _("A bridge that is on no map"),
}
"""Each text is what its pasted row is read as, so the answer finds the same translations as the form."""


def example(say: Language) -> str:
    return "\n".join(["2d6", *(f"{rolls}: {say(text)}" for rolls, text in EXAMPLE.items())])


@record
class Offered(Row):
    """A table that can be rolled."""

    chosen_by: frozenset[str] = frozenset()


def tables_for(book: TravelBook, table: str, text: str) -> Mapping[str, RandomTable]:
    """The book's tables, and the pasted ones if the roll is on those."""
    return _with_pasted(book, text) if table == PASTED else book.day_rules.tables


@lru_cache(maxsize=4)
def _with_pasted(book: TravelBook, text: str) -> Mapping[str, RandomTable]:
    known = known_in(book)._replace(context="") if text == example(ENGLISH) else known_in(book)
    try:
        tables = {**book.day_rules.tables, **read_pasted(text, PASTED, _("Your table"), known)}
        refuse_loops(tables, rolled_by)
    except DataError as error:
        on_a_line = error.below and error.path == PASTED
        raise (
            at_line("text", error.below, error.text) if on_a_line else InputError("text", error.text)
        ) from None
    return tables


def _chosen_by(
    key: str, tables: Mapping[str, RandomTable], found: dict[str, frozenset[str]]
) -> frozenset[str]:
    """What the rows of a table, and of those that it rolls on, are chosen by. `found` keeps each table's."""
    if key not in found:
        by, inner = set[str](), set[str]()
        for part in tables[key].parts():
            if isinstance(part, Cases):
                by.add(part.by)
                continue
            for row in part.rows:
                inner.update(
                    one for one in (row.wording.parts if row.wording else ()) if isinstance(one, str)
                )
                inner.update(rolled_by(row.steps))
        found[key] = frozenset(by.union(*(_chosen_by(one, tables, found) for one in inner)))
    return found[key]


@lru_cache(maxsize=4)
def _offered(book: TravelBook) -> Mapping[str, Row]:
    tables, found = book.day_rules.tables, dict[str, frozenset[str]]()
    own = {
        key: Offered(key=key, label=table.label, chosen_by=_chosen_by(key, tables, found))
        for key, table in tables.items()
        if key == as_key(key) and table.listed
    }
    return {**own, PASTED: Offered(key=PASTED, label=_("Paste a table"), icon="pen", also=("pasted",))}


class WhichTable(Choice):
    def rows(self, book: Any) -> Mapping[str, Row]:
        return _offered(book)


class PastedText(Name):
    """A table's text. It is kept as it was typed, so that an error's line is the one that the user sees."""

    def default(self, scope: Scope) -> str:
        return example(ENGLISH)

    def read(self, raw: object, field: str, scope: Scope) -> str:
        if not isinstance(raw, str) or len(raw) > LONGEST_PASTE:
            return super().read(raw, field, scope)
        assert isinstance(scope.book, TravelBook)
        tables_for(scope.book, scope.values.get("table", ""), raw)
        return raw

    def describe(self, name: str, scope: Scope, say: Language) -> "forms.Field":
        return {**super().describe(name, scope, say), "default": example(say)}


class PastedChoosers(Several):
    """What the pasted table's rows are chosen by.

    It is worked out, and never typed. The page takes it over from each answer, and so learns which inputs to show.
    """

    def rows(self, book: Any) -> Mapping[str, Row]:
        return {by: Row(key=by, label=label) for by, label in LABELS.items()}

    def default(self, scope: Scope) -> str:
        if scope.values.get("table") != PASTED or "text" not in scope.values:
            return ""
        assert isinstance(scope.book, TravelBook)
        used = _chosen_by(PASTED, _with_pasted(scope.book, scope.values["text"]), {})
        return ",".join(by for by in CHOOSERS if by in used)

    def read(self, raw: object, field: str, scope: Scope) -> str:
        return self.default(scope)

    def details(self, scope: Scope, say: Language) -> "forms.FieldDetails":
        return {**super().details(scope, say), "fixed": True}


def _chooser(by: str) -> Any:
    """An input that is shown only for a table that depends on it."""
    subsets = (some for size in range(len(CHOOSERS)) for some in combinations(CHOOSERS, size + 1))
    if_pasted = given("table", PASTED) & given(
        "chosen_by", *(",".join(some) for some in subsets if by in some)
    )
    return choice(
        LABELS[by],
        f"day_rules.choosers.{by}",
        when=where("table", lambda row: by in row.chosen_by) | if_pasted,
    )


@record
class TableRoll:
    table: str = WhichTable(_("Table"), "", {}).declare()
    text: str = PastedText(
        _("Your table"),
        LONGEST_PASTE,
        {
            "when": given("table", PASTED),
            "help": _(
                "Paste a list, with or without numbers, or rows from Markdown, a spreadsheet or Hex Describe."
            ),
        },
    ).declare()
    chosen_by: str = PastedChoosers(
        _("Chosen by"), "", {"help": _("This is worked out from the pasted table, so leave it out.")}
    ).declare()
    terrain: str = _chooser("terrain")
    region: str = _chooser("region")
    season: str = _chooser("season")
    time: str = _chooser("time")
    weather: str = _chooser("weather")

    def words(self, book: TravelBook) -> set[str]:
        """All that holds where the table is rolled. A watch is also by day or by night."""
        words, watches = {getattr(self, by) for by in CHOOSERS}, list(book.day.watches)
        if self.time in watches:
            words.add("night" if self.time in (book.day.night or watches[1:][-1:]) else "day")
        return words
