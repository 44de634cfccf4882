"""Inputs and values that mean the same in every Dozen Die calculator."""

from typing import Any, Unpack

from farstride.engine.answers import outputs
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import Common, flag, whole
from farstride.engine.forms.units import Unit
from farstride.engine.rulebook.die import Die
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import Signed, Text, _

POOR_LIGHT = where("light", lambda light: light.shadow)


def stat(label: Text, low: int = 0) -> Any:
    return whole(label, 3, 100, low=low, shared=True)


def dx() -> Any:
    return stat(_("Dexterity (DX)"))


def co() -> Any:
    return stat(_("Constitution (CO)"))


def field() -> Any:
    return choice(_("Battlefield"), "field", shared=True)


def piece(**common: Unpack[Common]) -> Any:
    return choice(_("Terrain piece"), "piece", **(common | {"shared": True}))


def light() -> Any:
    return choice(_("Light"), "light", shared=True)


def habitat(**common: Unpack[Common]) -> Any:
    return choice(_("Habitat"), "habitat", **(common | {"shared": True}))


def armour() -> Any:
    return choice(_("Armour"), "armour", shared=True)


def vessel(**common: Unpack[Common]) -> Any:
    return flag(_("In a vessel"), **(common | {"icon": "boat", "shared": True}))


def torch() -> Any:
    return flag(_("Torch or lantern"), icon="flame", shared=True, when=POOR_LIGHT)


def night_vision() -> Any:
    return flag(_("Night vision"), icon="eye", shared=True, when=POOR_LIGHT)


def target(**common: Unpack[outputs.Common]) -> Any:
    return outputs.quantity(_("Roll"), Unit(_("or less")), **(common | {"none": _("No roll")}))


def state_test(rule: str, stat_name: Text, value: int, modifier: int, die: Die, trace: Trace) -> int:
    """Puts a test's target into the working, and returns it."""
    sum_ = _(
        "{stat} {value} {modifier}",
        stat=stat_name,
        value=value,
        modifier=Signed(modifier) if modifier else "+0",
    )
    trace.step(rule, _("{sum}: roll {n} or less on a {die}.", sum=sum_, n=value + modifier, die=die.notation))
    return value + modifier


def roll_test(rule: str, die: Die, needed: int, dice: Dice, trace: Trace) -> bool:
    passed = dice.passes(die, needed)
    if (face := dice.shown(die)) is not None:
        trace.step(rule, _("{face} passes.", face=face) if passed else _("{face} fails.", face=face))
    return passed
