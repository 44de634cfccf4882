"""Number inputs that also take a figure as the books' stat blocks print it."""

import re
from typing import Any, Unpack

from farstride.engine.forms.fields import Amount, Common
from farstride.engine.forms.units import FEET, LONGEST_MEASURE, YARDS, Unit
from farstride.engine.text.texts import Text, _

RATE = r"([^()]+?) ?\( ?\d[^()]*\)"
HIT_DICE = r"(?i)([\d ./,½¼]+?) ?(?:\+ ?\d+|[-−–] ?(\d+))? ?\** ?(?:hd)? ?(?:\(\d+ ?hp\))?"


def _printed(pattern: str, raw: object) -> re.Match[str] | None:
    if not isinstance(raw, str) or raw.isdecimal() or len(raw) > LONGEST_MEASURE:
        return None
    return re.fullmatch(pattern, " ".join(raw.split()))


class _Rate(Amount):
    """A movement rate. `120' (40')` is 120: the figure in brackets is the rate in an encounter."""

    def _figure_in(self, raw: object) -> object:
        found = _printed(RATE, raw)
        return found[1] if found else raw

    def _ambiguous(self, typed: str, unit: Unit, own: Unit) -> bool:
        """Outdoors a rate is read in yards, so `120 yards` could be rate 120 or 360."""
        return unit == YARDS


class _HitDice(Amount):
    """Hit Dice. `4+1**` is 4: the modifier is to hit points, and the stars count special abilities."""

    def _figure_in(self, raw: object) -> object:
        found = _printed(HIT_DICE, raw)
        if not found or (found[2] and not (found[1].isdecimal() and int(found[2]) <= int(found[1]))):
            return raw  # `5-12` is a range
        return raw if found[1] == found[0] else found[1]


def rate(label: Text, default: int | None = 120, **common: Unpack[Common]) -> Any:
    return _Rate(label, default, 0, 10_000, FEET, 30, common=common).declare()


def hit_dice() -> Any:
    common: Common = {"help": _("A modifier, as in 4+1, is to hit points and doesn't count.")}
    return _HitDice(_("Hit Dice"), 6, 0, 1000, common=common).declare()
