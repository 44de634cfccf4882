"""The example map's own encounters and weather, for whatever part of those a game doesn't have."""

from functools import lru_cache

from farstride.days.rules import CREATURES, DayRules
from farstride.days.steps import BuiltIn, SetWeather
from farstride.engine.records import Json
from farstride.engine.rulebook.sources import read_data
from farstride.maps.words import Legend, Matcher
from farstride.travel.book import WATER, TravelBook
from farstride.travel.day_rules import day_rules_of, has_encounters

EXAMPLE_DAY = "saltmarch"


@lru_cache(maxsize=4)
def with_example(book: TravelBook) -> DayRules:
    data, own = read_data(EXAMPLE_DAY), book.day_rules
    tables = {key: table for key, table in data["tables"].items() if key not in own.tables}
    dawn = [data["weather"]] if "sky" in tables and not own.has(SetWeather) else []
    if not dawn:
        tables.pop("sky", None)
    if not has_encounters(own, book):
        dawn.append(data["encounters"])
    if any(isinstance(step, BuiltIn) for step in own.when.get("encounter", ())):
        tables.pop("distance", None)  # the game has its own rule for that
    if CREATURES in tables:
        tables[CREATURES] = _by_terrain(tables[CREATURES], book)
    return day_rules_of(book, (*book.annex, {"tables": tables, "when": {"dawn": dawn}}))


def _by_terrain(table: Json, book: TravelBook) -> Json:
    """A table whose cases are the grounds of a map, with those as the game's terrains."""
    terrains = Matcher(Legend(book.terrains, book.map.grounds, {}, ())).by_ground | {
        WATER: book.water_terrain
    }
    cases: Json = {}
    for ground, rows in table.items():
        cases.setdefault(terrains.get(ground, ground), rows)
    known = (*book.terrains, WATER, "label", "by", "other")
    return {key: rows for key, rows in cases.items() if key in known}
