"""What a piece and a battlefield are, and which fields' rules hold at a spot."""

from farstride.engine.answers.calculator import Calculator
from farstride.engine.answers.outputs import named, quantity
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.fields import flag
from farstride.engine.records import record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.texts import _
from farstride.games.dozen import shared
from farstride.games.dozen.book import Battlefield, DozenBook, Piece


def fields_at(field: str, piece: Piece, book: DozenBook, trace: Trace) -> list[Battlefield]:
    """The table's field unless the piece lifts it, then any field that the piece itself counts as."""
    fields = [book.field[field]]
    if piece.lifts == field:
        trace.step("piece.oasis", _("{piece}: the field's rules don't hold in here.", piece=piece.label))
        fields = []
    if piece.counts_as and piece.counts_as != field:
        fields.append(book.field[piece.counts_as])
        trace.step("rapids.deep", _("{piece}: counts as {field}.", piece=piece.label, field=fields[-1].label))
    return fields


def can_burn(piece: Piece) -> bool:
    return "flammable" in piece.traits or "can_be_set_alight" in piece.traits


@record
class PieceChoice:
    piece: str = shared.piece()


@record
class Terrain:
    wade: str = named(_("Wading"), "difficulty")
    climb: str = named(_("Climbing"), "difficulty")
    cover: int = quantity(_("Cover"))
    shadow: int = quantity(_("Shadow"))
    traits: tuple[str, ...] = named(_("Traits"), "trait", quiet=((),))


def terrain(chosen: PieceChoice, book: DozenBook, dice: Dice, trace: Trace) -> Terrain:
    piece = book.piece[chosen.piece]
    text = _(
        "{piece}: cover {cover}, shadow {shadow}.", piece=piece.label, cover=piece.cover, shadow=piece.shadow
    )
    trace.step("piece.table", text)
    for rule in piece.rules:
        trace.remind(rule)
    if piece.room:
        trace.ruling("door")
        trace.warn("cover.open_building", _("The walls can't be passed. Go by the door instead."))
    if "in" not in piece.positions:
        trace.warn(
            "piece.table", _("This is for a figure partly behind it. One wholly behind it is out of sight.")
        )
    if piece.key != "none":
        trace.ruling("what_burns")
    if can_burn(piece):
        trace.remind("fire.burns")
    if piece.cover:
        trace.remind("cover.ranged")
    if piece.shadow:
        trace.remind("shadow.hide")
    return Terrain(
        wade=piece.wade, climb=piece.climb, cover=piece.cover, shadow=piece.shadow, traits=piece.traits
    )


@record
class Setting:
    field: str = shared.field()
    graveyard: bool = flag(_("Graveyard"), icon="grave")
    indoors: bool = flag(_("Indoors"), icon="house")


@record
class Field:
    move_orders: int = quantity(_("Move orders"))
    wade: str = named(_("Wading"), "difficulty")
    helped_element: str | None = named(_("Favoured element"), "element", none=_("None"))
    barred_element: str | None = named(_("Barred element"), "element", none=_("None"))
    death_pearls: int = quantity(_("Death pearls"), quiet=(0,))


def field(setting: Setting, book: DozenBook, dice: Dice, trace: Trace) -> Field:
    ground = book.field[setting.field]
    orders = book.orders.harsh if ground.habitat else book.orders.normal
    text = _(
        "{field}: {n} of {all} orders may be a move.", field=ground.label, n=orders, all=book.orders.normal
    )
    trace.step("field.table", text)
    if ground.bars:
        creatures = book.element[ground.bars].creatures
        trace.step("field.element", _("The barred element keeps out {creatures}.", creatures=creatures))
    if ground.habitat:
        _warn_of_exemptions(ground, book, trace)
    if setting.indoors:
        trace.warn("field.indoors")
    reminders = {
        "field.element": ground.helps,
        "field.orders": ground.habitat,
        "field.swimming": ground.navigable,
        "field.graveyard": setting.graveyard,
        "table.size": True,
        "table.edges": True,
        "table.placing": True,
    }
    for rule, bears in reminders.items():
        if bears:
            trace.remind(rule)
    return Field(
        move_orders=orders,
        wade=ground.wade,
        helped_element=ground.helps,
        barred_element=ground.bars,
        death_pearls=book.magic.death_pearls if setting.graveyard else 0,
    )


def _warn_of_exemptions(ground: Battlefield, book: DozenBook, trace: Trace) -> None:
    text = _("The matching habitat or the right magic lifts the limit on move orders.")
    if ground.exempt:
        kinds = [book.kind[key].label for key in ground.exempt]
        text = _("{text} These kinds of figure are free of it too: {kinds}.", text=text, kinds=kinds)
    else:
        trace.ruling("undead_swim")
    trace.warn("field.orders", text)


TERRAIN = Calculator(
    name="terrain",
    title=_("Terrain piece"),
    question=_("What does this piece do?"),
    icon="tree",
    inputs=PieceChoice,
    result=Terrain,
    rule=terrain,
)
FIELD = Calculator(
    name="field",
    title=_("Battlefield"),
    question=_("What applies to the whole table?"),
    icon="grid",
    inputs=Setting,
    result=Field,
    rule=field,
)
