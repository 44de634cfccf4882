"""The small parts that many messages are made of."""

from typing import Annotated, Any, NotRequired, TypeAlias, TypedDict

Words: TypeAlias = Annotated[object, str]
"""A text. Python builds it as anything that a `Language` can say, and `worded` makes it a string."""

Values: TypeAlias = dict[str, Any]
"""JSON whose keys are declared elsewhere: a calculator's inputs or values, a command, or an event."""

Exact: TypeAlias = int | str
"""A whole number, or a fraction written like `15/2`."""


class Problem(TypedDict):
    """What is wrong with one part of a request."""

    field: str
    message: str
    line: NotRequired[int | None]
    """The line of the pack or the map that it is on."""
