"""How each event changes the table. Nothing here applies a rule: the events carry the outcomes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from farstride.engine.forms.inputs import read_inputs
from farstride.engine.log.event import Event
from farstride.engine.text.texts import _, ngettext
from farstride.games.dozen.table.state import (
    IN_PLAY,
    MOST_FIGURES,
    MOST_PIECES,
    SIDES,
    TILES,
    Figure,
    Party,
    Placed,
    Profile,
    Setup,
    Table,
    Told,
    name_of,
)

T = TypeVar("T")


def one_of(event: Event, name: str, known: Mapping[int, T]) -> T:
    if event.whole(name) not in known:
        raise event.wrong(name)
    return known[event.whole(name)]


def side_of(event: Event) -> int:
    return one_of(event, "side", dict(enumerate(SIDES)))


def _with(table: Table, told: Told, *figures: Figure) -> Table:
    return replace(table, figures={**table.figures, **{one.number: one for one in figures}}, told=told)


def _setup(table: Table, event: Event) -> Table:
    setup, book = read_inputs(Setup, event.data.get("setup"), table.book), table.book
    text = _(
        "Battlefield: {field}. Light: {light}.",
        field=book.field[setup.field].label,
        light=book.light[setup.light].label,
    )
    return replace(table, setup=setup, told=Told("grid", (text,)))


def _party(table: Table, event: Event) -> Table:
    side, party = side_of(event), read_inputs(Party, event.data.get("party"), table.book)
    table = replace(
        table, parties=tuple(party if at == side else old for at, old in enumerate(table.parties))
    )
    return replace(
        table,
        told=Told(
            "people", (_("{party}: experience {n}.", party=table.party_name(side), n=party.experience),)
        ),
    )


def _lot(table: Table, event: Event) -> Table:
    text = _("By lot, {party} places first.", party=table.party_name(side_of(event)))
    return replace(table, drawn_lot=side_of(event), told=Told("d12", (text,)))


def _figure(table: Table, event: Event) -> Table:
    profile = read_inputs(Profile, event.data.get("profile"), table.book)
    if "figure" in event.data:
        figure = one_of(event, "figure", table.figures)._replace(
            profile=profile, hit_points=event.whole("hit_points")
        )
        return _with(table, Told("pen", (_("{name} is changed.", name=name_of(figure)),)), figure)
    if len(table.figures) >= MOST_FIGURES:
        raise event.wrong("figure")
    figure = Figure(table.last_figure + 1, side_of(event), profile, profile.hit_points)
    told = Told(
        "people", (_("{name} joins {party}.", name=name_of(figure), party=table.party_name(figure.side)),)
    )
    return _with(replace(table, last_figure=figure.number), told, figure)


def _figure_deleted(table: Table, event: Event) -> Table:
    gone = one_of(event, "figure", table.figures)
    return replace(
        table,
        figures={n: one for n, one in table.figures.items() if one is not gone},
        told=Told("trash", (_("{name} is deleted.", name=name_of(gone)),)),
    )


def _piece(table: Table, event: Event) -> Table:
    kind, tile = event.key("kind", table.book.piece), event.key("tile", ("", *TILES))
    if "piece" in event.data:
        placed = one_of(event, "piece", table.pieces)
    elif len(table.pieces) < MOST_PIECES:
        placed = Placed(table.numbered + 1, kind)
    else:
        raise event.wrong("piece")
    placed = placed._replace(tile=tile, handholds=event.flag("handholds"))
    table = replace(
        table, pieces={**table.pieces, placed.number: placed}, numbered=max(table.numbered, placed.number)
    )
    return replace(
        table,
        told=Told(
            table.book.piece[kind].icon, (_("On the table: {piece}.", piece=table.piece_name(placed)),)
        ),
    )


def _piece_removed(table: Table, event: Event) -> Table:
    gone = one_of(event, "piece", table.pieces)
    freed = [
        one._replace(piece=None, failures=0, faces_fire=False)
        for one in table.figures.values()
        if one.piece == gone.number
    ]
    told = Told("trash", (_("Taken off: {piece}.", piece=table.piece_name(gone)),))
    return _with(
        replace(table, pieces={n: one for n, one in table.pieces.items() if one is not gone}), told, *freed
    )


def _fire(table: Table, event: Event) -> Table:
    placed = one_of(event, "piece", table.pieces)._replace(burning=event.flag("burning"))
    name = table.piece_name(placed)
    text = _("{piece} is on fire.", piece=name) if placed.burning else _("{piece} is put out.", piece=name)
    spared = [one._replace(faces_fire=False) for one in table.figures.values() if one.piece == placed.number]
    return _with(
        replace(table, pieces={**table.pieces, placed.number: placed}), Told("flame", (text,)), *spared
    )


def _enter(table: Table, event: Event) -> Table:
    placed = None if event.data.get("piece") is None else one_of(event, "piece", table.pieces)
    figure = one_of(event, "figure", table.figures)._replace(
        piece=placed and placed.number,
        failures=0,
        to_edge=event.amount("to_edge"),
        faces_fire=event.flag("faces_fire"),
    )
    place = table.piece_name(placed) if placed else table.book.piece["none"].label
    return _with(
        table, Told("boot", (_("{name} is now at: {piece}.", name=name_of(figure), piece=place),)), figure
    )


def _hit_points(table: Table, event: Event) -> Table:
    figure = one_of(event, "figure", table.figures)._replace(hit_points=event.whole("hit_points"))
    text = ngettext(
        "{name} has {n} hit point.", "{name} has {n} hit points.", figure.hit_points, name=name_of(figure)
    )
    return _with(table, Told("heart", (text,)), figure)


def _edge(table: Table, event: Event) -> Table:
    figure = one_of(event, "figure", table.figures)._replace(to_edge=event.amount("to_edge"))
    return _with(
        table,
        Told("rapids", (_("{name} is {n}″ from the edge.", name=name_of(figure), n=figure.to_edge),)),
        figure,
    )


def _status(table: Table, event: Event) -> Table:
    figure = one_of(event, "figure", table.figures)
    figure = figure._replace(status=event.key("status", table.book.status), failures=0, recovered=None)
    text = _("{name}: {status}.", name=name_of(figure), status=table.book.status[figure.status].label)
    return _with(table, Told("people", (text,)), figure)


def _roll(table: Table, event: Event) -> Table:
    figure, test = (
        one_of(event, "figure", table.figures),
        table.book.test[event.key("test", table.book.test)],
    )
    passed, name = event.flag("passed"), name_of(figure)
    result: object = test.passed if passed else test.failed
    if test.key == "wade":
        figure = figure._replace(
            failures=event.whole("failures"), status=event.key("status", table.book.status)
        )
        result = (
            _("it moves {n}″", n=event.whole("inches")) if figure.status == IN_PLAY else _("it goes down")
        )
    elif test.key == "fire":
        figure = figure._replace(hit_points=event.whole("hit_points"), faces_fire=False)
    elif test.key == "landing" and passed:
        figure = figure._replace(piece=None, failures=0)
    elif test.key == "recovery":
        figure = figure._replace(recovered=passed)
    if "face" in event.data:
        text = _(
            "{name} rolls {face} for {test}: {result}.",
            name=name,
            face=event.whole("face"),
            test=test.doing,
            result=result,
        )
    else:
        text = _("{name} needs no roll for {test}: {result}.", name=name, test=test.doing, result=result)
    return _with(table, Told(test.icon, (text,), "good" if passed else "bad"), figure)


def _draw(table: Table, event: Event) -> Table:
    drifted = [
        one_of(part, "figure", table.figures)._replace(
            to_edge=part.amount("to_edge"), status=part.key("status", table.book.status)
        )
        for part in event.parts("drifted")
    ]
    lines = [
        _("{name} drifts to {n}″ from the edge.", name=name_of(one), n=one.to_edge)
        if one.status == IN_PLAY
        else _("{name} is swept off the table.", name=name_of(one))
        for one in sorted(drifted, key=lambda one: one.status == IN_PLAY)  # the worst news first
    ]
    tone = "bad" if any(one.status != IN_PLAY for one in drifted) else None
    return _with(
        table,
        Told("rapids", tuple(lines) or (_("A die is drawn. Nobody is in the rapids."),), tone),
        *drifted,
    )


def _round(table: Table, event: Event) -> Table:
    burnt = [
        one_of(part, "figure", table.figures)._replace(hit_points=part.whole("hit_points"), faces_fire=False)
        for part in event.parts("burnt")
    ]
    lines = [_("Round {n} begins.", n=table.round + 1)]
    lines += [
        ngettext(
            "{name} burns, and has {n} hit point left.",
            "{name} burns, and has {n} hit points left.",
            one.hit_points,
            name=name_of(one),
        )
        for one in burnt
    ]
    pieces = {n: one._replace(rounds_burnt=one.rounds_burnt + one.burning) for n, one in table.pieces.items()}
    for part in event.parts("eased"):
        wading = table.book.difficulty[part.key("wade", table.book.difficulty)].label
        lines.append(
            _(
                "{piece} burns down: wading is {wading}.",
                piece=table.piece_name(one_of(part, "piece", table.pieces)),
                wading=wading,
            )
        )
    told = Told("hourglass", tuple(lines), "bad" if burnt else None)
    return _with(replace(table, round=table.round + 1, pieces=pieces), told, *burnt)


def _ricochet(table: Table, event: Event) -> Table:
    mover = table.book.mover[event.key("moved_by", table.book.mover)]
    faces = _(
        "Ricochet: the caster rolls {caster}, the opponent {opponent}.",
        caster=event.whole("caster"),
        opponent=event.whole("opponent"),
    )
    moved = _("{who} may move the blast {n}″.", who=mover.label, n=event.whole("inches"))
    return replace(
        table,
        told=Told("burst", (faces, moved if event.whole("inches") else _("The blast stays where it is."))),
    )


def _end(table: Table, event: Event) -> Table:
    text = _("The game is over.") if event.flag("ended") else _("Play goes on.")
    return replace(table, ended=event.flag("ended"), told=Told("flag", (text,)))


CHANGES: dict[str, Callable[[Table, Event], Table]] = {
    "setup": _setup,
    "party": _party,
    "lot": _lot,
    "figure": _figure,
    "figure_deleted": _figure_deleted,
    "piece": _piece,
    "piece_removed": _piece_removed,
    "fire": _fire,
    "enter": _enter,
    "hit_points": _hit_points,
    "edge": _edge,
    "status": _status,
    "roll": _roll,
    "draw": _draw,
    "round": _round,
    "ricochet": _ricochet,
    "end": _end,
}
