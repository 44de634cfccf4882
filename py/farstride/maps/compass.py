"""The six directions from a hex, which are numbered in the order of `Layout.neighbours`."""

from farstride.engine.text.texts import Text, _
from farstride.maps.grid import Layout

DIRECTIONS = 6
NORTH_WEST, NORTH_EAST = _("North-west"), _("North-east")
SOUTH_EAST, SOUTH_WEST = _("South-east"), _("South-west")
FLAT = {0: NORTH_WEST, 1: _("North"), 2: NORTH_EAST, 5: SOUTH_WEST, 4: _("South"), 3: SOUTH_EAST}
POINTY = {1: _("West"), 0: NORTH_WEST, 5: NORTH_EAST, 2: SOUTH_WEST, 3: SOUTH_EAST, 4: _("East")}


def compass(layout: Layout) -> dict[int, Text]:
    """Each direction's name, by its number: the northern half from west to east, and then the southern."""
    return POINTY if layout.pointy else FLAT
