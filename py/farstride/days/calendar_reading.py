"""Reads a pack's calendar."""

import re
from collections.abc import Mapping

from farstride.days import plain
from farstride.days.calendar import SEASONS, Calendar, Month
from farstride.engine.packs.scalars import as_key
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import DataError
from farstride.engine.text.texts import _

MOST_MONTHS = 40
LONGEST_MONTH = 1000
LAST_YEAR = 999_999
DAY_FIRST = r"(?P<day>[0-9]{1,4})(?:st|nd|rd|th|\.)? (?:of )?(?P<month>.+?)(?:,? (?P<year>[0-9]{1,6}))?"
MONTH_FIRST = r"(?P<month>.+?) (?P<day>[0-9]{1,4})(?:st|nd|rd|th)?(?:,? (?P<year>[0-9]{1,6}))?"


def read_calendar(before: Calendar, data: object, context: str) -> Calendar:
    """A calendar with what a pack changes. New months take the place of all the old ones."""
    given, calendar = plain.keyed(data, "calendar", ("months", "weekdays", "start")), before
    if "months" in given:
        calendar = Calendar(*_months(given["months"], context))
        calendar = calendar._replace(start=calendar.length)
    if "weekdays" in given:
        names = plain.listed(given["weekdays"], path := "calendar.weekdays")
        if len(names) > MOST_MONTHS:
            raise DataError(path, _("Give at most {most} entries here.", most=MOST_MONTHS))
        calendar = calendar._replace(weekdays=tuple(plain.label(name, path, context) for name in names))
    return _started(calendar, given["start"], "calendar.start") if "start" in given else calendar


def _months(data: object, context: str) -> tuple[Mapping[str, Month], Mapping[str, Row]]:
    """A month that names no season has that of the month before."""
    months, seasons, season = {}, dict[str, Row](), ""
    names = plain.names_in(data)
    for key, value in plain.keyed(data, "calendar.months", most=MOST_MONTHS).items():
        path = f"calendar.months.{key}"
        given = plain.keyed(value, path, ("days", "season", "label")) if isinstance(value, dict) else {"days": value}
        if "season" in given:
            named = plain.label(given["season"], f"{path}.season", context)
            season = {"fall": "autumn"}.get(as_key(named.message), as_key(named.message))
            seasons[season] = SEASONS.get(season) or Row(key=season, label=named)
        months[key] = Month(
            key=key,
            label=plain.label(given.get("label", names[key]), f"{path}.label", context),
            days=plain.whole(given.get("days", "30"), f"{path}.days", 1, LONGEST_MONTH),
            season=season,
        )
    if not months:
        raise DataError("calendar.months", _("This table needs at least one row."))
    return months, seasons


def _started(calendar: Calendar, data: object, path: str) -> Calendar:
    text = plain.label(data, path, "").message
    found = re.fullmatch(DAY_FIRST, text) or re.fullmatch(MONTH_FIRST, text)
    if not found:
        raise DataError(path, _("Give a day, a month and perhaps a year, as in “1 April 1024”."))
    names = {as_key(name): key for key, month in calendar.months.items() for name in (month.label.message, key)}
    month = plain.one_of(found["month"], path, names)
    day = plain.whole(found["day"], path, 1, calendar.months[month].days)
    return calendar._replace(start=calendar.date(int(found["year"] or 1), month, day), has_years=bool(found["year"]))
