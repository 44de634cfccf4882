"""The buttons, counts and forms that every kind of saved play is shown with."""

from typing import Annotated, NotRequired, TypeAlias, TypedDict

from farstride.messages.basics import Values, Words
from farstride.messages.forms import Field


class PlayAction(TypedDict):
    """A button, and the command that it sends."""

    label: Words
    icon: str | None
    command: Values
    primary: bool
    time: NotRequired[Words]
    """How long it takes, in the game's own turns."""
    rolls_itself: NotRequired[bool]
    """It never asks for the table's own dice."""


class Tile(TypedDict):
    """A count, such as the rations that are left."""

    name: str
    label: Words
    exact: str
    text: Words | int
    unit: Words | None
    tone: str | None
    aside: NotRequired[Words]


class PlayForm(TypedDict):
    """A form to fill in, and the values that it starts with."""

    title: str
    fields: list[Field]
    values: Values
    rolls: NotRequired[bool]
    """It sets up a roll, which the table may make with its own dice."""


FormToFill: TypeAlias = Annotated[object, PlayForm]
"""A form. Python builds it as a `log.tools.Form`, and `reply_to` describes that."""
