"""A B/X expedition on a map. Its days are those of any expedition, with the terrain read off the map."""

from dataclasses import replace
from fractions import Fraction

from farstride.engine.answers.replay import unrolled
from farstride.engine.dice.rolling import Dice
from farstride.engine.forms.inputs import read_inputs
from farstride.engine.log.roller import Roller
from farstride.engine.log.tools import Tool
from farstride.engine.records import Json
from farstride.engine.rulebook.trace import Trace
from farstride.engine.text.errors import InputError
from farstride.engine.text.messages import _
from farstride.games.bx import GAME
from farstride.games.bx.book import BxBook
from farstride.games.bx.expedition import telling
from farstride.games.bx.expedition.companion import (
    DAYS_OF_FOOD_WITHOUT_A_PLAN,
    BxExpedition,
    outfitted,
    setting_out,
)
from farstride.games.bx.expedition.play import CHOICES, Course, play
from farstride.games.bx.expedition.state import Trek
from farstride.games.bx.legs import schedule_of
from farstride.games.bx.route import OVERLAND, Route, plan_of
from farstride.games.bx.route import route as route_rule
from farstride.travel.maps.crawl.companion import Hexcrawl
from farstride.travel.maps.crawl.days import Dawn, Days
from farstride.travel.maps.crawl.walking import DIRECTIONS

FROM_THE_MAP = ["follow", "road", "terrain", "astray", "really"]


def _heading(_inputs: None, book: BxBook, dice: Dice, trace: Trace) -> int:
    """1 is north, and the rest follow round the hex."""
    return dice.roll(book.dice.heading) % DIRECTIONS


class BxDays(BxExpedition, Days[Trek]):
    kinds = tuple(CHOICES)

    def outfit(self, route: Route, book: BxBook) -> list[Json]:
        rations = unrolled(route_rule, route, book).rations
        return outfitted(route, rations or route.party_size * DAYS_OF_FOOD_WITHOUT_A_PLAN, book)

    def first(self, route: Route, book: BxBook) -> Trek:
        return replace(setting_out(plan_of(route, ()), book), course={"conditions": route.conditions})

    def party(self, state: Trek, route: Route) -> Route:
        return replace(
            route,
            base_rate=state.band.rate,
            conditions=state.course.get("conditions", ""),
            flying=state.band.flying,
            camels=state.band.camels,
        )

    def suggested(self, state: Trek, time_left: Fraction) -> str:
        assert state.plan
        usual = telling.suggested(state)
        hurries = schedule_of(state.plan.rest, state.plan.forced, state.book).forces(time_left)
        return "forced" if hurries and usual != "rest" else usual

    def marches(self, state: Trek, kind: str) -> Fraction:
        chosen = CHOICES[kind]
        return state.book.travel.forced if chosen.forced else Fraction(chosen.activity == "travel")

    def play(self, state: Trek, kind: str, dawn: Dawn, command: Json) -> Json:
        if self.marches(state, kind) and not state.band.rate:
            raise InputError("type", _("At rate 0 the party can't move. Change its members or loads."))
        said = read_inputs(Course, command.get("course") or state.course, state.book)
        leg, really = dawn.land.leg(dawn.footing), dawn.land.leg(dawn.really)
        course = replace(
            said,
            follow=False,
            terrain=leg.terrain if leg else state.book.map.grounds["plain"],
            road=bool(leg and leg.road),
            guided=said.guided or bool(leg and leg.guided),
            astray=bool(really),
            really=really.terrain if really else said.really,
        )
        event = play(state, CHOICES[kind], course, Roller(command, state.day))
        return event | {"distance": 0, "guided": said.guided}

    def covering(self, state: Trek, today: Fraction) -> Trek:
        return replace(state, last=state.last._replace(distance=today)) if state.last else state

    def eventful(self, before: Trek, after: Trek) -> bool:
        return telling.eventful(before, after)

    def roll_heading(self, state: Trek, command: Json) -> int:
        return Roller(command, state.day).run(_heading, None, state.book)

    def tools(self, state: Trek) -> dict[str, Tool[Trek]]:
        """A day's distance follows from the map. To change it, the referee moves the party."""
        return {
            kind: tool._replace(fixed=(*tool.fixed, "distance"))
            for kind, tool in super().tools(state).items()
        }

    def view(self, state: Trek, players: bool) -> Json:
        view = super().view(state, players)
        return view if players else view | {"course": view["course"] | {"fixed": FROM_THE_MAP}}


COMPANION = Hexcrawl(GAME, OVERLAND, BxDays(GAME))
