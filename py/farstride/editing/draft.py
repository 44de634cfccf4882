"""A pack while it is being changed."""

import re
from copy import deepcopy
from typing import Any

from farstride.editing.figures import Path, is_table, shape_at
from farstride.editing.rewriting import rewritten
from farstride.engine.game import Game
from farstride.engine.packs.merging import keys_by_name, spelt_out
from farstride.engine.packs.scalars import as_key
from farstride.engine.records import Json
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.printed import OWN_GAME
from farstride.engine.rulebook.yamls import read_yaml


class Draft:
    """A pack's plain data, reached by the book's own keys however the pack spells them.

    `book` is under the pack as it was given, and `text()` has the changes.
    """

    def __init__(self, game: Game[Any], pack: str) -> None:
        self.game, self._pack = game, pack
        self.book: Book = game.book_with(pack)
        self.printed: Book | None = None if game.key == OWN_GAME else game.book
        self._data: Json = _unshared(read_yaml(pack).data)

    def text(self) -> str:
        return rewritten(self._pack, self._data)

    def given(self, path: Path) -> Any:
        """What the pack has at a path, or None."""
        found: Any = self._data
        for depth in range(len(path)):
            found = self._spelt_out(found, path[:depth])
            found = found.get(self._typed(found, path[: depth + 1])) if isinstance(found, dict) else None
        return deepcopy(found)

    def put(self, path: Path, value: object) -> None:
        holder = self._holder(path)
        holder[self._typed(holder, path)] = value

    def drop(self, path: Path) -> None:
        """Takes a path out of the pack, and with it what that leaves empty and of no use."""
        if self.given(path) is None:
            return
        holder = self._holder(path)
        del holder[self._typed(holder, path)]
        if not holder and path[1:] and not self._counts_when_empty(path[:-1]):
            self.drop(path[:-1])

    def _counts_when_empty(self, path: Path) -> bool:
        """A row of the pack's own does, and so does a section's name that has comments under it."""
        if path[1:]:
            return len(path) == 2 and self._is_table(path[0]) and not self.is_printed(path)
        name = re.escape(self._typed(self._data, path))
        return re.search(rf"(?m)^{name}:.*\n(?: +[^#\s].*\n)* +#", self._pack) is not None

    def is_printed(self, path: Path) -> bool:
        """Whether the game has this section or row with no pack."""
        return path[1] in self._rows(path[0]) if path[1:] and self._is_table(path[0]) else bool(self.printed)

    def key_named(self, section: str, name: str) -> str:
        """The key of the row that a name means in a table, whether there is one yet or not."""
        rows = self._rows(section)
        return as_key(name) if as_key(name) in rows else keys_by_name(rows).get(as_key(name), as_key(name))

    def _holder(self, path: Path) -> Json:
        """The mapping that a path's last key is in. It is made if need be."""
        holder = self._data
        for depth in range(1, len(path)):
            typed = self._typed(holder, path[:depth])
            inner = self._spelt_out(holder.get(typed), path[:depth])
            holder[typed] = inner if isinstance(inner, dict) else {}
            holder = holder[typed]
        return holder

    def _typed(self, holder: Json, path: Path) -> str:
        """A path's last key as the pack spells it."""
        is_row = len(path) == 2 and self._is_table(path[0])
        keys = {self.key_named(path[0], typed) if is_row else as_key(typed): typed for typed in holder}
        return keys.get(path[-1], path[-1])

    def _spelt_out(self, given: object, path: Path) -> object:
        shape = shape_at(self.game.book_type, path)
        if not (shape and shape.is_record):
            return given
        return spelt_out(
            shape.kind, given, path[0] == "dice" and "count" in self.game.data["dice"].get(path[-1], ())
        )

    def _is_table(self, section: str) -> bool:
        return is_table(shape_at(self.game.book_type, (section,)))

    def _rows(self, section: str) -> Json:
        rows: Json = self.game.data.get(section, {}).get("rows", {}) if self._is_table(section) else {}
        return rows


def _unshared(data: Any) -> Any:
    """A copy in which an alias is a value of its own, so that changing it changes nothing else."""
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return [_unshared(item) for item in data] if isinstance(data, list) else data
