"""What the players can do, as events. An action against the rules raises an `Objection` unless it is insisted on."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

from farstride.engine.answers.replay import unrolled
from farstride.engine.answers.requests import read_seed
from farstride.engine.forms.choices import choice
from farstride.engine.forms.fields import flag, number
from farstride.engine.forms.inputs import as_json, read_inputs
from farstride.engine.forms.units import INCHES
from farstride.engine.log.event import Event
from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Form, Objection
from farstride.engine.records import Json, record
from farstride.engine.text.errors import InputError
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import Text, _
from farstride.games.dozen.fire import Exposure, fire
from farstride.games.dozen.ground import can_burn
from farstride.games.dozen.magic import Blast, ricochet
from farstride.games.dozen.table.events import one_of, side_of
from farstride.games.dozen.table.layout import too_many_pieces
from farstride.games.dozen.table.rolls import facing, roll, tests_of
from farstride.games.dozen.table.roster import add_figures, bring_party, delete_figure, keep_party
from farstride.games.dozen.table.state import (
    IN_PLAY,
    MOST_PIECES,
    SIDES,
    Figure,
    Party,
    Profile,
    Setup,
    Table,
    name_of,
)
from farstride.games.dozen.wading import thinned
from farstride.games.dozen.water import Drifter, drift

if TYPE_CHECKING:
    from farstride.messages.play import CommandResult


def _object_unless_insisted(command: Event, rule: str, text: Text) -> None:
    if not command.flag("anyway"):
        raise Objection(rule, text)


def _mind_the_fire(figure: Figure, command: Event) -> None:
    if figure.faces_fire:
        _object_unless_insisted(
            command,
            "fire.damage",
            _("{name} went into a fire and hasn't rolled for it.", name=name_of(figure)),
        )


def _events(*events: Json) -> "CommandResult":
    return {"events": [exact(event) for event in events]}


def _form_or_event(
    table: Table,
    command: Event,
    label: Text,
    kind: type,
    values: Json,
    event: Callable[..., Json],
    *fixed: str,
) -> "CommandResult":
    """The form that a command asks for, or once that is filled in, the event that it makes."""
    if "values" not in command.data:
        return {"form": Form(label, "", kind, values, fixed)}
    return {"events": [event(read_inputs(kind, command.data["values"], table.book))]}


def setup(table: Table, command: Event) -> "CommandResult":
    return _form_or_event(
        table,
        command,
        _("The battlefield"),
        Setup,
        as_json(table.setup),
        lambda new: {"type": "setup", "setup": as_json(new)},
    )


def party(table: Table, command: Event) -> "CommandResult":
    side = side_of(command)
    return _form_or_event(
        table,
        command,
        _("The party"),
        Party,
        as_json(table.parties[side]),
        lambda new: {"type": "party", "side": side, "party": as_json(new)},
    )


def lot(table: Table, command: Event) -> "CommandResult":
    return _events({"type": "lot", "side": read_seed(command.data.get("seed")) % len(SIDES)})


def edit_figure(table: Table, command: Event) -> "CommandResult":
    figure = one_of(command, "figure", table.figures)

    def changed(profile: Profile) -> Json:
        left = max(figure.hit_points + profile.hit_points - figure.profile.hit_points, 0)  # its wounds stay
        return {"type": "figure", "figure": figure.number, "profile": as_json(profile), "hit_points": left}

    return _form_or_event(table, command, _("The figure"), Profile, as_json(figure.profile), changed)


def hit_points(table: Table, command: Event) -> "CommandResult":
    figure = one_of(command, "figure", table.figures)
    return _events(
        {
            "type": "hit_points",
            "figure": figure.number,
            "hit_points": max(figure.hit_points + command.whole("by", -1), 0),
        }
    )


@record
class Distance:
    """The form for how far a swimmer is from the table's edge."""

    to_edge: Fraction = number(_("To the table's edge"), 6, 1000, INCHES, above_low=True)


def edge(table: Table, command: Event) -> "CommandResult":
    figure = one_of(command, "figure", table.figures)
    if "by" in command.data:
        nudged = figure.to_edge + command.whole("by", -1)
        return _events(
            {"type": "edge", "figure": figure.number, "to_edge": nudged if nudged > 0 else figure.to_edge}
        )
    values = {"to_edge": exact(figure.to_edge)}
    return _form_or_event(
        table,
        command,
        _("Downstream"),
        Distance,
        values,
        lambda new: {"type": "edge", "figure": figure.number, "to_edge": exact(new.to_edge)},
    )


def status(table: Table, command: Event) -> "CommandResult":
    figure, new = one_of(command, "figure", table.figures), command.key("status", table.book.status)
    if rule := table.book.status[figure.status].rule:
        _object_unless_insisted(command, rule, _("{name} is out of this adventure.", name=name_of(figure)))
    events = [{"type": "status", "figure": figure.number, "status": new}]
    if new == IN_PLAY and figure.piece and not figure.to_edge:  # it can't go back to beyond the edge
        events.append({"type": "enter", "figure": figure.number, "piece": None, "to_edge": 0})
    return _events(*events)


def enter(table: Table, command: Event) -> "CommandResult":
    """Moves a figure to a `piece` on the table, to a new one of some `kind`, or with neither to level ground."""
    figure, events = one_of(command, "figure", table.figures), []
    placed = one_of(command, "piece", table.pieces) if "piece" in command.data else None
    kind = (
        placed.kind if placed else command.key("kind", table.book.piece) if "kind" in command.data else "none"
    )
    leaves_rapids = (
        "hard_landing" in table.terrain_of(figure).traits
        and "hard_landing" not in table.book.piece[kind].traits
    )
    if leaves_rapids and facing(table, figure, "landing").target is not None:
        _object_unless_insisted(
            command,
            "rapids.landing",
            _("{name} must pass a landing roll to leave the rapids.", name=name_of(figure)),
        )
    _mind_the_fire(figure, command)
    number_ = placed and placed.number
    if not placed and kind != "none":
        events.append(_new_piece(table, kind, ""))
        number_ = table.numbered + 1
    to_edge = figure.to_edge if figure in swimmers(table) else read_inputs(Distance, {}, table.book).to_edge
    faces_fire = bool(placed and placed.burning)
    return _events(
        *events,
        {
            "type": "enter",
            "figure": figure.number,
            "piece": number_,
            "to_edge": to_edge,
            "faces_fire": faces_fire,
        },
    )


def test(table: Table, command: Event) -> "CommandResult":
    figure = one_of(command, "figure", table.figures)
    offered = {faced.test: faced for faced in tests_of(table, figure)}
    if command.text("test") not in offered:
        raise InputError("test", _("{name} has no such roll to make now.", name=name_of(figure)))
    faced = offered[command.text("test")]
    if faced.objection:
        _object_unless_insisted(command, faced.objection.rule, faced.objection.text)
    return _events(roll(table, figure, faced, Roller(command.data)))


def _new_piece(table: Table, kind: str, tile: str) -> Json:
    if len(table.pieces) >= MOST_PIECES:
        raise too_many_pieces()
    return {"type": "piece", "kind": kind, "tile": tile}


def add_piece(table: Table, command: Event) -> "CommandResult":
    return _events(_new_piece(table, command.text("kind"), command.text("tile")))


@record
class Placing:
    """The form for where a piece stands."""

    tile: str = choice(_("Tile"), "tile")
    handholds: bool = flag(_("It has handholds"), icon="wall")


def edit_piece(table: Table, command: Event) -> "CommandResult":
    placed = one_of(command, "piece", table.pieces)
    values = {"tile": placed.tile or "anywhere", "handholds": placed.handholds}
    fixed = () if table.book.piece[placed.kind].with_handholds else ("handholds",)

    def moved(new: Placing) -> Json:
        tile = "" if new.tile == "anywhere" else new.tile
        return {
            "type": "piece",
            "piece": placed.number,
            "kind": placed.kind,
            "tile": tile,
            "handholds": new.handholds,
        }

    return _form_or_event(table, command, table.book.piece[placed.kind].label, Placing, values, moved, *fixed)


def remove_piece(table: Table, command: Event) -> "CommandResult":
    placed = one_of(command, "piece", table.pieces)
    return _events({"type": "piece_removed", "piece": placed.number})


def light(table: Table, command: Event) -> "CommandResult":
    placed = one_of(command, "piece", table.pieces)
    piece = table.book.piece[placed.kind]
    if not can_burn(piece):
        _object_unless_insisted(
            command,
            "piece.street" if piece.paved else "piece.table",
            _("{piece}: this can't be set alight.", piece=piece.label),
        )
    return _events({"type": "fire", "piece": placed.number, "burning": True})


@record
class Dousing:
    """The form for what a fire is put out with."""

    cause: str = choice(_("Put out by"), "dousing")


def put_out(table: Table, command: Event) -> "CommandResult":
    placed = one_of(command, "piece", table.pieces)

    def doused(dousing: Dousing) -> Json:
        if not table.book.dousing[dousing.cause].works:
            _object_unless_insisted(command, "fire.burns", _("That doesn't put a fire out."))
        return {"type": "fire", "piece": placed.number, "burning": False}

    return _form_or_event(table, command, _("Put the fire out"), Dousing, {}, doused)


def adrift(table: Table, figure: Figure, dice_drawn: int) -> tuple[Fraction, str]:
    """A swimmer's distance from the edge after so many dice, and its status then."""
    drifted = unrolled(
        drift, table.inputs(Drifter, figure, inches_to_edge=figure.to_edge, dice_drawn=dice_drawn), table.book
    )
    return (
        drifted.inches_left,
        "swept" if drifted.recovery_roll else "swept_unhurt" if drifted.swept_off else IN_PLAY,
    )


def swimmers(table: Table) -> list[Figure]:
    return [figure for figure in table.active() if "current" in table.terrain_of(figure).traits]


def draw(table: Table, command: Event) -> "CommandResult":
    drifted = [
        dict(zip(("figure", "to_edge", "status"), (one.number, *adrift(table, one, 1)), strict=True))
        for one in swimmers(table)
    ]
    return _events({"type": "draw", "drifted": drifted})


def new_round(table: Table, command: Event) -> "CommandResult":
    burnt = []
    for figure in table.active():
        if figure.hit_points and (placed := table.piece_of(figure)) and placed.burning:
            _mind_the_fire(figure, command)
            lost = unrolled(
                fire, table.inputs(Exposure, figure, event="round_start"), table.book
            ).hit_points_lost
            burnt.append({"figure": figure.number, "hit_points": max(figure.hit_points - lost, 0)})
    eased = []
    for placed in table.pieces.values():
        before, after = (
            thinned(table.book.piece[placed.kind], placed.rounds_burnt + more, table.book)
            for more in (0, placed.burning)
        )
        if before != after:
            eased.append({"piece": placed.number, "wade": after})
    return _events({"type": "round", "burnt": burnt, "eased": eased})


def bounce(table: Table, command: Event) -> "CommandResult":
    roller = Roller(command.data)
    result = roller.run(ricochet, Blast(), table.book)
    return _events({"type": "ricochet", **{die: face for die, (face,) in roller.faces}, **vars(result)})


def end(table: Table, command: Event) -> "CommandResult":
    return _events({"type": "end", "ended": not table.ended})


COMMANDS: dict[str, Callable[[Table, Event], "CommandResult"]] = {
    one.__name__: one
    for one in (
        *(setup, party, lot, add_figures, bring_party, keep_party, edit_figure, delete_figure),
        *(hit_points, edge, status, enter, test),
        *(add_piece, edit_piece, remove_piece, light, put_out, draw, new_round, bounce, end),
    )
}
