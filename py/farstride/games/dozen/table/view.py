"""What the players are shown: each figure where it stands, the pieces, and who is near the edge."""

from typing import TYPE_CHECKING

from farstride.engine.answers.replay import unrolled
from farstride.engine.log.tools import action, tile
from farstride.engine.text.texts import Commas, Signed, Text, _, ngettext
from farstride.games.dozen.cover import Attack, cover
from farstride.games.dozen.magic import Casting, spell
from farstride.games.dozen.sight import Observer, sight
from farstride.games.dozen.table.commands import adrift, swimmers
from farstride.games.dozen.table.layout import layout_of
from farstride.games.dozen.table.rolls import ahead_of, facing, tests_of
from farstride.games.dozen.table.state import IN_PLAY, SIDES, TILES, Figure, Placed, Table, name_of
from farstride.games.dozen.wading import thinned

if TYPE_CHECKING:
    from farstride.messages.controls import Tile
    from farstride.messages.table import OwedRoll, TableFigure, TableNote, TablePiece, TableView

DICE_OF_WARNING = 2


def view(table: Table) -> "TableView":
    book = table.book
    marks = [_("Graveyard")] * table.setup.graveyard + [_("Indoors")] * table.setup.indoors
    return {
        "round": table.round,
        "ended": table.ended,
        "setting": [book.field[table.setup.field].label, book.light[table.setup.light].label, *marks],
        "ground": book.field[table.setup.field].icon,
        "placing": _placing(table),
        "warnings": _warnings(table),
        "parties": [
            {
                "name": table.party_name(side),
                "figures": [_figure(table, one) for one in table.figures_of(side)],
            }
            for side in SIDES
        ],
        "tiles": TILES,
        "pieces": [_piece(table, placed) for placed in table.pieces.values()],
        "kinds": [{"key": key, "label": row.label, "icon": row.icon} for key, row in book.piece.items()],
        "layout": layout_of(table),
        "owed": _owed_rolls(table) if table.ended else [],
        "sides": book.dice.wade.sides,
    }


def _placing(table: Table) -> "TableNote":
    first, second = (party.experience for party in table.parties)
    if first != second:
        return {
            "text": _(
                "{party} is more experienced, and places first.", party=table.party_name(int(second > first))
            )
        }
    if table.drawn_lot is not None:
        return {"text": _("By lot, {party} places first.", party=table.party_name(table.drawn_lot))}
    text = _("The parties are equally experienced, so lots decide who places first.")
    return {"text": text, "action": action(_("Draw lots"), "d12", {"type": "lot"})}


def _warnings(table: Table) -> list[Text]:
    """Who is about to be swept off, the soonest first. Those with as long to go are named together."""
    due: dict[int, list[object]] = {dice: [] for dice in range(1, DICE_OF_WARNING + 1)}
    for figure in () if table.ended else swimmers(table):
        if dice := next((n for n in due if adrift(table, figure, n)[1] != IN_PLAY), None):
            due[dice].append(name_of(figure))
    warnings = []
    for dice, names in due.items():
        if names:
            warnings.append(
                ngettext(
                    "{name} goes over the edge with {n} more die.",
                    "{name} goes over the edge with {n} more dice.",
                    dice,
                    name=names[0],
                )
            )
        if names[1:]:
            warnings.append(_("The same goes for {names}.", names=Commas(names[1:])))
    return warnings


def _figure(table: Table, figure: Figure) -> "TableFigure":
    placed, here, status = table.piece_of(figure), table.terrain_of(figure), table.book.status[figure.status]
    playing, afloat = figure.status == IN_PLAY, "current" in here.traits
    marks: list[object] = [] if playing else [status.label]
    if playing and not figure.hit_points:
        marks.append(_("No hit points left"))
    if playing and figure.failures:
        marks.append(_("{n} of {limit} failed", n=figure.failures, limit=table.book.wading.drowning_failures))
    if playing and afloat:
        marks.append(_("{n}″ to the edge", n=figure.to_edge))
    if playing and figure.hit_points and placed and placed.burning:
        marks.append(_("Must roll for the fire") if figure.faces_fire else _("In the fire"))
    changes = [key for key, row in table.book.status.items() if row.action and (key == IN_PLAY) != playing]
    return {
        "number": figure.number,
        "name": name_of(figure),
        "hit_points": figure.hit_points,
        "playing": playing,
        "piece": figure.piece,
        "place": table.piece_name(placed) if placed else here.label,
        "icon": here.icon,
        "marks": marks,
        "to_edge": _("{n}″", n=figure.to_edge) if playing and afloat else None,
        "facts": _facts(table, figure) if playing else [],
        "tests": [
            {
                "test": one.test,
                "label": table.book.test[one.test].label,
                "prompt": one.prompt,
                "target": one.target,
                "allowed": not one.objection,
                "idle": one.test == "wade" and one.target is None and not (one.objection or figure.failures),
            }
            for one in tests_of(table, figure)
        ],
        "actions": [
            action(
                table.book.status[key].action,
                table.book.status[key].icon,
                {"type": "status", "figure": figure.number, "status": key},
            )
            for key in changes
        ],
    }


def _facts(table: Table, figure: Figure) -> "list[Tile]":
    book, ahead = table.book, ahead_of(table, figure)
    position = table.terrain_of(figure).positions[0]
    shelter = unrolled(
        cover, table.inputs(Attack, figure, position=position, attack="ranged", attacker_inside=False), book
    ).cover
    own = unrolled(sight, table.inputs(Observer, figure, target_lit=False), book)
    # Its shadow is what an ordinary observer faces. A torch lights its own bearer.
    seen = unrolled(sight, table.inputs(Observer, figure, target_lit=False, night_vision=False), book)
    reach = _("any distance") if own.sight_inches is None else _("{n}″", n=own.sight_inches)
    facts = [
        tile("move_orders", _("Move orders"), ahead.orders, ahead.orders),
        tile("mv", _("MV"), ahead.mv, _("{n}″", n=ahead.mv)),
        tile(
            "cover",
            _("Cover") if position == "in" else _("Cover, partly behind"),
            shelter,
            Signed(shelter or 0),
        ),
        tile("shadow", _("Shadow"), seen.shadow, seen.shadow),
        tile("sight_inches", _("Sees"), own.sight_inches, reach),
    ]
    if own.combat_modifier:
        facts.append(
            tile(
                "combat_modifier",
                _("Melee, armour"),
                own.combat_modifier,
                Signed(own.combat_modifier),
                tone="bad",
            )
        )
    for key, element in book.element.items():
        cast = unrolled(spell, table.inputs(Casting, figure, element=key), book)
        label = _("{element} spells", element=element.label)
        if not cast.allowed:
            facts.append(tile(f"spell_{key}", label, False, _("Barred"), tone="bad"))
        elif cast.bonus:
            facts.append(tile(f"spell_{key}", label, cast.bonus, Signed(cast.bonus), tone="good"))
    return facts


def _piece(table: Table, placed: Placed) -> "TablePiece":
    piece, command = table.book.piece[placed.kind], {"piece": placed.number}
    fire = (
        action(_("Put out"), "drop", command | {"type": "put_out"})
        if placed.burning
        else action(_("Set alight"), "flame", command | {"type": "light"})
    )
    return {
        "number": placed.number,
        "name": table.piece_name(placed),
        "icon": piece.icon,
        "tile": placed.tile,
        "burning": placed.burning,
        "about": _(
            "Wading: {wading}",
            wading=table.book.difficulty[thinned(piece, placed.rounds_burnt, table.book)].label,
        ),
        "handholds": _("Handholds") if placed.handholds and piece.with_handholds else None,
        "fire": fire,
    }


def _may_owe_a_roll(table: Table, figure: Figure) -> tuple[Text, str] | None:
    """Why a figure that is still in play may owe a roll, and the status that would say so."""
    if not figure.hit_points:
        return _("No hit points left."), "fallen"
    terrain = table.terrain_of(figure)
    in_water = terrain.counts_as or (table.book.field[table.setup.field].navigable and figure.piece is None)
    return (
        (_("Still in the water. Only a wreck calls for a roll."), "wrecked")
        if in_water and not figure.profile.vessel
        else None
    )


def _owed_rolls(table: Table) -> "list[OwedRoll]":
    owed: list[OwedRoll] = []
    for figure in table.figures.values():
        status = table.book.status[figure.status]
        if figure.status == IN_PLAY and (doubt := _may_owe_a_roll(table, figure)):
            text, likely = doubt[0], table.book.status[doubt[1]]
            mark = action(
                likely.action, likely.icon, {"type": "status", "figure": figure.number, "status": likely.key}
            )
            owed.append({"number": figure.number, "name": name_of(figure), "text": text, "action": mark})
        if not status.recovery:
            continue
        target = facing(table, figure, "recovery").target
        text = _("{status}. Recovery: {n} or less.", status=status.label, n=target)
        if figure.recovered is not None:
            text = _("Recovers.") if figure.recovered else _("Doesn't recover: roll for the injury.")
        owed.append({"number": figure.number, "name": name_of(figure), "text": text})
    return owed
