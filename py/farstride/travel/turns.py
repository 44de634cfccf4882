"""How a game divides its day."""

from typing import Annotated, Literal

from farstride.engine.records import record
from farstride.engine.rulebook.tables import Within, Word
from farstride.engine.text.errors import DataError
from farstride.engine.text.names import not_known
from farstride.engine.text.texts import Text, _, ngettext

MOST_WATCHES = 12
HOURS_IN_A_DAY = 24
UNITS = {
    "days": ngettext("day", "days", 2),
    "watches": ngettext("watch", "watches", 2),
    "hours": ngettext("hour", "hours", 2),
    "points": ngettext("point", "points", 2),
}


@record
class Turns:
    """A day is one turn, some watches, or a budget of hours or points that ends when the party makes camp."""

    turns: tuple[Text, ...] = ()
    """The names of the watches, or just how many there are."""
    travel: Annotated[int, Within(1, MOST_WATCHES)] | None = None
    """The watches in an ordinary day's travel."""
    hours: Annotated[int, Within(1, HOURS_IN_A_DAY)] | None = None
    points: Annotated[int, Within(1, 50)] | None = None
    overtime: Annotated[int, Within(0, 50)] | None = None
    """The most turns that the party can go on for after those."""
    night: tuple[Word, ...] = ()
    """The watches that are night, if that isn't just the last."""
    label: Text | None = None
    """What the game calls its turns."""

    @property
    def kind(self) -> Literal["days", "watches", "hours", "points"]:
        return "watches" if self.turns else "hours" if self.hours else "points" if self.points else "days"

    @property
    def unit(self) -> Text:
        return self.label or UNITS[self.kind]

    @property
    def watches(self) -> dict[str, Text]:
        """The watches' labels, by their keys."""
        from farstride.engine.packs.scalars import as_key  # only a game with watches pays for this

        if len(self.turns) == 1 and (count := self.turns[0].message).isascii() and count.isdecimal():
            numbers = range(1, min(int(count), MOST_WATCHES + 1) + 1)
            return {f"watch_{n}": _("Watch {n}", n=n) for n in numbers}
        return {as_key(name.message): name for name in self.turns}

    @property
    def ordinary(self) -> int:
        """The turns that a day's distance is given for."""
        return (self.travel or max(len(self.watches) - 1, 1)) if self.turns else self.hours or self.points or 1

    @property
    def most(self) -> int:
        """The most turns that the party can work in a day."""
        longest = len(self.watches) if self.turns else HOURS_IN_A_DAY if self.hours else None
        if self.overtime is None:
            return longest or self.ordinary
        return min(self.ordinary + self.overtime, longest or self.ordinary + self.overtime)

    def check(self) -> None:
        if sum(map(bool, (self.turns, self.hours, self.points))) > 1:
            raise DataError("day", _("Give just one of these: {keys}.", keys=["turns", "hours", "points"]))
        if not self.turns and (self.travel or self.night or (self.overtime and self.kind == "days")):
            raise DataError("day", _("“{name}” is missing. Add it.", name="turns"))
        watches = self.watches if self.turns else {}
        if len(watches) > MOST_WATCHES or len(watches) < len(self.turns) or "" in watches:
            raise DataError("day.turns", _("Give up to {most} watches, with different names.", most=MOST_WATCHES))
        if self.travel and self.travel > len(watches):
            raise DataError("day.travel", _("Give a whole number from {low} to {high}.", low=1, high=len(watches)))
        for name in self.night:
            if name not in watches:
                raise DataError("day.night", not_known(name, watches))
