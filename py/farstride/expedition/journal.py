"""Puts the journal's days and entries into words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import TYPE_CHECKING

from farstride.days.rules import PERSON, REST, TRAVEL
from farstride.engine.log.phrases import text_of
from farstride.engine.text.texts import Commas, Signed, Text, _, about, aside, joined, ngettext
from farstride.expedition.counters import heads_in, person
from farstride.expedition.procedure import Procedure
from farstride.expedition.state import Day, Entry, Find, Gain, Line, Meeting, Outcome, State
from farstride.maps.grid import Hex, hex_name
from farstride.maps.hexmap import HexMap

if TYPE_CHECKING:
    from farstride.messages.play import PlayEntry

MOST_HEXES_LISTED = 12
"""A longer day lists only those that have names."""


def entry(told: Day | Entry, procedure: Procedure, state: State) -> "PlayEntry":
    """`lines` are what happened, `remarks` where, and `secrets` what the players don't know."""
    if isinstance(told, Entry):
        said = told.text
        if told.at and told.map and isinstance(said, Text):
            said = said._replace(args={**said.args, "hex": told.map.named(told.at)})
        line: PlayEntry = {"day": told.day, "icon": told.icon, "text": said, "secret": told.secret}
        return {**line, "response": True} if told.response else line
    day, outcome = told, told.outcome.then(told.upkeep)
    icon, text = _headline(day, procedure, state)
    remarks = _day_remarks(day, procedure)
    secrets: list[object] = [
        _("Lost: no more ground is gained.") if day.spent else _("Lost: no ground is gained.")
    ] * bool(outcome.lost and day.distance and not day.truth)
    secrets += happenings(outcome, procedure, state, secret=True)
    if day.really:
        secrets.append(_("Really in: {terrain}.", terrain=procedure.label(day.really)[0]))
    if day.map and day.camp and day.distance:
        remarks += _by_way(_("By way of {hexes}."), day.entered, day.map)
        remarks.append(_("On the party's map: {hex}.", hex=day.map.named(day.camp)))
    if truth := day.truth:
        secrets.append(_("Lost, and really in {hex}.", hex=truth.map.named(truth.at)))
        secrets += [_("Water or the map's edge has stopped the party there.")] * truth.stopped
        secrets += _by_way(_("Really by way of {hexes}."), truth.entered, truth.map)
    if day.arrived and day.misled:
        secrets.append(_("The party is lost, and believes that it has arrived."))
    keyed = [
        hex_name(find.at)
        for find in day.finds
        if find.how == "entered" and (find.entry.hidden or find.entry.secret)
    ]
    secrets += [_("The key says more about: {hexes}.", hexes=Commas(list(dict.fromkeys(keyed))))] * bool(
        keyed
    )
    finds = list(filter(None, map(find_text, day.finds)))
    rolls = [
        _("{die} {faces}", die=procedure.dice.get(key, key), faces=faces) for key, faces in outcome.rolls
    ]
    rolls += [_("guided, so no roll for getting lost")] * outcome.guided
    rolls += [_("Overruled")] * outcome.overruled
    shown: PlayEntry = {
        "day": day.number,
        "title": _("Day {n}", n=day.number),
        "icon": icon,
        "text": text,
        "tone": "warn" if outcome.encounters else None,
        "lines": [
            *[procedure.held_up] * bool(day.held_up and day.distance),
            *_day_lines(day, procedure, state),
        ],
        "remarks": remarks,
        "secrets": secrets,
        "rolls": rolls,
    }
    return {**shown, "finds": finds} if finds else shown


def find_text(find: Find) -> Text | None:
    name, landmark, hidden, *_others = find.entry
    where = aside(hex_name(find.mark), name) if name else hex_name(find.mark)
    if find.how == "searching":
        return _("The search of {hex} is not finished.", hex=where)
    if find.how == "searched":
        found = _("A search of {hex} finds: {things}", hex=where, things=hidden)
        return found if hidden else _("A search of {hex} finds nothing.", hex=where)
    return about(where, landmark) if landmark else _("The party comes to {hex}.", hex=where) if name else None


def _headline(day: Day, procedure: Procedure, state: State) -> tuple[str | None, object]:
    done = [procedure.actions[key] for key in day.clock.did if key in procedure.actions] or [TRAVEL]
    action = next((one for one in done if one.moves), next((one for one in done if not one.rests), done[0]))
    grounds = dict.fromkeys(ground for ground, distance in day.passed if distance) or [day.ground]
    labels = [procedure.label(ground) for ground in grounds if ground]
    if not labels and action.moves:
        return action.icon, _("The party covers {distance}.", distance=state.ruler(day.distance))
    where = [label for label, _icon in labels] or _("Open country")
    icon = labels[-1][1] if action.moves else action.icon
    if day.held_up and not day.distance:
        return icon, about(where, procedure.held_up)
    if action.told is None or (action.rests and not day.clock.over):
        return icon, _(
            "{where}: {distance}.", where=where, distance=state.ruler(day.distance)
        ) if action.moves else _("{where}: {action}.", where=where, action=action.label)
    return icon, action.told._replace(args={"where": where, "distance": state.ruler(day.distance)})


def _day_remarks(day: Day, procedure: Procedure) -> list[object]:
    """Its date and weather, and how its turns were spent if that is more than a march and a rest."""
    heads = sky_of(day.date, day.outcome.weather, procedure)
    remarks: list[object] = [_("{text}.", text=Commas(heads))] if heads else []
    unusual = [one for one in day.spent if one.action not in ("travel", procedure.keeper.rest)]
    if unusual or (day.spent and day.clock.marched not in (0, procedure.keeper.ordinary)):
        spans = [
            (key, sum(one.turns for one in same)) for key, same in groupby(day.spent, lambda one: one.action)
        ]
        listed = [
            timed(procedure, key, turns, bool(day.clock.worked))
            for key, turns in spans
            if key in procedure.actions
        ]
        remarks.append(
            _("{text}.", text=Commas([aside(label, time) if time else label for label, time in listed]))
        )
    return remarks


def sky_of(date: int | None, weather: str, procedure: Procedure) -> list[object]:
    """A date and a weather in words, as far as there are those."""
    row = procedure.book.all_weather.get(weather)
    return [
        *([] if date is None else [procedure.rules.calendar.in_words(date)]),
        *([row.label] if row else []),
    ]


def timed(procedure: Procedure, key: str, turns: int, worked: bool) -> tuple[Text, Text | None]:
    """An action's label, and its time in the game's own turns, if it has one. `worked` is of the day so far."""
    action, keeper = procedure.actions[key], procedure.keeper
    if keeper.budgeted and action.rests:
        return _("Make camp") if worked and action.label == REST.label else action.label, None
    time = _("{number} {unit}", number=turns, unit=procedure.book.day.unit.counted(turns))
    return action.label, time if turns and keeper.kind != "days" else None


def _day_lines(day: Day, procedure: Procedure, state: State) -> list[object]:
    outcome = day.outcome
    lines = happenings(outcome, procedure, state)
    if outcome.game_found:
        lines.append(_("The hunters meet game, which must still be caught."))
    lines += [procedure.short_text(key, n) for key, n in day.short.items() if key in procedure.rules.counters]
    lines += happenings(day.upkeep, procedure, state)
    if outcome.fatigue:
        lines.append(_("Fatigued: {n} to hit and damage.", n=outcome.fatigue))
    if day.arrived and not day.misled:
        reckoned = _("By its own reckoning, the party is at its goal.")
        lines.append(reckoned if state.unsure else _("The party arrives."))
    return lines + [_("{name} has ended.", name=timer.name) for timer in day.ended]


def happenings(outcome: Outcome, procedure: Procedure, state: State, secret: bool = False) -> list[object]:
    """What steps have brought, encounters first: all that the players may know, or else just the `secret` part."""
    if not (outcome.encounters or outcome.lines or outcome.gains):
        return []
    watches = list(procedure.book.day.watches.values()) if procedure.keeper.watches else []

    def timely(line: Line, text: object) -> object:
        return (
            joined([watches[line.turn], text], " · ")
            if line.turn < len(watches) and not line.routine
            else text
        )

    lines: list[object] = []
    for met in outcome.encounters:
        if met.secret and not secret:
            continue
        details = [text_of(line.phrase) for line in met.lines if line.secret == secret]
        what = met.what.phrase if met.what.secret == secret else ()
        if what or met.secret == secret:
            lines.append(timely(met.what, _meeting(met, text_of(what) if what else None)))
        lines += [joined(details, " · ")] * bool(details)
    lines += [timely(line, text_of(line.phrase)) for line in outcome.lines if line.secret == secret]
    return [*lines, *_gains([gain for gain in outcome.gains if gain.secret == secret], procedure, state)]


def _gains(gains: Sequence[Gain], procedure: Procedure, state: State) -> Iterator[object]:
    """Each counter's changes together, and those of the people whose levels change alike."""
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for key, amount, _secret in gains:
        totals[key] += amount
    alike: dict[tuple[str, Fraction], list[int]] = defaultdict(list)
    for key, amount in totals.items():
        name, _dot, who = key.partition(".")
        if amount and name in procedure.rules.counters and who.isascii() and who.isdecimal() and len(who) < 5:
            alike[name, amount].append(int(who))
        elif amount and key in procedure.rules.counters:
            yield procedure.gain_text(key, amount)
    for (name, amount), people in alike.items():
        whom = (
            _("everyone")
            if len(people) >= heads_in(state)[PERSON]
            else Commas([person(state, one) for one in people])
        )
        yield aside(about(procedure.rules.counters[name].label, Signed(amount)), whom)


def news_so_far(state: State, pending: Sequence[Outcome], procedure: Procedure) -> list[object]:
    """What a command has brought so far today, with the outcomes that aren't events yet. The players may read it."""
    outcome = Outcome()
    if state.today and state.clock.did:
        outcome = state.today.outcome
    for later in pending:
        outcome = outcome.then(later)
    return [*sky_of(None, outcome.weather, procedure), *happenings(outcome, procedure, state)]


def _meeting(meeting: Meeting, what: object) -> Text:
    if meeting.yards is None:
        return _("An encounter.") if what is None else about(_("Encounter"), what)
    if meeting.surround:
        text = _("The party is surprised, and {n} or more monsters could surround it.", n=meeting.surround)
    elif meeting.party_surprised:
        text = _("Both sides are surprised.")
    else:
        text = _("The monsters are surprised.") if meeting.monsters_surprised else _("Nobody is surprised.")
    n = meeting.yards
    if what is not None:
        return ngettext(
            "{what}, at {n} yard. {surprise}", "{what}, at {n} yards. {surprise}", n, what=what, surprise=text
        )
    return ngettext("Monsters at {n} yard. {surprise}", "Monsters at {n} yards. {surprise}", n, surprise=text)


def _by_way(text: Text, entered: Sequence[Hex], hexmap: HexMap) -> list[Text]:
    """Each hex before the last, once, if there are any to list."""
    passed = dict.fromkeys(at for at in entered if at != entered[-1])
    listed = [hexmap.named(at) for at in passed if len(passed) <= MOST_HEXES_LISTED or at in hexmap.labels]
    return [text._replace(args={"hexes": Commas(listed)})] if listed else []
