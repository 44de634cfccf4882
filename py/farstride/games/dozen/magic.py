"""Elemental spells, and blasts that ricochet."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import modifier, named, quantity, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.units import INCHES
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.dozen import shared
from farstride.games.dozen.book import DozenBook
from farstride.games.dozen.ground import fields_at


@record
class Casting:
    element: str = choice(_("Element"), "element")
    field: str = shared.field()
    piece: str = shared.piece(help=_("Where the caster is. Above rapids counts as in them."))


@record
class Spell:
    allowed: bool = verdict(_("The spell"), _("Can be cast"), _("Is barred"), good=True)
    bonus: int = modifier(_("Bonus"))


def spell(casting: Casting, book: DozenBook, dice: Dice, trace: Trace) -> Spell:
    element = book.element[casting.element]
    piece = book.piece[casting.piece]
    fields = fields_at(casting.field, piece, book, trace)
    concerned = [field for field in fields if element.key in (field.helps, field.bars)]
    if not concerned:
        trace.step("field.table", _("Nothing here helps or bars this element."))
        return Spell(allowed=True, bonus=0)
    field = concerned[-1]
    if concerned[0].helps != field.helps and element.key in (concerned[0].helps, field.helps):
        trace.ruling("rapids_win")
    elif field.helps == element.key and (len(concerned) > 1 or piece.counts_as == casting.field):
        trace.ruling("one_bonus")
    trace.remind("field.element")
    if field.bars == element.key:
        text = _(
            "{field}: no spells of this element, nor creatures like {creatures}.",
            field=field.label,
            creatures=element.creatures,
        )
        trace.warn("field.element", text)
        return Spell(allowed=False, bonus=0)
    trace.step("field.element", _("{field}: this element gets +{n}.", field=field.label, n=book.magic.bonus))
    return Spell(allowed=True, bonus=book.magic.bonus)


@record
class Blast:
    """The inputs of a ricochet. There are none, since it depends on the dice alone."""


@record
class Ricochet:
    moved_by: str = named(_("Who may move the blast"), "mover")
    inches: int = quantity(_("How far"), INCHES)


def ricochet(blast: Blast, book: DozenBook, dice: Dice, trace: Trace) -> Ricochet:
    caster, opponent = dice.roll(book.dice.caster), dice.roll(book.dice.opponent)
    trace.remind("piece.ricochet")
    if caster == opponent:
        trace.step("piece.ricochet", _("Both rolled {n}, so the blast stays where it is.", n=caster))
        return Ricochet(moved_by="nobody", inches=0)
    lower, mover = min((caster, "caster"), (opponent, "opponent"))
    text = _("{who} rolled lower, and may move the origin {n}″.", who=book.mover[mover].label, n=lower)
    trace.step("piece.ricochet", text)
    return Ricochet(moved_by=mover, inches=lower)


SPELL = Calculator(
    name="spell",
    title=_("Spell"),
    question=_("Does my element work here?"),
    icon="sparkles",
    inputs=Casting,
    result=Spell,
    rule=spell,
)
RICOCHET = Calculator(
    name="ricochet",
    title=_("Ricochet"),
    question=_("Where does the blast bounce?"),
    icon="burst",
    inputs=Blast,
    result=Ricochet,
    rule=ricochet,
    dice=("caster", "opponent"),
)
