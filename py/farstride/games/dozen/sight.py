"""Shadow, hiding and how far a figure sees."""

from fractions import Fraction

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import modifier, quantity, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.fields import flag, number
from farstride.engine.forms.units import INCHES
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.dozen import shared
from farstride.games.dozen.book import DozenBook, Light


@record
class Observer:
    light: str = shared.light()
    torch: bool = shared.torch()
    night_vision: bool = shared.night_vision()
    target_lit: bool = flag(_("The other figure is lit"), icon="sun", when=shared.POOR_LIGHT)
    piece: str = shared.piece(help=_("Where the other figure stands."))
    aw: int = shared.stat(_("Awareness (AW)"))


@record
class Lookout(Observer):
    """An observer, and how far off the other figure is, if that is known."""

    inches: Fraction | None = number(
        _("To the other figure"),
        None,
        1000,
        INCHES,
        help=_("If left empty, it is within the observer's light and sight."),
        when=shared.POOR_LIGHT,
    )


@record
class Sight:
    shadow: int = quantity(_("Shadow"))
    can_hide: bool = verdict(_("It can hide or sneak"), good=None)
    sight_inches: int | None = quantity(_("The observer sees"), INCHES, none=_("Any distance"))
    combat_modifier: int = modifier(_("Melee and armour class"), quiet=(0,))


def sight(observer: Observer, book: DozenBook, dice: Dice, trace: Trace) -> Sight:
    light, piece = book.light[observer.light], book.piece[observer.piece]
    inches = observer.inches if isinstance(observer, Lookout) else None
    from_light = _light_shadow(observer, inches, light, trace)
    trace.step("piece.table", _("{place}: shadow {n}.", place=piece.label, n=piece.shadow))
    shadow = max(from_light, piece.shadow)
    if from_light and piece.shadow:
        trace.ruling("higher_shadow")
    if observer.night_vision and light.night_shadow < light.shadow and piece.shadow:
        trace.ruling("night_vision_terrain")
    if shadow:
        trace.step("shadow.hide", _("Hiding and sneaking are allowed, at +{n}.", n=shadow))
    else:
        trace.step("shadow.hide", _("With no shadow, nobody can hide or sneak."))
    if observer.night_vision and light.night_spots and not shadow:
        trace.warn(
            "light.night_vision", _("In this light, night vision spots sneakers and hiders with no roll.")
        )
    reach = _reach(observer, light, trace)
    if inches is None and observer.torch and light.shadow:
        _tell_beyond_the_light(observer, shadow, reach, book, trace)
    elif inches is not None and reach is not None and inches > reach:
        trace.warn(light.rule, _("At {n}″, the other figure is out of the observer's sight.", n=inches))
    return Sight(
        shadow=shadow,
        can_hide=shadow > 0,
        sight_inches=reach,
        combat_modifier=0 if observer.torch else light.combat,
    )


def _light_shadow(observer: Observer, inches: Fraction | None, light: Light, trace: Trace) -> int:
    trace.step(light.rule, _("{place}: shadow {n}.", place=light.label, n=light.shadow))
    if not light.shadow:
        return 0
    if observer.torch and (inches is None or inches <= observer.aw):
        trace.step("light.source", _("The observer's light removes that shadow within {n}″.", n=observer.aw))
        return 0
    if observer.torch:
        trace.step(
            "light.source", _("The observer's light ends at {n}″, short of the other figure.", n=observer.aw)
        )
    return _shadow_without_torch(observer, light, trace)


def _shadow_without_torch(observer: Observer, light: Light, trace: Trace) -> int:
    if light.sight == "none":
        trace.ruling("blind")
    elif observer.target_lit and trace.ruling("lit_target") == "no_shadow":
        trace.step("light.source", _("The other figure stands in light, which removes that shadow."))
        return 0
    if observer.night_vision:
        trace.step("light.night_vision", _("To night vision that is shadow {n}.", n=light.night_shadow))
        return light.night_shadow
    return light.shadow


def _tell_beyond_the_light(
    observer: Observer, within: int, reach: int | None, book: DozenBook, trace: Trace
) -> None:
    """Says what holds past the observer's light. With no distance given, the answer is for a figure within it."""
    own = Trace(book)
    shadow = max(
        _shadow_without_torch(observer, book.light[observer.light], own), book.piece[observer.piece].shadow
    )
    trace.rulings |= own.rulings
    if reach is not None:
        text = _(
            "This holds within {n}″ of the light. Beyond that, a figure has shadow {shadow} and is out of sight.",
            n=observer.aw,
            shadow=shadow,
        )
        trace.warn("light.source", text)
    elif shadow > within:
        text = _(
            "This holds within {n}″ of the light. Beyond that, a figure has shadow {shadow} and can hide or sneak.",
            n=observer.aw,
            shadow=shadow,
        )
        trace.warn("light.source", text)
    else:
        trace.step("light.source", _("Beyond {n}″, the shadow is the same.", n=observer.aw))


def _reach(observer: Observer, light: Light, trace: Trace) -> int | None:
    if light.sight == "far":
        return None
    if light.sight == "near" and observer.target_lit:
        trace.step(light.rule, _("A lit figure is seen from any distance."))
        return None
    if light.sight == "none" and not observer.torch:
        trace.ruling("blind")
        trace.warn(light.rule, _("Nobody sees. A figure can defend, but can't charge what it doesn't see."))
        return 0
    trace.step(light.rule, _("Sight ends at AW: {n}″.", n=observer.aw))
    return observer.aw


SIGHT = Calculator(
    name="sight",
    title=_("Sight and shadow"),
    question=_("Can they hide from me?"),
    icon="eye",
    inputs=Lookout,
    result=Sight,
    rule=sight,
    rulings=("lit_target",),
)
