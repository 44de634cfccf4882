"""The commands that an expedition takes, and the forms that some of them are filled in with."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any

from farstride.days.calendar_reading import LAST_YEAR
from farstride.engine.forms.choices import Choice
from farstride.engine.forms.conditions import given
from farstride.engine.forms.fields import flag, name, whole
from farstride.engine.forms.inputs import read_inputs
from farstride.engine.forms.units import DAYS
from farstride.engine.log.event import Event
from farstride.engine.log.tools import Form, unknown_command
from farstride.engine.records import Json, record
from farstride.engine.rulebook.book import Book
from farstride.engine.rulebook.tables import Row
from farstride.engine.text.errors import InputError
from farstride.engine.text.numerals import exact
from farstride.engine.text.texts import _, ngettext
from farstride.expedition import marching
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.overruling import overruling
from farstride.expedition.party import Stock, stocks
from farstride.expedition.position import OnLegs
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import RATIONS, State
from farstride.expedition.turn import Turn
from farstride.expedition.walking import walk
from farstride.maps.compass import DIRECTIONS
from farstride.maps.grid import hex_names
from farstride.maps.hexmap import hex_on
from farstride.travel.day_values import date_in
from farstride.travel.distances import OWN, distance
from farstride.travel.route_inputs import HexField, stops_of

if TYPE_CHECKING:
    from farstride.messages.play import CommandResult

LONGEST_NOTE = 2000
MOST_TIMERS = 50
MOST_RATIONS = 10_000_000
CHANGING = given("how", "add", "use")
A_RATION = _("A ration feeds one mouth for a day.")


@record
class Note:
    text: str = name(_("Note"), longest=LONGEST_NOTE)
    secret: bool = flag(_("Only for the referee"), True, icon="blind")


@record
class NewTimer:
    name: str = name(_("What is being timed"))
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


class _Month(Choice):
    def rows(self, book: Any) -> Mapping[str, Row]:
        months: Mapping[str, Row] = book.day_rules.calendar.months
        return months


@record
class Date:
    month: str = _Month(_("Month"), "months", {}).declare()
    day_of_month: int = whole(_("Day of the month"), 1, 1000, low=1)
    year: int = whole(_("Year"), 1, LAST_YEAR, needs=lambda book: book.day_rules.calendar.has_years)


def forms(procedure: Procedure, state: State) -> dict[str, Form]:
    """By their commands, the forms that the referee may open now."""
    ruling, responses = overruling(procedure, state), procedure.responses(state)
    found = {
        "overrule": ruling.form if ruling else None,
        **{kind: form for kind, (form, _event) in responses.items()},
    }
    found["party"] = procedure.forms(state).get("party")
    if state.party and procedure.places_meetings:
        found["food"] = Form(_("Food"), "berry", Supplies, {"rations": exact(state.counters.get(RATIONS, 0))})
    found |= {kind: stock.form for kind, stock in _stocks(procedure, state).items()}
    found["note"] = Form(_("Note"), "pen", Note, {})
    found["timer"] = Form(_("Timer"), "hourglass", NewTimer, {})
    calendar, date = (
        procedure.rules.calendar,
        state.today.date if state.today and state.clock.did else state.date,
    )
    year, this_month, day = calendar.parts(calendar.start if date is None else date)
    title = _("Date") if state.clock.did or not state.day else _("Next day's date")
    found["date"] = Form(title, "sun", Date, {"month": this_month.key, "day_of_month": day, "year": year})
    if isinstance(state.actual, OnLegs):
        along = state.ruler.typed(state.actual.along)
        found["place"] = Form(_("Position"), "compass", Along, {"along": along})
    if isinstance(state.actual, OnHexes) and isinstance(state.believed, OnHexes):
        goal = state.believed.stops[-1:] or stops_of(procedure.inputs)[:1]  # with none left, the way home
        found["goal"] = Form(_("Goal"), "flag", Goal, {"hex": hex_names(goal)})
        found["place"] = Form(_("Position"), "compass", Whereabouts, {"hex": hex_names([state.actual.at])})
    return {kind: form for kind, form in found.items() if form}


def _stocks(procedure: Procedure, state: State) -> dict[str, Stock]:
    return stocks(procedure.rules, state, skip=RATIONS * procedure.places_meetings)


def _date(turn: Turn, date: Date) -> None:
    turn.add(
        {
            "type": "date",
            "date": date_in(turn.procedure.rules.calendar, date.month, date.day_of_month, date.year),
        }
    )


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
    n, has = change.rations if change.how == "set" else change.by, turn.state.counters.get(RATIONS, 0)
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
    "date": _date,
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
    plain: dict[str, Callable[[], None]] = {
        key: partial(marching.act, turn, key) for key in turn.procedure.actions
    }
    plain |= {"day": partial(marching.finish_day, turn), "go_on": partial(marching.go_on, turn)}
    plain["timer_ended"] = lambda: turn.add({"type": "timer_ended", "number": command.whole("number")})
    if state.lost:
        plain["found"] = partial(turn.put, state.actual, "found")
    if isinstance(state.believed, OnHexes):
        plain["go"] = lambda: marching.go(turn, hex_on(turn.on_map.map, given.get("hex"), "hex"))
        plain["walk_on"] = partial(walk, turn)
    if state.lost and isinstance(state.believed, OnHexes):
        direction = command.whole("direction", high=DIRECTIONS - 1) if "direction" in given else None
        plain["heading"] = turn.ask_heading if "heading" in given else partial(turn.head, direction)
    return plain


def resolve(procedure: Procedure, state: State, command: Json) -> "CommandResult":
    """The `events` of a command, or the `form` that it needs."""
    turn, asked = Turn(procedure, state, command), Event(command)
    kind, plain = asked.text("type"), _plain(turn, asked)
    is_stale = command.get("day", state.day) != state.day
    # An overrule and a response belong to their day, as a note or a change of supplies doesn't.
    if is_stale and kind not in {*plain, *FILLED, *_stocks(procedure, state)}:
        raise InputError("day", _("That is no longer the last day. Close this, and look again."))
    if kind in plain:
        plain[kind]()
        if not turn.events:
            raise InputError("hex", _("First tap the hex to go to."))
    elif kind not in (offered := forms(procedure, state)):
        raise unknown_command(command, [*plain, *offered])
    elif "values" not in command:
        return {"form": offered[kind]}
    else:
        _filled(turn, kind, offered[kind], asked.part("values").data)
    return {"events": turn.events} if turn.events else {}


def _filled(turn: Turn, kind: str, form: Form, values: Json) -> None:
    procedure, state = turn.procedure, turn.state
    if kind == "overrule" and (ruling := overruling(procedure, state)):
        ruling.carry_out(turn, values)
    elif stock := _stocks(procedure, state).get(kind):
        for event in list(stock.events(values, procedure.book)):
            turn.add(event)
    elif response := procedure.responses(state).get(kind):
        turn.add(response[1](read_inputs(form.inputs, form.values | values, procedure.book), turn.roller()))
    else:
        FILLED[kind](turn, read_inputs(form.inputs, _signed(values), procedure.book))
