"""A YAML text as plain data."""

from typing import Any, NamedTuple


class Document(NamedTuple):
    """A YAML text that has been read: its data, and what messages about it need."""

    data: Any
    lines: dict[tuple[str, ...], int]
    """Where each key is, by its path."""
    cuts: dict[tuple[str, ...], str]
    """The values that may have been meant to go on past a `#`, each with the rest of its line."""
