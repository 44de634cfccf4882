"""The games on the shelf. Each is one pack in `data/shelf/`, which is played as a game of one's own is."""

import json
from functools import cache, cached_property
from typing import Any

from farstride.engine.game import Game
from farstride.engine.records import Json
from farstride.engine.resources import folder
from farstride.engine.rulebook.sources import read_data, read_text

SHELF = "shelf"


@cache
def shelf_keys() -> tuple[str, ...]:
    """The browser has no packs, but a list of them."""
    listed = folder("data") / f"{SHELF}.json"
    if listed.is_file():
        return tuple(json.loads(listed.read_bytes()))
    return tuple(sorted(file.stem for file in (folder("data") / SHELF).glob("*.yaml")))


class ShelfGame(Game[Any]):
    def __init__(self, key: str, own: Game[Any]) -> None:
        super().__init__(key, own.book_type, own.calculators)
        self._own = own

    @cached_property
    def data(self) -> Json:
        """The site builder has laid each pack over the empty game already, so the browser needn't."""
        if not (folder("data") / f"{SHELF}.json").is_file():
            from farstride.engine.packs.reading import pack_data

            return pack_data(self._own, read_text(SHELF, f"{self.key}.yaml"))
        if not (folder("data") / f"{self.key}.json").is_file():
            raise ModuleNotFoundError(name=f"farstride.games.{self.key}")  # the page then fetches it
        return read_data(self.key)


@cache
def shelf_game(key: str, own: Game[Any]) -> ShelfGame:
    return ShelfGame(key, own)
