"""What a party has learnt, as a chain of changes. A state holds only the last, so undo costs no copies."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from farstride.engine.log.link import Link
from farstride.engine.records import Unique, record
from farstride.exploring.world import World
from farstride.maps.bearings import Mistake
from farstride.maps.grid import Hex
from farstride.maps.keys.entries import NO_ENTRY, KeyEntry

How: TypeAlias = Literal["terrain", "name", "landmark", "visited", "searched", "told", "nothing", "found"]
"""How some hexes come to be known. `nothing` hides them again, and `found` puts a lost party's marks right."""


@record
class Discovery(Unique):
    previous: "Link[Discovery | None]"
    order: int
    """It comes after all that its party knew of then, whichever party had discovered that."""
    party: int
    world: World
    """As it was then. What is repainted or rewritten later must be learnt again."""
    how: How
    hexes: Sequence[Hex] = ()
    seen: str = ""
    """The names of more hexes, whose terrain is seen meanwhile."""
    told: KeyEntry = NO_ENTRY
    mistake: Mistake | None = None
    """The party is lost, and so marks all this in the wrong place."""
