"""Units: their names, and how they may be typed after a number."""

from typing import NamedTuple

from farstride.engine.messages import Text, _, ngettext


class Unit(NamedTuple):
    name: Text
    typed: tuple[str, ...] = ()
    """What may follow a typed number, in lower case."""


METRES = Unit(_("m"), ("m", "metre", "metres", "meter", "meters", "méter", "metriä", "mètres", "metrů"))
KILOMETRES = Unit(_("km"), ("km", "kilometre", "kilometres", "kilometer", "kilometers"))
MILES = Unit(
    ngettext("mile", "miles", 2),
    ("mi", "mile", "miles", "mérföld", "mailia", "mille", "milles", "míle", "mil"),
)
LI = Unit(_("li"), ("li",))
YARDS = Unit(ngettext("yard", "yards", 2), ("yd", "yard", "yards", "jaardia", "yardů"))
FEET = Unit(
    ngettext("foot", "feet", 2), ("'", "′", "’", "ft", "foot", "feet", "láb", "jalkaa", "pieds", "stop")
)
INCHES = Unit(
    ngettext("inch", "inches", 2),
    ('"', "″", "”", "in", "inch", "inches", "hüvelyk", "tuumaa", "pouces", "palců"),
)
PERCENT = Unit(_("%"), ("%",))
SECONDS = Unit(ngettext("second", "seconds", 2))
MINUTES = Unit(ngettext("minute", "minutes", 2))
DAYS = Unit(ngettext("day", "days", 2), ("day", "days", "nap", "päivää", "jour", "jours", "dny", "dní"))


def without_unit(raw: object, unit: Unit | None) -> object:
    """`7 m` becomes `7` in a field that is in metres."""
    if unit is None or not isinstance(raw, str):
        return raw
    text = raw.strip()
    for suffix in sorted(unit.typed, key=len, reverse=True):
        number = text[: -len(suffix)]
        if text.lower().endswith(suffix) and number and not number[-1].isalpha():
            return number.strip()
    return raw
