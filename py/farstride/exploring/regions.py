"""Gives each region of a key its own encounter table, in any game's day."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from farstride.days.reading import refuse_loops_in
from farstride.days.rules import CHECKS, CREATURES, DayRules
from farstride.days.steps import Check, Encounter
from farstride.days.table_reading import read_pasted
from farstride.days.tables import OTHER, Cases, RandomTable
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import _
from farstride.travel.book import TravelBook
from farstride.travel.day_rules import has_encounters

WHAT_IS_MET = _("What is met")
USUAL_CHANCE = Fraction(1, 6)
"""Of an encounter on a day in a region that has a table, in a game that never checks for one."""


def word_for(region: str) -> str:
    """The word that holds in a region. No pack's word has a space."""
    return f"in {region.casefold()}"


def with_table(rules: DayRules, region: str, text: str) -> DayRules:
    """The day in which a region's table says what is met there. Raises `DataError` for one that can't be read."""
    tables = read_pasted(text, word_for(region), WHAT_IS_MET, rules.known)
    usual = rules.tables.get(CREATURES)
    cases = {word_for(region): tables.pop(word_for(region)).body}
    if usual and isinstance(usual.body, Cases) and usual.body.by == "key":
        cases = {**cases, **usual.body.cases}
    elif usual:
        cases[OTHER] = usual.body
    body = Cases(by="key", cases=cases)
    table = replace(usual, body=body) if usual else RandomTable(key=CREATURES, label=WHAT_IS_MET, body=body)
    rules = replace(rules, tables={**tables, **rules.tables, CREATURES: table})
    refuse_loops_in(rules)
    return rules


def with_regions(rules: DayRules, tables: Mapping[str, str], book: TravelBook) -> DayRules:
    """A table that can't be read, which only a map's file can have brought, is left out."""
    if not tables:
        return rules
    checks = has_encounters(rules, book)
    for region, text in tables.items():
        with suppress(DataError):
            rules = with_table(rules, region, text)
    if checks:
        return rules
    check = Check(
        key="encounter",
        label=_("Encounter"),
        chance=USUAL_CHANCE,
        passed=(Encounter(),),
        only=tuple(map(word_for, tables)),
    )
    return replace(rules, when={**rules.when, CHECKS: (*rules.when.get(CHECKS, ()), check)})
