"""The cover that a defender has."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import modifier, verdict
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.choices import choice
from farstride.engine.forms.conditions import where
from farstride.engine.forms.fields import flag
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.dozen import shared
from farstride.games.dozen.book import DozenBook, Piece


@record
class Attack:
    piece: str = shared.piece()
    position: str = choice(_("The defender is"), "position", offer=("piece", lambda piece: piece.positions))
    attack: str = choice(_("Attack"), "attack")
    attacker_inside: bool = flag(
        _("The attacker starts in it too"),
        icon="swords",
        when=where("piece", lambda piece: "in" in piece.positions),
    )


@record
class Cover:
    cover: int | None = modifier(_("To armour class"), none=_("Out of sight"))
    targetable: bool = verdict(_("Can be targeted"), good=None)


def cover(attack: Attack, book: DozenBook, dice: Dice, trace: Trace) -> Cover:
    piece = book.piece[attack.piece]
    own_rule = next((rule for rule in piece.rules if rule.startswith("cover.")), None)
    if own_rule:
        trace.remind(own_rule)
    bonus = _bonus(attack, piece, own_rule or "piece.table", trace)
    return Cover(cover=bonus, targetable=bonus is not None)


def _bonus(attack: Attack, piece: Piece, rule: str, trace: Trace) -> int | None:
    if piece.room and attack.attacker_inside and attack.position != "partly_behind":
        trace.step(rule, _("Both are inside, in sight of each other and with no cover."))
        return 0
    if attack.position == "hidden":
        trace.warn(rule, _("The defender can't be seen, so it can't be targeted."))
        return None
    behind = attack.position == "partly_behind" and piece.cover_behind is not None
    bonus = piece.cover_behind if behind else piece.cover
    trace.step(rule, _("{piece}: cover {n}.", piece=piece.label, n=bonus))
    if attack.attack == "ranged":
        trace.step("cover.ranged", _("Cover always counts against shots and spells."))
    elif attack.attacker_inside and attack.position == "in":
        trace.step("cover.melee", _("Both began the charge in the piece, so neither has cover."))
        return 0
    elif bonus and attack.attacker_inside and "in" in piece.positions:
        trace.step("cover.melee", _("Only one of them began in the piece, so the defender keeps its cover."))
    elif bonus:
        trace.step("cover.melee", _("The charge comes from outside, so only the defender has cover."))
    return bonus


COVER = Calculator(
    name="cover",
    title=_("Cover"),
    question=_("How much cover do they have?"),
    icon="shield",
    inputs=Attack,
    result=Cover,
    rule=cover,
)
