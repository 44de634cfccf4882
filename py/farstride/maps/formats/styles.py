"""The lines that tell Text Mapper how to draw an exported map."""

import re

from farstride.engine.text.names import simplified
from farstride.maps.hexmap import HexMap
from farstride.maps.words import COLOUR, glossary

LIBRARY = "gnomeyland.txt"
LIBRARIES = (LIBRARY, "default.txt", "bright.txt", "gazetteer.txt", "apocalypse.txt", "black-and-white.txt")
"""The files that come with Text Mapper, which hold pictures and no hexes."""
IN_LIBRARY = (
    r"(?:light-|dark-)?(?:soil|grey|green)|white|rock|dust|sand|water|ocean|blue-green|poisoned|dry|trees?|forest"
    r"|bush(?:es)?|brushland|firs?|fir-forest|(?:forest-|fir-)?(?:hill|mountains?)|grass|marsh|swamp2?|fields|desert"
    r"|lake|village|thorp|(?:large-)?town|city"
)
"""The grounds that the library has a picture or a colour for."""
FILLS = {
    "light-soil": "#e5de47",
    "soil": "#b0b446",
    "light-green": "#b7c18c",
    "green": "#77904c",
    "dark-green": "#2d501a",
    "blue-green": "#6f9487",
    "light-grey": "#dcddbe",
    "grey": "#afbc9e",
    "rock": "#b0856a",
    "dust": "#ede787",
    "sand": "#e3bea3",
    "white": "#f7f7f7",
    "water": "#6ebae7",
}
"""The colours that grounds are painted in."""
STROKES = {
    "road": 'stroke="#7a4a21" stroke-width="8"',
    "trail": 'stroke="#7a4a21" stroke-width="5" stroke-dasharray="12 10"',
    "river": 'stroke="#3f8fd0" stroke-width="8"',
}
OTHER_STROKE = 'stroke="#555555" stroke-width="4" stroke-dasharray="4 10"'
PLAIN_WORD = r"[^\W\d][\w-]*"


def styles_of(hexmap: HexMap) -> list[str]:
    """The library, a colour for each terrain that it lacks, and a stroke for each kind of line.

    Without a stroke, Text Mapper fills a line in as a black wedge.
    """
    known, styles = glossary(), [f"include {LIBRARY}"]
    coloured = FILLS.keys() | {"dark-soil", "dark-grey", "ocean"}
    for word in sorted({words[0] for words in set(hexmap.hexes.values()) if coloured.isdisjoint(words)}):
        sense = known.sense(simplified(word))
        if (
            sense
            and sense.rank >= COLOUR
            and re.fullmatch(PLAIN_WORD, word)
            and not re.fullmatch(IN_LIBRARY, word)
        ):
            ground = max(sense.grounds, key=list(known.grounds).index)
            styles.append(f'{word} attributes fill="{FILLS[known.grounds[ground].paint.split()[0]]}"')
    for kind in sorted({line.kind for line in hexmap.lines}):
        if re.fullmatch(PLAIN_WORD, kind) and kind not in ("include", "option"):
            stroke = STROKES.get(known.line_kind(kind) or "", OTHER_STROKE)
            styles.append(f'{kind} path attributes {stroke} fill="none"')
    return styles
