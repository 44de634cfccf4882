"""An expedition, with all that it can become on a map. One log holds the world and every party, so it has one undo."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from farstride.campaign import keying, mapping, parties
from farstride.campaign.cards import players_card, referee_card
from farstride.campaign.changes import WORLD_CHANGES
from farstride.campaign.example import example_key
from farstride.campaign.handout import players_notes
from farstride.campaign.parties import MOST_PARTIES, OF_THE_CAMPAIGN, all_parties, playing, pooled
from farstride.campaign.view import players_picture, players_view, referee_picture, referee_view
from farstride.campaign.work import Work
from farstride.engine.answers.requests import read_language
from farstride.engine.log.event import Event
from farstride.engine.log.log import Audience
from farstride.engine.records import Json
from farstride.expedition.audience import visible_to
from farstride.expedition.learning import in_world
from farstride.expedition.play import Expedition, Running
from farstride.expedition.state import Entry, State
from farstride.exploring.world import World

if TYPE_CHECKING:
    from farstride.messages.expedition import PlayView
    from farstride.messages.play import CommandResult

KNOWN_AT_FIRST = ("sight", "roads", "all")
"""What the players know as a campaign begins. With `all` there is no fog."""


def _known_state(running: Running) -> State:
    procedure = running.procedure
    return visible_to(running.state, "players", procedure.can_get_lost, procedure.secret_counters)[0]


Commands: TypeAlias = dict[str, Callable[[Work], "CommandResult"]]

COMMANDS: Commands = {
    "picture": lambda work: {"picture": referee_picture(work.running, work.world)},
    "hex": lambda work: {"card": referee_card(work.hex, work.running.state, work.world)},
    "handout": lambda work: {"notes": players_notes(work.running.procedure, _known_state(work.running))},
    "entry": keying.entry,
    "regions": keying.regions,
    "import_key": keying.import_key,
    "export_key": keying.export_key,
    "find_in_key": keying.find_in_key,
    "fog": mapping.fog,
    "reveal": mapping.reveal,
    "tell": mapping.tell,
    "paint": mapping.paint,
    "new_party": parties.new_party,
    "choose_party": parties.choose_party,
    "rename_party": parties.rename_party,
    "share": parties.share,
}
PLAYERS_COMMANDS: Commands = {
    **COMMANDS,
    "picture": lambda work: {"picture": players_picture(work.running.procedure, _known_state(work.running))},
    "hex": lambda work: {"card": players_card(work.hex, _known_state(work.running))},
}
"""What is done in their place where the reply is for the players."""


class Campaign(Expedition):
    def set_out(self, start: Json, command: Json, members: object) -> list[Json]:
        if "route" not in start or "known" not in command:
            return super().set_out(start, command, members)
        work = Work(self.apply, self.begin(Event(start)), command)
        if (known := work.command.key("known", KNOWN_AT_FIRST)) != "all":
            work.add({"type": "fog", "on": True})
        if known == "roads":
            mapping.reveal_roads(work)
        if start.get("example"):
            keying.write(work, example_key(read_language(command.get("lang"))))
        return work.events + self.outfit(work.turn(), members)

    def apply(self, running: Running, event: Event) -> Running:
        kind, world = event.data.get("type"), running.state.world
        if world is None or not isinstance(kind, str):
            return super().apply(running, event)
        if kind in WORLD_CHANGES:
            return self._changed(running, world, WORLD_CHANGES[kind](world, event))
        if kind == "party_named":
            return running._replace(state=running.state._replace(name=event.text("name")))
        if kind not in ("new_party", "party_chosen"):
            return super().apply(running, event)
        everyone = all_parties(running)
        everyone += (self._newcomer(running, world, event),) if kind == "new_party" else ()
        number = len(everyone) - 1 if kind == "new_party" else event.whole("number", high=len(everyone) - 1)
        return playing(pooled(everyone) if world.shared else everyone, number, running)

    def _changed(self, running: Running, before: World, world: World) -> Running:
        everyone = all_parties(running)
        if world.shared != before.shared:  # what has been shared stays so
            everyone = pooled(everyone)
        if world.key.tables is not before.key.tables:
            rules = self.rules_for(running.book, running.procedure.start.flag("example"), world)
            everyone = tuple(one._replace(procedure=one.procedure.under(rules)) for one in everyone)
        own = everyone[running.state.number]
        return Running(own.procedure, in_world(own.state, world), everyone * bool(running.parties))

    def _newcomer(self, running: Running, world: World, event: Event) -> Running:
        """A party on the same map and calendar, whose own inputs the event has."""
        start, state, number = running.procedure.start, running.state, len(all_parties(running))
        if number >= MOST_PARTIES:
            raise event.wrong("type")
        shared = {name: value for name, value in start.part("route").data.items() if name in OF_THE_CAMPAIGN}
        new = self.begin(Event(start.data | {"route": event.part("route").data | shared | {"to": ""}}), world)
        days = event.whole("days_before")
        date = None if state.date is None else max(state.date - state.day + days, 0)
        first = Entry(days, "flag", new.state.entry and new.state.entry.text)
        return new._replace(
            state=new.state._replace(
                number=number, name=event.text("name"), days_before=days, date=date, entry=first
            )
        )

    def act(self, running: Running, command: Json) -> "CommandResult":
        kind = command.get("type")
        if not (running.state.world and isinstance(kind, str) and kind in COMMANDS):
            return super().act(running, command)
        work = Work(self.apply, running, command)
        result = (PLAYERS_COMMANDS if command.get("audience") == "players" else COMMANDS)[kind](work)
        if kind == "new_party" and work.events:
            return {"events": work.events + self.outfit(work.turn(), None)}
        return result

    def view(self, running: Running, audience: Audience) -> "PlayView":
        shown, world = super().view(running, audience), running.state.world
        if world and audience == "referee":
            shown["campaign"] = referee_view(running, world)
        elif world:
            shown["campaign"] = players_view(running.procedure, _known_state(running), bool(running.parties))
        return shown
