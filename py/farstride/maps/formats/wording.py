"""Makes a file's free text fit to be a map's word, a label or a note, and gathers the names of hexes."""

import re
from collections.abc import Iterable

from farstride.maps.grid import Hex
from farstride.maps.hexmap import LONGEST_LABEL, Place

LONGEST_WORD = 80
SIGNS = {"🌲": "evergreen forest", "🌳": "deciduous forest", "🌴": "jungle", "🏔": "mountains"}
"""Those whose names would mislead: on a map, one tree stands for a forest."""
UNSHOWABLE = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff]"


def word_of(name: str) -> str:
    """A name as one map word, or empty: `Flat Forest (heavy)` becomes `flat-forest-heavy`."""
    word = "-".join(re.findall(r"[^\W_]+", name[: 10 * LONGEST_WORD].lower()))
    if word and (not any(map(str.isalpha, word[:LONGEST_WORD])) or word in ("left", "right")):
        word = f"terrain-{word}"  # Text Mapper would take it for a label's size or side
    return word[:LONGEST_WORD]


def words_of_signs(signs: str) -> list[str]:
    """A word for each emoji or other sign, by its name in Unicode: 🌊 becomes `water-wave`."""
    from unicodedata import category, name  # only a map of signs pays for this import

    shown = (sign for sign in signs if category(sign)[0] in "SP" or category(sign) in ("Cn", "Co"))
    return [word_of(SIGNS.get(sign) or name(sign, f"sign {ord(sign):x}")) for sign in shown]


def label_of(text: str) -> str:
    """A text on one line, and no longer than a label may be."""
    return _line_of(text.strip()[: 2 * LONGEST_LABEL])[:LONGEST_LABEL].strip()


def paragraphs_of(text: str) -> str:
    """A text with a paragraph on each line, and nothing that can't be shown."""
    return "\n".join(filter(None, map(_line_of, text.splitlines())))


def text_of_html(html: str) -> str:
    """The text of a note that was written as HTML, with a paragraph on each line."""
    from html import unescape  # only a file with notes pays for its table of entities

    body = html.rpartition("</head>")[2]
    broken = re.sub(r"(?i)</?(?:p|br|div|li|tr|h[1-6])\b[^<>]*>", "\n", body.replace("</td>", " "))
    return paragraphs_of(unescape(re.sub(r"</?[a-zA-Z!][^<>]*>|&#[0-9]{10,};?", "", broken)))


def _line_of(text: str) -> str:
    return " ".join(re.sub(UNSHOWABLE, " ", text).split())


def names_of_hexes(places: Iterable[Place]) -> tuple[dict[Hex, str], tuple[Place, ...]]:
    """Each hex's label, which is the first name that it is given, and all the other names."""
    labels: dict[Hex, str] = {}
    others = [
        Place(at, "", name) for at, _kind, name in places if name and labels.setdefault(at, name) != name
    ]
    return labels, tuple(dict.fromkeys(others))
