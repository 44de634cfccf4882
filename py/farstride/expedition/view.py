"""Puts into words where things stand: the counts, the warnings, and the marks on the route or the map."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from farstride.engine.forms.units import DAYS
from farstride.engine.log.event import Event
from farstride.engine.log.tools import tile
from farstride.engine.text.texts import Commas, Signed, Text, _, aside, ngettext
from farstride.expedition.counters import levels, person
from farstride.expedition.journal import sky_of
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.outlook import LOW_SUPPLY_DAYS, days_ahead, days_supplied, is_low
from farstride.expedition.position import OnLegs
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import RATIONS, State
from farstride.maps.grid import hex_name
from farstride.travel.figures import share, strip
from farstride.travel.way import ZERO

if TYPE_CHECKING:
    from farstride.messages.controls import Tile
    from farstride.messages.expedition import MapPlace, Standing
    from farstride.messages.figures import Pin, Strip


MOST_NAMED = 4


def view(procedure: Procedure, state: State) -> "Standing":
    ahead = days_ahead(procedure, state)
    covered = _distance_tile("distance", _("Covered"), state.walked, state)
    supplied = days_supplied(procedure, state)
    warnings = (
        _rest_warning(procedure, state),
        *(_supply_warning(procedure, state, *one, ahead) for one in supplied.items()),
    )
    shown: Standing = {
        "day": state.day,
        "title": _("Day {n}", n=state.day) if state.today else _("Setting out"),
        "status": _status(procedure, state),
        "tone": "bad" if state.lost else None,
        "today": _today(procedure, state),
        "tiles": [covered, *_count_tiles(procedure, state, ahead, supplied)],
        "warnings": [{"text": text} for text in warnings if text],
        "timers": [],
    }
    for timer in state.timers:
        lasts = ngettext("{n} day left", "{n} days left", timer.last_day - state.day)
        shown["timers"].append({"number": timer.number, "name": timer.name, "text": lasts})
    match state.actual, state.believed, state.drift.start:
        case OnLegs() as actual, OnLegs() as believed, _start:
            left = actual.length - actual.along
            shown["tiles"].insert(1, _distance_tile("distance_left", _("To go"), left, state))
            shown["strip"] = _strip(procedure, state, actual, believed)
        case OnHexes() as truth, OnHexes() as here, OnHexes() as start:
            shown["tiles"][:0] = _hex_tiles(procedure, state, truth, here)
            shown["map"] = {
                "party": _drawn(truth),
                "believed": _drawn(here) if state.lost else None,
                "trail": here.trail,
                "path": (here.at, *here.ahead) if here.ahead else (),
                "strayed": (start.at, *truth.entered) if state.lost else (),
            }
    return shown


def _strip(procedure: Procedure, state: State, actual: OnLegs, believed: OnLegs) -> "Strip":
    length = procedure.distance_input
    legs = [(*procedure.label(procedure.ground(leg)), getattr(leg, length)) for leg in actual.legs]
    really, thought = share(actual.along, actual.length), share(believed.along, actual.length)
    pins: list[Pin] = [{"at": really, "label": _("The party")}]
    if believed.along != actual.along:
        pins.append({"at": thought, "label": _("Where it thinks it is"), "believed": True})
    return strip(actual.length, legs, state.ruler) | {"pins": pins}


def _drawn(position: OnHexes) -> "MapPlace":
    return {"at": position.at, "toward": position.toward, "done": round(float(position.done), 3)}


def _status(procedure: Procedure, state: State) -> object:
    believed, paces = state.believed, procedure.paces(state)
    arrived = _("At the goal, by its own reckoning") if state.unsure else _("Arrived")
    if state.lost:
        return _("Lost")
    if isinstance(believed, OnHexes):
        return aside(arrived, hex_name(believed.at)) if believed.arrived else believed.map.named(believed.at)
    if paces.named_leg:
        return None
    return arrived if believed.arrived else procedure.label(paces.ground(believed.leg(paces, True)))[0]


def _distance_tile(name: str, label: Text, distance: Fraction, state: State) -> "Tile":
    return tile(name, label, distance, state.ruler.number(distance), state.ruler.name(distance))


def _hex_tiles(procedure: Procedure, state: State, actual: OnHexes, believed: OnHexes) -> "list[Tile]":
    here, truth = hex_name(believed.at), hex_name(actual.at)
    tiles = [tile("hex", _("Thinks it is in") if state.lost else _("Hex"), here, here)]
    tiles += [tile("true_hex", _("Really in"), truth, truth, tone="bad")] * state.lost
    if state.spare:  # along the way ahead, and beyond it at the pace of the hex that it ends in
        paces = procedure.paces_now(state)
        walk = believed.walk(paces, state.spare, None, None)
        last = believed.after(Event(walk.to)).at
        step = paces.party_map.days(paces.party_map.chart.footing(last, last))
        beyond = (state.spare - walk.time) / step * procedure.inputs.hex_size if step else 0
        left = sum((distance for _ground, distance in walk.passed), Fraction(beyond))
        tiles.append(_distance_tile("left_today", _("Left today"), left, state))
    return tiles


def _count_tiles(procedure: Procedure, state: State, ahead: int, supplied: Mapping[str, int]) -> "list[Tile]":
    since, paces = state.weariness.since_rest, procedure.paces(state)
    tiles = []
    if not paces.named_leg and (procedure.planned or state.believed.has_way(paces)):
        tiles.append(tile("days_left", _("Still ahead"), ahead, ahead, DAYS.name.counted(ahead)))
        if state.lost:
            tiles[-1]["aside"] = _("as it believes")
    tiles += _counter_tiles(procedure, state, supplied, ahead)
    if procedure.schedule.rest_after:
        tiles.append(tile("days_since_rest", _("Since last rest"), since, since, DAYS.name.counted(since)))
    if state.today and (fatigue := state.today.outcome.fatigue):
        tiles.append(tile("fatigue", _("To hit and damage"), fatigue, Signed(fatigue), tone="bad"))
    return tiles


def _counter_tiles(
    procedure: Procedure, state: State, supplied: Mapping[str, int], ahead: int
) -> "Iterator[Tile]":
    """A supply's amount with the days that it lasts, and the highest of the people's levels with who has it."""
    for key, counter in procedure.rules.counters.items():
        each = levels(state, key) if counter.each else []
        amount = max(each, default=ZERO) if counter.each else state.counters.get(key, ZERO)
        shown = tile(key, counter.label, amount, amount, tone="bad" if each and amount else None)
        if key in supplied:
            lasting = ngettext("for {n} day", "for {n} days", supplied[key])
            shown |= {"aside": lasting, "tone": "bad" if is_low(key, supplied[key], ahead) else None}
        elif amount and len(set(each)) > 1:
            shown["aside"] = Commas(
                [person(state, at) for at, level in enumerate(each) if level == amount][:MOST_NAMED]
            )
        if key not in state.unseen and (amount or key in supplied or key == RATIONS or not counter.use):
            yield shown


def _today(procedure: Procedure, state: State) -> list[object]:
    """The date, the weather, and how far a day that isn't over has got."""
    weather = (
        state.course.get("weather")
        if state.course.get("weather") in procedure.book.all_weather
        else state.weather
    )
    shown = sky_of(state.today.date if state.today else state.date, str(weather), procedure)
    clock, turns = state.clock, procedure.book.day
    if clock.did and clock.spent < len(procedure.keeper.watches):
        shown.append(list(turns.watches.values())[clock.spent])
    elif clock.worked and procedure.keeper.budgeted:
        shown.append(_("after {number} {unit}", number=clock.worked, unit=turns.unit.counted(clock.worked)))
    return shown


def _rest_warning(procedure: Procedure, state: State) -> Text | None:
    due = procedure.rest_warning if procedure.schedule.is_due(state.weariness) else None
    return _("A day of rest is due after the forced march.") if state.weariness.owed else due


def _supply_warning(procedure: Procedure, state: State, key: str, days: int, ahead: int) -> Text | None:
    if key == RATIONS:
        return _food_warning(state, days, ahead)
    supply = procedure.rules.counters[key].label
    if days == 0 and not state.believed.arrived:
        return _("{supply}: there isn't enough for another day.", supply=supply)
    if days < ahead:
        return ngettext(
            "{supply}: enough for {days} of the {n} day ahead.",
            "{supply}: enough for {days} of the {n} days ahead.",
            ahead,
            supply=supply,
            days=days,
        )
    return None


def _food_warning(state: State, food: int, ahead: int) -> Text | None:
    if food == 0:
        return _("There isn't enough food for another day.")
    if food and food < ahead:
        return ngettext(
            "Food lasts {food} of the {n} day ahead.",
            "Food lasts {food} of the {n} days ahead.",
            ahead,
            food=food,
        )
    if food and food <= LOW_SUPPLY_DAYS and not state.believed.arrived:
        return ngettext("Food runs out in {n} day.", "Food runs out in {n} days.", food)
    return None
