"""A die, as a book lists it."""

from typing import Annotated

from farstride.engine.records import record
from farstride.engine.rulebook.tables import Within
from farstride.engine.text.texts import Text, _


@record
class Die:
    """A named roll of a game, such as the d6 for getting lost."""

    key: str
    label: Text
    sides: Annotated[int, Within(2, 100)]
    count: Annotated[int, Within(1, 20)] = 1
    """How many are rolled together, or at most."""

    @property
    def notation(self) -> Text:
        return notation(self.count, self.sides)


def notation(count: int, sides: int) -> Text:
    """Dice as they are written, such as `4d6`."""
    return _("d{sides}", sides=sides) if count == 1 else _("{count}d{sides}", count=count, sides=sides)
