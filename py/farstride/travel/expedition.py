"""What running a journey day by day is like in any game: the count of days, the place, timers and notes.

There are two places. `along` is where the party is, and `believed` where it thinks it is. Everything that the
players are shown is made from the second.
"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from farstride.engine.forms.fields import flag, name, whole
from farstride.engine.forms.units import DAYS
from farstride.engine.log.event import Event
from farstride.engine.log.log import LogKind
from farstride.engine.log.tools import Tool, action, tile, unknown_command
from farstride.engine.records import Json, record
from farstride.engine.rulebook.book import Book
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import _, ngettext
from farstride.engine.text.numerals import exact
from farstride.travel.distances import Ruler
from farstride.travel.figures import share, strip
from farstride.travel.way import ZERO

B = TypeVar("B", bound=Book)
LONGEST_NOTE = 2000
MOST_TIMERS = 50
MOST_DAYS_AT_ONCE = 30


class Timer(NamedTuple):
    number: int
    name: str
    last_day: int
    secret: bool


class Told(NamedTuple):
    """A journal entry that isn't a day."""

    icon: str
    text: object
    secret: bool = False


@record
class State(Generic[B]):
    book: B
    ruler: Ruler
    route: tuple[tuple[object, str | None, Fraction], ...]
    """Each leg's label, icon and distance. It is empty without a plan."""
    length: Fraction
    day: int = 0
    walked: Fraction = ZERO
    along: Fraction = ZERO
    believed: Fraction = ZERO
    lost: bool = False
    timers: tuple[Timer, ...] = ()
    timers_set: int = 0
    ended: tuple[Timer, ...] = ()
    """The timers that ran out on the last day."""
    told: Told | None = None
    """What the last event was, unless it was a day."""
    remarks: tuple[Told, ...] = ()
    """More for the last day's entry, such as where on a map it ended."""

    def place(self, players: bool) -> Fraction:
        return self.believed if players else self.along


S = TypeVar("S", bound=State[Any])


@record
class Note:
    text: str = name(_("Note"), longest=LONGEST_NOTE)
    secret: bool = flag(_("Only for the referee"), True, icon="blind")


@record
class NewTimer:
    name: str = name(_("What it is for"))
    days: int = whole(_("Lasts"), 3, 10_000, DAYS, low=1)
    secret: bool = flag(_("Only for the referee"), icon="blind")


def _note(state: State[Any], note: Note, command: Json) -> Json:
    if not note.text:
        raise InputError("text", _("Write something first."))
    return {"type": "note", "text": note.text, "secret": note.secret}


def _timer(state: State[Any], timer: NewTimer, command: Json) -> Json:
    if not timer.name:
        raise InputError("name", _("Write something first."))
    if len(state.timers) >= MOST_TIMERS:
        raise InputError("name", _("There can be {most} timers at a time. End one first.", most=MOST_TIMERS))
    return {"type": "timer", "name": timer.name, "days": timer.days, "secret": timer.secret}


class Expedition(LogKind[S]):
    """A game adds its days, and whatever else it keeps count of."""

    whereabouts: type
    """A record with one input, `along`, in the game's unit."""

    def apply_own(self, state: S, event: Event) -> S:
        raise NotImplementedError

    def act_own(self, state: S, command: Json) -> Json:
        raise unknown_command(command, list(self.tools(state)))

    def tell_day(self, state: S, players: bool) -> Json:
        """The journal's entry for the day that led to `state`: `icon`, `text` and `lines`."""
        raise NotImplementedError

    def apply(self, state: S, event: Event) -> S:
        match event.text("type"):
            case "note":
                return replace(state, told=Told("pen", event.text("text"), event.flag("secret")))
            case "timer":
                timer = Timer(
                    state.timers_set,
                    event.text("name"),
                    state.day + event.whole("days"),
                    event.flag("secret"),
                )
                text = _("{name}: lasts through day {n}.", name=timer.name, n=timer.last_day)
                told = Told("hourglass", text, timer.secret)
                return replace(state, timers=(*state.timers, timer), timers_set=timer.number + 1, told=told)
            case "timer_ended":
                gone = next((timer for timer in state.timers if timer.number == event.whole("number")), None)
                if gone is None:
                    raise event.wrong("number")
                told = Told("hourglass", _("{name} has ended.", name=gone.name), gone.secret)
                return replace(
                    state, timers=tuple(timer for timer in state.timers if timer is not gone), told=told
                )
            case "place":
                along = min(event.amount("along"), state.length)
                text = _("The party is {distance} along the route.", distance=state.ruler(along))
                moved = replace(state, along=along, told=Told("compass", text, secret=state.lost))
                return self.placed(moved if state.lost else replace(moved, believed=along))
            case "found":
                text = _(
                    "The party finds its bearings: it is {distance} along the route.",
                    distance=state.ruler(state.along),
                )
                told = Told("compass", text if state.route else _("The party finds its bearings."))
                return replace(state, believed=state.along, lost=False, told=told)
        return self.apply_own(state, event)

    def placed(self, state: S) -> S:
        """A chance to follow up a change of place."""
        return state

    def next_day(self, state: S, event: Event) -> S:
        """The part of a `day` event that all games have."""
        day = state.day + 1
        return replace(
            state,
            day=day,
            walked=state.walked + event.amount("distance"),
            along=event.amount("along"),
            believed=event.amount("believed"),
            lost=event.flag("lost"),
            timers=tuple(timer for timer in state.timers if timer.last_day > day),
            ended=tuple(timer for timer in state.timers if timer.last_day <= day),
            told=None,
        )

    def tools(self, state: S) -> dict[str, Tool[S]]:
        tools: dict[str, Tool[S]] = {
            "note": Tool(_("Note"), "pen", Note, lambda _state: {}, _note),
            "timer": Tool(_("Timer"), "hourglass", NewTimer, lambda _state: {}, _timer),
        }
        if state.route:
            tools["place"] = Tool(
                _("Position"), "compass", self.whereabouts, lambda now: {"along": typed(now.along)}, _place
            )
        return tools

    def act(self, state: S, command: Json) -> Json:
        kind, tools = Event(command).text("type"), self.tools(state)
        if kind == "timer_ended":
            return {"events": [{"type": kind, "number": command.get("number")}]}
        if kind == "found":
            return {"events": [{"type": kind}]}
        if kind not in tools:
            return self.act_own(state, command)
        return tools[kind].use(state, command, state.book)

    def view(self, state: S, players: bool) -> Json:
        place = state.place(players)
        tiles = [
            tile(
                "distance",
                _("Covered"),
                state.walked,
                state.ruler.number(state.walked),
                state.ruler.name(state.walked),
            )
        ]
        view: Json = {"day": state.day, "tiles": tiles, "warnings": [], "actions": []}
        view["title"] = _("Day {n}", n=state.day) if state.day else _("Setting out")
        if state.route:
            left = state.length - place
            tiles.append(
                tile("distance_left", _("To go"), left, state.ruler.number(left), state.ruler.name(left))
            )
            pins = [{"at": share(place, state.length), "label": _("The party")}]
            if state.believed != place:
                pins.append(
                    {
                        "at": share(state.believed, state.length),
                        "label": _("Where it thinks it is"),
                        "believed": True,
                    }
                )
            view["strip"] = strip(state.length, state.route, state.ruler) | {"pins": pins}
            if not left:
                view["status"] = _("Arrived")
        view["timers"] = [
            {
                "name": timer.name,
                "text": ngettext("{n} day left", "{n} days left", timer.last_day - state.day),
                "end": None if players else {"type": "timer_ended", "number": timer.number},
            }
            for timer in state.timers
            if not (players and timer.secret)
        ]
        if not players:
            view["tools"] = [
                action(tool.label, tool.icon, {"type": kind}) for kind, tool in self.tools(state).items()
            ]
        return view

    def journal(self, states: Sequence[S], players: bool, most: int) -> list[Json]:
        entries: list[Json] = []
        last_told = None
        for state in reversed(states):
            if len(entries) == most:
                break
            if state.told and not (players and state.told.secret):
                entries.append(
                    {
                        "day": state.day,
                        "icon": state.told.icon,
                        "text": state.told.text,
                        "secret": state.told.secret,
                    }
                )
            elif (
                not state.told and state.day != last_told
            ):  # of a day that was overruled, only the last telling
                last_told = state.day
                entry: Json = self.tell_day(state, players) | {
                    "day": state.day,
                    "title": _("Day {n}", n=state.day),
                }
                entry["remarks"] = [remark.text for remark in state.remarks if not remark.secret]
                if not players and (secrets := [remark.text for remark in state.remarks if remark.secret]):
                    entry["secrets"] = secrets
                entry["lines"] += [
                    _("{name} has ended.", name=t.name) for t in state.ended if not (players and t.secret)
                ]
                entries.append(entry)
        return entries


def typed(distance: Fraction) -> Any:
    """A distance as a form starts with it: exact, unless the fraction is too long to read."""
    return exact(distance if distance.denominator < 1000 else round(distance, 2))


def _place(state: State[Any], whereabouts: Any, command: Json) -> Json:
    if whereabouts.along > state.length:
        raise InputError("along", _("The route is only {distance} long.", distance=state.ruler(state.length)))
    return {"type": "place", "along": exact(whereabouts.along)}
