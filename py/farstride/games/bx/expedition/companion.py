"""The expedition's commands, and how its events change its state."""

from dataclasses import replace
from fractions import Fraction

from farstride.engine.answers.replay import unrolled
from farstride.engine.forms.fields import flag, whole
from farstride.engine.forms.inputs import as_json, read_inputs
from farstride.engine.game import Game
from farstride.engine.log.event import Event, start_event
from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Tool, unknown_command
from farstride.engine.records import Json, record
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import _, ngettext
from farstride.engine.text.numerals import exact
from farstride.games.bx.book import BxBook
from farstride.games.bx.day import checks
from farstride.games.bx.expedition import telling
from farstride.games.bx.expedition.play import CHOICES, Course, Outcome, overrule, play
from farstride.games.bx.expedition.state import Band, Trek, conditions_in, read_band, read_day
from farstride.games.bx.journey import journey
from farstride.games.bx.legs import Plan, Travellers, label_of
from farstride.games.bx.party import Company, muster
from farstride.travel.distances import Ruler, distance
from farstride.travel.expedition import MOST_DAYS_AT_ONCE, Expedition, Told, typed
from farstride.travel.way import ZERO

DAYS_OF_FOOD_WITHOUT_A_PLAN = 7
NOT_IN_QUESTION = {
    "travel": ("game_found",),
    "hunt": ("lost", "distance"),
    "rest": ("lost", "distance", "game_found"),
}


@record
class Outfit(Company):
    camels: bool = flag(_("Camels"), icon="camel")
    checks: int = checks()


@record
class Food:
    rations: int = whole(_("Rations"), 0, 10_000_000, help=_("One feeds one mouth for a day."))


@record
class Whereabouts:
    along: Fraction = distance(_("Along the route"), 0, "miles", 6)


def _party_event(outfit: Outfit, book: BxBook) -> Json:
    party = muster(outfit.members, book, Trace(book))
    figures = {"rate": exact(party.base_rate), "heads": party.party_size, "flying": party.flying}
    return {"type": "party", **as_json(outfit), **figures}


def outfitted(party: Travellers, rations: int, book: BxBook) -> list[Json]:
    """The events that give a planned party its members and its food."""
    member = {"rate": exact(party.base_rate), "flies": party.flying, "eats": party.party_size > 0}
    outfit = {"members": [member] * max(party.party_size, 1), "camels": party.camels, "checks": party.checks}
    return [_party_event(read_inputs(Outfit, outfit, book), book), {"type": "food", "rations": rations}]


def setting_out(plan: Plan | None, book: BxBook) -> Trek:
    legs = plan.legs if plan else ()
    return Trek(
        book=book,
        ruler=Ruler.of("miles", plan.unit if plan else "miles", book),
        route=tuple(
            (label_of(leg, book), book.terrain[leg.terrain].icon, leg.distance_miles) for leg in legs
        ),
        length=sum((leg.distance_miles for leg in legs), ZERO),
        plan=plan,
        band=Band([{}], ZERO, 0, False, False, 0, None),
        course={"follow": True, "terrain": legs[0].terrain} if legs else {},
        forages=bool(plan and plan.forage),
        told=Told("flag", _("The party sets out.")),
    )


class BxExpedition(Expedition[Trek]):
    whereabouts = Whereabouts

    def __init__(self, game: Game[BxBook]) -> None:
        self._game = game

    def start(self, command: Json) -> list[Json]:
        """From the inputs of `bx.journey`, of `bx.party`, or of nothing."""
        book, inputs = self._game.book_for(command), command.get("inputs", {})
        start = start_event(book, command) | {"plan": None}
        if command.get("calculator") != "bx.journey":
            party = _party_event(read_inputs(Outfit, inputs, book), book)
            return [start, party, {"type": "food", "rations": party["heads"] * DAYS_OF_FOOD_WITHOUT_A_PLAN}]
        plan = read_inputs(Plan, inputs, book)
        rations = unrolled(journey, plan, book).rations
        return [start | {"plan": as_json(plan)}, *outfitted(plan, rations or 0, book)]

    def begin(self, event: Event) -> Trek:
        if event.text("type") != "start":
            raise event.wrong("type")
        book = self._game.book_for(event.data)
        plan = None if event.data.get("plan") is None else read_inputs(Plan, event.data["plan"], book)
        return setting_out(plan, book)

    def apply(self, state: Trek, event: Event) -> Trek:
        after = super().apply(state, event)
        return after if event.text("type") in ("day", "note") else replace(after, since=(*state.since, event))

    def apply_own(self, state: Trek, event: Event) -> Trek:
        match event.text("type"):
            case "day":
                return self._after_day(state, event)
            case "food":
                rations = event.whole("rations")
                text = ngettext("The party has {n} ration.", "The party has {n} rations.", rations)
                return replace(state, rations=rations, told=Told("berry", text))
            case "party":
                band = read_band(event, state.plan, state.book)
                text = ngettext(
                    "The party moves at rate {rate}, with {n} mouth to feed.",
                    "The party moves at rate {rate}, with {n} mouths to feed.",
                    band.heads,
                    rate=band.rate,
                )
                return replace(state, band=band, told=Told("people", text))
        raise event.wrong("type")

    def _after_day(self, state: Trek, event: Event) -> Trek:
        day = read_day(event, state.book)
        dawn = state.dawn if day.overruled else state
        if dawn is None:
            raise event.wrong("overruled")
        after = replace(
            self.next_day(dawn, event),
            course={"follow": day.follow, "terrain": day.terrain, "road": day.road, "guided": day.guided}
            | ({"astray": True, "really": day.really} if day.really else {})
            | ({"conditions": conditions_in(event, state.book)} if "conditions" in event.data else {}),
            forages=day.forage if day.activity == "travel" and not day.forced else state.forages,
            rations=event.whole("rations"),
            since_rest=event.whole("since_rest"),
            fatigue=event.whole("fatigue", low=-1000),
            rest_due=event.flag("rest_due"),
            rest_owed=event.flag("rest_owed"),
            last=day,
            dawn=dawn,
            since=(),
        )
        for later in state.since if day.overruled else ():
            after = replace(self.apply(after, later), told=None)
        return after

    def tools(self, state: Trek) -> dict[str, Tool[Trek]]:
        tools: dict[str, Tool[Trek]] = {}
        if state.dawn and state.last:
            # A party that woke up lost is set right by being found.
            fixed = NOT_IN_QUESTION[state.last.activity] + ("lost",) * state.dawn.lost
            tools["overrule"] = Tool(
                _("Overrule day {n}", n=state.day), "die", Outcome, _outcome_of, _overruled, fixed
            )
        tools["party"] = Tool(
            _("Party"),
            "people",
            Outfit,
            lambda now: {"members": now.band.members, "camels": now.band.camels, "checks": now.band.checks},
            lambda now, outfit, _command: _party_event(outfit, now.book),
        )
        tools["food"] = Tool(
            _("Food"),
            "berry",
            Food,
            lambda now: {"rations": now.rations},
            lambda _now, food, _command: {"type": "food", "rations": food.rations},
        )
        return tools | super().tools(state)

    def act_own(self, state: Trek, command: Json) -> Json:
        kind = command["type"]
        if kind not in (*CHOICES, "go_on"):
            raise unknown_command(command, [*CHOICES, "go_on", *self.tools(state)])
        course = read_inputs(Course, command.get("course", state.course), state.book)
        # With no route ahead the form doesn't ask about following it, but the party may yet be put back on it.
        follow = course.follow if state.may_follow else state.course.get("follow", False)
        course = replace(course, follow=follow, astray=course.astray and state.lost)
        chosen = CHOICES[telling.suggested(state, course.follow) if kind == "go_on" else kind]
        if chosen.activity == "travel" and not state.band.rate:
            raise InputError("type", _("At rate 0 the party can't move. Change its members or loads."))
        events = [play(state, chosen, course, Roller(command, state.day))]
        while kind == "go_on" and len(events) < MOST_DAYS_AT_ONCE and state.band.rate:
            before, state = state, self.apply(state, Event(events[-1]))
            if telling.eventful(before, state):
                break
            events.append(
                play(
                    state,
                    CHOICES[telling.suggested(state, course.follow)],
                    course,
                    Roller(command, state.day),
                )
            )
        return {"events": events}

    def view(self, state: Trek, players: bool) -> Json:
        return telling.view(super().view(state, players), state, players)

    def tell_day(self, state: Trek, players: bool) -> Json:
        return telling.day_entry(state, players)


def _outcome_of(state: Trek) -> Json:
    assert state.last
    day = state.last
    met = [
        {name: value for name, value in one._asdict().items() if name != "may_surround"}
        for one in day.meetings
    ]
    return {
        "lost": day.lost,
        "game_found": day.game_found,
        "distance": typed(day.distance),
        "fed": day.fed,
        "encounters": met,
    }


def _overruled(state: Trek, outcome: Outcome, command: Json) -> Json:
    assert state.last
    if exact(outcome.distance) == typed(state.last.distance):  # the form may have shown it rounded
        outcome = replace(outcome, distance=state.last.distance)
    return overrule(state, outcome, read_inputs(Course, state.course, state.book), Roller(command, state.day))
