"""The referee's word on how the party goes today, in any game. All else stays as planned."""

from collections.abc import Mapping
from typing import Any

from farstride.engine.forms.choices import Choice, ticked
from farstride.engine.forms.fields import Common, whole
from farstride.engine.forms.inputs import fields_of
from farstride.engine.forms.units import Unit
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.texts import _
from farstride.travel.book import TravelBook
from farstride.travel.going import conditions

PLANNED = Row(key="planned", label=_("As planned"))
CHOICES = ("pace", "going_by", "region", "weather")
"""The choices of a leg that the referee can make again for a day."""


class _OrAsPlanned(Choice):
    def __init__(self, choice: Choice, common: Common) -> None:
        super().__init__(choice.label, choice.table, common)
        self._choice = choice

    def rows(self, book: Book) -> Mapping[str, Row]:
        return {PLANNED.key: PLANNED, **self._choice.rows(book)}


def fields(book: TravelBook, leg: type, can_board: bool) -> dict[str, Any]:
    """The inputs of a course that have a use in this game. A plan's legs keep their own way of going."""
    found: dict[str, Any] = {}
    for name in CHOICES:
        choice = fields_of(leg).get(name)
        if isinstance(choice, Choice) and len(choice.rows(book)) > 1 and (can_board or name != "going_by"):
            found[name] = _OrAsPlanned(choice, {} if name == "pace" else {"rare": True})
    if book.day.kind != "days":
        label, unit = _("Travel time today (empty: as planned)"), Unit(book.day.unit)
        found["hours" if book.day.hours else "turns"] = whole(
            label, None, book.day.most, unit, low=1, rare=True
        )
    if any(not row.always for row in book.conditions.values()):
        found["conditions"] = conditions(rare=True) if len(found) > 1 else conditions()
    return found


def changes(course: Json, planned: Any, on_map: bool) -> Json:
    """What a course changes in a leg or a route. Its conditions are beside a plan's, but in place of a route's."""
    said = {name: course.get(name) for name in (*CHOICES, "hours", "turns")}
    found = {
        name: value
        for name, value in said.items()
        if value not in (None, PLANNED.key) and hasattr(planned, name)
    }
    if not (on_map and hasattr(planned, "map")):  # a leg is gone in its own way, even on a map
        found.pop("going_by", None)
    own = ticked(course.get("conditions", ""))
    both = ",".join(own if on_map else dict.fromkeys(ticked(planned.conditions) + own))
    return found | ({"conditions": both} if both != planned.conditions else {})
