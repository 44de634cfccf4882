"""The headings that a game's pages are offered under, where there are too many for one row of tabs."""

from farstride.engine.text.texts import Text, _

RULES = (_("Rules"), ("roll", "reference", "pack"))
GROUPS: dict[str, tuple[tuple[Text, tuple[str, ...]], ...]] = {
    "dozen": (
        (_("Moving"), ("move", "cross", "climb")),
        (_("Terrain"), ("cover", "sight", "terrain", "field")),
        (_("Magic and fire"), ("spell", "ricochet", "fire")),
        (_("Water"), ("landing", "drift", "wreck")),
        RULES,
    ),
    "bx": (
        (_("One day"), ("day", "voyage")),
        (_("Monsters"), ("encounter", "reaction", "evade")),
        (_("Speeds and ranges"), ("party", "carry", "scale")),
        RULES,
    ),
}


def group_of(game: str, page: str) -> Text | None:
    """A page that is in no group has a tab of its own."""
    return next((heading for heading, pages in GROUPS.get(game, ()) if page in pages), None)
