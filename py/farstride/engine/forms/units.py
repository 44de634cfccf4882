"""Units: their names, how they may be typed after a number, and how one converts to another."""

import re
from fractions import Fraction
from typing import NamedTuple

from farstride.engine.rulebook.book import Book
from farstride.engine.text.texts import Text, _, ngettext


class Unit(NamedTuple):
    """A unit of measure, and the ways that it can be typed."""

    name: Text
    typed: tuple[str, ...] = ()
    """What may follow a typed number, in lower case."""
    size: Fraction | None = None
    """Its size in metres, or in metres a second."""
    ruling: str = ""
    """The ruling that gives its size instead, in a game that has it."""

    def size_in(self, book: Book) -> Fraction:
        ruling = book.rulings.get(self.ruling)
        size = ruling.number if ruling else self.size
        assert size
        return size


INCH = Fraction(254, 10_000)
MILE = 63_360 * INCH
METRES = Unit(
    _("m"),
    (
        "m",
        "metre",
        "metres",
        "meter",
        "meters",
        "méter",
        "metri",
        "metriä",
        "mètre",
        "mètres",
        "metr",
        "metry",
        "metrů",
    ),
    Fraction(1),
)
CENTIMETRES = Unit(
    Text("cm", {}), ("cm", "centimetre", "centimetres", "centimeter", "centimeters"), Fraction(1, 100)
)
KILOMETRES = Unit(_("km"), ("km", "kilometre", "kilometres", "kilometer", "kilometers"), Fraction(1000))
MILES = Unit(
    ngettext("mile", "miles", 2),
    ("mi", "mile", "miles", "mérföld", "mailia", "mille", "milles", "míle", "mil"),
    MILE,
)
LI = Unit(_("li"), ("li",), Fraction(500), "li_metres")
YARDS = Unit(
    ngettext("yard", "yards", 2), ("yd", "yds", "yard", "yards", "jaardia", "yardy", "yardů"), 36 * INCH
)
FEET = Unit(
    ngettext("foot", "feet", 2),
    (
        "'",
        "′",
        "’",
        "ft",
        "foot",
        "feet",
        "láb",
        "jalka",
        "jalkaa",
        "pied",
        "pieds",
        "stopa",
        "stopy",
        "stop",
    ),
    12 * INCH,
)
INCHES = Unit(
    ngettext("inch", "inches", 2),
    (
        '"',
        "″",
        "”",
        "''",
        "in",
        "inch",
        "inches",
        "hüvelyk",
        "tuuma",
        "tuumaa",
        "pouce",
        "pouces",
        "palec",
        "palce",
        "palců",
    ),
    INCH,
)
METRES_A_SECOND = Unit(_("m a second"), ("m/s",), Fraction(1))
PERCENT = Unit(_("%"), ("%",))
SECONDS = Unit(ngettext("second", "seconds", 2))
MINUTES = Unit(ngettext("minute", "minutes", 2))
DAYS = Unit(ngettext("day", "days", 2), ("day", "days", "nap", "päivää", "jour", "jours", "dny", "dní"))

LENGTHS = (KILOMETRES, MILES, LI, METRES, CENTIMETRES, YARDS, INCHES, FEET)
SPEEDS = (
    METRES_A_SECOND,
    Unit(Text("km/h", {}), ("km/h", "kph"), Fraction(1000, 3600)),
    Unit(Text("mph", {}), ("mph",), MILE / 3600),
    Unit(Text("ft/s", {}), ("ft/s",), 12 * INCH),
)
FEET_AND_INCHES = r"(\d+) ?(?:['′’]|ft\.?) ?(\d+) ?(?:[\"″”]|''|in\.?)"
LONGEST_MEASURE = 100


def split_unit(raw: object, own: Unit | None) -> tuple[object, Unit | None]:
    """A typed measure's number, and its unit if it ends in `own` or in one that converts to that.

    `12mi.` gives `12` and miles, and `5'6"` gives 66 and inches.
    """
    if (
        own is None
        or not isinstance(raw, str)
        or raw.isdecimal()
        or len(text := raw.strip()) > LONGEST_MEASURE
    ):
        return raw, None
    if text[-1:].isdecimal() and own.size:
        return raw, None
    family = next((family for family in (LENGTHS, SPEEDS) if own in family), (own,))
    if family is LENGTHS and (found := re.fullmatch(FEET_AND_INCHES, text)):
        return 12 * int(found[1]) + int(found[2]), INCHES
    for ending in (text, text.removesuffix(".")):
        for unit in family:
            for suffix in sorted(unit.typed, key=len, reverse=True):
                number = ending[: -len(suffix)]
                if ending.lower().endswith(suffix) and number and not number[-1].isalpha():
                    return number.strip(), unit
    return raw, None
