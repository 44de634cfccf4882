"""Gives a game a way to search a hex, if it has none."""

from dataclasses import replace
from functools import lru_cache

from farstride.days.rules import EXPLORING, Action, DayRules
from farstride.days.steps import Search
from farstride.engine.text.texts import _
from farstride.travel.book import TravelBook

SEARCH = Action(
    _("Search the hex"), "eye", _("{where}: a day of searching."), steps=(Search(),), only=(EXPLORING,)
)


@lru_cache(maxsize=4)
def with_search(rules: DayRules, book: TravelBook) -> DayRules:
    """It takes one watch where a day has watches, and otherwise a whole day's work."""
    if rules.has(Search) or "search_hex" in rules.actions:
        return rules
    turns = book.day
    action = (
        SEARCH
        if turns.kind == "days"
        else SEARCH._replace(told=None, turns=1 if turns.kind == "watches" else turns.ordinary)
    )
    return replace(rules, actions={**rules.actions, "search_hex": action})
