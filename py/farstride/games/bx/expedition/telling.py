"""What the referee and the players are shown of an expedition, and what the party should do next."""

from math import ceil

from farstride.engine.forms.units import DAYS
from farstride.engine.log.tools import action, tile
from farstride.engine.records import Json
from farstride.engine.text.messages import Signed, Text, _, ngettext
from farstride.games.bx.expedition.play import Course
from farstride.games.bx.expedition.state import Day, Meeting, Trek
from farstride.games.bx.legs import schedule_of

LOW_FOOD_DAYS = 3


def suggested(state: Trek, follow: bool = True) -> str:
    """The next day by the rules and the plan, as a key of `CHOICES`."""
    plan, way = state.plan, state.band.way
    if state.rest_owed or (state.rest_due and (plan is None or plan.rest)):
        return "rest"
    if plan and way and follow and state.may_follow:
        schedule = schedule_of(plan.rest, plan.forced, state.book)
        if schedule.forces(way.days - way.time_at(state.believed)):
            return "forced"
    return "forage" if state.forages and not state.band.flying else "travel"


def days_of_food(state: Trek) -> int | None:
    return state.rations // state.band.heads if state.band.heads else None


def eventful(before: Trek, after: Trek) -> bool:
    """Whether the day between these needs the referee."""
    assert after.last
    food = days_of_food(after)
    return bool(
        after.last.meetings
        or after.lost != before.lost
        or after.may_follow != before.may_follow
        or after.ended
        or after.fatigue < before.fatigue
        or (food is not None and food <= LOW_FOOD_DAYS)
    )


def view(shown: Json, state: Trek, players: bool) -> Json:
    food = days_of_food(state)
    rations = tile("rations", _("Rations"), state.rations, state.rations)
    if food is not None:
        rations |= {
            "aside": ngettext("for {n} day", "for {n} days", food),
            "tone": "bad" if food <= LOW_FOOD_DAYS else None,
        }
    since = state.since_rest
    shown["tiles"] += [
        rations,
        tile("days_since_rest", _("Since rest"), since, since, DAYS.name.counted(since)),
    ]
    if state.fatigue:
        shown["tiles"].append(
            tile("fatigue", _("To hit and damage"), state.fatigue, Signed(state.fatigue), tone="bad")
        )
    shown["warnings"] = _warnings(state, players)
    if state.plan and state.may_follow and state.course.get("follow"):
        shown["status"] = state.book.terrain[state.leg_at(state.believed).terrain].label
    if players:
        return shown
    if state.lost:
        shown |= {"status": _("Lost"), "tone": "bad"}
    shown["actions"] = _actions(state)
    course = state.course | {"follow": state.may_follow and state.course.get("follow", False)}
    course["astray"] = state.lost and course.get("astray", False)
    fixed = ["follow"] * (not state.may_follow) + ["astray"] * (not state.lost)
    shown["course"] = {"inputs": Course, "values": course, "fixed": fixed}
    return shown | {"dice": True}


def _warnings(state: Trek, players: bool) -> list[Json]:
    warnings: list[Json] = []
    if state.lost and not players:
        text = _("The party is lost, and doesn't know it. You choose its true heading.")
        if state.route and not state.may_follow and state.along < state.length:
            text = _("The party is lost, and believes that it has arrived.")
        warnings.append({"text": text, "action": action(_("It is found"), "compass", {"type": "found"})})
    if state.rest_owed:
        warnings.append({"text": _("A day of rest is owed after the forced march.")})
    elif state.rest_due:
        warnings.append(
            {"text": _("Rest is due. Travelling on means {n} to hit and damage.", n=state.book.rest.penalty)}
        )
    if text_of_food := _food_warning(state, players):
        warnings.append({"text": text_of_food})
    return warnings


def _days_ahead(state: Trek, players: bool) -> int:
    """The calendar days left on the plan if nothing goes wrong, rests included."""
    plan, way = state.plan, state.band.way
    if not (plan and way and state.course.get("follow")):
        return 0
    schedule, left = (
        schedule_of(plan.rest, plan.forced, state.book),
        way.days - way.time_at(state.place(players)),
    )
    if left <= 0:
        return 0
    rest_first = suggested(state) == "rest"
    if schedule.forced == "always":
        return rest_first + 2 * ceil(left / schedule.forced_factor) - 1
    marches = ceil(left)
    if marches > 1 and schedule.forces(left - marches + 2):
        marches -= 1
    counted = marches - 1 + (0 if rest_first else state.since_rest)
    return rest_first + marches + (counted // schedule.rest_after if schedule.rest_after else 0)


def _food_warning(state: Trek, players: bool) -> Text | None:
    food = days_of_food(state)
    if food is None:
        return None
    if food == 0:
        return _("There isn't enough food for another day.")
    if food < (ahead := _days_ahead(state, players)):
        return ngettext(
            "Food lasts {food} of the {n} day ahead.",
            "Food lasts {food} of the {n} days ahead.",
            ahead,
            food=food,
        )
    if food <= LOW_FOOD_DAYS and (state.place(players) < state.length or not state.route or state.day == 0):
        return ngettext("Food runs out in {n} day.", "Food runs out in {n} days.", food)
    return None


def _actions(state: Trek) -> list[Json]:
    labels = {
        "travel": (_("Travel"), "boot"),
        "forage": (_("Travel and forage"), "berry"),
        "forced": (_("Forced march"), "run"),
        "hunt": (_("Hunt"), "bow"),
        "rest": (_("Rest"), "tent"),
    }
    if state.band.flying:
        del labels["forage"]
    best = suggested(state, state.course.get("follow", False))
    actions = [action(label, icon, {"type": kind}, kind == best) for kind, (label, icon) in labels.items()]
    return [
        *actions,
        action(_("Go on until something happens"), "onward", {"type": "go_on"}) | {"rolls_itself": True},
    ]


def day_entry(state: Trek, players: bool) -> Json:
    assert state.last
    day = state.last
    lines: list[object] = [_meeting(meeting, state) for meeting in day.meetings]
    if day.fed:
        lines.append(ngettext("The party finds {n} ration.", "The party finds {n} rations.", day.fed))
    if day.game_found:
        lines.append(_("The hunters meet game, which must still be caught."))
    if day.hungry:
        lines.append(ngettext("{n} member goes hungry.", "{n} members go hungry.", day.hungry))
    if state.fatigue:
        lines.append(_("Fatigued: {n} to hit and damage.", n=state.fatigue))
    if state.dawn and state.dawn.may_follow and not state.may_follow:
        lines.append(_("The party reaches the end of its route."))
    icon = {"hunt": "bow", "rest": "tent"}.get(day.activity, state.book.terrain[day.terrain].icon)
    entry = {
        "icon": icon,
        "text": _doing(day, state),
        "lines": lines,
        "tone": "warn" if day.meetings else None,
    }
    if players:
        return entry
    dice = vars(state.book.dice)
    rolls: list[object] = [
        _("{die} {faces}", die=dice[key].label if key in dice else key, faces=faces)
        for key, faces in day.rolls
    ]
    could_stray = day.activity == "travel" and not day.road and state.book.terrain[day.terrain].lost
    if could_stray and not (day.lost or day.overruled or "lost" in dict(day.rolls)):
        rolls.append(_("guided, so no roll for getting lost"))
    secrets = [_("Lost: no ground is gained.")] if day.lost and day.distance else []
    if day.really:
        secrets.append(_("Really in: {terrain}.", terrain=state.book.terrain[day.really].label))
    return entry | {"secrets": secrets, "rolls": rolls + ([_("Overruled")] if day.overruled else [])}


def _doing(day: Day, state: Trek) -> Text:
    where, distance = state.book.terrain[day.terrain].label, state.ruler(day.distance)
    if day.activity != "travel":
        return (
            _("{where}: a day of rest.", where=where)
            if day.activity == "rest"
            else _("{where}: a day of hunting.", where=where)
        )
    where = _("{terrain}, by road", terrain=where) if day.road else where
    if day.forced:
        return _("{where}: a forced march of {distance}.", where=where, distance=distance)
    if day.forage:
        return _("{where}: {distance}, foraging.", where=where, distance=distance)
    return _("{where}: {distance}.", where=where, distance=distance)


def _meeting(meeting: Meeting, state: Trek) -> Text:
    if meeting.may_surround:
        text = _(
            "The party is surprised, and {n} or more could surround it.", n=state.book.encounter.surround
        )
    elif meeting.party_surprised:
        text = _("Both sides are surprised.")
    else:
        text = _("They are surprised.") if meeting.monsters_surprised else _("Nobody is surprised.")
    return ngettext(
        "Monsters at {n} yard. {surprise}", "Monsters at {n} yards. {surprise}", meeting.yards, surprise=text
    )
