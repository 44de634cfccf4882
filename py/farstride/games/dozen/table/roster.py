"""Who is in a party: adding and deleting figures, and keeping a party for the next game."""

from typing import TYPE_CHECKING

from farstride.engine.forms.inputs import as_json, items, read_inputs
from farstride.engine.log.event import Event
from farstride.engine.log.tools import action
from farstride.engine.records import Json, record
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _, ngettext
from farstride.games.dozen.table.events import one_of, side_of
from farstride.games.dozen.table.state import MOST_FIGURES, REMOVED, Figure, Party, Profile, Table

if TYPE_CHECKING:
    from farstride.messages.play import CommandResult


@record
class Roster:
    """The figures of a saved party, as inputs to check."""

    figures: tuple[Profile, ...] = items(
        _("Figures"), Profile, title=_("Figure"), add=_("Add a figure"), example=[{}], most=MOST_FIGURES
    )


def add_figures(table: Table, command: Event) -> "CommandResult":
    """Adds one figure with the defaults, or those that were `saved`."""
    return {"events": _arrivals(table, command, staying=len(table.figures))}


def bring_party(table: Table, command: Event) -> "CommandResult":
    """Brings in a `saved` party. If its side has figures, the players are asked `how`: to add or to replace."""
    side = side_of(command)
    present = table.figures_of(side)
    if present and "how" not in command.data:
        return _ask_how(table, side)
    if present and command.key("how", ("add", "replace")) == "add":
        return add_figures(table, command)
    party = read_inputs(Party, Event(command.data.get("saved")).data.get("party", {}), table.book)
    return {
        "events": [
            *map(_deletion, present),
            {"type": "party", "side": side, "party": as_json(party)},
            *_arrivals(table, command, staying=len(table.figures) - len(present)),
        ]
    }


def _arrivals(table: Table, command: Event, staying: int) -> list[Json]:
    saved = Event(command.data.get("saved", {"figures": [{}]}))
    profiles = read_inputs(Roster, {"figures": saved.data.get("figures")}, table.book).figures
    if staying + len(profiles) > MOST_FIGURES:
        raise InputError("figures", _("A game may have {most} figures at most.", most=MOST_FIGURES))
    return [{"type": "figure", "side": side_of(command), "profile": as_json(one)} for one in profiles]


def _ask_how(table: Table, side: int) -> "CommandResult":
    """The question of where a saved party should go, when its side already has figures."""
    other = 1 - side
    choices = [
        action(_("Add to this party"), "plus", {"how": "add"}),
        action(_("Replace this party"), "trash", {"how": "replace"}),
    ]
    if not table.figures_of(other):
        choices.insert(0, action(_("Take the other side"), "people", {"side": other}, primary=True))
    text = ngettext(
        "This side already has {n} figure. Where should the saved party go?",
        "This side already has {n} figures. Where should the saved party go?",
        len(table.figures_of(side)),
    )
    return {"question": {"title": table.party_name(side), "text": text, "choices": choices}}


def _deletion(figure: Figure) -> Json:
    return {"type": "figure_deleted", "figure": figure.number}


def delete_figure(table: Table, command: Event) -> "CommandResult":
    return {"events": [_deletion(one_of(command, "figure", table.figures))]}


def keep_party(table: Table, command: Event) -> "CommandResult":
    """The party to save. Its removed figures are `left_out`."""
    side = side_of(command)
    present = table.figures_of(side)
    figures = [as_json(figure.profile) for figure in present if figure.status != REMOVED]
    if not figures:
        all_removed = _("Every figure of this party is removed. Bring one back first.")
        raise InputError("side", all_removed if present else _("Add a figure first."))
    return {
        "keep": {
            "name": table.party_name(side),
            "body": {"party": as_json(table.parties[side]), "figures": figures},
            "left_out": len(present) - len(figures),
        }
    }
