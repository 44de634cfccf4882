"""A game's calendar. A date is a number of days since the first day of the year 0."""

from collections.abc import Mapping
from typing import NamedTuple

from farstride.engine.records import record
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.texts import Text, _


@record
class Month(Row):
    days: int
    season: str
    in_date: Text = _("{day} {month}")
    """Each of our own months has its own text, since Finnish and Czech decline its name in a date."""


class Calendar(NamedTuple):
    months: Mapping[str, Month]
    seasons: Mapping[str, Row]
    weekdays: tuple[Text, ...] = ()
    start: int = 0
    """The date that a journey starts on, unless its plan gives another. It is the first of the `weekdays`."""
    has_years: bool = False

    @property
    def length(self) -> int:
        return sum(month.days for month in self.months.values())

    def parts(self, date: int) -> tuple[int, Month, int]:
        """The year, the month, and the day of that."""
        year, day = divmod(date, self.length)
        for month in self.months.values():
            if day < month.days:
                break
            day -= month.days
        return year, month, day + 1

    def date(self, year: int, month: str, day: int) -> int:
        earlier = list(self.months.values())[: list(self.months).index(month)]
        return year * self.length + sum(one.days for one in earlier) + day - 1

    def season(self, date: int | None) -> str:
        return "" if date is None else self.parts(date)[1].season

    def written(self, date: int) -> str:
        """A date for programs: the numbers of its year, month and day, as in `1024-4-9`."""
        year, month, day = self.parts(date)
        return f"{year}-{list(self.months).index(month.key) + 1}-{day}"

    def read(self, written: str) -> int:
        year, month, day = map(int, written.rsplit("-", 2))
        return self.date(year, list(self.months)[month - 1], day)

    def in_words(self, date: int) -> Text:
        year, month, day = self.parts(date)
        text = month.in_date._replace(args={"day": day, "month": month.label})
        if self.has_years:
            text = _("{date} {year}", date=text, year=str(year))
        if not self.weekdays:
            return text
        return _(
            "{weekday}, {date}", weekday=self.weekdays[(date - self.start) % len(self.weekdays)], date=text
        )


SEASONS = {
    key: Row(key=key, label=label, also=("fall",) * (key == "autumn"))
    for key, label in {
        "spring": _("Spring"),
        "summer": _("Summer"),
        "autumn": _("Autumn"),
        "winter": _("Winter"),
    }.items()
}
_OUR_MONTHS = (
    (_("January"), _("{day} January"), 31, "winter"),
    (_("February"), _("{day} February"), 28, "winter"),
    (_("March"), _("{day} March"), 31, "spring"),
    (_("April"), _("{day} April"), 30, "spring"),
    (_("May"), _("{day} May"), 31, "spring"),
    (_("June"), _("{day} June"), 30, "summer"),
    (_("July"), _("{day} July"), 31, "summer"),
    (_("August"), _("{day} August"), 31, "summer"),
    (_("September"), _("{day} September"), 30, "autumn"),
    (_("October"), _("{day} October"), 31, "autumn"),
    (_("November"), _("{day} November"), 30, "autumn"),
    (_("December"), _("{day} December"), 31, "winter"),
)
FIRST_OF_APRIL = 90
USUAL = Calendar(
    {
        label.message.lower(): Month(
            key=label.message.lower(), label=label, days=days, season=season, in_date=in_date
        )
        for label, in_date, days, season in _OUR_MONTHS
    },
    SEASONS,
    start=365 + FIRST_OF_APRIL,
)
"""For a game that has no months of its own. It has the northern seasons, and no leap years."""
