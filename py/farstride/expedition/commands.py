"""The commands that an expedition takes, and the forms that some of them are filled in with."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any

from farstride.engine.forms.choices import Choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, name, whole
from farstride.engine.forms.inputs import items, read_inputs
from farstride.engine.forms.units import DAYS, YARDS
from farstride.engine.log.event import Event
from farstride.engine.log.tools import Form, unknown_command
from farstride.engine.records import Json, record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import InputError
from farstride.engine.text.texts import _, ngettext
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.position import OnLegs
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import State
from farstride.expedition.turn import Turn
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import hex_names
from farstride.maps.hexmap import hex_on
from farstride.maps.picture import picture
from farstride.travel.distances import OWN, distance
from farstride.travel.route_inputs import HexField, stops_of

if TYPE_CHECKING:
    from farstride.messages.play import CommandResult

LONGEST_NOTE = 2000
MOST_TIMERS = 50
MOST_RATIONS = 10_000_000
CHANGING = given("how", "add", "use")
A_RATION = _("One feeds one mouth for a day.")


@record
class Note:
    text: str = name(_("Note"), longest=LONGEST_NOTE)
    secret: bool = flag(_("Only for the referee"), True, icon="blind")


@record
class NewTimer:
    name: str = name(_("What it is for"))
    days: int = whole(_("Lasts"), 3, 10_000, DAYS, low=1)
    secret: bool = flag(_("Only for the referee"), icon="blind")


class _How(Choice):
    def rows(self, book: Book) -> Mapping[str, Row]:
        labels = {"add": _("Add"), "use": _("Use"), "set": _("Set the total")}
        return {key: Row(key=key, label=label) for key, label in labels.items()}


@record
class Supplies:
    how: str = _How(_("Change"), "", {}, first="set").declare()
    rations: int = whole(_("Rations"), 0, MOST_RATIONS, help=A_RATION, when=given("how", "set"))
    by: int | None = whole(_("How many rations"), None, MOST_RATIONS, low=1, help=A_RATION, when=CHANGING)


@record
class Along:
    along: Fraction = distance(_("Along the route"), 0, OWN, 1)


@record
class Whereabouts:
    hex: str = HexField(_("The party is really in"), required=True).declare()


@record
class Goal:
    hex: str = HexField(_("Go to"), required=True).declare()


@record
class Met:
    party_surprised: bool = flag(_("The party is surprised"))
    monsters_surprised: bool = flag(_("The monsters are surprised"))
    yards: int | None = whole(_("Distance, or empty to roll"), None, 100_000, YARDS, step=10)


@record
class Overruling:
    """A day's results, as the referee would have them."""

    lost: bool = flag(_("Lost"), icon="compass")
    game_found: bool = flag(_("Game found"), icon="bow")
    distance: Fraction = distance(_("Covered"), 0, OWN, 1)
    fed: int = whole(_("Rations found"), 0, 100_000)
    encounters: tuple[Met, ...] = items(
        _("Encounters"), Met, title=_("Encounter"), add=_("Add an encounter"), example=[], most=12, least=0
    )


def forms(procedure: Procedure, state: State) -> dict[str, Form]:
    """By their commands, the forms that the referee may open now."""
    found = {"overrule": _overruling(procedure, state), "party": procedure.forms(state).get("party")}
    if state.party:
        found["food"] = Form(_("Food"), "berry", Supplies, {"rations": state.rations})
    found["note"] = Form(_("Note"), "pen", Note, {})
    found["timer"] = Form(_("Timer"), "hourglass", NewTimer, {})
    if isinstance(state.actual, OnLegs):
        along = state.ruler.typed(state.actual.along)
        found["place"] = Form(_("Position"), "compass", Along, {"along": along})
    if isinstance(state.actual, OnHexes) and isinstance(state.believed, OnHexes):
        goal = state.believed.stops[-1:] or stops_of(procedure.inputs)[:1]  # with none left, the way home
        found["goal"] = Form(_("Goal"), "flag", Goal, {"hex": hex_names(goal)})
        found["place"] = Form(_("Position"), "compass", Whereabouts, {"hex": hex_names([state.actual.at])})
    return {kind: form for kind, form in found.items() if form}


def _overruling(procedure: Procedure, state: State) -> Form | None:
    if not (today := state.today) or today.action not in procedure.actions:
        return None
    asked = set(procedure.actions[today.action].results)
    if procedure.actions[today.action].moves and not isinstance(state.believed, OnHexes):
        asked |= {"distance"}  # on a map, the referee moves the party instead
    if state.since_dawn()[0].lost:
        asked -= {"lost"}  # a party that woke up lost is set right by being found
    values = {name: getattr(today.outcome, name) for name in ("lost", "game_found", "fed")}
    values["distance"] = state.ruler.typed(today.distance)
    met = [one._asdict() for one in today.outcome.encounters]
    values["encounters"] = [{name: one[name] for name in Met.__annotations__} for one in met]
    fixed = tuple(name for name in values if name not in asked)
    return Form(_("Overrule day {n}", n=today.number), "die", Overruling, values, fixed) if asked else None


def _overrule(turn: Turn, ruled: Overruling) -> None:
    assert turn.state.today
    today, roller = turn.state.today, turn.roller()
    same = turn.state.ruler.look_alike(ruled.distance, today.distance)
    changes: Json = vars(ruled) | {"encounters": turn.procedure.meetings(ruled.encounters, roller)}
    changes["distance"] = today.outcome.distance if same else ruled.distance
    rolls = (*today.outcome.rolls, *roller.rolls)
    turn.overrule(today.outcome._replace(**changes, rolls=rolls, overruled=True))


def _note(turn: Turn, note: Note) -> None:
    if not note.text:
        raise InputError("text", _("Write something first."))
    turn.add({"type": "note", **vars(note)})


def _timer(turn: Turn, timer: NewTimer) -> None:
    if not timer.name:
        raise InputError("name", _("Write something first."))
    if len(turn.state.timers) >= MOST_TIMERS:
        raise InputError("name", _("There can be {most} timers at a time. End one first.", most=MOST_TIMERS))
    turn.add({"type": "timer", **vars(timer)})


def _supplies(turn: Turn, change: Supplies) -> None:
    n, has = change.rations if change.how == "set" else change.by, turn.state.rations
    if n is None:
        raise InputError("by", _("Give a whole number from {low} to {high}.", low=1, high=MOST_RATIONS))
    if change.how == "use" and n > has:
        raise InputError("by", ngettext("The party has {n} ration.", "The party has {n} rations.", has))
    turn.add({"type": "supplies", "how": change.how, "rations": n})


def _signed(values: Json) -> Json:
    """A total of rations that is typed as `+20` or `-5` is meant as a change."""
    typed = str(values.get("rations")).strip()
    how = {"+": "add", "-": "use", "−": "use", "–": "use"}.get(typed[:1])
    return {"how": how, "by": typed[1:]} if how and values.get("how", "set") == "set" else values


def _place(turn: Turn, place: Any) -> None:
    """A form that is saved unchanged does nothing."""
    actual, ruler = turn.state.actual, turn.state.ruler
    if isinstance(actual, OnHexes):
        turn.put(replace(actual, at=hex_on(actual.map, place.hex, "hex"), toward=None))
    elif isinstance(actual, OnLegs) and not ruler.look_alike(place.along, actual.along):
        along = next((end for end in actual.ends if ruler.look_alike(place.along, end)), place.along)
        if along > actual.length:
            raise InputError("along", _("The route is only {distance} long.", distance=ruler(actual.length)))
        turn.put(actual.put(along, turn.paces))


FILLED: dict[str, Callable[[Turn, Any], None]] = {
    "overrule": _overrule,
    "party": lambda turn, inputs: turn.add(turn.procedure.party_event(inputs)),
    "food": _supplies,
    "note": _note,
    "timer": _timer,
    "place": _place,
    "goal": lambda turn, goal: turn.make_for([hex_on(turn.on_map.map, goal.hex, "hex")]),
}


def _plain(turn: Turn, command: Event) -> dict[str, Callable[[], None]]:
    """The commands that can be given now and have no form."""
    state, given = turn.state, command.data
    plain: dict[str, Callable[[], None]] = {key: partial(turn.day, key) for key in turn.procedure.actions}
    plain["go_on"] = turn.go_on
    plain["timer_ended"] = lambda: turn.add({"type": "timer_ended", "number": command.whole("number")})
    if state.lost:
        plain["found"] = partial(turn.put, state.actual, "found")
    if isinstance(state.believed, OnHexes):
        plain["go"] = lambda: turn.go(hex_on(turn.on_map.map, given.get("hex"), "hex"))
        plain["walk_on"] = turn.walk
    if state.lost and isinstance(state.believed, OnHexes):
        direction = command.whole("direction", high=DIRECTIONS - 1) if "direction" in given else None
        plain["heading"] = partial(turn.head, direction)
    return plain


def resolve(procedure: Procedure, state: State, command: Json) -> "CommandResult":
    """The `events` of a command, or the `form` that it needs, or the map's `picture`."""
    turn, asked = Turn(procedure, state, command), Event(command)
    kind, plain, offered = asked.text("type"), _plain(turn, asked), forms(procedure, state)
    if kind == "overrule" and command.get("day", state.day) != state.day:
        raise InputError("day", _("That is no longer the last day. Close this, and look again."))
    if kind == "picture" and turn.on_map:
        return {"picture": picture(turn.paces.party_map.chart)}
    if kind in plain:
        plain[kind]()
        if not turn.events:
            raise InputError("hex", _("Tap a hex to go to first."))
    elif kind not in offered:
        raise unknown_command(command, [*plain, *offered])
    elif "values" not in command:
        return {"form": offered[kind]}
    else:
        form, values = offered[kind], asked.part("values").data
        if kind == "overrule" and state.today:  # what is left out stays as it was
            open_to_it = {name: value for name, value in values.items() if name not in form.fixed}
            values = form.values | {"distance": state.today.distance} | open_to_it
        FILLED[kind](turn, read_inputs(form.inputs, _signed(values), procedure.book))
    return {"events": turn.events} if turn.events else {}
