"""What every reader of a key's file makes of it, before it is placed on a map."""

from typing import NamedTuple

from farstride.maps.grid import Hex

UNLABELLED = ""
"""The part of a text that doesn't say which it is for."""


class Passage(NamedTuple):
    """What a file says of one hex, or of none."""

    line: int
    written: str
    """How it begins, by which the user can find it."""
    at: Hex | None
    parts: list[tuple[str, str]]
    """Its texts, each with the part of an entry that it is for. One for `encounters` is its region's table."""
