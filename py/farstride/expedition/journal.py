"""Puts the journal's days and entries into words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from farstride.engine.text.texts import Commas, Text, _, about, ngettext
from farstride.expedition.on_hexes import OnHexes
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import Day, Entry, Meeting, State
from farstride.maps.grid import Hex
from farstride.maps.hexmap import HexMap

if TYPE_CHECKING:
    from farstride.messages.play import PlayEntry

MOST_HEXES_LISTED = 12
"""A longer day lists only those that have names."""


def entry(told: Day | Entry, procedure: Procedure, state: State) -> "PlayEntry":
    """`lines` are what happened, `remarks` where, and `secrets` what the players don't know."""
    if isinstance(told, Entry):
        return {"day": told.day, "icon": told.icon, "text": told.text, "secret": told.secret}
    day, outcome = told, told.outcome
    icon, text = _headline(day, procedure, state)
    remarks: list[object] = []
    secrets = [_("Lost: no ground is gained.")] * bool(outcome.lost and day.distance and not day.truth)
    if day.really:
        secrets.append(_("Really in: {terrain}.", terrain=procedure.label(day.really)[0]))
    if isinstance(state.believed, OnHexes) and day.camp and day.distance:
        remarks += _by_way(_("By way of {hexes}."), day.entered, state.believed.map)
        remarks.append(_("On the party's map: {hex}.", hex=state.believed.map.named(day.camp)))
    if truth := day.truth:
        secrets.append(_("Lost, and really in {hex}.", hex=truth.map.named(truth.at)))
        secrets += [_("Water or the map's edge has stopped it there.")] * truth.stopped
        secrets += _by_way(_("Really by way of {hexes}."), truth.entered, truth.map)
    if day.arrived and day.misled:
        secrets.append(_("The party is lost, and believes that it has arrived."))
    dice = {key: die.label for key, die in procedure.dice.items()}
    rolls = [_("{die} {faces}", die=dice.get(key, key), faces=faces) for key, faces in outcome.rolls]
    rolls += [_("guided, so no roll for getting lost")] * outcome.guided
    rolls += [_("Overruled")] * outcome.overruled
    return {
        "day": day.number,
        "title": _("Day {n}", n=day.number),
        "icon": icon,
        "text": text,
        "tone": "warn" if outcome.encounters else None,
        "lines": [procedure.held_up] * bool(day.held_up and day.distance) + _happenings(day, state.unsure),
        "remarks": remarks,
        "secrets": secrets,
        "rolls": rolls,
    }


def _headline(day: Day, procedure: Procedure, state: State) -> tuple[str | None, object]:
    action = procedure.actions.get(day.action, procedure.actions["travel"])
    grounds = dict.fromkeys(ground for ground, distance in day.passed if distance) or [day.ground]
    labels = [procedure.label(ground) for ground in grounds if ground]
    if not labels and action.moves:
        return action.icon, _("The party covers {distance}.", distance=state.ruler(day.distance))
    where = [label for label, _icon in labels] or _("Open country")
    icon = labels[-1][1] if action.moves else action.icon
    if day.held_up and not day.distance:
        return icon, about(where, procedure.held_up)
    return icon, action.told._replace(args={"where": where, "distance": state.ruler(day.distance)})


def _happenings(day: Day, unsure: bool) -> list[Text]:
    outcome = day.outcome
    lines = [_meeting(meeting) for meeting in outcome.encounters]
    if outcome.fed:
        lines.append(ngettext("The party finds {n} ration.", "The party finds {n} rations.", outcome.fed))
    if outcome.game_found:
        lines.append(_("The hunters meet game, which must still be caught."))
    if day.hungry:
        lines.append(ngettext("{n} member goes hungry.", "{n} members go hungry.", day.hungry))
    if outcome.fatigue:
        lines.append(_("Fatigued: {n} to hit and damage.", n=outcome.fatigue))
    if day.arrived and not day.misled:
        reckoned = _("By its own reckoning, the party is at its goal.")
        lines.append(reckoned if unsure else _("The party arrives."))
    return lines + [_("{name} has ended.", name=timer.name) for timer in day.ended]


def _meeting(meeting: Meeting) -> Text:
    if meeting.surround:
        text = _("The party is surprised, and {n} or more could surround it.", n=meeting.surround)
    elif meeting.party_surprised:
        text = _("Both sides are surprised.")
    else:
        text = _("They are surprised.") if meeting.monsters_surprised else _("Nobody is surprised.")
    n = meeting.yards
    return ngettext("Monsters at {n} yard. {surprise}", "Monsters at {n} yards. {surprise}", n, surprise=text)


def _by_way(text: Text, entered: Sequence[Hex], hexmap: HexMap) -> list[Text]:
    """Each hex before the last, once, if there are any to list."""
    passed = dict.fromkeys(at for at in entered if at != entered[-1])
    listed = [hexmap.named(at) for at in passed if len(passed) <= MOST_HEXES_LISTED or at in hexmap.labels]
    return [text._replace(args={"hexes": Commas(listed)})] if listed else []
