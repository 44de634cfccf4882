"""Pictures of a route."""

from collections.abc import Iterable
from fractions import Fraction

from farstride.engine.records import Json
from farstride.engine.text.messages import _
from farstride.travel.distances import Ruler


def strip(
    way_length: Fraction, stretches: Iterable[tuple[object, str | None, Fraction]], ruler: Ruler
) -> Json:
    """A picture of the route from `(label, icon, distance)`. Its marks are placed as shares of the length."""
    parts = [
        {"label": label, "icon": icon, "text": ruler(distance), "share": share(distance, way_length)}
        for label, icon, distance in stretches
        if distance
    ]
    return {
        "kind": "strip",
        "title": _("The route: {length}", length=ruler(way_length)),
        "legs": parts,
        "nights": [],
    }


def share(distance: Fraction, length: Fraction) -> float:
    return round(float(distance) / float(length), 5) if length else 0.0
