"""A row that says nothing but `encounter`, `lost` or the name of a weather is meant as that step."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from farstride.days.steps import Encounter, GetLost, SetWeather, Step
from farstride.days.tables import Cases, RandomTable, Rows, TableRow
from farstride.days.wording import Known
from farstride.engine.packs.scalars import as_key


def with_plain_steps(tables: Mapping[str, RandomTable], known: Known) -> dict[str, RandomTable]:
    def step_of(row: TableRow) -> Step | None:
        word = as_key(row.wording.text.message) if row.wording and not row.steps else ""
        if word in known.words["weather"]:
            return SetWeather(weather=known.words["weather"][word], path=row.path)
        return (
            Encounter(path=row.path)
            if word == "encounter"
            else GetLost(path=row.path)
            if word == "lost"
            else None
        )

    @cache
    def changed(body: Rows | Cases) -> Rows | Cases:
        if isinstance(body, Cases):
            return replace(body, cases={word: changed(inner) for word, inner in body.cases.items()})
        rows = (
            row._replace(wording=None, steps=(step,)) if (step := step_of(row)) else row for row in body.rows
        )
        return replace(body, rows=tuple(rows))

    return {key: replace(table, body=changed(table.body)) for key, table in tables.items()}
